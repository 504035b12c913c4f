-- +goose Up

-- One row: how the service as a whole stands.
CREATE TABLE service (
    scanned  INTEGER,                    -- a recent good scan of the mailbox
    failing  INTEGER NOT NULL DEFAULT 0, -- a scan has failed since
    restored INTEGER                     -- when this copy was made, until its outbox is released
) STRICT;
INSERT INTO service DEFAULT VALUES;

-- Times when the mailbox went unread.
CREATE TABLE outages (
    began  INTEGER NOT NULL,
    ended  INTEGER NOT NULL,
    failed INTEGER NOT NULL -- or else nobody tried
) STRICT;
CREATE INDEX outages_ended ON outages (ended);
CREATE INDEX games_deadline ON games (deadline) WHERE deadline IS NOT NULL;

-- Urgent mail that sat in the outbox through no fault of its recipient.
CREATE TABLE holdups (
    mail      INTEGER PRIMARY KEY,
    game      TEXT NOT NULL COLLATE NOCASE,
    recipient TEXT NOT NULL,
    began     INTEGER NOT NULL,
    ended     INTEGER
) STRICT;
CREATE INDEX holdups_game ON holdups (game, ended);
CREATE INDEX holdups_open ON holdups (mail) WHERE ended IS NULL;

-- The references of mail that is known not to have arrived.
CREATE TABLE bounces (token TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
ALTER TABLE outbox ADD COLUMN reported INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outbox_unreported ON outbox (failed, reported) WHERE failed = 1;

-- The games that a backup paused.
CREATE TABLE interrupted (game TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;
