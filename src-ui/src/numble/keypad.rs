//! The calculator keypad.

use std::iter::successors;

use mikla_core::{
    app::numble::Cue,
    marks::Mark,
    numble::{self, BoardView, Edit},
    texts,
};
use sycamore::prelude::*;

use super::{context::on_cue, wording::spoken};
use crate::{
    guessing::wording::glyph,
    hooks::Timer,
    text::t,
    widgets::{
        icons::{self, Icon},
        input::{cell_beside, focus, focus_button, on_key, on_press},
        marks::mark_name,
    },
};

const BACKSPACE: char = '⌫';
const ENTER: char = '✓';
/// A key takes each cell that has its symbol, as keypad.css lays it out.
const PLAIN: [&str; 5] = ["789+", "456-", "123*", "000/", "⌫=✓✓"];
const WITH_BRACKETS: [&str; 5] = ["789+(", "456-)", "123*²", "000/³", "⌫⌫=✓✓"];
const PRESSED_MS: u64 = 110;

/// A press gives the focus to `main`, so that a real Enter after it is for the row.
#[component(inline_props)]
pub fn Keypad(
    board: ReadSignal<BoardView>,
    main: NodeRef,
    send: impl Fn(numble::Key) + Copy + 'static,
) -> View {
    let node = create_node_ref();
    on_press(node, move |button, event| {
        if event.type_() == "pointerdown" {
            focus(main);
        }
        match button.get_attribute("data-key").as_deref() {
            Some("Backspace") => send(numble::Key::Backspace),
            Some("Enter") => send(numble::Key::Enter),
            symbol => symbol
                .and_then(|s| s.parse().ok())
                .map(numble::Key::Symbol)
                .into_iter()
                .for_each(send),
        }
    });
    let has_brackets = create_selector(move || board.with(|board| board.has_brackets));
    let cells = move || {
        Vec::from_iter(if has_brackets.get() { WITH_BRACKETS } else { PLAIN }.concat().chars())
    };
    follow_arrows(node, cells);

    // A key dips when the same one is pressed on a real keyboard.
    let (pressed, release) = (create_signal(None), Timer::new());
    on_cue(move |cue| {
        match cue {
            Cue::Edited(Edit::Typed(symbol)) => pressed.set(Some(symbol)),
            Cue::Edited(Edit::Erased(_)) => pressed.set(Some(BACKSPACE)),
            _ => return,
        }
        release.set(PRESSED_MS, move || pressed.set(None));
    });

    // Another puzzle gets new keys, or the last one's colours would take their time to go.
    let serial = create_selector(move || board.with(|board| board.serial));
    let keys = on((serial, has_brackets), move || {
        let mut keys = Vec::from_iter(cells().into_iter().enumerate());
        keys.dedup_by_key(|(_, symbol)| *symbol);
        Vec::from_iter(keys.into_iter().map(|(index, symbol)| {
            view! { Key(board=board, index=index, symbol=symbol, pressed=*pressed) }
        }))
    });
    view! { div(class=if has_brackets.get() { "keypad wide" } else { "keypad" }, r#ref=node, data-repeats="", translate="no", role="group", aria-label=t(texts::KEYPAD)) { (keys) } }
}

/// Up or Down goes to the 5. Until then, Left and Right are for the row.
fn follow_arrows(keypad: NodeRef, cells: impl Fn() -> Vec<char> + 'static) {
    on_key(move |event| {
        let (Some(keypad), arrow) = (keypad.try_get(), event.key()) else { return false };
        let cells = cells();
        let beside =
            |&cell: &usize| cell_beside(&arrow, cell, cells.len() / PLAIN.len(), PLAIN.len());
        let focused = document().active_element().and_then(|key| key.get_attribute("value"));
        let symbol = match focused
            .and_then(|cell| cell.parse::<usize>().ok())
            .filter(|&it| it < cells.len())
        {
            Some(cell) => successors(Some(cell), beside)
                .map(|it| cells[it])
                .find(|&other| other != cells[cell]),
            None => matches!(&*arrow, "ArrowUp" | "ArrowDown").then_some('5'),
        };
        let next = cells.iter().position(|&it| Some(it) == symbol);
        next.inspect(|&key| focus_button(&keypad, key)).is_some()
    });
}

#[component(inline_props)]
fn Key(
    board: ReadSignal<BoardView>,
    index: usize,
    symbol: char,
    pressed: ReadSignal<Option<char>>,
) -> View {
    let marks: ReadSignal<Vec<Option<Mark>>> = create_selector(move || {
        board.with(|board| board.grids.iter().map(|grid| grid.keys.get(&symbol).copied()).collect())
    });
    // The key is of one colour for one board, and has a half for each of two.
    let mark = move |grids: usize, grid: usize| {
        marks
            .with(|marks| marks.get(grid).copied().flatten().filter(|_| marks.len() == grids))
            .map(mark_name)
    };
    let is_pressed = create_selector(move || pressed.get() == Some(symbol));
    let is_over = create_selector(move || board.with(|board| board.active_row.is_none()));
    // Not `disabled`, which would drop the focus of a keyboard user in mid-row.
    let is_idle = create_selector(move || {
        board.with(|board| board.cursor.is_none()) && ![BACKSPACE, ENTER].contains(&symbol)
    });
    let (name, face): (String, View) = match symbol {
        BACKSPACE => ("Backspace".into(), view! { Icon(path=icons::BACKSPACE) }),
        ENTER => ("Enter".into(), view! { Icon(path=icons::CHECK) }),
        '²' | '³' => (
            symbol.into(),
            view! { span(class="power", aria-hidden="true") { (symbol.to_string()) } },
        ),
        _ => (symbol.into(), glyph(symbol).to_string().into()),
    };
    let label = move || match symbol {
        BACKSPACE => t(texts::BACKSPACE).into(),
        ENTER => t(texts::ENTER).into(),
        _ => {
            let mut marks = marks.get_clone();
            marks.dedup();
            Vec::from_iter(marks.into_iter().map(|mark| spoken(symbol, mark))).join("; ")
        }
    };
    let value = index.to_string();
    view! {
        button(
            class=if is_pressed.get() { "key pressed" } else { "key" },
            value=value,
            data-key=name,
            data-mark=mark(1, 0),
            data-left=mark(2, 0),
            data-right=mark(2, 1),
            aria-label=label,
            aria-disabled=is_idle.get().then_some("true"),
            disabled=is_over,
        ) { (face) }
    }
}
