//! Lingo's facts as sentences.

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::lingo::Solo,
    lingo::{Length, Outcome, ROWS, Word, capital},
    marks::{Clue, Mark},
    online::{MatchKind, MatchView, Profile, RoundView, Side, Verdict},
};

use crate::text::{t, t_count, t_with};

pub fn points(number: u32) -> String {
    t_count("lingo-points", number)
}

pub fn row_of_six(row: usize) -> String {
    t_with("lingo-row-of", &[("n", &row.min(ROWS)), ("of", &ROWS)])
}

pub fn short_date(date: NaiveDate) -> String {
    t_with(
        "lingo-short-date",
        &[("dd", &format!("{:02}", date.day())), ("mm", &format!("{:02}", date.month()))],
    )
}

pub fn date(date: NaiveDate) -> String {
    t_with("lingo-date", &[("short", &short_date(date)), ("year", &date.year())])
}

pub fn letters(length: Length) -> String {
    t_count("lingo-letters", length.letters() as u32)
}

pub fn capitals(word: &Word) -> String {
    word.as_str().chars().map(capital).collect()
}

pub fn spoken(letter: char, mark: Option<Mark>) -> String {
    let state = match mark {
        Some(Mark::Correct) => t("lingo-in-place"),
        Some(Mark::Present) => t("lingo-elsewhere"),
        Some(Mark::Absent) => t("lingo-spoken-absent"),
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
        (Outcome::Solved { points: won }, _) => format!("{} +{}.", t("lingo-correct"), points(won)),
        (Outcome::Missed, 0) => {
            format!("{} {}. {}.", t("lingo-word-was"), ending.answer, t("lingo-game-over"))
        }
        (Outcome::Missed, hearts) => {
            format!(
                "{} {}. {}",
                t("lingo-word-was"),
                ending.answer,
                t_count("lingo-hearts-remain", hearts)
            )
        }
    }
}

pub fn record(profile: &Profile) -> String {
    let wins = t_count("lingo-wins", profile.wins);
    let losses = t_count("lingo-losses", profile.losses);
    // A line may break between the two, but not inside either.
    [wins, losses].map(|count| count.replace(' ', "\u{a0}")).join(", ")
}

/// The bot never passes for a person.
pub fn opponent_name(game: &MatchView) -> String {
    if game.kind == MatchKind::Bot {
        t("lingo-bot").into()
    } else {
        game.opponent.profile.name.clone()
    }
}

pub fn round_ending(round: &RoundView) -> String {
    match round.solved_by {
        Some(Side::You) => format!("{} +{}", t("lingo-correct"), round.points),
        Some(Side::Opponent) => t("lingo-they-found-it").into(),
        None => t("lingo-nobody-found-it").into(),
    }
}

pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => t("lingo-won"),
        Verdict::Lost => t("lingo-lost"),
        Verdict::Drawn => t("lingo-drawn"),
        Verdict::Void => t("lingo-void"),
    }
}

/// The latest row of a match, and what comes next.
pub fn spoken_position(game: &MatchView) -> String {
    let Some(round) = &game.round else { return String::new() };
    let latest = match round.rows.last() {
        Some(row) if row.clues.is_empty() => t("lingo-timed-out").into(),
        Some(row) if row.by == Side::You => spoken_row(&row.clues),
        Some(row) => format!("{}: {}", t("lingo-opponent"), spoken_row(&row.clues)),
        None => format!("{}, {}", t("lingo-new-word"), letters(round.length)),
    };
    let next = match (&round.answer, game.summary()) {
        (_, Some(summary)) => headline(summary.verdict).into(),
        (Some(answer), None) => format!("{} {answer}", round_ending(round)),
        (None, None) if game.is_your_turn() => t("lingo-your-turn").into(),
        (None, None) => t("lingo-their-turn").into(),
    };
    format!("{latest}. {next}")
}
