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
