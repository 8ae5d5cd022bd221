//! What a session knows of the server.

use serde::{Deserialize, Serialize};

use crate::{
    online::{
        DatabaseId, Linked, Lobby, MatchId, MatchView, Move, Player, Refusal, RunView, Secret,
        together::Followed,
        wire::{About, Request},
    },
    rules::lingo::Word,
};

/// What there is to draw. While the connection is down, it is the last that was known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub connection: Connection,
    /// A deletion has not been confirmed yet.
    pub deleting: bool,
    pub player: Option<Player>,
    pub lobby: Lobby,
    /// Stays after the match is over, until [`Move::Leave`] or the next match.
    pub game: Option<MatchView>,
    pub run: Option<RunView>,
    /// A request in Lingo is on its way. Further guesses are ignored while a guess is.
    pub waiting: bool,
    pub probe: Option<Probe>,
    /// `None` until the player has linked a device or made a recovery key.
    pub linked: Option<Linked>,
    /// At most one link code and one recovery key, the latest first.
    pub secrets: Vec<ShownSecret>,
    /// A request about devices is on its way.
    pub linking: bool,
    /// The database of the last welcome.
    pub database: Option<DatabaseId>,
    /// This device has asked for a match or moved in one, and has not left or cancelled since.
    pub is_seeker: bool,
    /// What the server of the last probe says of itself.
    pub about: Option<About>,
    pub together: Followed,
    /// A request about a group or a room is on its way.
    pub awaits_party: bool,
    /// Of the last welcome, if that server sends Web Push.
    pub push_key: Option<String>,
    /// It has not taken this browser's latest subscription.
    pub is_push_refused: bool,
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
    /// [`Refusal::UpdateRequired`], [`Refusal::Replaced`], [`Refusal::Banned`], or
    /// [`Refusal::UnknownToken`] for a token that was removed: trying again unasked would not help.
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

/// A secret for the player to copy. The server cannot show it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownSecret {
    pub secret: Secret,
    /// A recovery key has no end.
    pub until_ms: Option<u64>,
}

impl State {
    pub fn is_online(&self) -> bool {
        self.connection == Connection::Online
    }

    /// Whether the player's search or match is this device's, and not that of another that is online.
    pub(crate) fn is_own_search(&self) -> bool {
        let mut devices = self.linked.iter().flat_map(|linked| &linked.devices);
        self.is_seeker || !devices.any(|device| device.online && !device.you)
    }

    /// The request for a move on the current turn. With no match, the session refuses it.
    pub fn play(&self, action: Move) -> Request {
        let (game, turn) = self.game.as_ref().map_or((MatchId(0), 0), |view| (view.id, view.turn));
        Request::Play { game, turn, action }
    }

    /// The request for a guess on the current turn of the solo run.
    pub fn guess_in_run(&self, word: Word) -> Request {
        Request::GuessInRun { turn: self.run.as_ref().map_or(0, |run| run.turn), word }
    }
}
