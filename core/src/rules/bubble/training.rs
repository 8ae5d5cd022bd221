//! Training: grids with no bombs and no time limit, on which a wrong tap is only counted.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::level::FASTEST_TAP_MS;
use crate::rules::{Rng, Seed};

pub const GRIDS_IN_SESSION: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Rising,
    Falling,
    /// After Z come AA, AB and so on.
    Letters,
    /// Two colours in turn: the first rises, and the second falls.
    Alternating,
}

/// What a session is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub side: u8,
    pub order: Order,
    pub has_dot: bool,
    pub keeps_popped: bool,
    pub reshuffles: bool,
}

impl Default for Drill {
    fn default() -> Self {
        Self {
            side: 5,
            order: Order::Rising,
            has_dot: false,
            keeps_popped: false,
            reshuffles: false,
        }
    }
}

/// What a bubble shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Number(u8),
    /// Counted from 0.
    Letter(u8),
    /// A number in the second colour.
    Square(u8),
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |index: u8| char::from(b'A' + index);
        match *self {
            Self::Number(number) | Self::Square(number) => write!(f, "{number}"),
            Self::Letter(index @ ..26) => write!(f, "{}", letter(index)),
            Self::Letter(index) => write!(f, "{}{}", letter(index / 26 - 1), letter(index % 26)),
        }
    }
}

impl Drill {
    pub const SIDES: RangeInclusive<u8> = 3..=8;

    pub fn cells(self) -> u8 {
        self.side.saturating_mul(self.side)
    }

    /// The bubble to pop once `popped` are gone.
    pub fn face(self, popped: u8) -> Face {
        match self.order {
            Order::Rising => Face::Number(popped + 1),
            Order::Falling => Face::Number(self.cells() - popped),
            Order::Letters => Face::Letter(popped),
            Order::Alternating if popped.is_multiple_of(2) => Face::Number(popped / 2 + 1),
            Order::Alternating => Face::Square(self.cells() / 2 - popped / 2),
        }
    }

    /// The dot does not change the task.
    pub(crate) fn compares_with(self, other: Self) -> bool {
        Self { has_dot: other.has_dot, ..self } == other
    }
}

/// One grid of a session.
#[derive(Debug)]
pub(crate) struct Table {
    drill: Drill,
    pub seed: Seed,
    /// Those that counted.
    pub taps: Vec<usize>,
    rng: Rng,
    /// For each cell, how many are popped before it.
    turns: Vec<u8>,
    pub popped: u8,
    pub errors: u32,
}

impl Table {
    pub fn new(drill: Drill, seed: Seed) -> Self {
        let (mut rng, mut turns) =
            (Rng::new("bubble training", seed), Vec::from_iter(0..drill.cells()));
        rng.shuffle(&mut turns);
        Self { drill, seed, taps: Vec::new(), rng, turns, popped: 0, errors: 0 }
    }

    /// Whether it was the next bubble. `None` if the cell is empty.
    pub fn tap(&mut self, cell: usize) -> Option<bool> {
        let is_right = self.turns.get(cell).filter(|&&turn| self.shows(turn))? == &self.popped;
        self.taps.push(cell);
        if is_right {
            self.popped += 1;
        } else {
            self.errors += 1;
        }
        if is_right && self.drill.reshuffles {
            self.rng.shuffle(&mut self.turns);
        }
        Some(is_right)
    }

    pub fn faces(&self) -> Vec<Option<Face>> {
        self.turns.iter().map(|&turn| self.shows(turn).then(|| self.drill.face(turn))).collect()
    }

    pub fn is_cleared(&self) -> bool {
        self.popped == self.drill.cells()
    }

    fn shows(&self, turn: u8) -> bool {
        self.drill.keeps_popped || turn >= self.popped
    }
}

/// How one grid went, or a session: its mean time, and all of its errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub time_ms: u32,
    pub errors: u32,
}

impl Timing {
    pub fn overall(grids: &[Self]) -> Option<Self> {
        let total_ms: u64 = grids.iter().map(|grid| u64::from(grid.time_ms)).sum();
        let errors = grids.iter().fold(0_u32, |sum, grid| sum.saturating_add(grid.errors));
        Some(Self { time_ms: total_ms.checked_div(grids.len() as u64)? as u32, errors })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Session {
    pub drill: Drill,
    pub grids: Vec<Timing>,
}

impl Session {
    pub fn is_possible(&self) -> bool {
        let fastest_ms = u32::from(self.drill.cells()) * FASTEST_TAP_MS;
        Drill::SIDES.contains(&self.drill.side)
            && self.grids.len() == GRIDS_IN_SESSION
            && self.grids.iter().all(|grid| grid.time_ms >= fastest_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::{Order::*, *};

    fn cell_of(table: &Table, turn: u8) -> usize {
        table.turns.iter().position(|&other| other == turn).unwrap()
    }

    #[test]
    fn each_order_has_its_sequence() {
        for (order, side, expected) in [
            (Rising, 3, "1 2 3 4 5 6 7 8 9"),
            (Falling, 3, "9 8 7 6 5 4 3 2 1"),
            (Letters, 3, "A B C D E F G H I"),
            (Letters, 6, "Y Z AA AB AC AD AE AF AG AH AI AJ"),
            (Letters, 8, "AZ BA BB BC BD BE BF BG BH BI BJ BK BL"),
            (Alternating, 3, "1 [4] 2 [3] 3 [2] 4 [1] 5"),
            (Alternating, 4, "6 [3] 7 [2] 8 [1]"),
        ] {
            let drill = Drill { side, order, ..Drill::default() };
            let faces = (0..drill.cells()).map(|turn| match drill.face(turn) {
                Face::Square(number) => format!("[{number}]"),
                face => face.to_string(),
            });
            let all = Vec::from_iter(faces).join(" ");
            assert!(all.ends_with(expected), "{all}");
        }
    }

    #[test]
    fn a_wrong_tap_is_counted_and_changes_nothing_else() {
        for (keeps_popped, reshuffles, on_popped, shown) in
            [(false, false, None, 24), (true, false, Some(false), 25), (false, true, None, 24)]
        {
            let mut table =
                Table::new(Drill { keeps_popped, reshuffles, ..Drill::default() }, Seed(1));
            let dealt = table.turns.clone();
            assert_eq!(
                (table.tap(cell_of(&table, 3)), table.errors, &table.turns),
                (Some(false), 1, &dealt)
            );
            assert_eq!(
                (table.tap(cell_of(&table, 0)), table.turns != dealt),
                (Some(true), reshuffles)
            );
            assert_eq!((table.tap(cell_of(&table, 0)), table.tap(25)), (on_popped, None));
            assert_eq!(table.faces().iter().flatten().count(), shown);
            (1..25).for_each(|turn| _ = table.tap(cell_of(&table, turn)));
            assert!(table.is_cleared());
        }
    }
}
