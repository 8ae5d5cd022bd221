//! What every game implements, and what it can ask of the app.

use std::panic::UnwindSafe;

use super::{Context, Link};
use crate::{
    online::push::Notification,
    online::{
        Player, Secret, ServerAddress, SessionEvent, State,
        together::{self, Feed, Spreadsheet},
        wire::Request,
    },
    puzzle::{self, Ruleset},
    rules::Seed,
    save::{GameResult, Play, Route, Section},
};

/// An Enter this soon after a guess is the same key press, repeated.
pub(crate) const DOUBLE_ENTER_MS: u64 = 500;

pub(crate) type GameContext<'a, Saved, Cue, Job> =
    Context<'a, Saved, Cue, GameEffect<Job>, ServerInfo<'a>>;

type ContextOf<'a, G> = GameContext<'a, <G as Game>::Saved, <G as Game>::Cue, <G as Game>::Job>;

/// A game, or the screen for playing together, with the state that it does not save.
///
/// The app calls the methods that take `self` only once a host has added the game, so a page can
/// leave their code unloaded. `card` and `forget_screen` work from the save alone.
pub(crate) trait Game: Default + Send + UnwindSafe + 'static {
    type Saved: Section;
    type Event;
    type View;
    type Cue;
    type Card;
    /// Work that is too slow for the input path.
    type Job;

    /// Its events wait until the host has added the word lists.
    const NEEDS_WORDS: bool = false;

    /// What Home shows of the game.
    fn card(context: &ContextOf<Self>) -> Self::Card;

    /// The player has gone to another screen. Follows [`close`](Self::close).
    fn forget_screen(_: &mut Self::Saved) {}

    /// Runs on the host's threads.
    fn run(job: Self::Job) -> Self::Cue;

    /// Called only while the game is on screen, as are the next four.
    fn update(&mut self, event: Self::Event, context: &mut ContextOf<Self>);

    fn view(&self, context: &ContextOf<Self>) -> Self::View;

    /// When it wants its next tick, on the steady clock.
    fn next_tick_ms(&self, _: &ContextOf<Self>) -> Option<u64> {
        None
    }

    fn tick(&mut self, _: &mut ContextOf<Self>) {}

    /// The window was hidden, or lost the focus.
    fn pause(&mut self, _: &mut ContextOf<Self>) {}

    /// The window can be seen again. It had no ticks while it was hidden.
    fn resume(&mut self, _: &mut ContextOf<Self>) {}

    /// A clock is running, so nothing but the player may take the screen away.
    fn is_busy(&self) -> bool {
        false
    }

    /// The game has come on screen.
    fn open(&mut self, _: &mut ContextOf<Self>) {}

    /// Another screen has opened, whether or not this game was on screen.
    fn close(&mut self, _: &mut ContextOf<Self>) {}

    /// Called before every event, with its time.
    fn pass_time(&mut self, _: &mut ContextOf<Self>) {}

    /// Follows [`open`](Self::open), for a link to today's puzzle of one of the game's dailies.
    fn open_daily(&mut self, _: Ruleset, _: &mut ContextOf<Self>) {}

    /// The game that a friend has sent in this code.
    fn read_challenge(_: &str) -> Option<puzzle::Game> {
        None
    }

    /// Follows [`open`](Self::open), for a link with a friend's game.
    fn open_challenge(&mut self, _: puzzle::Game, _: &mut ContextOf<Self>) {}

    /// Whether any other code in a link to this game is valid.
    fn accepts(&self, _: &Link) -> bool {
        false
    }

    /// Follows [`open`](Self::open), for a link that it accepts.
    fn open_link(&mut self, _: &Link, _: &mut ContextOf<Self>) {}

    /// An event of the session that is about this game.
    fn on_session_event(&mut self, _: SessionEvent, _: &mut ContextOf<Self>) {}

    /// What it shows of the server beyond the player's own parties, while it is on screen.
    fn feeds(&self, _: &ContextOf<Self>) -> Vec<Feed> {
        Vec::new()
    }

    /// Called after every event and report, when the session's state is up to date.
    fn check_session(&mut self, _: &mut ContextOf<Self>) {}
}

/// What a game may know of online play.
pub(crate) struct ServerInfo<'a> {
    pub session: &'a State,
    /// The server as a friend reaches it, if the player has agreed to it.
    pub agreed: Option<ServerAddress>,
    /// The address under which its account is kept, which differs for one that discovery found.
    pub account: Option<ServerAddress>,
    pub player: Option<Player>,
    /// Where a friend can play without the app: on the server, or else where this page is.
    pub site: Option<ServerAddress>,
    /// The games are in one browser's storage, and nowhere else.
    pub is_only_copy: bool,
}

impl ServerInfo<'_> {
    pub fn has_agreed_to(&self, server: &ServerAddress) -> bool {
        self.agreed.is_some() && [&self.agreed, &self.account].contains(&&Some(server.clone()))
    }
}

pub(crate) enum GameEffect<Job> {
    /// Add a result to the history and the statistics.
    Record(GameResult),
    Copy(String),
    Share(String),
    Browse(String),
    Run(Job),
    Request(Request),
    /// The player has agreed to use this server.
    AgreeTo(ServerAddress),
    /// Make this a device of the secret's player on that server.
    LinkDevice(ServerAddress, Secret),
    /// Follow a link, as if the system had opened it.
    Open(String),
    SaveFile {
        name: String,
        spreadsheet: Spreadsheet,
    },
    /// Call the player back, unless they are looking at this game.
    Notify(Notification),
    /// The same about a slow match, which the player can turn off.
    NotifySlow(Notification),
}

impl<Saved, Cue, Job> GameContext<'_, Saved, Cue, Job> {
    /// Records a game that ended just now, and returns the id of its result.
    pub fn finish(&mut self, play: Play) -> Seed {
        let id = self.rng.seed();
        self.finish_as(id, play);
        id
    }

    /// For a game that several devices see end.
    pub fn finish_as(&mut self, id: Seed, play: Play) {
        let (unix_ms, date) = (self.now.unix_ms, self.now.date);
        self.effect(GameEffect::Record(GameResult { id, unix_ms, date, play }));
    }

    /// Shares a result, with a link to the game wherever a friend can play without the app.
    pub fn share(&mut self, text: String, route: Route, code: Option<String>) {
        let text = Link::append(text, route, code.as_deref(), self.input.site.as_ref());
        self.effect(GameEffect::Share(text));
    }

    pub fn request_together(&mut self, request: together::Request) {
        self.request(Request::Together(request));
    }

    pub fn request(&mut self, request: Request) {
        self.effect(GameEffect::Request(request));
    }
}
