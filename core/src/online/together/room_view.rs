//! A room as its host or one of its players sees it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    JoinCode, Label, Marks, MemberId, PartyId, Room,
    room::{Seat, Stage},
    round::{Progress, Round},
};
use crate::{
    puzzle::{Game, Given, Moves, Ruleset, Score},
    rules::{Seed, bubble::Tap, marks::Clue, numble::Outcome},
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
    pub is_sprint: bool,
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
    Countdown {
        deadline_ms: u64,
    },
    Playing {
        deadline_ms: u64,
        limit_ms: u64,
        given: Given,
    },
    /// A grid and a sprint have none.
    Reveal {
        answers: Vec<String>,
    },
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnSeat {
    pub seat: SeatView,
    /// The marked rows of each board in play.
    pub boards: Vec<Vec<Vec<Clue>>>,
    /// How many guesses the round has had. It is the `row` of the next.
    pub guesses: usize,
    pub taps: Vec<Tap>,
    /// In a sprint, the board before this one.
    pub ended: Option<EndedBoard>,
    /// Once the round is over, or the player has solved it.
    pub record: Option<Record>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndedBoard {
    /// From 1.
    pub number: u32,
    pub answer: String,
    pub is_solved: bool,
}

/// With the taps, all that the player's device needs to keep the round in its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub answers: Vec<String>,
    pub guesses: Vec<String>,
    pub grid: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub id: MemberId,
    pub nickname: Label,
    /// False for a player who waits for the next round.
    pub is_in_round: bool,
    pub marks: Vec<Marks>,
    /// A grid's bubbles, or a sprint's solved boards.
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
        seats.into_iter().map(|seat| self.seat_view(seat, &self.progress(Some(seat)))).collect()
    }

    pub(super) fn view_with(
        &self,
        id: PartyId,
        viewer: MemberId,
        seats: Vec<SeatView>,
    ) -> RoomView {
        let deadline_ms =
            self.seat(viewer).map_or_else(|| self.due_ms(), |seat| self.deadline_for(seat));
        let progress = self.progress(self.seat(viewer));
        RoomView {
            id,
            code: self.code.clone(),
            ruleset: self.game().ruleset(),
            is_sprint: matches!(self.game(), Round::Sprint(_)),
            is_host: self.host == Some(viewer),
            round: self.round,
            rounds: self.rounds.all.len() as u32,
            phase: match self.stage {
                Stage::Lobby => RoomPhase::Lobby,
                Stage::Countdown => RoomPhase::Countdown { deadline_ms },
                Stage::Playing => RoomPhase::Playing {
                    deadline_ms,
                    limit_ms: self.limit_ms(),
                    given: progress.as_ref().map_or(Given::Tiles(Vec::new()), |it| it.game.given()),
                },
                Stage::Reveal => RoomPhase::Reveal {
                    answers: if let Round::Puzzle(game) = self.game() {
                        game.answers()
                    } else {
                        Vec::new()
                    },
                },
                Stage::Podium => RoomPhase::Podium,
            },
            players: self.seats.len() as u32,
            you: self.seat(viewer).map(|seat| self.own_seat(seat, &progress)),
            seats,
        }
    }

    fn has_standings(&self) -> bool {
        matches!(self.stage, Stage::Reveal | Stage::Podium)
    }

    /// `None` for stored moves that this release cannot play again.
    fn progress(&self, seat: Option<&Seat>) -> Option<Progress> {
        self.game()
            .replay(seat.and_then(|seat| seat.moves.as_ref()).unwrap_or(&Moves::default()))
            .ok()
    }

    fn seat_view(&self, seat: &Seat, progress: &Option<Progress>) -> SeatView {
        let popped = progress.as_ref().map_or(0, |progress| match &progress.game {
            Game::Bubble(grid) => grid.round().splits().len() as u8,
            _ => progress.solved as u8,
        });
        let ahead =
            || self.seats.iter().filter(|other| other.points() > seat.points()).count() as u32;
        SeatView {
            id: seat.id,
            nickname: seat.nickname.clone(),
            is_in_round: seat.moves.is_some(),
            marks: progress.iter().flat_map(|it| Marks::side_by_side(&it.game.boards())).collect(),
            popped,
            score: seat.score,
            gained: seat.gained,
            points: seat.points(),
            place: if self.has_standings() { 1 + ahead() } else { 0 },
        }
    }

    fn own_seat(&self, seat: &Seat, progress: &Option<Progress>) -> OwnSeat {
        let Moves { guesses, taps } = seat.moves.clone().unwrap_or_default();
        let ended = |Progress { earlier, .. }: &Progress| {
            let (last, number) = (earlier.last()?, earlier.len() as u32);
            let is_solved = last.outcome() != Some(Outcome::Lost);
            Some(EndedBoard { number, answer: last.answer().to_string(), is_solved })
        };
        // One who has lost could pass the answer on.
        let hides_nothing = self.has_standings()
            || seat.score.is_some_and(|score| score.is_win() || self.game().is_grid());
        let count = guesses.len();
        let record = |Progress { game, earlier, .. }: &Progress| Record {
            answers: earlier
                .iter()
                .map(|it| it.answer().to_string())
                .chain(game.answers())
                .collect(),
            guesses,
            grid: if let Game::Bubble(grid) = game { Some(grid.seed) } else { None },
        };
        OwnSeat {
            seat: self.seat_view(seat, progress),
            boards: progress.as_ref().map(|it| it.game.boards()).unwrap_or_default(),
            guesses: count,
            taps,
            ended: progress.as_ref().and_then(ended),
            record: progress.as_ref().filter(|_| hides_nothing).map(record),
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
