use serde::{Deserialize, Serialize};

/// Two thumbs can land together, but nobody averages less over a grid.
pub(super) const FASTEST_TAP_MS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    ChildsPlay,
    Easy,
    Medium,
    Hard,
    Expert,
    Nightmare,
}

struct Rules {
    name: &'static str,
    side: usize,
    bombs: usize,
    seconds: u32,
    base_points: u32,
}

impl Level {
    pub const ALL: [Self; 6] =
        [Self::ChildsPlay, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Nightmare];

    fn rules(self) -> Rules {
        let (name, side, bombs, seconds, base_points) = match self {
            Self::ChildsPlay => ("ChildsPlay", 2, 0, 15, 10),
            Self::Easy => ("Easy", 3, 0, 30, 20),
            Self::Medium => ("Medium", 4, 3, 45, 30),
            Self::Hard => ("Hard", 5, 5, 60, 40),
            Self::Expert => ("Expert", 6, 8, 80, 50),
            Self::Nightmare => ("NightMare", 10, 25, 180, 60),
        };
        Rules { name, side, bombs, seconds, base_points }
    }

    /// The same in every language.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// Cells along one side of the square grid.
    pub fn side(self) -> usize {
        self.rules().side
    }

    pub fn bombs(self) -> usize {
        self.rules().bombs
    }

    /// The last number to pop: every cell without a bomb holds one.
    pub fn numbers(self) -> u8 {
        (self.side().pow(2) - self.bombs()) as u8
    }

    pub fn limit_ms(self) -> u32 {
        self.rules().seconds * 1000
    }

    pub(crate) fn fastest_ms(self) -> u32 {
        u32::from(self.numbers()) * FASTEST_TAP_MS
    }

    pub fn base_points(self) -> u32 {
        self.rules().base_points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_have_their_grid_numbers_bombs_and_time() {
        assert_eq!(
            Level::ALL.map(|l| (l.side(), l.numbers(), l.bombs(), l.limit_ms() / 1000)),
            [
                (2, 4, 0, 15),
                (3, 9, 0, 30),
                (4, 13, 3, 45),
                (5, 20, 5, 60),
                (6, 28, 8, 80),
                (10, 75, 25, 180)
            ]
        );
    }
}
