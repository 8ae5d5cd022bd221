//! What every part of the screen shares.

use mikla_core::{
    app::lingo::{self, Event, Stage},
    online::MatchKind,
};
use sycamore::prelude::*;

use super::{events::send, typing::Typing};

#[derive(Clone, Copy)]
pub struct Lingo {
    pub view: ReadSignal<lingo::View>,
    pub typing: Typing,
    pub open: OpenDialogs,
    /// Where the player is going, if they agree to leave the bot.
    pub after_bot: Signal<Event>,
}

impl Lingo {
    /// A match against the bot is under way, and another game would end it.
    pub fn is_playing_bot(self) -> bool {
        self.view.with(|view| {
            matches!(&view.stage, Stage::Versus(versus) if versus.game.kind == MatchKind::Bot
                && versus.board.is_some()
                && versus.game.summary().is_none())
        })
    }

    pub fn show_lobby(self) {
        self.leave_for(Event::ShowLobby(true));
    }

    pub fn show_daily(self) {
        self.leave_for(Event::ShowDaily(true));
    }

    /// Asks first, if that would end a match against the bot.
    fn leave_for(self, event: Event) {
        match self.is_playing_bot() {
            true => self.after_bot.set(event),
            false => return send(event),
        }
        self.open.leave_bot.set(true);
    }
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
    pub leave_bot: Signal<bool>,
    pub verdict: Signal<bool>,
    pub career: Signal<bool>,
    pub give_up: Signal<bool>,
    pub set_word: Signal<bool>,
}

impl OpenDialogs {
    /// Whether one of those in later.rs is wanted.
    pub fn is_any_later(self) -> bool {
        let Self {
            leaderboard,
            rules,
            accents,
            about,
            consent,
            privacy,
            code,
            resign,
            leave_bot,
            ..
        } = self;
        [leaderboard, rules, accents, about, consent, privacy, code, resign, leave_bot]
            .iter()
            .any(|open| open.get())
            || [self.career, self.give_up, self.set_word].iter().any(|open| open.get())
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
        ] {
            open.set(false);
        }
    }
}
