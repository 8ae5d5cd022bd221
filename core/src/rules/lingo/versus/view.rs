//! A match as one of its players sees it.

use serde::{Deserialize, Serialize};

use super::{Ending, MatchId, MatchKind, Profile, Side, Verdict, clue_text};
use crate::rules::{
    lingo::{Length, Word, WordLanguage},
    marks::Clue,
};

/// Holds no answer whose round is open. Deadlines lie on the clock of whoever gave the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub id: MatchId,
    pub kind: MatchKind,
    /// The rows used in the whole match. A guess names the turn it is for.
    pub turn: u32,
    pub you: Contestant,
    pub opponent: Contestant,
    pub phase: Phase,
    /// From 1; 0 before the first round.
    pub round_number: u32,
    pub round: Option<RoundView>,
    pub language: WordLanguage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contestant {
    /// As it was when the match was made.
    pub profile: Profile,
    pub hearts: u32,
    pub score: u32,
    pub ready: bool,
    /// The player is disconnected, and loses unless back by then.
    pub away_until_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The pre-match screen.
    Ready {
        deadline_ms: u64,
    },
    Turn {
        side: Side,
        deadline_ms: u64,
    },
    /// The answer shows between two rounds.
    Reveal {
        deadline_ms: u64,
    },
    Over(Summary),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    pub length: Length,
    pub hints: Vec<Option<char>>,
    pub rows: Vec<Row>,
    pub answer: Option<Word>,
    pub solved_by: Option<Side>,
    /// What the solver got.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub by: Side,
    /// Empty if the turn's time ran out.
    #[serde(with = "clue_text")]
    pub clues: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub verdict: Verdict,
    pub ending: Ending,
    /// `None` if the match was unrated or void.
    pub rating_change: Option<i32>,
    pub rematch: Rematch,
    /// Every round, with its answer.
    pub replay: Vec<RoundView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rematch {
    Possible,
    OfferedBy(Side),
    /// The opponent has left or is away, or the match never started.
    Impossible,
}

impl Phase {
    pub fn deadline_ms(&self) -> Option<u64> {
        match *self {
            Self::Ready { deadline_ms }
            | Self::Turn { deadline_ms, .. }
            | Self::Reveal { deadline_ms } => Some(deadline_ms),
            Self::Over(_) => None,
        }
    }
}

impl MatchView {
    pub fn is_your_turn(&self) -> bool {
        matches!(self.phase, Phase::Turn { side: Side::You, .. })
    }

    pub fn summary(&self) -> Option<&Summary> {
        match &self.phase {
            Phase::Over(summary) => Some(summary),
            _ => None,
        }
    }

    /// Moves the deadlines from a clock that reads `from_ms` to one that reads `to_ms`.
    pub(crate) fn change_clock(&mut self, from_ms: u64, to_ms: u64) {
        let phase = match &mut self.phase {
            Phase::Ready { deadline_ms }
            | Phase::Turn { deadline_ms, .. }
            | Phase::Reveal { deadline_ms } => Some(deadline_ms),
            Phase::Over(_) => None,
        };
        let away = [self.you.away_until_ms.as_mut(), self.opponent.away_until_ms.as_mut()];
        for deadline_ms in away.into_iter().chain([phase]).flatten() {
            *deadline_ms = to_ms.saturating_add(deadline_ms.saturating_sub(from_ms));
        }
    }
}
