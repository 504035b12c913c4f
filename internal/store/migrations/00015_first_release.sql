-- The schema of the first release, which numbered it 15.
-- Times are milliseconds since 1970, UTC. For a "packed" column, see pack.go.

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
CREATE INDEX letters_aside ON letters (game, id) WHERE status = 'aside';

-- In parts, so that a large mail is never copied whole.
CREATE TABLE letter_parts (
    letter INTEGER NOT NULL REFERENCES letters,
    n      INTEGER NOT NULL,
    data   BLOB NOT NULL,
    packed INTEGER NOT NULL DEFAULT 0, -- if so it is the whole letter, but for its letter_pictures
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
CREATE INDEX games_deadline ON games (deadline) WHERE deadline IS NOT NULL;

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
    document BLOB NOT NULL,              -- packed
    undone   INTEGER NOT NULL DEFAULT 0, -- its step has been rolled back
    entry    INTEGER NOT NULL DEFAULT 0  -- the journal's length then, for a rollback to mid-step
) STRICT;
CREATE INDEX reports_seat ON reports (game, seat, id);
CREATE INDEX reports_chapter ON reports (game, serial, seat, id);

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
    failed     INTEGER NOT NULL DEFAULT 0,
    reported   INTEGER NOT NULL DEFAULT 0,
    answer     INTEGER NOT NULL DEFAULT 0 -- its recipient has just written, and waits for it
) STRICT;
CREATE INDEX outbox_waiting ON outbox (failed, id);
CREATE INDEX outbox_failed ON outbox (game, id) WHERE failed = 1;
CREATE INDEX outbox_unreported ON outbox (failed, reported) WHERE failed = 1;
-- Lets an idle sender notice "outbox retry" without reading the queue.
CREATE INDEX outbox_tried ON outbox (id) WHERE attempts > 0;

CREATE TABLE outbox_raw (
    mail INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    raw  BLOB NOT NULL
) STRICT;

-- Recent events that count towards a rate limit, such as answers to one address.
CREATE TABLE tallies (
    name TEXT NOT NULL,
    at   INTEGER NOT NULL
) STRICT;
CREATE INDEX tallies_name ON tallies (name, at);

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

