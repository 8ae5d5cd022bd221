//! The session and sync, behind a trait so that a page loads them only when it goes online.

use std::{mem::take, panic::UnwindSafe};

use super::{
    SyncedGames,
    consent::Goal,
    dailies::Reporter,
    devices::{self, SyncStatus},
    matches::Matches,
    messages::{Context, Cue, Effect},
    sync::Syncer,
};
use crate::{
    online::{
        Browser, Connection, DeviceEvent, Nearby, Newcomer, Output, Refusal, Report, Secret,
        ServerAddress, Session, SessionEvent, State,
        together::{Feed, Headline},
        wire::{Request, UnknownToken},
    },
    rules::lingo::{NameNumber, generate_name_in},
    save::sync,
};

pub(super) trait Client: Send + UnwindSafe {
    fn state(&self) -> &State;
    fn sync_status(&self, context: &Context) -> Option<SyncStatus>;
    fn news(&self, context: &Context) -> Vec<Headline>;
    fn next_tick_ms(&self) -> Option<u64>;
    /// It is asking to be registered by a link code or a recovery key.
    fn is_joining(&self) -> bool;
    /// Its last step was towards this goal.
    fn is_at(&self, goal: &Goal) -> bool;

    /// Connects or disconnects to meet the goal, sends what is pending, and takes a step of sync.
    fn step(
        &mut self,
        goal: Goal,
        feeds: &[Feed],
        browser: Option<Browser>,
        pending: Pending,
        context: &mut Context,
    );
    fn tick(&mut self, context: &mut Context);
    fn report(&mut self, report: Report, context: &mut Context);
    fn merged(&mut self, games: SyncedGames, context: &mut Context);
    fn retry(&mut self, context: &mut Context);
    /// Has the next step start again from the save's token.
    fn reconnect(&mut self);
    fn hide_secret(&mut self, secret: &Secret);
    /// A new result is left to the sweep, so the exchange that is on its way must not advance it.
    fn hold_sweep(&mut self);
}

/// What waits for the client's next step, which may be after the client is loaded.
#[derive(Debug, Default)]
pub(super) struct Pending {
    pub requests: Vec<Request>,
    pub probe: Option<ServerAddress>,
    /// With which a device that has no token there is to join a player.
    pub secret: Option<(ServerAddress, Secret)>,
}

#[derive(Debug, Default)]
pub(super) struct SessionClient {
    session: Session,
    /// `None` until a step has met one.
    goal: Option<Goal>,
    /// Where discovery had found that goal's server.
    found_at: Option<ServerAddress>,
    reporter: Reporter,
    has_described_browser: bool,
    /// A page cannot pin a certificate.
    is_in_browser: bool,
    /// Nothing is agreed to until that server has taken the secret.
    is_joining: bool,
    syncer: Syncer,
    /// Those that the save has.
    kept_matches: Matches,
}

impl Client for SessionClient {
    fn state(&self) -> &State {
        self.session.state()
    }

    fn sync_status(&self, context: &Context) -> Option<SyncStatus> {
        self.syncer.status(self.state(), context)
    }

    fn news(&self, context: &Context) -> Vec<Headline> {
        Headline::all(&self.state().together, context.settings.language())
    }

    fn is_joining(&self) -> bool {
        self.is_joining
    }

    fn is_at(&self, goal: &Goal) -> bool {
        self.goal.as_ref() == Some(goal)
    }

    fn next_tick_ms(&self) -> Option<u64> {
        [self.session.next_tick_ms(), self.syncer.next_tick_ms()].into_iter().flatten().min()
    }

    fn step(
        &mut self,
        goal: Goal,
        feeds: &[Feed],
        browser: Option<Browser>,
        pending: Pending,
        context: &mut Context,
    ) {
        self.is_in_browser = browser.is_some();
        if let Some((address, secret)) = pending.secret.filter(|_| !self.is_joining) {
            self.join(address, secret, context);
        } else if self.is_joining && matches!(self.state().connection, Connection::Retrying(_)) {
            self.on_device_event(DeviceEvent::Refused(Refusal::Unavailable), context);
        }
        let has_moved =
            goal.address().and_then(|at| context.saved.found_at(at)) != self.found_at.as_ref();
        if (self.goal.as_ref() != Some(&goal) || has_moved) && !self.is_joining {
            self.change_goal(goal, context);
        }
        let feeds = self.state().together.feeds(context.today(), feeds);
        let output = self.session.follow(feeds);
        self.handle(output, context);
        if let Some(address) = pending.probe {
            let output = self.session.probe(context.saved.reach(&address));
            self.handle(output, context);
        }
        pending.requests.into_iter().for_each(|request| self.request(request, context));
        self.save_profile(context);
        let is_exchanging = self.session.is_syncing();
        if let Some(exchange) = self.syncer.step(self.session.state(), is_exchanging, context) {
            self.request(Request::Sync(exchange), context);
        }
        self.report_dailies(context);
        self.describe(browser, context);
    }

