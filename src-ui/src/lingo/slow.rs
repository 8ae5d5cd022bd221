//! Slow matches: their list in the lobby, and the question about notifications.

use mikla_core::{
    app::{self as core, lingo::Event, reminder},
    online::{
        MatchKind, MatchView, Phase, Rematch, Side,
        together::{News, SlowView},
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::{Dialog, open_after_answer},
    controls::{Button, DefaultButton, Pane},
    events::send,
    wording::headline,
};
use crate::{
    app,
    text::{Text, t},
};

#[component(inline_props)]
pub fn SlowMatches(matches: ReadSignal<Vec<SlowView>>) -> View {
    let line = |slow: SlowView| {
        let (id, news) = (slow.id, slow.news());
        let summary = slow.game.as_ref().map(|game| game.summary());
        let state = match (news, summary) {
            (_, None) => t(texts::LINGO_SLOW_INVITATION),
            (Some(News::YourTurn), _) => t(texts::LINGO_YOUR_TURN_SMALL),
            (Some(News::Challenged), _) => t(texts::LINGO_SLOW_CHALLENGES),
            (Some(News::RematchOffered), _) => t(texts::LINGO_SLOW_REMATCH),
            (_, Some(Some(end))) if end.rematch != Rematch::OfferedBy(Side::You) => {
                headline(end.verdict)
            }
            _ => t(texts::LINGO_SLOW_WAITING),
        };
        let who = slow.code.as_ref().map_or_else(|| slow.opponent(), ToString::to_string);
        let is_due = news.is_some();
        view! {
            button(class=if is_due { "w-line w-due" } else { "w-line" }, on:click=move |_| send(Event::ShowSlow(Some(id)))) {
                bdi(translate="no") { (who) } " " span { (state) }
            }
        }
    };
    view! {
        div(class="w-window w-list") {
            div(class="w-title") { h2 { Text(key=texts::LINGO_SLOW_GAMES) } }
            Pane(label=t(texts::LINGO_SLOW_GAMES)) { Indexed(list=matches, view=line) }
        }
    }
}

/// Asks once, when the player first has to wait for an opponent's turn.
#[component(inline_props)]
pub fn NotifyQuestion(game: ReadSignal<MatchView>) -> View {
    let is_due = create_selector(move || {
        let reminder = app::reminder();
        let is_waiting = |game: &MatchView| {
            game.kind == MatchKind::Slow
                && matches!(game.phase, Phase::Turn { side: Side::Opponent, .. })
        };
        reminder.asks_about_matches && reminder.has_push && game.with(is_waiting)
    });
    view! { if is_due.get() { NotifyDialog {} } }
}

#[component]
fn NotifyDialog() -> View {
    let (open, is_wanted) = (create_signal(false), create_signal(false));
    open_after_answer(open);
    // Closing it in any other way is a no.
    let mut was_open = false;
    create_effect(move || {
        if std::mem::replace(&mut was_open, open.get()) && !open.get() {
            notify_of_matches(is_wanted.get_untracked());
        }
    });
    let answer = move |is_yes| {
        is_wanted.set(is_yes);
        open.set(false);
    };
    let content = || view! { p { Text(key=texts::LINGO_NOTIFY_QUESTION) } };
    let buttons = move || {
        view! {
            DefaultButton(label=t(texts::LINGO_YES), on_press=move || answer(true))
            Button(label=t(texts::LINGO_NO), on_press=move || answer(false))
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_SLOW), content=content, buttons=buttons) }
}

pub fn notify_of_matches(is_wanted: bool) {
    app::send(core::Event::Reminder(reminder::Event::Matches(is_wanted)));
}
