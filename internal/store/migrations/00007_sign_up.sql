-- +goose Up

-- The games that want players, so that listing them reads no positions.
CREATE TABLE vacancies (
    id     INTEGER PRIMARY KEY, -- the latest has the highest
    game   TEXT NOT NULL UNIQUE COLLATE NOCASE REFERENCES games,
    advert BLOB -- the referee's JSON; NULL if the game is older than this table
) STRICT;
INSERT INTO vacancies (game)
    SELECT id FROM games JOIN positions ON game = id
    WHERE status = 'forming' OR status <> 'finished' AND instr(books, CAST('"leavers":' AS BLOB));

-- Who is on which game's waiting list. Their order is in its books.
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
