//! Typing a row, and guessing it.

use super::{Cue, Numble, messages::Context, state::Stage};
use crate::{
    features::DOUBLE_ENTER_MS,
    puzzle::{Game, Puzzle},
    rules::numble::{self, Draft, Edit, Key, Refusal},
    save::Board,
};

impl Numble {
    /// No board may take it: another device can have finished this one since the row was begun.
    pub(super) fn press(&mut self, key: Key, context: &mut Context) {
        let Some(game) = self.game_in_play(context) else { return };
        self.run_clock(context);
        let mut draft = self.draft(&game, context);
        if key == Key::Enter {
            return self.enter(game, &draft, context);
        }
        let edit = draft.press(key);
        self.set_draft(Some(draft), context);
        if let (Some(Edit::Typed(_)), Some(puzzle)) = (edit, self.puzzle()) {
            context.begin(puzzle, Puzzle::blank_game);
        }
        context.output.cues.extend(edit.map(Cue::Edited));
    }

    fn enter(&mut self, mut game: numble::Game, draft: &Draft, context: &mut Context) {
        let now_ms = context.now.steady_ms;
        if draft.is_untouched()
            && self.guessed_at_ms.is_some_and(|at| now_ms < at + DOUBLE_ENTER_MS)
        {
            return;
        }
        let is_hard = context.settings.hard_mode && self.puzzle().is_some();
        if let Err(refusal) =
            draft.text().ok_or(Refusal::Incomplete).and_then(|text| game.play(&text, is_hard))
        {
            return context.cue(Cue::Refused(refusal));
        }
        let clock = self.clock(context);
        self.set_draft(None, context);
        self.guessed_at_ms = Some(now_ms);
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
        context.cue_when_written(Cue::after_guess(&game));
        self.clock =
            moved(puzzle, game, context).and_then(|board| context.store_guess(board, clock));
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        let Some(mut game) = self.game_in_play(context) else { return };
        self.set_draft(None, context);
        game.aids.time_ms = None;
        game.give_up().ok();
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
        self.clock = None;
        context.cue_when_written(Cue::GaveUp);
        moved(puzzle, game, context).into_iter().for_each(|board| context.store(board));
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        if let (Some(puzzle), Some(game)) = (self.puzzle(), self.game_in_play(context))
            && let Some(board) = moved(puzzle, game.clone(), context)
            && let Some(hint) = context.take_hint(board, || game.pool())
        {
            context.cue(Cue::Hinted(hint.tip));
        }
    }

    fn game_in_play(&self, context: &Context) -> Option<numble::Game> {
        match &self.stage {
            Stage::Empty | Stage::SprintOver { .. } => None,
            Stage::Sprint => Some(context.saved.sprint.as_ref()?.sprint.current.clone()),
            &Stage::Puzzle(puzzle) => match context.open_board(puzzle)?.game {
                Game::Numble(game) => Some(game),
                _ => None,
            },
        }
    }
}

/// The board with its game as it now is. Numble will open on it.
fn moved(puzzle: Puzzle, game: numble::Game, context: &mut Context) -> Option<Board> {
    context.saved.shown = Some(context.shown(puzzle));
    Some(Board { game: Game::Numble(game), ..context.board(puzzle)? })
}
