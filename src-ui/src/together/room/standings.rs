//! After a round, the answer and the standings; after the last, the podium.

use mikla_core::{
    app::together::RoomEvent,
    marks::{Clue, Mark},
    online::together::{RoomPhase, RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use crate::{
    numble::ClueRow,
    text::{Text, number, t, t_with},
    together::events::in_room,
    widgets::{controls::Button, input::focus_first},
};

#[component(inline_props)]
pub fn Reveal(room: ReadSignal<RoomView>) -> View {
    let RoomView { phase, is_host, round, rounds, .. } = room.get_clone_untracked();
    let answers = if let RoomPhase::Reveal { answers } = phase { answers } else { Vec::new() };
    let answers = Vec::from_iter(answers.iter().map(|answer| {
        let clues =
            Vec::from_iter(answer.chars().map(|symbol| Clue { symbol, mark: Mark::Correct }));
        view! { div(class="room-answer") { ClueRow(clues=clues) } }
    }));
    let (next, bar) = (
        if round == rounds { t(texts::ROOM_PODIUM) } else { t(texts::ROOM_NEXT) },
        create_node_ref(),
    );
    on_mount(move || focus_first(bar));
    view! {
        div(class="room-scroll", tabindex="0", role="group", aria-label=t(texts::ROOM_STANDINGS)) {
            (answers)
            OwnPlace(room=room)
            Standings(room=room, skip=0)
        }
        div(class="room-bar", r#ref=bar) {
            if is_host {
                Button(class="button primary", label=next, on_press=|| in_room(RoomEvent::Next))
            } else {
                span { Text(key=texts::ROOM_WAIT_FOR_HOST) }
            }
        }
    }
}

#[component(inline_props)]
pub fn Podium(room: ReadSignal<RoomView>) -> View {
    let best = create_selector(move || {
        room.with(|room| Vec::from_iter(room.seats.iter().take(3).cloned()))
    });
    let step = |SeatView { nickname, points, place, .. }| {
        let (nickname, points) = (nickname.to_string(), number(points));
        view! {
            li(data-place=place.to_string()) {
                bdi(translate="no") { (nickname) }
                div { span(class="badge") { (place) } b { (points) } }
            }
        }
    };
    view! {
        div(class="room-scroll", tabindex="0", role="group", aria-label=t(texts::ROOM_STANDINGS)) {
            ol(class="podium") { Indexed(list=best, view=step) }
            OwnPlace(room=room)
            Standings(room=room, skip=3)
        }
    }
}

#[component(inline_props)]
fn OwnPlace(room: ReadSignal<RoomView>) -> View {
    let line = create_selector(move || {
        room.with(|room| {
            let SeatView { place, points, .. } = room.you.as_ref()?.seat;
            Some(t_with(
                texts::ROOM_YOUR_PLACE,
                &[("n", &place), ("of", &room.players), ("points", &number(points))],
            ))
        })
    });
    view! { if let Some(line) = line.get_clone() { p(class="own-place", role="status") { (line) } } }
}

#[component(inline_props)]
fn Standings(room: ReadSignal<RoomView>, skip: usize) -> View {
    let seats = create_selector(move || {
        room.with(|room| Vec::from_iter(room.seats.iter().skip(skip).cloned()))
    });
    let (own, most) = room.with_untracked(|room| {
        (
            room.you.as_ref().map(|you| you.seat.id),
            room.seats.first().map_or(1, |best| best.points.max(1)),
        )
    });
    let line = move |SeatView { id, nickname, gained, points, place, .. }| {
        let style = format!("--share: {}%", 100 * points / most);
        let gained =
            if gained > 0 && skip == 0 { format!("+{}", number(gained)) } else { String::new() };
        let (medal, nickname, points) =
            ((points > 0).then(|| place.to_string()), nickname.to_string(), number(points));
        view! {
            li(data-place=medal, aria-current=(own == Some(id)).then_some("true"), prop:style=style) {
                span(class="badge") { (place) }
                bdi(translate="no") { (nickname) }
                small { (gained) }
                b { (points) }
            }
        }
    };
    view! { ol(class="standings") { Indexed(list=seats, view=line) } }
}
