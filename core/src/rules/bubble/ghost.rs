//! A won round as a rival, and as a link's code: the level, the seed, and the time of each pop.

use std::{fmt, str::FromStr};

use super::{Finished, Level, Status};
use crate::rules::Seed;

const SEED_DIGITS: usize = 16;
/// A time is hundredths of a second, in four hex digits.
const TIME_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    pub level: Level,
    pub seed: Seed,
    /// After its last reshuffle.
    pops_ms: Vec<u32>,
}

impl Ghost {
    /// `None` unless it was won with no pause.
    pub fn of(finished: &Finished) -> Option<Self> {
        let (round, level, seed) = (finished.round(), finished.level, finished.seed);
        let is_fair = matches!(round.status(), Status::Won { .. }) && !finished.paused;
        let pops = round.taps().rchunks(level.numbers().into()).next().filter(|_| is_fair)?;
        Some(Self { level, seed, pops_ms: pops.iter().map(|tap| tap.at_ms / 10 * 10).collect() })
    }

    pub fn time_ms(&self) -> u32 {
        self.pops_ms.last().copied().unwrap_or_default()
    }

    pub fn popped_by(&self, at_ms: u32) -> u8 {
        self.pops_ms.partition_point(|&pop_ms| pop_ms <= at_ms) as u8
    }

    pub fn next_pop_ms(&self, at_ms: u32) -> Option<u32> {
        self.pops_ms.get(usize::from(self.popped_by(at_ms))).copied()
    }
}

impl fmt::Display for Ghost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{:0SEED_DIGITS$x}", self.level as u8, self.seed.0)?;
        self.pops_ms.iter().try_for_each(|pop_ms| write!(f, "{:0TIME_DIGITS$x}", pop_ms / 10))
    }
}

impl FromStr for Ghost {
    type Err = ();

    fn from_str(code: &str) -> Result<Self, ()> {
        let number = |from: usize, digits: usize| {
            u64::from_str_radix(code.get(from..from + digits).ok_or(())?, 16).map_err(drop)
        };
        let level = *Level::ALL.get(number(0, 1)? as usize).ok_or(())?;
        let time_at = |index: usize| 1 + SEED_DIGITS + index * TIME_DIGITS;
        let pops = (0..level.numbers().into())
            .map(|index| Ok(number(time_at(index), TIME_DIGITS)? as u32 * 10));
        let ghost = Self {
            level,
            seed: Seed(number(1, SEED_DIGITS)?),
            pops_ms: pops.collect::<Result<_, ()>>()?,
        };
        let is_possible = ghost.pops_ms.is_sorted()
            && (level.fastest_ms()..level.limit_ms()).contains(&ghost.time_ms());
        (is_possible && code.len() == time_at(level.numbers().into())).then_some(ghost).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "000000000000000070032006400960190";

    #[test]
    fn a_released_code_keeps_its_meaning() {
        let ghost: Ghost = CODE.parse().unwrap();
        assert_eq!(
            (ghost.level, ghost.seed, ghost.to_string()),
            (Level::ChildsPlay, Seed(7), CODE.into())
        );
        for (at_ms, popped, next_ms) in
            [(0, 0, Some(500)), (500, 1, Some(1_000)), (3_999, 3, Some(4_000)), (4_000, 4, None)]
        {
            assert_eq!((ghost.popped_by(at_ms), ghost.next_pop_ms(at_ms)), (popped, next_ms));
        }
    }

    #[test]
    fn a_damaged_or_impossible_code_is_refused() {
        let edits = [
            ("0190", "019"),
            ("0190", "01900"),
            ("0190", "0095"),
            ("0190", "05dc"),
            ("0190", "01ā"),
            ("0032006400960190", "0001000200030004"),
        ];
        for code in edits
            .map(|(from, to)| CODE.replace(from, to))
            .into_iter()
            .chain([format!("6{}", &CODE[1..]), String::new()])
        {
            assert_eq!(code.parse::<Ghost>(), Err(()), "{code}");
        }
    }
}
