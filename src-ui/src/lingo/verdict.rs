//! The end of a match: who won, a rematch, and the replay.

use mikla_core::{
    lingo::{ROWS, WordLanguage},
    marks::Mark,
    online::{Ending, MatchKind, MatchView, Move, Rematch, RoundView, Side, Summary, Verdict},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::{ExampleRow, Hearts},
    chrome::{Dialog, open_after_answer},
    context::Lingo,
    controls::{Button, DefaultButton},
    events::play,
    solo::DictionaryLink,
    wording::{capitals, headline, round_ending, spoken_row},
};
use crate::text::{Text, t, t_with};

/// Under the last board.
#[component(inline_props)]
pub fn SummaryLine(game: ReadSignal<MatchView>) -> View {
    let Lingo { open, .. } = use_context();
    let verdict = game.map(|game| game.summary().map_or("", |summary| headline(summary.verdict)));
    let answer = game.map(|game| {
        game.round
            .as_ref()
            .and_then(|round| round.answer.as_ref())
            .map(capitals)
            .unwrap_or_default()
    });
    view! {
        p(class="w-cell") { span { (verdict) } b { (answer) } }
        DefaultButton(label=t(texts::LINGO_NEXT), on_press=move || open.verdict.set(true))
    }
}

#[component(inline_props)]
pub fn VerdictDialogs(game: ReadSignal<MatchView>) -> View {
    let (open, replaying) = (use_context::<Lingo>().open.verdict, create_signal(false));
    open_after_answer(open);
    on_cleanup(move || {
        if open.is_alive() {
            open.set_silent(false);
        }
    });
    let content = move || {
        view! {
            div(class="w-result", role="status") {
                if let Some(summary) = game.with(|game| game.summary().cloned()) {
                    Outcome(game=game.get_clone(), summary=summary)
                }
            }
        }
    };
    let cannot_ask = create_selector(move || {
        let rematch = game.with(|game| Some(game.summary()?.rematch));
        !matches!(rematch, Some(Rematch::Possible | Rematch::OfferedBy(Side::Opponent)))
    });
    let buttons = move || {
        view! {
            // It keeps its place when the opponent leaves, or Done would slide under the finger.
            Button(label=t(texts::LINGO_REMATCH), is_greyed=cannot_ask, on_press=|| play(Move::Rematch))
            // The one that a stray Enter cannot regret.
            DefaultButton(label=t(texts::LINGO_REPLAY), on_press=move || replaying.set(true))
            Button(label=t(texts::LINGO_FINISH), on_press=|| play(Move::Leave))
        }
    };
    let language = game.with(|game| game.language);
    let rounds = game.with(|game| game.summary().map(|s| s.replay.clone()).unwrap_or_default());
    view! {
        Dialog(open=open, title=t(texts::LINGO_GAME_OVER), content=content, buttons=buttons)
        ReplayDialog(open=replaying, language=language, rounds=rounds)
    }
}

#[component(inline_props)]
fn Outcome(game: MatchView, summary: Summary) -> View {
    let why = match (summary.ending, summary.verdict) {
        (Ending::Resigned, Verdict::Won) => Some(t(texts::LINGO_THEY_RESIGNED)),
        (Ending::Resigned, _) => Some(t(texts::LINGO_YOU_RESIGNED)),
        (Ending::Abandoned, _) if game.kind == MatchKind::Slow => {
            Some(t(texts::LINGO_TURN_EXPIRED))
        }
        (Ending::Abandoned, Verdict::Won) => Some(t(texts::LINGO_THEY_ABANDONED)),
        (Ending::Abandoned, _) => Some(t(texts::LINGO_YOU_ABANDONED)),
        (Ending::Hearts | Ending::NotStarted, _) => None,
    };
    let rating = summary.rating_change.map_or(t(texts::LINGO_UNRATED).into(), |change| {
        let rating = game.you.profile.rating.saturating_add(change);
        format!("{} {rating} ({change:+})", t(texts::LINGO_RATING_LABEL)).replace('-', "−")
    });
    let rematch = match summary.rematch {
        Rematch::OfferedBy(Side::Opponent) => t(texts::LINGO_REMATCH_WANTED),
        Rematch::OfferedBy(Side::You) => t(texts::LINGO_REMATCH_WAITING),
        Rematch::Impossible => t(texts::LINGO_NO_REMATCH),
        // It keeps its line, or the buttons would move under the finger.
        Rematch::Possible => "\u{a0}",
    };
    let missed = summary.replay.into_iter().filter(|round| round.solved_by != Some(Side::You));
    let missed = Vec::from_iter(
        (missed.filter_map(|round| round.answer))
            .map(|word| view! { " " DictionaryLink(label=capitals(&word), word=word) }),
    );
    let (headline, has_missed) = (headline(summary.verdict), !missed.is_empty());
    view! {
        Hearts(left=game.you.hearts)
        strong { (headline) }
        if let Some(why) = why { p { (why) } }
        p { (t_with(texts::LINGO_FINAL_SCORE, &[("own", &game.you.score), ("other", &game.opponent.score)])) }
        p { (rating) }
        p { (rematch) }
        if has_missed { p { Text(key=texts::LINGO_IN_DICTIONARY) (missed) } }
    }
}

