//! The check of a Number Bubble round against the server's clock.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{
    Seed,
    bubble::{COUNTDOWN_MS, Level, Round, Status, Tap},
};

/// What the network may add to, or take from, the time between two messages.
const SLACK_MS: u64 = 1_500;

/// A seed that the server gave out, good for one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    level: Level,
    seed: Seed,
    issued_ms: u64,
    started_ms: Option<u64>,
    won_in_ms: Option<u32>,
}

impl Ticket {
    pub fn new(level: Level, seed: Seed, now_ms: u64) -> Self {
        Self { level, seed, issued_ms: now_ms, started_ms: None, won_in_ms: None }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The round starts when its countdown ends: a later start would be time to study the grid.
    pub fn start(&mut self, seed: Seed, now_ms: u64) -> Result<(), Refusal> {
        let late = now_ms > self.issued_ms + COUNTDOWN_MS + SLACK_MS;
        if seed != self.seed || (late && self.started_ms.is_none()) {
            return Err(Refusal::Stale);
        }
        self.started_ms.get_or_insert(now_ms);
        Ok(())
    }

    /// The time of the win that these taps make. A repeat gets the same answer.
    pub fn finish(&mut self, seed: Seed, taps: &[Tap], now_ms: u64) -> Result<u32, Refusal> {
        let started_ms = self.started_ms.filter(|_| seed == self.seed).ok_or(Refusal::Stale)?;
        let Status::Won { time_ms } = Round::replay(self.level, seed, taps).status() else {
            return Err(Refusal::Implausible);
        };
        if let Some(first_ms) = self.won_in_ms {
            return if first_ms == time_ms { Ok(time_ms) } else { Err(Refusal::Stale) };
        }
        let seen_ms = now_ms.saturating_sub(started_ms);
        if seen_ms.abs_diff(time_ms.into()) > SLACK_MS || time_ms < self.level.fastest_ms() {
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

    fn started() -> Ticket {
        let mut ticket = Ticket::new(Level::Easy, SEED, 0);
        ticket.start(SEED, 3_000).unwrap();
        ticket
    }

    #[test]
    fn a_win_counts_only_if_the_server_s_clock_agrees() {
        for (every_ms, arrives_ms, expected) in [
            (500, 7_500, Ok(4_500)),
            (500, 9_000, Ok(4_500)),
            (500, 9_001, Err(Refusal::Implausible)),
            (500, 3_100, Err(Refusal::Implausible)),
            (50, 3_450, Ok(450)),
            (49, 3_441, Err(Refusal::Implausible)),
        ] {
            assert_eq!(started().finish(SEED, &taps(every_ms), arrives_ms), expected);
        }
        assert_eq!(started().finish(SEED, &taps(500)[..8], 7_000), Err(Refusal::Implausible));
    }

    #[test]
    fn a_ticket_is_for_one_round_that_starts_at_once() {
        let mut ticket = Ticket::new(Level::Easy, SEED, 0);
        assert_eq!(ticket.start(SEED, 3_301), Err(Refusal::Stale));
        assert_eq!(ticket.finish(SEED, &taps(500), 7_500), Err(Refusal::Stale));
        assert_eq!(ticket.start(SEED, 3_300), Ok(()));

        let mut ticket = started();
        assert_eq!(ticket.finish(Seed(2), &taps(500), 7_500), Err(Refusal::Stale));
        assert_eq!(ticket.finish(SEED, &taps(500), 7_500), Ok(4_500));
        assert_eq!(ticket.finish(SEED, &taps(500), 60_000), Ok(4_500));
        assert_eq!(ticket.finish(SEED, &taps(400), 7_600), Err(Refusal::Stale));
    }
}
