//! Slow matches, races and homework as they were last seen, in the save, so that they are there with no connection.

use serde::{Deserialize, Serialize};

use crate::{
    features::Now,
    online::together::{Followed, RoomView, SlowView},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Matches {
    pub slow: Vec<SlowView>,
    pub rooms: Vec<RoomView>,
}

impl Matches {
    pub fn of(followed: &Followed) -> Self {
        Self { slow: followed.matches.clone(), rooms: rooms_in(followed).cloned().collect() }
    }

    /// Copies nothing, since it is asked after every event.
    pub fn are_those_of(&self, followed: &Followed) -> bool {
        self.slow == followed.matches && self.rooms.iter().eq(rooms_in(followed))
    }

    /// The steady clock starts again with each launch, so deadlines are kept as dates.
    pub fn write(mut self, now: Now) -> String {
        self.change_clock(now.steady_ms, now.unix_ms.unsigned_abs());
        serde_json::to_string(&self).ok().filter(|_| self != Self::default()).unwrap_or_default()
    }

    /// The server has them too, so nothing is lost with a form that cannot be read.
    pub fn read(json: &str, now: Now) -> Self {
        let mut matches: Self = serde_json::from_str(json).unwrap_or_default();
        matches.change_clock(now.unix_ms.unsigned_abs(), now.steady_ms);
        matches
    }

    fn change_clock(&mut self, from_ms: u64, to_ms: u64) {
        for game in self.slow.iter_mut().filter_map(|slow| slow.game.as_mut()) {
            game.change_clock(from_ms, to_ms);
        }
        self.rooms.iter_mut().for_each(|room| room.change_clock(from_ms, to_ms));
    }
}

/// The view of homework's host is left out, since it has the whole class.
fn rooms_in(followed: &Followed) -> impl Iterator<Item = &RoomView> {
    followed.paced_rooms.iter().filter(|room| room.you.is_some())
}
