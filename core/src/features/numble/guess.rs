//! Typing a row, and guessing it.

use super::{
    Cue, Numble,
    boards::{counts_as, open_game},
    messages::Context,
};
use crate::{
    features::DOUBLE_ENTER_MS,
    rules::numble::{Game, Kind, Refusal, SavedBoard, symbol_for_key},
    save::{Play, games::numble::Finished},
};

impl Numble {
    pub(super) fn type_key(&mut self, key: char, context: &mut Context) {
        let (Some(symbol), Some(SavedBoard { game, .. })) =
            (symbol_for_key(key), open_game(context))
        else {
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

    pub(super) fn backspace(&mut self, context: &mut Context) {
        // Another device may have finished the board since the row was typed.
        if let Some(symbol) = self.typed.pop()
            && open_game(context).is_some()
        {
            context.cue(Cue::Erased(symbol));
        }
    }

    pub(super) fn enter(&mut self, context: &mut Context) {
        let Some(SavedBoard { kind, mut game }) = open_game(context) else { return };
        let now_ms = context.now.steady_ms;
        if self.typed.is_empty()
            && self.guessed_at_ms.is_some_and(|at| now_ms < at + DOUBLE_ENTER_MS)
        {
            return;
        }
        if let Err(refusal) = self.guess(&mut game, context.settings.hard_mode) {
            return context.cue(Cue::Refused(refusal));
        }
        self.typed.clear();
        self.guessed_at_ms = Some(now_ms);
        store(kind, game, context);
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
fn store(kind: Kind, game: Game, context: &mut Context) {
    let (mut rows, outcome) = (game.rows(), game.outcome());
    let clues = rows.pop().unwrap_or_default();
    context.cue_when_written(Cue::Marked { row: rows.len(), clues, outcome });
    if outcome.is_some() {
        context
            .finish(Play::Numble(Finished { kind: counts_as(kind, context), game: game.clone() }));
        let boards = &mut context.saved.boards;
        boards.retain(|board| board.kind.mode() != kind.mode() || board.game.outcome().is_none());
    }
    context.saved.boards.put(SavedBoard { kind, game });
}

pub(super) fn hint(context: &mut Context) {
    if let Some(mut board) = open_game(context)
        && let Kind::Practice { .. } = board.kind
        && let Some(tip) = board.game.take_hint()
    {
        context.saved.boards.put(board);
        context.cue(Cue::Hinted(tip));
    }
}
