//! A room: one game of several rounds, played live or at each player's own pace, and then its report.

use std::{mem::take, slice::from_mut};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    JoinCode, Label, MAX_OPEN_DAYS, MemberId, Pace, PartyId, PartyKind, RoomAction, RoomSettings,
    RoundSetup, Seat,
    old_forms::StoredRounds,
    room_clock::{Clock, IDLE_MS, Stage, is_default},
    room_run::Run,
    round::Round,
};
use crate::{
    rules::{DAY_MS, HOUR_MS, LONGEST_DAY_MS, Refusal, Rng, Seed},
    texts::Language,
};

/// How long a report is kept after its room has closed.
pub const REPORT_DAYS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub(super) code: JoinCode,
    /// `None` once nothing of it is to be kept.
    pub(super) host: Option<MemberId>,
    #[serde(flatten)]
    pub(super) rounds: Rounds,
    /// By round. It is empty if none has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clues: Vec<Option<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) title: Option<Label>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) settings: RoomSettings,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) locale: Locale,
    /// When the day on which it was opened ends, for its host.
    #[serde(default)]
    first_midnight_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_locked: bool,
    /// Where the seats have their own, it stays in the lobby until the room closes.
    #[serde(flatten)]
    pub(super) clock: Clock,
    /// The room in which its friends have gone on to another game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) next: Option<PartyId>,
    pub(super) seats: Vec<Seat>,
}

/// The host's own day and language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Locale {
    pub date: NaiveDate,
    pub day_left_ms: u64,
    /// Of made-up names.
    pub language: Language,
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

impl Room {
    /// A live one, with the usual settings.
    pub fn new(
        host: MemberId,
        rounds: &[RoundSetup],
        seed: Seed,
        now_ms: u64,
    ) -> Result<Self, Refusal> {
        let has_clues = rounds.iter().any(|round| round.clue.is_some());
        Ok(Self {
            // From a seed of its own, or the code would give the puzzles away.
            code: JoinCode::new(PartyKind::Room, Rng::new("room code", seed).seed()),
            host: Some(host),
            rounds: Rounds { all: Round::deal(rounds, seed).ok_or(Refusal::Malformed)? },
            clues: rounds.iter().filter(|_| has_clues).map(|round| round.clue.clone()).collect(),
            title: None,
            settings: RoomSettings::default(),
            locale: Locale::default(),
            first_midnight_ms: now_ms,
            is_locked: false,
            clock: Clock::at(Stage::Lobby, now_ms + IDLE_MS),
            next: None,
            seats: Vec::new(),
        })
    }

    /// For a new one that nobody has joined.
    pub fn arranged(
        mut self,
        title: Option<Label>,
        settings: RoomSettings,
        locale: Locale,
    ) -> Result<Self, Refusal> {
        self.first_midnight_ms += locale.day_left_ms.min(LONGEST_DAY_MS);
        (self.title, self.settings, self.locale) = (title, settings, locale);
        self.set_last_day(settings.pace)?;
        Ok(self)
    }

    pub fn apply(&mut self, by: MemberId, action: RoomAction, now_ms: u64) -> Result<(), Refusal> {
        self.tick(now_ms);
        let (is_host, is_live) = (self.host == Some(by), self.is_live());
        match action {
            RoomAction::Delete if is_host && self.settings.has_report() => self.host = None,
            RoomAction::Leave => self.leave(by, now_ms),
            _ if !self.is_open() => return Err(Refusal::Stale),
            RoomAction::Guess { round, row, text } => {
                self.run(by, |run| run.guess(by, (round, row), text, now_ms))??
            }
            RoomAction::Taps { round, taps } => {
                self.run(by, |run| run.tap(by, round, taps, now_ms))??
            }
            RoomAction::FalseEquation { round, text } => {
                self.run(by, |run| run.note_false(by, round, text))??
            }
            RoomAction::HandOver(_) if self.seat(by).is_none() => return Err(Refusal::NotFound),
            RoomAction::HandOver(nickname) => self.join(by, nickname)?,
            RoomAction::Next { after } if is_host || !is_live => self.run(by, |run| {
                if run.clock.round == after {
                    run.go_on(now_ms)
                }
            })?,
            // At one's own pace, this gives the round up.
            RoomAction::EndRound(round) if is_host || !is_live => self.run(by, |run| {
                if (run.clock.round, run.clock.stage) == (round, Stage::Playing) {
                    run.enter(Stage::Reveal, now_ms)
                }
            })?,
            action if is_host && self.settings.has_report() => self.direct(action, now_ms)?,
            _ => return Err(Refusal::NotOwner),
        }
        // A pupil may have taken the device back after their time ran out, or have left a round to nobody.
        if self.is_open() && is_live {
            self.live_run().end_if_all_are_done(now_ms);
        }
        self.tick(now_ms);
        Ok(())
    }