-- The games that a backup paused.
CREATE TABLE interrupted (game TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;

-- When the data folder came into use: mail from before then is not for Umpire.
CREATE TABLE founding (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    at  INTEGER NOT NULL
) STRICT;

-- By the machine's clock, which --now does not move away from the mail server's.
-- +goose StatementBegin
CREATE TRIGGER first_game AFTER INSERT ON games BEGIN
    INSERT OR IGNORE INTO founding VALUES (1, unixepoch() * 1000);
END;
-- +goose StatementEnd

-- Mail that the server lists but does not hand over.
CREATE TABLE withheld (
    folder   TEXT NOT NULL,
    validity INTEGER NOT NULL,
    uid      INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    since    INTEGER NOT NULL,
    tries    INTEGER NOT NULL,
    PRIMARY KEY (folder, validity, uid)
) STRICT;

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

-- References that prove nothing in the lobby any more: used up, or shown to others.
CREATE TABLE spent_refs (token TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The promotions and warnings that have been mailed.
CREATE TABLE tidings (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The games that want players, so that listing them reads no positions.
CREATE TABLE vacancies (
    id     INTEGER PRIMARY KEY, -- the latest has the highest
    game   TEXT NOT NULL UNIQUE COLLATE NOCASE REFERENCES games,
    advert BLOB -- the referee's JSON; NULL if the game is older than this table
) STRICT;

-- Who is on which game's waiting list. Their order is in positions.books.
CREATE TABLE waiters (
    address TEXT NOT NULL,
    game    TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    PRIMARY KEY (address, game)
) STRICT, WITHOUT ROWID;

-- Who has been shown a seat's secrets, whether or not they still hold it.
CREATE TABLE past_holders (
    game    TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    address TEXT NOT NULL,
    seat    TEXT NOT NULL,
    PRIMARY KEY (game, address, seat)
) STRICT, WITHOUT ROWID;

-- The days on which someone is away, each as its midnight in UTC.
CREATE TABLE absences (
    address   TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (address, first_day)
) STRICT, WITHOUT ROWID;

-- Changes of address that the new address has yet to confirm.
CREATE TABLE moves (
    number      INTEGER PRIMARY KEY,
    old_address TEXT NOT NULL UNIQUE,
    new_address TEXT NOT NULL
) STRICT;

-- Where each opening of a step begins in the journal.
CREATE TABLE chapters (
    game   TEXT NOT NULL COLLATE NOCASE REFERENCES games,
    serial INTEGER NOT NULL,
    label  TEXT NOT NULL,
    opened INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    PRIMARY KEY (game, serial)
) STRICT, WITHOUT ROWID;

-- The private links that have been given out.
CREATE TABLE links (
    token  TEXT PRIMARY KEY,
    game   TEXT NOT NULL,
    seat   TEXT NOT NULL,
    epoch  INTEGER NOT NULL,
    serial INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The web forms that have been carried out, so that each counts once.
CREATE TABLE filings (
    id      TEXT PRIMARY KEY,
    at      INTEGER NOT NULL,
    onward  TEXT NOT NULL,
    last    INTEGER NOT NULL,
    refused TEXT NOT NULL,
    receipt BLOB NOT NULL -- packed
) STRICT;

-- Mail that was held, and has not been confirmed.
CREATE TABLE held (
    letter  INTEGER PRIMARY KEY,
    game    TEXT NOT NULL COLLATE NOCASE,
    seat    TEXT NOT NULL,
    epoch   INTEGER NOT NULL,
    serial  INTEGER NOT NULL,
    filings INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    why     TEXT NOT NULL
) STRICT;
CREATE INDEX held_game ON held (game, letter);

-- Each seat's reports, numbered from 1. A gap in their IDs would tell a seat
-- how much others have been sent.
CREATE TABLE folios (
    game      TEXT NOT NULL COLLATE NOCASE,
    seat      TEXT NOT NULL,
    n         INTEGER NOT NULL,
    report    INTEGER NOT NULL,
    situation INTEGER NOT NULL DEFAULT 0, -- or else press or a notice
    PRIMARY KEY (game, seat, n)
) STRICT, WITHOUT ROWID;
CREATE INDEX folios_situation ON folios (game, seat, n) WHERE situation = 1;

-- +goose StatementBegin
CREATE TRIGGER number_report AFTER INSERT ON reports BEGIN
    INSERT INTO folios (game, seat, n, report)
    VALUES (new.game, new.seat, 1 + coalesce((SELECT max(n) FROM folios WHERE game = new.game AND seat = new.seat), 0), new.id);
END;
-- +goose StatementEnd

-- A seat's history as it stood when the rules handed the seat on, for a
-- rollback to give back.
CREATE TABLE former_folios (
    game      TEXT NOT NULL COLLATE NOCASE,
    seat      TEXT NOT NULL,
    entry     INTEGER NOT NULL, -- of the journal, at the handover
    n         INTEGER NOT NULL,
    report    INTEGER NOT NULL,
    situation INTEGER NOT NULL,
    PRIMARY KEY (game, seat, entry, n)
) STRICT, WITHOUT ROWID;

-- The pictures that were cut out of a letter, and how each was written there.
CREATE TABLE letter_pictures (
    letter INTEGER NOT NULL REFERENCES letters,
    at     INTEGER NOT NULL, -- in what is left of the letter
    file   BLOB NOT NULL REFERENCES files,
    width  INTEGER NOT NULL, -- of its lines of base64
    eol    TEXT NOT NULL,    -- between them
    PRIMARY KEY (letter, at)
) STRICT, WITHOUT ROWID;
