//! A room for all who watch it, with its host's list kept up a seat at a time.

use super::{MemberId, PartyId, Room, RoomView, SeatView, room::Stage};

pub struct SharedRoom {
    id: PartyId,
    room: Room,
    /// As the host sees them.
    seats: Vec<SeatView>,
    /// Those of them that changed last. `None` if some have gone or changed places.
    changed: Option<Vec<SeatView>>,
}

impl SharedRoom {
    pub fn new(id: PartyId, room: Room) -> Self {
        let seats = room.host.map(|host| room.seats_seen_by(host)).unwrap_or_default();
        Self { id, room, seats, changed: None }
    }

    /// Takes the place of the room that its watchers were last sent.
    pub fn succeed(&mut self, earlier: Self) {
        let (now, before) = (&self.seats, &earlier.seats);
        let goes_on =
            before.len() <= now.len() && before.iter().zip(now).all(|(a, b)| a.id == b.id);
        let changed = now.iter().enumerate().filter(|&(at, seat)| before.get(at) != Some(seat));
        self.changed = goes_on.then(|| changed.map(|(_, seat)| seat.clone()).collect());
    }

    /// Takes the room with only the seats that have [moved alone](Room::move_alone). False if more
    /// than those has changed, and it must be read whole.
    #[must_use]
    pub fn update(&mut self, moved: Room) -> bool {
        let is_same = moved.without_seats() == self.room.without_seats();
        let Some(host) = moved.host.filter(|_| is_same && moved.stage == Stage::Playing) else {
            return false;
        };
        let index = |id| self.room.seats.iter().position(|seat| seat.id == id);
        let indices: Option<Vec<_>> = moved.seats.iter().map(|seat| index(seat.id)).collect();
        let Some(indices) = indices else { return false };
        let changed = moved.seats_seen_by(host);
        for ((index, seat), view) in indices.into_iter().zip(moved.seats).zip(&changed) {
            (self.room.seats[index], self.seats[index]) = (seat, view.clone());
        }
        self.changed = Some(changed);
        true
    }

    pub fn is_host(&self, viewer: MemberId) -> bool {
        self.room.host == Some(viewer)
    }

    /// `None` for one who is not in it.
    pub fn seen_by(&self, viewer: MemberId) -> Option<RoomView> {
        match self.is_host(viewer) {
            true => Some(self.room.view_with(self.id, viewer, self.seats.clone())),
            false => self.room.seat(viewer).map(|_| self.room.view(self.id, viewer)),
        }
    }

    /// For a host who has the room as it was before: with only the seats that are new or changed.
    pub fn change_for(&self, viewer: MemberId) -> Option<RoomView> {
        let changed = self.changed.as_ref().filter(|_| self.is_host(viewer))?;
        Some(self.room.view_with(self.id, viewer, changed.clone()))
    }
}
