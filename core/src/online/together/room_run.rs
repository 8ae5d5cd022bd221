//! The rules of a game's rounds, for one clock and the seats that play by it.

use super::{
    Attempt, Marks, MemberId, Pace, RoomSettings, RoundTime, Seat,
    room_clock::{Clock, ENDLESS_MS, EndedGrid, IDLE_MS, Stage},
    round::Round,
};
use crate::{
    online::ticket::SLACK_MS,
    puzzle::{Given, Moves, Ruleset, Score},
    rules::{Refusal, bubble::Tap},
};

const COUNTDOWN_MS: u64 = 3_000;
/// How long the answer shows where rounds follow by themselves.
const REVEAL_MS: u64 = 8_000;
/// The longest that a client waits before it tries a lost server again.
const RECONNECT_MS: u64 = 5_000;
const MOST_ADDED_S: u32 = 3_600;
/// Of one pupil in one game, so that a full room's report fits one update.
pub const MAX_FALSE_EQUATIONS: usize = 60;

pub(super) struct Run<'a> {
    pub clock: &'a mut Clock,
    pub seats: &'a mut [Seat],
    pub rounds: &'a [Round],
    pub settings: RoomSettings,
}

impl<'a> Run<'a> {
    /// Does what is due. False if that is to close the room, since its host has done nothing.
    #[must_use]
    pub fn tick(&mut self, now_ms: u64) -> bool {
        let playing = self.seats.iter().filter(|seat| seat.is_playing());
        match self.clock.stage {
            _ if now_ms < self.clock.due_ms(playing.map(|seat| seat.lag_ms)) => {}
            _ if self.clock.paused_ms.is_some() => return false,
            Stage::Countdown => self.enter(Stage::Playing, now_ms),
            Stage::Playing => self.enter(Stage::Reveal, now_ms),
            Stage::Reveal if self.settings.goes_on_by_itself() => self.go_on(now_ms),
            _ => return false,
        }
        true
    }

    /// Gives a round back the time for which the server was down, and time to reconnect.
    pub fn resume(&mut self, down_since_ms: u64, now_ms: u64) {
        let most_ms = match self.clock.stage {
            _ if self.clock.paused_ms.is_some() => return,
            Stage::Countdown | Stage::Playing => self.length_ms(),
            Stage::Reveal if self.settings.goes_on_by_itself() => REVEAL_MS + RECONNECT_MS,
            _ => return,
        };
        self.clock.deadline_ms =
            now_ms + (self.clock.left_ms(down_since_ms) + RECONNECT_MS).min(most_ms);
    }

    pub fn guess(
        &mut self,
        by: MemberId,
        (round, row): (u32, usize),
        text: String,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        self.play(by, round, now_ms, |moves| {
            match moves.guesses.get(row) {
                None if row == moves.guesses.len() => moves.guesses.push(text),
                Some(earlier) if *earlier == text => {}
                _ => return Err(Refusal::Stale),
            }
            Ok(())
        })
    }

    pub fn tap(
        &mut self,
        by: MemberId,
        round: u32,
        taps: Vec<Tap>,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        let awaits = |grid: &EndedGrid| grid.round == round && grid.unfinished.contains(&by);
        if self.clock.ended_grid.as_ref().is_some_and(awaits) {
            return self.finish_late(by, taps, now_ms);
        }
        self.play(by, round, now_ms, |moves| {
            let goes_on = taps.starts_with(&moves.taps);
            goes_on.then(|| moves.taps = taps).ok_or(Refusal::Stale)
        })
    }

    /// One that comes too late is dropped without a word, since the player has seen it refused.
    pub fn note_false(&mut self, by: MemberId, round: u32, text: String) -> Result<(), Refusal> {
        let (game, index) = (self.game(), self.index_of(by)?);
        let seat = &mut self.seats[index];
        let Some(moves) = seat.moves.as_ref().filter(|_| round == self.clock.round) else {
            return Ok(());
        };
        let (Ruleset::Numble(variant), Given::Tiles(tiles)) =
            (game.ruleset(), game.replay(moves)?.game.given())
        else {
            return Err(Refusal::Malformed);
        };
        if !variant.parse(&text).is_err_and(|why| why.is_falsehood()) {
            return Err(Refusal::Malformed);
        }
        let earlier: usize = seat.past.iter().map(|it| it.false_equations.len()).sum();
        if text.chars().count() == tiles.len()
            && self.settings.has_report()
            && earlier + seat.false_equations.len() < MAX_FALSE_EQUATIONS
            && !seat.false_equations.contains(&text)
        {
            seat.false_equations.push(text);
        }
        Ok(())
    }

