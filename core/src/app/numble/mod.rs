//! Playing Numble: which board is on the table, typing, and guessing.

mod view;

use serde::{Deserialize, Serialize};

pub(super) use view::glance;
pub use view::{Board, Ending, Glance, Offer, Tile, View};

use super::{Context, Effect};
use crate::{
    marks::Clue,
    numble::{Begun, Boards, Game, Kind, Outcome, PuzzleNumber, Refusal, share_text},
    save::Play,
};

/// An Enter on an empty row this soon after a guess is the same press, bouncing.
const DOUBLE_ENTER_MS: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Type(char),
    Backspace,
    Enter,
    Share,
    /// Take up the puzzle that the View offers.
    TakeOffer,
    HelpSeen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Typed(char),
    Erased(char),
    /// `=` was typed in the wrong place. `tile` counts from 1.
    EqualsBelongs {
        tile: usize,
    },
    Refused(Refusal),
    /// A guess is saved, and its marks are in the View.
    Marked {
        row: usize,
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
    },
}

impl From<Cue> for super::Cue {
    fn from(cue: Cue) -> Self {
        Self::Numble(cue)
    }
}

/// The symbol of an equation that a key stands for, on any keyboard.
pub fn symbol_for_key(key: char) -> Option<char> {
    match key {
        '0'..='9' | '+' | '-' | '*' | '/' | '=' => Some(key),
        'x' | 'X' | '×' => Some('*'),
        '÷' | ':' => Some('/'),
        '−' => Some('-'),
        _ => None,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// The puzzle on the table. `None` when the clock reads a date before the first.
    shown: Option<PuzzleNumber>,
    /// Every board that is begun and unfinished, and the last one that was finished.
    pub(super) boards: Boards,
    help_seen: bool,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    /// The active row, without its `=`.
    typed: String,
    guessed_at_ms: Option<u64>,
}

impl Table {
    pub fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Type(key) => self.type_key(key, context),
            Event::Backspace => {
                if let Some(symbol) = self.typed.pop() {
                    context.cue(Cue::Erased(symbol));
                }
            }
            Event::Enter => self.enter(context),
            Event::Share => share(context),
            Event::TakeOffer => {
                if let Some(offer) = view::offer(context) {
                    self.show(Some(offer.puzzle), context);
                }
            }
            Event::HelpSeen => context.ledger.live.numble.help_seen = true,
        }
    }

    /// A board with guesses on it outlasts its day; an untouched one does not.
    pub fn follow_date(&mut self, context: &mut Context) {
        let saved = &context.ledger.live.numble;
        if !saved.shown.is_some_and(|shown| saved.boards.get(shown).is_some()) {
            self.show(today(context), context);
        }
    }

    pub fn put_away_finished_board(&mut self, context: &mut Context) {
        if context.ledger.live.numble.shown.is_some_and(|shown| is_finished(shown, context)) {
            self.show(today(context), context);
        }
    }

    /// A save restored from an older copy may still have a board open that was since finished.
    pub fn catch_up_with_history(&mut self, context: &mut Context) {
        for Begun { kind, .. } in Vec::from(context.ledger.live.numble.boards.clone()) {
            if let Some(game) = context.ledger.history().numble(kind.puzzle()).cloned() {
                context.ledger.live.numble.boards.put(Begun { kind, game });
            }
        }
        if open_game(context).is_none() {
            self.typed.clear();
        }
    }

    fn show(&mut self, puzzle: Option<PuzzleNumber>, context: &mut Context) {
        if std::mem::replace(&mut context.ledger.live.numble.shown, puzzle) != puzzle {
            self.typed.clear();
        }
    }

    fn type_key(&mut self, key: char, context: &mut Context) {
        let (Some(symbol), Some((_, game))) = (symbol_for_key(key), open_game(context)) else {
            return;
        };
        let shape = game.shape();
        if symbol == '=' {
            if self.typed.len() != shape.equals_at {
                context.cue(Cue::EqualsBelongs { tile: shape.equals_at + 1 });
            }
        } else if self.typed.len() < shape.tiles - 1 {
            self.typed.push(symbol);
            context.cue(Cue::Typed(symbol));
        }
    }

    fn enter(&mut self, context: &mut Context) {
        let Some((puzzle, mut game)) = open_game(context) else { return };
        let now_ms = context.now.steady_ms;
        if self.typed.is_empty()
            && self.guessed_at_ms.is_some_and(|at| now_ms < at + DOUBLE_ENTER_MS)
        {
            return;
        }
        if let Err(refusal) = self.guess(&mut game, context.ledger.live.settings.hard_mode) {
            return context.cue(Cue::Refused(refusal));
        }
        self.typed.clear();
        self.guessed_at_ms = Some(now_ms);
        keep(puzzle, game, context);
    }

    fn guess(&self, game: &mut Game, hard_mode: bool) -> Result<(), Refusal> {
        let shape = game.shape();
        if self.typed.len() < shape.tiles - 1 {
            return Err(Refusal::Format);
        }
        let (sum, result) = self.typed.split_at(shape.equals_at);
        game.guess(format!("{sum}={result}").parse()?, hard_mode)
    }
}

/// Stores a board that has just had a guess.
fn keep(puzzle: PuzzleNumber, game: Game, context: &mut Context) {
    let (mut rows, outcome) = (game.rows(), game.outcome());
    let clues = rows.pop().unwrap_or_default();
    context.ledger.cue_when_settled(Cue::Marked { row: rows.len(), clues, outcome }.into());
    if outcome.is_some() {
        let on_time = today(context).is_none_or(|today| puzzle.is_daily_on(today));
        let kind = if on_time { Kind::Daily(puzzle) } else { Kind::Archive(puzzle) };
        context.finish(Play::Numble { kind, game: game.clone() });
        context.ledger.live.numble.boards.retain(|board| board.game.outcome().is_none());
    }
    context.ledger.live.numble.boards.put(Begun { kind: Kind::Daily(puzzle), game });
}

fn share(context: &mut Context) {
    let live = &context.ledger.live;
    let text = live
        .numble
        .shown
        .and_then(|puzzle| share_text(puzzle, &game(puzzle, context), live.settings.colour_blind));
    context.effects.extend(text.map(Effect::Copy));
}

fn today(context: &Context) -> Option<PuzzleNumber> {
    PuzzleNumber::on(context.now.date)
}

fn begun_game(puzzle: PuzzleNumber, context: &Context) -> Option<&Game> {
    let ledger = &context.ledger;
    ledger
        .live
        .numble
        .boards
        .get(puzzle)
        .map(|board| &board.game)
        .or_else(|| ledger.history().numble(puzzle))
}

fn game(puzzle: PuzzleNumber, context: &Context) -> Game {
    begun_game(puzzle, context).cloned().unwrap_or_else(|| Game::new(puzzle.answer()))
}

/// The summary is asked too: it knows before the history is read, and if that is lost.
fn is_finished(puzzle: PuzzleNumber, context: &Context) -> bool {
    context.ledger.live.summary.dailies.outcome(puzzle).is_some()
        || begun_game(puzzle, context).is_some_and(|game| game.outcome().is_some())
}

/// The board on the table, if it still takes guesses.
fn open_game(context: &Context) -> Option<(PuzzleNumber, Game)> {
    let puzzle = context.ledger.live.numble.shown.filter(|&shown| !is_finished(shown, context))?;
    Some((puzzle, game(puzzle, context)))
}
