-- +goose Up

-- A mail's bytes but for its files, while it is in outbox or sent.
CREATE TABLE mail_texts (
    mail INTEGER PRIMARY KEY,
    text BLOB NOT NULL -- packed
) STRICT;
INSERT INTO mail_texts SELECT mail, CAST(x'00' || raw AS BLOB) FROM outbox_raw;
DROP TABLE outbox_raw;

CREATE TABLE mail_files (
    mail INTEGER NOT NULL REFERENCES mail_texts ON DELETE CASCADE ON UPDATE CASCADE,
    at   INTEGER NOT NULL, -- in the text
    file BLOB NOT NULL REFERENCES files,
    PRIMARY KEY (mail, at)
) STRICT, WITHOUT ROWID;
CREATE INDEX mail_files_file ON mail_files (file);
CREATE INDEX letter_pictures_file ON letter_pictures (file);

-- The files that reports, parcels and filings name inside their packed JSON.
-- SQL cannot look in there, so all older files count as theirs.
CREATE TABLE document_files (file BLOB PRIMARY KEY REFERENCES files) STRICT, WITHOUT ROWID;
INSERT INTO document_files SELECT hash FROM files;

-- See store.Mail.
ALTER TABLE outbox ADD COLUMN doubts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN suspected INTEGER;
ALTER TABLE outbox ADD COLUMN omission INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN resent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;
DROP INDEX outbox_tried;
CREATE INDEX outbox_tried ON outbox (id) WHERE attempts + doubts > 0;

-- Mail that went lately, and that a bounce may put back in the outbox.
CREATE TABLE sent (
    id        INTEGER PRIMARY KEY, -- as it was in outbox
    recipient TEXT NOT NULL,
    token     TEXT NOT NULL,
    game      TEXT NOT NULL,
    subject   TEXT NOT NULL,
    queued    INTEGER NOT NULL,
    attempts  INTEGER NOT NULL,
    omission  INTEGER NOT NULL,
    at        INTEGER NOT NULL
) STRICT;

-- One row: how the provider has held back the account since it last took a mail.
CREATE TABLE throttle (
    refusals INTEGER NOT NULL DEFAULT 0,
    until    INTEGER,
    reply    TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO throttle DEFAULT VALUES;
