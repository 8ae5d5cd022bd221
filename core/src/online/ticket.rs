//! The check of a Number Bubble round against the server's clock.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{
    Seed,
    bubble::{COUNTDOWN_MS, Level, Round, Status, Tap},
};

/// How long a connection may stall without costing a round its time.
pub(crate) const STALL_MS: u64 = 5_000;
/// What the network may add to a round's time: a stall, on a slow line. A modified app can take as
/// much off, since nothing tells it from an honest one that stalled.
pub(super) const SLACK_MS: u64 = STALL_MS + 1_500;

/// A seed that the server gave out, good for one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    level: Level,
    seed: Seed,
    issued_ms: u64,
    won_in_ms: Option<u32>,
}

impl Ticket {
    pub fn new(level: Level, seed: Seed, now_ms: u64) -> Self {
        Self { level, seed, issued_ms: now_ms, won_in_ms: None }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The time of the win that these taps make. A repeat gets the same answer.
    pub fn finish(&mut self, seed: Seed, taps: &[Tap], now_ms: u64) -> Result<u32, Refusal> {
        if seed != self.seed {
            return Err(Refusal::Stale);
        }
        let Status::Won { time_ms } = Round::replay(self.level, seed, taps).status() else {
            return Err(Refusal::Implausible);
        };
        if let Some(first_ms) = self.won_in_ms {
            return if first_ms == time_ms { Ok(time_ms) } else { Err(Refusal::Stale) };
        }
        let due_ms = self.issued_ms + COUNTDOWN_MS + u64::from(time_ms) + SLACK_MS;
        if now_ms > due_ms || time_ms < self.level.fastest_ms() {
            return Err(Refusal::Implausible);
        }
        Ok(*self.won_in_ms.insert(time_ms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bubble::Cell;

    const SEED: Seed = Seed(1);

    fn taps(every_ms: u32) -> Vec<Tap> {
        let round = Round::new(Level::Easy, SEED);
        let cell = |n| round.cells().iter().position(|&cell| cell == Cell::Number(n)).unwrap();
        (1..=9).map(|n| Tap { cell: cell(n), at_ms: every_ms * u32::from(n) }).collect()
    }

    fn ticket() -> Ticket {
        Ticket::new(Level::Easy, SEED, 0)
    }

    #[test]
    fn a_win_counts_through_a_stall_of_five_seconds_and_up_to_8_3_s_late() {
        for (every_ms, arrives_ms, expected) in [
            (500, COUNTDOWN_MS + 4_500, Ok(4_500)),
            (500, COUNTDOWN_MS + 4_500 + 300 + 5_000, Ok(4_500)),
            (500, 4_500 + 8_300, Ok(4_500)),
            (500, 4_500 + 8_301, Err(Refusal::Implausible)),
            (50, 3_450, Ok(450)),
            (49, 3_441, Err(Refusal::Implausible)),
        ] {
            assert_eq!(ticket().finish(SEED, &taps(every_ms), arrives_ms), expected);
        }
        assert_eq!(ticket().finish(SEED, &taps(500)[..8], 7_000), Err(Refusal::Implausible));
    }

    #[test]
    fn a_ticket_is_for_one_round() {
        let mut ticket = ticket();
        assert_eq!(ticket.finish(Seed(2), &taps(500), 7_500), Err(Refusal::Stale));
        assert_eq!(ticket.finish(SEED, &taps(500), 7_500), Ok(4_500));
        assert_eq!(ticket.finish(SEED, &taps(500), 60_000), Ok(4_500));
        assert_eq!(ticket.finish(SEED, &taps(400), 7_600), Err(Refusal::Stale));
    }
}
