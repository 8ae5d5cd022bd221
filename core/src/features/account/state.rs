//! The account's state, and its answers to the player.

use std::mem::take;

use super::{
    Event, Servers, SyncedGames,
    choice::{Candidate, agree, agree_as_guest},
    client::{Client, Pending, SessionClient},
    consent::{Consent, Goal},
    devices,
    messages::{Context, Cue, Effect},
};
use crate::{
    online::{
        BadAddress, Browser, Connection, DeviceEvent, LeaderboardId, Platform, Refusal, Report,
        Secret, ServerAddress, SessionEvent, State,
        together::{Feed, MAX_LEADERBOARDS},
        wire::Request,
    },
    rules::{Seed, lingo::NameNumber},
    save::online::Saved,
};

#[derive(Default)]
pub(crate) struct Account {
    pub(super) consent: Consent,
    /// Nothing is sent while the app starts.
    pub is_started: bool,
    pub(super) bad_address: Option<BadAddress>,
    /// The address that the session's probe is about.
    pub(super) tested: Option<ServerAddress>,
    pub(super) candidate: Option<Candidate>,
    watched: Vec<LeaderboardId>,
    /// Those of the screen, for the next step.
    pub feeds: Vec<Feed>,
    pub(super) pending: Pending,
    pub browser: Option<Browser>,
    pub(super) client: Option<Box<dyn Client>>,
    /// Stands in for the session's state while there is no client.
    offline: State,
    /// It came by a link, and waits for the connection.
    pub(super) secret: Option<Secret>,
    /// Where guests reach the server that this app hosts.
    pub shared_at: Option<ServerAddress>,
}

/// The code that talks to a server.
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
            (Event::SetAddress(text), _) => self.set_address(&text, context.now, context.saved),
            (Event::Watch(leaderboards), _) => self.watched = leaderboards,
            (Event::Devices(event), _) => self.update_devices(event, context),
            (Event::DrawName, _) => self.draw_name(context),
            (Event::Retry, _) => self.with_client(|client| client.retry(context)),
            (Event::Test, Some(address)) if self.bad_address.is_none() && !self.is_switching() => {
                self.probe(address)
            }
            (Event::Agree, Some(address)) if address.is_exposed() => {
                agree_as_guest(context.saved.account(address), context.now);
            }
            (Event::Agree, Some(address)) => agree(context.saved.account(address)),
            (Event::StartAfresh, Some(address)) if self.is_unknown() => {
                let account = context.saved.account(address.clone());
                account.start_afresh();
                // Another host may have that address now.
                account.guest_since_ms = address.is_exposed().then_some(context.now.unix_ms);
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
        self.settle_candidate(context);
        let (goal, connection) = (self.goal(context.saved), self.session().connection);
        // If the server is out of reach, the session refuses the link, and the player is told.
        let has_tried = self.client.as_ref().is_some_and(|it| it.is_at(&goal))
            && !matches!(connection, Connection::Off | Connection::Connecting);
        if let Some(secret) = self.secret.take_if(|_| has_tried) {
            self.update_devices(devices::Event::Link(secret.to_string()), context);
        }
        if let Some(client) = &mut self.client {
            let leaderboards =
                self.watched.iter().take(MAX_LEADERBOARDS).map(|&id| Feed::Leaderboard(id));
            let feeds = Vec::from_iter(self.feeds.iter().copied().chain(leaderboards));
            client.step(goal, &feeds, self.browser, take(&mut self.pending), context);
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

    fn update_devices(&mut self, event: devices::Event, context: &mut Context) {
        let platform = Platform::of_this_build();
        let request = match event {
            devices::Event::ShowCode => Request::LinkCode(platform),
            devices::Event::MakeKey => Request::RecoveryKey(platform),
            devices::Event::Link(text) => match text.parse() {
                // Goes online as a device of the secret's player. Entering it is the agreement.
                Ok(secret) if !self.is_registered(context.saved) => {
                    if let Some(address) = context.input.address.clone() {
                        self.pending.secret = Some((address, secret));
                    }
                    return;
                }
                Ok(secret) => Request::Link { secret, platform },
                Err(_) => return context.cue(Cue::Devices(devices::Cue::Mistyped)),
            },
            devices::Event::Unlink(device) => return self.request(Request::Unlink(device)),
            devices::Event::HideSecret(secret) => {
                return self.with_client(|client| client.hide_secret(&secret));
            }
            devices::Event::CopySecret(secret) => {
                return context.effect(Effect::Copy(secret.to_string()));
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

    pub(super) fn is_registered(&self, saved: &Saved) -> bool {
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

    fn goal(&self, saved: &Saved) -> Goal {
        if self.is_started { self.consent.goal(saved) } else { Goal::Offline }
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.session().connection == Connection::Retrying(Some(Refusal::UnknownToken))
    }

    pub fn session(&self) -> &State {
        self.client.as_ref().map_or(&self.offline, |client| client.state())
    }

    pub(super) fn with_client(&mut self, call: impl FnOnce(&mut dyn Client)) {
        if let Some(client) = &mut self.client {
            call(client.as_mut());
        }
    }
}