    fn tick(&mut self, context: &mut Context) {
        let output = self.session.tick(context.now.steady_ms);
        self.handle(output, context);
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        let output = self.session.report(report, context.now.steady_ms);
        self.handle(output, context);
    }

    fn merged(&mut self, games: SyncedGames, context: &mut Context) {
        self.syncer.merged(games, context);
    }

    fn retry(&mut self, context: &mut Context) {
        let output = self.session.retry(context.now.steady_ms);
        self.handle(output, context);
    }

    fn reconnect(&mut self) {
        self.goal = None;
    }

    fn hide_secret(&mut self, secret: &Secret) {
        self.session.hide_secret(secret);
    }

    fn hold_sweep(&mut self) {
        self.syncer.forget_sent();
    }
}

impl SessionClient {
    fn change_goal(&mut self, goal: Goal, context: &mut Context) {
        self.set_goal(goal.clone(), context);
        let now_ms = context.now.steady_ms;
        if matches!(goal, Goal::Play(_)) {
            let drawn = NameNumber::draw(context.rng.seed(), context.settings.language().code());
            let name = context.input.name.as_deref().and_then(NameNumber::of).or(Some(drawn));
            self.session.register_as(Newcomer { name, secret: None });
        }
        let token = |address: &_| context.saved.accounts.get(address)?.identity.token.clone();
        let output = match goal {
            Goal::Offline => self.session.disconnect(),
            Goal::Play(address) => {
                let output = self.session.connect(address.clone(), token(&address), now_ms);
                let kept = context.saved.accounts.get(&address).map(|it| &it.identity.matches);
                self.kept_matches = Matches::read(kept.map_or("", |json| json), context.now);
                let Matches { slow, rooms } = self.kept_matches.clone();
                self.session.recall_matches(slow, rooms);
                output
            }
            Goal::Delete(address) => match token(&address) {
                Some(token) => self.session.delete_data(address, token, now_ms),
                None => self.session.disconnect(),
            },
        };
        self.handle(output, context);
    }

    fn set_goal(&mut self, goal: Goal, context: &mut Context) {
        self.found_at = goal.address().and_then(|at| context.saved.found_at(at)).cloned();
        self.session.reach(goal.address().and_then(|address| self.nearby(address, context)));
        self.goal = Some(goal);
    }

    fn nearby(&self, address: &ServerAddress, context: &Context) -> Option<Nearby> {
        let identity = context.saved.accounts.get(address).map(|account| &account.identity);
        let is_hosted = context.saved.found_at(address).is_some();
        (is_hosted || (address.is_exposed() && !self.is_in_browser)).then(|| Nearby {
            at: context.saved.reach(address).clone(),
            is_hosted,
            database: identity.and_then(|identity| identity.database.clone()),
            certificate: identity.and_then(|identity| identity.certificate.clone()),
        })
    }

    fn join(&mut self, address: ServerAddress, secret: Secret, context: &mut Context) {
        self.is_joining = true;
        self.set_goal(Goal::Play(address.clone()), context);
        self.session.register_as(Newcomer { name: None, secret: Some(secret) });
        let output = self.session.connect(address, None, context.now.steady_ms);
        self.handle(output, context);
    }

    /// Only a device that syncs says which browser it is.
    fn describe(&mut self, browser: Option<Browser>, context: &mut Context) {
        let listed = self.state().linked.iter().flat_map(|linked| &linked.devices);
        let is_unknown = listed.into_iter().any(|device| device.you && device.browser != browser);
        if let Some(browser) = browser.filter(|_| is_unknown && !self.has_described_browser)
            && self.sync_status(context).is_some()
        {
            self.has_described_browser = true;
            self.request(Request::Describe(browser), context);
        }
    }