    /// The host's own actions.
    fn direct(&mut self, action: RoomAction, now_ms: u64) -> Result<(), Refusal> {
        let current = self.is_live().then_some(self.clock.round);
        match action {
            RoomAction::SkipRound(round) if current == Some(round) && self.clock.is_running() => {
                self.live_run().skip(now_ms)
            }
            RoomAction::Pause { round, is_paused } if current == Some(round) => {
                self.live_run().pause(is_paused, now_ms)
            }
            RoomAction::AddTime { round, total_s } if current == Some(round) => {
                self.live_run().add_time(total_s)
            }
            RoomAction::Lock(is_locked) => self.is_locked = is_locked,
            RoomAction::Configure(settings) => self.configure(settings, now_ms)?,
            RoomAction::Rename { id, pupil, nickname } => self.rename(id, pupil, nickname)?,
            RoomAction::Remove { id, pupil } => self.remove(id, pupil),
            RoomAction::Readmit { id, pupil } => self.readmit(id, pupil)?,
            _ => {}
        }
        Ok(())
    }

    fn configure(&mut self, settings: RoomSettings, now_ms: u64) -> Result<(), Refusal> {
        let before = self.settings;
        let pace = match (before.pace, settings.pace) {
            (Pace::Homework { .. }, pace @ Pace::Homework { .. }) => pace,
            (pace, _) => pace,
        };
        self.set_last_day(pace)?;
        self.settings = RoomSettings { pace, ..settings };
        if before.made_up_names != settings.made_up_names {
            self.make_up_all_names();
        }
        if before.rounds_follow != settings.rounds_follow && self.clock.stage == Stage::Reveal {
            self.live_run().enter(Stage::Reveal, now_ms);
        }
        Ok(())
    }

    fn set_last_day(&mut self, pace: Pace) -> Result<(), Refusal> {
        match pace.days() {
            Some(days) if days > MAX_OPEN_DAYS => return Err(Refusal::Malformed),
            // An hour late, since the clocks may go back before then.
            Some(days) => {
                self.clock.deadline_ms = self.first_midnight_ms + u64::from(days) * DAY_MS + HOUR_MS
            }
            None => {}
        }
        Ok(())
    }

    /// The player's seat after a move that changes nothing else, as most do. It needs no other seat,
    /// so the room may have been read without them. `None` leaves the action to [`apply`](Self::apply).
    pub fn move_alone(mut self, by: MemberId, action: RoomAction, now_ms: u64) -> Option<Seat> {
        use RoomAction::{FalseEquation, Guess, Taps};
        matches!(action, Guess { .. } | Taps { .. } | FalseEquation { .. }).then_some(())?;
        let (rest, before) = (self.without_seats(), self.seat(by)?);
        let clock = self.clock_of(Some(before));
        (clock.stage == Stage::Playing && now_ms < clock.deadline_ms).then_some(())?;
        let timing = |seat: &Seat| (seat.lag_ms, seat.clock.clone());
        let before = timing(before);
        self.apply(by, action, now_ms).ok()?;
        // A finish can end the round, and a lag can move its end.
        let seat = self.seat(by).filter(|seat| seat.is_playing() && timing(seat) == before)?;
        (self.without_seats() == rest).then(|| seat.clone())
    }

    /// In the order of joining, with those who have gone.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A server stores this and each seat apart.
    pub fn without_seats(&self) -> Self {
        Self {
            code: self.code.clone(),
            rounds: self.rounds.clone(),
            clues: self.clues.clone(),
            title: self.title.clone(),
            clock: self.clock.clone(),
            seats: Vec::new(),
            ..*self
        }
    }

