//! A word that is played by itself: a day's, a friend's, or one for practice.

use mikla_core::{
    app::{
        PuzzleView,
        lingo::{Event, SingleWord},
    },
    guessing::Tip,
    puzzle::{Origin, Source},
    texts,
};
use sycamore::prelude::*;

use super::{
    board::Board,
    context::Lingo,
    controls::Button,
    events::send,
    flip::after_flip,
    help::FirstRulesDialog,
    word_end::{End, WayOn},
    wording::row_of_six,
};
use crate::{
    guessing::wording::tip,
    text::{Text, day_and_month, rival_score, t, t_with},
};

#[component(inline_props)]
pub fn WordPage(word: ReadSignal<SingleWord>) -> View {
    let board = create_selector(move || word.with(|word| word.board.clone()));
    let shown = after_flip(word, board);
    let title = word.map(|word| title(&word.about));
    let is_daily =
        create_selector(move || word.with(|it| it.about.puzzle.source() == Source::Daily));
    let streak = shown.map(|word| word.about.statistics.current_streak.to_string());
    let ending = create_selector(move || {
        shown.with(|word| word.ending.clone().filter(|_| !word.about.is_own))
    });
    let offer = create_selector(move || word.with(|word| word.about.offer));
    let position = word.map(|word| match &word.about.rival {
        _ if !word.about.is_own => row_of_six(word.board.rows.len() + 1),
        Some(rival) => rival_score(rival.score),
        None => t(texts::LINGO_AWAITING_REPLY).into(),
    });
    let terms = create_selector(move || word.with(terms));
    let takes_hints = create_selector(move || word.with(|word| word.has_hint.is_some()));
    let is_spent = create_selector(move || word.with(|word| word.has_hint != Some(true)));
    view! {
        div(class="w-play w-daily") {
            div(class="w-scores") {
                b { (title) }
                if is_daily.get() { p(class="w-counter") { span { Text(key=texts::LINGO_STREAK) } b(data-streak="") { (streak) } } }
            }
            Board(board=board)
            div(class="w-status") {
                match ending.get_clone() {
                    Some(ending) => End(word=word, ending=ending),
                    None => {
                        p(class="w-cell") { span { (position) } span { (terms) } }
                        if takes_hints.get() {
                            span(data-repeats="") { Button(label=t(texts::HINT), is_greyed=is_spent, on_press=|| send(Event::Hint)) }
                        } else {
                            WayOn(offer=offer, otherwise=t(texts::LINGO_BACK))
                        }
                    }
                }
            }
        }
        FirstRules(word=word)
    }
}

#[component(inline_props)]
fn FirstRules(word: ReadSignal<SingleWord>) -> View {
    let (open, typing) = (create_signal(false), use_context::<Lingo>().typing);
    let is_due = create_selector(move || word.with(|word| word.shows_rules));
    create_effect(move || open.set(is_due.get()));
    create_effect(on(open, move || {
        if !open.get() && is_due.get() {
            send(Event::RulesSeen);
            typing.focus();
        }
    }));
    view! { FirstRulesDialog(open=open) }
}

fn title(about: &PuzzleView) -> String {
    match about.puzzle.origin {
        _ if about.is_yesterdays => t(texts::LINGO_YESTERDAYS_WORD).into(),
        _ if about.is_own => t(texts::LINGO_OWN_WORD).into(),
        Origin::Daily(day) => t_with(texts::LINGO_DAILY_NUMBER, &[("n", &day.get())]),
        Origin::Archive(day) => format!("{}: {}", t(texts::ARCHIVE), day_and_month(day.date())),
        Origin::Dealt(_) => t(texts::PRACTICE).into(),
        Origin::Challenge(_) | Origin::Room(_) => t(texts::LINGO_FRIENDS_WORD).into(),
    }
}

/// The hints that the row itself does not show, or else the mode.
fn terms(word: &SingleWord) -> String {
    let worded = word.tips.iter().filter(|it| !matches!(it, Tip::Tile { .. }));
    match Vec::from_iter(worded.map(|&it| tip(it, texts::WORDS_LEFT))).join(", ") {
        none if none.is_empty() && word.hard => t(texts::HARD_MODE).into(),
        tips => tips,
    }
}
