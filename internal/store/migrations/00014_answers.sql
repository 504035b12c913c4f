-- +goose Up

-- Set on a mail whose recipient has just written, and waits for it.
ALTER TABLE outbox ADD COLUMN answer INTEGER NOT NULL DEFAULT 0;
