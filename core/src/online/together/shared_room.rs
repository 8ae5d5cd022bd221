//! A room for all who watch it, with its host's list kept up a seat at a time.

use super::{MemberId, PartyId, Report, Room, RoomView, SeatView};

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
        let goes_on = before.len() <= now.len() && before.iter().zip(now).all(|(a, b)| a.is(b));
        let changed = now.iter().enumerate().filter(|&(at, seat)| before.get(at) != Some(seat));
        self.changed = goes_on.then(|| changed.map(|(_, seat)| seat.clone()).collect());
    }

    /// Takes the room with only the seats that have [moved alone](Room::move_alone). False if more
    /// than those has changed, and it must be read whole.
    #[must_use]
    pub fn update(&mut self, moved: Room) -> bool {
        let is_same = moved.without_seats() == self.room.without_seats();
        // A seat's place needs all the others, and a friend's view has the other's seat.
        let has_no_order = !moved.clock.is_between_rounds() && moved.settings.has_report();
        let Some(host) = moved.host.filter(|_| is_same && has_no_order) else { return false };
        let index = |id| self.room.seats.iter().position(|seat| seat.id == id);
        let indices: Option<Vec<_>> = moved.seats.iter().map(|seat| index(seat.id)).collect();
        let Some(indices) = indices else { return false };
        let changed = moved.seats_seen_by(host);
        let place = |view| self.seats.iter().position(|known| known.is(view));
        let Some(places) = changed.iter().map(place).collect::<Option<Vec<_>>>() else {
            return false;
        };
        indices.into_iter().zip(moved.seats).for_each(|(at, seat)| self.room.seats[at] = seat);
        places.into_iter().zip(&changed).for_each(|(at, view)| self.seats[at] = view.clone());
        self.changed = Some(changed);
        true
    }

    pub fn is_host(&self, viewer: MemberId) -> bool {
        self.room.host == Some(viewer)
    }

    /// `None` for one who is not in it.
    pub fn seen_by(&self, viewer: MemberId) -> Option<RoomView> {
        match self.is_host(viewer) {
            _ if !self.room.is_open() => None,
            true => Some(self.room.view_with(self.id, viewer, self.seats.clone())),
            false => self.room.seat(viewer).map(|_| self.room.view(self.id, viewer)),
        }
    }

    pub fn report_for(&self, viewer: MemberId) -> Option<Report> {
        self.room.report(self.id, viewer)
    }

    /// For a host who has the room as it was before: with only the seats that are new or changed.
    pub fn change_for(&self, viewer: MemberId) -> Option<RoomView> {
        let changed =
            self.changed.as_ref().filter(|_| self.is_host(viewer) && self.room.is_open())?;
        Some(self.room.view_with(self.id, viewer, changed.clone()))
    }
}
