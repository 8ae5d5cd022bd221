//! What comes out of a session.

use serde::{Deserialize, Serialize};

use super::Command;
use crate::{
    online::{
        Fingerprint, MatchView, Refusal, Rematch, RunView, ServerAddress, Side, Token, Verdict,
        together::{self, PartyId, PartyKind},
        wire::{Page, UnknownToken},
    },
    rules::{Seed, bubble::Level, lingo::Outcome},
};

/// Something that happened, for the app to save or announce. What to draw is in the state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SessionEvent {
    /// Save the token for this server.
    Registered {
        address: ServerAddress,
        token: Token,
    },
    /// Save it with this server's token, or with the one that is about to be registered.
    Pinned {
        address: ServerAddress,
        certificate: Option<Fingerprint>,
    },
    /// The server holds nothing of the player now. Forget its token.
    Deleted {
        address: ServerAddress,
    },
    /// The server has welcomed the player, for the first time or again.
    Connected,
    /// Something that the player asked for in Lingo was refused.
    Refused(Refusal),

    Matched,
    /// A new word: clear what is typed.
    RoundStarted,
    YourTurn,
    Guessed(Side),
    TimedOut(Side),
    RoundEnded {
        solved_by: Option<Side>,
    },
    MatchEnded(Verdict),
    OpponentAway,
    OpponentBack,
    RematchOffered,

    /// A guess in a solo run took a row, and ended the word if it has an outcome.
    RunGuessed(Option<Outcome>),

    /// The seed for the round whose countdown is running.
    BubbleSeed {
        level: Level,
        seed: Seed,
    },
    /// The server has checked a win.
    BubbleChecked(Result<(), Refusal>),

    Devices(DeviceEvent),

    /// Forget the token only if it was `removed`; the session has then stopped. If not, the session
    /// goes on trying it, since its database may come back.
    TokenRefused {
        address: ServerAddress,
        why: UnknownToken,
    },

    /// A request has made it, or joined it.
    Joined(PartyKind, PartyId),
    /// A request about a group or a room was refused.
    RefusedTogether(Refusal),
    /// The server has changed a group, or removed a player from a room, as it was asked to.
    DoneTogether(together::Request),
    SlowGuessAnswered(PartyId, Result<(), Refusal>),
    /// It has been sent, for the first time or again, with what happened in it.
    SlowMatch(PartyId, Vec<SessionEvent>),
    /// That match has something new to call the player back for.
    SlowNews(PartyId, together::News),
}

impl SessionEvent {
    /// What leads from one view of a match to the next, however many were missed between them.
    pub(crate) fn in_match(before: Option<&MatchView>, after: &MatchView) -> Vec<Self> {
        let Some(before) = before.filter(|before| before.id == after.id) else {
            return after.summary().is_none().then_some(Self::Matched).into_iter().collect();
        };
        let mut events = Vec::new();
        let mut add = |happened: bool, event| events.extend(happened.then_some(event));
        let new_round = after.round_number != before.round_number;
        let new_turn = after.turn != before.turn;
        add(new_round, Self::RoundStarted);
        if let Some(round) = after.round.as_ref().filter(|_| new_turn) {
            let new_rows = after.turn.saturating_sub(before.turn) as usize;
            for row in &round.rows[round.rows.len().saturating_sub(new_rows)..] {
                add(row.clues.is_empty(), Self::TimedOut(row.by));
                add(!row.clues.is_empty(), Self::Guessed(row.by));
            }
            add(round.answer.is_some(), Self::RoundEnded { solved_by: round.solved_by });
        }
        add(after.is_your_turn() && (new_turn || new_round), Self::YourTurn);
        if let Some(summary) = after.summary() {
            let rematch_before = before.summary().map(|summary| summary.rematch);
            add(rematch_before.is_none(), Self::MatchEnded(summary.verdict));
            let offered = summary.rematch == Rematch::OfferedBy(Side::Opponent);
            add(offered && rematch_before != Some(summary.rematch), Self::RematchOffered);
        } else {
            let [was_away, is_away] = [before, after].map(|v| v.opponent.away_until_ms.is_some());
            add(is_away && !was_away, Self::OpponentAway);
            add(was_away && !is_away, Self::OpponentBack);
        }
        events
    }

    pub(super) fn in_run(before: Option<&RunView>, after: &RunView) -> Vec<Self> {
        let Some(before) = before else { return Vec::new() };
        let has_moved = match before.turn == after.turn {
            // Giving up takes no turn.
            true => before.outcome != after.outcome,
            false => !after.rows.is_empty(),
        };
        Vec::from_iter(has_moved.then_some(Self::RunGuessed(after.outcome)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceEvent {
    /// This device has joined a player, or the code that it showed was used.
    Linked,
    Refused(Refusal),
    /// Another device has synced something.
    VaultChanged,
    Page(Page),
    SyncRefused(Refusal),
}

#[must_use]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    /// To be carried out in order.
    pub commands: Vec<Command>,
    pub events: Vec<SessionEvent>,
}
