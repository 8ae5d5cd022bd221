//! Getting a connection, and keeping it.

use std::mem::{replace, take};

use serde::Deserialize;

use super::{
    Command, Connection, DeviceEvent, Method, Output, Probe, Session, SessionEvent,
    data::{Credentials, Nearby, Newcomer, Phase},
    topic::Topic,
};
use crate::{
    online::{
        Platform, Refusal, Removal, ServerAddress, Token,
        wire::{About, ClientMessage, PROTOCOL, Problem, Registration, Request, UnknownToken},
    },
    rules::{Rng, Seed},
};

const PING_MS: u64 = 4_000;
/// An attempt or a connection that is silent for this long is dead.
const SILENCE_MS: u64 = 10_000;
const FIRST_RETRY_MS: u64 = 250;
/// Short, so that several attempts fit in the time that a match waits for a player.
const LAST_RETRY_MS: u64 = 5_000;
/// A deletion may wait for years for a database that is gone.
const LAST_UNCONFIRMED_RETRY_MS: u64 = 300_000;

impl Session {
    /// Goes online, leaving any other server. With no token, it registers a new player.
    pub fn connect(&mut self, address: ServerAddress, token: Option<Token>, now_ms: u64) -> Output {
        self.reset(Some(Credentials { address, token }));
        self.state.connection = Connection::Connecting;
        self.attempt(now_ms);
        self.take_output()
    }

    /// Goes offline, and forgets everything but the feeds to follow.
    pub fn disconnect(&mut self) -> Output {
        self.reset(None);
        self.take_output()
    }

    /// Tries again at once: when the network is back, or after [`Connection::Stopped`].
    pub fn retry(&mut self, now_ms: u64) -> Output {
        if self.phase.id().is_none() {
            if let Connection::Stopped(_) = self.state.connection {
                self.state.connection = Connection::Connecting;
            }
            self.attempt(now_ms);
        }
        self.take_output()
    }

    /// Goes offline and asks a server to erase a player, until [`SessionEvent::Deleted`].
    pub fn delete_data(&mut self, address: ServerAddress, token: Token, now_ms: u64) -> Output {
        self.reset(Some(Credentials { address, token: Some(token) }));
        self.state.deleting = true;
        self.attempt(now_ms);
        self.take_output()
    }

    /// Tests an address without registering. The result will be in the state.
    pub fn probe(&mut self, address: &ServerAddress) -> Output {
        self.probe_id = Some(self.ask_about(address));
        (self.state.probe, self.state.about) = (Some(Probe::Testing), None);
        self.take_output()
    }

    /// A tick that comes early does nothing.
    pub fn tick(&mut self, now_ms: u64) -> Output {
        self.keep_alive(now_ms);
        self.take_output()
    }

    /// Makes the next attempt with another token for the same server, and no sooner.
    pub(crate) fn change_token(&mut self, token: Option<Token>, is_deleting: bool) {
        if let Some(credentials) = &mut self.credentials {
            credentials.token = token;
            let connection = self.state.connection;
            self.forget_player();
            (self.state.connection, self.state.deleting) = (connection, is_deleting);
        }
    }

    fn reset(&mut self, credentials: Option<Credentials>) {
        self.close();
        self.credentials = credentials;
        self.failures = 0;
        self.forget_player();
    }

    /// Any message shows that the connection is alive.
    pub(super) fn postpone_timeout(&mut self, now_ms: u64) {
        if let Phase::Up { dead_at_ms, .. } = &mut self.phase {
            *dead_at_ms = now_ms + SILENCE_MS;
        }
    }

    pub(super) fn attempt(&mut self, now_ms: u64) {
        let Some(nearby) = &self.nearby else { return self.attempt_with_token(now_ms) };
        let id = self.ask_about(&nearby.at.clone());
        self.about_id = Some(id);
        self.phase = Phase::Requesting { id, dead_at_ms: now_ms + SILENCE_MS };
    }

    /// The one request that is never pinned. It says nothing of the player.
    fn ask_about(&mut self, address: &ServerAddress) -> u32 {
        let (id, method, url) = (self.next_id(), Method::Get, address.url("/v1/about"));
        self.output.commands.push(Command::Request { id, method, url, token: None, pin: None });
        id
    }

