//! A live room: everyone plays the same puzzle at the same moment, a round at a time.

use serde::{Deserialize, Serialize};

use super::{
    JoinCode, Label, MAX_MEMBERS, MemberId, PartyKind, RoundSetup, old_forms::StoredRounds,
    round::Round,
};
use crate::{
    online::ticket::SLACK_MS,
    puzzle::{Moves, Score},
    rules::{Refusal, Rng, Seed, bubble::Tap},
};

const COUNTDOWN_MS: u64 = 3_000;

/// A room in which the host does nothing for this long is deleted.
const IDLE_MS: u64 = 12 * 3_600_000;
/// The longest that a client waits before it tries a lost server again.
const RECONNECT_MS: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    /// `row` counts from 0. A repeat changes nothing.
    Guess {
        round: u32,
        row: usize,
        text: String,
    },
    /// All of the round so far.
    Taps {
        round: u32,
        taps: Vec<Tap>,
    },
    /// A host who leaves closes the room.
    Leave,
    /// This and the rest are the host's. It starts the round after this one, or the podium.
    Next {
        after: u32,
    },
    EndRound(u32),
    Remove(MemberId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) code: JoinCode,
    /// `None` once the room is closed.
    pub(super) host: Option<MemberId>,
    #[serde(flatten)]
    pub(super) rounds: Rounds,
    /// From 1; 0 before the first.
    pub(super) round: u32,
    pub(super) stage: Stage,
    pub(super) deadline_ms: u64,
    pub(super) seats: Vec<Seat>,
    removed: Vec<MemberId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended_grid: Option<EndedGrid>,
}

/// The latest grid to have ended. Those who had not finished it may have a win on its way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct EndedGrid {
    round: u32,
    began_ms: u64,
    /// A win counts if it took less.
    lasted_ms: u64,
    unfinished: Vec<MemberId>,
}

/// At least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRounds")]
pub(super) struct Rounds {
    #[serde(rename = "rounds")]
    pub all: Vec<Round>,
}

impl TryFrom<StoredRounds> for Rounds {
    type Error = Refusal;

