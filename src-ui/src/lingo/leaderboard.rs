//! The leaderboards: the server's live lists, and this device's own.

use mikla_core::{
    app::lingo::Stage,
    lingo::Length,
    online::{Entry, LeaderboardId, Standings},
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::{Dialog, OkButton},
    connection::{Remedy, trouble},
    context::Lingo,
    controls::{CheckBox, Pane, Tab},
    wording::{date, letters},
};
use crate::{
    app::online,
    online::{status, watch, with_own},
    text::{Text, t, t_with},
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
    // With no length, it is the ratings.
    let (chosen, wants_local) = (create_signal(None), create_signal(false));
    let leaderboard = move || {
        let language = view.with(|view| view.words);
        chosen
            .get()
            .map_or(LeaderboardId::Ranked(language), |length| LeaderboardId::Solo(language, length))
    };
    let content = move || {
        chosen.set(view.with(|view| match &view.stage {
            Stage::Solo(solo) => Some(solo.board.length),
            Stage::Lobby(_) | Stage::Versus(_) | Stage::AwaitingMatch => None,
            Stage::Welcome | Stage::AwaitingRun | Stage::Word(_) => Some(Length::Five),
        }));
        watch(move || vec![leaderboard()]);
        let page =
            create_selector(move || (chosen.get(), wants_local.get() || !status().is_agreed()));
        view! {
            Tabs(chosen=chosen)
            div(class="w-page") {
                match page.get() {
                    (Some(length), true) => LocalPage(length=length),
                    (length, _) => LivePage(leaderboard=untrack(leaderboard), length=length),
                }
            }
        }
    };
    let buttons = move || {
        let has_both = create_selector(move || status().is_agreed() && chosen.get().is_some());
        view! {
            if has_both.get() { CheckBox(label=t(texts::LINGO_ON_THIS_DEVICE), checked=wants_local) }
            OkButton(open=open)
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_LEADERBOARD), content=content, buttons=buttons) }
}

/// A list's title, with the language of its words.
fn in_words(title: String) -> String {
    format!("{title} ({})", use_context::<Lingo>().view.with_untracked(|view| view.words.name()))
}

#[component(inline_props)]
fn Tabs(chosen: Signal<Option<Length>>) -> View {
    let tab = |length, name: String, caption| {
        let is_chosen = move || chosen.get() == length;
        view! { Tab(name=name, caption=caption, is_chosen=is_chosen, on_press=move || chosen.set(length)) }
    };
    let lengths = Length::LISTED.into_iter().zip(["5", "7", "9"]);
    let mut tabs = Vec::from_iter(
        lengths.map(|(length, caption)| tab(Some(length), letters(length), caption)),
    );
    tabs.push(tab(None, t(texts::LINGO_RATING).into(), t(texts::LINGO_RATING)));
    view! { div(class="w-tabs") { (tabs) } }
}

#[component(inline_props)]
fn LocalPage(length: Length) -> View {
    let view = use_context::<Lingo>().view.get_clone();
    let runs = view.top.iter().filter(|(of, _)| *of == length).flat_map(|(_, runs)| runs);
    let lines = Vec::from_iter((1..).zip(runs).map(|(place, run)| Line {
        place,
        who: date(run.date),
        count: run.words_solved,
        score: run.score.into(),
        is_own: Some(run.id) == view.latest,
    }));
    let title = t_with(texts::LINGO_LOCAL_TOP, &[("letters", &in_words(letters(length)))]);
    let columns =
        [texts::LINGO_DATE_HEADING, texts::LINGO_WORDS_HEADING, texts::LINGO_POINTS_HEADING].map(t);
    view! {
        p { (title) " " b { (view.name) } }
        Pane(label=t(texts::LINGO_SCORES)) { Table(columns=columns, lines=lines) }
    }
}

#[component(inline_props)]
fn LivePage(leaderboard: LeaderboardId, #[prop(!optional)] length: Option<Length>) -> View {
    let (title, columns): (String, _) = match length {
        Some(length) => (
            letters(length),
            [t(texts::LINGO_PLAYER), t(texts::LINGO_WORDS_HEADING), t(texts::LINGO_POINTS_HEADING)],
        ),
        None => (
            t(texts::LINGO_RANKED_GAMES).into(),
            [t(texts::LINGO_PLAYER), t(texts::LINGO_WINS_HEADING), t(texts::LINGO_RATING)],
        ),
    };
    let title = in_words(title);
    let standings = create_selector(move || match online(|o| o.standings(leaderboard).cloned())? {
        Standings::Table { top, own, players } => Some((top, own, players)),
        _ => None,
    });
    let status = create_selector(status);
    let heading = create_selector(move || match (trouble(status.get()), standings.get_clone()) {
        (Some(trouble), _) => trouble.into(),
        (None, Some((_, Some(own), players))) => t_with(
            texts::LINGO_OWN_PLACE,
            &[("title", &title), ("n", &own.place), ("of", &players)],
        ),
        (None, _) => title.clone(),
    });
    view! {
        p { (heading) }
        match status.get() { status => Remedy(status=status) }
        // The pane outlives the lines, so that an update leaves it scrolled where it was.
        Pane(label=t(texts::LINGO_SCORES)) {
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
            thead { tr { th(aria-label=t(texts::LINGO_PLACE)) { "#" } th { (who) } th { (count) } th { (score) } } }
            tbody { (rows) }
        }
        if is_empty { p(class="w-empty") { Text(key=texts::LINGO_NO_SCORES) } }
    }
}
