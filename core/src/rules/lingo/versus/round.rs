//! One word on the board that two players share.

use serde::{Deserialize, Serialize};

use super::{RoundView, Row, Seat};
use crate::rules::{
    lingo::{ROWS, Word, hints, points_for_row},
    marks::clues,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub answer: Word,
    pub starter: Seat,
    /// `None` is a row that the clock wasted.
    pub rows: Vec<Option<Word>>,
}

impl Round {
    pub fn player_of(&self, row: usize) -> Seat {
        if row.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    pub fn next_player(&self) -> Seat {
        self.player_of(self.rows.len())
    }

    pub fn solver(&self) -> Option<Seat> {
        let solved = self.rows.last()?.as_ref() == Some(&self.answer);
        solved.then(|| self.player_of(self.rows.len() - 1))
    }

    pub fn is_over(&self) -> bool {
        self.rows.len() == ROWS || self.solver().is_some()
    }

    pub fn costs_heart(&self, seat: Seat) -> bool {
        self.is_over() && self.solver() != Some(seat)
    }

    pub fn points(&self) -> u32 {
        self.solver().map_or(0, |_| points_for_row(self.rows.len()))
    }

    pub fn view(&self, viewer: Seat, match_is_over: bool) -> RoundView {
        let marked = |guess: &Word| clues(self.answer.as_str(), guess.as_str());
        let rows: Vec<_> =
            self.rows.iter().map(|row| row.as_ref().map(marked).unwrap_or_default()).collect();
        RoundView {
            length: self.answer.length(),
            hints: hints(self.answer.first_letter(), self.answer.length(), &rows),
            rows: (rows.into_iter().enumerate())
                .map(|(row, clues)| Row { by: self.player_of(row).seen_from(viewer), clues })
                .collect(),
            answer: (match_is_over || self.is_over()).then(|| self.answer.clone()),
            solved_by: self.solver().map(|seat| seat.seen_from(viewer)),
            points: self.points(),
        }
    }
}
