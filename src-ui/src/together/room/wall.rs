//! The host's screen in a round: everyone's progress, as colours alone.
//!
//! A card that is done looks the same whether its player solved the puzzle or missed it.

use mikla_core::{
    online::together::{RoomView, SeatView},
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use super::{controls::RoundControls, sounds};
use crate::{
    text::{Text, t, t_with},
    together::squares::Squares,
    widgets::icons::{self, Icon},
};

/// How much wider than high the wall is on a projector.
const SHAPE: f64 = 2.4;

#[component(inline_props)]
pub fn Wall(room: ReadSignal<RoomView>) -> View {
    let seats = create_selector(move || {
        room.with(|room| Vec::from_iter(room.seats.iter().filter(|it| it.is_in_round).cloned()))
    });
    let count = create_selector(move || seats.with(Vec::len));
    let done = create_selector(move || {
        seats.with(|all| all.iter().filter(|it| it.score.is_some()).count())
    });
    let progress = move || t_with(texts::ROOM_DONE, &[("n", &done.get()), ("of", &count.get())]);
    create_effect(move || if done.get() == 0 { sounds::go() } else { sounds::pop(done.get()) });
    let is_paused = create_selector(move || room.with(|room| room.paused_ms.is_some()));
    let code = create_selector(move || {
        room.with(|room| match room.is_locked {
            true => t(texts::ROOM_LOCKED).into(),
            false => t_with(texts::ROOM_CODE, &[("code", &room.code)]),
        })
    });
    let (ruleset, is_sprint, clue) =
        room.with_untracked(|room| (room.ruleset, room.is_sprint, room.clue.clone()));
    let numbers = if let Ruleset::Bubble(level) = ruleset { Some(level.numbers()) } else { None };
    // The cards share the wall's area, however many there are.
    let style = move || {
        let (across, down) = grid(count.get());
        format!("--across: {across}; --down: {down}; --rows: {}", ruleset.rows().max(1))
    };
    let places = create_selector(move || Vec::from_iter(0..count.get()));
    // A tap changes only its ring, so that the wall is not laid out again.
    let card = move |place: usize| {
        let popped =
            create_selector(move || seats.with(|it| it.get(place).map_or(0, |it| it.popped)));
        let rest = create_selector(move || {
            seats.with(|it| it.get(place).map(|it| SeatView { popped: 0, ..it.clone() }))
        });
        view! { if let Some(seat) = rest.get_clone() { Seat(seat=seat, popped=popped, numbers=numbers, is_sprint=is_sprint) } }
    };
    let clue = clue.map(|clue| view! { p(class="room-clue", dir="auto") { (clue) } });
    view! {
        (clue)
        div(class="show wall-space", tabindex="0", role="group", aria-label=t(texts::ROOM_PLAYERS)) {
            ul(class="wall", prop:style=style) { Indexed(list=places, view=card) }
            if is_paused.get() { h2(class="room-paused") { Icon(path=icons::PAUSE) Text(key=texts::BUBBLE_PAUSED) } }
        }
        div(class="room-bar") {
            b { (progress) }
            span { (code) }
            RoundControls(room=room)
        }
    }
}

/// The columns and rows in which square cards are largest.
fn grid(cards: usize) -> (usize, usize) {
    let size = |&(across, down): &(usize, usize)| (SHAPE / across as f64).min(1.0 / down as f64);
    let grids = (1..=cards.max(1)).map(|down| (cards.max(1).div_ceil(down), down));
    grids.max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or((1, 1))
}

/// `numbers` are those of a grid.
#[component(inline_props)]
fn Seat(
    seat: SeatView,
    popped: ReadSignal<u8>,
    #[prop(!optional)] numbers: Option<u8>,
    is_sprint: bool,
) -> View {
    let is_done = seat.score.is_some();
    let progress = match numbers {
        None if is_done => View::new(),
        None => view! { Squares(rows=seat.marks) },
        Some(of) => {
            let style =
                move || format!("--share: {}%", 100 * u32::from(popped.get()) / u32::from(of));
            let label = move || format!("{}/{of}", popped.get());
            view! { span(class="ring", role="img", aria-label=label, hidden=is_done, prop:style=style) }
        }
    };
    let nickname = seat.nickname.to_string();
    view! {
        li(class=is_done.then_some("done")) {
            bdi(translate="no") { (nickname) }
            (progress)
            if is_done { span(role="img", aria-label=t(texts::ROOM_IS_DONE)) { Icon(path=icons::CHECK) } }
            if is_sprint { b { (popped.get()) } }
        }
    }
}
