//! How each daily ended, and the streaks that follow from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Outcome, PuzzleNumber, ROWS};

/// The outcome of every finished daily. Streaks are derived from puzzle numbers, never counted
/// up as games end, so neither a wrong clock nor the order of results can damage them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stretches", try_from = "Stretches")]
pub struct Dailies(BTreeMap<u32, Outcome>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub played: u32,
    pub win_percent: u32,
    pub current_streak: u32,
    pub best_streak: u32,
    /// Wins in one guess, in two, and so on.
    pub wins_by_guesses: [u32; ROWS],
}

impl Statistics {
    /// Counts the next game of a kind that has no dates, where a streak is wins in a row.
    pub(crate) fn count(&mut self, outcome: Outcome) {
        self.played += 1;
        match outcome {
            Outcome::Won { guesses } => {
                self.wins_by_guesses[guesses - 1] += 1;
                self.current_streak += 1;
            }
            Outcome::Lost => self.current_streak = 0,
        }
        self.best_streak = self.best_streak.max(self.current_streak);
        self.work_out_win_percent();
    }

    pub(crate) fn wins(&self) -> u32 {
        self.wins_by_guesses.iter().sum()
    }

    fn work_out_win_percent(&mut self) {
        self.win_percent = percent(self.wins(), self.played);
    }
}

/// Rounded, but 0 only for none and 100 only for all.
pub(super) fn percent(part: u32, whole: u32) -> u32 {
    let rounded = (part * 100 + whole / 2) / whole.max(1);
    if part == 0 || part == whole { rounded } else { rounded.clamp(1, 99) }
}

impl Dailies {
    /// The first outcome recorded for a puzzle stands.
    pub fn record(&mut self, puzzle: PuzzleNumber, outcome: Outcome) {
        self.0.entry(puzzle.get()).or_insert(outcome);
    }

    /// Adds the puzzles that only `other` has.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (&number, &outcome) in &other.0 {
            self.0.entry(number).or_insert(outcome);
        }
    }

    pub fn outcome(&self, puzzle: PuzzleNumber) -> Option<Outcome> {
        self.0.get(&puzzle.get()).copied()
    }

    /// `today` is `None` when the clock reads a date before the first puzzle.
    pub fn statistics(&self, today: Option<PuzzleNumber>) -> Statistics {
        let mut statistics = Statistics { played: self.0.len() as u32, ..Default::default() };
        let mut streak = 0;
        for (&number, &outcome) in &self.0 {
            if let Outcome::Won { guesses } = outcome
                && let Some(wins) = statistics.wins_by_guesses.get_mut(guesses.wrapping_sub(1))
            {
                *wins += 1;
                streak = if self.won(number - 1) { streak + 1 } else { 1 };
                statistics.best_streak = statistics.best_streak.max(streak);
            }
        }
        statistics.work_out_win_percent();
        statistics.current_streak = self.current_streak(today.map_or(1, PuzzleNumber::get));
        statistics
    }

    /// While yesterday's board can still be won, that day neither ends the streak nor adds to it.
    pub(crate) fn statistics_with_yesterday_open(&self, today: PuzzleNumber) -> Statistics {
        let mut statistics = self.statistics(Some(today));
        if self.outcome(today) != Some(Outcome::Lost) {
            let earlier = self.streak_through(today.get().saturating_sub(2));
            statistics.current_streak = earlier + self.streak_through(today.get());
            statistics.best_streak = statistics.best_streak.max(statistics.current_streak);
        }
        statistics
    }

    fn current_streak(&self, today: u32) -> u32 {
        let last_chance = if self.0.contains_key(&today) { today } else { today - 1 };
        // A result from after today means that the clock was set back, or was once ahead.
        let latest_ahead = self.0.range(today..).next_back().map_or(0, |(&number, _)| number);
        self.streak_through(last_chance).max(self.streak_through(latest_ahead))
    }

    fn streak_through(&self, number: u32) -> u32 {
        if !self.won(number) {
            return 0;
        }
        let before = (0..number).rev().take_while(|&n| self.won(n)).count();
        let from_here = (number..=u32::MAX).take_while(|&n| self.won(n)).count();
        (before + from_here) as u32
    }

    fn won(&self, number: u32) -> bool {
        matches!(self.0.get(&number), Some(Outcome::Won { .. }))
    }
}

/// The saved form, a byte a day: `[[350, "34X2"]]` is puzzles 350 to 353, the third one lost.
type Stretches = Vec<(PuzzleNumber, String)>;

