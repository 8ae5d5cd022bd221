//! The board and the keypad in a room, whose guesses the server marks.

use mikla_core::{
    app::numble::Cue,
    numble::{BoardView, Key},
};
use sycamore::prelude::*;

use super::{board::Board, context::on_cue, keypad::Keypad, keys::take_key, sounds, wording};
use crate::{
    sound,
    widgets::{
        input::{focus, on_key},
        messages::announce,
    },
};

#[component(inline_props)]
pub fn RoomBoard(board: ReadSignal<BoardView>, send: fn(Key)) -> View {
    let main = create_node_ref();
    on_cue(|cue| {
        sound::play(sounds::for_cue(&cue));
        wording::tell_of_mistake(&cue);
        if let Cue::Marked { row, clues, .. } = cue {
            announce(wording::marked_row(row, &clues, None));
        }
    });
    on_mount(move || focus(main));
    on_key(move |event| take_key(event, main, send));
    view! {
        div(class="room-numble", r#ref=main, tabindex="-1") {
            Board(board=board, send=send)
            Keypad(board=board, main=main, send=send)
        }
    }
}