    fn try_from(stored: StoredRounds) -> Result<Self, Refusal> {
        let all = stored.rounds().ok().filter(|rounds| !rounds.is_empty());
        Ok(Self { all: all.ok_or(Refusal::Malformed)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Lobby,
    Countdown,
    Playing,
    Reveal,
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub id: MemberId,
    pub(super) nickname: Label,
    /// In this round: `None` for a player who came after it began.
    pub(super) moves: Option<Moves>,
    pub(super) score: Option<Score>,
    pub(super) gained: u32,
    /// Before this round.
    pub(super) earlier: u32,
    /// How far their grid's clock is behind the server's, by the least delay of any tap. A stall
    /// may have shown them the grid late.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lag_ms: Option<u64>,
}

impl Room {
    pub fn new(
        host: MemberId,
        rounds: &[RoundSetup],
        seed: Seed,
        now_ms: u64,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            // From a seed of its own, or the code would give the puzzles away.
            code: JoinCode::new(PartyKind::Room, Rng::new("room code", seed).seed()),
            host: Some(host),
            rounds: Rounds { all: Round::deal(rounds, seed).ok_or(Refusal::Malformed)? },
            round: 0,
            stage: Stage::Lobby,
            deadline_ms: now_ms + IDLE_MS,
            seats: Vec::new(),
            removed: Vec::new(),
            ended_grid: None,
        })
    }

    /// A player who joins again keeps their seat.
    pub fn join(&mut self, id: MemberId, nickname: Label) -> Result<(), Refusal> {
        if self.seat(id).is_some() {
            return Ok(());
        } else if self.removed.contains(&id) {
            return Err(Refusal::Banned);
        } else if self.seats.iter().any(|seat| seat.nickname.looks_like(&nickname)) {
            return Err(Refusal::NameTaken);
        } else if self.seats.len() >= MAX_MEMBERS {
            return Err(Refusal::Full);
        }
        let moves = (self.stage == Stage::Countdown).then(Moves::default);
        self.seats.push(Seat {
            id,
            nickname,
            moves,
            score: None,
            gained: 0,
            earlier: 0,
            lag_ms: None,
        });
        Ok(())
    }

    pub fn apply(&mut self, by: MemberId, action: RoomAction, now_ms: u64) -> Result<(), Refusal> {
        self.tick(now_ms);
        match action {
            RoomAction::Guess { round, row, text } => self.play(by, round, now_ms, |moves| {
                match moves.guesses.get(row) {
                    None if row == moves.guesses.len() => moves.guesses.push(text),
                    Some(earlier) if *earlier == text => {}
                    _ => return Err(Refusal::Stale),
                }
                Ok(())
            })?,
            RoomAction::Taps { round, taps } if self.awaits_late(by, round) => {
                self.finish_late(by, taps, now_ms)?
            }
            RoomAction::Taps { round, taps } => self.play(by, round, now_ms, |moves| {
                let goes_on = taps.starts_with(&moves.taps);
                goes_on.then(|| moves.taps = taps).ok_or(Refusal::Stale)
            })?,
            RoomAction::Leave => self.remove(by, now_ms),
            _ if self.host != Some(by) => return Err(Refusal::NotOwner),
            RoomAction::Next { after } if after == self.round => self.go_on(now_ms),
            RoomAction::EndRound(round) if round == self.round && self.stage == Stage::Playing => {
                self.enter(Stage::Reveal, now_ms);
            }
            RoomAction::Next { .. } | RoomAction::EndRound(_) => {}
            RoomAction::Remove(id) if id != by && self.seat(id).is_some() => {
                self.removed.push(id);
                self.remove(id, now_ms);
            }
            RoomAction::Remove(_) => {}
        }
        Ok(())
    }

    /// The player's seat after a move that changes nothing else, as most do. It needs no other seat,
    /// so the room may have been read without them. `None` leaves the action to [`apply`](Self::apply).
    pub fn move_alone(mut self, by: MemberId, action: RoomAction, now_ms: u64) -> Option<Seat> {
        let is_move = matches!(action, RoomAction::Guess { .. } | RoomAction::Taps { .. });
        (is_move && self.stage == Stage::Playing && now_ms < self.deadline_ms).then_some(())?;
        let (rest, lag_ms) = (self.without_seats(), self.seat(by)?.lag_ms);
        self.apply(by, action, now_ms).ok()?;
        // A finish can end the round, and a lag can move its end.
        let seat = self.seat(by).filter(|seat| seat.is_playing() && seat.lag_ms == lag_ms)?;
        (self.without_seats() == rest).then(|| seat.clone())
    }

    /// In the order of joining.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A server stores this and each seat apart.
    pub fn without_seats(&self) -> Self {
        Self {
            code: self.code.clone(),
            rounds: self.rounds.clone(),
            seats: Vec::new(),
            removed: self.removed.clone(),
            ended_grid: self.ended_grid.clone(),
            ..*self
        }
    }

    pub fn with_seats(self, seats: Vec<Seat>) -> Self {
        Self { seats, ..self }
    }

    /// A grid lasts until everybody who is playing it has had its whole time.
    pub(super) fn due_ms(&self) -> u64 {
        let playing = self.seats.iter().filter(|seat| seat.is_playing());
        playing.map(|seat| self.deadline_for(seat)).max().unwrap_or(self.deadline_ms)
    }

    pub(super) fn deadline_for(&self, seat: &Seat) -> u64 {
        self.deadline_ms + seat.lag_ms.filter(|_| self.stage == Stage::Playing).unwrap_or(0)
    }

    pub(super) fn tick(&mut self, now_ms: u64) {
        match self.stage {
            _ if now_ms < self.due_ms() => {}
            Stage::Countdown => self.enter(Stage::Playing, now_ms),
            Stage::Playing => self.enter(Stage::Reveal, now_ms),
            Stage::Lobby | Stage::Reveal | Stage::Podium => self.host = None,
        }
    }

    /// Gives a round back the time for which the server was down, and time to reconnect.
    pub(super) fn resume(&mut self, down_since_ms: u64, now_ms: u64) {
        if matches!(self.stage, Stage::Countdown | Stage::Playing) {
            let left_ms = self.deadline_ms.saturating_sub(down_since_ms) + RECONNECT_MS;
            self.deadline_ms = now_ms + left_ms.min(self.limit_ms());
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, now_ms: u64) {
        self.host.take_if(|host| *host == id);
        self.seats.retain(|seat| seat.id != id);
        self.end_if_all_are_done(now_ms);
    }

    pub(super) fn seat(&self, id: MemberId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// That of the latest round to have begun, or else of the first.
    pub(super) fn game(&self) -> &Round {
        let all = &self.rounds.all;
        &all[(self.round as usize).clamp(1, all.len()) - 1]
    }

    pub(super) fn limit_ms(&self) -> u64 {
        self.game().limit_ms()
    }

    fn play(
        &mut self,
        by: MemberId,
        round: u32,
        now_ms: u64,
        change: impl FnOnce(&mut Moves) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let index = self.seats.iter().position(|seat| seat.id == by).ok_or(Refusal::NotFound)?;
        let before = self.seats[index].moves.as_ref().filter(|_| round == self.round);
        let mut moves = before.ok_or(Refusal::Stale)?.clone();
        change(&mut moves)?;
        if Some(&moves) == before {
            return Ok(());
        } else if self.stage != Stage::Playing || self.seats[index].score.is_some() {
            return Err(Refusal::Stale);
        }
        let taken_ms = (now_ms + self.limit_ms()).saturating_sub(self.deadline_ms);
        let tapped_ms = moves.taps.last().map(|tap| u64::from(tap.at_ms));
        let is_past_own_time = now_ms >= self.deadline_for(&self.seats[index]);
        if is_past_own_time && tapped_ms >= Some(self.game().out_of_time_ms()) {
            return Err(Refusal::Stale);
        }
        let (score, gained) = self.game().judge(&moves, taken_ms)?;
        let lag_ms = tapped_ms.map(|at_ms| taken_ms.saturating_sub(at_ms).min(SLACK_MS));
        let seat = &mut self.seats[index];
        seat.lag_ms = seat.lag_ms.into_iter().chain(lag_ms).min();
        (seat.moves, seat.score, seat.gained) = (Some(moves), score, gained);
        self.end_if_all_are_done(now_ms);
        Ok(())
    }

    fn awaits_late(&self, by: MemberId, round: u32) -> bool {
        self.ended_grid.iter().any(|grid| grid.round == round && grid.unfinished.contains(&by))
    }

    /// Takes a win that was made in time and held up, even if the host has gone on meanwhile.
    fn finish_late(&mut self, by: MemberId, taps: Vec<Tap>, now_ms: u64) -> Result<(), Refusal> {
        let grid = self.ended_grid.as_mut().ok_or(Refusal::Stale)?;
        let seat = self.seats.iter_mut().find(|seat| seat.id == by).ok_or(Refusal::NotFound)?;
        let game = self.rounds.all.iter().zip(1..).find(|&(_, round)| round == grid.round);
        let (game, moves) = (game.ok_or(Refusal::Stale)?.0, Moves { guesses: Vec::new(), taps });
        let (score, gained) = game.judge(&moves, now_ms.saturating_sub(grid.began_ms))?;
        let Some(Score::Time { ms }) = score else { return Ok(()) };
        if u64::from(ms) >= grid.lasted_ms {
            return Err(Refusal::Stale);
        }
        grid.unfinished.retain(|&id| id != by);
        if grid.round == self.round {
            (seat.moves, seat.score, seat.gained) = (Some(moves), score, gained);
        } else {
            seat.earlier += gained;
        }
        Ok(())
    }

    fn go_on(&mut self, now_ms: u64) {
        match self.stage {
            Stage::Reveal if self.round as usize == self.rounds.all.len() => {
                self.enter(Stage::Podium, now_ms)
            }
            Stage::Lobby | Stage::Reveal => {
                for seat in &mut self.seats {
                    seat.earlier += std::mem::take(&mut seat.gained);
                    (seat.moves, seat.score, seat.lag_ms) = (Some(Moves::default()), None, None);
                }
                self.round += 1;
                self.enter(Stage::Countdown, now_ms);
            }
            _ => {}
        }
    }

    fn end_if_all_are_done(&mut self, now_ms: u64) {
        if self.stage == Stage::Playing && !self.seats.iter().any(Seat::is_playing) {
            self.enter(Stage::Reveal, now_ms);
        }
    }

    fn enter(&mut self, stage: Stage, now_ms: u64) {
        if self.stage == Stage::Playing && self.game().is_grid() {
            let began_ms = self.deadline_ms.saturating_sub(self.limit_ms());
            let lasted_ms = now_ms.saturating_sub(began_ms).min(self.game().out_of_time_ms());
            let playing = self.seats.iter().filter(|seat| seat.is_playing());
            let unfinished = playing.map(|seat| seat.id).collect();
            self.ended_grid =
                Some(EndedGrid { round: self.round, began_ms, lasted_ms, unfinished });
        }
        self.stage = stage;
        self.deadline_ms = now_ms
            + match stage {
                Stage::Countdown => COUNTDOWN_MS,
                Stage::Playing => self.limit_ms(),
                Stage::Lobby | Stage::Reveal | Stage::Podium => IDLE_MS,
            };
    }
}

impl Seat {
    fn is_playing(&self) -> bool {
        self.moves.is_some() && self.score.is_none()
    }
}
