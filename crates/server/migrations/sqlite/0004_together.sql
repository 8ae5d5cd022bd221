-- Format 4: the operator's orders and bans; groups, rooms and slow matches.
-- It is additive: a release that knows only format 2 still serves the database.

-- What `mikla-server admin` has asked for, until a node has done it.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE bans (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;

-- A group, a live room or a slow match, as JSON. Its id is drawn by the client that asks for it.
CREATE TABLE gatherings (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    code TEXT UNIQUE,
    due_at INTEGER,
    state TEXT NOT NULL
) STRICT;

CREATE INDEX gatherings_by_due ON gatherings (due_at, id) WHERE due_at IS NOT NULL;

-- Leads from a player to the gatherings that name them. The kind is the gathering's, or 'former'.
CREATE TABLE participants (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    gathering INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (player, gathering)
) STRICT, WITHOUT ROWID;
