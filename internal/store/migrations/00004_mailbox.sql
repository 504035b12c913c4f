-- +goose Up

-- When the data folder came into use: mail from before then is not for Umpire.
CREATE TABLE founding (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    at  INTEGER NOT NULL
) STRICT;

INSERT INTO founding SELECT 1, min(at, unixepoch() * 1000) FROM refs ORDER BY at LIMIT 1;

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
