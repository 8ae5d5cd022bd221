-- Format 4: the operator's orders and bans.
-- It is additive: a release that knows only format 2 still serves the database.

-- What `mikla-server admin` has asked for, until a node has done it.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE bans (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;
