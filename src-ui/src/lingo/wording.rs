//! Lingo's facts as sentences.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::lingo::Solo,
    lingo::{Length, Outcome, ROWS, Word, capital},
    marks::{Clue, Mark},
    online::{MatchKind, MatchView, Profile, RoundView, Side, Verdict},
    texts,
};

use crate::text::{t, t_count, t_with};

pub fn points(number: u32) -> String {
    t_count(texts::LINGO_POINTS, number)
}

pub fn row_of_six(row: usize) -> String {
    t_with(texts::LINGO_ROW_OF, &[("n", &row.min(ROWS)), ("of", &ROWS)])
}

pub fn short_date(date: NaiveDate) -> String {
    t_with(
        texts::LINGO_SHORT_DATE,
        &[("dd", &format!("{:02}", date.day())), ("mm", &format!("{:02}", date.month()))],
    )
}

pub fn date(date: NaiveDate) -> String {
    t_with(texts::LINGO_DATE, &[("short", &short_date(date)), ("year", &date.year())])
}

pub fn letters(length: Length) -> String {
    t_count(texts::LINGO_LETTERS, length.letters() as u32)
}

pub fn capitals(word: &Word) -> String {
    word.as_str().chars().map(capital).collect()
}

pub fn spoken(letter: char, mark: Option<Mark>) -> String {
    let state = match mark {
        Some(Mark::Correct) => t(texts::LINGO_IN_PLACE),
        Some(Mark::Present) => t(texts::LINGO_ELSEWHERE),
        Some(Mark::Absent) => t(texts::LINGO_SPOKEN_ABSENT),
        None => return capital(letter).into(),
    };
    format!("{} {state}", capital(letter))
}

pub fn spoken_row(clues: &[Clue]) -> String {
    clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))).collect::<Vec<_>>().join(", ")
}

/// Giving up has no row.
pub fn spoken_move(clues: &[Clue]) -> String {
    if clues.is_empty() { String::new() } else { spoken_row(clues) + "." }
}

pub fn spoken_ending(solo: &Solo) -> String {
    let Some(ending) = &solo.ending else { return String::new() };
    match (ending.outcome, solo.hearts) {
        (Outcome::Solved { points: won }, _) => {
            format!("{} +{}.", t(texts::LINGO_CORRECT), points(won))
        }
        (Outcome::Missed, 0) => {
            format!(
                "{} {}. {}.",
                t(texts::LINGO_WORD_WAS),
                ending.answer,
                t(texts::LINGO_GAME_OVER)
            )
        }
        (Outcome::Missed, hearts) => {
            format!(
                "{} {}. {}",
                t(texts::LINGO_WORD_WAS),
                ending.answer,
                t_count(texts::LINGO_HEARTS_REMAIN, hearts)
            )
        }
    }
}

pub fn record(profile: &Profile) -> String {
    let wins = t_count(texts::LINGO_WINS, profile.wins);
    let losses = t_count(texts::LINGO_LOSSES, profile.losses);
    // A line may break between the two, but not inside either.
    [wins, losses].map(|count| count.replace(' ', "\u{a0}")).join(", ")
}

/// The bot never passes for a person.
pub fn opponent_name(game: &MatchView) -> String {
    if game.kind == MatchKind::Bot {
        t(texts::LINGO_BOT).into()
    } else {
        game.opponent.profile.name.clone()
    }
}

pub fn round_ending(round: &RoundView) -> String {
    match round.solved_by {
        Some(Side::You) => format!("{} +{}", t(texts::LINGO_CORRECT), round.points),
        Some(Side::Opponent) => t(texts::LINGO_THEY_FOUND_IT).into(),
        None => t(texts::LINGO_NOBODY_FOUND_IT).into(),
    }
}

pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => t(texts::LINGO_WON),
        Verdict::Lost => t(texts::LINGO_LOST),
        Verdict::Drawn => t(texts::LINGO_DRAWN),
        Verdict::Void => t(texts::LINGO_VOID),
    }
}

/// The latest row of a match, and what comes next.
pub fn spoken_position(game: &MatchView) -> String {
    let Some(round) = &game.round else { return String::new() };
    let latest = match round.rows.last() {
        Some(row) if row.clues.is_empty() => t(texts::LINGO_TIMED_OUT).into(),
        Some(row) if row.by == Side::You => spoken_row(&row.clues),
        Some(row) => format!("{}: {}", t(texts::LINGO_OPPONENT), spoken_row(&row.clues)),
        None => format!("{}, {}", t(texts::LINGO_NEW_WORD), letters(round.length)),
    };
    let next = match (&round.answer, game.summary()) {
        (_, Some(summary)) => headline(summary.verdict).into(),
        (Some(answer), None) => format!("{} {answer}", round_ending(round)),
        (None, None) if game.is_your_turn() => t(texts::LINGO_YOUR_TURN).into(),
        (None, None) => t(texts::LINGO_THEIR_TURN).into(),
    };
    format!("{latest}. {next}")
}
