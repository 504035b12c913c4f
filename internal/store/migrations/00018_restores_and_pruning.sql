-- +goose Up

-- What references and keys are made with, so that a restored copy knows those made after it.
ALTER TABLE service ADD COLUMN secret BLOB;
UPDATE service SET secret = randomblob(32);

-- Finds the game of a KEY line, whatever address it comes from.
CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    game TEXT NOT NULL COLLATE NOCASE
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO keys
    SELECT value ->> 'key_hash', game
    FROM positions, json_each(iif(json_valid(CAST(books AS TEXT)), CAST(books AS TEXT), '{}'), '$.chairs')
    WHERE value ->> 'key_hash' IS NOT NULL;

CREATE INDEX letters_early ON letters (game COLLATE NOCASE, arrived) WHERE status = 'early';

ALTER TABLE games ADD COLUMN ended INTEGER;
UPDATE games SET ended = (SELECT max(at) FROM reports WHERE game = games.id) WHERE status = 'finished';
CREATE INDEX games_ended ON games (ended) WHERE ended IS NOT NULL;
CREATE INDEX refs_game ON refs (game, at);
CREATE INDEX filings_at ON filings (at);
CREATE INDEX tallies_at ON tallies (at);

-- Set on a letter that belongs to no game and changed nothing, until its bytes are deleted.
ALTER TABLE letters ADD COLUMN disposable INTEGER NOT NULL DEFAULT 0;
UPDATE letters SET disposable = 1 WHERE game = '' AND status <> 'waiting' AND fingerprint IS NOT NULL AND (
    note = 'duplicate' OR note LIKE 'automatic: %' OR note LIKE 'asked: %'
    OR note LIKE 'lobby: 0 filed, 0 done%' OR note = 'it does not name exactly one sender');
CREATE INDEX letters_disposable ON letters (arrived) WHERE disposable = 1;
