//! Makes the View, and the card for Home.

use super::{
    Bubble, Card, Daily, Grid, LevelRecord, Menu, Scorecard, Stage, View,
    messages::Context,
    race::{Ghost, can_pass_on},
    state::Phase,
};
use crate::{
    puzzle::{self, Puzzle, Ruleset, Source},
    rules::{
        bubble::{Game, Level, Loss, Rank, Score, State, Status},
        numble::PuzzleNumber,
    },
};

impl Bubble {
    pub(super) fn render(&self, context: &Context) -> View {
        let now = context.now;
        let race = |at_ms| self.ghost.as_ref().map(|ghost| ghost.view(at_ms));
        View::Grid(match &self.phase {
            Phase::Choosing => return View::Menu(menu(context)),
            Phase::Training(trainer) => return View::Training(trainer.view()),
            &Phase::Counting { level, daily, count, .. } => Grid {
                level,
                daily: daily.map(|day| which(day, context)),
                cells: Vec::new(),
                next_number: 1,
                stage: Stage::Countdown(count),
                race: race(0),
            },
            Phase::Playing(attempt) => {
                let (cells, stage) = match attempt.deadline_ms() {
                    Some(deadline_ms) => (
                        attempt.round.cells().to_vec(),
                        Stage::Running { deadline_ms, hurry: attempt.is_hurried() },
                    ),
                    None => (Vec::new(), Stage::Paused { left_ms: attempt.left_ms(now) }),
                };
                Grid {
                    level: attempt.round.level(),
                    daily: attempt.puzzle.day().map(|day| which(day, context)),
                    cells,
                    next_number: attempt.round.next_number(),
                    stage,
                    race: race(attempt.clock.read(now)),
                }
            }
            Phase::Over { puzzle, round, best_before_ms, .. } => {
                self.ended_grid(*puzzle, round, *best_before_ms, context)
            }
        })
    }

    fn ended_grid(
        &self,
        puzzle: Puzzle,
        finished: &Game,
        best_before_ms: Option<u32>,
        context: &Context,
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
                .filter(|_| self.ghost.is_none())
                .is_some_and(|time_ms| best_before_ms.is_none_or(|best_ms| time_ms < best_ms)),
            best_before_ms,
            check: self.entry.check(),
            guarded: self.phase.is_guarded(context.now),
            offers_challenge: puzzle.source() != Source::Challenge
                && can_pass_on(finished, context),
            next: context.next_after(puzzle),
        };
        Grid {
            level,
            daily: puzzle.day().map(|day| which(day, context)),
            cells: round.cells().to_vec(),
            next_number: round.next_number().min(level.numbers()),
            stage: Stage::Over(Box::new(scorecard)),
            race: self.ghost.as_ref().map(|ghost| ghost.view(ended_at_ms)),
        }
    }
}

fn menu(context: &Context) -> Menu {
    let records = &context.summary.bubble;
    let record =
        |level| LevelRecord { level, best: best(level, context), recent: records.recent(level) };
    Menu {
        levels: Level::ALL.map(record).into(),
        daily: context.daily_status(Ruleset::DAILY_GRID),
        is_daily_spent: context.todays(Ruleset::DAILY_GRID).is_some_and(|it| is_spent(it, context)),
        challenge: Ghost::offered(context).map(|ghost| ghost.view(0)),
        next_daily_unix_ms: context.now.midnight_unix_ms,
    }
}

fn which(day: PuzzleNumber, context: &Context) -> Daily {
    if context.today().is_some_and(|today| day < today) { Daily::Yesterdays } else { Daily::Todays }
}

/// It can be neither played nor looked at.
fn is_spent(puzzle: Puzzle, context: &Context) -> bool {
    match context.begun(puzzle) {
        Some(board) => {
            !matches!(board.game, puzzle::Game::Bubble(Game { state: State::Ended, .. }))
        }
        None => context.score(puzzle).is_some(),
    }
}

fn best(level: Level, context: &Context) -> Option<Score> {
    context.summary.bubble.best_ms(level).map(|time_ms| Score::of_win(level, time_ms))
}

pub(super) fn card(context: &Context) -> Card {
    let scores = Level::ALL.into_iter().filter_map(|level| best(level, context));
    Card { best_rank: scores.map(Score::rank).max(), is_paused: context.saved.open.is_some() }
}
