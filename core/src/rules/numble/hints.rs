//! Hints for practice. On each row they grow: a count, then the operator, then one tile.

use super::{Game, Tip, candidates, tip::Hint};
use crate::rules::marks::Mark;

impl Game {
    /// The hints that still hold: a count is out of date after the next guess.
    pub(crate) fn tips(&self) -> Vec<Tip> {
        let holds = |hint: &&Hint| self.is_for_this_row(hint) || !matches!(hint.tip, Tip::Left(_));
        self.hints.iter().filter(holds).map(|hint| hint.tip).collect()
    }

    pub(crate) fn has_hint_to_give(&self) -> bool {
        self.outcome().is_none() && (!self.is_counted() || self.next_disclosure().is_some())
    }

    pub(crate) fn take_hint(&mut self) -> Option<Tip> {
        let tip = match self.is_counted() {
            true => self.next_disclosure()?,
            false => Tip::Left(candidates::answers_left(self)),
        };
        let row = self.guesses().len();
        self.hints.push(Hint { row, tip });
        let left = Tip::Left(candidates::answers_left(self));
        let is_count = |hint: &&mut Hint| hint.row == row && matches!(hint.tip, Tip::Left(_));
        self.hints.iter_mut().filter(is_count).for_each(|count| count.tip = left);
        Some(tip)
    }

    fn is_for_this_row(&self, hint: &Hint) -> bool {
        hint.row == self.guesses().len()
    }

    fn is_counted(&self) -> bool {
        self.hints.iter().any(|hint| self.is_for_this_row(hint))
    }

    /// Never something that the board shows already.
    fn next_disclosure(&self) -> Option<Tip> {
        let rows = self.rows();
        let is_new = |tip: &Tip| self.hints.iter().all(|hint| hint.tip != *tip);
        let operator = self.answer().operator.symbol();
        let is_shown = rows.iter().flatten().any(|clue| clue.symbol == operator);
        if !is_shown && is_new(&Tip::Operator(operator)) {
            return Some(Tip::Operator(operator));
        }
        if self.hints.iter().any(|h| self.is_for_this_row(h) && matches!(h.tip, Tip::Tile { .. })) {
            return None;
        }
        let is_green = |index: usize| rows.iter().any(|row| row[index].mark == Mark::Correct);
        (self.answer().to_string().char_indices())
            .filter(|&(index, symbol)| symbol.is_ascii_digit() && !is_green(index))
            .map(|(index, symbol)| Tip::Tile { place: index, symbol })
            .find(is_new)
    }
}

#[cfg(test)]
mod tests {
    use super::{Tip::*, *};

    fn all_hints(game: &mut Game) -> Vec<Tip> {
        std::iter::from_fn(|| game.has_hint_to_give().then(|| game.take_hint().unwrap())).collect()
    }

    /// The sums of two-digit numbers under 100 that can be written with this start.
    fn sums_starting_with(digit: u32) -> u32 {
        let pairs =
            (10..90).flat_map(|small| (small..100 - small).map(move |large| [small, large]));
        pairs.filter(|pair| pair.iter().any(|number| number / 10 == digit)).count() as u32
    }

    #[test]
    fn hints_grow_from_a_count_to_one_tile_a_row() {
        let mut game = Game::played("12+34=46", &[], false).unwrap();
        let first = Tile { place: 0, symbol: '1' };
        assert_eq!(all_hints(&mut game), [Left(4_880), Operator('+'), first]);
        assert_eq!(game.tips(), [Left(sums_starting_with(1)), Operator('+'), first]);
        game.guess("32+14=46".parse().unwrap(), false).unwrap();
        assert_eq!(game.tips(), [Operator('+'), first]);
        assert_eq!(all_hints(&mut game), [Left(1), Tile { place: 3, symbol: '3' }]);
    }

    #[test]
    fn a_hint_tells_nothing_that_the_board_shows() {
        let mut game = Game::played("12+34=46", &["12+35=47"], false).unwrap();
        assert_eq!(all_hints(&mut game)[1..], [Tile { place: 4, symbol: '4' }]);
        let mut game = Game::played("12+34=46", &["50-30=20"], false).unwrap();
        assert_eq!(all_hints(&mut game)[1], Operator('+'));
    }
}
