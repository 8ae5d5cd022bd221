//! After the last round.

use mikla_core::{
    app::together::Event,
    online::together::{RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use super::{
    players::NotYou,
    sounds,
    standings::{OwnPlace, Standings},
    wording::is_on_projector,
};
use crate::{
    text::{Text, number, t, t_count, t_with},
    together::{context::Together, events::send},
    widgets::{
        controls::Button,
        icons::{self, Icon},
    },
};

const STEPS: u32 = 3;
const NAMES_ON_A_STEP: usize = 4;
const CONFETTI: u32 = 60;

/// A place, its points, and who shares it.
type Step = (u32, u32, Vec<String>);

#[component(inline_props)]
pub fn Podium(room: ReadSignal<RoomView>) -> View {
    let Together { new_room, .. } = use_context();
    let (id, runs_it, is_live) =
        room.with_untracked(|room| (room.id, is_on_projector(room), room.is_live()));
    let steps = create_selector(move || room.with(|room| steps(&room.seats)));
    let has_steps = create_selector(move || !steps.with(Vec::is_empty));
    // What there is to cheer where nobody stands on the podium, and at the end of one's own game.
    let solved = create_selector(move || {
        room.with(|room| match &room.you {
            _ if room.is_sprint => String::new(),
            Some(you) if !runs_it && you.seat.finished > 0 => t_with(
                texts::ROOM_YOU_SOLVED,
                &[("n", &you.seat.solved), ("of", &you.seat.finished)],
            ),
            _ => match room.seats.iter().map(|seat| seat.solved).sum() {
                0 => String::new(),
                all => t_count(texts::ROOM_ALL_SOLVED, all),
            },
        })
    });
    if runs_it && has_steps.get_untracked() {
        sounds::podium();
    }
    let step = |(place, points, names): Step| {
        let more = names.len().saturating_sub(NAMES_ON_A_STEP);
        let more = (more > 0)
            .then(|| t_with(texts::ROOM_AND_MORE, &[("n", &more)]))
            .map(|it| view! { small { (it) } });
        let is_shared = (names.len() > 1).then_some("");
        let names = names.into_iter().take(NAMES_ON_A_STEP);
        let (names, points) = (
            Vec::from_iter(names.map(|name| view! { bdi(translate="no") { (name) } })),
            number(points),
        );
        view! {
            li(data-place=place.to_string(), data-shared=is_shared) {
                p { if place == 1 { Icon(path=icons::TROPHY) } (names) (more) }
                div { span(class="badge") { (place) } b { (points) } }
            }
        }
    };
    view! {
        div(class="show room-scroll finale", tabindex="0", role="group", aria-label=t(texts::ROOM_STANDINGS)) {
            if has_steps.get() {
                ol(class="podium") { Indexed(list=steps, view=step) }
                Confetti {}
            } else {
                span(class="emblem") { Icon(path=icons::FLAG) }
                h2 { Text(key=texts::ROOM_THANKS) }
            }
            p(class="poster-line") { (solved) }
            OwnPlace(room=room)
            Standings(room=room, from=STEPS)
            NotYou(room=room)
        }
        div(class="room-bar") {
            if runs_it {
                Button(class="button", label=t(texts::REPORT), on_press=move || send(Event::ShowReport(id)))
                Button(class="button primary", label=t(texts::ROOM_ANOTHER), on_press=move || new_room.set(true))
            } else {
                span { Text(key=if is_live { texts::ROOM_STAY } else { texts::HOMEWORK_DONE }) }
            }
        }
    }
}

/// Equal points share a step, and no points earn none.
fn steps(seats: &[SeatView]) -> Vec<Step> {
    let places = seats.chunk_by(|a, b| a.place == b.place);
    let step = |same: &[SeatView]| {
        let names = same.iter().map(|seat| seat.nickname.to_string()).collect();
        same.first().map(|first| (first.place, first.points, names))
    };
    places
        .filter_map(step)
        .filter(|&(place, points, _)| (1..=STEPS).contains(&place) && points > 0)
        .collect()
}

#[component]
pub fn Confetti() -> View {
    // Numbers with no common factor scatter the pieces well enough.
    let piece = |n: u32| {
        let style = format!(
            "--x: {}%; --wait: {}ms; --turn: {}deg",
            n * 37 % 100,
            n * 211 % 1_700,
            300 + n * 97 % 700
        );
        view! { i(data-tint=(n % 6).to_string(), prop:style=style) }
    };
    let pieces = Vec::from_iter((0..CONFETTI).map(piece));
    view! { div(class="room-confetti", aria-hidden="true") { (pieces) } }
}