    pub fn go_on(&mut self, now_ms: u64) {
        match self.clock.stage {
            Stage::Reveal if self.clock.round as usize >= self.rounds.len() => {
                self.enter(Stage::Podium, now_ms)
            }
            Stage::Lobby | Stage::Reveal => {
                self.settle_all();
                let players = self.seats.iter_mut().filter(|seat| seat.is_in());
                players.for_each(|seat| seat.moves = Some(Moves::default()));
                (self.clock.round, self.clock.added_s) = (self.clock.round + 1, 0);
                self.clock.time = match self.settings.round_time {
                    RoundTime::Usual if self.settings.pace != Pace::Live => RoundTime::Unlimited,
                    time => time,
                };
                // Nobody is waited for, and no clock is about to start.
                let is_leisurely =
                    self.settings.pace != Pace::Live && self.clock.limit_ms(self.game()).is_none();
                self.enter(if is_leisurely { Stage::Playing } else { Stage::Countdown }, now_ms);
            }
            _ => {}
        }
    }

    /// Every round that is left counts as missed.
    pub fn give_up(&mut self, now_ms: u64) {
        loop {
            match self.clock.stage {
                Stage::Lobby | Stage::Reveal => self.go_on(now_ms),
                Stage::Countdown | Stage::Playing => self.enter(Stage::Reveal, now_ms),
                Stage::Podium | Stage::Closed => return,
            }
        }
    }

    pub fn skip(&mut self, now_ms: u64) {
        let round = self.clock.round;
        for seat in self.seats.iter_mut() {
            seat.for_each_pupil(|pupil| {
                pupil.earlier -=
                    pupil.past.pop_if(|it| it.round == round).map_or(0, |it| it.points);
                pupil.settle(None);
            });
        }
        self.clock.stage = Stage::Reveal;
        self.go_on(now_ms);
    }

    pub fn pause(&mut self, is_paused: bool, now_ms: u64) {
        let has_deadline = self.clock.stage == Stage::Playing
            || (self.clock.stage == Stage::Reveal && self.settings.goes_on_by_itself());
        if is_paused && has_deadline {
            self.clock.paused_ms.get_or_insert(now_ms);
        } else if let Some(paused_ms) = self.clock.paused_ms.take() {
            self.clock.deadline_ms += now_ms.saturating_sub(paused_ms);
        }
    }

    /// A grid's time is part of its rules, so it gets none.
    pub fn add_time(&mut self, total_s: u32) {
        let has_limit = self.clock.limit_ms(self.game()).is_some();
        if self.clock.stage == Stage::Playing && has_limit && !self.game().is_grid() {
            let more_s = total_s.min(MOST_ADDED_S).saturating_sub(self.clock.added_s);
            self.clock.added_s += more_s;
            self.clock.deadline_ms += 1_000 * u64::from(more_s);
        }
    }

    pub fn settle_all(&mut self) {
        for seat in self.seats.iter_mut() {
            seat.settle(seat.attempt(self.clock, self.rounds, self.settings));
        }
    }

    pub fn end_if_all_are_done(&mut self, now_ms: u64) {
        if self.clock.stage == Stage::Playing && !self.seats.iter().any(Seat::is_playing) {
            self.enter(Stage::Reveal, now_ms);
        }
    }

    pub fn enter(&mut self, stage: Stage, now_ms: u64) {
        self.pause(false, now_ms);
        if self.clock.stage == Stage::Playing && self.game().is_grid() {
            let began_ms = self.clock.deadline_ms.saturating_sub(self.length_ms());
            let lasted_ms = now_ms.saturating_sub(began_ms).min(self.game().out_of_time_ms());
            let playing = self.seats.iter().filter(|seat| seat.is_playing());
            let (round, unfinished) = (self.clock.round, playing.map(|seat| seat.id).collect());
            self.clock.ended_grid = Some(EndedGrid { round, began_ms, lasted_ms, unfinished });
        }
        self.clock.stage = stage;
        self.clock.deadline_ms = now_ms
            + match stage {
                Stage::Countdown => COUNTDOWN_MS,
                Stage::Playing => self.length_ms(),
                Stage::Reveal if self.settings.goes_on_by_itself() => REVEAL_MS,
                _ => self.wait_ms(),
            };
    }

