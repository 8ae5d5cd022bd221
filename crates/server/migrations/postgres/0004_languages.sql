-- Format 4 on PostgreSQL: what SQLite's format 5 changes, whose script explains it.

-- The nodes' write lock, so that this cannot deadlock with one that is running.
SELECT pg_advisory_xact_lock(469920083041);

CREATE TABLE clock (recorded_at BIGINT NOT NULL, offset_ms BIGINT NOT NULL);
INSERT INTO clock SELECT coalesce(max(served_until), 0), 0 FROM nodes;

CREATE TABLE ratings (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    language TEXT COLLATE "C" NOT NULL,
    rating BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player, language)
) WITH (fillfactor = 90);

INSERT INTO ratings SELECT id, 'lv', rating, wins, losses FROM players
    WHERE name <> '' AND (rating <> 1000 OR wins + losses > 0);
ALTER TABLE players DROP COLUMN rating, DROP COLUMN wins, DROP COLUMN losses;

-- By pattern, since a cast of one damaged row to JSON would fail the whole migration.
CREATE TEMPORARY TABLE languages ON COMMIT DROP AS
    SELECT DISTINCT ON (player) player, kind, state FROM saves
    WHERE kind IN ('languages', 'languages+')
        AND state ~ '^\{"format":1,"sought":"[a-z]{2}","ratings":\{("[a-z]{2}":\{[^{}]*\},?)*\}\}$'
    ORDER BY player, length(kind);
INSERT INTO ratings
    SELECT player, found[1], found[2]::bigint, found[3]::bigint, found[4]::bigint
    FROM languages, regexp_matches(state,
        '"([a-z]{2})":\{"name":"","rating":(-?\d+),"wins":(\d+),"losses":(\d+)\}', 'g') AS found
    ON CONFLICT DO NOTHING;
DELETE FROM saves WHERE (player, kind) IN (SELECT player, kind FROM languages);

DELETE FROM queue;
ALTER TABLE queue ADD COLUMN language TEXT NOT NULL;

CREATE TEMPORARY TABLE invitations ON COMMIT DROP AS
    SELECT hashtextextended(gen_random_uuid()::text, 0) AS id, player, code,
        coalesce(substring(state FROM '"sought":"([a-z]{2})"'), 'lv') AS language,
        coalesce(nullif(recorded_at, 0), (extract(epoch FROM now()) * 1000)::bigint)
            + 7 * 86400000 AS until_ms
    FROM invites LEFT JOIN languages USING (player), clock
    WHERE NOT EXISTS (SELECT 1 FROM gatherings WHERE code = invites.code COLLATE "C");
INSERT INTO gatherings
    SELECT id, 'match', code, until_ms, json_build_object('format', 1, 'gathering',
        json_build_object('match', json_build_object('invitation', json_build_object(
            'code', code, 'host', player, 'until_ms', until_ms, 'language', language))))::text
    FROM invitations;
INSERT INTO participants SELECT player, id, 'match' FROM invitations;

CREATE TEMPORARY TABLE old_dailies ON COMMIT DROP AS
    SELECT DISTINCT ON (player, rtrim(kind, '+')) player, kind, state FROM saves
    WHERE kind IN ('dailies', 'dailies+') AND state ~ '^\[(\[\d+,"\w*"\],?)*\]$'
        OR kind IN ('diary', 'diary+') AND state ~ '^\{"format":1,.*"earlier":\[\d+,\d+\]\}$'
    ORDER BY player, rtrim(kind, '+'), length(kind);
INSERT INTO saves (player, kind, state)
    SELECT player, 'daily_log', '{"format":1,' || string_agg(
        CASE WHEN kind LIKE 'diary%' THEN '"old_group_dailies":' ELSE '"old_numbles":' END || state,
        ',') || '}'
    FROM old_dailies GROUP BY player;
DELETE FROM saves WHERE (player, kind) IN (SELECT player, kind FROM old_dailies);
