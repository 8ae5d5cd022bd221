//! Where a player stands in one daily. Every screen, shared text and reminder reads it from here.

use serde::{Deserialize, Serialize};

use super::{Boards, Summary};
use crate::{
    puzzle::{Puzzle, Ruleset, Score, Statistics},
    rules::numble::PuzzleNumber,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyStatus {
    pub ruleset: Ruleset,
    pub today: PuzzleNumber,
    /// Of today's puzzle, once it is finished.
    pub score: Option<Score>,
    /// At today's puzzle, while it is open.
    pub guesses: usize,
    /// It was begun on its own day, and can still be won.
    pub is_yesterday_open: bool,
    /// The current streak ends unless yesterday's is won.
    pub hangs_on_yesterday: bool,
    pub statistics: Statistics,
}

impl DailyStatus {
    pub(crate) fn of(
        ruleset: Ruleset,
        today: PuzzleNumber,
        summary: &Summary,
        boards: &Boards,
    ) -> Self {
        let dailies = summary.dailies(ruleset);
        let open_board = |day| {
            let puzzle = Puzzle::daily(ruleset, day);
            boards
                .get(puzzle)
                .filter(|it| it.puzzle == puzzle && dailies.score(day).is_none() && it.is_open())
        };
        let is_yesterday_open = today.previous().and_then(open_board).is_some();
        let held = is_yesterday_open.then(|| dailies.streak_across_yesterday(today)).flatten();
        let mut statistics = dailies.statistics(ruleset, Some(today));
        statistics.current_streak = held.unwrap_or(statistics.current_streak);
        Self {
            ruleset,
            today,
            score: dailies.score(today),
            guesses: open_board(today).map_or(0, |board| board.guesses()),
            is_yesterday_open,
            hangs_on_yesterday: held.is_some(),
            statistics,
        }
    }

    pub fn streak(&self) -> u32 {
        self.statistics.current_streak
    }
}
