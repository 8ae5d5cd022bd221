//! Sharing a result, and making and opening challenges.

use super::{Cue, Numble, messages::Context, state::Stage};
use crate::{
    features::GameEffect,
    puzzle::{Game, Origin, Ruleset, Source},
    rules::numble::{self, Code, Equation, Refusal, plain_text, share_text},
    save::{Board, Route},
    texts::{self, fill},
};

impl Numble {
    pub(super) fn share(&self, context: &mut Context) {
        let (language, colour_blind) = (context.settings.language(), context.settings.colour_blind);
        if let Stage::SprintOver { sprint, .. } = &self.stage {
            return context.share(sprint.share_text(colour_blind), Route::Numble, None);
        }
        let Some((board, mut game)) = self.finished(context) else { return };
        game.time_ms.take_if(|_| !context.settings.show_time);
        let (variant, name) = (game.variant(), game.variant().name());
        let title = match board.puzzle.origin {
            Origin::Daily(day) | Origin::Archive(day) => format!("{name} {}", day.get()),
            Origin::Dealt(_) if variant == variant.base() => name.into(),
            Origin::Dealt(_) => format!("{name} {}", language.text(texts::SHARE_PRACTICE)),
            Origin::Challenge(_) => format!("{name} {}", language.text(texts::SHARE_CHALLENGE)),
        };
        if let Some(text) = share_text(&title, &game, colour_blind) {
            context.share_board(text, &board);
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
        let made = Equation::try_from(plain_text(typed)).map(numble::Game::new);
        if let Err(refusal) = made.and_then(|game| self.send(game, context).ok_or(Refusal::Trivial))
        {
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
