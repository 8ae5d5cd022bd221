//! The protocol. docs/protocol.md describes it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use super::vault::{Exchange, Page, Piece, Record};
use super::{
    Browser, DatabaseId, DeviceId, Fingerprint, LeaderboardId, Linked, MatchId, MatchView, Move,
    Platform, Player, Refusal, Removal, RunView, Secret, push,
    together::{
        self, DailyResult, Feed, JoinCode, Label, MAX_FEEDS, MAX_LEADERBOARDS, PartyId, PartyKind,
        Update,
    },
};
use crate::rules::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, NameNumber, Word, WordLanguage},
    numble::PuzzleNumber,
};
pub use crate::save::{online::Token, sync::Digest};

/// A client and a server must speak the same version.
pub const PROTOCOL: u32 = 2;
/// The largest message that a client may send.
pub const MAX_REQUEST_BYTES: usize = 64 * 1024;
/// The largest message that a server sends, but for those of a feed and a page of one large record.
pub const MAX_ANSWER_BYTES: usize = 96 * 1024;
/// The largest of those: twice the results of a full group.
pub const MAX_UPDATE_BYTES: usize = 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct About {
    pub protocol: u32,
    /// The server's release.
    pub version: String,
    pub database: DatabaseId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How to reach whoever runs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contact: Option<String>,
    /// The `.local` address of a server that an app hosts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub local_address: Option<String>,
    /// Of the certificate with which such a server also speaks TLS, on the same port.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub certificate: Option<Fingerprint>,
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
    /// Comes with `unknown_token`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<UnknownToken>,
}

/// What a server can say of a token that it refuses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct UnknownToken {
    /// The database that was asked.
    pub database: DatabaseId,
    /// Only this says that the token is gone for good.
    pub removed: Option<Removal>,
}

/// What a player is waiting for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lobby {
    #[default]
    Idle,
    Queued(WordLanguage),
    Inviting(JoinCode),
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
    /// Answered by `Done` or `Refused` with the same id.
    Ask {
        id: u32,
        request: Request,
    },
    /// Replaces the feeds that this socket follows.
    Follow(Vec<Feed>),
}

/// Each can be sent again when its answer was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Queue(WordLanguage),
    /// Makes a code that lasts a week. It starts a live match while its host `waits` in the lobby,
    /// and a slow one at any other time.
    Invite {
        id: PartyId,
        language: WordLanguage,
        waits: bool,
        /// For a slow match.
        #[serde(default)]
        nickname: Option<Label>,
    },
    Join {
        code: JoinCode,
        /// A match needs none.
        nickname: Option<Label>,
        /// The player's own date, for a group.
        today: Option<PuzzleNumber>,
    },
    Cancel,
    Play {
        game: MatchId,
        turn: u32,
        action: Move,
    },
    StartRun {
        length: Length,
        language: WordLanguage,
    },
    NextWord,
    GuessInRun {
        turn: u32,
        word: Word,
    },
    BubbleSeed(Level),
    BubbleFinish {
        seed: Seed,
        taps: Vec<Tap>,
    },
    Dailies(Vec<DailyResult>),
    LinkCode(Platform),
    RecoveryKey(Platform),
    Link {
        secret: Secret,
        platform: Platform,
    },
    Unlink(DeviceId),
    Sync(Exchange),
    Rename(NameNumber),
    Describe(Browser),
    Together(together::Request),
    /// Of the solo run's word.
    GiveUp {
        turn: u32,
    },
    Push(push::Request),
}

/// A new socket is sent all state whole, so a client that missed a message loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    Welcome {
        now_ms: u64,
        player: Player,
        lobby: Lobby,
        game: Option<Box<MatchView>>,
        run: Option<RunView>,
        database: DatabaseId,
        /// The public key, in base64url, of a server that sends Web Push.
        #[serde(skip_serializing_if = "Option::is_none")]
        push_key: Option<String>,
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
    Player(Player),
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
    /// Follows the welcome of a player who syncs, and every change to their devices.
    Linked(Linked),
    Secret(Secret),
    CodeUsed,
    VaultChanged,
    Page {
        id: u32,
        page: Page,
    },
    /// Comes before the refusal of a greeting's token.
    UnknownToken(UnknownToken),
    /// Of a feed. `now_ms` is the server's clock.
    Update {
        now_ms: u64,
        update: Box<Update>,
    },
    /// What a request has made or joined.
    Joined(PartyKind, PartyId),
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
            Ok(Self::Follow(feeds)) if are_too_many(&feeds) => Err(Refusal::TooLarge),
            Ok(message) => Ok(message),
            Err(_) => Err(cause(&serde_json::from_str(text).unwrap_or_default())),
        }
    }
}

