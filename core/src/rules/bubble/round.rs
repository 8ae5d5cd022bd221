//! One round: a seed and timed taps in, an outcome out.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::{Rng, Seed};

/// From the press that starts a round until its grid shows.
pub(crate) const COUNTDOWN_MS: u64 = 1_800;
/// Taps are ignored while the grid reshuffles, so that a bomb cannot slide under a finger.
const RESHUFFLE_MS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Number(u8),
    Bomb,
    Popped,
}

/// A tap on a cell, counted along the rows from 0, at a time on the round's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(usize, u32)", into = "(usize, u32)")]
pub struct Tap {
    pub cell: usize,
    pub at_ms: u32,
}

impl From<(usize, u32)> for Tap {
    fn from((cell, at_ms): (usize, u32)) -> Self {
        Self { cell, at_ms }
    }
}

impl From<Tap> for (usize, u32) {
    fn from(tap: Tap) -> Self {
        (tap.cell, tap.at_ms)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Won { time_ms: u32 },
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    Bomb { cell: usize },
    TimeUp,
}

/// What a tap did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tapped {
    Popped(u8),
    Reshuffled,
    Exploded,
    Ignored,
}

/// Where a number was, and how long it took to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub cell: usize,
    pub ms: u32,
}

/// ```
/// use mikla_core::{Seed, bubble::{Cell, Level, Round, Status, Tap}};
///
/// let mut round = Round::new(Level::ChildsPlay, Seed(7));
/// for number in 1..=4 {
///     let cell = round.cells().iter().position(|&cell| cell == Cell::Number(number));
///     round.tap(Tap { cell: cell.expect("it is on the grid"), at_ms: 500 * u32::from(number) });
/// }
/// assert_eq!(round.status(), Status::Won { time_ms: 2_000 });
/// assert_eq!(Round::replay(Level::ChildsPlay, Seed(7), round.taps()), round);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    level: Level,
    seed: Seed,
    rng: Rng,
    cells: Vec<Cell>,
    taps: Vec<Tap>,
    /// One for each number popped since the last reshuffle.
    splits: Vec<Split>,
    wrong_taps: u32,
    /// When the search for the next number began. An earlier tap is ignored.
    searching_since_ms: u32,
    status: Status,
}

impl Round {
    pub fn new(level: Level, seed: Seed) -> Self {
        let mut rng = Rng::new("bubble grid", seed);
        Self {
            level,
            seed,
            cells: deal(level, &mut rng),
            rng,
            taps: Vec::new(),
            splits: Vec::new(),
            wrong_taps: 0,
            searching_since_ms: 0,
            status: Status::Playing,
        }
    }

    /// The round that these taps finish. If they do not, its time runs out.
    pub fn replay(level: Level, seed: Seed, taps: &[Tap]) -> Self {
        let mut round = Self::new(level, seed);
        for &tap in taps {
            round.tap(tap);
        }
        round.tick(level.limit_ms());
        round
    }

    pub fn tick(&mut self, at_ms: u32) {
        if self.status == Status::Playing && at_ms >= self.level.limit_ms() {
            self.status = Status::Lost(Loss::TimeUp);
        }
    }

    pub fn tap(&mut self, tap: Tap) -> Tapped {
        self.tick(tap.at_ms);
        if self.status != Status::Playing || tap.at_ms < self.searching_since_ms {
            return Tapped::Ignored;
        }
        let tapped = match self.cells.get(tap.cell) {
            None | Some(Cell::Popped) => return Tapped::Ignored,
            Some(&Cell::Number(number)) if number == self.next_number() => self.pop(number, tap),
            Some(Cell::Number(_)) => self.reshuffle(tap),
            Some(Cell::Bomb) => {
                self.status = Status::Lost(Loss::Bomb { cell: tap.cell });
                Tapped::Exploded
            }
        };
        self.taps.push(tap);
        tapped
    }

    fn pop(&mut self, number: u8, Tap { cell, at_ms }: Tap) -> Tapped {
        self.cells[cell] = Cell::Popped;
        self.splits.push(Split { cell, ms: at_ms - self.searching_since_ms });
        self.searching_since_ms = at_ms;
        if number == self.level.numbers() {
            self.status = Status::Won { time_ms: at_ms };
        }
        Tapped::Popped(number)
    }

    fn reshuffle(&mut self, tap: Tap) -> Tapped {
        self.cells = deal(self.level, &mut self.rng);
        self.splits.clear();
        self.wrong_taps += 1;
        self.searching_since_ms = tap.at_ms + RESHUFFLE_MS;
        Tapped::Reshuffled
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn next_number(&self) -> u8 {
        self.splits.len() as u8 + 1
    }

    /// The taps that counted. With the level and the seed, they are the whole round.
    pub fn taps(&self) -> &[Tap] {
        &self.taps
    }

    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    pub fn wrong_taps(&self) -> u32 {
        self.wrong_taps
    }
}

fn deal(level: Level, rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<_> = (1..=level.numbers()).map(Cell::Number).collect();
    cells.resize(level.side().pow(2), Cell::Bomb);
    rng.shuffle(&mut cells);
    cells
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Cell::*, *};