    /// Anyone can give this answer. It is TLS that holds a server to the certificate that it names.
    fn check_server(&mut self, body: &str, now_ms: u64) {
        let about = match (probe_result(body), serde_json::from_str(body)) {
            (Probe::Works, Ok(about)) => about,
            (Probe::Refused(code), _) => return self.fail(Some(code), now_ms),
            _ => return self.fail(None, now_ms),
        };
        let About { database, certificate, .. } = about;
        let (Some(credentials), Some(nearby)) = (&self.credentials, &mut self.nearby) else {
            return;
        };
        if nearby.is_hosted && certificate.is_none() {
            return self.fail(None, now_ms);
        }
        let is_the_same = match (&nearby.certificate, &certificate) {
            (Some(pinned), offered) => Some(pinned) == offered.as_ref(),
            // A token from before the pin must not bind itself to a neighbour's server.
            (None, Some(_)) => nearby.database.as_ref().is_none_or(|known| *known == database),
            (None, None) => true,
        };
        if credentials.token.is_some() && !is_the_same {
            return self.token_refused(UnknownToken { database, removed: None }, now_ms);
        }
        nearby.database = Some(database);
        if replace(&mut nearby.certificate, certificate.clone()) != certificate {
            let address = credentials.address.clone();
            self.emit(SessionEvent::Pinned { address, certificate });
        }
        self.attempt_with_token(now_ms);
    }

    fn attempt_with_token(&mut self, now_ms: u64) {
        let Some(Credentials { address, token }) = &self.credentials else { return };
        let (address, pin) = match &self.nearby {
            Some(Nearby { at, certificate: pin @ Some(_), .. }) => (at.over_tls(), pin.clone()),
            Some(Nearby { at, .. }) => (at.clone(), None),
            None => (address.clone(), None),
        };
        let (token, id, dead_at_ms) = (token.clone(), self.next_id(), now_ms + SILENCE_MS);
        self.phase = Phase::Requesting { id, dead_at_ms };
        let command = if self.state.deleting {
            let url = address.url("/v1/players/me");
            Command::Request { id, method: Method::Delete, url, token, pin }
        } else if token.is_none() {
            let Newcomer { name, secret } = &self.newcomer;
            let query = name.map(|name| format!("?name={}", name.0)).unwrap_or_default();
            let token = secret.as_ref().map(|secret| Token(secret.to_string()));
            let url = address.url("/v1/players") + &query;
            Command::Request { id, method: Method::Post, url, token, pin }
        } else {
            self.phase = Phase::Greeting { id, dead_at_ms, is_puzzled: false };
            Command::Open { id, url: address.url("/v1/live"), pin }
        };
        self.output.commands.push(command);
    }

    pub(super) fn answered(&mut self, status: u16, body: &str, now_ms: u64) {
        if self.about_id == self.phase.id() {
            return self.check_server(body, now_ms);
        }
        let Some(account) = &mut self.credentials else { return };
        let (address, problem) = (account.address.clone(), problem_in(body));
        if !self.state.deleting
            && let Ok(Registration { token }) = serde_json::from_str(body)
        {
            account.token = Some(token.clone());
            self.emit(SessionEvent::Registered { address, token });
            // A registration names no platform. A repeat of the link does, and confirms it.
            if let Some(secret) = self.newcomer.secret.take() {
                let link = Request::Link { secret, platform: Platform::of_this_build() };
                let id = self.next_id();
                self.unanswered.push((id, link));
            }
            self.attempt_with_token(now_ms);
        } else if let Some(Problem { code, .. }) = problem
            && self.newcomer.secret.take().is_some()
        {
            self.reset(None);
            self.emit(SessionEvent::Devices(DeviceEvent::Refused(code)));
        } else if self.state.deleting && status == 204 {
            self.reset(None);
            self.emit(SessionEvent::Deleted { address });
        } else if let Some(Problem { token: Some(why), .. }) = problem {
            self.token_refused(why, now_ms);
        } else {
            self.fail(problem.map(|problem| problem.code), now_ms);
        }
    }

