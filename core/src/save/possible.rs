//! Which of another device's games can have been played. Each is played again by the rules.

use chrono::{DateTime, NaiveDate};

use super::{Board, GameResult, Play, Progress};
use crate::{
    puzzle::Lesson,
    rules::{lingo::is_possible_score, numble::PuzzleNumber},
};

/// The first zone to reach a date is 14 hours ahead of UTC, and clocks differ by a little more.
const LATEST_ZONE_MS: i64 = 15 * 3_600_000;

/// The games that were not taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LeftOut {
    pub impossible: u32,
    /// Those dated before the first Numble, or in the future.
    pub misdated: u32,
    /// The first of the dates in the future.
    pub early_until: Option<NaiveDate>,
}

/// The latest date that it can be anywhere.
pub(crate) fn latest_date(unix_ms: i64) -> NaiveDate {
    let latest = DateTime::from_timestamp_millis(unix_ms.saturating_add(LATEST_ZONE_MS));
    latest.map_or(NaiveDate::MAX, |latest| latest.date_naive())
}

impl Progress {
    /// Drops the games that play cannot produce, and those that are dated by a wrong clock.
    pub(crate) fn keep_possible(&mut self, now_unix_ms: i64) -> LeftOut {
        let (mut left_out, latest) = (LeftOut::default(), latest_date(now_unix_ms));
        let mut keeps = |is_possible: bool, date: Option<NaiveDate>| {
            let is_misdated = |&date: &_| date > latest || PuzzleNumber::on(date).is_none();
            let wrong_date = date.filter(is_misdated);
            match wrong_date {
                _ if !is_possible => left_out.impossible += 1,
                Some(date) => {
                    left_out.misdated += 1;
                    let dates = [left_out.early_until, (date > latest).then_some(date)];
                    left_out.early_until = dates.into_iter().flatten().min();
                }
                None => {}
            }
            is_possible && wrong_date.is_none()
        };
        // A lesson's date counts for nothing, so a wrong clock must not lose it.
        let date =
            |it: &GameResult| (!matches!(it.play, Play::Lesson(_))).then(|| claimed_date(it));
        self.results.retain(|result| keeps(has_ended(result), date(result)));
        self.boards
            .retain(|board| keeps(is_open(board), board.puzzle.day().map(PuzzleNumber::date)));
        left_out
    }
}

/// The latest of the dates that a result says have come, unless its own is too early.
fn claimed_date(result: &GameResult) -> NaiveDate {
    if PuzzleNumber::on(result.date).is_none() {
        return result.date;
    }
    let puzzle = result.play.board().and_then(|board| board.puzzle.day()).map(PuzzleNumber::date);
    let ended = DateTime::from_timestamp_millis(result.unix_ms);
    let ended = ended.map_or(NaiveDate::MAX, |ended| ended.date_naive());
    puzzle.unwrap_or(result.date).max(result.date).max(ended)
}

fn has_ended(result: &GameResult) -> bool {
    match &result.play {
        Play::Puzzle(Board { puzzle, game, .. }) => {
            let is_late =
                PuzzleNumber::on(result.date).is_some_and(|day| puzzle.on(day) != *puzzle);
            // A grid could once be left paused for days.
            game.score().is_some() && puzzle.fits(game) && (!is_late || game.answers().is_empty())
        }
        Play::Sent(game) => game.is_possible(),
        Play::Lesson(version) => version.lesson.as_ref().is_none_or(Lesson::is_possible),
        Play::Race { round, .. } => round.is_possible(),
        Play::Training(session) => session.is_possible(),
        Play::Run(run) => run.is_possible(),
        Play::Sprint(sprint) => sprint.is_possible(),
        Play::Match(record) => record.is_possible(),
        &Play::OnlineRun { score, words_solved, .. } => is_possible_score(score, words_solved),
    }
}

fn is_open(board: &Board) -> bool {
    board.travels() && board.puzzle.fits(&board.game)
}
