//! What follows a word that is played by itself.

use mikla_core::{
    app::{
        Offer, PuzzleView, Rival,
        lingo::{Ending, Event, SingleWord},
    },
    lingo::Outcome,
    puzzle::Source,
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::{Dialog, open_after_answer},
    context::Lingo,
    controls::{Button, DefaultButton, LinkButton},
    events::send,
    reminder::ReminderOffer,
    review::{Figures, clue_row},
    solo::DictionaryLink,
    wording::capitals,
};
use crate::{
    text::{Text, minutes, rival_score, t},
    widgets::{controls::Countdown, onward},
};

/// To another day's word, if one is on offer, or else back to the first page.
#[component(inline_props)]
pub fn WayOn(offer: ReadSignal<Option<Offer>>, otherwise: &'static str) -> View {
    view! {
        match offer.get() {
            Some(offer) => Button(
                label=if offer.is_todays { t(texts::LINGO_TODAYS_WORD) } else { t(texts::LINGO_YESTERDAYS_WORD) },
                on_press=|| send(Event::TakeOffer),
            ),
            None => Button(label=otherwise, on_press=|| send(Event::ShowDaily(false))),
        }
    }
}

#[component(inline_props)]
pub fn End(word: ReadSignal<SingleWord>, ending: Ending) -> View {
    let (open, others) = (create_signal(false), use_context::<Lingo>().open);
    open_after_answer(open);
    let (is_solved, answer) = (ending.outcome != Outcome::Missed, capitals(&ending.answer));
    let source = word.with_untracked(|word| word.about.puzzle.source());
    let next_unix_ms = create_selector(move || word.with(|word| word.about.next_daily_unix_ms));
    let offer = create_selector(move || word.with(|word| word.about.offer));
    let content = move || {
        let (SingleWord { about, board, time_ms, .. }, answer) =
            (word.get_clone(), ending.answer.clone());
        let PuzzleView { statistics, rival, hangs_on_yesterday, offer, .. } = about;
        let latest = is_solved.then_some(board.rows.len());
        let figures = (source != Source::Challenge)
            .then(|| view! { Figures(statistics=statistics, latest=latest) });
        let reminder = (source == Source::Daily).then(|| view! { ReminderOffer {} });
        let rival = rival.map(|rival| view! { RivalBoard(rival=rival) });
        let time =
            time_ms.map(|ms| format!(" ({})", minutes((ms / 1000).into()))).unwrap_or_default();
        view! {
            div(class="w-result") {
                p {
                    if is_solved { b { Text(key=texts::LINGO_CORRECT) } } else { Text(key=texts::LINGO_WORD_WAS) }
                    " " DictionaryLink(label=capitals(&answer), word=answer) (time)
                }
                (reminder)
                (rival)
                (figures)
                if hangs_on_yesterday { p { Text(key=texts::STREAK_HANGS) } }
                if source == Source::Daily && offer.is_none() { p { Text(key=texts::LINGO_NEXT_IN) " " Countdown(until_unix_ms=next_unix_ms) } }
                p(class="w-further") {
                    LinkButton(label=t(texts::COACH), on_press=move || others.coach.set(true))
                    LinkButton(label=t(texts::TRENDS), on_press=move || others.statistics.set(true))
                    LinkButton(label=t(texts::CHALLENGE_A_FRIEND), on_press=|| send(Event::PassOn))
                }
            }
        }
    };
    let switch_to = move |other: Signal<bool>| {
        move || {
            open.set(false);
            other.set(true);
        }
    };
    let buttons = move || {
        let next = word.with_untracked(|word| word.about.next).map(|next| {
            let label = onward::label(next);
            view! { button(class="w-button w-onward", on:click=move |_| onward::go(next)) { span { (label) } } }
        });
        view! {
            DefaultButton(label=if source == Source::Challenge { t(texts::SEND_BACK) } else { t(texts::LINGO_SHARE) }, on_press=|| send(Event::Share))
            match source {
                Source::Challenge => Button(label=t(texts::LINGO_REPLY), on_press=switch_to(others.set_word)),
                Source::Archive => Button(label=t(texts::PLAY_ANOTHER), on_press=switch_to(others.archive)),
                Source::Dealt => Button(label=t(texts::PLAY_ANOTHER), on_press=|| send(Event::Practise)),
                _ => {}
            }
            WayOn(offer=offer, otherwise=t(texts::LINGO_FINISH))
            (next)
        }
    };
    let title = match source {
        _ if word.with_untracked(|word| word.about.is_yesterdays) => {
            t(texts::LINGO_YESTERDAYS_WORD)
        }
        Source::Daily => t(texts::LINGO_DAILY),
        Source::Archive => t(texts::ARCHIVE),
        Source::Dealt => t(texts::PRACTICE),
        Source::Challenge | Source::Room => t(texts::LINGO_FRIENDS_WORD),
    };
    view! {
        p(class="w-cell") {
            span { Text(key=if is_solved { texts::LINGO_CORRECT } else { texts::LINGO_WORD_LABEL }) }
            b(data-answer="") { (answer) }
        }
        DefaultButton(label=t(texts::LINGO_NEXT), on_press=move || open.set(true))
        Dialog(open=open, title=title, content=content, buttons=buttons)
    }
}

#[component(inline_props)]
fn RivalBoard(rival: Rival) -> View {
    let rows = rival.boards.concat();
    let (score, style) =
        (rival_score(rival.score), format!("--letters: {}", rows.first().map_or(0, Vec::len)));
    let board = (!rows.is_empty()).then(|| {
        let rows = Vec::from_iter(rows.into_iter().map(clue_row));
        view! { div(class="w-field") { div(class="w-board", prop:style=style) { (rows) } } }
    });
    view! { div(class="w-replay w-rival") { p { (score) } (board) } }
}
