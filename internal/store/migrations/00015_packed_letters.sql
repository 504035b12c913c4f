-- +goose Up

-- A packed part is a whole letter, but for its letter_pictures.
ALTER TABLE letter_parts ADD COLUMN packed INTEGER NOT NULL DEFAULT 0;

-- The pictures that were cut out of a letter, and how each was written there.
CREATE TABLE letter_pictures (
    letter INTEGER NOT NULL REFERENCES letters,
    at     INTEGER NOT NULL, -- in what is left of the letter
    file   BLOB NOT NULL REFERENCES files,
    width  INTEGER NOT NULL, -- of its lines of base64
    eol    TEXT NOT NULL,    -- between them
    PRIMARY KEY (letter, at)
) STRICT, WITHOUT ROWID;
