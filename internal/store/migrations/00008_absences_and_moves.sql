-- +goose Up

-- The days on which someone is away, each as its midnight in UTC.
CREATE TABLE absences (
    address   TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (address, first_day)
) STRICT, WITHOUT ROWID;

-- Changes of address that the new address has yet to confirm.
CREATE TABLE moves (
    number      INTEGER PRIMARY KEY,
    old_address TEXT NOT NULL UNIQUE,
    new_address TEXT NOT NULL
) STRICT;
