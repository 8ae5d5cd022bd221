//! How each daily of one ruleset ended, and the streaks that follow from it.

use std::{collections::BTreeMap, num::ParseIntError};

use serde::{Deserialize, Serialize};

use super::{Ruleset, Score, Statistics};
use crate::rules::numble::PuzzleNumber;

/// Streaks are derived from the days' numbers, never counted up as games end, so neither a wrong
/// clock nor the order of results can damage them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stretches", try_from = "Stretches")]
pub struct Dailies(BTreeMap<u32, Score>);

/// The saved form: `[[350, "3 4 lost 2"]]` is days 350 to 353.
type Stretches = Vec<(PuzzleNumber, String)>;

impl Dailies {
    pub(crate) const NONE: Self = Self(BTreeMap::new());

    /// Reads the form of the first saves and servers, a character a day: `[[350, "34X2"]]`.
    pub fn from_characters(stretches: Stretches) -> Result<Self, ParseIntError> {
        let spaced = |scores: &str| Vec::from_iter(scores.chars().map(String::from)).join(" ");
        let stretches = stretches.iter().map(|(day, it)| (*day, spaced(it).replace('X', "lost")));
        Stretches::from_iter(stretches).try_into()
    }

    /// The first score recorded for a day stands.
    pub fn record(&mut self, day: PuzzleNumber, score: Score) {
        self.0.entry(day.get()).or_insert(score);
    }

    pub(crate) fn replace(&mut self, day: PuzzleNumber, score: Score) {
        self.0.insert(day.get(), score);
    }

    /// Adds the days that only `other` has.
    pub(crate) fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(day, score)| self.record(day, score));
    }

    pub fn score(&self, day: PuzzleNumber) -> Option<Score> {
        self.0.get(&day.get()).copied()
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (PuzzleNumber, Score)> {
        self.0.iter().filter_map(|(&day, &score)| Some((PuzzleNumber::new(day)?, score)))
    }

    /// `today` is `None` when the clock reads a date before the first day.
    pub fn statistics(&self, ruleset: Ruleset, today: Option<PuzzleNumber>) -> Statistics {
        let (mut statistics, mut last_day) = (Statistics::new(ruleset), 0);
        for (&day, &score) in &self.0 {
            if day - std::mem::replace(&mut last_day, day) > 1 {
                statistics.current_streak = 0;
            }
            statistics.count(score);
        }
        let today = today.map_or(1, PuzzleNumber::get);
        let last_chance = if self.0.contains_key(&today) { today } else { today - 1 };
        // A result from after today means that the clock was set back, or was once ahead.
        let latest_ahead = self.0.range(today..).next_back().map_or(0, |(&day, _)| day);
        statistics.current_streak =
            self.streak_through(last_chance).max(self.streak_through(latest_ahead));
        statistics
    }

    /// The current streak, if it runs across a yesterday that can still be won.
    pub(crate) fn streak_across_yesterday(&self, today: PuzzleNumber) -> Option<u32> {
        let earlier = self.streak_through(today.get().saturating_sub(2));
        (earlier > 0 && self.score(today) != Some(Score::Lost))
            .then(|| earlier + self.streak_through(today.get()))
    }

    fn streak_through(&self, day: u32) -> u32 {
        if !self.won(day) {
            return 0;
        }
        let before = (0..day).rev().take_while(|&n| self.won(n)).count();
        let from_here = (day..=u32::MAX).take_while(|&n| self.won(n)).count();
        (before + from_here) as u32
    }

    fn won(&self, day: u32) -> bool {
        self.0.get(&day).is_some_and(|score| score.is_win())
    }
}

impl From<Dailies> for Stretches {
    fn from(dailies: Dailies) -> Self {
        let mut stretches = Self::new();
        for (day, score) in dailies.iter() {
            match stretches.last_mut().filter(|_| dailies.0.contains_key(&(day.get() - 1))) {
                Some((_, scores)) => *scores += &format!(" {score}"),
                None => stretches.push((day, score.into())),
            }
        }
        stretches
    }
}

impl TryFrom<Stretches> for Dailies {
    type Error = ParseIntError;

    fn try_from(stretches: Stretches) -> Result<Self, ParseIntError> {
        let mut days = BTreeMap::new();
        for (first, scores) in stretches {
            for (day, score) in (first.get()..=u32::MAX).zip(scores.split_whitespace()) {
                days.insert(day, score.parse()?);
            }
        }
        Ok(Self(days))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `days` has a character for each day from the first: a score, or `.` for a missed day.
    fn dailies(days: &str) -> Dailies {
        let played = (1..).zip(days.chars()).filter(|&(_, day)| day != '.');
        let stretches = played.map(|(n, day)| (PuzzleNumber::new(n).unwrap(), day.to_string()));
        Dailies::from_characters(stretches.collect()).unwrap()
    }

    fn statistics(days: &str, today: u32) -> Statistics {
        dailies(days).statistics(Ruleset::DAILY_EQUATION, PuzzleNumber::new(today))
    }

    #[track_caller]
    fn check_streaks(days: &str, today: u32, current_and_best: (u32, u32)) {
        let statistics = statistics(days, today);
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
    fn an_open_yesterday_holds_up_a_streak_that_today_has_not_ended() {
        for (days, streak) in [("34", Some(2)), ("34.2", Some(3)), ("34.X", None), ("3X.2", None)] {
            assert_eq!(
                dailies(days).streak_across_yesterday(PuzzleNumber::new(4).unwrap()),
                streak,
                "{days}"
            );
        }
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
        let one_of_each = statistics("3X", 0);
        assert_eq!((one_of_each.played, one_of_each.win_percent()), (2, 50));
        let mixed = statistics("16X", 0);
        assert_eq!((mixed.win_percent(), mixed.wins_by_guesses), (67, vec![1, 0, 0, 0, 0, 1]));
    }

    #[test]
    fn days_in_a_row_are_saved_as_one_text() {
        let json = serde_json::to_string(&dailies(".34X2..6")).unwrap();
        assert_eq!(json, r#"[[2,"3 4 lost 2"],[8,"6"]]"#);
        assert_eq!(serde_json::from_str::<Dailies>(&json).unwrap(), dailies(".34X2..6"));
        assert!(serde_json::from_str::<Dailies>(r#"[[2,"3 won"]]"#).is_err());
    }

    #[test]
    fn another_record_fills_the_gaps_and_changes_no_day() {
        let mut own = dailies("3.X");
        own.absorb(&dailies("1222"));
        assert_eq!(own, dailies("32X2"));
    }
}
