//! A room in which two friends race.

use super::{Contest, Duel, Label, MemberId, Room, RoomView, Seat, SeatView};
use crate::rules::{DAY_MS, Refusal};

/// How long a race that ran out of time stays, for the two to see its result.
const RESULT_MS: u64 = 14 * DAY_MS;

impl Room {
    pub(super) fn duel(&self) -> Option<Duel> {
        let ([first, second], game) = (self.seats.as_slice(), self.rounds.all.first()?) else {
            return None;
        };
        (self.is_open() && !self.settings.has_report()).then_some(())?;
        let is_over = self.has_finished(first) && self.has_finished(second);
        let result = is_over.then(|| first.points().cmp(&second.points()));
        let contest =
            if game.is_sprint() { Contest::Sprint } else { Contest::Race(game.ruleset()) };
        Some(Duel::new(
            [first, second].map(|seat| (seat.id, seat.nickname.clone())),
            contest,
            result,
        ))
    }

    /// Both have begun it, and one who is still there has not finished.
    pub(super) fn is_race_under_way(&self) -> bool {
        let is_behind = |seat: &Seat| seat.is_in() && !self.has_finished(seat);
        self.duel().is_some()
            && self.seats.iter().all(Seat::has_played)
            && self.seats.iter().any(is_behind)
    }

    /// Its last day is over.
    pub(super) fn end_race(&mut self, now_ms: u64) {
        for id in Vec::from_iter(self.seats.iter().map(|seat| seat.id)) {
            self.give_up_race(id, now_ms);
        }
        self.clock.deadline_ms = now_ms + RESULT_MS;
    }

    /// Or the friend would wait for them in vain. One who has not begun has only declined.
    pub(super) fn give_up_race(&mut self, id: MemberId, now_ms: u64) {
        if !self.settings.has_report() && self.seat(id).is_some_and(Seat::has_played) {
            _ = self.run(id, |run| run.give_up(now_ms));
        }
    }

    fn has_finished(&self, seat: &Seat) -> bool {
        self.rounds_finished(seat) as usize == self.rounds.all.len()
    }

    /// In a new one that nobody has joined.
    pub fn seat_friends(&mut self, friends: &[(MemberId, Label)]) -> Result<(), Refusal> {
        (!self.settings.has_report()).then_some(()).ok_or(Refusal::Malformed)?;
        self.seats = friends.iter().map(|(id, name)| self.seat_for(*id, name.clone())).collect();
        Ok(())
    }

    /// The friend whom it has seated, until they have played in it.
    pub fn awaited_by(&self, challenger: MemberId) -> Option<MemberId> {
        let is_awaited = |seat: &&Seat| seat.id != challenger && seat.is_in() && !seat.has_played();
        self.seats.iter().find(is_awaited).map(|seat| seat.id)
    }
}

impl RoomView {
    pub fn is_race(&self) -> bool {
        !self.settings.has_report()
    }

    /// In a race.
    pub fn rival(&self) -> Option<&SeatView> {
        let you = self.you.as_ref().filter(|_| self.is_race())?;
        self.seats.iter().find(|seat| !seat.is(&you.seat))
    }

    pub fn contest(&self) -> Contest {
        if self.is_sprint { Contest::Sprint } else { Contest::Race(self.ruleset) }
    }
}
