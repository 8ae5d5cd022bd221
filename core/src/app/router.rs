//! Routes each event and report to the feature that owns it.

use std::mem::{replace, take};

use super::{
    Cue, Effect, Event, Missing, Part, Repair, Report, Screen, View,
    dispatch::Dispatcher,
    games::{self, AnyGame},
    model::Model,
    part::Kind,
};
use crate::{
    features::{
        DAILY, Link, Now,
        account::{Account, Servers},
        achievements,
        hosting::{self, Hosting},
        reminder::Reminder,
        transfer::{self, Confirmed, PlayerData, Transfer},
        updates::Updates,
    },
    online::{Browser, SessionEvent},
    rules::{Seed, lingo::Lexicon},
    save::{Route, Save, ServerAddress, daily::DailyGame},
};

/// Timers stop while a device sleeps and clocks get set, so the date is checked this often.
const DATE_CHECK_MS: u64 = 15_000;

#[derive(Debug)]
pub struct App {
    dispatcher: Dispatcher,
    games: Vec<Box<dyn AnyGame>>,
    reminder: Reminder,
    transfer: Transfer,
    updates: Option<Updates>,
    repairs: Vec<Repair>,
    /// The first View is on screen.
    is_painted: bool,
    /// There is a save that the host could not read. It may hold tokens, so nothing is sent.
    is_awaiting_save: bool,
    /// The route's game has yet to be told that it is open.
    is_opening: bool,
    /// It waits for the history, which may have its puzzle, or for its game.
    link: Option<String>,
    /// They wait for their games.
    undelivered: Vec<SessionEvent>,
    views_made: u64,
}

#[derive(Debug)]
pub struct Update {
    pub view: View,
    pub effects: Vec<Effect>,
}

impl App {
    /// An app with every [`Part`]. `seed` is fresh entropy: ids, grids and word orders come from
    /// it. `words` is not called until Lingo deals one.
    pub fn new(save: Save, seed: Seed, words: fn() -> Lexicon) -> Self {
        let mut app = Self::without_parts(save, seed);
        app.add(Part::lingo_with(words));
        Part::all().for_each(|part| app.add(part));
        app
    }

