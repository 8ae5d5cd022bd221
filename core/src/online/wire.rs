//! Version 1 of the protocol. docs/protocol.md describes it.

use serde::{Deserialize, Serialize};

pub use super::vault::{Exchange, Page, Record};
use super::{
    DeviceId, InviteCode, Leaderboard, LeaderboardId, Linked, MatchId, MatchView, Move, Platform,
    Profile, Refusal, RunView, Secret,
};
use crate::rules::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, Word},
    numble::Dailies,
};
pub use crate::save::online::Token;

pub const PROTOCOL: u32 = 1;
/// The largest message that a client may send.
pub const MAX_REQUEST_BYTES: usize = 64 * 1024;
/// The largest message that a server sends.
pub const MAX_ANSWER_BYTES: usize = 64 * 1024;
/// How many leaderboards one socket may watch.
pub(crate) const MAX_WATCHED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct About {
    pub protocol: u32,
    /// The server's release.
    pub version: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Registration {
    pub token: Token,
}

/// The body of every HTTP refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    pub code: Refusal,
    /// In English, for people who read logs.
    pub message: String,
}

/// What a player is waiting for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lobby {
    #[default]
    Idle,
    Queued,
    Inviting(InviteCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message. It carries the token because a browser cannot add headers to a socket.
    Hello {
        protocol: u32,
        token: Token,
    },
    Ping,
    /// Replaces the leaderboards that this socket watches.
    Watch(Vec<LeaderboardId>),
    /// Answered by `Done` or `Refused` with the same id.
    Ask {
        id: u32,
        request: Request,
    },
}

/// Each can be sent again when its answer was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Queue,
    Invite,
    Join(InviteCode),
    Cancel,
    Play { game: MatchId, turn: u32, action: Move },
    StartRun(Length),
    NextWord,
    GuessInRun { turn: u32, word: Word },
    BubbleSeed(Level),
    BubbleStart(Seed),
    BubbleFinish { seed: Seed, taps: Vec<Tap> },
    Dailies(Dailies),
    LinkCode(Platform),
    RecoveryKey(Platform),
    Link { secret: Secret, platform: Platform },
    Unlink(DeviceId),
    Sync(Exchange),
}

/// State is always sent whole, so a client that missed a message loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome {
        now_ms: u64,
        profile: Profile,
        lobby: Lobby,
        game: Option<Box<MatchView>>,
        run: Option<RunView>,
    },
    Pong,
    /// The request is on disk, and the state that it changed has been sent.
    Done {
        id: u32,
    },
    /// With no id, it refuses a message that has none, or the connection as a whole.
    Refused {
        id: Option<u32>,
        code: Refusal,
    },
    Profile(Profile),
    Lobby(Lobby),
    /// `now_ms` is the server's clock, on which the view's deadlines lie.
    Match {
        now_ms: u64,
        game: Box<MatchView>,
    },
    Run(RunView),
    BubbleSeed {
        id: u32,
        level: Level,
        seed: Seed,
    },
    Leaderboard(Leaderboard),
    /// Follows the welcome of a player who syncs, and every change to their devices.
    Linked(Linked),
    Secret(Secret),
    CodeUsed,
    VaultChanged,
    Page {
        id: u32,
        page: Page,
    },
}

impl ClientMessage {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    /// A greeting in another version is told to update, whatever else it holds.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        match serde_json::from_str(text) {
            Ok(Self::Hello { protocol, .. }) if protocol != PROTOCOL => {
                Err(Refusal::UpdateRequired)
            }
            Ok(Self::Watch(boards)) if boards.len() > MAX_WATCHED => Err(Refusal::TooLarge),
            Ok(message) => Ok(message),
            Err(_) => {
                let loose: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
                Err(match loose["hello"]["protocol"].as_u64() {
                    Some(protocol) if protocol == u64::from(PROTOCOL) => Refusal::UnknownToken,
                    Some(_) => Refusal::UpdateRequired,
                    None => Refusal::Malformed,
                })
            }
        }
    }
}

impl ServerMessage {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_in_the_manual_is_a_message() {
        let manual = include_str!("../../../docs/protocol.md");
        let examples = |arrow| manual.lines().filter_map(move |line| line.strip_prefix(arrow));
        assert!(examples("→ ").count() > 10 && examples("← ").count() > 10);
        for text in examples("→ ") {
            assert_eq!(ClientMessage::parse(text).expect(text).to_json(), text);
        }
        for text in examples("← ") {
            assert_eq!(serde_json::from_str::<ServerMessage>(text).expect(text).to_json(), text);
        }
    }

    #[test]
    fn a_code_from_a_later_release_is_still_a_refusal() {
        let message = serde_json::from_str(r#"{"refused":{"id":1,"code":"too_early"}}"#);
        assert_eq!(
            message.ok(),
            Some(ServerMessage::Refused { id: Some(1), code: Refusal::Other })
        );
    }

    #[test]
    fn a_message_that_cannot_be_taken_is_refused_with_its_cause() {
        let watch = |boards| ClientMessage::Watch(vec![LeaderboardId::Ranked; boards]).to_json();
        for (text, expected) in [
            (r#"{"hello":{"protocol":2,"token":"a"}}"#, Err(Refusal::UpdateRequired)),
            (r#"{"hello":{"protocol":2,"key":7}}"#, Err(Refusal::UpdateRequired)),
            (r#"{"hello":{"protocol":1}}"#, Err(Refusal::UnknownToken)),
            (&watch(MAX_WATCHED), Ok(())),
            (&watch(MAX_WATCHED + 1), Err(Refusal::TooLarge)),
            ("hello", Err(Refusal::Malformed)),
        ] {
            assert_eq!(ClientMessage::parse(text).map(drop), expected, "{text}");
        }
    }

    #[test]
    fn a_token_is_never_logged() {
        assert_eq!(format!("{:?}", Token("secret".into())), "Token(..)");
    }
}
