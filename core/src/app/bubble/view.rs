//! What the Number Bubble screen shows.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Check, Context, Table};
use crate::bubble::{Cell, Finished, Level, Loss, Rank, Score, Split, Status, Win};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Menu(Menu),
    Grid(Grid),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub levels: Vec<LevelRecord>,
    pub daily: Daily,
    #[serde(deserialize_with = "crate::dates::one")]
    pub today: NaiveDate,
    pub next_daily_unix_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub level: Level,
    pub best: Option<Score>,
    /// Oldest first.
    pub recent: Vec<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Daily {
    Ready,
    /// It was shown, and left unfinished.
    Spent,
    Finished(Status),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub level: Level,
    pub is_daily: bool,
    /// Empty while the grid is hidden.
    pub cells: Vec<Cell>,
    pub next_number: u8,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Countdown(u8),
    /// The deadline is on the steady clock. `hurry` is for the last ten seconds.
    Running {
        deadline_ms: u64,
        hurry: bool,
    },
    Paused {
        left_ms: u32,
    },
    Over(Box<Scorecard>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub outcome: Result<Score, Loss>,
    pub rank: Rank,
    pub left_ms: u32,
    /// One for each number popped since the last reshuffle.
    pub splits: Vec<Split>,
    pub wrong_taps: u32,
    pub was_paused: bool,
    pub is_new_best: bool,
    pub best_before_ms: Option<u32>,
    /// `None` if the round was not entered for the leaderboard.
    pub check: Option<Check>,
    /// Its buttons do nothing yet.
    pub guarded: bool,
}

/// Number Bubble, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub best_rank: Option<Rank>,
    pub daily: Daily,
}

impl Table {
    pub fn view(&self, context: &Context) -> View {
        let now = context.now;
        View::Grid(match self {
            Self::Choosing => return View::Menu(menu(context)),
            &Self::Counting { level, daily, count, .. } => Grid {
                level,
                is_daily: daily.is_some(),
                cells: Vec::new(),
                next_number: 1,
                stage: Stage::Countdown(count),
            },
            Self::Playing(attempt) => {
                let (cells, stage) = match attempt.deadline_ms() {
                    Some(deadline_ms) => (
                        attempt.round.cells().to_vec(),
                        Stage::Running { deadline_ms, hurry: attempt.is_hurried() },
                    ),
                    None => (Vec::new(), Stage::Paused { left_ms: attempt.left_ms(now) }),
                };
                let (level, next_number) = (attempt.round.level(), attempt.round.next_number());
                Grid { level, is_daily: attempt.daily.is_some(), cells, next_number, stage }
            }
            Self::Over { finished, best_before_ms, guarded_until_ms } => {
                let check = context.bubble_entry.check();
                ended_grid(finished, *best_before_ms, check, now.steady_ms < *guarded_until_ms)
            }
        })
    }
}

fn ended_grid(
    finished: &Finished,
    best_before_ms: Option<u32>,
    check: Option<Check>,
    guarded: bool,
) -> Grid {
    let (round, level) = (finished.round(), finished.level);
    let last_tap_ms = round.taps().last().map_or(0, |tap| tap.at_ms);
    let (outcome, ended_at_ms) = match round.status() {
        Status::Won { time_ms } => (Ok(Score::of_win(level, time_ms)), time_ms),
        Status::Lost(bomb @ Loss::Bomb { .. }) => (Err(bomb), last_tap_ms),
        Status::Lost(Loss::TimeUp) | Status::Playing => (Err(Loss::TimeUp), level.limit_ms()),
    };
    let scorecard = Scorecard {
        outcome,
        rank: outcome.map_or(Rank::Noob, Score::rank),
        left_ms: level.limit_ms() - ended_at_ms,
        splits: round.splits().to_vec(),
        wrong_taps: round.wrong_taps(),
        was_paused: finished.paused,
        is_new_best: (finished.record_time_ms())
            .is_some_and(|time_ms| best_before_ms.is_none_or(|best_ms| time_ms < best_ms)),
        best_before_ms,
        check,
        guarded,
    };
    Grid {
        level,
        is_daily: finished.daily.is_some(),
        cells: round.cells().to_vec(),
        next_number: round.next_number().min(level.numbers()),
        stage: Stage::Over(Box::new(scorecard)),
    }
}

fn menu(context: &Context) -> Menu {
    let records = &context.ledger.live.summary.bubble;
    let record =
        |level| LevelRecord { level, best: best(level, context), recent: records.recent(level) };
    Menu {
        levels: Level::ALL.map(record).into(),
        daily: daily(context),
        today: context.now.date,
        next_daily_unix_ms: context.now.midnight_unix_ms,
    }
}

fn best(level: Level, context: &Context) -> Option<Score> {
    context.ledger.live.summary.bubble.best_ms(level).map(|time_ms| Score::of_win(level, time_ms))
}

fn daily(context: &Context) -> Daily {
    let (saved, today) = (&context.ledger.live.bubble, context.now.date);
    match saved.finished_daily(today) {
        Some(finished) => Daily::Finished(finished.round().status()),
        None if saved.spent_dailies.contains(&today) => Daily::Spent,
        None => Daily::Ready,
    }
}

pub(in crate::app) fn glance(context: &Context) -> Glance {
    let scores = Level::ALL.into_iter().filter_map(|level| best(level, context));
    Glance { best_rank: scores.map(Score::rank).max(), daily: daily(context) }
}
