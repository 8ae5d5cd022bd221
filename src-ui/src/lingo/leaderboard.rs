//! Līderu saraksts: the server's live lists, and this device's own.

use chrono::Datelike;
use mikla_core::{
    app::lingo::Stage,
    lingo::Length,
    online::{Entry, LeaderboardId, Standings},
};
use sycamore::prelude::*;

use super::{
    chrome::{Dialog, OkButton},
    connection::{Remedy, trouble},
    context::Lingo,
    controls::{CheckBox, Pane, Tab},
    wording::letters,
};
use crate::{
    app::online,
    online::{status, watch, with_own},
};

#[derive(Clone, PartialEq)]
struct Line {
    place: u32,
    who: String,
    count: u32,
    score: i64,
    is_own: bool,
}

impl From<Entry> for Line {
    fn from(Entry { place, name, score, detail, you }: Entry) -> Self {
        Self { place, who: name, count: detail.unwrap_or(0), score: score.into(), is_own: you }
    }
}

#[component(inline_props)]
pub fn LeaderboardDialog(open: Signal<bool>) -> View {
    let Lingo { view, .. } = use_context();
    let (chosen, wants_local) = (create_signal(LeaderboardId::Ranked), create_signal(false));
    let content = move || {
        chosen.set(view.with(|view| match &view.stage {
            Stage::Solo(solo) => LeaderboardId::Solo(solo.board.length),
            Stage::Lobby(_) | Stage::Versus(_) | Stage::AwaitingMatch => LeaderboardId::Ranked,
            Stage::Welcome | Stage::AwaitingRun | Stage::Daily(_) => {
                LeaderboardId::Solo(Length::Five)
            }
        }));
        watch(move || vec![chosen.get()]);
        let page =
            create_selector(move || (chosen.get(), wants_local.get() || !status().is_agreed()));
        view! {
            Tabs(chosen=chosen)
            div(class="w-page") {
                match page.get() {
                    (LeaderboardId::Solo(length), true) => LocalPage(length=length),
                    (leaderboard, _) => LivePage(leaderboard=leaderboard),
                }
            }
        }
    };
    let buttons = move || {
        let has_both =
            create_selector(move || status().is_agreed() && chosen.get() != LeaderboardId::Ranked);
        view! {
            if has_both.get() { CheckBox(label="Šajā ierīcē", checked=wants_local) }
            OkButton(open=open)
        }
    };
    view! { Dialog(open=open, title="Līderu saraksts", content=content, buttons=buttons) }
}

#[component(inline_props)]
fn Tabs(chosen: Signal<LeaderboardId>) -> View {
    let tab = |leaderboard, name: String, caption| {
        let is_chosen = move || chosen.get() == leaderboard;
        view! { Tab(name=name, caption=caption, is_chosen=is_chosen, on_press=move || chosen.set(leaderboard)) }
    };
    let lengths = Length::ALL.into_iter().zip(["5", "7", "9"]);
    let mut tabs = Vec::from_iter(
        lengths.map(|(length, caption)| tab(LeaderboardId::Solo(length), letters(length), caption)),
    );
    tabs.push(tab(LeaderboardId::Ranked, "Reitings".into(), "Reitings"));
    view! { div(class="w-tabs") { (tabs) } }
}

#[component(inline_props)]
fn LocalPage(length: Length) -> View {
    let view = use_context::<Lingo>().view.get_clone();
    let runs = view.top.iter().filter(|(of, _)| *of == length).flat_map(|(_, runs)| runs);
    let lines = Vec::from_iter((1..).zip(runs).map(|(place, run)| Line {
        place,
        who: format!("{:02}.{:02}.{}.", run.date.day(), run.date.month(), run.date.year()),
        count: run.words_solved,
        score: run.score.into(),
        is_own: Some(run.id) == view.latest,
    }));
    let title = format!("{}, šajā ierīcē: ", letters(length));
    view! {
        p { (title) b { (view.name) } }
        Pane(label="Rezultāti") { Table(columns=["Datums", "Vārdi", "Punkti"], lines=lines) }
    }
}

#[component(inline_props)]
fn LivePage(leaderboard: LeaderboardId) -> View {
    let (title, columns) = match leaderboard {
        LeaderboardId::Solo(length) => (letters(length), ["Spēlētājs", "Vārdi", "Punkti"]),
        _ => ("Ranžētās spēles".into(), ["Spēlētājs", "Uzvaras", "Reitings"]),
    };
    let standings = create_selector(move || match online(|o| o.standings(leaderboard).cloned())? {
        Standings::Table { top, own, players } => Some((top, own, players)),
        _ => None,
    });
    let status = create_selector(status);
    let heading = create_selector(move || match (trouble(status.get()), standings.get_clone()) {
        (Some(trouble), _) => trouble.into(),
        (None, Some((_, Some(own), players))) => {
            format!("{title}: tev {}. vieta no {players}", own.place)
        }
        (None, _) => title.clone(),
    });
    view! {
        p { (heading) }
        match status.get() { status => Remedy(status=status) }
        // The pane outlives the lines, so that an update leaves it scrolled where it was.
        Pane(label="Rezultāti") {
            if let Some((top, own, _)) = standings.get_clone() {
                Table(columns=columns, lines=with_own(top, own).into_iter().map(Line::from).collect())
            }
        }
    }
}

#[component(inline_props)]
fn Table(columns: [&'static str; 3], lines: Vec<Line>) -> View {
    let ([who, count, score], is_empty) = (columns, lines.is_empty());
    let rows =
        Vec::from_iter(lines.into_iter().map(|Line { place, who, count, score, is_own }| {
            view! {
                tr(aria-current=is_own.then_some("true")) {
                    td { (place) "." } td { (who) } td { (count) } td { (score) }
                }
            }
        }));
    view! {
        table(class="w-table") {
            thead { tr { th(aria-label="Vieta") { "#" } th { (who) } th { (count) } th { (score) } } }
            tbody { (rows) }
        }
        if is_empty { p(class="w-empty") { "Te vēl nav rezultātu." } }
    }
}
