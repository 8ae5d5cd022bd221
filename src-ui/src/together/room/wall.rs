//! The host's screen in a round: everyone's progress, as colours alone.

use mikla_core::{
    app::together::RoomEvent,
    online::together::{RoomView, SeatView},
    puzzle::{Ruleset, Score},
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::{score, t, t_with},
    together::{events::in_room, squares::Squares},
    widgets::controls::Button,
};

#[component(inline_props)]
pub fn Wall(room: ReadSignal<RoomView>) -> View {
    let seats = create_selector(move || {
        room.with(|room| Vec::from_iter(room.seats.iter().filter(|it| it.is_in_round).cloned()))
    });
    let done = seats.map(|seats| {
        let done = seats.iter().filter(|seat| seat.score.is_some()).count();
        t_with(texts::ROOM_DONE, &[("n", &done), ("of", &seats.len())])
    });
    let (rows, is_sprint) = room.with_untracked(|room| (room.ruleset.rows(), room.is_sprint));
    let (numbers, code) = room.with_untracked(|room| {
        let numbers = match room.ruleset {
            Ruleset::Bubble(level) => Some(level.numbers()),
            _ => None,
        };
        (numbers, t_with(texts::ROOM_CODE, &[("code", &room.code)]))
    });
    // The cards share the wall's area, however many there are.
    let style =
        create_selector(move || format!("--across: {}", seats.with(Vec::len).max(3).isqrt() + 1));
    let places = create_selector(move || Vec::from_iter(0..seats.with(Vec::len)));
    // A tap changes only its ring, so that the wall is not laid out again.
    let card = move |place: usize| {
        let popped =
            create_selector(move || seats.with(|it| it.get(place).map_or(0, |it| it.popped)));
        let rest = create_selector(move || {
            seats.with(|it| it.get(place).map(|it| SeatView { popped: 0, ..it.clone() }))
        });
        view! { if let Some(seat) = rest.get_clone() { Seat(seat=seat, popped=popped, numbers=numbers, rows=rows, is_sprint=is_sprint) } }
    };
    view! {
        div(class="wall-space", tabindex="0", role="group", aria-label=t(texts::ROOM_PLAYERS)) {
            ul(class="wall", prop:style=move || style.get_clone()) {
                Indexed(list=places, view=card)
            }
        }
        div(class="room-bar") {
            b { (done) }
            span { (code) }
            Button(class="button", label=t(texts::ROOM_END_ROUND), on_press=|| in_room(RoomEvent::EndRound))
        }
    }
}

/// `numbers` are those of a grid.
#[component(inline_props)]
fn Seat(
    seat: SeatView,
    popped: ReadSignal<u8>,
    #[prop(!optional)] numbers: Option<u8>,
    rows: usize,
    is_sprint: bool,
) -> View {
    let (class, result) = match seat.score {
        None => ("", String::new()),
        Some(Score::Lost) => ("missed", score(Score::Lost)),
        Some(result @ Score::Guesses(_)) => ("solved", result.shared(rows)),
        Some(result) => ("solved", score(result)),
    };
    let progress = match numbers {
        None => view! { Squares(rows=seat.marks) },
        Some(of) => {
            let style =
                move || format!("--share: {}%", 100 * u32::from(popped.get()) / u32::from(of));
            let label = move || format!("{}/{of}", popped.get());
            view! { span(class="ring", role="img", aria-label=label, prop:style=style) }
        }
    };
    let nickname = seat.nickname.to_string();
    view! { li(class=class) { bdi(translate="no") { (nickname) } (progress) b { (result) if is_sprint { (popped.get()) } } } }
}
