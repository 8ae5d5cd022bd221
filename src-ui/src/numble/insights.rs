//! Advanced statistics: a heat map, the trend, and results by operator and by opening.

use std::fmt::Write;

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::numble::{Cue, Event},
    numble::{Insights, Point, Tally},
    texts,
};
use sycamore::prelude::*;

use super::{
    context::{Numble, on_cue, send},
    wording,
};
use crate::{
    text::{Text, decimal, month, number, t, t_count, t_with},
    widgets::{controls::Working, dialog::Sheet},
};

const HALF_YEAR: usize = 26 * 7;
/// Each shade's class, worst score and side: size tells the score, as well as colour.
const SHADES: [(&str, u8, usize); 4] =
    [("best", 3, 9), ("good", 4, 7), ("fair", 6, 5), ("lost", 7, 5)];

#[component(inline_props)]
pub fn InsightsDialog(open: Signal<bool>) -> View {
    let insights = create_signal(None);
    create_effect(move || {
        if open.get() {
            insights.set(None);
            send(Event::Insights);
        }
    });
    on_cue(move |cue| {
        if let Cue::Insights(found) = cue {
            insights.set(Some(*found));
        }
    });
    let content = move || {
        view! {
            match insights.get_clone() {
                Some(insights) => Report(insights=insights),
                None => Working {},
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::TRENDS), content=content) }
}

#[component(inline_props)]
fn Report(insights: Insights) -> View {
    let Insights { first_day, days, trend, operators, openings } = insights;
    let Some(&latest) = trend.last() else {
        return view! { p(class="waiting") { Text(key=texts::INSIGHTS_EMPTY) } };
    };
    let mode =
        wording::category(use_context::<Numble>().variant(), use_context::<Numble>().source());
    let played =
        t_count(texts::DAYS_PLAYED, days.iter().filter(|&&score| score > 0).count() as u32);
    let halves = first_day.iter_days().step_by(HALF_YEAR).zip(days.chunks(HALF_YEAR));
    let maps = Vec::from_iter(
        halves.map(|(first, scores)| view! { HeatMap(first=first, scores=scores.to_vec()) }),
    );
    let legend = [(1, "1–3"), (4, "4"), (5, "5–6"), (7, t(texts::NOT_SOLVED))].map(|(score, name)| {
        view! { svg(viewBox="0 0 10 10", aria-hidden="true") { Squares(scores=vec![score]) } (name) }
    });
    let legend = Vec::from(legend);
    let average = t_with(texts::TREND_NOTE, &[("average", &decimal(latest.average_tenths))]);
    view! {
        h3(class="mode") { (mode) " · " Text(key=texts::LAST_YEAR) }
        div(class="heat", role="img", aria-label=played) { (maps) }
        p(class="heat legend") { Text(key=texts::GUESSES) (legend) }
        h3 { Text(key=texts::TREND) }
        Trend(points=trend)
        p(class="note") { (average) }
        Table(title=t(texts::BY_OPERATOR), tallies=operators)
        Table(title=t(texts::BY_OPENING), tallies=openings)
    }
}

#[component(inline_props)]
fn HeatMap(first: NaiveDate, scores: Vec<u8>) -> View {
    let mondays = first.iter_weeks().take(HALF_YEAR / 7 - 1).enumerate();
    let months = mondays.filter(|(_, monday)| monday.day() <= 7).map(|(week, monday)| {
        let (x, name) = ((10 * week).to_string(), String::from_iter(month(monday).chars().take(3)));
        view! { text(x=x, y="-3") { (name) } }
    });
    let months = Vec::from_iter(months);
    view! { svg(viewBox="0 -13 260 85") { (months) Squares(scores=scores) } }
}

/// A square for each day's score, a column for each week, and one path for each shade.
#[component(inline_props)]
fn Squares(scores: Vec<u8>) -> View {
    let shade = |score: u8| SHADES.iter().position(|shade| score > 0 && score <= shade.1);
    let layer = |class: &'static str, side: usize, shown: &dyn Fn(u8) -> bool| {
        let mut outline = String::new();
        for (day, _) in scores.iter().enumerate().filter(|&(_, &score)| shown(score)) {
            let [x, y] = [day / 7, day % 7].map(|index| index * 10 + (9 - side) / 2);
            let _ = match class {
                "lost" => write!(outline, "M{x} {y}l{side} {side}m0-{side}l-{side} {side}"),
                _ => write!(outline, "M{x} {y}h{side}v{side}h-{side}z"),
            };
        }
        view! { path(class=class, d=outline) }
    };
    let mut layers = vec![layer("day", 9, &|_| true)];
    for (index, &(class, _, side)) in SHADES.iter().enumerate() {
        layers.push(layer(class, side, &|score| shade(score) == Some(index)));
    }
    layers.into()
}

#[component(inline_props)]
fn Trend(points: Vec<Point>) -> View {
    let x = |index: usize| 22 + 232 * index / (points.len() - 1).max(1);
    let y = |tenths: u32| 6 + (tenths - 10) * 14 / 10;
    let (mut dots, mut line) = (String::new(), String::from("M"));
    for (index, point) in points.iter().enumerate() {
        let _ = write!(dots, "M{} {}h0", x(index), y(10 * point.score));
        let _ = write!(line, "{} {} ", x(index), y(point.average_tenths));
    }
    let scale =
        Vec::from_iter((1..).zip(["1", "2", "3", "4", "5", "6", "×"]).map(|(score, name)| {
            let (rule, y) = (format!("M16 {}H260", y(10 * score)), (y(10 * score) + 3).to_string());
            view! { text(x="0", y=y) { (name) } path(class="rule", d=rule) }
        }));
    let label = t_count(texts::TREND_LABEL, points.len() as u32);
    view! {
        svg(class="trend", viewBox="0 0 260 96", "role"="img", aria-label=label) {
            (scale) path(class="dots", d=dots) path(class="line", d=line)
        }
    }
}

#[component(inline_props)]
fn Table(title: &'static str, tallies: Vec<Tally>) -> View {
    let rows = Vec::from_iter(tallies.into_iter().map(|tally| {
        let name: String = tally.name.chars().map(wording::glyph).collect();
        let (played, won) = (number(tally.played), number(tally.win_percent));
        let guesses = decimal(tally.average_tenths);
        view! { tr { th(scope="row") { (name) } td { (played) } td { (won) } td { (guesses) } } }
    }));
    view! {
        h3 { (title) }
        table(class="tallies", aria-label=title) {
            thead {
                tr {
                    td {}
                    th(scope="col") { Text(key=texts::PLAYED) }
                    th(scope="col") { Text(key=texts::WIN_PERCENT) }
                    th(scope="col") { Text(key=texts::GUESSES) }
                }
            }
            tbody { (rows) }
        }
    }
}
