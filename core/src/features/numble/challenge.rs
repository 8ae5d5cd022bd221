//! Making challenges, and opening them.

use super::{Cue, Numble, Rival, boards::finished_game, messages::Context};
use crate::{
    features::{GameEffect, Link},
    rules::numble::{Code, Equation, Game, Kind, Refusal, plain_text},
    save::{Route, ServerAddress},
    texts::fill,
};

impl Numble {
    pub(super) fn open_challenge(&mut self, text: &str, context: &mut Context) {
        match text.parse() {
            Ok(code) => self.switch_to(Kind::Challenge(code), context),
            Err(why) => context.cue(Cue::BadCode(why)),
        }
    }

    pub(super) fn make_puzzle(&mut self, typed: &str, context: &mut Context) {
        match Equation::try_from(plain_text(typed))
            .and_then(|answer| Code::of(&Game::new(answer)).ok_or(Refusal::Trivial))
        {
            Ok(code) => self.offer_code(code, context),
            Err(refusal) => context.cue(Cue::BadPuzzle(refusal)),
        }
    }

    pub(super) fn challenge_with_finished_game(&mut self, context: &mut Context) {
        if let Some(code) = finished_game(context).as_ref().and_then(Code::of) {
            self.offer_code(code, context);
        }
    }

    fn offer_code(&mut self, code: Code, context: &mut Context) {
        self.code_made = Some(code);
        context.cue(Cue::CodeMade(code.into()));
    }

    pub(super) fn copy_code(&self, context: &mut Context) {
        context.output.effects.extend(self.code_made.map(|code| GameEffect::Copy(code.into())));
    }

    pub(super) fn copy_link(&self, context: &mut Context) {
        let message = context.settings.language().text("challenge-message");
        let link = self.code_made.map(|code| link(code, context.input.site.as_ref()));
        let text = link.map(|link| fill(message, &[("link", &link)]));
        context.output.effects.extend(text.map(GameEffect::Copy));
    }
}

pub(super) fn rival(kind: Kind, is_over: bool) -> Option<Rival> {
    let Kind::Challenge(code) = kind else { return None };
    let game = code.game().ok()?;
    let rows = if is_over { game.rows() } else { Vec::new() };
    Some(Rival { outcome: game.outcome()?, rows })
}

fn link(code: Code, site: Option<&ServerAddress>) -> String {
    Link::write(Route::Numble, Some(&code.to_string()), site)
}

pub(super) fn code_in(link: &Link) -> Option<Code> {
    link.code.as_ref()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_challenge_reads_back_from_its_link_and_from_a_message_that_holds_it() {
        let code = Code::of(&Game::new("12+34=46".parse().unwrap())).unwrap();
        for site in ["https://games.example/mikla".parse().ok(), None] {
            let text = link(code, site.as_ref());
            assert_eq!(code_in(&Link::parse(&text).unwrap()), Some(code), "{text}");
            assert_eq!(format!("Try {text}!").parse(), Ok(code));
        }
    }
}
