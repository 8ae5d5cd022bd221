-- Format 1. A released migration never changes: add another.
-- Times are milliseconds since 1970, on the database's clock.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    rating INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL
) STRICT;

-- A device is a token. The other columns stay null until it takes part in sync.
CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_sha256 BLOB NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    platform TEXT,
    seen_at INTEGER,
    -- Lets a link be sent again, although its code is spent.
    linked_by_sha256 BLOB,
    boards TEXT
) STRICT;
CREATE INDEX devices_by_player ON devices (player);

-- A player's link code and recovery key.
CREATE TABLE secrets (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    is_key INTEGER NOT NULL,
    sha256 BLOB NOT NULL UNIQUE,
    expires_at INTEGER,
    PRIMARY KEY (player, is_key)
) STRICT, WITHOUT ROWID;

CREATE TABLE vaults (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    id INTEGER NOT NULL,
    records INTEGER NOT NULL,
    bytes INTEGER NOT NULL
) STRICT;

-- Synced games, numbered from 1 for each player. The server never reads a body.
CREATE TABLE records (
    player INTEGER NOT NULL REFERENCES vaults ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bytes_so_far INTEGER NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, number),
    UNIQUE (player, id)
) STRICT;

-- A player's dailies, and each device's solo run and Bubble ticket, as JSON.
CREATE TABLE saves (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    device INTEGER REFERENCES devices ON DELETE CASCADE,
    kind TEXT NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX saves_by_owner ON saves (player, kind, coalesce(device, 0));
CREATE INDEX saves_by_device ON saves (device);

-- Presence hangs on a node's lease, and a place in the queue on presence.
CREATE TABLE nodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lease_until INTEGER NOT NULL
) STRICT;

CREATE TABLE presence (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE
) STRICT;

CREATE TABLE queue (
    player INTEGER PRIMARY KEY REFERENCES presence ON DELETE CASCADE,
    since INTEGER NOT NULL
) STRICT;
CREATE INDEX queue_by_age ON queue (since);

CREATE TABLE invites (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE
) STRICT;

-- A row lives until both players have left. due_at is null once the match is over.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    first_player INTEGER NOT NULL,
    second_player INTEGER NOT NULL,
    due_at INTEGER,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX matches_by_due ON matches (due_at) WHERE due_at IS NOT NULL;

-- The key keeps a player out of two matches.
CREATE TABLE seats (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE
) STRICT;
CREATE INDEX seats_by_match ON seats (match_id);

-- More merit is always better, so a time is stored negated.
CREATE TABLE scores (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    merit INTEGER NOT NULL,
    detail INTEGER,
    set_at INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_merit ON scores (board, merit DESC, set_at);

-- A place is a sum over the better scores, not a count of the better players.
CREATE TABLE score_counts (
    board TEXT NOT NULL,
    merit INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, merit)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO score_counts VALUES (new.board, new.merit, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER score_changed AFTER UPDATE OF merit ON scores BEGIN
    UPDATE score_counts SET players = players - 1 WHERE board = old.board AND merit = old.merit;
    DELETE FROM score_counts WHERE board = old.board AND merit = old.merit AND players = 0;
    INSERT INTO score_counts VALUES (new.board, new.merit, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    UPDATE score_counts SET players = players - 1 WHERE board = old.board AND merit = old.merit;
    DELETE FROM score_counts WHERE board = old.board AND merit = old.merit AND players = 0;
END;
