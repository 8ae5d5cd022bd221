//! What the Numble screen shows.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Context, Table, begun_game, game, is_finished, today};
use crate::{
    marks::{Clue, Mark, best_marks},
    numble::{Equation, Game, Outcome, PuzzleNumber, ROWS, Shape, Statistics},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` when the clock reads a date before the first puzzle.
    pub board: Option<Board>,
    pub offer: Option<Offer>,
    pub statistics: Statistics,
    pub next_puzzle_unix_ms: i64,
    pub help_seen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub puzzle: PuzzleNumber,
    pub date: NaiveDate,
    pub shape: Shape,
    /// Always six rows.
    pub rows: Vec<Vec<Tile>>,
    /// The row being typed, and in it the next tile to fill.
    pub active_row: Option<usize>,
    pub cursor: Option<usize>,
    pub keys: BTreeMap<char, Mark>,
    /// Hard mode as the first guess fixed it, or else as it is set.
    pub hard: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub symbol: Option<char>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Equation,
}

/// Another puzzle that the player may turn to, losing nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub puzzle: PuzzleNumber,
    /// If not, it is yesterday's, left unfinished.
    pub is_todays: bool,
}

/// Today's Numble, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    pub puzzle: PuzzleNumber,
    pub guesses: usize,
    pub outcome: Option<Outcome>,
    pub streak: u32,
}

impl Table {
    pub fn view(&self, context: &Context) -> View {
        let saved = &context.ledger.live.numble;
        View {
            board: saved.shown.map(|puzzle| self.board(puzzle, context)),
            offer: offer(context),
            statistics: context.ledger.settled().summary.dailies.statistics(today(context)),
            next_puzzle_unix_ms: context.now.midnight_unix_ms,
            help_seen: saved.help_seen,
        }
    }

    fn board(&self, puzzle: PuzzleNumber, context: &Context) -> Board {
        let game = game(puzzle, context);
        let (shape, guesses) = (game.shape(), game.guesses().len());
        let marked = &game.rows()[..settled_guesses(puzzle, &game, context)];
        let active_row = (!is_finished(puzzle, context)).then_some(guesses);

        let row = |index: usize| match (marked.get(index), game.guesses().get(index)) {
            (Some(clues), _) => marked_row(clues),
            (None, Some(unsaved)) => plain_row(&unsaved.to_string().replace('=', ""), shape),
            (None, None) if active_row == Some(index) => plain_row(&self.typed, shape),
            (None, None) => plain_row("", shape),
        };
        let rows: Vec<_> = (0..ROWS).map(row).collect();
        let outcome = game.outcome().or(context.ledger.live.summary.dailies.outcome(puzzle));
        Board {
            puzzle,
            date: puzzle.date(),
            shape,
            active_row,
            cursor: active_row.and_then(|row| rows[row].iter().position(|t| t.symbol.is_none())),
            rows,
            keys: best_marks(marked),
            hard: if guesses == 0 {
                context.ledger.live.settings.hard_mode
            } else {
                game.is_hard()
            },
            ending: outcome
                .filter(|_| marked.len() == guesses)
                .map(|outcome| Ending { outcome, answer: game.answer() }),
        }
    }
}

/// How many of a game's guesses may show their marks.
fn settled_guesses(puzzle: PuzzleNumber, game: &Game, context: &Context) -> usize {
    let guesses = game.guesses().len();
    if context.ledger.live.numble.boards.get(puzzle).is_none() {
        return guesses;
    }
    let settled = context.ledger.settled().numble.boards.get(puzzle);
    settled.map_or(0, |settled| settled.game.guesses().len().min(guesses))
}

fn marked_row(clues: &[Clue]) -> Vec<Tile> {
    clues.iter().map(|clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) }).collect()
}

fn plain_row(typed: &str, shape: Shape) -> Vec<Tile> {
    let mut symbols = typed.chars();
    (0..shape.tiles)
        .map(|place| if place == shape.equals_at { Some('=') } else { symbols.next() })
        .map(|symbol| Tile { symbol, mark: None })
        .collect()
}

pub(super) fn offer(context: &Context) -> Option<Offer> {
    let today = today(context)?;
    if context.ledger.live.numble.shown != Some(today) {
        return Some(Offer { puzzle: today, is_todays: true });
    }
    let yesterday = today.previous()?;
    (begun_game(yesterday, context).is_some() && !is_finished(yesterday, context))
        .then_some(Offer { puzzle: yesterday, is_todays: false })
}

pub(in crate::app) fn glance(context: &Context) -> Option<Glance> {
    let puzzle = today(context)?;
    let dailies = &context.ledger.live.summary.dailies;
    Some(Glance {
        puzzle,
        guesses: begun_game(puzzle, context).map_or(0, |game| game.guesses().len()),
        outcome: dailies.outcome(puzzle),
        streak: dailies.statistics(Some(puzzle)).current_streak,
    })
}
