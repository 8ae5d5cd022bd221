//! The screen's layout, its keys, and what it does at each cue.

use mikla_core::{
    app::{
        self as core, Route,
        numble::{self, Cue, Event},
    },
    numble::Key,
    texts,
};
use sycamore::prelude::*;

use super::{
    board::Board,
    context::{Numble, OpenDialogs, on_cue, send},
    help::HelpDialog,
    keypad::Keypad,
    keys::take_key,
    modes::Difficulties,
    sounds,
    status::StatusLine,
    wording,
};
use crate::{
    app,
    hooks::Timer,
    lazy::{OnDemand, Slot},
    sound,
    text::{Text, t},
    widgets::{
        controls::{HomeButton, IconButton},
        dialog, icons,
        input::{focus, on_key},
        messages::{announce, toast},
        show_let::ShowLet,
    },
};

/// The last row turns over and bounces before the dialog covers it.
const RESULT_DELAY_MS: u64 = 2_100;

#[component]
pub fn Screen() -> View {
    let numble = || {
        app::screen(
            |it| if let core::Screen::Numble(view) = it { Some(view.clone()) } else { None },
        )
    };
    view! { ShowLet(value=numble, view=|view| view! { Layout(view=view) }) }
}

#[component(inline_props)]
fn Layout(view: ReadSignal<numble::View>) -> View {
    let open = OpenDialogs::default();
    let numble = Numble { view, open };
    provide_context(numble);
    let main = create_node_ref();
    on_mount(move || focus(main));
    on_key(move |event| {
        match event.key().as_str() {
            "?" => open.help.set(true),
            "s" | "S" => open.statistics.set(true),
            _ => return take_key(event, main, press),
        }
        true
    });
    follow_cues(numble, main);

    let has_board = create_selector(move || view.with(|view| view.game.is_some()));
    let has_dialog = create_selector(move || open.all_but_help().iter().any(|open| open.get()));
    view! {
        div(class="screen numble") {
            header { HomeButton {} h1 { "Numble" } }
            nav(aria-label=t(texts::MENU)) {
                IconButton(icon=icons::GRID, label=t(texts::WAYS_TO_PLAY), on_press=move || open.modes.set(true))
                IconButton(icon=icons::HELP, label=t(texts::HELP), on_press=move || open.help.set(true))
                IconButton(icon=icons::STATISTICS, label=t(texts::STATISTICS), on_press=move || open.statistics.set(true))
                IconButton(icon=icons::SETTINGS, label=t(texts::SETTINGS), on_press=move || open.settings.set(true))
            }
            main(r#ref=main, tabindex="-1") {
                ShowLet(
                    value=move || view.with(|view| Some(view.game.as_ref()?.board.clone())),
                    view=move |board| view! {
                        StatusLine {}
                        Board(board=board, send=press)
                        Keypad(board=board, main=main, send=press)
                    },
                )
                if !has_board.get() { WrongClock {} }
            }
        }
        HelpDialog(open=open.help)
        OnDemand(slot=Slot::Dialogs(Route::Numble), is_wanted=has_dialog)
    }
}

#[component]
fn WrongClock() -> View {
    view! {
        div(class="wrong-clock") {
            h2 { Text(key=texts::WRONG_CLOCK_TITLE) }
            p { Text(key=texts::WRONG_CLOCK) }
            h3 { Text(key=texts::PRACTICE_MEANWHILE) }
            Difficulties {}
        }
    }
}

fn press(key: Key) {
    send(Event::Key(key));
}

fn follow_cues(numble: Numble, main: NodeRef) {
    let (open, result_timer) = (numble.open, Timer::new());
    on_cue(move |cue| {
        sound::play(sounds::for_cue(&cue));
        wording::tell_of_mistake(&cue);
        match cue {
            Cue::Marked { row, clues, outcome } => {
                announce(wording::marked_row(row, &clues, outcome.and(numble.ending())));
                if outcome.is_some() {
                    result_timer.set(RESULT_DELAY_MS, move || {
                        open.result.set(numble.ending().is_some() && !dialog::is_any_open());
                    });
                }
            }
            Cue::GaveUp => open.result.set(true),
            Cue::SprintStep(ending) => toast(wording::sprint_step(&ending)),
            Cue::SprintOver => open.sprint.set(true),
            Cue::Hinted(tip) => {
                focus(main);
                toast(wording::tip(tip));
            }
            Cue::Opened => {
                open.close_all_but_help();
                // In place of the last board's result. By then the dialogs have let the focus go.
                result_timer.set(0, move || {
                    focus(main);
                    let has_rival = numble.about(|about| about.rival.is_some()).unwrap_or_default();
                    open.result.set(has_rival && numble.ending().is_some());
                });
            }
            _ => {}
        }
    });
}
