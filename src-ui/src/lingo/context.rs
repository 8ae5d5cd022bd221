//! What every part of the screen shares.

use mikla_core::app::lingo;
use sycamore::prelude::*;

use super::typing::Typing;

#[derive(Clone, Copy)]
pub struct Lingo {
    pub view: ReadSignal<lingo::View>,
    pub typing: Typing,
    pub open: OpenDialogs,
}

#[derive(Clone, Copy, Default)]
pub struct OpenDialogs {
    pub new_game: Signal<bool>,
    pub leaderboard: Signal<bool>,
    pub rules: Signal<bool>,
    pub accents: Signal<bool>,
    pub about: Signal<bool>,
    pub consent: Signal<bool>,
    pub privacy: Signal<bool>,
    pub code: Signal<bool>,
    pub resign: Signal<bool>,
    pub verdict: Signal<bool>,
    pub career: Signal<bool>,
    pub give_up: Signal<bool>,
    pub set_word: Signal<bool>,
    pub archive: Signal<bool>,
    pub coach: Signal<bool>,
    pub statistics: Signal<bool>,
}

impl OpenDialogs {
    /// Whether one of those in later.rs is wanted.
    pub fn is_any_later(self) -> bool {
        let Self { leaderboard, rules, accents, about, consent, privacy, code, resign, .. } = self;
        [leaderboard, rules, accents, about, consent, privacy, code, resign]
            .iter()
            .any(|open| open.get())
            || [self.career, self.give_up, self.set_word, self.archive, self.coach, self.statistics]
                .iter()
                .any(|open| open.get())
    }

    /// Nothing may cover a match whose clock has started.
    pub fn close_for_match(self) {
        let Self { new_game, leaderboard, rules, accents, about, privacy, code, .. } = self;
        for open in [
            new_game,
            leaderboard,
            rules,
            accents,
            about,
            privacy,
            code,
            self.career,
            self.give_up,
            self.set_word,
            self.archive,
            self.coach,
            self.statistics,
        ] {
            open.set(false);
        }
    }
}