impl From<Dailies> for Stretches {
    fn from(dailies: Dailies) -> Self {
        let mut stretches = Self::new();
        for (number, outcome) in dailies.0 {
            let score = outcome.label();
            match stretches.last_mut() {
                Some((first, scores)) if number - first.get() == scores.len() as u32 => {
                    scores.push_str(&score);
                }
                _ => stretches.extend(PuzzleNumber::new(number).map(|first| (first, score))),
            }
        }
        stretches
    }
}

impl TryFrom<Stretches> for Dailies {
    type Error = String;

    fn try_from(stretches: Stretches) -> Result<Self, String> {
        let mut dailies = Self::default();
        for (first, scores) in stretches {
            for (number, score) in (first.get()..=u32::MAX).zip(scores.bytes()) {
                let outcome = match score {
                    b'1'..=b'6' => Outcome::Won { guesses: (score - b'0').into() },
                    b'X' => Outcome::Lost,
                    _ => return Err(format!("puzzle {number} has no valid score")),
                };
                dailies.0.insert(number, outcome);
            }
        }
        Ok(dailies)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_all_is_a_hundred_percent_and_only_none_is_nought() {
        let cases = [(0, 0), (0, 9), (1, 1_000), (2, 3), (199, 200), (200, 200)];
        assert_eq!(cases.map(|(part, whole)| percent(part, whole)), [0, 0, 1, 67, 99, 100]);
    }

    use super::*;

    /// `days` has a character for each puzzle from the first: a score, or `.` for a missed day.
    fn dailies(days: &str) -> Dailies {
        let played = (1..).zip(days.chars()).filter(|&(_, day)| day != '.');
        let stretches = played.map(|(n, day)| (PuzzleNumber::new(n).unwrap(), day.to_string()));
        stretches.collect::<Stretches>().try_into().unwrap()
    }

    #[track_caller]
    fn check_streaks(days: &str, today: u32, current_and_best: (u32, u32)) {
        let statistics = dailies(days).statistics(PuzzleNumber::new(today));
        assert_eq!((statistics.current_streak, statistics.best_streak), current_and_best);
    }

    #[test]
    fn a_loss_or_a_missed_day_ends_the_streak() {
        check_streaks("", 1, (0, 0));
        check_streaks("34", 2, (2, 2));
        check_streaks("34", 3, (2, 2));
        check_streaks("34", 4, (0, 2));
        check_streaks("34.2", 4, (1, 2));
        check_streaks("34X", 3, (0, 2));
        check_streaks("34X1", 4, (1, 2));
    }

    #[test]
    fn a_clock_set_back_does_not_damage_the_streak() {
        for today in 0..=7 {
            check_streaks("X..3425", today, (4, 4));
        }
    }

    #[test]
    fn a_game_played_while_the_clock_was_ahead_does_not_damage_the_streak() {
        check_streaks("342......X", 3, (3, 3));
        check_streaks("342......1", 4, (3, 3));
    }

    #[test]
    fn a_ten_year_streak_is_counted() {
        check_streaks(&"3".repeat(3_653), 3_654, (3_653, 3_653));
    }

    #[test]
    fn losses_count_as_played() {
        let one_of_each = dailies("3X").statistics(None);
        assert_eq!((one_of_each.played, one_of_each.win_percent), (2, 50));
        let mixed = dailies("16X").statistics(None);
        assert_eq!((mixed.win_percent, mixed.wins_by_guesses), (67, [1, 0, 0, 0, 0, 1]));
    }

    #[test]
    fn the_saved_form_is_a_byte_a_day() {
        let json = serde_json::to_string(&dailies(".34X2..6")).unwrap();
        assert_eq!(json, r#"[[2,"34X2"],[8,"6"]]"#);
        assert_eq!(serde_json::from_str::<Dailies>(&json).unwrap(), dailies(".34X2..6"));
        assert!(serde_json::from_str::<Dailies>(r#"[[2,"37"]]"#).is_err());
    }

    #[test]
    fn without_dates_a_streak_is_wins_in_a_row() {
        let mut counted = Statistics::default();
        for guesses in [Some(3), Some(3), None, Some(6), None, None, Some(1)] {
            counted.count(guesses.map_or(Outcome::Lost, |guesses| Outcome::Won { guesses }));
        }
        let wins_by_guesses = [1, 0, 2, 0, 0, 1];
        let (played, win_percent, current_streak, best_streak) = (7, 57, 1, 2);
        assert_eq!(
            counted,
            Statistics { played, win_percent, current_streak, best_streak, wins_by_guesses }
        );
    }

    #[test]
    fn a_half_percent_rounds_up() {
        assert_eq!(dailies("3XXXXXXX").statistics(None).win_percent, 13);
    }

    #[test]
    fn another_record_fills_the_gaps_and_changes_no_day() {
        let mut own = dailies("3.X");
        own.absorb(&dailies("1222"));
        assert_eq!(own, dailies("32X2"));
    }
}
