//! Making challenges, and taking them up.

use serde::{Deserialize, Serialize};

use super::{Context, Cue, Effect, Table, finished_game, symbol_for_key};
use crate::{
    app::Link,
    marks::Clue,
    numble::{Code, Game, Kind, Outcome, Refusal},
    texts::fill,
};

/// How the sender of a challenge did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub outcome: Outcome,
    /// Empty until the player's own game is over.
    pub rows: Vec<Vec<Clue>>,
}

impl Table {
    pub(super) fn open_challenge(&mut self, text: &str, context: &mut Context) {
        match text.parse() {
            Ok(code) => self.turn_to(Kind::Challenge(code), context),
            Err(why) => context.cue(Cue::BadCode(why)),
        }
    }

    pub(super) fn make_puzzle(&mut self, typed: &str, context: &mut Context) {
        let keys = typed.chars().filter(|key| !key.is_whitespace());
        let text: String = keys.map(|key| symbol_for_key(key).unwrap_or(key)).collect();
        match text.parse().and_then(|answer| Code::of(&Game::new(answer)).ok_or(Refusal::Trivial)) {
            Ok(code) => self.offer_code(code, context),
            Err(refusal) => context.cue(Cue::BadPuzzle(refusal)),
        }
    }

    pub(super) fn pass_on(&mut self, context: &mut Context) {
        if let Some(code) = finished_game(context).as_ref().and_then(Code::of) {
            self.offer_code(code, context);
        }
    }

    fn offer_code(&mut self, code: Code, context: &mut Context) {
        self.code_made = Some(code);
        context.cue(Cue::CodeMade(code.into()));
    }

    pub(super) fn copy_code(&self, context: &mut Context) {
        context.effects.extend(self.code_made.map(|code| Effect::Copy(code.into())));
    }

    pub(super) fn copy_link(&self, context: &mut Context) {
        let message = context.language().text("challenge-message");
        let link = self.code_made.map(|code| Link::Challenge(code).on(context.site().as_ref()));
        let text = link.map(|link| fill(message, &[("link", &link)]));
        context.effects.extend(text.map(Effect::Copy));
    }
}

pub(super) fn rival(kind: Kind, is_over: bool) -> Option<Rival> {
    let Kind::Challenge(code) = kind else { return None };
    let game = code.game().ok()?;
    let rows = if is_over { game.rows() } else { Vec::new() };
    Some(Rival { outcome: game.outcome()?, rows })
}
