//! The app's state, and how a host sets it up.

use super::{
    Missing, Part, Repair, dispatch::Dispatcher, games::Games, links::PendingLink, model::Model,
    part::Kind, startup::Startup,
};
use crate::{
    features::{
        account::Servers, hosting, reminder::Reminder, transfer::Transfer, updates::Updates,
    },
    online::Browser,
    rules::Seed,
    save::{Save, ServerAddress},
};

pub struct App {
    pub(super) dispatcher: Dispatcher,
    pub(super) startup: Startup,
    pub(super) games: Games,
    pub(super) link: PendingLink,
    pub(super) reminder: Reminder,
    pub(super) transfer: Transfer,
    pub(super) updates: Option<Updates>,
    pub(super) repairs: Vec<Repair>,
    pub(super) views_made: u64,
}

impl App {
    /// An app with every [`Part`]. `seed` is fresh entropy: ids, grids and word orders come from
    /// it.
    pub fn new(save: Save, seed: Seed) -> Self {
        let mut app = Self::without_parts(save, seed);

        Part::all().for_each(|part| app.add(part));
        app
    }

    /// An app with no screen and no online play, for a host that loads what is
    /// [`missing`](Self::missing).
    pub fn without_parts(save: Save, seed: Seed) -> Self {
        Self {
            dispatcher: Dispatcher::new(Model::new(save, seed)),
            startup: Startup::AwaitingPaint,
            games: Games::default(),
            link: PendingLink::default(),
            reminder: Reminder::default(),
            transfer: Transfer::default(),
            updates: None,
            repairs: Vec::new(),
            views_made: 0,
        }
    }

    /// Names the servers of the command line and of the build. Call it before the first event.
    pub fn with_servers(mut self, servers: Servers) -> Self {
        self.dispatcher.account.set_servers(servers);
        self
    }

    /// Says whether the host can find and install new releases.
    pub fn with_updates(mut self, can_update: bool) -> Self {
        self.updates = can_update.then(Updates::default);
        self
    }

    /// Says whether the host can run a server, and look for those nearby.
    pub fn with_hosting(mut self, abilities: hosting::Abilities) -> Self {
        self.dispatcher.hosting.abilities = abilities;
        self
    }

    /// Names the address of the web build that the app runs in, for links when there is no server.
    pub fn in_page(mut self, page: Option<ServerAddress>) -> Self {
        self.dispatcher.page = page;
        self
    }

    /// Names the browser that the app runs in by its user agent, for the list of linked devices.
    pub fn in_browser(mut self, user_agent: &str) -> Self {
        self.dispatcher.account.browser = Some(Browser::of(user_agent));
        self
    }

    /// Says whether the page's browser has Web Push, which is the only way that a page reminds.
    pub fn with_push(mut self, can_push: bool) -> Self {
        self.reminder.can_push = Some(can_push);
        self
    }

    /// Says whether the app's save is a stand-in for one that could not be read. If so, the host
    /// answers each write with [`SaveError::Unread`](super::SaveError::Unread) until it has sent
    /// [`Report::SaveRead`].
    pub fn awaiting_save(mut self, is_awaiting: bool) -> Self {
        if is_awaiting {
            self.startup = Startup::AwaitingPaintAndSave;
        }
        self
    }

    /// Adds a part, unless it is there already. Whatever waited for it is done at the next event,
    /// so follow it with [`Event::Tick`] once the app has started.
    pub fn add(&mut self, part: Part) {
        match part.0 {
            Kind::Game(game) => self.games.add(game),
            Kind::Online(online, push) => {
                self.dispatcher.account.add(online);
                self.reminder.add(push);
            }
            Kind::Words(lists) => self.dispatcher.model.word_lists = Some(lists),
        }
    }

    /// The parts to load, the most urgent first. Ask after every event and report.
    ///
    /// [`Event::Open`](super::Event::Open) gives up on a screen that is missing, and on a link to one.
    pub fn missing(&self) -> impl Iterator<Item = Missing> + use<> {
        let linked = self.link.route().filter(|_| self.startup.is_painted());
        let mut routes = [self.save().route].into_iter().chain(linked).chain(self.games.awaited());
        let online = self.dispatcher.account.needs_client(&self.save().online);
        let screen = routes.find(|&route| self.games.get(route).is_none()).map(Missing::Screen);
        let words = self.games.awaits_words(self.save().route, &self.dispatcher);
        [screen, words.then_some(Missing::Words), online.then_some(Missing::Online)]
            .into_iter()
            .flatten()
    }

    pub fn save(&self) -> &Save {
        self.dispatcher.save()
    }

    /// A host waits for this to be false before it exits.
    pub fn is_saving(&self) -> bool {
        self.dispatcher.model.autosaver.is_writing()
    }

    /// What to ask before quitting, while guests are connected.
    pub fn quit_question(&self) -> Option<hosting::QuitQuestion> {
        self.dispatcher.hosting.quit_question(self.save().settings.language())
    }
}
