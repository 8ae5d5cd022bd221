//! A live room: everyone plays the same puzzle at the same moment, a round at a time.

use serde::{Deserialize, Serialize};

use super::{JoinCode, Label, MAX_MEMBERS, MemberId, PartyKind, old_forms::StoredRounds};
use crate::{
    puzzle::{Game, Moves, Ruleset, Score},
    rules::{Refusal, Rng, Seed, bubble::Tap},
};

pub const MAX_ROUNDS: u32 = 20;
const COUNTDOWN_MS: u64 = 3_000;
const GUESSING_MS: u64 = 180_000;
/// A room in which the host does nothing for this long is deleted.
const IDLE_MS: u64 = 12 * 3_600_000;
/// What the network may add to the time of a grid.
const SLACK_MS: u64 = 1_500;
/// The longest that a client waits before it tries a lost server again.
const RECONNECT_MS: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub ruleset: Ruleset,
    /// The host's own. With none, the server deals one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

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
}

/// At least one, each before any move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRounds")]
pub(super) struct Rounds {
    pub games: Vec<Game>,
}

impl TryFrom<StoredRounds> for Rounds {
    type Error = Refusal;

    fn try_from(stored: StoredRounds) -> Result<Self, Refusal> {
        let games = stored.games().ok().filter(|games| !games.is_empty());
        Ok(Self { games: games.ok_or(Refusal::Malformed)? })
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
pub(super) struct Seat {
    pub id: MemberId,
    pub nickname: Label,
    /// In this round: `None` for a player who came after it began.
    pub moves: Option<Moves>,
    pub score: Option<Score>,
    pub gained: u32,
    /// Before this round.
    pub earlier: u32,
}

impl Rounds {
    /// A seat has one board, so a ruleset with several is refused.
    fn deal(setups: &[RoundSetup], seed: Seed) -> Option<Self> {
        let (mut rng, mut games) = (Rng::new("room", seed), Vec::new());
        (1..=MAX_ROUNDS as usize).contains(&setups.len()).then_some(())?;
        for RoundSetup { ruleset, answer } in setups {
            ruleset.language().is_none_or(|it| it.is_known()).then_some(())?;
            let game = match answer {
                Some(answer) => Game::with_answer(*ruleset, answer)?,
                None => Game::deal(*ruleset, &games, &mut rng),
            };
            games.push(Some(game).filter(|game| game.answers().len() <= 1)?);
        }
        Some(Self { games })
    }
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
            rounds: Rounds::deal(rounds, seed).ok_or(Refusal::Malformed)?,
            round: 0,
            stage: Stage::Lobby,
            deadline_ms: now_ms + IDLE_MS,
            seats: Vec::new(),
            removed: Vec::new(),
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
        self.seats.push(Seat { id, nickname, moves, score: None, gained: 0, earlier: 0 });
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

    pub(super) fn tick(&mut self, now_ms: u64) {
        match self.stage {
            _ if now_ms < self.deadline_ms => {}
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
    pub(super) fn game(&self) -> &Game {
        let games = &self.rounds.games;
        &games[(self.round as usize).clamp(1, games.len()) - 1]
    }

    pub(super) fn limit_ms(&self) -> u64 {
        if let Ruleset::Bubble(level) = self.game().ruleset() {
            level.limit_ms().into()
        } else {
            GUESSING_MS
        }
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
        let limit_ms = self.limit_ms();
        let taken_ms = limit_ms.saturating_sub(self.deadline_ms - now_ms);
        let score = self.game().replay(&moves)?.score().map(|score| match score {
            Score::Time { ms } => {
                Score::Time { ms: ms.max(taken_ms.saturating_sub(SLACK_MS) as u32) }
            }
            score => score,
        });
        let for_speed = |most: u64, ms: u64| (most * limit_ms.saturating_sub(ms) / limit_ms) as u32;
        let gained = match score {
            Some(Score::Guesses(guesses)) => 900 - 100 * guesses + for_speed(200, taken_ms),
            Some(Score::Time { ms }) => 300 + for_speed(700, ms.into()),
            _ => 0,
        };
        let seat = &mut self.seats[index];
        (seat.moves, seat.score, seat.gained) = (Some(moves), score, gained);
        self.end_if_all_are_done(now_ms);
        Ok(())
    }

    fn go_on(&mut self, now_ms: u64) {
        match self.stage {
            Stage::Reveal if self.round as usize == self.rounds.games.len() => {
                self.enter(Stage::Podium, now_ms)
            }
            Stage::Lobby | Stage::Reveal => {
                for seat in &mut self.seats {
                    seat.earlier += std::mem::take(&mut seat.gained);
                    (seat.moves, seat.score) = (Some(Moves::default()), None);
                }
                self.round += 1;
                self.enter(Stage::Countdown, now_ms);
            }
            _ => {}
        }
    }

    fn end_if_all_are_done(&mut self, now_ms: u64) {
        let is_done = |seat: &Seat| seat.moves.is_none() || seat.score.is_some();
        if self.stage == Stage::Playing && self.seats.iter().all(is_done) {
            self.enter(Stage::Reveal, now_ms);
        }
    }

    fn enter(&mut self, stage: Stage, now_ms: u64) {
        self.stage = stage;
        self.deadline_ms = now_ms
            + match stage {
                Stage::Countdown => COUNTDOWN_MS,
                Stage::Playing => self.limit_ms(),
                Stage::Lobby | Stage::Reveal | Stage::Podium => IDLE_MS,
            };
    }
}
