//! The account's state, and its answers to the player.

use std::mem::take;

use super::{
    Event, Servers, Status, SyncedGames, View,
    choice::{Candidate, Purpose, agree, agree_as_guest, locate, typed_address},
    client::{Client, Pending, SessionClient},
    consent::{Consent, Goal},
    devices,
    messages::{Context, Cue, Effect},
};
use crate::{
    features::{Link, Now, ServerInfo},
    online::{
        BadAddress, Browser, Connection, DeviceEvent, LeaderboardId, NearbyServer, Platform,
        Player, Probe, Refusal, Report, Secret, ServerAddress, SessionEvent, State,
        together::{Feed, MAX_LEADERBOARDS},
        wire::Request,
    },
    rules::{Seed, lingo::NameNumber},
    save::{Route, online::Saved},
};

#[derive(Default)]
pub(crate) struct Account {
    consent: Consent,
    /// Nothing is sent while the app starts.
    pub is_started: bool,
    bad_address: Option<BadAddress>,
    /// The address that the session's probe is about.
    tested: Option<ServerAddress>,
    candidate: Option<Candidate>,
    watched: Vec<LeaderboardId>,
    /// Those of the screen, for the next step.
    pub feeds: Vec<Feed>,
    pending: Pending,
    pub browser: Option<Browser>,
    client: Option<Box<dyn Client>>,
    /// Stands in for the session's state while there is no client.
    offline: State,
    /// It came by a link, and waits for the connection.
    secret: Option<Secret>,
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

    /// `failure` is for the game that asks, should the server not answer.
    pub fn agree_to(
        &mut self,
        server: ServerAddress,
        failure: SessionEvent,
        now: Now,
        saved: &mut Saved,
    ) {
        self.switch_to(server, Purpose::Agree(Box::new(failure)), now, saved);
    }

    pub fn link_to(&mut self, server: ServerAddress, secret: Secret, now: Now, saved: &mut Saved) {
        self.switch_to(server, Purpose::Link(secret), now, saved);
    }

    /// Discovery has just heard from it.
    pub fn join_nearby(&mut self, server: NearbyServer, now: Now, saved: &mut Saved) {
        let address = self.consent.choose(locate(server, saved), self.shared_at.as_ref(), saved);
        agree_as_guest(saved.account(address), now);
    }

    fn switch_to(&mut self, address: ServerAddress, purpose: Purpose, now: Now, saved: &mut Saved) {
        self.candidate = None;
        if self.consent.would_be_replaced_by(&address, self.shared_at.as_ref(), saved) {
            self.probe(address.clone());
            self.candidate = Some(Candidate { address, purpose: Some(purpose) });
        } else {
            self.take_up(address, purpose, now, saved);
        }
    }

    fn take_up(&mut self, server: ServerAddress, purpose: Purpose, now: Now, saved: &mut Saved) {
        if matches!(purpose, Purpose::Keep) {
            return saved.address = Some(saved.address_for(server));
        }
        let address = self.consent.choose(server, self.shared_at.as_ref(), saved);
        match purpose {
            Purpose::Link(secret) if self.is_registered(saved) => {
                agree(saved.account(address));
                self.secret = Some(secret);
            }
            Purpose::Link(secret) => self.pending.secret = Some((address, secret)),
            _ => agree_as_guest(saved.account(address), now),
        }
    }

    fn settle_candidate(&mut self, context: &mut Context) {
        let probe = self.session().probe.filter(|_| self.pending.probe.is_none());
        let (Some(has_answered), Some(candidate)) =
            (Candidate::has_answered(probe), &mut self.candidate)
        else {
            return;
        };
        match (candidate.purpose.take(), candidate.address.clone()) {
            (Some(purpose), address) if has_answered => {
                self.take_up(address, purpose, context.now, context.saved)
            }
            (Some(Purpose::Agree(failure)), _) => context.effect(Effect::TellGame(*failure)),
            (Some(Purpose::Link(_)), _) => {
                context.cue(Cue::Devices(devices::Cue::Refused(Refusal::Unavailable)))
            }
            (Some(Purpose::Keep) | None, _) => {}
        }
        context.input.address = self.address(context.saved);
    }

    fn is_switching(&self) -> bool {
        self.candidate.as_ref().is_some_and(|candidate| candidate.purpose.is_some())
    }

    fn probe(&mut self, address: ServerAddress) {
        (self.tested, self.pending.probe) = (Some(address.clone()), Some(address));
    }

