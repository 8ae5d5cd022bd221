use mikla_core::app::lingo::Board;
use sycamore::prelude::*;

use super::sounds;
use crate::hooks::Timer;

/// `value` as it was until the last row has turned over, so that nothing tells its marks early.
pub fn after_flip<T: Clone + PartialEq + 'static>(
    value: ReadSignal<T>,
    board: ReadSignal<Board>,
) -> ReadSignal<T> {
    let (late, timer) = (create_signal(value.get_clone_untracked()), Timer::new());
    let rows =
        create_selector(move || board.with(|board| (board.id.clone(), board.marked_rows().len())));
    let is_turning = create_signal(false);
    let mut before = rows.get_clone_untracked();
    create_effect(move || {
        let now = rows.get_clone();
        if now != before {
            is_turning.set_silent(now.0 == before.0);
            let letters = board.with_untracked(|board| board.length.letters());
            timer.set(sounds::flip_ms(letters).into(), move || is_turning.set(false));
        }
        before = now;
        let value = value.get_clone();
        if !is_turning.get() {
            late.set(value);
        }
    });
    create_selector(move || late.get_clone())
}
