//! The end of a match: who won, a rematch, and the replay.

use mikla_core::{
    app::lingo::Event,
    lingo::ROWS,
    marks::Mark,
    online::{Ending, MatchView, Move, Rematch, RoundView, Side, Summary, Verdict},
};

use super::{
    Lingo, art,
    chrome::{self, button, default_button},
    send,
    solo::look_up,
    versus::play,
    wording::{capitals, headline, round_ending, spoken_row},
};
use crate::{
    prelude::*,
    reactive::{each, only_if, part, redraw},
};

/// Under the last board.
pub fn summary_line(lingo: Lingo, game: ReadSignal<MatchView>) -> View {
    let verdict = move || game.with(|game| game.summary().map_or("", |s| headline(s.verdict)));
    let answer = move || {
        game.with(|game| game.round.as_ref()?.answer.as_ref().map(capitals)).unwrap_or_default()
    };
    let more = default_button("Tālāk", move || lingo.dialogs.verdict.set(true));
    view! { p(class="w-cell") { span { (verdict()) } b { (answer()) } } (more) }
}

pub fn dialogs(lingo: Lingo, game: ReadSignal<MatchView>) -> View {
    let (open, replaying) = (lingo.dialogs.verdict, create_signal(false));
    chrome::open_after_answer(open);
    on_cleanup(move || {
        if open.is_alive() {
            open.set_silent(false);
        }
    });
    let summary = part(game, |game| game.summary().cloned());
    let content = move || {
        let result =
            redraw(move || game.get_clone(), |game| each(game.summary(), |s| result(&game, s)));
        view! { div(class="w-result", role="status") { (result) } }
    };
    let buttons = move || {
        let can_ask = move || {
            let rematch = summary.with(|summary| summary.as_ref().map(|summary| summary.rematch));
            matches!(rematch, Some(Rematch::Possible | Rematch::OfferedBy(Side::Opponent)))
        };
        View::from((
            only_if(can_ask, || button("Revanšs", || play(Move::Rematch))),
            button("Gaita", move || replaying.set(true)),
            default_button("Beigt", || play(Move::Leave)),
        ))
    };
    let rounds = summary.with(|s| s.as_ref().map(|s| s.replay.clone()).unwrap_or_default());
    View::from((
        chrome::dialog(open, "Spēle beigusies", content, buttons),
        replay(replaying, rounds),
    ))
}

fn result(game: &MatchView, summary: &Summary) -> View {
    let why = match (summary.ending, summary.verdict) {
        (Ending::Resigned, Verdict::Won) => Some("Pretinieks padevās.".into()),
        (Ending::Resigned, _) => Some("Tu padevies.".into()),
        (Ending::Abandoned, Verdict::Won) => Some("Pretinieks neatgriezās.".into()),
        (Ending::Abandoned, _) => Some("Savienojums bija pārtraukts pārāk ilgi.".into()),
        (Ending::Hearts | Ending::NotStarted, _) => None,
    };
    let rating = summary.rating_change.map_or("Reitings nemainās.".into(), |change| {
        let rating = game.you.profile.rating.saturating_add(change);
        format!("Reitings: {rating} ({change:+})").replace('-', "−")
    });
    let rematch = match summary.rematch {
        Rematch::OfferedBy(Side::Opponent) => Some("Pretinieks piedāvā revanšu!".into()),
        Rematch::OfferedBy(Side::You) => Some("Gaidu pretinieka atbildi…".into()),
        Rematch::Possible | Rematch::Impossible => None,
    };
    let score = format!("Punkti: {} pret {}", game.you.score, game.opponent.score);
    let lines: [Option<String>; 4] = [why, Some(score), Some(rating), rematch];
    let lines = each(lines.into_iter().flatten(), |line| view! { p { (line) } });
    let (hearts, headline) = (art::hearts(game.you.hearts), headline(summary.verdict));
    let missed = missed_words(summary);
    view! { (hearts) strong { (headline) } (lines) (missed) }
}

/// Each as a link to its entry in Tēzaurs.
fn missed_words(summary: &Summary) -> View {
    let missed = summary.replay.iter().filter(|round| round.solved_by != Some(Side::You));
    let words = Vec::from_iter(missed.filter_map(|round| round.answer.clone()));
    if words.is_empty() {
        return View::new();
    }
    let links = each(words, |word| {
        let link = chrome::link(capitals(&word), move || send(Event::LookUp(word.clone())));
        view! { " " (link) }
    });
    view! { p { "Tēzaurā:" (links) } }
}

/// Steps through the match a row at a time.
fn replay(open: Signal<bool>, rounds: Vec<RoundView>) -> View {
    let steps: Vec<_> = (rounds.iter().enumerate())
        .flat_map(|(number, round)| {
            (round.rows.len().min(1)..=round.rows.len()).map(move |rows| (number, rows))
        })
        .collect();
    let (last, step) = (steps.len().saturating_sub(1), create_signal(0_usize));
    let (rounds, steps) = (create_signal(rounds), create_signal(steps));
    let content = move || {
        step.set(0);
        let position = redraw(
            move || steps.with(|steps| steps.get(step.get()).copied()),
            move |at| {
                each(at, |(number, rows)| {
                    position(&rounds.with(|all| all[number].clone()), number, rows)
                })
            },
        );
        view! { div(class="w-replay", aria-live="polite") { (position) } }
    };
    chrome::dialog(open, "Spēles gaita", content, move || {
        let on =
            move || if step.get() == last { open.set(false) } else { step.set(step.get() + 1) };
        let back = move || step.set(step.get().saturating_sub(1));
        View::from((button("Atpakaļ", back), default_button("Tālāk", on)))
    })
}

fn position(round: &RoundView, number: usize, rows: usize) -> View {
    let letters = round.length.letters();
    let lines = each(0..ROWS, |index| {
        let Some(row) = round.rows[..rows].get(index) else { return view! { div() } };
        let who = if row.by == Side::You { "Tu" } else { "Pretinieks" };
        let (word, marks, label): (String, Vec<_>, _) = match &row.clues[..] {
            [] => ("–".repeat(letters), vec![Mark::Absent; letters], "laiks beidzās".into()),
            clues => (
                clues.iter().map(|clue| clue.symbol).collect(),
                clues.iter().map(|clue| clue.mark).collect(),
                spoken_row(clues),
            ),
        };
        let (tiles, label) = (art::tiles(&word, &marks), format!("{who}: {label}"));
        view! { div(role="img", aria-label=label) { (tiles) } }
    });
    let mover = match round.rows[..rows].last().map(|row| row.by) {
        Some(Side::You) => ": tavs gājiens",
        Some(Side::Opponent) => ": min pretinieks",
        None => "",
    };
    let ending = each(round.answer.as_ref().filter(|_| rows == round.rows.len()), |answer| {
        let (ending, word, link) = (round_ending(round), capitals(answer), look_up(answer));
        view! { (ending) " " b { (word) } " " (link) }
    });
    let (title, style) = (format!("{}. vārds{mover}", number + 1), format!("--letters: {letters}"));
    view! {
        p { (title) }
        div(class="w-field") { div(class="w-board", prop:style=style) { (lines) } }
        p { (ending) }
    }
}
