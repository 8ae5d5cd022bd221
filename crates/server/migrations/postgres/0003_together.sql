-- Format 3 on PostgreSQL: what SQLite's format 4 adds, whose script explains it.
-- It is additive: a release that knows only format 1 still serves the database.

-- The nodes' write lock, so that this cannot deadlock with one that is running.
SELECT pg_advisory_xact_lock(469920083041);

CREATE TABLE orders (
    id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE bans (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

CREATE TABLE gatherings (
    id BIGINT PRIMARY KEY,
    kind TEXT COLLATE "C" NOT NULL,
    code TEXT COLLATE "C" UNIQUE,
    due_at BIGINT,
    state TEXT NOT NULL
) WITH (fillfactor = 50, vacuum_truncate = off, toast.vacuum_truncate = off);

CREATE INDEX gatherings_by_due ON gatherings (due_at, id) WHERE due_at IS NOT NULL;

CREATE TABLE participants (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    gathering BIGINT NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (player, gathering)
);
