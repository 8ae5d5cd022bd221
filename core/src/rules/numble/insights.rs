//! Advanced statistics: patterns in the finished games of one kind.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::{Datelike, Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Game, Outcome};
use crate::rules::percent;

const WEEKS: u64 = 52;
const TREND_GAMES: usize = 50;
const AVERAGED_GAMES: usize = 7;
const OPENINGS: usize = 5;

/// A score is the number of guesses, with a loss as 7.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insights {
    /// A Monday.
    pub first_day: NaiveDate,
    /// Each day's best score from then until today, or 0.
    pub days: Vec<u8>,
    /// The latest games, oldest first.
    pub trend: Vec<Point>,
    pub operators: Vec<Tally>,
    /// The most used first guesses.
    pub openings: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub score: u32,
    /// Of this game and the six before it.
    pub average_tenths: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub name: String,
    pub played: u32,
    pub win_percent: u32,
    pub average_tenths: u32,
}

impl Insights {
    /// `games` come oldest first, each with the date on which it is to be shown.
    pub(crate) fn of<'a>(
        games: impl Iterator<Item = (NaiveDate, &'a Game)>,
        today: NaiveDate,
    ) -> Self {
        let since = 7 * (WEEKS - 1) + u64::from(today.weekday().num_days_from_monday());
        let first_day = today.checked_sub_days(Days::new(since)).unwrap_or(today);
        let mut days = vec![0; since as usize + 1];
        let mut all = Vec::new();
        let (mut operators, mut openings) =
            (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (date, game) in games {
            let (Some(outcome), Some(&opening)) = (game.outcome(), game.guesses().first()) else {
                continue;
            };
            let index = usize::try_from((date - first_day).num_days()).ok();
            if let Some(best) = index.and_then(|index| days.get_mut(index))
                && (*best == 0 || outcome.score() < usize::from(*best))
            {
                *best = outcome.score() as u8;
            }
            all.push(outcome);
            operators.entry(game.answer().operator).or_default().push(outcome);
            openings.entry(opening).or_default().push(outcome);
        }
        let mut openings: Vec<_> = openings.into_iter().collect();
        openings.sort_by_cached_key(|(_, games)| (Reverse(games.len()), average_tenths(games)));
        let point = |last: usize| Point {
            score: all[last].score() as u32,
            average_tenths: average_tenths(&all[(last + 1).saturating_sub(AVERAGED_GAMES)..=last]),
        };
        let operators = operators.iter().map(|(op, games)| tally(op.symbol(), games));
        let openings = openings.iter().take(OPENINGS).map(|(guess, games)| tally(guess, games));
        let trend = (all.len().saturating_sub(TREND_GAMES)..all.len()).map(point).collect();
        Self {
            first_day,
            days,
            trend,
            operators: operators.collect(),
            openings: openings.collect(),
        }
    }
}

fn tally(name: impl ToString, games: &[Outcome]) -> Tally {
    let wins = games.iter().filter(|&&outcome| outcome != Outcome::Lost).count();
    Tally {
        name: name.to_string(),
        played: games.len() as u32,
        win_percent: percent(wins as u32, games.len() as u32),
        average_tenths: average_tenths(games),
    }
}

fn average_tenths(games: &[Outcome]) -> u32 {
    let total: usize = games.iter().map(|outcome| 10 * outcome.score()).sum();
    ((total + games.len() / 2) / games.len().max(1)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    const MISSES: [&str; 6] =
        ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];

    fn insights(games: &[(&str, &str, &[&str])]) -> Insights {
        let play = |&(date, answer, guesses): &(&str, _, _)| {
            (date.parse().unwrap(), Game::played(answer, guesses, false).unwrap())
        };
        let games: Vec<(NaiveDate, _)> = games.iter().map(play).collect();
        Insights::of(games.iter().map(|(date, game)| (*date, game)), "2026-12-25".parse().unwrap())
    }

    #[test]
    fn games_are_told_by_day_by_operator_and_by_opening() {
        let found = insights(&[
            ("2020-01-01", "12+34=46", &["12+34=46"]),
            ("2026-12-23", "12+34=46", &MISSES),
            ("2026-12-25", "50-30=20", &[MISSES[0], "50-30=20"]),
            ("2026-12-25", "12+34=46", &[MISSES[0], MISSES[1], "34+12=46"]),
            ("2030-01-01", "50-30=20", &["50-30=20"]),
        ]);
        assert_eq!(found.first_day.to_string(), "2025-12-29");
        assert_eq!((&found.days[359..], found.days.iter().sum::<u8>()), (&[7, 0, 2][..], 9));
        let lines = |tallies: &[Tally]| -> Vec<_> {
            let line = |t: &Tally| {
                format!("{} {} {} {}", t.name, t.played, t.win_percent, t.average_tenths)
            };
            tallies.iter().map(line).collect()
        };
        assert_eq!(lines(&found.operators), ["+ 3 67 37", "- 2 100 15"]);
        assert_eq!(
            lines(&found.openings),
            ["10+10=20 3 67 40", "12+34=46 1 100 10", "50-30=20 1 100 10"]
        );
    }

    #[test]
    fn the_trend_is_the_last_fifty_games_averaged_by_sevens() {
        let mut games = vec![("2026-12-01", "12+34=46", &MISSES[..]); 60];
        games.extend([("2026-12-02", "12+34=46", &["12+34=46"][..]); 7]);
        let trend = insights(&games).trend;
        let averages: Vec<_> = trend[42..].iter().map(|point| point.average_tenths).collect();
        assert_eq!(averages, [70, 61, 53, 44, 36, 27, 19, 10]);
    }

    #[test]
    fn a_day_shows_its_best_game_whenever_that_came() {
        let games =
            [("2026-12-25", "12+34=46", &MISSES[..]), ("2026-12-25", "12+34=46", &["12+34=46"])];
        assert_eq!(insights(&games).days.last(), Some(&1));
    }
}