    pub(super) fn token_refused(&mut self, why: UnknownToken, now_ms: u64) {
        let Some(Credentials { address, .. }) = &self.credentials else { return };
        let address = address.clone();
        match why.removed {
            None => self.fail(Some(Refusal::UnknownToken), now_ms),
            // The answer to an earlier attempt was lost, or another device came first.
            Some(Removal::Deleted | Removal::Expired) if self.state.deleting => {
                self.reset(None);
                return self.emit(SessionEvent::Deleted { address });
            }
            Some(_) => {
                self.reset(None);
                self.state.connection = Connection::Stopped(Refusal::UnknownToken);
            }
        }
        self.emit(SessionEvent::TokenRefused { address, why });
    }

    pub(super) fn go_online(&mut self, now_ms: u64) {
        if let Some(id) = self.phase.id() {
            let (dead_at_ms, ping_at_ms) = (now_ms + SILENCE_MS, now_ms + PING_MS);
            self.phase = Phase::Up { id, dead_at_ms, ping_at_ms };
            self.failures = 0;
            self.state.connection = Connection::Online;
        }
    }

    fn keep_alive(&mut self, now_ms: u64) {
        if self.phase.due_ms().is_none_or(|due_ms| now_ms < due_ms) {
            return;
        }
        match &mut self.phase {
            Phase::Waiting { .. } => self.attempt(now_ms),
            Phase::Up { dead_at_ms, ping_at_ms, .. } if now_ms < *dead_at_ms => {
                *ping_at_ms = now_ms + PING_MS;
                self.send(&ClientMessage::Ping);
            }
            Phase::Greeting { is_puzzled: true, .. } => {
                self.fail(Some(Refusal::UpdateRequired), now_ms);
            }
            _ => self.fail(None, now_ms),
        }
    }

    pub(super) fn fail(&mut self, refusal: Option<Refusal>, now_ms: u64) {
        self.close();
        if let Some(refusal @ (Refusal::UpdateRequired | Refusal::Replaced | Refusal::Banned)) =
            refusal
        {
            self.state.connection = Connection::Stopped(refusal);
            return;
        }
        self.state.connection = Connection::Retrying(refusal);
        let is_unconfirmed = self.state.deleting && refusal == Some(Refusal::UnknownToken);
        let last_ms = if is_unconfirmed { LAST_UNCONFIRMED_RETRY_MS } else { LAST_RETRY_MS };
        // Clients that lose a server together have different clocks, and so come back apart.
        let longest_ms = (FIRST_RETRY_MS << self.failures.min(16)).min(last_ms);
        let spread_ms = Rng::new("retry", Seed(now_ms)).below(longest_ms as usize / 2);
        self.phase = Phase::Waiting { until_ms: now_ms + longest_ms - spread_ms as u64 };
        self.failures = self.failures.saturating_add(1);
    }

    pub(super) fn close(&mut self) {
        if let Phase::Greeting { id, .. } | Phase::Up { id, .. } = take(&mut self.phase) {
            self.output.commands.push(Command::Close { id });
        }
        // A seed would come after its countdown, and sync and the dailies start each connection afresh.
        self.abandon(Topic::BubbleSeed);
        self.abandon(Topic::Sync);
        self.abandon(Topic::Dailies);
    }
}

pub(super) fn probe_result(body: &str) -> Probe {
    /// All that every version says of itself.
    #[derive(Deserialize)]
    struct Version {
        protocol: u32,
    }
    match serde_json::from_str(body) {
        Ok(Version { protocol: PROTOCOL }) => Probe::Works,
        Ok(_) => Probe::Refused(Refusal::UpdateRequired),
        Err(_) => match problem_in(body).map(|problem| problem.code) {
            // A Mikla server says that of a path under its own.
            None | Some(Refusal::NotFound) => Probe::NotMikla,
            Some(code) => Probe::Refused(code),
        },
    }
}

fn problem_in(body: &str) -> Option<Problem> {
    serde_json::from_str(body).ok()
}
