-- Format 6: each seat of a room is a row, so that a move writes only its own.

-- The seat as JSON. Positions rise in the order of joining.
CREATE TABLE room_seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    gathering INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    position INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player, gathering)
) STRICT;

CREATE INDEX room_seats_by_room ON room_seats (gathering, position);

-- A room that cannot be read stays as it is.
CREATE TEMPORARY TABLE rooms AS
    SELECT id, state FROM gatherings
    WHERE kind = 'room' AND state LIKE '{"format":1,%' AND json_valid(state);
INSERT OR IGNORE INTO room_seats
    SELECT players.id, rooms.id, seat.key, seat.value
    FROM rooms, json_each(rooms.state, '$.gathering.room.seats') AS seat
    JOIN players ON players.id = rooms.state ->> (seat.fullkey || '.id');
UPDATE gatherings SET state = json_replace(state, '$.gathering.room.seats', json('[]'))
    WHERE id IN (SELECT gathering FROM room_seats);
DROP TABLE rooms;
