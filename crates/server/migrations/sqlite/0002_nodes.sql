-- Format 2: presence for each device and node, mail between nodes, and counts for bands of scores.

DROP TABLE queue;
ALTER TABLE presence RENAME TO former_presence;
ALTER TABLE nodes RENAME TO former_nodes;

CREATE TABLE nodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    renewed_at INTEGER NOT NULL,
    -- Up to this time the node has served its players.
    served_until INTEGER NOT NULL
) STRICT;
INSERT INTO nodes SELECT id, 0, 0 FROM former_nodes;

-- A row is a socket. Only its own node removes it, unless that node's lease has run out.
CREATE TABLE presence (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    device INTEGER NOT NULL,
    node INTEGER NOT NULL,
    PRIMARY KEY (player, device, node)
) STRICT, WITHOUT ROWID;
CREATE INDEX presence_by_node ON presence (node);
INSERT INTO presence SELECT player, id, node FROM former_presence JOIN devices USING (player);

DROP TABLE former_presence;
DROP TABLE former_nodes;

CREATE TABLE queue (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    since INTEGER NOT NULL
) STRICT;
CREATE INDEX queue_by_age ON queue (since);

-- What one transaction has to tell the sockets of another node.
CREATE TABLE mail (
    id INTEGER PRIMARY KEY,
    node INTEGER NOT NULL,
    letters TEXT NOT NULL
) STRICT;

-- One row. A match needs its id before its row is written.
CREATE TABLE last_match (id INTEGER NOT NULL) STRICT;
INSERT INTO last_match SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'matches';

-- A band is 256 scores. Times in milliseconds are too many to sum one by one.
CREATE TABLE band_counts (
    board TEXT NOT NULL,
    band INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, band)
) STRICT, WITHOUT ROWID;
INSERT INTO band_counts SELECT board, merit >> 8, sum(players) FROM score_counts GROUP BY 1, 2;

CREATE TRIGGER band_entered AFTER INSERT ON scores BEGIN
    INSERT INTO band_counts VALUES (new.board, new.merit >> 8, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER band_changed AFTER UPDATE OF merit ON scores
WHEN old.merit >> 8 <> new.merit >> 8 BEGIN
    UPDATE band_counts SET players = players - 1 WHERE board = old.board AND band = old.merit >> 8;
    INSERT INTO band_counts VALUES (new.board, new.merit >> 8, 1)
        ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER band_left AFTER DELETE ON scores BEGIN
    UPDATE band_counts SET players = players - 1 WHERE board = old.board AND band = old.merit >> 8;
END;