    /// Goes online with the server that this app hosts, or back to the one before.
    pub fn host(&mut self, server: Option<NearbyServer>, saved: &mut Saved) {
        self.consent.flag_withdrawn &= server.is_none();
        self.consent.hosted = server.map(|server| locate(server, saved));
        // The app has just started that server itself, so any certificate is its own.
        if let Some(own) = self.consent.hosted.clone() {
            saved.account(own).identity.certificate = None;
        }
        self.with_client(|client| client.reconnect());
    }

    /// Notes where a known server is now, unless it is answering where it was.
    pub fn recognise(&mut self, server: NearbyServer, saved: &mut Saved) {
        let known = saved.address_of(&server.database);
        let is_answering = self.session().is_online() && known == self.address(saved);
        if known.is_some() && known != self.consent.hosted && !is_answering {
            locate(server, saved);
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

    /// `page` is the address of the web build that the app runs in.
    pub fn server_info(&self, saved: &Saved, page: Option<&ServerAddress>) -> ServerInfo<'_> {
        let address = self.site(saved);
        ServerInfo {
            session: self.session(),
            agreed: address.filter(|_| self.consent.has_agreed(saved)).cloned(),
            account: self.address(saved),
            player: self.player(saved).cloned(),
            site: address.or(page).cloned(),
            is_only_copy: page.is_some() && !saved.syncs(),
        }
    }

    /// The server as another device reaches it.
    fn site<'a>(&'a self, saved: &'a Saved) -> Option<&'a ServerAddress> {
        match &self.consent.hosted {
            Some(hosted) => self.shared_at.as_ref().or(Some(hosted)),
            None => Some(saved.reach(self.consent.address(saved)?)),
        }
    }

    pub fn view(&self, context: &Context) -> View {
        let (session, account) = (self.session(), self.consent.account(context.saved));
        let probe = self.pending.probe.as_ref().map(|_| Probe::Testing).or(session.probe);
        let is_tested = self.tested == context.input.address;
        let about = session.about.as_ref().filter(|_| is_tested);
        let code = session.secrets.iter().find(|shown| !shown.secret.is_key());
        let link =
            |code: String| Link::write(Route::Together, Some(&code), self.site(context.saved));
        View {
            status: self.status(context.saved),
            address: context.input.address.clone(),
            is_fixed: self.consent.fixed().is_some(),
            bad_address: self.bad_address,
            test: probe.filter(|_| {
                is_tested
                    || self.candidate.iter().any(|it| Some(&it.address) == self.tested.as_ref())
            }),
            profile: self.player(context.saved).map(|player| player.profile(context.words)),
            name: context.input.name.clone(),
            is_registered: self.is_registered(context.saved),
            removed: account.and_then(|account| account.removed),
            devices: devices::View {
                linked: session.linked.clone(),
                secrets: session.secrets.clone(),
                is_busy: session.linking
                    || self.is_switching()
                    || self.secret.is_some()
                    || self.pending.secret.is_some()
                    || self.client.as_ref().is_some_and(|it| it.is_joining()),
                standing: self.client.as_ref().and_then(|client| client.sync_status(context)),
                was_unlinked: account.is_some_and(|account| account.identity.sync.was_unlinked),
                link: code.map(|shown| link(shown.secret.to_string())),
            },
            leaderboards: session.together.leaderboards.clone(),
            server_name: about.and_then(|about| about.name.clone()),
            contact: about.and_then(|about| about.contact.clone()),
            is_nearby: account.is_some_and(|account| account.found_at.is_some()),
            database: session.database.clone(),
            news: self.client.as_ref().map(|client| client.news(context)).unwrap_or_default(),
        }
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

    fn set_address(&mut self, text: &str, now: Now, saved: &mut Saved) {
        let typed = typed_address(text);
        (self.bad_address, self.candidate) = (typed.as_ref().err().copied(), None);
        match typed {
            Ok(Some(address)) => self.switch_to(address, Purpose::Keep, now, saved),
            Ok(None) => saved.address = None,
            Err(_) => {}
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
            Connection::Retrying(Some(Refusal::ServerFull)) => Status::ServerFull,
            Connection::Retrying(Some(Refusal::TooManyPlayers | Refusal::TooManyRequests)) => {
                Status::Crowded
            }
            Connection::Retrying(_) => Status::Retrying,
            Connection::Stopped(Refusal::Replaced) => Status::Replaced,
            Connection::Stopped(Refusal::Banned) => Status::Banned,
            Connection::Stopped(_) => Status::UpdateRequired,
        }
    }

    fn player<'a>(&self, saved: &'a Saved) -> Option<&'a Player> {
        let player = self.consent.account(saved)?.identity.player.as_ref();
        player.filter(|_| self.status(saved).is_agreed())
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
