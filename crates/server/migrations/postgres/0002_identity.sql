-- Format 2 on PostgreSQL: what SQLite's format 3 adds, whose script explains it.
-- It is additive: a release that knows only format 1 still serves the database.

-- The nodes' write lock, so that this cannot deadlock with one that is running.
SELECT pg_advisory_xact_lock(469920083041);

CREATE TABLE database_id (id TEXT NOT NULL);
INSERT INTO database_id VALUES (replace(gen_random_uuid()::text, '-', ''));

CREATE TABLE tombstones (
    token_sha256 BYTEA PRIMARY KEY,
    reason TEXT NOT NULL
);

CREATE TABLE erasures (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

CREATE TABLE unplayed (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
);
CREATE INDEX unplayed_by_age ON unplayed (seen_at);

CREATE INDEX finished_by_first_player ON matches (first_player) WHERE due_at IS NULL;
CREATE INDEX finished_by_second_player ON matches (second_player) WHERE due_at IS NULL;
