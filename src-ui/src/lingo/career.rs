//! Profils: the rating over time, the record against each opponent, and past matches to replay.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::{
        self as core,
        lingo::{Career, Cue, Event, HeadToHead},
    },
    online::{MatchKind, MatchRecord, RoundView},
};
use sycamore::prelude::*;

use super::{
    chrome::Dialog,
    controls::{Pane, Tab},
    events::send,
    verdict::ReplayDialog,
    wording::headline,
};
use crate::app;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Rating,
    Opponents,
    Matches,
}

#[component(inline_props)]
pub fn CareerDialog(open: Signal<bool>) -> View {
    let (career, page) = (create_signal(None::<Career>), create_signal(Page::Rating));
    let (replay, is_replaying) = (create_signal(Vec::<RoundView>::new()), create_signal(false));
    app::on_cue(move |cue| {
        if let core::Cue::Lingo(Cue::Career(told)) = cue {
            career.set(Some(*told));
        }
    });
    let show = move |rounds| {
        replay.set(rounds);
        is_replaying.set(true);
    };
    let content = move || {
        send(Event::Career);
        let tabs = [
            (Page::Rating, "Reitings"),
            (Page::Opponents, "Pretinieki"),
            (Page::Matches, "Spēles"),
        ];
        let tabs = Vec::from(tabs.map(|(tab, name)| {
            view! { Tab(name=name, caption=name, is_chosen=move || page.get() == tab, on_press=move || page.set(tab)) }
        }));
        view! {
            div(class="w-tabs") { (tabs) }
            div(class="w-page w-career") {
                Pane(label="Profils") {
                    match (page.get(), career.get_clone()) {
                        (_, None) => {}
                        (Page::Rating, Some(career)) => Chart(ratings=career.ratings),
                        (_, Some(career)) if career.matches.is_empty() => p(class="w-empty") { "Vēl nav nevienas spēles." },
                        (Page::Opponents, Some(career)) => Opponents(opponents=career.opponents),
                        (Page::Matches, Some(career)) => Matches(matches=career.matches, on_choose=show),
                    }
                }
            }
        }
    };
    view! {
        Dialog(open=open, title="Profils", content=content)
        match replay.get_clone() { rounds => ReplayDialog(open=is_replaying, rounds=rounds) }
    }
}

#[component(inline_props)]
fn Chart(ratings: Vec<i32>) -> View {
    let (Some(&least), Some(&most), Some(&now)) =
        (ratings.iter().min(), ratings.iter().max(), ratings.last())
    else {
        return view! { p(class="w-empty") { "Reitings parādīsies pēc pirmās ranžētās spēles." } };
    };
    let (steps, span) = ((ratings.len() as i32 - 1).max(1), (most - least).max(1));
    let height = |rating: i32| if most == least { 40 } else { 76 - (rating - least) * 72 / span };
    let points = (0..)
        .zip(&ratings)
        .map(|(step, &rating)| format!("{},{} ", step * 200 / steps, height(rating)));
    let line = String::from_iter(points) + &format!("200,{}", height(now));
    let label = format!("Reitings pēdējās spēlēs: no {least} līdz {most}, tagad {now}");
    view! {
        p { "Reitings: " b { (now) } }
        svg(class="w-chart", viewBox="0 0 200 80", "role"="img", aria-label=label) {
            path(d="M0 4h200M0 28h200M0 52h200M0 76h200M40 0v80M80 0v80M120 0v80M160 0v80")
            polyline(points=line)
        }
        p { "Augstākais " (most) ", zemākais " (least) }
    }
}

#[component(inline_props)]
fn Opponents(opponents: Vec<HeadToHead>) -> View {
    let rows =
        Vec::from_iter(opponents.into_iter().map(|HeadToHead { name, wins, losses, draws }| {
            let (name, games, record) = (
                name.unwrap_or("Robots".into()),
                wins + losses + draws,
                format!("{wins}:{losses}"),
            );
            view! { tr { td { (games) } td { (name) } td { (draws) } td { (record) } } }
        }));
    view! {
        table(class="w-table") {
            thead { tr { th(aria-label="Spēles") { "Sp." } th { "Pretinieks" } th(aria-label="Neizšķirti") { "Neizšķ." } th { "Rez." } } }
            tbody { (rows) }
        }
    }
}

#[component(inline_props)]
fn Matches(
    matches: Vec<(NaiveDate, MatchRecord)>,
    on_choose: impl Fn(Vec<RoundView>) + Copy + 'static,
) -> View {
    View::from(Vec::from_iter(matches.into_iter().map(|(date, record)| {
        let who = if record.kind == MatchKind::Bot { "Robots" } else { &record.opponent };
        let (who, verdict) = (format!("{:02}.{:02}. {who}", date.day(), date.month()), headline(record.verdict));
        view! { button(class="w-line", on:click=move |_| on_choose(record.replay())) { bdi { (who) } " " span { (verdict) } } }
    })))
}
