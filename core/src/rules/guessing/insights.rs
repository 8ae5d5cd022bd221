//! Advanced statistics: patterns in the finished games of one kind.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
};

use chrono::{Datelike, Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Habit, Transcript};
use crate::rules::percent;

const WEEKS: u64 = 52;
const TREND_GAMES: usize = 50;
const AVERAGED_GAMES: usize = 7;
const OPENINGS: usize = 5;

/// In the order of the table. Brackets count under the first.
const SIGNS: &str = "+-*/²³(";

/// A score is the number of guesses, with a loss as one more than there are `tries`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insights {
    pub tries: u32,
    /// A Monday.
    pub first_day: NaiveDate,
    /// Each day's best score from then until today, or 0.
    pub days: Vec<u8>,
    /// The latest games, oldest first.
    pub trend: Vec<Point>,
    /// A game counts under each that its answers have. Words have none.
    pub operators: Vec<Tally>,
    /// The most used first guesses.
    pub openings: Vec<Tally>,
    /// In the latest games.
    pub habit: Option<Habit>,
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
    pub(crate) fn of(
        games: impl Iterator<Item = (NaiveDate, Transcript)>,
        tries: usize,
        today: NaiveDate,
    ) -> Self {
        let since = 7 * (WEEKS - 1) + u64::from(today.weekday().num_days_from_monday());
        let first_day = today.checked_sub_days(Days::new(since)).unwrap_or(today);
        let mut days = vec![0; since as usize + 1];
        let (mut all, mut latest) = (Vec::new(), VecDeque::new());
        let mut operators = Vec::from_iter(SIGNS.chars().map(|sign| (sign, Vec::new())));
        let mut openings = BTreeMap::<_, Vec<_>>::new();
        for (date, game) in games {
            let Some(opening) = game.guesses.first() else { continue };
            let score = if game.is_won() { game.guesses.len() } else { tries + 1 } as u32;
            let index = usize::try_from((date - first_day).num_days()).ok();
            if let Some(best) = index.and_then(|index| days.get_mut(index))
                && (*best == 0 || score < u32::from(*best))
            {
                *best = score as u8;
            }
            all.push(score);
            for (sign, scores) in &mut operators {
                scores.extend(game.answers.iter().any(|it| it.contains(*sign)).then_some(score));
            }
            openings.entry(opening.clone()).or_default().push(score);
            latest.push_back(game);
            latest.drain(..latest.len().saturating_sub(TREND_GAMES));
        }
        let mut openings: Vec<_> = openings.into_iter().collect();
        openings.sort_by_cached_key(|(_, games)| (Reverse(games.len()), average_tenths(games)));
        let point = |last: usize| Point {
            score: all[last],
            average_tenths: average_tenths(&all[(last + 1).saturating_sub(AVERAGED_GAMES)..=last]),
        };
        let tries = tries as u32;
        let tally = |name: String, scores: &[u32]| {
            let (played, wins) = (scores.len(), scores.iter().filter(|&&it| it <= tries).count());
            let win_percent = percent(wins as u32, played as u32);
            Tally {
                name,
                played: played as u32,
                win_percent,
                average_tenths: average_tenths(scores),
            }
        };
        operators.retain(|(_, scores)| !scores.is_empty());
        openings.truncate(OPENINGS);
        Self {
            tries,
            first_day,
            days,
            trend: (all.len().saturating_sub(TREND_GAMES)..all.len()).map(point).collect(),
            operators: operators.iter().map(|(sign, all)| tally((*sign).into(), all)).collect(),
            openings: openings.into_iter().map(|(guess, all)| tally(guess, &all)).collect(),
            habit: Habit::costliest(latest.make_contiguous()),
        }
    }
}

fn average_tenths(scores: &[u32]) -> u32 {
    let count = scores.len() as u32;
    (10 * scores.iter().sum::<u32>() + count / 2) / count.max(1)
}