fn are_too_many(feeds: &[Feed]) -> bool {
    let leaderboards = feeds.iter().filter(|feed| matches!(feed, Feed::Leaderboard(_)));
    feeds.len() > MAX_FEEDS || leaderboards.count() > MAX_LEADERBOARDS
}

/// Why a message that may be well-formed JSON is not a [`ClientMessage`].
fn cause(message: &Value) -> Refusal {
    let fits = |number: &Value| number.as_u64().and_then(|number| u32::try_from(number).ok());
    let (protocol, id) = (&message["hello"]["protocol"], &message["ask"]["id"]);
    if protocol.is_u64() {
        let is_spoken = fits(protocol) == Some(PROTOCOL);
        return if is_spoken { Refusal::UnknownToken } else { Refusal::UpdateRequired };
    }
    if id.is_number() && fits(id).is_none() {
        return Refusal::BadId;
    }
    bad_value("", message).unwrap_or(Refusal::Malformed)
}

/// serde loses the error with which a type refuses a value, so this asks the type again.
fn bad_value(field: &str, value: &Value) -> Option<Refusal> {
    match (field, value) {
        (_, Value::Object(fields)) => {
            fields.iter().find_map(|(field, value)| bad_value(field, value))
        }
        (_, Value::Array(items)) => items.iter().find_map(|item| bad_value(field, item)),
        ("length", Value::Number(_)) => {
            Length::deserialize(value).is_err().then_some(Refusal::WrongLength)
        }
        (_, Value::String(text)) => match field {
            "guess" | "word" | "words" => text.parse::<Word>().err(),
            "code" | "renew_code" => text.parse::<JoinCode>().err(),
            "secret" => text.parse::<Secret>().err(),
            "name" | "nickname" | "rename" | "set_nickname" => text.parse::<Label>().err(),
            "language" | "queue" => text.parse::<WordLanguage>().err(),
            "leaderboard" => text.parse::<LeaderboardId>().err(),
            _ => None,
        },
        _ => None,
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
        let follow = |feed, count| ClientMessage::Follow(vec![feed; count]).to_json();
        let leaderboard = Feed::Leaderboard(LeaderboardId::Streak);
        for (text, expected) in [
            (r#"{"hello":{"protocol":1,"token":"a"}}"#, Err(Refusal::UpdateRequired)),
            (r#"{"hello":{"protocol":3,"key":7}}"#, Err(Refusal::UpdateRequired)),
            (r#"{"hello":{"protocol":2}}"#, Err(Refusal::UnknownToken)),
            (&follow(leaderboard, MAX_LEADERBOARDS), Ok(())),
            (&follow(leaderboard, MAX_LEADERBOARDS + 1), Err(Refusal::TooLarge)),
            (&follow(Feed::Crowd, MAX_FEEDS + 1), Err(Refusal::TooLarge)),
            (r#"{"follow":[{"leaderboard":"lingo-6"}]}"#, Err(Refusal::NotFound)),
            (r#"{"ask":{"id":4294967296,"request":"cancel"}}"#, Err(Refusal::BadId)),
            (r#"{"ask":{"id":-1,"request":"cancel"}}"#, Err(Refusal::BadId)),
            (
                r#"{"ask":{"id":1,"request":{"start_run":{"length":6,"language":"en"}}}}"#,
                Err(Refusal::WrongLength),
            ),
            (r#"{"ask":{"id":1,"request":{"join":{"code":"A"}}}}"#, Err(Refusal::UnknownCode)),
            (
                r#"{"ask":{"id":1,"request":{"join":{"code":"BC23D","nickname":""}}}}"#,
                Err(Refusal::BadName),
            ),
            (
                r#"{"ask":{"id":1,"request":{"link":{"secret":"A","platform":"web"}}}}"#,
                Err(Refusal::UnknownCode),
            ),
            (r#"{"ask":{"id":1,"request":"win"}}"#, Err(Refusal::Malformed)),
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
