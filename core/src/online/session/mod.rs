//! The client's side of the protocol, with no I/O.

mod devices;
mod link;
mod messages;
mod requests;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use devices::{DeviceIntent, DeviceNews, ShownSecret};
pub use vocabulary::{Command, Connection, Intent, Method, Output, Probe, Report, State};

use self::link::{Account, Link};
use super::{
    Board, Happening, MatchId, Refusal,
    wire::{About, ClientMessage, MAX_WATCHED, PROTOCOL, Problem, Request},
};

/// Everything that an app does with a server, as one state machine.
///
/// Keep one for the life of the app. It sends nothing until an [`Intent`] names a server.
///
/// 1. Feed it the player's [`Intent`]s and the transport's [`Report`]s, and [`tick`](Self::tick)
///    it at [`next_tick_ms`](Self::next_tick_ms). All take the time on one monotonic clock, on
///    which the deadlines in its state lie too.
/// 2. Each of those calls gives an [`Output`]: hand its commands to the transport, and sound or
///    show its happenings.
/// 3. Draw [`state`](Self::state).
///
/// The only thing to save is the token of [`Happening::Registered`], one for each server. With
/// it, [`Intent::Connect`] brings back the open match and run. The session reconnects by itself,
/// and sends again whatever the server has not answered.
///
/// ```
/// use mikla_core::online::{Command, Connection, Intent, Report, Session};
///
/// let mut session = Session::default();
/// let address = "localhost:7878".parse()?;
/// let output = session.intend(Intent::Connect { address, token: None }, 0);
/// let [Command::Request { id, .. }] = output.commands[..] else { panic!("it registers first") };
///
/// let _ = session.report(Report::Lost { id }, 10);
/// assert_eq!(session.state().connection, Connection::Retrying(None));
/// assert!(session.next_tick_ms().is_some());
/// # Ok::<(), mikla_core::online::BadAddress>(())
/// ```
#[derive(Debug, Default)]
pub struct Session {
    state: State,
    account: Option<Account>,
    link: Link,
    /// Attempts that have failed since the last one that worked.
    failures: u32,
    last_id: u32,
    /// Requests that the server has not answered, oldest first.
    unanswered: Vec<(u32, Request)>,
    watched: Vec<Board>,
    /// News of a match that the player has closed may still be on its way.
    closed_match: Option<MatchId>,
    probe_id: Option<u32>,
    output: Output,
}

impl Session {
    pub fn intend(&mut self, intent: Intent, now_ms: u64) -> Output {
        match intent {
            Intent::Connect { address, token } => {
                self.reset(Some(Account { address, token }));
                self.state.connection = Connection::Connecting;
                self.attempt(now_ms);
            }
            Intent::Disconnect => self.reset(None),
            Intent::Retry => self.retry(now_ms),
            Intent::DeleteData { address, token } => {
                self.reset(Some(Account { address, token: Some(token) }));
                self.state.deleting = true;
                self.attempt(now_ms);
            }
            Intent::Probe(address) => {
                self.probe_id = Some(self.request(Method::Get, address.url("/v1/about"), None));
                self.state.probe = Some(Probe::Testing);
            }
            Intent::Watch(boards) => self.watch(boards),
            Intent::Devices(intent) => self.intend_for_devices(intent),
            Intent::Queue => self.seek(Request::Queue),
            Intent::Invite => self.seek(Request::Invite),
            Intent::Join(code) => self.seek(Request::Join(code)),
            Intent::Cancel => self.seek(Request::Cancel),
            Intent::Play(action) => self.play(action),
            Intent::StartRun(length) => self.ask(Request::StartRun(length)),
            Intent::GuessInRun(word) => self.guess_in_run(word),
            Intent::NextWord => self.ask(Request::NextWord),
            Intent::BubbleSeed(level) => self.ask_for_seed(level),
            Intent::BubbleStart(seed) => self.ask(Request::BubbleStart(seed)),
            Intent::BubbleFinish { seed, taps } => self.ask(Request::BubbleFinish { seed, taps }),
            Intent::ReportDailies(dailies) => {
                self.unanswered.retain(|(_, request)| !matches!(request, Request::Dailies(_)));
                self.ask(Request::Dailies(dailies));
            }
        }
        self.finish()
    }

    pub fn report(&mut self, report: Report, now_ms: u64) -> Output {
        match report {
            Report::Answered { id, body, .. } if self.probe_id == Some(id) => {
                self.state.probe = Some(probe_result(&body));
            }
            Report::Lost { id } if self.probe_id == Some(id) => {
                self.state.probe = Some(Probe::Unreachable);
            }
            report => self.follow(report, now_ms),
        }
        self.finish()
    }

    /// A tick that comes early does nothing.
    pub fn tick(&mut self, now_ms: u64) -> Output {
        self.keep_alive(now_ms);
        self.finish()
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        self.link.due_ms()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    fn watch(&mut self, mut boards: Vec<Board>) {
        boards.truncate(MAX_WATCHED);
        if boards != self.watched {
            self.state.leaderboards.retain(|shown| boards.contains(&shown.board));
            self.watched = boards.clone();
            self.send(&ClientMessage::Watch(boards));
        }
    }

    fn reset(&mut self, account: Option<Account>) {
        self.hang_up();
        self.account = account;
        self.failures = 0;
        self.forget_player();
    }

    fn forget_player(&mut self) {
        self.state = State { probe: self.state.probe, ..State::default() };
        self.unanswered.clear();
        self.closed_match = None;
    }

    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn note(&mut self, happening: Happening) {
        self.output.happenings.push(happening);
    }

    fn finish(&mut self) -> Output {
        self.state.waiting = self.unanswered.iter().any(|(_, request)| request.is_for_lingo());
        self.state.linking = self.is_asking(Request::is_for_devices);
        std::mem::take(&mut self.output)
    }
}

fn probe_result(body: &str) -> Probe {
    match serde_json::from_str(body) {
        Ok(About { protocol: PROTOCOL, .. }) => Probe::Works,
        Ok(About { .. }) => Probe::Refused(Refusal::UpdateRequired),
        Err(_) => refusal_in(body).map_or(Probe::NotMikla, Probe::Refused),
    }
}

fn refusal_in(body: &str) -> Option<Refusal> {
    serde_json::from_str(body).ok().map(|problem: Problem| problem.code)
}
