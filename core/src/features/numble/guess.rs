//! Typing a row, and guessing it.

use super::{Cue, Numble, messages::Context, state::Stage};
use crate::{
    features::DOUBLE_ENTER_MS,
    puzzle::{Game, Puzzle, Source},
    rules::numble::{self, Draft, Edit, Key, Refusal},
    save::Board,
};

impl Numble {
    /// No board may take it: another device can have finished this one since the row was begun.
    pub(super) fn press(&mut self, key: Key, context: &mut Context) {
        let Some(game) = self.game_in_play(context) else { return };
        self.stopwatch.run(context.now.steady_ms);
        let draft = self.draft.get_or_insert_with(|| Draft::new(&game.given()));
        if key == Key::Enter {
            let draft = draft.clone();
            return self.enter(game, &draft, context);
        }
        let edit = draft.press(key);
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
        (self.draft, self.guessed_at_ms) = (None, Some(now_ms));
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
        // A game has a time only if it was kept from the first guess on.
        let before_ms = if game.guesses().len() == 1 { Some(0) } else { game.time_ms };
        let spent_ms = self.stopwatch.take(now_ms);
        game.time_ms =
            before_ms.filter(|_| context.settings.show_time).map(|ms| ms.saturating_add(spent_ms));
        context.cue_when_written(Cue::after_guess(&game));
        store(puzzle, game, context);
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        let Some(mut game) = self.game_in_play(context) else { return };
        (self.draft, game.time_ms) = (None, None);
        game.give_up().ok();
        let Some(puzzle) = self.puzzle() else { return self.store_in_sprint(game, context) };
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
            Stage::Empty => None,
            Stage::Sprint(running) => running.deadline_ms.map(|_| running.sprint.current.clone()),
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
