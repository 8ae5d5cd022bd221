//! A match's two clocks: that of the turn, and that of a player who is away.

use super::{Ending, Match, Seat, Stage, Wish};

const AWAY_MS: u64 = 30_000;

impl Stage {
    pub(super) fn length_ms(self) -> u64 {
        match self {
            Self::Ready => 15_000,
            Self::Turn => 30_000,
            Self::Reveal => 5_000,
            Self::Over { .. } => 0,
        }
    }
}

impl Match {
    /// When [`tick`](Self::tick) next has something to do.
    pub fn due_ms(&self) -> Option<u64> {
        let away = self.players.iter().filter_map(|player| player.away_until_ms);
        away.chain([self.deadline_ms]).min().filter(|_| !self.is_over())
    }

    /// Settles what has fallen due. The next stage gets its full time, however late this call.
    pub fn tick(&mut self, now_ms: u64) {
        while let Some(due_ms) = self.due_ms().filter(|&due_ms| due_ms <= now_ms) {
            let only = |test: &dyn Fn(Seat) -> bool| Seat::BOTH.into_iter().find(|&s| test(s));
            if self.players.iter().any(|player| player.away_until_ms == Some(due_ms)) {
                let present = only(&|seat| self.player(seat).away_until_ms.is_none());
                self.end(Ending::Abandoned, present);
            } else if self.stage == Stage::Ready {
                let ready = only(&|seat| self.player(seat).ready);
                self.end(Ending::NotStarted, ready);
            } else if self.stage == Stage::Turn {
                self.fill_row(None, now_ms);
            } else {
                self.begin_round(now_ms);
            }
        }
    }

    /// A player has connected or disconnected. One who goes takes back an offer of a rematch.
    pub fn set_present(&mut self, seat: Seat, present: bool, now_ms: u64) {
        self.tick(now_ms);
        let until_ms = self.away_deadline_ms(now_ms);
        let player = self.player_mut(seat);
        player.away_until_ms = (!present).then(|| player.away_until_ms.unwrap_or(until_ms));
        if !present && player.wish == Wish::Rematch {
            player.wish = Wish::Undecided;
        }
    }

    /// Starts both clocks afresh, after a time in which the match was not served.
    pub fn resume(&mut self, present: [bool; 2], now_ms: u64) {
        self.enter(self.stage, now_ms);
        self.players.iter_mut().for_each(|player| player.away_until_ms = None);
        for (seat, present) in Seat::BOTH.into_iter().zip(present) {
            self.set_present(seat, present, now_ms);
        }
    }

    pub(super) fn enter(&mut self, stage: Stage, now_ms: u64) {
        self.stage = stage;
        self.deadline_ms = now_ms + stage.length_ms();
    }

    /// The away clock stands while the answer shows.
    pub(super) fn begin_reveal(&mut self, now_ms: u64) {
        self.enter(Stage::Reveal, now_ms);
        for until_ms in self.players.iter_mut().filter_map(|player| player.away_until_ms.as_mut()) {
            *until_ms += Stage::Reveal.length_ms();
        }
    }

    fn away_deadline_ms(&self, now_ms: u64) -> u64 {
        AWAY_MS + if self.stage == Stage::Reveal { self.deadline_ms } else { now_ms }
    }
}
