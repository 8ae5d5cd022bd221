use serde::{Deserialize, Serialize};

use super::{Ruleset, Score};
use crate::rules::percent;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub played: u32,
    pub wins: u32,
    pub current_streak: u32,
    pub best_streak: u32,
    /// Wins in one guess, in two, and so on, for as many rows as there are.
    pub wins_by_guesses: Vec<u32>,
}

impl Statistics {
    pub fn new(ruleset: Ruleset) -> Self {
        let wins_by_guesses = vec![0; ruleset.rows()];
        Self { played: 0, wins: 0, current_streak: 0, best_streak: 0, wins_by_guesses }
    }

    /// Counts the next game. A streak is wins in a row.
    pub(crate) fn count(&mut self, score: Score) {
        self.played += 1;
        self.wins += u32::from(score.is_win());
        self.current_streak = if score.is_win() { self.current_streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.current_streak);
        if let Score::Guesses(guesses) = score
            && let Some(wins) = self.wins_by_guesses.get_mut((guesses as usize).wrapping_sub(1))
        {
            *wins += 1;
        }
    }

    pub fn win_percent(&self) -> u32 {
        percent(self.wins, self.played)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_dates_a_streak_is_wins_in_a_row() {
        let mut counted = Statistics::new(Ruleset::DAILY_EQUATION);
        "3 3 lost 6 lost lost 1".split(' ').for_each(|score| counted.count(score.parse().unwrap()));
        let wins_by_guesses = vec![1, 0, 2, 0, 0, 1];
        assert_eq!(
            counted,
            Statistics { played: 7, wins: 4, current_streak: 1, best_streak: 2, wins_by_guesses }
        );
        assert_eq!(counted.win_percent(), 57);
    }
}
