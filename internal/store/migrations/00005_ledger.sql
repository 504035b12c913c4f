-- +goose Up

-- The ranking ledger. Numbers run from 1 with no gap.
CREATE TABLE ledger (
    number INTEGER PRIMARY KEY,
    made   INTEGER NOT NULL,
    author TEXT NOT NULL,
    entry  TEXT NOT NULL
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER ledger_is_not_edited BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'a ledger entry is never edited: void it');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ledger_is_not_erased BEFORE DELETE ON ledger BEGIN
    SELECT RAISE(ABORT, 'a ledger entry is never deleted: void it');
END;
-- +goose StatementEnd
