//! Times as pictures.

use mikla_core::{
    app::bubble::LevelRecord,
    bubble::{Level, Split},
    texts,
};
use sycamore::prelude::*;

use super::wording::cell_position;
use crate::{
    text::{Text, seconds, t, t_count, t_with},
    widgets::controls::Figure,
};

/// Fewer taps show no pattern.
const LEAST_SPLITS: usize = 6;
/// A number that is found this quickly is fast, and one that takes this long is slow, in any round.
const FAST_MS: u32 = 500;
const SLOW_MS: u32 = 2_000;

/// A level's recent winning times, as a line that falls as the player gets faster.
#[component(inline_props)]
pub fn ProgressChart(record: LevelRecord) -> View {
    let times: Vec<_> = record.recent.iter().map(|win| win.time_ms).collect();
    let (Some(best), Some(&latest)) = (record.best, times.last()) else {
        return view! { p(class="chart-empty") { Text(key=texts::BUBBLE_PROGRESS_EMPTY) } };
    };
    let wins = times.len() as u32;
    let average = times.iter().sum::<u32>() / wins;
    let fastest = format!("{} · {}", seconds(best.time_ms), best.rank().name());
    view! {
        dl(class="figures") {
            Figure(name=t(texts::BUBBLE_BEST), value=seconds(best.time_ms))
            Figure(name=t(texts::BUBBLE_AVERAGE), value=seconds(average))
            Figure(name=t(texts::BUBBLE_LATEST), value=seconds(latest))
        }
        TimeLine(points=(0..).zip(times).collect(), fastest_ms=best.time_ms, fastest=fastest, caption=t_count(texts::BUBBLE_LAST_WINS, wins))
    }
}

/// Each point has its place from 0, in any unit, and a time. `fastest` labels the lower line.
#[component(inline_props)]
pub fn TimeLine(
    points: Vec<(u32, u32)>,
    fastest_ms: u32,
    fastest: String,
    caption: String,
) -> View {
    let (end, slowest_ms) = points
        .iter()
        .fold((0, fastest_ms), |most, point| (most.0.max(point.0), most.1.max(point.1)));
    let part =
        |value: u32, whole: u32, length: u64| (u64::from(value) * length).checked_div(whole.into());
    let label = Vec::from_iter(points.iter().map(|point| seconds(point.1))).join(", ");
    let points = Vec::from_iter(points.into_iter().map(|(place, time_ms)| {
        let x = 10 + part(place, end, 280).unwrap_or(140);
        let y = 110 - part(time_ms - fastest_ms, slowest_ms - fastest_ms, 100).unwrap_or(0);
        (x.to_string(), y.to_string())
    }));
    let line = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
    let dots =
        Vec::from_iter(points.into_iter().map(|(x, y)| view! { circle(cx=x, cy=y, r="3.5") }));
    let slowest = seconds(slowest_ms);
    view! {
        figure(class="progress-chart") {
            small { (slowest) }
            svg(viewBox="0 0 300 120", "role"="img", aria-label=label) {
                path(d="M0 10h300M0 110h300")
                polyline(points=line)
                (dots)
            }
            small { (fastest) }
            figcaption { (caption) }
        }
    }
}

/// How long each number took, and where on the grid the eye was slow.
#[component(inline_props)]
pub fn SplitCharts(level: Level, splits: Vec<Split>) -> View {
    let numbered = || (1..).zip(&splits);
    let Some((slowest_number, slowest)) =
        numbered().max_by_key(|(_, split)| split.ms).filter(|_| splits.len() >= LEAST_SPLITS)
    else {
        return View::new();
    };
    let share = |&Split { ms, .. }: &Split| {
        let height = ms * 100 / slowest.ms.max(2 * FAST_MS);
        let heat = ms.saturating_sub(FAST_MS) * 100 / (slowest.ms.max(SLOW_MS) - FAST_MS);
        format!("--height: {height}%; --share: {heat}%")
    };
    let took = |number: usize, split: &Split| format!("{number}: {}", seconds(split.ms));
    let bars = Vec::from_iter(numbered().map(|(number, split)| {
        let (style, label) = (share(split), took(number, split));
        let title = label.clone();
        view! { span(role="img", aria-label=label, title=title, prop:style=style) }
    }));
    let cells = Vec::from_iter((0..level.side().pow(2)).map(|cell| {
        let found = numbered().find(|(_, split)| split.cell == cell);
        let found = found.map(|(number, split)| (share(split), took(number, split)));
        view! {
            match found {
                Some((style, title)) => span(class="found", title=title, prop:style=style),
                None => span {},
            }
        }
    }));
    let note =
        t_with(texts::BUBBLE_SLOWEST, &[("n", &slowest_number), ("time", &seconds(slowest.ms))]);
    let map_label = format!("{note}, {}", cell_position(level.side(), slowest.cell));
    let style = format!("--side: {}", level.side());
    view! {
        div(class="splits") {
            figure {
                figcaption { Text(key=texts::BUBBLE_EACH_NUMBER) }
                div(class="split-bars") { (bars) }
                small { (note) }
            }
            figure {
                figcaption { Text(key=texts::BUBBLE_SLOW_SPOTS) }
                div(class="heat-map", role="img", aria-label=map_label, prop:style=style) { (cells) }
                small(class="heat-scale", aria-hidden="true") {
                    Text(key=texts::BUBBLE_FAST) i {} Text(key=texts::BUBBLE_SLOW)
                }
            }
        }
    }
}
