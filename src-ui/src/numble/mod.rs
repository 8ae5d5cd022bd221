//! The Numble screen.

mod archive;
mod board;
mod challenge;
mod coach;
mod help;
mod insights;
mod keypad;
mod modes;
mod sounds;
mod statistics;
mod status;
mod wording;

pub use board::example_row;
use mikla_core::app::{
    self as core,
    numble::{self, Cue, Event, symbol_for_key},
};
use web_sys::KeyboardEvent;

use crate::{
    app, later,
    prelude::*,
    reactive::{Timer, only_if, part, when},
    settings, sound,
    text::{t, t_with},
    widgets::{
        controls::{home_button, icon_button},
        dialog, icons,
        input::{focus, is_on_control, on_key},
        messages::{announce, error_toast},
    },
};

/// The last row turns over and takes its bow before the dialog covers it.
const RESULT_DELAY_MS: u64 = 2_100;

#[derive(Clone, Copy)]
pub struct Dialogs {
    help: Signal<bool>,
    statistics: Signal<bool>,
    result: Signal<bool>,
    settings: Signal<bool>,
    modes: Signal<bool>,
    archive: Signal<bool>,
    coach: Signal<bool>,
    insights: Signal<bool>,
    challenge: Signal<bool>,
}

impl Dialogs {
    /// All but the help, which a first visit needs.
    fn later_ones(self) -> [Signal<bool>; 8] {
        [
            self.statistics,
            self.result,
            self.settings,
            self.modes,
            self.archive,
            self.coach,
            self.insights,
            self.challenge,
        ]
    }

    /// Clears the way to a board that has just been opened.
    fn make_way(self) {
        self.later_ones().into_iter().for_each(|open| open.set(false));
    }
}

fn send(event: Event) {
    app::send(core::Event::Numble(event));
}

pub fn screen(view: ReadSignal<numble::View>) -> View {
    let dialogs = Dialogs {
        help: create_signal(!view.with_untracked(|view| view.help_seen)),
        statistics: create_signal(false),
        result: create_signal(false),
        settings: create_signal(false),
        modes: create_signal(false),
        archive: create_signal(false),
        coach: create_signal(false),
        insights: create_signal(false),
        challenge: create_signal(false),
    };
    let stage = create_node_ref();
    on_mount(move || focus(stage));
    on_key(move |event| take_key(event, stage, dialogs));
    tell_cues(view, stage, dialogs);

    let game = when(
        move || view.with(|view| view.board.clone()),
        move |board| {
            View::from((
                status::status(view, board, dialogs),
                board::board(board),
                keypad::keypad(board, stage),
            ))
        },
    );
    let wrong_clock = only_if(
        move || view.with(|view| view.board.is_none()),
        || {
            view! {
                div(class="wrong-clock") {
                    h2 { (t("wrong-clock-title")) }
                    p { (t("wrong-clock")) }
                    h3 { (t("practice-meanwhile")) }
                    (modes::difficulties())
                }
            }
        },
    );
    let menu = (
        icon_button(icons::GRID, t("ways-to-play"), move || dialogs.modes.set(true)),
        icon_button(icons::HELP, t("help"), move || dialogs.help.set(true)),
        icon_button(icons::STATISTICS, t("statistics"), move || dialogs.statistics.set(true)),
        icon_button(icons::SETTINGS, t("settings"), move || dialogs.settings.set(true)),
    );
    let dialogs = (
        help::dialog(dialogs.help, part(view, |view| view.help_seen)),
        later::dialogs(
            move || dialogs.later_ones().iter().any(|open| open.get()),
            move |brought| (brought.numble)(dialogs, view),
        ),
    );
    view! {
        div(class="screen numble") {
            header { (home_button()) h1 { "Numble" } }
            nav(aria-label=t("menu")) { (menu) }
            main(r#ref=stage, tabindex="-1") { (game) (wrong_clock) }
        }
        (dialogs)
    }
}

pub fn dialogs(dialogs: Dialogs, view: ReadSignal<numble::View>) -> View {
    View::from((
        statistics::dialog(dialogs, view),
        statistics::result_dialog(dialogs, view),
        settings::dialog(dialogs.settings),
        modes::dialog(dialogs, view),
        archive::dialog(dialogs.archive),
        coach::dialog(dialogs.coach, view),
        insights::dialog(dialogs.insights, view),
        challenge::dialogs(dialogs.challenge, view),
    ))
}

fn take_key(event: &KeyboardEvent, stage: NodeRef, dialogs: Dialogs) -> bool {
    let key = event.key();
    let symbol = key.parse().ok().and_then(symbol_for_key);
    match (key.as_str(), symbol) {
        ("?", _) => dialogs.help.set(true),
        ("s" | "S", _) => dialogs.statistics.set(true),
        ("Enter", _) if is_on_control() => return false,
        ("Enter", _) if event.repeat() => {}
        ("Enter", _) => send(Event::Enter),
        // Typing takes the focus from any button, so that the Enter after it is for the row.
        ("Backspace" | "Delete", _) | (_, Some(_)) => {
            focus(stage);
            send(symbol.map_or(Event::Backspace, Event::Type));
        }
        _ => return false,
    }
    true
}

fn tell_cues(view: ReadSignal<numble::View>, stage: NodeRef, dialogs: Dialogs) {
    let result_timer = Timer::new();
    let ending = move || view.with(|view| view.board.as_ref()?.ending);
    app::on_cue(move |cue| {
        let core::Cue::Numble(cue) = cue else { return };
        sound::play(sounds::for_cue(&cue));
        match cue {
            Cue::EqualsBelongs { tile } => {
                error_toast(t_with("equals-belongs", &[("tile", &tile)]))
            }
            Cue::Refused(refusal) => error_toast(wording::refusal(refusal)),
            Cue::Marked { row, clues, outcome } => {
                announce(wording::marked_row(row, &clues, outcome.and(ending())));
                if outcome.is_some() {
                    result_timer.set(RESULT_DELAY_MS, move || {
                        dialogs.result.set(ending().is_some() && !dialog::is_any_open());
                    });
                }
            }
            Cue::Hinted(tip) => {
                focus(stage);
                announce(wording::tip(tip));
            }
            Cue::Opened => {
                dialogs.make_way();
                // In place of the last board's result. By then the dialogs have let the focus go.
                result_timer.set(0, move || {
                    focus(stage);
                    let has_rival =
                        view.with(|view| view.board.as_ref().is_some_and(|b| b.rival.is_some()));
                    dialogs.result.set(has_rival && ending().is_some());
                });
            }
            _ => {}
        }
    });
}
