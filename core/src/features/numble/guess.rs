//! Typing a row, and guessing it.

use super::{
    Cue, Numble,
    boards::{counts_as, open_game, shown},
    messages::Context,
};
use crate::{
    features::DOUBLE_ENTER_MS,
    rules::numble::{Draft, Game, Kind, Refusal, SavedBoard, symbol_for_key},
    save::{Play, games::numble::Finished},
};

impl Numble {
    pub(super) fn type_key(&mut self, key: char, context: &mut Context) {
        let (Some(symbol), Some(draft)) = (symbol_for_key(key), self.draft(context)) else {
            return;
        };
        if draft.put(symbol) {
            context.cue(Cue::Typed(symbol));
        } else if let Some(tile) = draft.equals_elsewhere().filter(|_| symbol == '=') {
            context.cue(Cue::EqualsBelongs { tile: tile + 1 });
        }
    }

    pub(super) fn backspace(&mut self, context: &mut Context) {
        let erased = self.draft(context).and_then(Draft::erase);
        context.output.cues.extend(erased.map(Cue::Erased));
    }

    /// `None` if no board takes guesses: another device may have finished it since the row was typed.
    pub(super) fn draft(&mut self, context: &Context) -> Option<&mut Draft> {
        let game = self.game_in_play(context)?;
        self.stopwatch.run(context.now.steady_ms);
        Some(self.draft.get_or_insert_with(|| Draft::new(&game.given())))
    }

    pub(super) fn enter(&mut self, context: &mut Context) {
        let (Some(mut game), Some(draft)) =
            (self.game_in_play(context), self.draft(context).cloned())
        else {
            return;
        };
        let now_ms = context.now.steady_ms;
        if draft.is_untouched()
            && self.guessed_at_ms.is_some_and(|at| now_ms < at + DOUBLE_ENTER_MS)
        {
            return;
        }
        let is_hard = context.settings.hard_mode && self.sprint.is_none();
        if let Err(refusal) =
            draft.text().ok_or(Refusal::Format).and_then(|text| game.play(&text, is_hard))
        {
            return context.cue(Cue::Refused(refusal));
        }
        (self.draft, self.guessed_at_ms) = (None, Some(now_ms));
        if self.sprint.is_some() {
            return self.store_in_sprint(game, context);
        }
        // A game has a time only if it was kept from the first guess on.
        let before_ms = if game.guesses().len() == 1 { Some(0) } else { game.time_ms };
        let spent_ms = self.stopwatch.take(now_ms);
        game.time_ms =
            before_ms.filter(|_| context.settings.show_time).map(|ms| ms.saturating_add(spent_ms));
        let row = game.guesses().len() - 1;
        let clues = game.answers().filter_map(|answer| game.rows_for(answer).into_iter().nth(row));
        context.cue_when_written(Cue::Marked {
            row,
            clues: clues.flatten().collect(),
            outcome: game.outcome(),
        });
        store(game, context);
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        let Some(mut game) = self.game_in_play(context) else { return };
        (self.draft, game.time_ms) = (None, None);
        game.give_up().ok();
        if self.sprint.is_some() {
            return self.store_in_sprint(game, context);
        }
        context.cue_when_written(Cue::GaveUp);
        store(game, context);
    }

    fn game_in_play(&self, context: &Context) -> Option<Game> {
        match &self.sprint {
            Some(running) => running.deadline_ms.map(|_| running.sprint.current.clone()),
            None => open_game(context).map(|board| board.game),
        }
    }
}

/// Stores the board on screen after a move.
fn store(game: Game, context: &mut Context) {
    let Some(kind) = shown(context) else { return };
    if game.outcome().is_some() {
        context
            .finish(Play::Numble(Finished { kind: counts_as(kind, context), game: game.clone() }));
        let boards = &mut context.saved.boards;
        boards.retain(|board| board.kind.mode() != kind.mode() || board.game.outcome().is_none());
    }
    context.saved.boards.put(SavedBoard { kind, game });
}

pub(super) fn takes_hints(kind: Kind) -> bool {
    matches!(kind, Kind::Practice { .. } | Kind::Target(_))
}

pub(super) fn hint(context: &mut Context) {
    if let Some(mut board) = open_game(context).filter(|board| takes_hints(board.kind))
        && let Some(tip) = board.game.take_hint()
    {
        context.saved.boards.put(board);
        context.cue(Cue::Hinted(tip));
    }
}
