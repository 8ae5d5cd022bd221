//! Tiles that could tell the player nothing new.

use serde::{Deserialize, Serialize};

use super::Transcript;

/// Fewer games show no habit.
const LEAST_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub kind: SlipKind,
    pub symbol: char,
    /// From 1.
    pub tile: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlipKind {
    /// The symbol was known not to be in the answer.
    Absent,
    /// It was known not to be in that tile.
    SamePlace,
    /// A first guess has it for the second time.
    Double,
}

/// The kind of slip that has wasted the most tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    pub kind: SlipKind,
    pub tiles: u32,
    /// How many of the games had it, and how many were looked at.
    pub games: u32,
    pub of: u32,
}

impl Transcript {
    /// Those of one guess. A tile that tells something of any board is none.
    pub(super) fn slips(&self, row: usize) -> Vec<Slip> {
        let known = Vec::from_iter(self.unsolved(row).map(|board| self.knowledge(board, row)));
        let guess = Vec::from_iter(self.guesses[row].chars());
        let is_given = |tile: usize| self.given[tile] == Some(guess[tile]);
        let slip = |tile: usize| {
            let symbol = guess[tile];
            let kind = if known.iter().all(|it| *it.count(symbol).end() == 0) {
                SlipKind::Absent
            } else if known.iter().all(|it| it.was_refuted(tile, symbol)) {
                SlipKind::SamePlace
            } else if row == 0 && (0..tile).any(|it| guess[it] == symbol && !is_given(it)) {
                SlipKind::Double
            } else {
                return None;
            };
            Some(Slip { kind, symbol, tile: tile + 1 })
        };
        let has_solved = self.unsolved(row + 1).count() < known.len();
        (0..guess.len()).filter(|&tile| !has_solved && !is_given(tile)).filter_map(slip).collect()
    }
}

impl Habit {
    pub(super) fn costliest(games: &[Transcript]) -> Option<Self> {
        let slips = |game: &Transcript| {
            Vec::from_iter((0..game.guesses.len()).flat_map(|row| game.slips(row)))
        };
        let slips = Vec::from_iter(games.iter().map(slips));
        let habit = |kind| {
            let wasted = || slips.iter().map(|all| all.iter().filter(|it| it.kind == kind).count());
            let games = wasted().filter(|&tiles| tiles > 0).count() as u32;
            Self { kind, tiles: wasted().sum::<usize>() as u32, games, of: slips.len() as u32 }
        };
        let habits = [SlipKind::Double, SlipKind::SamePlace, SlipKind::Absent].map(habit);
        let costliest = habits.into_iter().max_by_key(|habit| habit.tiles);
        costliest.filter(|habit| games.len() >= LEAST_GAMES && habit.games > 1)
    }
}
