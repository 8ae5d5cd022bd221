-- Format 5 on PostgreSQL: what SQLite's format 6 changes, whose script explains it.

-- The nodes' write lock, so that this cannot deadlock with one that is running.
SELECT pg_advisory_xact_lock(469920083041);

CREATE TABLE room_seats (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    gathering BIGINT NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    position BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player, gathering)
) WITH (fillfactor = 50, vacuum_truncate = off, toast.vacuum_truncate = off);

CREATE INDEX room_seats_by_room ON room_seats (gathering, position);

-- A room at a time, since a cast of one damaged row to JSON would fail the whole migration.
DO $$
DECLARE
    room RECORD;
BEGIN
    FOR room IN SELECT id, state FROM gatherings WHERE kind = 'room' AND state LIKE '{"format":1,%'
    LOOP
        BEGIN
            INSERT INTO room_seats
                SELECT players.id, room.id, seat.number, seat.state::text
                FROM json_array_elements(room.state::json #> '{gathering,room,seats}')
                    WITH ORDINALITY AS seat (state, number)
                JOIN players ON players.id = (seat.state ->> 'id')::bigint;
            UPDATE gatherings SET state = jsonb_set(state::jsonb, '{gathering,room,seats}', '[]')
                WHERE id = room.id AND FOUND;
        EXCEPTION WHEN data_exception OR unique_violation THEN
            NULL;
        END;
    END LOOP;
END
$$;
