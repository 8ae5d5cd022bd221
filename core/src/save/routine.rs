//! Which dailies a player plays. Home, the way on from a result and the reminder all ask here.

use super::{Boards, Summary};
use crate::{
    puzzle::{Puzzle, Ruleset},
    rules::{lingo::WordLanguage, numble::PuzzleNumber},
};

/// A daily that is left alone for longer drops out.
const HABIT_DAYS: u32 = 14;
/// For this long after starting, or after coming back, a player is shown a daily of each game.
const NEWCOMER_DAYS: u32 = 3;

pub(crate) struct Routine<'a> {
    pub today: PuzzleNumber,
    pub summary: &'a Summary,
    pub boards: &'a Boards,
}

impl Routine<'_> {
    /// Whether it was finished on a day that is at least `days_ago` back, and not too long ago.
    pub fn was_finished(&self, ruleset: Ruleset, days_ago: u32) -> bool {
        let days = (days_ago..=HABIT_DAYS)
            .filter_map(|ago| PuzzleNumber::new(self.today.get().checked_sub(ago)?));
        days.into_iter().any(|day| self.summary.dailies(ruleset).score(day).is_some())
    }

    fn is_begun(&self, ruleset: Ruleset) -> bool {
        let days = self.today.previous().into_iter().chain([self.today]);
        let mut dailies = days.map(|day| Puzzle::daily(ruleset, day));
        dailies.any(|daily| self.boards.get(daily).is_some_and(|board| board.puzzle == daily))
    }

    pub fn dailies(&self, words: WordLanguage) -> Vec<Ruleset> {
        let is_newcomer = !Ruleset::dailies().any(|it| self.was_finished(it, NEWCOMER_DAYS));
        let is_suggested = |it| is_newcomer && Ruleset::featured(words).contains(&it);
        Ruleset::dailies()
            .filter(|&it| is_suggested(it) || self.was_finished(it, 0) || self.is_begun(it))
            .collect()
    }
}
