-- Format 5: every language has its ratings in one table, every invitation is a gathering,
-- a player's dailies are in one row, and deadlines lie on a clock of their own.

-- One row. That clock reads the database's time plus offset_ms, and stands once recorded_at is old.
CREATE TABLE clock (recorded_at INTEGER NOT NULL, offset_ms INTEGER NOT NULL) STRICT;
INSERT INTO clock SELECT coalesce(max(served_until), 0), 0 FROM nodes;

-- A row is made by the player's first ranked match with words of that language.
CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    language TEXT NOT NULL,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, language)
) STRICT, WITHOUT ROWID;

-- A player with no name is being erased.
INSERT INTO ratings SELECT id, 'lv', rating, wins, losses FROM players
    WHERE name <> '' AND (rating <> 1000 OR wins + losses > 0);
ALTER TABLE players DROP COLUMN rating;
ALTER TABLE players DROP COLUMN wins;
ALTER TABLE players DROP COLUMN losses;

-- A player's row of other languages, or else its spare. One that cannot be read stays where it is.
CREATE TEMPORARY TABLE languages AS
    SELECT player, min(kind) AS kind, state FROM saves
    WHERE kind IN ('languages', 'languages+') AND json_valid(state) GROUP BY player;
INSERT OR IGNORE INTO ratings
    SELECT player, key, value ->> 'rating', value ->> 'wins', value ->> 'losses'
    FROM languages, json_each(state, '$.ratings');
DELETE FROM saves WHERE (player, kind) IN (SELECT player, kind FROM languages);

-- A place in the queue ends with its socket, and the client asks again.
DELETE FROM queue;
ALTER TABLE queue ADD COLUMN language TEXT NOT NULL DEFAULT '';

-- From here on, a row of invites only says that the host waits in the lobby.
CREATE TEMPORARY TABLE invitations AS
    SELECT random() AS id, player, code, coalesce(state ->> 'sought', 'lv') AS language,
        coalesce(nullif(recorded_at, 0), unixepoch() * 1000) + 7 * 86400000 AS until_ms
    FROM invites LEFT JOIN languages USING (player), clock
    WHERE NOT EXISTS (SELECT 1 FROM gatherings WHERE code = invites.code);
INSERT INTO gatherings
    SELECT id, 'match', code, until_ms, json_object('format', 1, 'gathering', json_object('match',
        json_object('invitation', json_object(
            'code', code, 'host', player, 'until_ms', until_ms, 'language', language))))
    FROM invitations;
INSERT INTO participants SELECT player, id, 'match' FROM invitations;

DROP TABLE invitations;
DROP TABLE languages;

-- The two rows of a player's dailies, or else their spares, go side by side into the one row.
CREATE TEMPORARY TABLE old_dailies AS
    SELECT player, min(kind) AS kind, state FROM saves
    WHERE kind IN ('dailies', 'dailies+', 'diary', 'diary+') AND json_valid(state)
    GROUP BY player, rtrim(kind, '+');
INSERT INTO saves (player, kind, state)
    SELECT player, 'daily_log', '{"format":1,' || group_concat(
        iif(kind LIKE 'diary%', '"old_group_dailies":', '"old_numbles":') || state) || '}'
    FROM old_dailies GROUP BY player;
DELETE FROM saves WHERE (player, kind) IN (SELECT player, kind FROM old_dailies);
DROP TABLE old_dailies;
