-- Format 7: Web Push.

-- At most one row: the server's private VAPID key, which the first node that needs it makes.
CREATE TABLE push_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret BLOB NOT NULL
) STRICT;

-- What a device wants to be sent, as JSON. Times here and below are since 1970.
CREATE TABLE push_plans (
    device INTEGER PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    state TEXT NOT NULL,
    -- Its push service has asked for a pause.
    paused_until INTEGER NOT NULL,
    -- The day of the last reminder that was sent, or 0.
    reminded_day INTEGER NOT NULL
) STRICT;

CREATE INDEX push_plans_by_player ON push_plans (player);

-- What may have to be sent. Whether it still does, and in what words, is decided when it is due.
CREATE TABLE pushes (
    device INTEGER NOT NULL REFERENCES push_plans ON DELETE CASCADE,
    kind TEXT NOT NULL,
    -- A day or a match.
    subject INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (device, kind, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX pushes_by_due ON pushes (due_at);