    pub fn with_seats(self, seats: Vec<Seat>) -> Self {
        Self { seats, ..self }
    }

    pub fn kind(&self) -> PartyKind {
        match self.settings.pace {
            _ if self.clock.stage == Stage::Closed => PartyKind::Report,
            Pace::Live => PartyKind::Room,
            _ => PartyKind::PacedRoom,
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.settings.pace == Pace::Live
    }

    pub(super) fn is_open(&self) -> bool {
        self.host.is_some() && self.clock.stage != Stage::Closed
    }

    pub(super) fn due_ms(&self) -> u64 {
        let playing = self.seats.iter().filter(|seat| seat.is_playing());
        let own = |seat: &Seat| {
            let clock = seat.clock.as_ref().filter(|clock| clock.is_running())?;
            Some(clock.deadline_with(seat.lag_ms))
        };
        let shared = self.clock.due_ms(playing.clone().map(|seat| seat.lag_ms));
        playing.filter_map(own).fold(shared, u64::min)
    }

    pub(super) fn tick(&mut self, now_ms: u64) {
        if !self.is_open() {
            self.host.take_if(|_| now_ms >= self.clock.deadline_ms);
        } else if self.live_run().tick(now_ms) {
            self.for_each_own_run(|run| _ = run.tick(now_ms));
        } else if self.is_race_under_way() {
            self.end_race(now_ms);
        } else {
            self.close(now_ms);
        }
    }

    pub(super) fn resume(&mut self, down_since_ms: u64, now_ms: u64) {
        self.live_run().resume(down_since_ms, now_ms);
        self.for_each_own_run(|run| run.resume(down_since_ms, now_ms));
    }

    /// Keeps what the report needs, if anything was played, and nothing else.
    pub(super) fn close(&mut self, now_ms: u64) {
        let (shared, rounds, settings) = (&self.clock, &self.rounds.all, self.settings);
        self.seats = take(&mut self.seats).into_iter().filter_map(Seat::without_removed).collect();
        for seat in &mut self.seats {
            seat.for_each_pupil(|pupil| {
                let own = pupil.clock.take();
                pupil.settle(pupil.attempt(own.as_ref().unwrap_or(shared), rounds, settings));
            });
        }
        self.clock = Clock::at(Stage::Closed, now_ms + u64::from(REPORT_DAYS) * DAY_MS);
        if !(settings.has_report() && self.reported().any(Seat::has_played)) {
            self.host = None;
        }
    }

    /// That of a player who is in the room now.
    pub(super) fn seat(&self, id: MemberId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id && seat.is_in())
    }

    pub(super) fn clock_of<'a>(&'a self, seat: Option<&'a Seat>) -> &'a Clock {
        seat.and_then(|seat| seat.clock.as_ref()).unwrap_or(&self.clock)
    }

    pub(super) fn live_run(&mut self) -> Run<'_> {
        let Self { clock, seats, rounds, settings, .. } = self;
        Run { clock, seats, rounds: &rounds.all, settings: *settings }
    }

    /// The one in which this player plays.
    pub(super) fn run<T>(
        &mut self,
        by: MemberId,
        act: impl FnOnce(&mut Run) -> T,
    ) -> Result<T, Refusal> {
        if self.is_live() {
            return Ok(act(&mut self.live_run()));
        }
        let seat = self.seats.iter_mut().find(|seat| seat.id == by && seat.is_in());
        let done = seat.and_then(|seat| own_run(seat, &self.rounds.all, self.settings, act));
        done.ok_or(Refusal::NotFound)
    }

    fn for_each_own_run(&mut self, act: impl Fn(&mut Run)) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_playing()) {
            own_run(seat, &self.rounds.all, self.settings, &act);
        }
    }
}

/// `None` for a seat that has no clock of its own.
fn own_run<T>(
    seat: &mut Seat,
    rounds: &[Round],
    settings: RoomSettings,
    act: impl FnOnce(&mut Run) -> T,
) -> Option<T> {
    let mut clock = seat.clock.take()?;
    let done = act(&mut Run { clock: &mut clock, seats: from_mut(seat), rounds, settings });
    seat.clock = Some(clock);
    Some(done)
}
