-- +goose Up

-- Set on what a seat was sent in a step that has been rolled back.
ALTER TABLE reports ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
