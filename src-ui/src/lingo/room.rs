//! The field and the letter panel, in a room, whose guesses the server marks.

use mikla_core::{
    app::{
        self as core,
        lingo::{Board, Cue, Row},
    },
    lingo::{Length, WordLanguage},
    marks::Clue,
};
use sycamore::prelude::*;

use super::{
    board::Field,
    help::Marking,
    letters::LetterPanel,
    pixels, sounds,
    typing::{Handlers, Typing},
    wording::spoken_row,
};
use crate::{app, sound, widgets::messages::announce};

#[component(inline_props)]
pub fn RoomBoard(
    language: WordLanguage,
    length: Length,
    rows: ReadSignal<Vec<Vec<Clue>>>,
    hints: ReadSignal<Vec<Option<char>>>,
    waiting: ReadSignal<Option<String>>,
    is_open: ReadSignal<bool>,
    typed: String,
    on_typed: fn(String),
    on_guess: fn(String),
) -> View {
    pixels::keep_whole();
    let board = create_selector(move || {
        let unmarked = waiting.get_clone().and_then(|word| word.parse().ok()).map(Row::Waiting);
        let (is_open, takes_guess) = (is_open.get(), is_open.get() && unmarked.is_none());
        let rows = rows.get_clone().into_iter().map(Row::Marked).chain(unmarked).collect();
        Board {
            id: String::new(),
            length,
            hints: hints.get_clone(),
            rows,
            is_open,
            takes_guess,
            language,
        }
    });
    let handlers = Handlers { on_typed, on_guess, on_next: || () };
    let saved = move || if is_open.get() { typed.clone() } else { String::new() };
    let typing = Typing::new(create_selector(move || Some(board.get_clone())), saved, handlers);
    app::on_cue(move |cue| match cue {
        core::Cue::Lingo(Cue::Marked { clues, .. }) => {
            announce(spoken_row(clues));
            sound::play(sounds::placed_letters(clues));
        }
        core::Cue::Lingo(Cue::TooShort { .. }) => typing.shake(),
        core::Cue::Lingo(Cue::Refused(_)) => typing.take_back(),
        _ => {}
    });
    view! {
        div(class="lingo win95 room-lingo") {
            div(class="w-window w-play") {
                Field(board=board, typing=typing, has_panel=true)
                LetterPanel(language=language, board=board, typing=typing)
            }
        }
    }
}

/// In Lingo's own look, so that the colours are those of the board.
#[component]
pub fn RoomHelp() -> View {
    pixels::keep_whole();
    view! { div(class="lingo win95") { div(class="w-window") { Marking {} } } }
}
