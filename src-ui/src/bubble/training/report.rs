//! A session's times, and the sessions before it.

use chrono::NaiveDate;
use mikla_core::{
    app::bubble::{self, Event},
    bubble::{GRIDS_IN_SESSION, Timing},
    texts,
};
use sycamore::prelude::*;

use crate::{
    bubble::{charts::TimeLine, events::send},
    text::{day_and_month, number, seconds, t, t_count},
    widgets::{
        controls::{Button, Figure},
        input::focus_first,
        messages::announce,
    },
};

#[component(inline_props)]
pub fn Report(training: bubble::Training) -> View {
    let bubble::Training { grids, sessions, .. } = training;
    let (Some(overall), Some(last)) = (Timing::overall(&grids), grids.last()) else {
        return View::new();
    };
    announce(seconds(last.time_ms));
    let slowest_ms = grids.iter().map(|grid| grid.time_ms).max().unwrap_or(1).max(1);
    let rows = Vec::from_iter((0..GRIDS_IN_SESSION).map(|index| match grids.get(index) {
        Some(&Timing { time_ms, errors }) => {
            let style = format!("--share: {}%", u64::from(time_ms) * 100 / u64::from(slowest_ms));
            let (time, errors) = (seconds(time_ms), t_count(texts::BUBBLE_WRONG_TAPS, errors));
            view! { li(prop:style=style) { b { (time) } small { (errors) } } }
        }
        None => view! { li {} },
    }));
    let (is_done, bar) = (grids.len() == GRIDS_IN_SESSION, create_node_ref());
    on_mount(move || focus_first(bar));
    let next = if is_done { t(texts::TRAIN_AGAIN) } else { t(texts::TRAIN_NEXT) };
    view! {
        main(class="training") {
            div(tabindex="0") {
                dl(class="figures") {
                    Figure(name=t(texts::TRAIN_MEAN), value=seconds(overall.time_ms))
                    Figure(name=t(texts::TRAIN_ERRORS), value=number(overall.errors))
                }
                ol(class="timings") { (rows) }
                if is_done { Sessions(sessions=sessions) }
            }
            footer(r#ref=bar) { Button(class="button primary", label=next, on_press=|| send(Event::NextGrid)) }
        }
    }
}

/// Each session's mean time, placed by its date.
#[component(inline_props)]
pub fn Sessions(sessions: Vec<(NaiveDate, Timing)>) -> View {
    let (Some(&(first, _)), Some(&(last, _))) = (sessions.first(), sessions.last()) else {
        return View::new();
    };
    let point = |&(date, timing): &(NaiveDate, Timing)| {
        ((date - first).num_days().max(0) as u32, timing.time_ms)
    };
    let mut points = Vec::from_iter(sessions.iter().map(point));
    // The sessions of one day stand side by side.
    (0..).zip(&mut points).for_each(|(index, point): (u32, _)| point.0 = point.0 * 4 + index);
    let fastest_ms = points.iter().map(|point| point.1).min().unwrap_or_default();
    let days = if first == last {
        day_and_month(last)
    } else {
        format!("{} – {}", day_and_month(first), day_and_month(last))
    };
    let caption = format!("{} · {days}", t_count(texts::TRAIN_SESSIONS, sessions.len() as u32));
    view! { TimeLine(points=points, fastest_ms=fastest_ms, fastest=seconds(fastest_ms), caption=caption) }
}