    fn tap(round: &mut Round, wanted: Cell, at_ms: u32) -> Tapped {
        let cell = round.cells().iter().position(|&cell| cell == wanted).unwrap();
        round.tap(Tap { cell, at_ms })
    }

    #[test]
    fn every_level_is_won_by_popping_its_numbers_in_order() {
        for level in Level::ALL {
            let mut round = Round::new(level, Seed(1));
            assert_eq!(round.cells().iter().filter(|&&c| c == Bomb).count(), level.bombs());
            for number in 1..=level.numbers() {
                assert_eq!(round.status(), Status::Playing);
                assert_eq!(
                    tap(&mut round, Number(number), 60 * u32::from(number)),
                    Tapped::Popped(number)
                );
            }
            assert_eq!(round.status(), Status::Won { time_ms: 60 * u32::from(level.numbers()) });
            let splits = Vec::from_iter(round.splits().iter().map(|split| split.ms));
            assert_eq!((splits, round.wrong_taps()), (vec![60; level.numbers().into()], 0));
        }
    }

    #[test]
    fn a_saved_seed_keeps_its_grid() {
        let numbers = [9, 8, 3, 4, 5, 7, 2, 6, 1];
        assert_eq!(Round::new(Level::Easy, Seed(1)).cells(), numbers.map(Number));
    }

    #[test]
    fn a_wrong_tap_brings_every_bubble_back_and_holds_taps_for_300_ms() {
        let mut round = Round::new(Level::Hard, Seed(1));
        let first_grid = round.cells().to_vec();
        tap(&mut round, Number(1), 500);
        assert_eq!(tap(&mut round, Number(3), 1_000), Tapped::Reshuffled);
        assert_eq!((round.next_number(), round.wrong_taps()), (1, 1));
        assert!(!round.cells().contains(&Popped));
        assert_ne!(round.cells(), first_grid);
        assert_eq!(tap(&mut round, Bomb, 1_299), Tapped::Ignored);
        assert_eq!(tap(&mut round, Number(1), 1_300), Tapped::Popped(1));
    }

    #[test]
    fn a_bomb_ends_the_round() {
        let mut round = Round::new(Level::Medium, Seed(1));
        assert_eq!(tap(&mut round, Bomb, 500), Tapped::Exploded);
        assert!(matches!(round.status(), Status::Lost(Loss::Bomb { .. })));
        assert_eq!(tap(&mut round, Number(1), 600), Tapped::Ignored);
    }

    #[test]
    fn a_tap_on_nothing_or_back_in_time_is_ignored() {
        let mut round = Round::new(Level::Easy, Seed(1));
        tap(&mut round, Number(1), 500);
        assert_eq!(tap(&mut round, Popped, 600), Tapped::Ignored);
        assert_eq!(round.tap(Tap { cell: 9, at_ms: 600 }), Tapped::Ignored);
        assert_eq!(tap(&mut round, Number(2), 499), Tapped::Ignored);
        assert_eq!(tap(&mut round, Number(2), 500), Tapped::Popped(2));
    }

    #[test]
    fn a_tap_at_the_deadline_never_counts_even_with_no_tick() {
        for (at_ms, status) in
            [(14_999, Status::Won { time_ms: 14_999 }), (15_000, Status::Lost(Loss::TimeUp))]
        {
            let mut round = Round::new(Level::ChildsPlay, Seed(1));
            for number in 1..=3 {
                tap(&mut round, Number(number), 100);
            }
            tap(&mut round, Number(4), at_ms);
            assert_eq!(round.status(), status);
        }
    }

    #[test]
    fn a_number_is_equally_likely_in_every_cell() {
        let mut seen = [0.0_f64; 16];
        for seed in 0..16_000 {
            let round = Round::new(Level::Medium, Seed(seed));
            seen[round.cells().iter().position(|&cell| cell == Number(1)).unwrap()] += 1.0;
        }
        let chi_squared: f64 = seen.iter().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        // The 99.9th percentile for 15 degrees of freedom.
        assert!(chi_squared < 37.7, "{chi_squared}");
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(500))]

        #[test]
        fn replay_equals_play(
            level in prop::sample::select(&Level::ALL[..]),
            seed: u64,
            moves in prop::collection::vec((prop::option::weighted(0.1, 0..110_usize), 0..2_500_u32), 0..120),
        ) {
            let mut round = Round::new(level, Seed(seed));
            let mut at_ms = 0;
            for (stray, wait_ms) in moves {
                at_ms += wait_ms;
                let right = round.cells().iter().position(|&c| c == Number(round.next_number()));
                round.tap(Tap { cell: stray.or(right).unwrap_or(0), at_ms });
            }
            round.tick(level.limit_ms());
            prop_assert_eq!(Round::replay(level, Seed(seed), round.taps()), round);
        }
    }
}
