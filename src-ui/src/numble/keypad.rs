//! The calculator keypad.

use mikla_core::app::{
    self as core,
    numble::{Board, Cue, Event},
};

use super::{
    send,
    wording::{glyph, spoken},
};
use crate::{
    app,
    prelude::*,
    reactive::{Timer, each, part, redraw},
    text::t,
    widgets::{
        icons::{self, icon},
        input::{focus, on_press},
        marks::mark_name,
    },
};

const BACKSPACE: char = '⌫';
const ENTER: char = '✓';
/// In reading order; keypad.css gives 0 and Enter their extra room.
const KEYS: &str = "789+456-123*0/⌫=✓";
const PRESSED_MS: u64 = 110;

pub fn keypad(board: ReadSignal<Board>, stage: NodeRef) -> View {
    let node = create_node_ref();
    on_press(node, move |button, event| {
        if event.type_() == "pointerdown" {
            focus(stage);
        }
        match button.get_attribute("data-key").as_deref() {
            Some("Backspace") => send(Event::Backspace),
            Some("Enter") => send(Event::Enter),
            symbol => {
                symbol.and_then(|s| s.parse().ok()).map(Event::Type).into_iter().for_each(send)
            }
        }
    });

    // A key dips when its twin on a real keyboard is struck.
    let (pressed, release) = (create_signal(None), Timer::new());
    app::on_cue(move |cue| {
        match cue {
            core::Cue::Numble(Cue::Typed(symbol)) => pressed.set(Some(symbol)),
            core::Cue::Numble(Cue::Erased(_)) => pressed.set(Some(BACKSPACE)),
            _ => return,
        }
        release.set(PRESSED_MS, move || pressed.set(None));
    });

    // Another puzzle gets new keys, or the last one's colours would take their time to go.
    let keys = redraw(
        move || board.with(|board| board.serial),
        move |_| each(KEYS.chars(), |symbol| key(board, symbol, *pressed)),
    );
    view! { div(class="keypad", r#ref=node, role="group", aria-label=t("keypad")) { (keys) } }
}

fn key(board: ReadSignal<Board>, symbol: char, pressed: ReadSignal<Option<char>>) -> View {
    let mark = part(board, move |board| board.keys.get(&symbol).copied());
    let is_pressed = part(pressed, move |&pressed| pressed == Some(symbol));
    let is_over = part(board, |board| board.active_row.is_none());
    // Not `disabled`, which would drop the focus of a keyboard user in mid-row.
    let is_idle =
        part(board, move |board| board.cursor.is_none() && ![BACKSPACE, ENTER].contains(&symbol));
    let (name, face) = match symbol {
        BACKSPACE => ("Backspace".into(), icon(icons::BACKSPACE)),
        ENTER => ("Enter".into(), icon(icons::CHECK)),
        _ => (symbol.to_string(), glyph(symbol).to_string().into()),
    };
    let label = move || match symbol {
        BACKSPACE => t("backspace").into(),
        ENTER => t("enter").into(),
        _ => spoken(symbol, mark.get()),
    };
    view! {
        button(
            class=if is_pressed.get() { "key pressed" } else { "key" },
            data-key=name,
            data-mark=mark.get().map(mark_name),
            aria-label=label(),
            aria-disabled=is_idle.get().then_some("true"),
            disabled=is_over.get(),
        ) { (face) }
    }
}
