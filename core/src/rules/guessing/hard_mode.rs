//! Hard mode: greens stay where they are, and what was revealed is used as often as it was revealed.

use serde::{Deserialize, Serialize};

use crate::rules::marks::{Clue, Mark, is_solved};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum UnusedClue {
    /// `tile` counts from 1.
    #[error("hard mode: tile {tile} must be {symbol}")]
    MustKeep { symbol: char, tile: usize },
    #[error("hard mode: {symbol} must be used {times} time(s)")]
    MustUse { symbol: char, times: usize },
}

/// A guess must use the clues of one board that is unsolved. The error is that of the first.
pub(crate) fn check_hard(boards: &[Vec<Vec<Clue>>], guess: &str) -> Result<(), UnusedClue> {
    let unsolved = boards.iter().filter(|rows| !rows.iter().any(|row| is_solved(row)));
    unsolved.map(|rows| check(rows, guess)).min_by_key(Result::is_err).unwrap_or(Ok(()))
}

fn check(rows: &[Vec<Clue>], guess: &str) -> Result<(), UnusedClue> {
    for row in rows {
        for (index, (clue, typed)) in row.iter().zip(guess.chars()).enumerate() {
            if clue.mark == Mark::Correct && typed != clue.symbol {
                return Err(UnusedClue::MustKeep { symbol: clue.symbol, tile: index + 1 });
            }
        }
    }
    // The latest row comes first, since it usually knows the highest counts.
    for row in rows.iter().rev() {
        let revealed = || row.iter().filter(|c| c.mark != Mark::Absent).map(|c| c.symbol);
        for symbol in revealed() {
            let times = revealed().filter(|&other| other == symbol).count();
            if guess.matches(symbol).count() < times {
                return Err(UnusedClue::MustUse { symbol, times });
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::marks::clues;

    #[test]
    fn the_refusal_names_what_is_missing() {
        use UnusedClue::*;
        let rows = [clues("12+34=46", "40+14=54")];
        for (guess, expected) in [
            ("10+14=24", Ok(())),
            ("13+24=37", Err(MustUse { symbol: '4', times: 2 })),
            ("20+24=44", Err(MustUse { symbol: '1', times: 1 })),
            ("41+13=54", Err(MustKeep { symbol: '4', tile: 5 })),
            ("54-14=40", Err(MustKeep { symbol: '+', tile: 3 })),
        ] {
            assert_eq!(check(&rows, guess), expected, "{guess}");
        }
    }

    #[test]
    fn of_two_boards_a_guess_fits_one_that_is_unsolved() {
        let boards = |guesses: &[&str]| {
            ["laiva", "skola"].map(|answer| guesses.iter().map(|it| clues(answer, it)).collect())
        };
        let fits = |guesses, guess| check_hard(&boards(guesses), guess).is_ok();
        assert_eq!(
            ["lauva", "sakta", "ābols"].map(|it| fits(&["siena"], it)),
            [false, true, false]
        );
        assert_eq!(["laiva", "sakta"].map(|it| fits(&["siena", "skola"], it)), [true, false]);
    }
}
