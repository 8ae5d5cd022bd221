//! Which finished dailies the server has yet to hear of.

use super::messages::Context;
use crate::{
    online::together::{DAYS_KEPT, DailyGame, DailyResult, Memberships},
    rules::numble::PuzzleNumber,
    save::{GameResult, Play},
};

/// Well within a request's size, however many taps the grids took.
const AT_ONCE: usize = 21;

/// The latest first. Guesses leave the device only for a group; without one, only the last two
/// days' winning taps do, for the daily grid's leaderboard.
pub(super) fn unreported(memberships: &Memberships, context: &Context) -> Vec<DailyResult> {
    let Some(today) = PuzzleNumber::on(context.now.date) else { return Vec::new() };
    let is_in_group = !memberships.groups.is_empty();
    // Two short of what is kept, since the server counts from the earliest zone's day.
    let days = (1..=today.get()).rev().take(if is_in_group { DAYS_KEPT as usize - 2 } else { 2 });
    let dailies =
        days.filter_map(PuzzleNumber::new).flat_map(|day| DailyGame::ALL.map(|game| (day, game)));
    let is_new = |&(day, game): &(PuzzleNumber, DailyGame)| {
        !memberships
            .reported
            .iter()
            .any(|&(known, games)| known == day.get() && games >> game as u8 & 1 == 1)
    };
    let is_wanted = |result: &&GameResult| {
        is_in_group
            || matches!(&result.play, Play::Bubble(round) if round.record_time_ms().is_some())
    };
    let results = dailies.filter(is_new).filter_map(|(day, game)| context.history.daily(day, game));
    results.filter(is_wanted).filter_map(DailyResult::of).take(AT_ONCE).collect()
}
