//! Typing a row, and guessing it.

use super::{Cue, Numble, messages::Context, state::Stage};
use crate::{
    features::{Clock, DOUBLE_ENTER_MS},
    puzzle::{Game, Puzzle, Source},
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
            context.begin(puzzle);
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
            draft.text().ok_or(Refusal::Format).and_then(|text| game.play(&text, is_hard))
        {
            return context.cue(Cue::Refused(refusal));
        }
        let spent_ms = self.clock(context).read(context.now);
        self.set_draft(None, context);
        self.guessed_at_ms = Some(now_ms);
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
        // A game has a time only if it was kept from the first guess on.
        let before_ms = if game.guesses().len() == 1 { Some(0) } else { game.time_ms };
        self.clock = game.outcome().is_none().then(|| Clock::start(context.now));
        game.time_ms =
            before_ms.filter(|_| context.settings.show_time).map(|ms| ms.saturating_add(spent_ms));
        context.cue_when_written(Cue::after_guess(&game));
        store(puzzle, game, context);
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        let Some(mut game) = self.game_in_play(context) else { return };
        self.set_draft(None, context);
        game.time_ms = None;
        game.give_up().ok();
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
        self.clock = None;
        context.cue_when_written(Cue::GaveUp);
        store(puzzle, game, context);
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        if let Some(puzzle) = self.puzzle()
            && let Some(mut game) =
                self.game_in_play(context).filter(|game| takes_hints(puzzle, game))
            && let Some(tip) = game.take_hint()
        {
            store(puzzle, game, context);
            context.cue(Cue::Hinted(tip));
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

fn store(puzzle: Puzzle, game: numble::Game, context: &mut Context) {
    if let Some(board) = context.board(puzzle) {
        context.saved.shown = Some(context.shown(puzzle));
        context.store(Board { game: Game::Numble(game), ..board });
    }
}

/// Hints are for practice, and for a single board.
pub(super) fn takes_hints(puzzle: Puzzle, game: &numble::Game) -> bool {
    puzzle.source() == Source::Dealt && game.answers().len() == 1
}
