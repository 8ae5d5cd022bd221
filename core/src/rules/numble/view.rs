//! The tiles and keys of a game, whoever marks its guesses.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Draft, Variant};
use crate::rules::{
    guessing::Hint,
    marks::{Clue, Mark, best_marks, is_solved},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardView {
    /// Changes when another game replaces this one.
    pub serial: u32,
    /// In a row.
    pub tiles: usize,
    /// One for each answer.
    pub grids: Vec<Grid>,
    /// The row being typed, and in it the next tile to fill.
    pub active_row: Option<usize>,
    pub cursor: Option<usize>,
    pub hints: Vec<Hint>,
    /// The keypad has brackets and powers.
    pub has_brackets: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// As many as there are tries.
    pub rows: Vec<Vec<Tile>>,
    pub keys: BTreeMap<char, Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub symbol: Option<char>,
    pub mark: Option<Mark>,
}

/// What a [`BoardView`] is drawn from.
pub(crate) struct Position<'a> {
    pub given: &'a [Option<char>],
    pub variant: Variant,
    /// The marked rows of each answer.
    pub marked: &'a [Vec<Vec<Clue>>],
    /// The guesses after those, whose marks wait for the disk or the server.
    pub waiting: &'a [String],
    /// `None` unless a row can be typed.
    pub draft: Option<&'a Draft>,
}

impl Position<'_> {
    pub fn view(&self, serial: u32) -> BoardView {
        let marked = self.marked.iter().map(Vec::len).max().unwrap_or(0);
        BoardView {
            serial,
            tiles: self.given.len(),
            grids: self.marked.iter().map(|rows| self.grid(rows)).collect(),
            active_row: self.draft.map(|_| marked + self.waiting.len()),
            cursor: self.draft.and_then(Draft::cursor),
            hints: Vec::new(),
            has_brackets: self.variant.has_brackets(),
        }
    }

    fn grid(&self, marked: &[Vec<Clue>]) -> Grid {
        let tile = |clue: &Clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) };
        let mut rows = Vec::from_iter(marked.iter().map(|row| row.iter().map(tile).collect()));
        if !marked.iter().any(|row| is_solved(row)) {
            rows.extend(self.waiting.iter().map(|guess| unmarked(guess.chars().map(Some))));
            rows.extend(self.draft.map(|draft| unmarked(draft.tiles().iter().copied())));
        }
        rows.resize(self.variant.rows(), unmarked(self.given.iter().copied()));
        Grid { rows, keys: best_marks(marked) }
    }
}

fn unmarked(symbols: impl Iterator<Item = Option<char>>) -> Vec<Tile> {
    symbols.map(|symbol| Tile { symbol, mark: None }).collect()
}