    /// An app with no game and no online play, for a host that loads what is
    /// [`missing`](Self::missing).
    pub fn without_parts(save: Save, seed: Seed) -> Self {
        let (model, account) = (Model::new(save, seed), Account::default());
        Self {
            dispatcher: Dispatcher {
                model,
                account,
                hosting: Hosting::default(),
                wanted: None,
                page: None,
                is_hidden: false,
                for_games: Vec::new(),
            },
            games: Vec::new(),
            reminder: Reminder::default(),
            transfer: Transfer::default(),
            updates: None,
            repairs: Vec::new(),
            is_painted: false,
            is_awaiting_save: false,
            is_opening: false,
            link: None,
            undelivered: Vec::new(),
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
        self.dispatcher.account.set_browser(Browser::of(user_agent));
        self
    }

    /// Says whether the app's save is a stand-in for one that could not be read. If so, the host
    /// answers each write with [`SaveError::Unread`](super::SaveError::Unread) until it has sent
    /// [`Report::SaveRead`].
    pub fn awaiting_save(mut self, is_awaiting: bool) -> Self {
        self.is_awaiting_save = is_awaiting;
        self
    }

    /// Adds a part, unless it is there already. Whatever waited for it is done at the next event,
    /// so follow it with [`Event::Tick`] once the app has started.
    pub fn add(&mut self, part: Part) {
        match part.0 {
            Kind::Game(game) if self.lacks(game.route()) => self.games.push(game),
            Kind::Game(_) => {}
            Kind::Online(online) => self.dispatcher.account.add(online),
        }
    }

    /// The next part to load. Ask after every event and report.
    ///
    /// While the route's own game is missing, a View has Home's screen and its cues are held back.
    /// [`Event::Open`] gives up on that game, and on a link to a game that is missing.
    pub fn missing(&self) -> Option<Missing> {
        let link = self.link.as_deref().filter(|_| self.is_painted).and_then(Link::parse);
        let routes = [Some(self.route()), link.map(|link| link.route)].into_iter();
        let mut routes = routes.chain(self.undelivered.iter().map(SessionEvent::game)).flatten();
        let online = self.dispatcher.account.needs_client(&self.save().online);
        routes
            .find(|&route| self.lacks(route))
            .map(Missing::Game)
            .or(online.then_some(Missing::Online))
    }

    pub fn update(&mut self, event: Event, now: Now) -> Update {
        self.dispatcher.model.now = now;
        self.games.iter_mut().for_each(|game| game.pass_time(&mut self.dispatcher));
        self.finish_opening();
        let Model { store, autosaver, .. } = &mut self.dispatcher.model;
        match event {
            Event::Started => self.open(self.route()),
            Event::Painted => self.start_background_work(),
            Event::Tick => {
                if !self.dispatcher.is_hidden {
                    self.with_game_on_screen(|game, dispatcher| game.tick(dispatcher));
                }
                self.dispatcher.call_account(Account::tick);
            }
            Event::Away => self.with_game_on_screen(|game, dispatcher| game.pause(dispatcher)),
            Event::Hidden(is_hidden) => {
                if replace(&mut self.dispatcher.is_hidden, is_hidden) && !is_hidden {
                    self.with_game_on_screen(|game, dispatcher| game.resume(dispatcher));
                }
            }
            // Updates the last good copy.
            Event::Quitting => autosaver.force_write(),
            Event::Open(route) => {
                self.link.take_if(|_| self.is_painted);
                if route != self.route() {
                    self.open(route);
                }
            }
            Event::Link(link) => self.link = Some(link),
            Event::Set(setting) => setting.apply(&mut store.save.settings),
            Event::DismissRepairs => self.repairs.clear(),
            Event::AchievementsSeen => {
                let save = &mut store.save;
                achievements::earned(&save.summary, &store.history)
                    .into_iter()
                    .for_each(|it| save.see(it));
            }
            Event::ShareToday => self.dispatcher.share_today(),
            Event::OpenDaily(DailyGame::Lingo) => {
                self.link = Some(Link::write(Route::Lingo, Some(DAILY), None))
            }
            Event::OpenDaily(game) => self.open(game.route()),
            Event::Reminder(event) => {
                self.dispatcher.call_reminder(|context| self.reminder.update(event, context))
            }
            Event::Transfer(event) => {
                if let Some(import) = self.transfer.update(event) {
                    self.import(import);
                }
            }
            Event::Online(event) => {
                self.dispatcher.call_account(|account, context| account.update(event, context))
            }
            Event::Updates(event) => {
                let effect = self.updates.as_mut().and_then(|updates| updates.update(event));
                self.dispatcher.model.effects.extend(effect.map(Effect::Updates));
            }
            Event::Hosting(event) => {
                self.dispatcher.call_hosting(|hosting, context| hosting.update(event, context))
            }
            // A game's event. One that is not on screen takes no input.
            event => self.with_game_on_screen(|game, dispatcher| game.update(event, dispatcher)),
        }
        self.conclude()
    }

    pub fn report(&mut self, report: Report, now: Now) -> Update {
        self.dispatcher.model.now = now;
        let Model { store, autosaver, cues, .. } = &mut self.dispatcher.model;
        match report {
            Report::Saved(outcome) => {
                cues.extend(autosaver.end_write(outcome, store, now.steady_ms))
            }
            Report::HistoryRead(history) => store.load_history(*history),
            Report::SaveRead(save) => {
                store.load_save(*save);
                autosaver.force_write();
                self.is_awaiting_save = false;
                self.dispatcher.account.start();
                self.open(self.route());
            }
            Report::Repaired(repair) => self.repairs.push(repair),
            Report::Transfer(outcome) => {
                cues.extend(self.transfer.report(outcome).map(Cue::Transfer))
            }
            Report::Reminder(report) => {
                self.dispatcher.call_reminder(|context| self.reminder.report(report, context))
            }
            Report::Online(report) => {
                self.dispatcher.call_account(|account, context| account.report(report.0, context))
            }
            Report::Synced(games) => {
                self.dispatcher.call_account(|account, context| account.merged(*games, context))
            }
            Report::Updates(status) => {
                if let Some(updates) = &mut self.updates {
                    updates.report(status);
                }
            }
            Report::Hosting(report) => {
                self.dispatcher.call_hosting(|hosting, context| hosting.report(report, context))
            }
            Report::FileSaved(transfer::Outcome::NotWritten) => {
                cues.push(Cue::Transfer(transfer::Cue::NotExported))
            }
            Report::FileSaved(_) => {}
            Report::Worked(cue) => cues.push(*cue),
            Report::Copied => cues.push(Cue::Copied),
            Report::NotCopied(text) | Report::Browsed(Err(text)) => {
                cues.push(Cue::CopyByHand(text))
            }
            Report::Shared | Report::Browsed(Ok(())) => {}
        }
        self.conclude()
    }

    pub fn save(&self) -> &Save {
        &self.dispatcher.model.store.save
    }

    /// A host waits for this to be false before it exits.
    pub fn is_saving(&self) -> bool {
        self.dispatcher.model.autosaver.is_writing()
    }

    /// What to ask before quitting, while guests are connected.
    pub fn quit_question(&self) -> Option<hosting::QuitQuestion> {
        self.dispatcher.hosting.quit_question(self.save().settings.language())
    }

    fn route(&self) -> Route {
        self.save().route
    }

    fn lacks(&self, route: Route) -> bool {
        route != Route::Home && self.games.iter().all(|game| game.route() != route)
    }

    fn with_game(&mut self, route: Route, call: impl FnOnce(&mut dyn AnyGame, &mut Dispatcher)) {
        if let Some(game) = self.games.iter_mut().find(|game| game.route() == route) {
            call(game.as_mut(), &mut self.dispatcher);
        }
    }

    fn with_game_on_screen(&mut self, call: impl FnOnce(&mut dyn AnyGame, &mut Dispatcher)) {
        self.with_game(self.route(), call);
    }

    fn start_background_work(&mut self) {
        self.is_painted = true;
        self.dispatcher.model.effects.push(Effect::ReadHistory);
        // Tells the player at once if nothing can be saved.
        self.dispatcher.model.autosaver.force_write();
        if !self.is_awaiting_save {
            self.dispatcher.account.start();
        }
        self.dispatcher.call_reminder(|context| self.reminder.start(context));
        let launched = hosting::Event::Launched;
        self.dispatcher.call_hosting(|hosting, context| hosting.update(launched, context));
    }

    fn open(&mut self, route: Route) {
        for game in self.games.iter_mut().filter(|game| game.route() != route) {
            game.close(&mut self.dispatcher);
        }
        let save = &mut self.dispatcher.model.store.save;
        games::forget_screens(route, save);
        (save.route, self.is_opening) = (route, true);
        self.finish_opening();
    }

    fn finish_opening(&mut self) {
        if !self.lacks(self.route()) && take(&mut self.is_opening) {
            self.with_game_on_screen(|game, dispatcher| game.open(dispatcher));
        }
    }

    fn open_link(&mut self) {
        let is_ready = self.dispatcher.model.store.has_history();
        let Some(text) = self.link.as_ref().filter(|_| is_ready) else { return };
        let link = Link::parse(text);
        if link.as_ref().is_some_and(|link| self.lacks(link.route)) {
            return;
        }
        self.link = None;
        let is_valid = |link: &Link| {
            self.games.iter().any(|game| game.route() == link.route && game.accepts(link))
        };
        match link {
            Some(Link { route, code: None, .. }) => {
                self.dispatcher.model.store.save.start_at(route);
                self.open(route);
            }
            Some(link) if is_valid(&link) => {
                self.open(link.route);
                self.with_game(link.route, |game, dispatcher| game.open_link(&link, dispatcher));
            }
            _ => {
                self.open(Route::Home);
                self.dispatcher.model.cues.push(Cue::BadLink);
            }
        }
    }

    fn import(&mut self, Confirmed { merged, preferences }: Confirmed) {
        let Dispatcher { model, account, .. } = &mut self.dispatcher;
        let save = &mut model.store.save;
        if let Some(preferences) = preferences {
            preferences.apply(&mut save.settings);
        }
        merged.new_results.iter().for_each(|new| account.mark_unsent(new.id, &mut save.online));
        model.store.apply(merged, model.now.date);
        model.autosaver.cue_when_written(Cue::Transfer(transfer::Cue::Imported));
    }

    /// Passes requests to the session and its events to the games, until neither has more.
    fn run_session(&mut self) {
        loop {
            self.with_game_on_screen(|game, dispatcher| {
                dispatcher.account.feeds = game.feeds(dispatcher)
            });
            while self.dispatcher.call_account(Account::step) {}
            for event in take(&mut self.dispatcher.for_games) {
                match event.game() {
                    Some(game) if game != self.route() && self.may_take_screen(&event) => {
                        self.open(game)
                    }
                    _ => {}
                }
                self.undelivered.push(event);
            }
            for game in &mut self.games {
                let route = Some(game.route());
                for event in self.undelivered.extract_if(.., |event| event.game() == route) {
                    game.on_session_event(event, &mut self.dispatcher);
                }
                game.check_session(&mut self.dispatcher);
            }
            let followed = take(&mut self.dispatcher.account.feeds);
            let mut is_following = true;
            self.with_game_on_screen(|game, dispatcher| {
                is_following = game.feeds(dispatcher) == followed
            });
            if is_following && !self.dispatcher.account.has_requests(&self.save().online) {
                return;
            }
        }
    }

    /// A match that is this device's is never hidden, since its clock is running. But neither is a
    /// round cut short for it.
    fn may_take_screen(&self, event: &SessionEvent) -> bool {
        *event == SessionEvent::Matched
            && self.dispatcher.account.session().is_own_search()
            && !self.games.iter().any(|game| game.route() == self.route() && game.is_busy())
    }

    fn conclude(&mut self) -> Update {
        self.finish_opening();
        self.open_link();
        self.run_session();
        if let Some(link) = self.dispatcher.wanted.take() {
            self.link = Some(link);
            self.open_link();
            self.run_session();
        }
        self.dispatcher.call_reminder(|context| self.reminder.update_host(context));
        let Model { now, store, autosaver, effects, .. } = &mut self.dispatcher.model;
        let data = || Some(PlayerData::new(store.snapshot()?, &store.save.settings, *now));
        effects.extend(self.transfer.start(data).map(Effect::from));
        effects.extend(autosaver.start_write(store, now.steady_ms));
        let may_check = self.is_painted && store.save.settings.check_for_updates;
        if let Some(updates) = self.updates.as_mut().filter(|_| may_check) {
            effects.extend(updates.check_daily(now.date).map(Effect::Updates));
        }
        Update { view: self.view(), effects: take(&mut self.dispatcher.model.effects) }
    }

    fn view(&mut self) -> View {
        self.views_made += 1;
        let (route, is_waiting) = (self.route(), self.lacks(self.route()));
        let dispatcher = &mut self.dispatcher;
        let (screen, game_tick_ms) = match self.games.iter().find(|game| game.route() == route) {
            Some(game) => (game.view(dispatcher), game.next_tick_ms(dispatcher)),
            None => (Screen::Home(games::home(dispatcher)), None),
        };
        let reminder = dispatcher.call_reminder(|context| self.reminder.view(context));
        let online = dispatcher.call_account(|account, context| account.view(context));
        let Model { now, store, autosaver, cues, .. } = &mut dispatcher.model;
        let ticks_ms = [
            Some(now.midnight_steady_ms()),
            autosaver.retry_at_ms(),
            dispatcher.account.next_tick_ms(),
            dispatcher.hosting.next_tick_ms(now.steady_ms),
            game_tick_ms.filter(|_| !dispatcher.is_hidden),
        ];
        let mut settings = store.save.settings.clone();
        let language = store.save.lingo.screen_language(&settings);
        if screen.route() == Route::Lingo && language != settings.language() {
            settings.chosen_language = Some(language);
        }
        View {
            number: self.views_made,
            screen,
            settings,
            save_error: autosaver.error(),
            repairs: self.repairs.clone(),
            reminder,
            transfer: self.transfer.view(),
            online,
            tick_at_ms: ticks_ms
                .into_iter()
                .flatten()
                .fold(now.steady_ms + DATE_CHECK_MS, u64::min),
            cues: if is_waiting { Vec::new() } else { take(cues) },
            updates: self.updates.as_ref().map(Updates::view),
            hosting: dispatcher.hosting.view(&store.save.hosting, now.steady_ms),
        }
    }
}
