//! The profile: the rating over time, the record against each opponent, and past matches to replay.

use chrono::NaiveDate;
use mikla_core::{
    app::{
        self as core,
        lingo::{Career, Cue, Event, HeadToHead},
    },
    online::{MatchKind, MatchRecord},
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::Dialog,
    controls::{Pane, Tab},
    events::send,
    verdict::ReplayDialog,
    wording::{headline, short_date},
};
use crate::{
    app,
    text::{Text, t, t_with},
};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Rating,
    Opponents,
    Matches,
}

#[component(inline_props)]
pub fn CareerDialog(open: Signal<bool>) -> View {
    let (career, page) = (create_signal(None::<Career>), create_signal(Page::Rating));
    let (replay, is_replaying) = (create_signal(None::<MatchRecord>), create_signal(false));
    app::on_cue(move |cue| {
        if let core::Cue::Lingo(Cue::Career(told)) = cue {
            career.set(Some((**told).clone()));
        }
    });
    let show = move |record| {
        replay.set(Some(record));
        is_replaying.set(true);
    };
    let content = move || {
        send(Event::Career);
        let tabs = [
            (Page::Rating, t(texts::LINGO_RATING)),
            (Page::Opponents, t(texts::LINGO_OPPONENTS)),
            (Page::Matches, t(texts::LINGO_GAMES)),
        ];
        let tabs = Vec::from(tabs.map(|(tab, name)| {
            view! { Tab(name=name, caption=name, is_chosen=move || page.get() == tab, on_press=move || page.set(tab)) }
        }));
        view! {
            div(class="w-tabs") { (tabs) }
            div(class="w-page w-career") {
                Pane(label=t(texts::LINGO_PROFILE)) {
                    match (page.get(), career.get_clone()) {
                        (_, None) => {}
                        (Page::Rating, Some(career)) => Chart(ratings=career.ratings),
                        (_, Some(career)) if career.matches.is_empty() => p(class="w-empty") { Text(key=texts::LINGO_NO_GAMES) },
                        (Page::Opponents, Some(career)) => Opponents(opponents=career.opponents),
                        (Page::Matches, Some(career)) => Matches(matches=career.matches, on_choose=show),
                    }
                }
            }
        }
    };
    view! {
        Dialog(open=open, title=t(texts::LINGO_PROFILE), content=content)
        if let Some(record) = replay.get_clone() {
            ReplayDialog(open=is_replaying, language=record.language, rounds=record.replay())
        }
    }
}

#[component(inline_props)]
fn Chart(ratings: Vec<i32>) -> View {
    let (Some(&least), Some(&most), Some(&now)) =
        (ratings.iter().min(), ratings.iter().max(), ratings.last())
    else {
        return view! { p(class="w-empty") { Text(key=texts::LINGO_NO_RATING) } };
    };
    let (steps, span) = ((ratings.len() as i32 - 1).max(1), (most - least).max(1));
    let height = |rating: i32| if most == least { 40 } else { 76 - (rating - least) * 72 / span };
    let points = (0..)
        .zip(&ratings)
        .map(|(step, &rating)| format!("{},{} ", step * 200 / steps, height(rating)));
    let line = String::from_iter(points) + &format!("200,{}", height(now));
    let label = t_with(texts::LINGO_CHART, &[("least", &least), ("most", &most), ("now", &now)]);
    view! {
        p { Text(key=texts::LINGO_RATING_LABEL) " " b { (now) } }
        svg(class="w-chart", viewBox="0 0 200 80", "role"="img", aria-label=label) {
            path(d="M0 4h200M0 28h200M0 52h200M0 76h200M40 0v80M80 0v80M120 0v80M160 0v80")
            polyline(points=line)
        }
        p { (t_with(texts::LINGO_CHART_RANGE, &[("least", &least), ("most", &most)])) }
    }
}

#[component(inline_props)]
fn Opponents(opponents: Vec<HeadToHead>) -> View {
    let rows =
        Vec::from_iter(opponents.into_iter().map(|HeadToHead { name, wins, losses, draws }| {
            let (name, games, record) = (
                name.unwrap_or(t(texts::LINGO_BOT).into()),
                wins + losses + draws,
                format!("{wins}:{losses}"),
            );
            view! { tr { td { (games) } td { (name) } td { (draws) } td { (record) } } }
        }));
    view! {
        table(class="w-table") {
            thead {
                tr {
                    th(aria-label=t(texts::LINGO_GAMES)) { Text(key=texts::LINGO_GAMES_SHORT) }
                    th { Text(key=texts::LINGO_OPPONENT) }
                    th(aria-label=t(texts::LINGO_DRAWS)) { Text(key=texts::LINGO_DRAWS_SHORT) }
                    th { Text(key=texts::LINGO_RESULT_SHORT) }
                }
            }
            tbody { (rows) }
        }
    }
}

#[component(inline_props)]
fn Matches(
    matches: Vec<(NaiveDate, MatchRecord)>,
    on_choose: impl Fn(MatchRecord) + Copy + 'static,
) -> View {
    View::from(Vec::from_iter(matches.into_iter().map(|(date, record)| {
        let who = if record.kind == MatchKind::Bot { t(texts::LINGO_BOT) } else { &record.opponent };
        let (who, verdict) = (format!("{} {who}", short_date(date)), headline(record.verdict));
        view! { button(class="w-line", on:click=move |_| on_choose(record.clone())) { bdi { (who) } " " span { (verdict) } } }
    })))
}
