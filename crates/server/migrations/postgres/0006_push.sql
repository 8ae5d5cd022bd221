-- Format 6 on PostgreSQL: what SQLite's format 7 adds, whose script explains it.

-- The nodes' write lock, so that this cannot deadlock with one that is running.
SELECT pg_advisory_xact_lock(469920083041);

CREATE TABLE push_key (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    secret BYTEA NOT NULL
);

CREATE TABLE push_plans (
    device BIGINT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    state TEXT NOT NULL,
    paused_until BIGINT NOT NULL,
    reminded_day BIGINT NOT NULL
) WITH (vacuum_truncate = off, toast.vacuum_truncate = off);

CREATE INDEX push_plans_by_player ON push_plans (player);

CREATE TABLE pushes (
    device BIGINT NOT NULL REFERENCES push_plans ON DELETE CASCADE,
    kind TEXT COLLATE "C" NOT NULL,
    subject BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    PRIMARY KEY (device, kind, subject)
) WITH (vacuum_truncate = off);

CREATE INDEX pushes_by_due ON pushes (due_at);
