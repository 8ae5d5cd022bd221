//! Trends: the costliest habit, a heat map, the latest games, and results by operator and by opening.

use std::fmt::Write;

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    guessing::{Habit, Insights, Point, SlipKind, Tally},
    texts,
};
use sycamore::prelude::*;

use super::wording::printed;
use crate::text::{Text, decimal, month, number, t, t_count, t_count_with, t_with};

const HALF_YEAR: usize = 26 * 7;
/// Each shade's class, worst score and side: size tells the score, as well as colour.
const SHADES: [(&str, u8, usize); 4] =
    [("best", 3, 9), ("good", 4, 7), ("fair", LOST - 1, 5), ("lost", LOST, 5)];
const LOST: u8 = u8::MAX;

/// `mode` names the kind of puzzle.
#[component(inline_props)]
pub fn Trends(insights: Insights, mode: String) -> View {
    let Insights { tries, first_day, mut days, trend, operators, openings, habit } = insights;
    days.iter_mut().filter(|score| u32::from(**score) > tries).for_each(|score| *score = LOST);
    let Some(&latest) = trend.last() else {
        return view! { p(class="waiting") { Text(key=texts::INSIGHTS_EMPTY) } };
    };

    let played =
        t_count(texts::DAYS_PLAYED, days.iter().filter(|&&score| score > 0).count() as u32);
    let halves = first_day.iter_days().step_by(HALF_YEAR).zip(days.chunks(HALF_YEAR));
    let maps = Vec::from_iter(
        halves.map(|(first, scores)| view! { HeatMap(first=first, scores=scores.to_vec()) }),
    );
    let legend = [(1, "1–3"), (4, "4"), (5, "5+"), (LOST, t(texts::NOT_SOLVED))].map(|(score, name)| {
        view! { svg(viewBox="0 0 10 10", aria-hidden="true") { Squares(scores=vec![score]) } (name) }
    });
    let legend = Vec::from(legend);
    let average = t_with(
        texts::TREND_NOTE,
        &[("average", &decimal(latest.average_tenths)), ("lost", &(tries + 1))],
    );
    let habit = habit.map(|habit| view! { CostliestHabit(habit=habit) });
    let operators = (!operators.is_empty())
        .then(|| view! { Table(title=t(texts::BY_OPERATOR), tallies=operators) });
    view! {
        (habit)
        h3(class="mode") { (mode) " · " Text(key=texts::LAST_YEAR) }
        div(class="heat", role="img", aria-label=played) { (maps) }
        p(class="heat legend") { Text(key=texts::GUESSES) (legend) }
        h3 { Text(key=texts::TREND) }
        Trend(points=trend, tries=tries)
        p(class="note") { (average) }
        (operators)
        Table(title=t(texts::BY_OPENING), tallies=openings)
    }
}

#[component(inline_props)]
fn CostliestHabit(habit: Habit) -> View {
    let name = match habit.kind {
        SlipKind::Absent => texts::HABIT_ABSENT,
        SlipKind::SamePlace => texts::HABIT_SAME_PLACE,
        SlipKind::Double => texts::HABIT_DOUBLE,
    };
    let cost =
        t_count_with(texts::HABIT_COST, habit.tiles, &[("games", &habit.games), ("of", &habit.of)]);
    view! { p(class="habit") { small { Text(key=texts::HABIT) } " " strong { Text(key=name) } " " (cost) } }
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
fn Trend(points: Vec<Point>, tries: u32) -> View {
    let x = |index: usize| 22 + 232 * index / (points.len() - 1).max(1);
    let y = |tenths: u32| 6 + (tenths - 10) * 84 / (10 * tries);
    let (mut dots, mut line) = (String::new(), String::from("M"));
    for (index, point) in points.iter().enumerate() {
        let _ = write!(dots, "M{} {}h0", x(index), y(10 * point.score));
        let _ = write!(line, "{} {} ", x(index), y(point.average_tenths));
    }
    let scale = Vec::from_iter((1..=tries + 1).map(|score| {
        let name = if score > tries { "×".into() } else { score.to_string() };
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
        let name = if tally.name == "(" { "( )".into() } else { printed(&tally.name) };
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
