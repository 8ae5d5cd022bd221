//! The player's rounds in rooms.

use mikla_core::{
    app::together::{Cue, Event, PastResult, PastRound},
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::events::{on_cue, send};
use crate::{
    guessing::wording::printed,
    text::{Text, day_and_month, score, t, t_with},
    widgets::{controls::Way, dialog::Sheet, icons},
};

#[component]
pub fn PastRounds() -> View {
    let (open, rounds) = (create_signal(false), create_signal(Vec::new()));
    on_cue(move |cue| {
        if let Cue::PastRounds(listed) = cue {
            rounds.set(listed);
            open.set(true);
        }
    });
    let content = move || {
        let rounds = Vec::from_iter(rounds.get_clone_untracked().into_iter().map(line));
        view! { ul(class="past-rounds") { (rounds) } p(class="note") { Text(key=texts::ROOM_PAST_APART) } }
    };
    view! {
        section(class="ways") {
            Way(icon=icons::CALENDAR, name=t(texts::ROOM_PAST), note=t(texts::ROOM_PAST_NOTE), on_press=|| send(Event::ListPastRounds))
        }
        Sheet(open=open, title=t(texts::ROOM_PAST), content=content)
    }
}

fn line(PastRound { date, result }: PastRound) -> View {
    let (name, answers, result) = match result {
        PastResult::Sprint { solved } => {
            (t(texts::SPRINT).into(), Vec::new(), t_with(texts::SPRINT_SO_FAR, &[("n", &solved)]))
        }
        PastResult::Puzzle { ruleset, answers, score: own @ Score::Guesses(_) } => {
            (ruleset.name(), answers, own.shared(ruleset.rows()))
        }
        PastResult::Puzzle { ruleset, answers, score: own } => {
            (ruleset.name(), answers, score(own))
        }
    };
    let note = Vec::from_iter(
        [day_and_month(date)].into_iter().chain(answers.iter().map(|it| printed(it))),
    )
    .join(" · ");
    view! { li(class="setting") { span { strong { (name) } " " small { (note) } } b { (result) } } }
}
