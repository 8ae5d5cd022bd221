//! Hard mode: greens stay where they are, and what was revealed is used as often as it was revealed.

use super::Refusal;
use crate::rules::marks::{Clue, Mark};

pub(super) fn check(rows: &[Vec<Clue>], guess: &str) -> Result<(), Refusal> {
    for row in rows {
        for (index, (clue, typed)) in row.iter().zip(guess.chars()).enumerate() {
            if clue.mark == Mark::Correct && typed != clue.symbol {
                return Err(Refusal::MustKeep { symbol: clue.symbol, tile: index + 1 });
            }
        }
    }
    // The latest row comes first: it obeyed the earlier ones, so it knows the highest counts.
    for row in rows.iter().rev() {
        let revealed = || row.iter().filter(|c| c.mark != Mark::Absent).map(|c| c.symbol);
        for symbol in revealed() {
            let times = revealed().filter(|&other| other == symbol).count();
            if guess.matches(symbol).count() < times {
                return Err(Refusal::MustUse { symbol, times });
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
        use Refusal::*;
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
}
