//! The seats of rooms, a row each, so that a move costs the same in a room of any size.

use std::collections::BTreeMap;

use mikla_core::online::together::{MemberId, Party, PartyId, Seat};
use sqlx::Result;

use super::{
    db::Db,
    json::to_versioned_json,
    sql::{Connection, Value, values},
};

/// The rows that changes of parties have left to write.
#[derive(Default)]
pub(super) struct SeatChanges {
    added: Vec<[Value; 4]>,
    changed: Vec<[Value; 3]>,
    removed: Vec<[Value; 2]>,
}

impl SeatChanges {
    pub fn collect(&mut self, id: PartyId, stored: Option<&Party>, now: &Party) -> Result<()> {
        let stored = stored.map_or(&[][..], seats_of).iter().map(|seat| (seat.id, seat));
        let mut stored = BTreeMap::from_iter(stored);
        for (seat, index) in seats_of(now).iter().zip(1_u32..) {
            match stored.remove(&seat.id) {
                Some(stored) if stored == seat => {}
                Some(_) => self.changed.push(values![seat.id.0, id, to_versioned_json(seat)?]),
                None => self.added.push(values![seat.id.0, id, index, to_versioned_json(seat)?]),
            }
        }
        self.removed.extend(stored.into_keys().map(|MemberId(player)| values![player, id]));
        Ok(())
    }

    pub async fn write(self, sql: &mut Connection) -> Result<()> {
        sql.run_over(REMOVE_SEATS, self.removed).await?;
        sql.run_over(CHANGE_SEATS, self.changed).await?;
        sql.run_over(ADD_SEATS, self.added).await
    }
}

fn seats_of(party: &Party) -> &[Seat] {
    if let Party::Room(room) = party { room.seats() } else { &[] }
}

impl Db {
    /// For a room that this transaction has not [read whole](Self::has_read_party).
    pub async fn set_room_seat(&mut self, id: PartyId, seat: &Seat) -> Result<()> {
        let row = values![seat.id.0, id, to_versioned_json(seat)?];
        self.sql.run_over(CHANGE_SEATS, vec![row]).await
    }
}

const REMOVE_SEATS: &str = "DELETE FROM room_seats WHERE (player, gathering) IN (ROWS)";

const CHANGE_SEATS: &str = "WITH given (player, gathering, state) AS (ROWS)
    UPDATE room_seats SET state = given.state FROM given
    WHERE room_seats.player = given.player AND room_seats.gathering = given.gathering";

const ADD_SEATS: &str = "WITH given (player, gathering, number, state) AS (ROWS)
    INSERT INTO room_seats (player, gathering, position, state)
    SELECT player, gathering, number + coalesce(
        (SELECT max(position) FROM room_seats WHERE room_seats.gathering = given.gathering), 0), state
    FROM given";
