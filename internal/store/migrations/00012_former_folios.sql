-- +goose Up

-- A seat's history as it stood when the rules handed the seat on, for a
-- rollback to give back.
CREATE TABLE former_folios (
    game      TEXT NOT NULL COLLATE NOCASE,
    seat      TEXT NOT NULL,
    entry     INTEGER NOT NULL, -- of the journal, at the handover
    n         INTEGER NOT NULL,
    report    INTEGER NOT NULL,
    situation INTEGER NOT NULL,
    PRIMARY KEY (game, seat, entry, n)
) STRICT, WITHOUT ROWID;
