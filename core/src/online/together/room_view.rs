//! A room as its host or one of its players sees it.

use std::cmp::Reverse;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    Attempt, JoinCode, Label, Marks, MemberId, Pace, PartyId, Room, RoomSettings, Seat,
    room_clock::{Clock, Stage},
    round::Progress,
    seat::Presence,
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
    pub title: Option<Label>,
    pub settings: RoomSettings,
    /// The host's date when it was opened.
    pub opened: NaiveDate,
    pub is_locked: bool,
    /// That of the latest round to have begun, or else of the first.
    pub ruleset: Ruleset,
    pub is_sprint: bool,
    pub is_host: bool,
    /// From 1; 0 before the first. Where each has their own pace, this and the phase are the viewer's.
    pub round: u32,
    pub rounds: u32,
    pub phase: RoomPhase,
    /// While the round is open, and with its answer.
    pub clue: Option<String>,
    /// False for a round with no limit, whose deadline is far off.
    pub is_timed: bool,
    pub added_s: u32,
    /// The time that is left, while the host has paused it.
    pub paused_ms: Option<u64>,
    /// When the next round starts by itself.
    pub goes_on_ms: Option<u64>,
    /// The room in which a friend has begun another game.
    pub next: Option<PartyId>,
    pub players: u32,
    /// `None` for a host who only watches.
    pub you: Option<OwnSeat>,
    /// Everyone for the host and for friends, and the leaders for a player between rounds. Those who
    /// have a place are in its order.
    pub seats: Vec<SeatView>,
    /// For the host, who can let them back. Each has the device's id, and their own number there.
    pub removed: Vec<(MemberId, u32, Label)>,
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
    /// The names of the others who have played on this device.
    pub others: Vec<Label>,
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
    /// Tells the pupils of one device apart.
    pub pupil: u32,
    pub nickname: Label,
    /// How many rounds are over for them, and how many of those they solved.
    pub finished: u32,
    pub solved: u32,
    /// Between friends, each round that they have begun, with its colours.
    pub attempts: Vec<Attempt>,
    /// False for a player who waits for the next round.
    pub is_in_round: bool,
    pub marks: Vec<Marks>,
    /// A grid's bubbles, or a sprint's solved boards.
    pub popped: u8,
    pub score: Option<Score>,
    pub gained: u32,
    pub points: u32,
    /// From 1, and 0 while a round is open or the standings are hidden. Equal points share a place.
    pub place: u32,
}

impl Room {
    pub fn view(&self, id: PartyId, viewer: MemberId) -> RoomView {
        self.view_with(id, viewer, self.seats_seen_by(viewer))
    }

    /// Those whom a list shows, in the order of joining. A friend who has left is still compared with.
    fn listed(&self) -> impl Iterator<Item = &Seat> {
        self.reported().filter(|seat| seat.is_in() || !self.settings.has_report())
    }

    pub(super) fn seats_seen_by(&self, viewer: MemberId) -> Vec<SeatView> {
        let sees_all = self.host == Some(viewer) || !self.settings.has_report();
        let has_places = self.has_places(self.seat(viewer));
        let mut seats = Vec::from_iter(self.listed().filter(|_| sees_all || has_places));
        if has_places {
            seats.sort_by_key(|seat| Reverse(seat.points()));
        }
        let view = |seat| self.seat_view(seat, &self.progress(Some(seat)), has_places);
        if sees_all {
            return seats.into_iter().map(view).collect();
        }
        // A classmate learns who leads, and not who missed.
        let leader = |seat| SeatView {
            score: None,
            gained: 0,
            finished: 0,
            solved: 0,
            ..self.seat_view(seat, &None, true)
        };
        seats.into_iter().take(LEADERS).filter(|seat| seat.points() > 0).map(leader).collect()
    }

