use serde::{Deserialize, Serialize};

/// Why a server or a match did not carry out a request. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the message is not part of the protocol")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,
    #[error("the server speaks another version of the protocol: update")]
    UpdateRequired,
    #[error("the token is missing or unknown")]
    UnknownToken,
    #[error("the device has opened another connection")]
    Replaced,
    #[error("too many requests")]
    TooManyRequests,
    #[error("too many new players from this address")]
    TooManyPlayers,
    #[error("the server is full")]
    ServerFull,
    #[error("the server cannot be used just now")]
    Unavailable,
    #[error("there is no such thing")]
    NotFound,
    #[error("the player is in an open match")]
    AlreadyPlaying,
    #[error("the code is wrong, used or out of date")]
    UnknownCode,
    #[error("the other player is not there")]
    OpponentAway,
    #[error("the player is not in that match")]
    NotYourMatch,
    #[error("it is not the player's turn")]
    OutOfTurn,
    #[error("the game has moved on")]
    Stale,
    #[error("the word has the wrong number of letters")]
    WrongLength,
    #[error("the taps do not win the round, or not in the time that the server saw")]
    Implausible,
    #[error("the device is already one of that player's")]
    AlreadyLinked,
    #[error("the player has as many devices as can be linked")]
    TooManyDevices,
    #[error("a player's only device cannot be unlinked")]
    LastDevice,
    #[error("the player has synced as many games as the server keeps")]
    VaultFull,
    #[error("the request's id is not a whole number from 0 to 4294967295")]
    BadId,
    #[error("the player is banned from the server, or was removed from the room")]
    Banned,
    #[error("a name has from 1 to 30 characters")]
    BadName,
    #[error("the name is not fit to be shown to a class")]
    RudeName,
    #[error("the host has locked the room")]
    Locked,
    #[error("somebody there has that nickname")]
    NameTaken,
    #[error("the group or the room is full")]
    Full,
    #[error("the player is in as many groups, rooms or slow matches as there can be")]
    TooManyJoined,
    #[error("only the owner or the host may do that")]
    NotOwner,
    #[error("as many challenges as there can be are waiting for the other player")]
    TooManyChallenges,
    #[error("linking would erase the device's player, and the reports that they have")]
    HasReports,
    /// A code from a later release.
    #[error("the server refused")]
    #[serde(other)]
    Other,
}
