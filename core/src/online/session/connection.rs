//! Getting a connection, and keeping it.

use super::{
    Command, Connection, Method, Output, Probe, Session, SessionEvent,
    data::{Credentials, Phase},
    topic::Topic,
};
use crate::{
    online::{
        Refusal, ServerAddress, Token,
        wire::{About, ClientMessage, PROTOCOL, Problem, Registration, Request},
    },
    rules::{Rng, Seed},
};

const PING_MS: u64 = 4_000;
/// An attempt or a connection that is silent for this long is dead.
const SILENCE_MS: u64 = 10_000;
const FIRST_RETRY_MS: u64 = 250;
/// Short, so that several attempts fit in the time that a match waits for a player.
const LAST_RETRY_MS: u64 = 5_000;

impl Session {
    /// Goes online, leaving any other server. With no token, it registers a new player.
    pub fn connect(&mut self, address: ServerAddress, token: Option<Token>, now_ms: u64) -> Output {
        self.reset(Some(Credentials { address, token }));
        self.state.connection = Connection::Connecting;
        self.attempt(now_ms);
        self.take_output()
    }

    /// Goes offline, and forgets everything but the leaderboards to watch.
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
        self.probe_id = Some(self.http(Method::Get, address.url("/v1/about"), None));
        self.state.probe = Some(Probe::Testing);
        self.take_output()
    }

    /// A tick that comes early does nothing.
    pub fn tick(&mut self, now_ms: u64) -> Output {
        self.keep_alive(now_ms);
        self.take_output()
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
        let Some(Credentials { address, token }) = &self.credentials else { return };
        let (address, token) = (address.clone(), token.clone());
        let dead_at_ms = now_ms + SILENCE_MS;
        self.phase = if self.state.deleting {
            let id = self.http(Method::Delete, address.url("/v1/players/me"), token);
            Phase::Requesting { id, dead_at_ms }
        } else if token.is_none() {
            let id = self.http(Method::Post, address.url("/v1/players"), None);
            Phase::Requesting { id, dead_at_ms }
        } else {
            let id = self.next_id();
            self.output.commands.push(Command::Open { id, url: address.url("/v1/live") });
            Phase::Greeting { id, dead_at_ms }
        };
    }

    pub(super) fn answered(&mut self, status: u16, body: &str, now_ms: u64) {
        let Some(account) = &mut self.credentials else { return };
        let (address, refusal) = (account.address.clone(), refusal_in(body));
        if !self.state.deleting
            && let Ok(Registration { token }) = serde_json::from_str(body)
        {
            account.token = Some(token.clone());
            self.emit(SessionEvent::Registered { address, token });
            self.attempt(now_ms);
        } else if self.state.deleting && (status == 204 || refusal == Some(Refusal::UnknownToken)) {
            self.reset(None);
            self.emit(SessionEvent::Deleted { address });
        } else {
            self.fail(refusal, now_ms);
        }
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
            _ => self.fail(None, now_ms),
        }
    }

    pub(super) fn fail(&mut self, refusal: Option<Refusal>, now_ms: u64) {
        self.close();
        if let Some(refusal @ (Refusal::UpdateRequired | Refusal::Replaced)) = refusal {
            self.state.connection = Connection::Stopped(refusal);
            return;
        }
        if let (Some(Refusal::UnknownToken), Some(account)) = (refusal, &mut self.credentials) {
            // The server has lost or erased the player, so the next attempt registers another.
            account.token = None;
            let mut unanswered = std::mem::take(&mut self.unanswered);
            unanswered.retain(|(_, request)| suits_any_player(request));
            self.forget_player();
            self.unanswered = unanswered;
        }
        self.state.connection = Connection::Retrying(refusal);
        // Clients that lose a server together have different clocks, and so come back apart.
        let longest_ms = (FIRST_RETRY_MS << self.failures.min(8)).min(LAST_RETRY_MS);
        let spread_ms = Rng::new("retry", Seed(now_ms)).below(longest_ms as usize / 2);
        self.phase = Phase::Waiting { until_ms: now_ms + longest_ms - spread_ms as u64 };
        self.failures = self.failures.saturating_add(1);
    }

    pub(super) fn close(&mut self) {
        if let Phase::Greeting { id, .. } | Phase::Up { id, .. } = std::mem::take(&mut self.phase) {
            self.output.commands.push(Command::Close { id });
        }
        // A seed would come after its countdown, and sync starts each connection afresh.
        self.abandon(Topic::BubbleSeed);
        self.abandon(Topic::Sync);
    }
}

fn suits_any_player(request: &Request) -> bool {
    matches!(request.topic(), Topic::Lobby | Topic::Dailies)
        || matches!(request, Request::StartRun(_))
}

pub(super) fn probe_result(body: &str) -> Probe {
    match serde_json::from_str(body) {
        Ok(About { protocol: PROTOCOL, .. }) => Probe::Works,
        Ok(About { .. }) => Probe::Refused(Refusal::UpdateRequired),
        Err(_) => refusal_in(body).map_or(Probe::NotMikla, Probe::Refused),
    }
}

fn refusal_in(body: &str) -> Option<Refusal> {
    serde_json::from_str(body).ok().map(|problem: Problem| problem.code)
}
