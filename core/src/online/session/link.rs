//! Getting a connection, and keeping it.

use super::{Command, Connection, Method, Report, Session, refusal_in};
use crate::{
    dice::{Dice, Seed},
    online::{
        Happening, Refusal, ServerAddress, Token,
        wire::{ClientMessage, PROTOCOL, Registration},
    },
};

const PING_MS: u64 = 4_000;
/// An attempt or a connection that is silent for this long is dead.
const SILENCE_MS: u64 = 10_000;
const FIRST_RETRY_MS: u64 = 250;
/// Short, so that several attempts fit in the time that a match waits for a player.
const LAST_RETRY_MS: u64 = 5_000;

#[derive(Debug)]
pub(super) struct Account {
    pub address: ServerAddress,
    pub token: Option<Token>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Link {
    #[default]
    Down,
    Resting {
        until_ms: u64,
    },
    /// Registering, or deleting.
    Requesting {
        id: u32,
        dead_at_ms: u64,
    },
    /// From opening a socket until the server's welcome.
    Greeting {
        id: u32,
        dead_at_ms: u64,
    },
    Up {
        id: u32,
        dead_at_ms: u64,
        ping_at_ms: u64,
    },
}

impl Link {
    pub fn due_ms(self) -> Option<u64> {
        match self {
            Self::Down => None,
            Self::Resting { until_ms } => Some(until_ms),
            Self::Requesting { dead_at_ms, .. } | Self::Greeting { dead_at_ms, .. } => {
                Some(dead_at_ms)
            }
            Self::Up { dead_at_ms, ping_at_ms, .. } => Some(dead_at_ms.min(ping_at_ms)),
        }
    }

    fn id(self) -> Option<u32> {
        match self {
            Self::Down | Self::Resting { .. } => None,
            Self::Requesting { id, .. } | Self::Greeting { id, .. } | Self::Up { id, .. } => {
                Some(id)
            }
        }
    }
}

impl Session {
    pub(super) fn attempt(&mut self, now_ms: u64) {
        let Some(Account { address, token }) = &self.account else { return };
        let (address, token) = (address.clone(), token.clone());
        let dead_at_ms = now_ms + SILENCE_MS;
        self.link = if self.state.deleting {
            let id = self.request(Method::Delete, address.url("/v1/players/me"), token);
            Link::Requesting { id, dead_at_ms }
        } else if token.is_none() {
            let id = self.request(Method::Post, address.url("/v1/players"), None);
            Link::Requesting { id, dead_at_ms }
        } else {
            let id = self.next_id();
            self.output.commands.push(Command::Open { id, url: address.url("/v1/live") });
            Link::Greeting { id, dead_at_ms }
        };
    }

    pub(super) fn retry(&mut self, now_ms: u64) {
        if self.link.id().is_none() {
            if let Connection::Stopped(_) = self.state.connection {
                self.state.connection = Connection::Connecting;
            }
            self.attempt(now_ms);
        }
    }

    pub(super) fn request(&mut self, method: Method, url: String, token: Option<Token>) -> u32 {
        let id = self.next_id();
        self.output.commands.push(Command::Request { id, method, url, token });
        id
    }

    /// Does nothing while the link is not up.
    pub(super) fn send(&mut self, message: &ClientMessage) {
        if let Link::Up { id, .. } = self.link {
            self.output.commands.push(Command::Send { id, text: message.to_json() });
        }
    }

    /// Ignores news of requests and sockets that were given up.
    pub(super) fn follow(&mut self, report: Report, now_ms: u64) {
        let current = |id| self.link.id() == Some(id);
        match report {
            Report::Answered { id, status, body } if current(id) => {
                self.answered(status, &body, now_ms);
            }
            Report::Opened { id } if current(id) => {
                if let Some(Account { token: Some(token), .. }) = &self.account {
                    let hello = ClientMessage::Hello { protocol: PROTOCOL, token: token.clone() };
                    self.output.commands.push(Command::Send { id, text: hello.to_json() });
                }
            }
            Report::Received { id, text } if current(id) => {
                if let Link::Up { dead_at_ms, .. } = &mut self.link {
                    *dead_at_ms = now_ms + SILENCE_MS;
                }
                // A later release may send kinds of message that this one has no use for.
                if let Ok(message) = serde_json::from_str(&text) {
                    self.receive(message, now_ms);
                }
            }
            Report::Lost { id } if current(id) => self.fail(None, now_ms),
            _ => {}
        }
    }

    fn answered(&mut self, status: u16, body: &str, now_ms: u64) {
        let Some(account) = &mut self.account else { return };
        let (address, refusal) = (account.address.clone(), refusal_in(body));
        if !self.state.deleting
            && let Ok(Registration { token }) = serde_json::from_str(body)
        {
            account.token = Some(token.clone());
            self.note(Happening::Registered { address, token });
            self.attempt(now_ms);
        } else if self.state.deleting && (status == 204 || refusal == Some(Refusal::UnknownToken)) {
            self.reset(None);
            self.note(Happening::Deleted { address });
        } else {
            self.fail(refusal, now_ms);
        }
    }

    pub(super) fn come_up(&mut self, now_ms: u64) {
        if let Some(id) = self.link.id() {
            let (dead_at_ms, ping_at_ms) = (now_ms + SILENCE_MS, now_ms + PING_MS);
            self.link = Link::Up { id, dead_at_ms, ping_at_ms };
            self.failures = 0;
            self.state.connection = Connection::Online;
        }
    }

    pub(super) fn keep_alive(&mut self, now_ms: u64) {
        if self.link.due_ms().is_none_or(|due_ms| now_ms < due_ms) {
            return;
        }
        match &mut self.link {
            Link::Resting { .. } => self.attempt(now_ms),
            Link::Up { dead_at_ms, ping_at_ms, .. } if now_ms < *dead_at_ms => {
                *ping_at_ms = now_ms + PING_MS;
                self.send(&ClientMessage::Ping);
            }
            _ => self.fail(None, now_ms),
        }
    }

    pub(super) fn fail(&mut self, refusal: Option<Refusal>, now_ms: u64) {
        self.hang_up();
        if let Some(refusal @ (Refusal::UpdateRequired | Refusal::Replaced)) = refusal {
            self.state.connection = Connection::Stopped(refusal);
            return;
        }
        if let (Some(Refusal::UnknownToken), Some(account)) = (refusal, &mut self.account) {
            // The server has lost or erased the player, so the next attempt registers another.
            account.token = None;
            let mut unanswered = std::mem::take(&mut self.unanswered);
            unanswered.retain(|(_, request)| request.suits_any_player());
            self.forget_player();
            self.unanswered = unanswered;
        }
        self.state.connection = Connection::Retrying(refusal);
        // Clients that lose a server together have different clocks, and so come back apart.
        let longest_ms = (FIRST_RETRY_MS << self.failures.min(8)).min(LAST_RETRY_MS);
        let spread_ms = Dice::new("retry", Seed(now_ms)).below(longest_ms as usize / 2);
        self.link = Link::Resting { until_ms: now_ms + longest_ms - spread_ms as u64 };
        self.failures = self.failures.saturating_add(1);
    }

    pub(super) fn hang_up(&mut self) {
        if let Link::Greeting { id, .. } | Link::Up { id, .. } = std::mem::take(&mut self.link) {
            self.output.commands.push(Command::Close { id });
        }
        // A seed would come after its countdown, and sync starts each connection afresh.
        self.unanswered.retain(|(_, request)| !request.is_for_seed() && !request.is_sync());
    }
}
