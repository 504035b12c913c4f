-- +goose Up

-- The private links that have been given out.
CREATE TABLE links (
    token  TEXT PRIMARY KEY,
    game   TEXT NOT NULL,
    seat   TEXT NOT NULL,
    epoch  INTEGER NOT NULL,
    serial INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The web forms that have been carried out, so that each counts once.
CREATE TABLE filings (
    id      TEXT PRIMARY KEY,
    at      INTEGER NOT NULL,
    onward  TEXT NOT NULL,
    last    INTEGER NOT NULL,
    refused TEXT NOT NULL,
    receipt BLOB NOT NULL -- packed
) STRICT;

-- Mail that was held, and has not been confirmed.
CREATE TABLE held (
    letter  INTEGER PRIMARY KEY,
    game    TEXT NOT NULL COLLATE NOCASE,
    seat    TEXT NOT NULL,
    epoch   INTEGER NOT NULL,
    serial  INTEGER NOT NULL,
    filings INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    why     TEXT NOT NULL
) STRICT;
CREATE INDEX held_game ON held (game, letter);
CREATE INDEX letters_aside ON letters (game, id) WHERE status = 'aside';
CREATE INDEX outbox_failed ON outbox (game, id) WHERE failed = 1;

-- Each seat's reports, numbered from 1. A gap in their IDs would tell a seat
-- how much others have been sent.
CREATE TABLE folios (
    game      TEXT NOT NULL COLLATE NOCASE,
    seat      TEXT NOT NULL,
    n         INTEGER NOT NULL,
    report    INTEGER NOT NULL,
    situation INTEGER NOT NULL DEFAULT 0, -- or else press or a notice
    PRIMARY KEY (game, seat, n)
) STRICT, WITHOUT ROWID;
CREATE INDEX folios_situation ON folios (game, seat, n) WHERE situation = 1;

INSERT INTO folios (game, seat, n, report)
SELECT game, seat, row_number() OVER (PARTITION BY game, seat ORDER BY id), id FROM reports;

-- +goose StatementBegin
CREATE TRIGGER number_report AFTER INSERT ON reports BEGIN
    INSERT INTO folios (game, seat, n, report)
    VALUES (new.game, new.seat, 1 + coalesce((SELECT max(n) FROM folios WHERE game = new.game AND seat = new.seat), 0), new.id);
END;
-- +goose StatementEnd
