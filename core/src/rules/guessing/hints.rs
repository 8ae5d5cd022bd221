//! Hints for practice, about the first board that is unsolved. On each row they grow: a count, then
//! an operator or a letter, then one tile.

use super::{Hint, Knowledge, Pool, Tip, Transcript};

impl Transcript {
    /// The hints that still hold: a count is out of date after the next guess.
    pub fn current_hints(&self) -> Vec<Hint> {
        let holds = |hint: &Hint| hint.row == self.guesses.len() || !hint.tip.is_count();
        self.own_hints().filter(holds).collect()
    }

    pub fn has_hint_to_give(&self) -> bool {
        self.hints_of_this_row().next().is_none() || self.next_disclosure().is_some()
    }

    /// Adds the next hint to the [`aids`](Self::aids), and brings this row's count up to date.
    pub fn take_hint(&mut self, pool: &Pool) -> Option<Hint> {
        let (row, board) = (self.guesses.len(), self.hinted_board()?);
        let is_counted = self.hints_of_this_row().next().is_some();
        let tip = if is_counted { self.next_disclosure()? } else { Tip::Left(0) };
        self.aids.hints.push(Hint { row, board, tip });
        let left = Tip::of(pool.left(&self.hinted_knowledge(board), &self.guesses).count);
        let counts = self.aids.hints.iter_mut().filter(|it| it.row == row && it.tip.is_count());
        counts.for_each(|count| count.tip = left);
        self.aids.hints.last().copied()
    }

    fn hinted_board(&self) -> Option<usize> {
        self.unsolved(self.guesses.len()).next()
    }

    fn own_hints(&self) -> impl Iterator<Item = Hint> {
        let board = self.hinted_board();
        self.aids.hints.iter().copied().filter(move |hint| Some(hint.board) == board)
    }

    fn hints_of_this_row(&self) -> impl Iterator<Item = Hint> {
        self.own_hints().filter(|hint| hint.row == self.guesses.len())
    }

    fn hinted_knowledge(&self, board: usize) -> Knowledge {
        let mut known = self.knowledge(board, self.guesses.len());
        self.own_hints().for_each(|hint| known.learn(hint.tip));
        known
    }

    /// Never something that the board shows already.
    fn next_disclosure(&self) -> Option<Tip> {
        let board = self.hinted_board()?;
        let (known, answer) = (self.hinted_knowledge(board), &self.answers[board]);
        let is_telling = |&it: &char| !it.is_ascii_digit() && it != '=' && !known.has_tested(it);
        let sign = answer.chars().find(is_telling).map(Tip::Uses);
        let is_unknown = |&(tile, it): &(usize, char)| it != '=' && !known.is_placed(tile);
        let tile = answer.chars().enumerate().find(is_unknown);
        let tile = tile.map(|(place, symbol)| Tip::Tile { place, symbol });
        match self.hints_of_this_row().last()?.tip {
            Tip::Left(_) | Tip::About(_) => sign.or(tile),
            Tip::Uses(_) => tile,
            Tip::Tile { .. } => None,
        }
    }
}
