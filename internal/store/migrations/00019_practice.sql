-- +goose Up

-- A practice game is in no public list, and its mail goes last.
ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
