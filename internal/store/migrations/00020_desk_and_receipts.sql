-- +goose Up

-- What players have written to the moderators, or asked of them, for their page.
CREATE TABLE notices (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL COLLATE NOCASE,
    reader   TEXT NOT NULL, -- the address of a moderator who plays, or empty for all who do not
    serial   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    answer   TEXT NOT NULL, -- the order that grants a request
    seat     TEXT NOT NULL, -- that is asked for
    until    INTEGER,       -- the deadline that is asked for
    document BLOB NOT NULL  -- packed
) STRICT;
CREATE INDEX notices_reader ON notices (game, reader, answer <> '', id);

-- How things stood after a form, so that its receipt can tell when it is out of date.
ALTER TABLE filings ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE filings ADD COLUMN on_file TEXT NOT NULL DEFAULT '';
ALTER TABLE filings ADD COLUMN closes INTEGER NOT NULL DEFAULT 0;
