//! A session's data, and the small steps that every other part of it uses.

use super::{Command, Output, SessionEvent, State, topic::Topic};
use crate::online::{
    DatabaseId, Fingerprint, MatchId, Secret, ServerAddress, Token,
    together::Feed,
    wire::{ClientMessage, Request},
};
use crate::rules::lingo::NameNumber;

/// Everything that an app does with a server, as one state machine.
///
/// Keep one for the life of the app. It sends nothing until it is given a server.
///
/// 1. Give it the player's [`Request`]s and the transport's [`Report`](super::Report)s, and
///    [`tick`](Self::tick) it at [`next_tick_ms`](Self::next_tick_ms). Times are on one monotonic
///    clock, as are the deadlines in its state.
/// 2. Each of those calls returns an [`Output`]: commands for the transport, and events.
/// 3. Draw [`state`](Self::state).
///
/// The only thing to save is the token of [`SessionEvent::Registered`], one for each database. With
/// it, [`connect`](Self::connect) restores the open match and run. The session reconnects by
/// itself, and sends again whatever the server has not answered.
///
/// ```
/// use mikla_core::online::{Command, Connection, Report, Session};
///
/// let mut session = Session::default();
/// let address = "localhost:7878".parse()?;
/// let output = session.connect(address, None, 0);
/// let [Command::Request { id, .. }] = output.commands[..] else { panic!("it registers first") };
///
/// let _ = session.report(Report::Lost { id }, 10);
/// assert_eq!(session.state().connection, Connection::Retrying(None));
/// assert!(session.next_tick_ms().is_some());
/// # Ok::<(), mikla_core::online::BadAddress>(())
/// ```
#[derive(Debug, Default)]
pub struct Session {
    pub(super) state: State,
    pub(super) credentials: Option<Credentials>,
    pub(super) phase: Phase,
    /// Attempts that have failed since the last one that worked.
    pub(super) failures: u32,
    pub(super) last_id: u32,
    /// Requests that the server has not answered, oldest first.
    pub(super) unanswered: Vec<(u32, Request)>,
    pub(super) followed: Vec<Feed>,
    /// Messages about a match that the player has closed may still be on its way.
    pub(super) closed_match: Option<MatchId>,
    pub(super) probe_id: Option<u32>,
    pub(super) output: Output,
    pub(super) newcomer: Newcomer,
    pub(super) nearby: Option<Nearby>,
    /// The request that asks a nearby server which one it is.
    pub(super) about_id: Option<u32>,
}

/// A server with a plain address, which an app may be hosting. Another may have that address by now,
/// so each attempt first asks which one it is.
#[derive(Debug)]
pub(crate) struct Nearby {
    pub at: ServerAddress,
    /// Discovery found it, so it must have a certificate.
    pub is_hosted: bool,
    /// Those that the token belongs to, as far as they are known.
    pub database: Option<DatabaseId>,
    pub certificate: Option<Fingerprint>,
}

/// What the next registration asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Newcomer {
    pub name: Option<NameNumber>,
    /// To be a device of this secret's player, and not a new player.
    pub secret: Option<Secret>,
}

#[derive(Debug)]
pub(super) struct Credentials {
    pub address: ServerAddress,
    pub token: Option<Token>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Phase {
    #[default]
    Down,
    Waiting {
        until_ms: u64,
    },
    /// Registering, deleting, or asking which server it is.
    Requesting {
        id: u32,
        dead_at_ms: u64,
    },
    /// From opening a socket until the server's welcome.
    Greeting {
        id: u32,
        dead_at_ms: u64,
        /// The server has said something that this release cannot read.
        is_puzzled: bool,
    },
    Up {
        id: u32,
        dead_at_ms: u64,
        ping_at_ms: u64,
    },
}

impl Phase {
    pub fn due_ms(self) -> Option<u64> {
        match self {
            Self::Down => None,
            Self::Waiting { until_ms } => Some(until_ms),
            Self::Requesting { dead_at_ms, .. } | Self::Greeting { dead_at_ms, .. } => {
                Some(dead_at_ms)
            }
            Self::Up { dead_at_ms, ping_at_ms, .. } => Some(dead_at_ms.min(ping_at_ms)),
        }
    }

    pub fn id(self) -> Option<u32> {
        match self {
            Self::Down | Self::Waiting { .. } => None,
            Self::Requesting { id, .. } | Self::Greeting { id, .. } | Self::Up { id, .. } => {
                Some(id)
            }
        }
    }
}

impl Session {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn register_as(&mut self, newcomer: Newcomer) {
        self.newcomer = newcomer;
    }

    /// Says how the next attempts reach their server. `None` is by its address, with no question.
    pub(crate) fn reach(&mut self, nearby: Option<Nearby>) {
        self.nearby = nearby;
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        self.phase.due_ms()
    }

    /// A [`Request::Sync`] is on its way.
    pub fn is_syncing(&self) -> bool {
        self.is_asking_about(Topic::Sync)
    }

    pub(crate) fn is_reporting_dailies(&self) -> bool {
        self.is_asking_about(Topic::Dailies)
    }

    pub(super) fn is_asking(&self, test: impl Fn(&Request) -> bool) -> bool {
        self.unanswered.iter().any(|(_, request)| test(request))
    }

    pub(super) fn is_asking_about(&self, topic: Topic) -> bool {
        self.is_asking(|request| request.topic() == topic)
    }

    /// Stops waiting for the answers on a topic.
    pub(super) fn abandon(&mut self, topic: Topic) {
        self.unanswered.retain(|(_, request)| request.topic() != topic);
    }

    /// Does nothing while the socket is not up.
    pub(super) fn send(&mut self, message: &ClientMessage) {
        if let Phase::Up { id, .. } = self.phase {
            self.output.commands.push(Command::Send { id, text: message.to_json() });
        }
    }

    pub(super) fn forget_player(&mut self) {
        self.state =
            State { probe: self.state.probe, about: self.state.about.take(), ..State::default() };
        self.unanswered.clear();
        self.closed_match = None;
    }

    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    pub(super) fn emit(&mut self, event: SessionEvent) {
        self.output.events.push(event);
    }

    /// Ends a public call.
    pub(super) fn take_output(&mut self) -> Output {
        self.state.waiting = self.is_asking(Request::keeps_lingo_waiting);
        self.state.awaits_party = self.is_asking_about(Topic::Together);
        self.state.linking = self.is_asking_about(Topic::Devices);
        std::mem::take(&mut self.output)
    }
}