    /// A name that was deleted from a server, or is another device's there, must not come back.
    fn forget_name(context: &mut Context) {
        let name = generate_name_in(context.rng.seed(), context.settings.language().code());
        context.input.name = Some(name.clone());
        context.effect(Effect::SetName(name));
    }

    fn save_profile(&mut self, context: &mut Context) {
        let (Some(Goal::Play(address)), true) = (&self.goal, self.state().is_online()) else {
            return;
        };
        let identity = &mut context.saved.account(address.clone()).identity;
        identity.player = self.state().player.clone();
        identity.database = self.state().database.clone();
        let followed = &self.session.state().together;
        if followed.memberships.is_some() && !self.kept_matches.are_those_of(followed) {
            self.kept_matches = Matches::of(followed);
            identity.matches = self.kept_matches.clone().write(context.now);
        }
        let name = identity.player.as_ref().map(|player| player.name.clone());
        if name != context.input.name {
            context.output.effects.extend(name.map(Effect::SetName));
        }
    }

    fn report_dailies(&mut self, context: &mut Context) {
        let state = self.session.state();
        if state.is_online()
            && !self.session.is_reporting_dailies()
            && let Some(results) = self.reporter.next(state, context)
        {
            self.request(Request::Dailies(results), context);
        }
    }

    /// Only a database that has removed a token makes the device drop it.
    fn token_refused(&mut self, address: ServerAddress, why: UnknownToken, context: &mut Context) {
        let account = context.saved.account(address.clone());
        if let Some(removal) = why.removed {
            let had_synced = account.identity.sync.position.is_some();
            (account.agreed, account.removed) = (false, Some(removal));
            account.drop_identity();
            account.identity.sync.was_unlinked = had_synced;
            Self::forget_name(context);
            self.reconnect();
        } else if account.try_another(&why.database) {
            // In the session as it is, so that tokens which are all refused keep its growing wait.
            let is_deleting = account.identity.deleting;
            if is_deleting || matches!(self.goal, Some(Goal::Play(_))) {
                self.session.change_token(account.identity.token.clone(), is_deleting);
                let goal = if is_deleting { Goal::Delete(address) } else { Goal::Play(address) };
                self.set_goal(goal, context);
            }
        }
    }

    fn request(&mut self, request: Request, context: &mut Context) {
        let output = self.session.request(request);
        self.handle(output, context);
    }

    fn handle(&mut self, output: Output, context: &mut Context) {
        context.output.effects.extend(output.commands.into_iter().map(Effect::Transport));
        output.events.into_iter().for_each(|event| self.on_event(event, context));
    }

    fn on_event(&mut self, event: SessionEvent, context: &mut Context) {
        match event {
            SessionEvent::Registered { address, token } => {
                let account = context.saved.account(address);
                account.identity.token = Some(token);
                if take(&mut self.is_joining) {
                    (account.agreed, account.removed) = (true, None);
                    account.identity.sync = sync::Saved { agreed: true, ..sync::Saved::default() };
                }
            }
            SessionEvent::Pinned { address, certificate } => {
                context.saved.account(address).identity.certificate = certificate;
            }
            SessionEvent::Deleted { address } => {
                context.saved.account(address).drop_identity();
                self.reconnect();
                Self::forget_name(context);
                context.cue(Cue::DataDeleted);
            }
            SessionEvent::TokenRefused { address, why } => {
                self.token_refused(address, why, context)
            }
            SessionEvent::Connected => {
                (self.has_described_browser, self.reporter) = Default::default();
                self.syncer.fetch_again();
            }
            SessionEvent::Devices(event) => self.on_device_event(event, context),
            event => context.effect(Effect::TellGame(event)),
        }
    }

    fn on_device_event(&mut self, event: DeviceEvent, context: &mut Context) {
        match event {
            DeviceEvent::Linked => context.cue(Cue::Devices(devices::Cue::Linked)),
            DeviceEvent::Refused(why) => {
                if take(&mut self.is_joining) {
                    self.reconnect();
                }
                context.cue(Cue::Devices(devices::Cue::Refused(why)));
            }
            DeviceEvent::VaultChanged => self.syncer.fetch_again(),
            DeviceEvent::Page(page) => self.syncer.receive(page, context),
            DeviceEvent::SyncRefused(why) => self.syncer.refused(why, context.now.steady_ms),
        }
    }
}
