//! A finished round as a link's code: the level, the seed, the time of each pop, and how it ended.
//!
//! Codes outlive releases, so its form must not change.

use super::{Cell, Game, Level, State, Status, Tap};
use crate::rules::Seed;

const SEED_DIGITS: usize = 16;
/// A time is hundredths of a second, in four hex digits.
const TIME_DIGITS: usize = 4;
const LOST: &str = "x";
const PAUSED: &str = "p";

impl Game {
    /// When each number was popped, after the last reshuffle, to a hundredth of a second.
    pub(crate) fn pops_ms(&self) -> Vec<u32> {
        let round = self.round();
        let is_bomb = |tap: &&Tap| round.cells().get(tap.cell) == Some(&Cell::Bomb);
        let latest_first = self.taps.iter().rev().skip_while(is_bomb).take(round.splits().len());
        let mut pops_ms = Vec::from_iter(latest_first.map(|tap| tap.at_ms / 10 * 10));
        pops_ms.reverse();
        pops_ms
    }

    pub(crate) fn code(&self) -> String {
        let pops = self.pops_ms().into_iter().map(|ms| format!("{:0TIME_DIGITS$x}", ms / 10));
        let end = match self.round().status() {
            Status::Won { .. } if self.paused => PAUSED,
            Status::Won { .. } => "",
            _ => LOST,
        };
        format!("{}{}{}{end}", self.level as u8, self.seed, String::from_iter(pops))
    }

    /// The sender's round, without its wrong taps. `None` for a damaged or impossible code.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let code = code.to_ascii_lowercase();
        let number = |at: usize, digits| u64::from_str_radix(code.get(at..at + digits)?, 16).ok();
        let level = *Level::ALL.get(number(0, 1)? as usize)?;
        let blank = Self::new(level, Seed(number(1, SEED_DIGITS)?));
        let cells = blank.round().cells().to_vec();
        let pop = |next: u8| {
            let at = 1 + SEED_DIGITS + usize::from(next - 1) * TIME_DIGITS;
            let cell = cells.iter().position(|&cell| cell == Cell::Number(next))?;
            Some(Tap { cell, at_ms: number(at, TIME_DIGITS)? as u32 * 10 })
        };
        let taps = (1..=level.numbers()).map_while(pop).collect();
        let game = Self { taps, paused: code.ends_with(PAUSED), state: State::Ended, ..blank };
        (game.is_possible() && game.code() == code).then_some(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "000000000000000070032006400960190";

    #[test]
    fn a_released_code_keeps_its_meaning() {
        let game = Game::from_code(CODE).unwrap();
        assert_eq!((game.level, game.seed), (Level::ChildsPlay, Seed(7)));
        assert_eq!(
            (game.pops_ms(), game.record_time_ms()),
            (vec![500, 1_000, 1_500, 4_000], Some(4_000))
        );
    }

    #[test]
    fn a_code_says_that_its_round_was_lost_or_paused() {
        let won = Game::from_code(CODE).unwrap();
        let lost = Game { taps: won.taps[..2].into(), ..won.clone() };
        for game in [lost, Game { paused: true, ..won }] {
            assert_eq!(Game::from_code(&game.code()), Some(game));
        }
    }

    #[test]
    fn a_damaged_or_impossible_code_is_refused() {
        let edits = [
            ("0190", ""),
            ("0190", "019"),
            ("0190", "01900"),
            ("0190", "0095"),
            ("0190", "05dc"),
            ("0190", "01ā"),
            ("0032006400960190", "0001000200030004"),
        ];
        let edited = edits.map(|(from, to)| CODE.replace(from, to));
        for code in edited.into_iter().chain([format!("6{}", &CODE[1..]), String::new()]) {
            assert_eq!(Game::from_code(&code), None, "{code}");
        }
    }
}
