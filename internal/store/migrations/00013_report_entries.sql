-- +goose Up

-- How long the journal was when a report was written, so that a rollback to
-- the middle of a step can tell which of that step's reports it undoes.
ALTER TABLE reports ADD COLUMN entry INTEGER NOT NULL DEFAULT 0;