    pub(super) fn view_with(
        &self,
        id: PartyId,
        viewer: MemberId,
        seats: Vec<SeatView>,
    ) -> RoomView {
        let (seat, is_host) = (self.seat(viewer), self.host == Some(viewer));
        let (clock, progress) = (self.clock_of(seat), self.progress(seat));
        let game = clock.game(&self.rounds.all);
        let lags_ms = self.seats.iter().filter(|it| it.is_playing()).map(|it| it.lag_ms);
        let deadline_ms =
            clock.deadline_with(seat.map_or_else(|| lags_ms.max().flatten(), |it| it.lag_ms));
        let pupils = self.seats.iter().flat_map(Seat::pupils);
        let removed = pupils.filter(|it| is_host && it.presence == Presence::Removed);
        let goes_on = clock.stage == Stage::Reveal && self.settings.goes_on_by_itself();
        RoomView {
            id,
            code: self.code.clone(),
            title: self.title.clone(),
            settings: self.settings,
            opened: self.locale.date,
            is_locked: self.is_locked,
            ruleset: game.ruleset(),
            is_sprint: game.is_sprint(),
            is_host,
            round: clock.round,
            rounds: self.rounds.all.len() as u32,
            phase: match clock.stage {
                Stage::Lobby => RoomPhase::Lobby,
                Stage::Countdown => RoomPhase::Countdown { deadline_ms },
                Stage::Playing => RoomPhase::Playing {
                    deadline_ms,
                    limit_ms: clock.length_ms(game).unwrap_or(0),
                    given: progress.as_ref().map_or(Given::Tiles(Vec::new()), |it| it.game.given()),
                },
                Stage::Reveal => RoomPhase::Reveal { answers: game.answers() },
                Stage::Podium | Stage::Closed => RoomPhase::Podium,
            },
            clue: self
                .clue(clock.round)
                .filter(|_| matches!(clock.stage, Stage::Playing | Stage::Reveal)),
            is_timed: clock.limit_ms(game).is_some(),
            added_s: clock.added_s,
            paused_ms: clock.paused_ms.map(|paused_ms| deadline_ms.saturating_sub(paused_ms)),
            goes_on_ms: goes_on.then_some(deadline_ms),
            next: self.next,
            players: self.listed().count() as u32,
            you: seat.map(|seat| self.own_seat(seat, &progress)),
            seats,
            removed: removed.map(|it| (it.id, it.pupil, it.shown_name().clone())).collect(),
        }
    }

    pub(super) fn clue(&self, round: u32) -> Option<String> {
        self.clues.get((round as usize).checked_sub(1)?)?.clone()
    }

    /// Whether one with this seat, or a host with none, is shown the standings now.
    fn has_places(&self, seat: Option<&Seat>) -> bool {
        let clock = self.clock_of(seat);
        let is_due = match self.settings.pace {
            Pace::Homework { .. } => clock.stage == Stage::Podium,
            _ => clock.is_between_rounds(),
        };
        is_due && !self.settings.hides_standings
    }

    /// `None` for stored moves that this release cannot play again.
    fn progress(&self, seat: Option<&Seat>) -> Option<Progress> {
        let game = self.clock_of(seat).game(&self.rounds.all);
        game.replay(seat.and_then(|seat| seat.moves.as_ref()).unwrap_or(&Moves::default())).ok()
    }

    fn seat_view(&self, seat: &Seat, progress: &Option<Progress>, has_place: bool) -> SeatView {
        let popped = progress.as_ref().map_or(0, |progress| match &progress.game {
            Game::Bubble(grid) => grid.round().splits().len() as u8,
            _ => progress.solved as u8,
        });
        let ahead = || self.listed().filter(|other| other.points() > seat.points()).count() as u32;
        let clock: &Clock = self.clock_of(Some(seat));
        let scores = seat.past.iter().map(|attempt| attempt.score).chain([seat.score]);
        let attempts = || {
            let current = seat.attempt(clock, &self.rounds.all, self.settings);
            seat.past.iter().cloned().chain(current).collect()
        };
        SeatView {
            id: seat.id,
            pupil: seat.pupil,
            nickname: seat.shown_name().clone(),
            finished: self.rounds_finished(seat),
            solved: scores.flatten().filter(|score| score.is_win()).count() as u32,
            attempts: if self.settings.has_report() { Vec::new() } else { attempts() },
            is_in_round: seat.moves.is_some(),
            marks: progress.iter().flat_map(|it| Marks::side_by_side(&it.game.boards())).collect(),
            popped,
            score: seat.score,
            gained: seat.gained,
            points: seat.points(),
            place: if has_place { 1 + ahead() } else { 0 },
        }
    }

