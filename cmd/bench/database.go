package main

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"example.org/umpire/internal/store"
)

// A database is a data folder's file, opened behind the store's back. It goes
// by what SQLite says of the tables, so that a migration changes nothing here.
type database struct {
	*trial
	*sql.DB
}

func (t *trial) openDatabase(dir string) database {
	path := url.URL{Path: filepath.Join(dir, store.FileName)}
	db, err := sql.Open("sqlite3", "file:"+path.EscapedPath()+"?_busy_timeout=30000&_cache_size=-200000")
	t.must(err)
	return database{t, db}
}

func column[T any](db database, query string, args ...any) (values []T) {
	rows, err := db.QueryContext(db.ctx, query, args...)
	db.must(err)
	defer rows.Close()
	for rows.Next() {
		var value T
		db.must(rows.Scan(&value))
		values = append(values, value)
	}
	db.must(rows.Err())
	return values
}

func (db database) tables() []string {
	return column[string](db, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`)
}

// columns leaves out a row number that SQLite would choose.
func (db database) columns(table string) []string {
	return column[string](db, `SELECT name FROM pragma_table_info(?) WHERE NOT (name = 'id' AND type = 'INTEGER')`, table)
}

// clone copies all of a game's rows under new ids. A copy can be resolved, but
// not written to, as its metadata names the first game's players.
func (c *club) clone(game string, copies int) {
	if copies < 1 {
		return
	}
	db := c.openDatabase(c.dir)
	defer db.Close()
	for _, table := range db.tables() {
		names, key := db.columns(table), "game"
		if table == "games" {
			key = "id"
		}
		if !slices.Contains(names, key) || table == "folios" { // a trigger fills that
			continue
		}
		values := slices.Clone(names)
		for i, name := range names {
			switch name {
			case key:
				values[i] = "'copy' || copy"
			case "token", "address", "hash":
				values[i] = "copy || " + name
			}
		}
		_, err := db.ExecContext(c.ctx, fmt.Sprintf(`
			WITH RECURSIVE copies (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < ?)
			INSERT INTO %s (%s) SELECT %s FROM copies CROSS JOIN %[1]s WHERE %[4]s = ?`,
			table, strings.Join(names, ", "), strings.Join(values, ", "), key), copies, game)
		c.must(err)
	}
	if made := column[int](db, `SELECT count(*) FROM games WHERE id LIKE 'copy%' AND status = 'playing'`)[0]; made != copies {
		c.Fatalf("made %d of %d copies of a game", made, copies)
	}
}
