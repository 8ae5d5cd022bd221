//! A finished match, as one of its players keeps it.

use serde::{Deserialize, Serialize};

use super::{Ending, MatchKind, MatchView, RoundView, Seat, Side, Verdict, round::Round};
use crate::rules::lingo::{HEARTS, Length, ROWS, WordLanguage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecord {
    pub kind: MatchKind,
    pub opponent: String,
    pub verdict: Verdict,
    pub ending: Ending,
    /// After the match, if it was rated.
    pub rating: Option<i32>,
    #[serde(default = "WordLanguage::of_old_forms")]
    pub language: WordLanguage,
    /// The player has the first seat.
    rounds: Vec<Round>,
}

impl MatchRecord {
    /// `None` for a match that is open, or came to nothing.
    pub(crate) fn of(game: &MatchView) -> Option<Self> {
        let summary = game.summary().filter(|summary| summary.verdict != Verdict::Void)?;
        let round = |round: &RoundView| {
            let is_own = round.rows.first().is_none_or(|row| row.by == Side::You);
            let guess = |row: &super::Row| {
                String::from_iter(row.clues.iter().map(|it| it.symbol)).parse().ok()
            };
            Some(Round {
                answer: round.answer.clone()?,
                starter: if is_own { Seat::First } else { Seat::Second },
                rows: round.rows.iter().map(guess).collect(),
            })
        };
        Some(Self {
            kind: game.kind,
            language: game.language,
            opponent: game.opponent.profile.name.clone(),
            verdict: summary.verdict,
            ending: summary.ending,
            rating: summary.rating_change.map(|change| game.you.profile.rating + change),
            rounds: summary.replay.iter().filter_map(round).collect(),
        })
    }

    pub fn replay(&self) -> Vec<RoundView> {
        self.rounds.iter().map(|round| round.view(Seat::First, true)).collect()
    }

    /// Of the words that the player found.
    pub(crate) fn lengths_solved(&self) -> impl Iterator<Item = Length> {
        let solved = self.rounds.iter().filter(|round| round.solver() == Some(Seat::First));
        solved.map(|round| round.answer.length())
    }

    pub(crate) fn is_possible(&self) -> bool {
        let fits = |round: &Round| {
            round.rows.len() <= ROWS
                && round.answer.length().is_listed()
                && round.rows.iter().flatten().all(|it| it.length() == round.answer.length())
        };
        (1..2 * HEARTS as usize).contains(&self.rounds.len())
            && self.rounds.iter().all(fits)
            && self.rounds.iter().rev().skip(1).all(Round::is_over)
    }
}
