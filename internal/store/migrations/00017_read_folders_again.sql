-- +goose Up

-- These were made under EXAMINE, so on Courier they may lie past UIDs that the
-- server will give out again. The letters' hashes keep any mail from counting twice.
DELETE FROM bookmarks;
