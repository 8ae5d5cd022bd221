//! The state that is not saved.

use super::{AtStake, Farewell};
use crate::{
    online::{
        ServerAddress,
        together::{Contest, JoinCode, Label, PartyId, Period},
        wire::Request,
    },
    puzzle::Given,
    rules::{
        bubble::Round,
        numble::{Draft, PuzzleNumber},
    },
};

#[derive(Debug, Default)]
pub(crate) struct Together {
    pub(super) shown: Shown,
    /// The invitation has been shown, and stays so: its form holds what was typed, and any refusal.
    pub(super) shows_invitation: bool,
    /// It waits for the connection.
    pub(super) joining: Option<(ServerAddress, JoinCode, Label)>,
    /// A game for a friend, which waits for it too.
    pub(super) inviting: Option<(Contest, Label)>,
    /// The code of a match that the player has asked to join.
    pub(super) sought: Option<JoinCode>,
    /// A request for another room, which waits for the player to agree.
    pub(super) changing_room: Option<(Request, AtStake)>,
    /// The server has said that it is joined, and has yet to list it.
    pub(super) awaited: Option<PartyId>,
    /// The room that the player was last seen in, and has not left.
    pub(super) room: Option<(PartyId, JoinCode)>,
    pub(super) left: Option<PartyId>,
    /// Why the room that was on screen is gone.
    pub(super) farewell: Option<Farewell>,
    pub(super) play: Option<Play>,
    /// A group that the player has asked to leave or to delete.
    pub(super) leaving: Option<PartyId>,
    pub(super) exporting: Option<PartyId>,
    pub(super) offered_lesson: Option<String>,
    /// A slow match that was asked for, to open once it is there.
    pub(super) challenge: Option<PartyId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shown {
    /// The paced room that the save names, or else the live one. Or the overview, for a player who is in none.
    #[default]
    Room,
    Overview,
    Reports,
    Report(PartyId),
    /// A slow match, until it has begun.
    Match(PartyId),
    Group {
        id: PartyId,
        period: Period,
        /// Of an earlier week or month.
        day: Option<PuzzleNumber>,
    },
}

impl Shown {
    pub fn group(id: PartyId) -> Self {
        Self::Group { id, period: Period::Today, day: None }
    }
}

/// The player's own part in a round, which is ahead of what the server has sent.
#[derive(Debug)]
pub(super) struct Play {
    pub room: PartyId,
    pub pupil: u32,
    pub round: u32,
    /// As first sent. The server puts it off after an outage, during which a grid's clock ran on.
    pub deadline_ms: u64,
    pub given: Given,
    pub grid: Option<Round>,
    /// The equation that is being typed, once a key is pressed. It stays until its row is marked.
    pub draft: Option<Draft>,
    /// It waits for its marks.
    pub guess: Option<String>,
    /// How many guesses the server has marked.
    pub marked: usize,
    pub is_paused: bool,
    pub has_ended: bool,
}
