-- Format 3: the database's id, tombstones, erasing in pieces, and expiry.
-- It is additive: a release that knows only format 2 still serves the database.

-- One row. It tells this database and its backups from any other.
CREATE TABLE database_id (id TEXT NOT NULL) STRICT;
INSERT INTO database_id VALUES (lower(hex(randomblob(16))));

-- The tokens that are gone. The reason is 'deleted', 'unlinked' or 'expired'.
CREATE TABLE tombstones (
    token_sha256 BLOB PRIMARY KEY,
    reason TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Deleted players of whom only records are left to erase.
CREATE TABLE erasures (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;

-- Players who may never have played, and when each last connected.
CREATE TABLE unplayed (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seen_at INTEGER NOT NULL
) STRICT;
CREATE INDEX unplayed_by_age ON unplayed (seen_at);

-- These find a deleted player's name in finished matches, and cost a move nothing.
CREATE INDEX finished_by_first_player ON matches (first_player) WHERE due_at IS NULL;
CREATE INDEX finished_by_second_player ON matches (second_player) WHERE due_at IS NULL;