    fn game(&self) -> &'a Round {
        self.clock.game(self.rounds)
    }

    fn length_ms(&self) -> u64 {
        self.clock.length_ms(self.game()).unwrap_or(self.wait_ms())
    }

    /// For what has no time of its own.
    fn wait_ms(&self) -> u64 {
        if self.settings.pace == Pace::Live { IDLE_MS } else { ENDLESS_MS }
    }

    fn index_of(&self, id: MemberId) -> Result<usize, Refusal> {
        self.seats.iter().position(|seat| seat.id == id && seat.is_in()).ok_or(Refusal::NotFound)
    }

    fn play(
        &mut self,
        by: MemberId,
        round: u32,
        now_ms: u64,
        change: impl FnOnce(&mut Moves) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let (index, game, clock) = (self.index_of(by)?, self.game(), &*self.clock);
        let seat = &self.seats[index];
        let before = seat.moves.as_ref().filter(|_| round == clock.round);
        let mut moves = before.ok_or(Refusal::Stale)?.clone();
        change(&mut moves)?;
        if Some(&moves) == before {
            return Ok(());
        } else if clock.stage != Stage::Playing || seat.score.is_some() {
            return Err(Refusal::Stale);
        }
        let at_ms = clock.paused_ms.unwrap_or(now_ms);
        let taken_ms = (at_ms + self.length_ms()).saturating_sub(clock.deadline_ms);
        let tapped_ms = moves.taps.last().map(|tap| u64::from(tap.at_ms));
        let is_past_own_time = at_ms >= clock.deadline_with(seat.lag_ms);
        // A tap that was made before a pause may arrive in it.
        let is_in_pause = clock.paused_ms.is_some() && tapped_ms.is_none_or(|ms| ms > taken_ms);
        if is_in_pause || (is_past_own_time && tapped_ms >= Some(game.out_of_time_ms())) {
            return Err(Refusal::Stale);
        }
        let (score, gained) = game.judge(&moves, taken_ms, clock.limit_ms(game))?;
        let lag_ms = tapped_ms.map(|at_ms| taken_ms.saturating_sub(at_ms).min(SLACK_MS));
        let seat = &mut self.seats[index];
        seat.lag_ms = seat.lag_ms.into_iter().chain(lag_ms).min();
        (seat.moves, seat.score, seat.gained) = (Some(moves), score, gained);
        self.end_if_all_are_done(now_ms);
        Ok(())
    }

    /// Takes a win that was made in time and held up, even if the host has gone on meanwhile.
    fn finish_late(&mut self, by: MemberId, taps: Vec<Tap>, now_ms: u64) -> Result<(), Refusal> {
        let index = self.index_of(by)?;
        let (seat, grid) =
            (&mut self.seats[index], self.clock.ended_grid.as_mut().ok_or(Refusal::Stale)?);
        let game = self.rounds.iter().zip(1..).find(|&(_, round)| round == grid.round);
        let (game, moves) = (game.ok_or(Refusal::Stale)?.0, Moves { guesses: Vec::new(), taps });
        let taken_ms = now_ms.saturating_sub(grid.began_ms);
        let (score, gained) = game.judge(&moves, taken_ms, Some(game.limit_ms()))?;
        let Some(Score::Time { ms }) = score else { return Ok(()) };
        if u64::from(ms) >= grid.lasted_ms {
            return Err(Refusal::Stale);
        }
        grid.unfinished.retain(|&id| id != by);
        if let Some(attempt) = seat.past.iter_mut().find(|it| it.round == grid.round) {
            (attempt.score, attempt.points) = (score, gained);
            seat.earlier += gained;
        } else if grid.round == self.clock.round && seat.moves.is_some() {
            (seat.moves, seat.score, seat.gained) = (Some(moves), score, gained);
        }
        Ok(())
    }
}

impl Seat {
    /// At the clock's round. One that is open counts only once they have made a move in it.
    pub(super) fn attempt(
        &self,
        clock: &Clock,
        rounds: &[Round],
        settings: RoomSettings,
    ) -> Option<Attempt> {
        let (game, is_over) = (clock.game(rounds), clock.is_between_rounds());
        let moves = self.moves.as_ref().filter(|_| is_over || self.has_moved())?;
        let shared = Some(moves).filter(|_| !settings.has_report());
        let progress = shared.and_then(|moves| game.replay(moves).ok());
        Some(Attempt {
            round: clock.round,
            score: self.score.or((is_over && !game.is_sprint()).then_some(Score::Lost)),
            points: self.gained,
            false_equations: self.false_equations.clone(),
            marks: progress.iter().flat_map(|it| Marks::side_by_side(&it.game.boards())).collect(),
        })
    }
}
