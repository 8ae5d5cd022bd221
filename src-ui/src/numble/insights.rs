//! Advanced statistics: a heat map, the trend, and results by operator and by opening.

use std::fmt::Write;

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::{
        self as core,
        numble::{self, Cue, Event},
    },
    numble::{Insights, Mode, Point, Tally},
};

use super::{send, statistics::mode, wording};
use crate::{
    app,
    prelude::*,
    reactive::{each, redraw},
    text::{decimal, month, number, t, t_count, t_with},
    widgets::dialog::sheet,
};

const HALF_YEAR: usize = 26 * 7;
/// Each shade's class, worst score and side: size tells the score, as well as colour.
const SHADES: [(&str, u8, usize); 4] =
    [("best", 3, 9), ("good", 4, 7), ("fair", 6, 5), ("lost", 7, 5)];

pub fn dialog(open: Signal<bool>, view: ReadSignal<numble::View>) -> View {
    let insights = create_signal(None);
    create_effect(move || {
        if open.get() {
            insights.set(None);
            send(Event::Insights);
        }
    });
    app::on_cue(move |cue| {
        if let core::Cue::Numble(Cue::Insights(found)) = cue {
            insights.set(Some(*found));
        }
    });
    let waiting = || view! { p(class="waiting", role="status") { (t("working")) } };
    sheet(
        open,
        || t("trends").into(),
        move || {
            redraw(
                move || insights.get_clone(),
                move |found| found.map_or_else(waiting, |found| report(found, view.with(mode))),
            )
        },
    )
}

fn report(
    Insights { first_day, days, trend: points, operators, openings }: Insights,
    mode: Mode,
) -> View {
    let Some(&latest) = points.last() else {
        return view! { p(class="waiting") { (t("insights-empty")) } };
    };
    let played = t_count("days-played", days.iter().filter(|&&score| score > 0).count() as u32);
    let firsts = first_day.iter_days().step_by(HALF_YEAR);
    let heat = each(firsts.zip(days.chunks(HALF_YEAR)), |(first, days)| heat_map(first, days));
    let legend =
        each([(1, "1–3"), (4, "4"), (5, "5–6"), (7, t("not-solved"))], |(score, name)| {
            let square = squares(&[score]);
            view! { svg(viewBox="0 0 10 10", aria-hidden="true") { (square) } (name) }
        });
    let average = t_with("trend-note", &[("average", &decimal(latest.average_tenths))]);
    let trend = trend(&points);
    let tables = (table(t("by-operator"), operators), table(t("by-opening"), openings));
    view! {
        h3(class="mode") { (wording::mode(mode)) " · " (t("last-year")) }
        div(class="heat", role="img", aria-label=played) { (heat) }
        p(class="heat legend") { (t("guesses")) (legend) }
        h3 { (t("trend")) }
        (trend)
        p(class="note") { (average) }
        (tables)
    }
}

fn heat_map(first: NaiveDate, days: &[u8]) -> View {
    let mondays = first.iter_weeks().take(HALF_YEAR / 7 - 1).enumerate();
    let months = each(mondays.filter(|(_, monday)| monday.day() <= 7), |(week, monday)| {
        let (x, name) =
            ((10 * week).to_string(), month(monday).chars().take(3).collect::<String>());
        view! { text(x=x, y="-3") { (name) } }
    });
    let squares = squares(days);
    view! { svg(viewBox="0 -13 260 85") { (months) (squares) } }
}

/// A column for each week, and one path for each shade.
fn squares(days: &[u8]) -> View {
    let shade = |score: u8| SHADES.iter().position(|shade| score > 0 && score <= shade.1);
    let path = |class: &'static str, side: usize, shown: &dyn Fn(u8) -> bool| {
        let mut outline = String::new();
        for (day, _) in days.iter().enumerate().filter(|&(_, &score)| shown(score)) {
            let [x, y] = [day / 7, day % 7].map(|place| place * 10 + (9 - side) / 2);
            let _ = match class {
                "lost" => write!(outline, "M{x} {y}l{side} {side}m0-{side}l-{side} {side}"),
                _ => write!(outline, "M{x} {y}h{side}v{side}h-{side}z"),
            };
        }
        view! { path(class=class, d=outline) }
    };
    let shades = each(SHADES.iter().enumerate(), |(index, &(class, _, side))| {
        path(class, side, &|score| shade(score) == Some(index))
    });
    View::from((path("day", 9, &|_| true), shades))
}

fn trend(points: &[Point]) -> View {
    let x = |index: usize| 22 + 232 * index / (points.len() - 1).max(1);
    let y = |tenths: u32| 6 + (tenths - 10) * 14 / 10;
    let (mut dots, mut line) = (String::new(), String::from("M"));
    for (index, point) in points.iter().enumerate() {
        let _ = write!(dots, "M{} {}h0", x(index), y(10 * point.score));
        let _ = write!(line, "{} {} ", x(index), y(point.average_tenths));
    }
    let scale = each((1..).zip("123456×".chars()), |(score, name)| {
        let (rule, y) = (format!("M16 {}H260", y(10 * score)), (y(10 * score) + 3).to_string());
        view! { text(x="0", y=y) { (name.to_string()) } path(class="rule", d=rule) }
    });
    let label = t_count("trend-label", points.len() as u32);
    view! {
        svg(class="trend", viewBox="0 0 260 96", "role"="img", "aria-label"=label) {
            (scale) path(class="dots", d=dots) path(class="line", d=line)
        }
    }
}

fn table(title: &'static str, tallies: Vec<Tally>) -> View {
    let heads = each(
        [t("played"), t("win-percent"), t("guesses")],
        |name| view! { th(scope="col") { (name) } },
    );
    let rows = each(tallies, |Tally { name, played, win_percent, average_tenths }| {
        let name: String = name.chars().map(wording::glyph).collect();
        let cells = each(
            [number(played), number(win_percent), decimal(average_tenths)],
            |cell| view! { td { (cell) } },
        );
        view! { tr { th(scope="row") { (name) } (cells) } }
    });
    view! {
        h3 { (title) }
        table(class="tallies", aria-label=title) { thead { tr { td() (heads) } } tbody { (rows) } }
    }
}
