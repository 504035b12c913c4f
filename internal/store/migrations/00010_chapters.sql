-- +goose Up

-- Where each opening of a step begins in the journal.
CREATE TABLE chapters (
    game   TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    serial INTEGER NOT NULL,
    label  TEXT NOT NULL,
    opened INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    PRIMARY KEY (game, serial)
) STRICT, WITHOUT ROWID;

CREATE INDEX reports_chapter ON reports (game, serial, seat, id);
