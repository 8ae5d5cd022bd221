//! The dailies of a large group, whose members have played all three on every day that a log holds.

use std::{sync::LazyLock, time::Duration};

use mikla_core::{
    bubble::{Cell, Round, Tap},
    numble::PuzzleNumber,
    online::together::{DAYS_KEPT, DailyResult},
    puzzle::{Game, Moves, Ruleset},
};

use super::{shared::WORDS, together::today};

/// So many of the group's last members have yet to play today.
pub const REPORTERS: usize = 10;
pub const REPORT_EVERY: Duration = Duration::from_millis(200);

pub static TODAY: LazyLock<[DailyResult; 3]> = LazyLock::new(|| all_of(today()));
pub static EARLIER: LazyLock<Vec<DailyResult>> = LazyLock::new(|| {
    let days = (2..DAYS_KEPT).rev().filter_map(|ago| today().get().checked_sub(ago - 1));
    days.filter_map(PuzzleNumber::new).flat_map(all_of).collect()
});

fn all_of(day: PuzzleNumber) -> [DailyResult; 3] {
    Ruleset::featured(WORDS).map(|ruleset| solved(ruleset, day))
}

/// In four guesses, or with a tap a second.
pub fn solved(ruleset: Ruleset, day: PuzzleNumber) -> DailyResult {
    let daily = |number| PuzzleNumber::new(number).and_then(|day| Game::daily(ruleset, day));
    let (game, mut moves) = (daily(day.get()).expect("a daily"), Moves::default());
    if let Game::Bubble(grid) = &game {
        let round = Round::new(grid.level, grid.seed);
        let cell = |number| round.cells().iter().position(|&cell| cell == Cell::Number(number));
        let tap = |number| Some(Tap { cell: cell(number)?, at_ms: 1_000 * u32::from(number) });
        moves.taps.extend((1..=grid.level.numbers()).filter_map(tap));
    } else {
        let fits = |other: &Game| ruleset.language().is_some() || other.given() == game.given();
        let misses = (day.get() + 1..).filter_map(daily).filter(fits).take(3);
        moves.guesses.extend(misses.flat_map(|miss| miss.answers()).chain(game.answers()));
    }
    let score = game.replay(&moves).ok().and_then(|game| game.score()).expect("a finished game");
    DailyResult { ruleset, day, unix_ms: 0, score, moves: Some(moves) }
}
