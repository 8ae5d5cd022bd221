//! The leaders, who move to their new places. Nobody is listed for having no points.

use mikla_core::{
    online::together::{RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use crate::text::{number, t, t_with};

const LEADERS: usize = 5;

/// Those with a place after `from`.
#[component(inline_props)]
pub fn Standings(room: ReadSignal<RoomView>, from: u32) -> View {
    let lines = create_selector(move || {
        room.with(|room| {
            let before = |seat: &SeatView| seat.points - seat.gained;
            let most = room.seats.first().map_or(1, |best| best.points.max(1));
            let line = |(at, seat): (usize, &SeatView)| {
                let is_ahead = |&(other_at, other): &(usize, &SeatView)| {
                    (before(other), at) > (before(seat), other_at)
                };
                let was_at = room.seats.iter().enumerate().filter(is_ahead).count().min(LEADERS);
                let style = format!(
                    "--from: {}; --was: {}%; --share: {}%",
                    was_at as i32 - at as i32,
                    100 * before(seat) / most,
                    100 * seat.points / most,
                );
                let is_own = room.you.as_ref().is_some_and(|you| you.seat.is(seat));
                let has_risen = room.round > 1 && was_at > at;
                (seat.nickname.to_string(), seat.place, seat.points, style, is_own, has_risen)
            };
            let leaders = room.seats.iter().enumerate().take(LEADERS);
            Vec::from_iter(leaders.filter(|(_, it)| it.points > 0 && it.place > from).map(line))
        })
    });
    let line = |(nickname, place, points, style, is_own, has_risen): (
        String,
        u32,
        u32,
        String,
        bool,
        bool,
    )| {
        let points = number(points);
        view! {
            li(data-place=place.to_string(), data-risen=has_risen.then_some(""), aria-current=is_own.then_some("true"), prop:style=style) {
                span(class="badge") { (place) }
                bdi(translate="no") { (nickname) }
                b { (points) }
            }
        }
    };
    view! { ol(class="standings", aria-label=t(texts::ROOM_STANDINGS)) { Indexed(list=lines, view=line) } }
}

/// With their name, since the device may be shared. With no points, or no standings, there is no place.
#[component(inline_props)]
pub fn OwnPlace(room: ReadSignal<RoomView>) -> View {
    let line = create_selector(move || {
        room.with(|room| {
            let SeatView { place, points, nickname, .. } = &room.you.as_ref()?.seat;
            let total = crate::text::t_count(texts::POINTS, *points);
            let text = match *place > 0 && *points > 0 {
                true => t_with(
                    texts::ROOM_YOUR_PLACE,
                    &[("n", place), ("of", &room.players), ("points", &total)],
                ),
                false => total,
            };
            Some((nickname.to_string(), text))
        })
    });
    view! {
        if let Some((name, text)) = line.get_clone() {
            p(class="own-place", role="status") { bdi(translate="no") { (name) } " " span { (text) } }
        }
    }
}
