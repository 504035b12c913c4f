-- +goose Up

-- References that prove nothing in the lobby any more: used up, or shown to others.
CREATE TABLE spent_refs (token TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The promotions and warnings that have been mailed.
CREATE TABLE tidings (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
