use std::cell::LazyCell;

use super::{Cue, Effect, Ledger, Now, bubble, online::Online};
use crate::{
    dice::Dice,
    lingo::Lexicon,
    online::ServerAddress,
    save::{GameResult, Play},
};

/// What every game has at hand while it takes an event or draws its View.
#[derive(Debug)]
pub(super) struct Context {
    pub now: Now,
    /// The first View is on screen, so slower work may begin and the network may be set up.
    pub is_painted: bool,
    /// Where the web build is, if this is the web build.
    pub page: Option<ServerAddress>,
    pub ledger: Ledger,
    pub dice: Dice,
    /// Read when the first word is dealt.
    pub lexicon: LazyCell<Lexicon>,
    pub online: Online,
    pub bubble_entry: bubble::Entry,
    pub cues: Vec<Cue>,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn language(&self) -> crate::texts::Language {
        self.ledger.live.settings.language()
    }

    pub fn cue(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    /// Enters a game that ended just now into the history and the statistics.
    pub fn finish(&mut self, play: Play) {
        let Now { unix_ms, date, .. } = self.now;
        let id = self.dice.seed();
        self.ledger.record(GameResult { id, unix_ms, date, play });
        super::online::sync::note(id, self);
    }
}