/// Steps through the match a row at a time.
#[component(inline_props)]
pub fn ReplayDialog(open: Signal<bool>, language: WordLanguage, rounds: Vec<RoundView>) -> View {
    let steps = Vec::from_iter(rounds.iter().enumerate().flat_map(|(number, round)| {
        (round.rows.len().min(1)..=round.rows.len()).map(move |rows| (number, rows))
    }));
    let (last, step) = (steps.len().saturating_sub(1), create_signal(0_usize));
    let position = step.map(move |&step| {
        steps.get(step).map(|&(number, rows)| (rounds[number].clone(), number, rows))
    });
    let content = move || {
        step.set(0);
        view! {
            div(class="w-replay", aria-live="polite") {
                if let Some((round, number, rows)) = position.get_clone() {
                    Position(language=language, round=round, number=number, rows=rows)
                }
            }
        }
    };
    let back = move || step.set(step.get().saturating_sub(1));
    let forward =
        move || if step.get() == last { open.set(false) } else { step.set(step.get() + 1) };
    let buttons = move || {
        view! {
            span(class="w-steps", data-repeats="") {
                Button(label=t(texts::LINGO_BACK), on_press=back)
                DefaultButton(label=t(texts::LINGO_NEXT), on_press=forward)
            }
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_REPLAY_TITLE), content=content, buttons=buttons) }
}

/// A round after its first `rows` rows.
#[component(inline_props)]
fn Position(language: WordLanguage, round: RoundView, number: usize, rows: usize) -> View {
    let letters = round.length.letters();
    let lines = Vec::from_iter((0..ROWS).map(|index| {
        let Some(row) = round.rows[..rows].get(index) else { return view! { div {} } };
        let who = if row.by == Side::You { t(texts::LINGO_YOU) } else { t(texts::LINGO_OPPONENT) };
        let (word, marks, label): (String, Vec<_>, _) = match &row.clues[..] {
            [] => (
                "–".repeat(letters),
                vec![Mark::Absent; letters],
                t(texts::LINGO_TIMED_OUT_SMALL).into(),
            ),
            clues => (
                clues.iter().map(|clue| clue.symbol).collect(),
                clues.iter().map(|clue| clue.mark).collect(),
                spoken_row(clues),
            ),
        };
        let label = format!("{who}: {label}");
        view! { div(role="img", aria-label=label) { ExampleRow(letters=word, marks=marks) } }
    }));
    let title = t_with(texts::LINGO_WORD_NUMBER, &[("n", &(number + 1))]);
    let title = match round.rows[..rows].last().map(|row| row.by) {
        Some(Side::You) => format!("{title}: {}", t(texts::LINGO_YOUR_TURN_SMALL)),
        Some(Side::Opponent) => format!("{title}: {}", t(texts::LINGO_THEIR_TURN_SMALL)),
        None => title,
    };
    let answer = round.answer.clone().filter(|_| rows == round.rows.len());
    let ending = answer.map(|word| (round_ending(&round), capitals(&word), word));
    let style = format!("--letters: {letters}");
    view! {
        p { (title) }
        div(class="w-field") { div(class="w-board", prop:style=style) { (lines) } }
        p {
            if let Some((ending, written, word)) = ending {
                (ending) " " b { (written) } " " DictionaryLink(word=word, language=language)
            }
        }
    }
}
