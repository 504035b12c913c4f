-- Times are milliseconds since 1970, UTC. A "packed" column is read by unpack.

-- +goose Up

CREATE TABLE bookmarks (
    folder   TEXT PRIMARY KEY,
    validity INTEGER NOT NULL,
    uid      INTEGER NOT NULL
) STRICT;

CREATE TABLE letters (
    id          INTEGER PRIMARY KEY,
    hash        BLOB NOT NULL UNIQUE, -- of the raw bytes
    arrived     INTEGER NOT NULL,
    size        INTEGER NOT NULL,
    spam        INTEGER NOT NULL,
    status      TEXT NOT NULL DEFAULT 'waiting',
    attempts    INTEGER NOT NULL DEFAULT 0,
    fingerprint BLOB,
    sender      TEXT NOT NULL DEFAULT '',
    game        TEXT NOT NULL DEFAULT '',
    note        TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX letters_open ON letters (status, arrived, id) WHERE status <> 'done';
CREATE INDEX letters_fingerprint ON letters (fingerprint) WHERE fingerprint IS NOT NULL;

-- In parts, so that a large mail is never copied whole.
CREATE TABLE letter_parts (
    letter INTEGER NOT NULL REFERENCES letters,
    n      INTEGER NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (letter, n)
) STRICT;

CREATE TABLE games (
    id       TEXT PRIMARY KEY COLLATE NOCASE,
    version  INTEGER NOT NULL,
    system   TEXT NOT NULL,
    title    TEXT NOT NULL,
    status   TEXT NOT NULL,
    step     TEXT NOT NULL,
    deadline INTEGER,
    due      INTEGER, -- when the clock next has something to do here
    attempts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX games_status ON games (status, id);

-- Apart from games, so that listing them reads no states.
CREATE TABLE positions (
    game   TEXT PRIMARY KEY COLLATE NOCASE REFERENCES games,
    format INTEGER NOT NULL,
    books  BLOB NOT NULL, -- the referee's JSON
    state  BLOB NOT NULL  -- the rule system's
) STRICT;

CREATE TABLE setups (
    game    TEXT PRIMARY KEY COLLATE NOCASE REFERENCES games,
    setup   BLOB NOT NULL,
    opening BLOB NOT NULL -- packed: the head of the record
) STRICT;

CREATE TABLE holders (
    address TEXT NOT NULL,
    game    TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    seat    TEXT NOT NULL,
    PRIMARY KEY (address, game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX holders_game ON holders (game);

CREATE TABLE journal (
    game  TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    n     INTEGER NOT NULL,
    entry BLOB NOT NULL, -- packed
    PRIMARY KEY (game, n)
) STRICT;

-- A game as it stood just before each close.
CREATE TABLE snapshots (
    game   TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    serial INTEGER NOT NULL,
    format INTEGER NOT NULL,
    books  BLOB NOT NULL, -- packed
    state  BLOB NOT NULL, -- packed
    PRIMARY KEY (game, serial)
) STRICT;

-- Pictures and attachments, once each however many documents carry them.
CREATE TABLE files (
    hash BLOB PRIMARY KEY,
    data BLOB NOT NULL
) STRICT;

CREATE TABLE reports (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    seat     TEXT NOT NULL,
    serial   INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    subject  TEXT NOT NULL,
    document BLOB NOT NULL -- packed
) STRICT;
CREATE INDEX reports_seat ON reports (game, seat, id);

-- What waits to go with a seat's next report.
CREATE TABLE parcels (
    id       INTEGER PRIMARY KEY,
    game     TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    serial   INTEGER NOT NULL DEFAULT 0, -- of the step whose report took it
    seat     TEXT NOT NULL,
    document BLOB NOT NULL -- packed
) STRICT;
CREATE INDEX parcels_game ON parcels (game, serial);

-- One for each mail sent, to know a reply or a bounce by.
CREATE TABLE refs (
    token     TEXT NOT NULL UNIQUE,
    recipient TEXT NOT NULL,
    at        INTEGER NOT NULL,
    game      TEXT NOT NULL,
    seat      TEXT NOT NULL,
    epoch     INTEGER NOT NULL,
    serial    INTEGER NOT NULL,
    purpose   TEXT NOT NULL,
    letter    INTEGER NOT NULL,
    filings   INTEGER NOT NULL,
    author    TEXT NOT NULL,
    hops      INTEGER NOT NULL,
    plain     BLOB NOT NULL -- packed
) STRICT;

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient  TEXT NOT NULL,
    token      TEXT NOT NULL,
    game       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    urgent     INTEGER NOT NULL,
    queued     INTEGER NOT NULL,
    not_before INTEGER,
    attempts   INTEGER NOT NULL DEFAULT 0,
    trouble    TEXT NOT NULL DEFAULT '',
    failed     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX outbox_waiting ON outbox (failed, id);

CREATE TABLE outbox_raw (
    mail INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    raw  BLOB NOT NULL
) STRICT;

-- Recent events that are rationed, such as answers to one address.
CREATE TABLE tallies (
    name TEXT NOT NULL,
    at   INTEGER NOT NULL
) STRICT;
CREATE INDEX tallies_name ON tallies (name, at);
