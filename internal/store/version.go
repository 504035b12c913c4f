package store

import (
	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"
)

// SQLiteVersion is the version of the SQLite in this program.
func SQLiteVersion() string {
	version, _, _ := sqlite3.Version()
	return version
}

// Schema is the number of the migration to which Open brings a database.
func Schema() (int64, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
}
