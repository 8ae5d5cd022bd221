//! Sharing a result, and making and opening challenges.

use super::{Cue, Numble, messages::Context, state::Stage};
use crate::{
    features::GameEffect,
    puzzle::{Game, Ruleset, Source},
    rules::numble::{self, Code, Equation, Refusal, plain_text},
    save::{Board, Route},
    texts::{self, fill},
};

impl Numble {
    pub(super) fn share(&self, context: &mut Context) {
        match &self.stage {
            Stage::SprintOver { sprint, .. } => {
                context.share(sprint.share_text(context.settings.colour_blind), Route::Numble, None)
            }
            &Stage::Puzzle(puzzle) => context.share_result(puzzle),
            Stage::Empty | Stage::Sprint => {}
        }
    }

    pub(super) fn open_code(&mut self, text: &str, context: &mut Context) {
        match text.parse().and_then(Code::game) {
            Ok(sent) => self.show_challenge(Game::Numble(sent), context),
            Err(why) => context.cue(Cue::BadCode(why)),
        }
    }

    pub(super) fn show_challenge(&mut self, sent: Game, context: &mut Context) {
        let puzzle = context.open_challenge(sent);
        // Another reply to the puzzle on screen is another board.
        self.clear_board();
        self.switch_to(Some(puzzle), context);
    }

    pub(super) fn make_puzzle(&mut self, typed: &str, context: &mut Context) {
        let made = Equation::for_challenge(&plain_text(typed)).map(numble::Game::new);
        let sent = made.and_then(|game| {
            let why_not =
                if game.variant().has_brackets() { Refusal::Padded } else { Refusal::Trivial };
            self.send(game, context).ok_or(why_not)
        });
        if let Err(refusal) = sent {
            context.cue(Cue::BadPuzzle(refusal));
        }
    }

    /// The finished game on screen, or the player's own puzzle again.
    pub(super) fn pass_on(&mut self, context: &mut Context) {
        let board = self.puzzle().and_then(|puzzle| context.board(puzzle));
        if let Some(Board { game: Game::Numble(game), .. }) = board.filter(|it| !it.is_open()) {
            self.send(game, context);
        }
    }

    fn send(&mut self, game: numble::Game, context: &mut Context) -> Option<()> {
        game.is_possible().then_some(())?;
        let code = self.code_made.insert(context.send_challenge(&Game::Numble(game))?);
        context.cue(Cue::CodeMade(code.clone()));
        Some(())
    }

    pub(super) fn copy_code(&self, context: &mut Context) {
        context.output.effects.extend(self.code_made.clone().map(GameEffect::Copy));
    }

    pub(super) fn copy_link(&self, context: &mut Context) {
        let message = context.settings.language().text(texts::CHALLENGE_MESSAGE);
        let link = self.code_made.as_ref().map(|code| context.challenge_link(Route::Numble, code));
        let text = link.map(|link| fill(message, &[("link", &link)]));
        context.output.effects.extend(text.map(GameEffect::Copy));
    }
}

pub(super) fn is_begun_challenge(board: &Board) -> bool {
    matches!(board.puzzle.category(), (Ruleset::Numble(_), Source::Challenge))
        && board.guesses() > 0
}
