//! Times as pictures.

use mikla_core::{
    app::bubble::LevelRecord,
    bubble::{Level, Split},
};

use crate::{
    prelude::*,
    reactive::each,
    text::{seconds, t, t_count, t_with},
    widgets::controls,
};

/// A level's recent winning times, as a line that falls as the player gets faster.
pub fn progress(record: LevelRecord) -> View {
    let times: Vec<_> = record.recent.iter().map(|win| win.time_ms).collect();
    let (Some(best), Some(&latest)) = (record.best, times.last()) else {
        return view! { p(class="chart-empty") { (t("bubble-progress-empty")) } };
    };
    let wins = times.len() as u32;
    let slowest = times.iter().copied().max().unwrap_or(latest);
    let point = |(index, &time_ms): (usize, &u32)| {
        let x = if wins == 1 { 150 } else { 10 + index as u32 * 280 / (wins - 1) };
        (x, 110 - (time_ms - best.time_ms) * 100 / (slowest - best.time_ms).max(1))
    };
    let points = || times.iter().enumerate().map(point);
    let line = points().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
    let dots =
        each(points(), |(x, y)| view! { circle(cx=x.to_string(), cy=y.to_string(), r="3.5") });
    let label = times.iter().copied().map(seconds).collect::<Vec<_>>().join(", ");
    let figures = [
        (t("bubble-best"), best.time_ms),
        (t("bubble-average"), times.iter().sum::<u32>() / wins),
        (t("bubble-latest"), latest),
    ];
    let figures = controls::figures(figures.map(|(name, ms)| (name, seconds(ms))));
    view! {
        (figures)
        figure(class="progress-chart") {
            small { (seconds(slowest)) }
            svg(viewBox="0 0 300 120", "role"="img", aria-label=label) {
                path(d="M0 10h300M0 110h300") polyline(points=line) (dots)
            }
            small { (seconds(best.time_ms)) " · " (best.rank().name()) }
            figcaption { (t_count("bubble-last-wins", wins)) }
        }
    }
}

/// How long each number took, and where on the grid the eye was slow.
pub fn splits(level: Level, splits: &[Split]) -> View {
    let Some((slowest_number, slowest)) = (1..).zip(splits).max_by_key(|(_, split)| split.ms)
    else {
        return View::new();
    };
    let share = |split: &Split| format!("--share: {}%", split.ms * 100 / slowest.ms.max(1));
    let took = |number: usize, split: &Split| format!("{number}: {}", seconds(split.ms));
    let bars = each((1..).zip(splits), |(number, split)| {
        let (style, label) = (share(split), took(number, split));
        let title = label.clone();
        view! { span(role="img", aria-label=label, title=title, prop:style=style) }
    });
    let cells = each(0..level.side().pow(2), |cell| {
        match (1..).zip(splits).find(|(_, split)| split.cell == cell) {
            Some((number, split)) => {
                let (style, title) = (share(split), took(number, split));
                view! { span(class="found", title=title, prop:style=style) }
            }
            None => view! { span {} },
        }
    });
    let slowest_note =
        t_with("bubble-slowest", &[("n", &slowest_number), ("time", &seconds(slowest.ms))]);
    let place = super::grid::place_name(level, slowest.cell);
    let map_label = format!("{slowest_note}, {place}");
    let style = format!("--side: {}", level.side());
    view! {
        div(class="splits") {
            figure {
                figcaption { (t("bubble-each-number")) }
                div(class="split-bars") { (bars) }
                small { (slowest_note) }
            }
            figure {
                figcaption { (t("bubble-slow-spots")) }
                div(class="heat-map", role="img", aria-label=map_label, prop:style=style) { (cells) }
                small(class="heat-scale", aria-hidden="true") { (t("bubble-fast")) i {} (t("bubble-slow")) }
            }
        }
    }
}