    pub(super) fn rounds_finished(&self, seat: &Seat) -> u32 {
        let is_over = self.clock_of(Some(seat)).is_between_rounds() || seat.score.is_some();
        seat.past.len() as u32 + u32::from(seat.moves.is_some() && is_over)
    }

    fn own_seat(&self, seat: &Seat, progress: &Option<Progress>) -> OwnSeat {
        let Moves { guesses, taps } = seat.moves.clone().unwrap_or_default();
        let ended = |Progress { earlier, .. }: &Progress| {
            let (last, number) = (earlier.last()?, earlier.len() as u32);
            let is_solved = last.outcome() != Some(Outcome::Lost);
            Some(EndedBoard { number, answer: last.answer().to_string(), is_solved })
        };
        // One who has lost could pass the answer on.
        let clock = self.clock_of(Some(seat));
        let is_grid = clock.game(&self.rounds.all).is_grid();
        let hides_nothing =
            clock.is_between_rounds() || seat.score.is_some_and(|score| score.is_win() || is_grid);
        let count = guesses.len();
        let others = seat.resting.iter().filter(|other| other.presence != Presence::Removed);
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
            seat: self.seat_view(seat, progress, self.has_places(Some(seat))),
            boards: progress.as_ref().map(|it| it.game.boards()).unwrap_or_default(),
            guesses: count,
            taps,
            ended: progress.as_ref().and_then(ended),
            record: progress.as_ref().filter(|_| hides_nothing).map(record),
            others: others.map(|other| other.nickname.clone()).collect(),
        }
    }
}

impl SeatView {
    pub fn is(&self, other: &Self) -> bool {
        (self.id, self.pupil) == (other.id, other.pupil)
    }
}

impl RoomView {
    pub fn is_live(&self) -> bool {
        self.settings.pace == Pace::Live
    }

    /// Its title, or else its game's name.
    pub fn name(&self) -> String {
        self.title.as_ref().map_or_else(|| self.ruleset.name(), ToString::to_string)
    }

    /// The last on which it can be played, by the host's calendar.
    pub fn last_day(&self) -> Option<NaiveDate> {
        self.opened.checked_add_days(Days::new(self.settings.pace.days()?.into()))
    }

    /// Takes a view that has only the seats that are new or changed, unless it is of another room.
    pub fn apply(&mut self, mut change: Self) {
        if change.id != self.id {
            return;
        }
        for seat in std::mem::replace(&mut change.seats, std::mem::take(&mut self.seats)) {
            match change.seats.iter_mut().find(|known| known.is(&seat)) {
                Some(known) => *known = seat,
                None => change.seats.push(seat),
            }
        }
        *self = change;
    }

    /// Moves the deadline from a clock that reads `from_ms` to one that reads `to_ms`.
    pub(crate) fn change_clock(&mut self, from_ms: u64, to_ms: u64) {
        self.goes_on_ms = self.goes_on_ms.map(|ms| to_ms + ms.saturating_sub(from_ms));
        if let RoomPhase::Countdown { deadline_ms } | RoomPhase::Playing { deadline_ms, .. } =
            &mut self.phase
        {
            *deadline_ms = to_ms + deadline_ms.saturating_sub(from_ms);
        }
    }
}
