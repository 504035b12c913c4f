package store

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// schemaOf lists a database's tables, indexes and triggers, without comments or spaces.
func schemaOf(t *testing.T, s *Store) []string {
	statements, err := all(t.Context(), s, column[string], `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`)
	must(t, err)
	layout := regexp.MustCompile(`--.*|\s`)
	for i, statement := range statements {
		statements[i] = layout.ReplaceAllString(statement, "")
	}
	return statements
}

// unzipDatabase puts a released club's database in a new data folder.
func unzipDatabase(t *testing.T, club string) (dir string) {
	archive, err := zip.OpenReader(club)
	must(t, err)
	defer archive.Close()
	data, err := fs.ReadFile(archive, "data/"+FileName)
	must(t, err)
	dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName), data, 0o600))
	return dir
}

func TestAReleasedDatabaseGetsTheSchemaOfANewOne(t *testing.T) {
	clubs, err := filepath.Glob("../../testdata/released/*/club.zip")
	if err != nil || len(clubs) == 0 {
		t.Fatalf("no released club: %v", err)
	}
	fresh := schemaOf(t, open(t, t.TempDir()))
	for _, club := range clubs {
		migrated := schemaOf(t, open(t, unzipDatabase(t, club)))
		for _, statement := range slices.Concat(fresh, migrated) {
			if isNew, isOld := slices.Contains(fresh, statement), slices.Contains(migrated, statement); isNew != isOld {
				t.Errorf("in a new database: %v; in that of %s: %v\n%s", isNew, club, isOld, statement)
			}
		}
	}
}

func TestABackupOfTheFirstReleaseIsRestored(t *testing.T) {
	// Backup reads the file as it lies, so this copy is not migrated.
	released := &Store{dir: unzipDatabase(t, "../../testdata/released/1/club.zip")}
	backup, dir := filepath.Join(t.TempDir(), "backup.db"), t.TempDir()
	must(t, released.Backup(t.Context(), backup, time.Now()))
	_, err := Restore(t.Context(), dir, backup, time.Now())
	must(t, err)
	want, err := open(t, released.dir).Games(t.Context())
	must(t, err)
	if got, err := open(t, dir).Games(t.Context()); err != nil || len(got) == 0 || len(got) != len(want) {
		t.Errorf("got %d of %d games: %v", len(got), len(want), err)
	}
}

func TestADatabaseFromBeforeTheFirstReleaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	_, err := open(t, dir).write(t.Context(), `UPDATE goose_db_version SET version_id = 14 WHERE version_id > 0`)
	must(t, err)
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "14, is from before Umpire's first release") {
		t.Errorf("got %v", err)
	}
}
