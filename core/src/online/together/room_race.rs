//! A room in which two friends race.

use super::{Contest, Duel, Label, MemberId, Room, RoomView, Seat, SeatView};
use crate::rules::Refusal;

/// What the code of a link to one of the player's races starts with.
pub(crate) const RACE_LINK_PREFIX: &str = "race-";

impl Room {
    pub(super) fn duel(&self) -> Option<Duel> {
        let ([first, second], game) = (self.seats.as_slice(), self.rounds.all.first()?) else {
            return None;
        };
        (self.is_open() && !self.settings.has_report()).then_some(())?;
        let is_done = |seat| self.rounds_finished(seat) as usize == self.rounds.all.len();
        let result =
            (is_done(first) && is_done(second)).then(|| first.points().cmp(&second.points()));
        let contest =
            if game.is_sprint() { Contest::Sprint } else { Contest::Race(game.ruleset()) };
        Some(Duel::new(
            [first, second].map(|seat| (seat.id, seat.nickname.clone())),
            contest,
            result,
        ))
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
