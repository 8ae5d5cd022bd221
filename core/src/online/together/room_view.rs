//! A room as its host or one of its players sees it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    JoinCode, Label, Marks, MemberId, PartyId, Room,
    room::{Seat, Stage},
};
use crate::{
    puzzle::{Game, Given, Ruleset, Score},
    rules::{bubble::Tap, marks::Clue},
};

/// How many of the standings a player is sent.
const LEADERS: usize = 5;

/// Holds no answer whose round is open, and nobody's symbols but the viewer's own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub id: PartyId,
    pub code: JoinCode,
    /// That of the latest round to have begun, or else of the first.
    pub ruleset: Ruleset,
    pub is_host: bool,
    /// From 1; 0 before the first.
    pub round: u32,
    pub rounds: u32,
    pub phase: RoomPhase,
    pub players: u32,
    /// `None` for a host who only watches.
    pub you: Option<OwnSeat>,
    /// Everyone for the host, and the leaders for a player between rounds. After a round they are in the
    /// order of the standings.
    pub seats: Vec<SeatView>,
}

/// Deadlines lie on the clock of whoever gave the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomPhase {
    Lobby,
    Countdown { deadline_ms: u64 },
    Playing { deadline_ms: u64, limit_ms: u64, given: Given },
    Reveal { answer: Option<String> },
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSeat {
    pub seat: SeatView,
    pub rows: Vec<Vec<Clue>>,
    pub taps: Vec<Tap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub id: MemberId,
    pub nickname: Label,
    /// False for a player who waits for the next round.
    pub is_in_round: bool,
    pub marks: Vec<Marks>,
    pub popped: u8,
    pub score: Option<Score>,
    pub gained: u32,
    pub points: u32,
    /// From 1, and 0 while a round is open. Equal points share a place.
    pub place: u32,
}

impl Room {
    pub fn view(&self, id: PartyId, viewer: MemberId) -> RoomView {
        self.view_with(id, viewer, self.seats_seen_by(viewer))
    }

    pub(super) fn seats_seen_by(&self, viewer: MemberId) -> Vec<SeatView> {
        let is_host = self.host == Some(viewer);
        let mut seats =
            Vec::from_iter(self.seats.iter().filter(|_| is_host || self.has_standings()));
        if self.has_standings() {
            seats.sort_by_key(|seat| Reverse(seat.points()));
            seats.truncate(if is_host { seats.len() } else { LEADERS });
        }
        seats.into_iter().map(|seat| self.own_seat(seat).seat).collect()
    }

    pub(super) fn view_with(
        &self,
        id: PartyId,
        viewer: MemberId,
        seats: Vec<SeatView>,
    ) -> RoomView {
        let deadline_ms =
            self.seat(viewer).map_or_else(|| self.due_ms(), |seat| self.deadline_for(seat));
        RoomView {
            id,
            code: self.code.clone(),
            ruleset: self.game().ruleset(),
            is_host: self.host == Some(viewer),
            round: self.round,
            rounds: self.rounds.games.len() as u32,
            phase: match self.stage {
                Stage::Lobby => RoomPhase::Lobby,
                Stage::Countdown => RoomPhase::Countdown { deadline_ms },
                Stage::Playing => RoomPhase::Playing {
                    deadline_ms,
                    limit_ms: self.limit_ms(),
                    given: self.game().given(),
                },
                Stage::Reveal => RoomPhase::Reveal { answer: self.game().answers().pop() },
                Stage::Podium => RoomPhase::Podium,
            },
            players: self.seats.len() as u32,
            you: self.seat(viewer).map(|seat| self.own_seat(seat)),
            seats,
        }
    }

    fn has_standings(&self) -> bool {
        matches!(self.stage, Stage::Reveal | Stage::Podium)
    }

    fn own_seat(&self, seat: &Seat) -> OwnSeat {
        let game = seat.moves.as_ref().and_then(|moves| self.game().replay(moves).ok());
        let rows = game.as_ref().map(Game::rows).unwrap_or_default();
        let popped = if let Some(Game::Bubble(round)) = &game {
            round.round().splits().len() as u8
        } else {
            0
        };
        let ahead =
            || self.seats.iter().filter(|other| other.points() > seat.points()).count() as u32;
        OwnSeat {
            seat: SeatView {
                id: seat.id,
                nickname: seat.nickname.clone(),
                is_in_round: seat.moves.is_some(),
                marks: Marks::of(&rows),
                popped,
                score: seat.score,
                gained: seat.gained,
                points: seat.points(),
                place: if self.has_standings() { 1 + ahead() } else { 0 },
            },
            rows,
            taps: seat.moves.as_ref().map(|moves| moves.taps.clone()).unwrap_or_default(),
        }
    }
}

impl Seat {
    fn points(&self) -> u32 {
        self.earlier + self.gained
    }
}

impl RoomView {
    /// Takes a view that has only the seats that are new or changed, unless it is of another room.
    pub fn apply(&mut self, mut change: Self) {
        if change.id != self.id {
            return;
        }
        for seat in std::mem::replace(&mut change.seats, std::mem::take(&mut self.seats)) {
            match change.seats.iter_mut().find(|known| known.id == seat.id) {
                Some(known) => *known = seat,
                None => change.seats.push(seat),
            }
        }
        *self = change;
    }

    /// Moves the deadline from a clock that reads `from_ms` to one that reads `to_ms`.
    pub(crate) fn change_clock(&mut self, from_ms: u64, to_ms: u64) {
        if let RoomPhase::Countdown { deadline_ms } | RoomPhase::Playing { deadline_ms, .. } =
            &mut self.phase
        {
            *deadline_ms = to_ms + deadline_ms.saturating_sub(from_ms);
        }
    }
}
