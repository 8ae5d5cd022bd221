//! The account's state, and its answers to the player.

use std::mem::take;

use super::{
    Event, Servers, Status, SyncedGames, View,
    client::{Client, Pending, SessionClient},
    consent::{Consent, Goal},
    devices,
    messages::{Context, Cue, Effect},
};
use crate::{
    features::{Link, ServerInfo},
    online::{
        BadAddress, Browser, Connection, DeviceEvent, LeaderboardId, Platform, Probe, Profile,
        Refusal, Report, Secret, ServerAddress, SessionEvent, State, wire::Request,
    },
    rules::{Seed, lingo::NameNumber},
    save::online::{self, Saved},
};

#[derive(Debug, Default)]
pub(crate) struct Account {
    consent: Consent,
    /// Nothing is sent while the app starts.
    is_started: bool,
    bad_address: Option<BadAddress>,
    /// The address that the session's probe is about.
    tested: Option<ServerAddress>,
    watched: Vec<LeaderboardId>,
    pending: Pending,
    browser: Option<Browser>,
    client: Option<Box<dyn Client>>,
    /// Stands in for the session's state while there is no client.
    offline: State,
}

/// The code that talks to a server.
#[derive(Debug)]
pub(crate) struct Online(Box<dyn Client>);

impl Online {
    pub fn new() -> Self {
        Self(Box::new(SessionClient::default()))
    }
}

impl Account {
    pub fn set_servers(&mut self, servers: Servers) {
        self.consent.servers = servers;
    }

    pub fn set_browser(&mut self, browser: Browser) {
        self.browser = Some(browser);
    }

    pub fn start(&mut self) {
        self.is_started = true;
    }

    pub fn add(&mut self, online: Online) {
        self.client.get_or_insert(online.0);
    }

    /// There is a server to talk to, and no client yet.
    pub fn needs_client(&self, saved: &Saved) -> bool {
        self.client.is_none()
            && (self.goal(saved) != Goal::Offline
                || self.pending.probe.is_some()
                || self.pending.secret.is_some())
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        match (event, context.input.address.clone()) {
            (Event::SetAddress(text), _) => self.set_address(&text, context.saved),
            (Event::Watch(leaderboards), _) => self.watched = leaderboards,
            (Event::Devices(event), _) => self.update_devices(event, context),
            (Event::DrawName, _) => self.draw_name(context),
            (Event::Retry, _) => self.with_client(|client| client.retry(context)),
            (Event::Test, Some(address)) if self.bad_address.is_none() => {
                self.tested = Some(address.clone());
                self.pending.probe = Some(address);
            }
            (Event::Agree, Some(address)) => agree(context.saved.account(address)),
            (Event::StartAfresh, Some(address)) if self.is_unknown() => {
                let account = context.saved.account(address);
                account.start_afresh();
                agree(account);
                self.with_client(|client| client.reconnect());
            }
            (event @ (Event::GoOffline | Event::DeleteData), Some(address)) => {
                self.consent.flag_withdrawn = true;
                let account = context.saved.account(address);
                (account.agreed, account.removed) = (false, None);
                for identity in account.identities() {
                    identity.deleting |= event == Event::DeleteData && identity.token.is_some();
                }
            }
            _ => {}
        }
    }

    /// Makes this the server in Settings, and drops the one from the command line.
    pub fn agree_to(&mut self, server: ServerAddress, saved: &mut Saved) {
        self.consent.servers.flag = None;
        saved.address = Some(server.clone());
        agree(saved.account(server));
    }

    /// Queues a request for the next [`step`](Self::step).
    pub fn request(&mut self, request: Request) {
        self.pending.requests.push(request);
    }

    /// Whether a step would send or refuse a request.
    pub fn has_requests(&self, saved: &Saved) -> bool {
        !self.pending.requests.is_empty() && !self.needs_client(saved)
    }

    /// Runs after every event. Only this connects, so consent is enforced here alone.
    ///
    /// True if sync has appended games, and so wants another step.
    pub fn step(&mut self, context: &mut Context) -> bool {
        let goal = self.goal(context.saved);
        if let Some(client) = &mut self.client {
            client.step(goal, &self.watched, self.browser, take(&mut self.pending), context);
        } else if !self.needs_client(context.saved) {
            for request in take(&mut self.pending.requests) {
                match request.refused(Refusal::Unavailable) {
                    Some(SessionEvent::Devices(DeviceEvent::Refused(why))) => {
                        context.cue(Cue::Devices(devices::Cue::Refused(why)));
                    }
                    event => context.output.effects.extend(event.map(Effect::TellGame)),
                }
            }
        }
        self.offline.waiting = self.pending.requests.iter().any(Request::keeps_lingo_waiting);
        context.output.effects.iter().any(|effect| matches!(effect, Effect::Append(_)))
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.with_client(|client| client.tick(context));
    }

    pub fn report(&mut self, report: Report, context: &mut Context) {
        self.with_client(|client| client.report(report, context));
    }

    pub fn merged(&mut self, games: SyncedGames, context: &mut Context) {
        self.with_client(|client| client.merged(games, context));
    }

    /// Marks a result that did not come from a vault as one to send.
    pub fn mark_unsent(&mut self, id: Seed, saved: &mut Saved) {
        if saved.mark_unsent(id) {
            self.with_client(|client| client.hold_sweep());
        }
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        self.client.as_ref()?.next_tick_ms()
    }

    pub fn address(&self, saved: &Saved) -> Option<ServerAddress> {
        self.consent.address(saved).cloned()
    }

    pub fn has_vault(&self) -> bool {
        self.session().linked.is_some()
    }

