//! What goes into a [`Session`](super::Session), and what comes out.

use serde::{Deserialize, Serialize};

use super::{DeviceIntent, ShownSecret};
use crate::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, Word},
    numble::Dailies,
    online::{
        Board, Happening, InviteCode, Leaderboard, Linked, Lobby, MatchView, Move, Profile,
        Refusal, RunView, ServerAddress, Token,
    },
};

/// What the player wants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Goes online, in place of any other server. With no token, registers a new player.
    Connect {
        address: ServerAddress,
        token: Option<Token>,
    },
    /// Goes offline, and forgets everything but the boards to watch.
    Disconnect,
    /// Tries again at once: when the network is back, or after [`Connection::Stopped`].
    Retry,
    /// Goes offline and asks a server to erase a player, until [`Happening::Deleted`].
    DeleteData {
        address: ServerAddress,
        token: Token,
    },
    /// Tests an address without registering. The result is in [`State::probe`].
    Probe(ServerAddress),

    /// Looks for a ranked match.
    Queue,
    /// Gets a code for a private match.
    Invite,
    Join(InviteCode),
    /// Leaves the queue, or withdraws the code.
    Cancel,
    Play(Move),

    /// Replaces any earlier solo run, whose score counts as it stands.
    StartRun(Length),
    GuessInRun(Word),
    /// Goes on after a word has ended.
    NextWord,

    /// As the countdown starts. [`Happening::BubbleSeed`] answers, if the server is there.
    BubbleSeed(Level),
    /// As the grid shows, if it was dealt from the server's seed.
    BubbleStart(Seed),
    /// As soon as that round is won, unless it was paused.
    BubbleFinish {
        seed: Seed,
        taps: Vec<Tap>,
    },

    /// All of the player's dailies: on [`Happening::Connected`], and whenever one ends.
    ReportDailies(Dailies),
    /// Replaces the watched leaderboards, which are at most four. An empty list stops watching.
    Watch(Vec<Board>),

    Devices(DeviceIntent),
}

/// Work for the transport. Every request and every socket has an id of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// An HTTP request with no body, and the token as a bearer token.
    Request {
        id: u32,
        method: Method,
        url: String,
        token: Option<Token>,
    },
    /// Opens a WebSocket at an `http` or `https` URL.
    Open {
        id: u32,
        url: String,
    },
    Send {
        id: u32,
        text: String,
    },
    Close {
        id: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Delete,
}

/// What became of a [`Command`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// A request was answered, or a socket was refused with an HTTP answer.
    Answered {
        id: u32,
        status: u16,
        body: String,
    },
    Opened {
        id: u32,
    },
    Received {
        id: u32,
        text: String,
    },
    /// A request got no answer, or a socket has closed or would not open.
    Lost {
        id: u32,
    },
}

#[must_use]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// To be carried out in order.
    pub commands: Vec<Command>,
    pub happenings: Vec<Happening>,
}

/// What there is to draw. While the connection is down, it is the last that was known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub connection: Connection,
    /// An [`Intent::DeleteData`] has not been confirmed yet.
    pub deleting: bool,
    pub profile: Option<Profile>,
    pub lobby: Lobby,
    /// Stays after the match is over, until [`Move::Leave`] or the next match.
    pub game: Option<MatchView>,
    pub run: Option<RunView>,
    /// A request in Lingo is on its way. Further guesses are ignored while a guess is.
    pub waiting: bool,
    /// Those of the watched boards that have arrived.
    pub leaderboards: Vec<Leaderboard>,
    pub probe: Option<Probe>,
    /// `None` until the player has linked a device or made a recovery key.
    pub linked: Option<Linked>,
    pub secret: Option<ShownSecret>,
    /// A request about devices is on its way.
    pub linking: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Connection {
    #[default]
    Off,
    /// The first attempt.
    Connecting,
    Online,
    /// The server cannot be reached, or has refused for now. The session keeps trying.
    Retrying(Option<Refusal>),
    /// [`Refusal::UpdateRequired`] or [`Refusal::Replaced`]: trying again unasked would not help.
    Stopped(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Probe {
    Testing,
    Works,
    Unreachable,
    /// Something answered, but not a Mikla server.
    NotMikla,
    Refused(Refusal),
}
