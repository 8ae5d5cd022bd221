//! The grid, in a room, whose clock the server keeps.

use mikla_core::{
    app::bubble::{self, Stage},
    bubble::{Cell, Level},
    texts,
};
use sycamore::prelude::*;

use super::{events::on_cue, grid::Grid, round::announce_cue, sounds};
use crate::text::Text;

/// `cells` come with the next number to pop.
#[component(inline_props)]
pub fn RoomGrid(
    level: Level,
    cells: ReadSignal<(Vec<Cell>, u8)>,
    is_open: ReadSignal<bool>,
    on_tap: fn(usize, &web_sys::Event),
) -> View {
    on_cue(|cue| {
        sounds::play(cue);
        announce_cue(cue);
    });
    let grid = create_selector(move || {
        let (cells, next_number) = cells.get_clone();
        let stage = if is_open.get() {
            Stage::Running { deadline_ms: 0, hurry: false }
        } else {
            Stage::Paused { left_ms: 0 }
        };
        bubble::Grid { level, daily: None, cells, next_number, stage, race: None }
    });
    let (next, last) =
        (create_selector(move || cells.with(|it| it.1.to_string())), level.numbers().to_string());
    view! {
        div(class="bubble room-bubble") {
            p(class="next-number") {
                small { Text(key=texts::BUBBLE_NEXT) }
                b(class="ball", data-next="") { (next) }
                small { "/ " (last) }
            }
            div(class="field") { Grid(grid=grid, level=level, on_tap=on_tap) }
        }
    }
}