    /// `page` is the address of the web build that the app runs in.
    pub fn server_info(&self, saved: &Saved, page: Option<&ServerAddress>) -> ServerInfo<'_> {
        let address = self.consent.address(saved);
        ServerInfo {
            session: self.session(),
            agreed: address.filter(|_| self.consent.has_agreed(saved)).cloned(),
            profile: self.profile(saved),
            site: address.or(page).cloned(),
            is_only_copy: page.is_some() && !saved.syncs(),
        }
    }

    pub fn view(&self, context: &Context) -> View {
        let (session, account) = (self.session(), self.consent.account(context.saved));
        let probe = self.pending.probe.as_ref().map(|_| Probe::Testing).or(session.probe);
        View {
            status: self.status(context.saved),
            address: context.input.address.clone(),
            is_fixed: self.consent.servers.flag.is_some(),
            bad_address: self.bad_address,
            test: probe.filter(|_| self.tested == context.input.address),
            profile: self.profile(context.saved),
            name: context.input.name.clone(),
            is_registered: self.is_registered(context.saved),
            removed: account.and_then(|account| account.removed),
            devices: devices::View {
                linked: session.linked.clone(),
                secret: session.secret.clone(),
                is_busy: session.linking || self.client.as_ref().is_some_and(|it| it.is_joining()),
                standing: self.client.as_ref().and_then(|client| client.sync_status(context)),
                was_unlinked: account.is_some_and(|account| account.identity.sync.was_unlinked),
            },
            leaderboards: session.leaderboards.clone(),
        }
    }

    fn update_devices(&mut self, event: devices::Event, context: &mut Context) {
        let platform = Platform::of_this_build();
        let request = match event {
            devices::Event::ShowCode => Request::LinkCode(platform),
            devices::Event::MakeKey => Request::RecoveryKey(platform),
            devices::Event::Link(text) => match text.parse() {
                Ok(secret) if !self.is_registered(context.saved) => {
                    return self.join(secret, context);
                }
                Ok(secret) => Request::Link { secret, platform },
                Err(_) => return context.cue(Cue::Devices(devices::Cue::Mistyped)),
            },
            devices::Event::Unlink(device) => return self.request(Request::Unlink(device)),
            devices::Event::HideSecret => return self.with_client(|client| client.hide_secret()),
            devices::Event::CopySecret => {
                let text = self.session().secret.as_ref().map(|shown| shown.secret.to_string());
                return context.output.effects.extend(text.map(Effect::Copy));
            }
        };
        // Each of the first three is the player's agreement to sync.
        if let Some(address) = context.input.address.clone().filter(|_| self.session().is_online())
        {
            let sync = &mut context.saved.account(address).identity.sync;
            (sync.agreed, sync.was_unlinked) = (true, false);
        }
        self.request(request);
    }

    /// Goes online as a device of the secret's player. Entering it is the agreement.
    fn join(&mut self, secret: Secret, context: &mut Context) {
        let Some(address) = context.input.address.clone() else { return };
        self.pending.secret = Some((address, secret));
    }

    fn is_registered(&self, saved: &Saved) -> bool {
        self.consent.account(saved).is_some_and(|account| account.identity.token.is_some())
    }

    /// A player that a server has is renamed there, or not at all.
    fn draw_name(&mut self, context: &mut Context) {
        let number = NameNumber::draw(context.rng.seed(), context.settings.language().code());
        match self.is_registered(context.saved) {
            true => self.request(Request::Rename(number)),
            false => context.output.effects.extend(number.name().map(Effect::SetName)),
        }
    }

    fn set_address(&mut self, text: &str, saved: &mut Saved) {
        let text = Link::site_in(text);
        let parsed = Some(text).filter(|text| !text.is_empty()).map(str::parse).transpose();
        self.bad_address = parsed.as_ref().err().copied();
        if let Ok(address) = parsed {
            saved.address = address;
        }
    }

    fn goal(&self, saved: &Saved) -> Goal {
        if self.is_started { self.consent.goal(saved) } else { Goal::Offline }
    }

    fn is_unknown(&self) -> bool {
        self.session().connection == Connection::Retrying(Some(Refusal::UnknownToken))
    }

    fn status(&self, saved: &Saved) -> Status {
        let is_deleting = self.consent.is_deleting(saved);
        match self.session().connection {
            _ if self.consent.address(saved).is_none() => Status::NoServer,
            _ if is_deleting && self.is_unknown() => Status::DeletionUnconfirmed,
            _ if is_deleting => Status::Deleting,
            _ if !self.consent.has_agreed(saved) => Status::NotAgreed,
            _ if self.is_unknown() => Status::UnknownPlayer,
            Connection::Off | Connection::Connecting => Status::Connecting,
            Connection::Online => Status::Online,
            Connection::Retrying(_) => Status::Retrying,
            Connection::Stopped(Refusal::Replaced) => Status::Replaced,
            Connection::Stopped(_) => Status::UpdateRequired,
        }
    }

    fn profile(&self, saved: &Saved) -> Option<Profile> {
        let profile = self.consent.account(saved)?.identity.profile.clone();
        profile.filter(|_| self.status(saved).is_agreed())
    }

    pub fn session(&self) -> &State {
        self.client.as_ref().map_or(&self.offline, |client| client.state())
    }

    fn with_client(&mut self, call: impl FnOnce(&mut dyn Client)) {
        if let Some(client) = &mut self.client {
            call(client.as_mut());
        }
    }
}

fn agree(account: &mut online::Account) {
    (account.agreed, account.removed) = (true, None);
}
