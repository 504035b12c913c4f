package store

import (
	"database/sql"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
)

func TestBookmarksMadeUnderExamineAreNotTrusted(t *testing.T) {
	const lastUnderExamine = 15
	dir := t.TempDir()
	db, err := sql.Open("sqlite3", filepath.Join(dir, FileName))
	must(t, err)
	files, err := fs.Sub(migrations, "migrations")
	must(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	must(t, err)
	_, err = provider.UpTo(t.Context(), lastUnderExamine)
	must(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO bookmarks VALUES ('INBOX', 7, 12)`)
	must(t, err)
	must(t, db.Close())

	if mark, err := open(t, dir).Bookmark(t.Context(), "INBOX"); err != nil || mark != (Bookmark{Folder: "INBOX"}) {
		t.Errorf("got %+v, %v", mark, err)
	}
}
