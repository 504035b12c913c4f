package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// firstReleased is the schema of the first release. No migration leads to it from an older one.
const firstReleased = 15

// Schema is the number of the migration to which Open brings a database.
func Schema() (int64, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	return goose.NumericComponent(files[len(files)-1].Name())
}

// isCurrent spares nearly every Open the lock and goose. If it cannot tell, goose will say why.
func (s *Store) isCurrent(ctx context.Context) bool {
	var current int64
	latest, err := Schema()
	return err == nil && s.writer.db.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&current) == nil && current == latest
}

func (s *Store) migrate(ctx context.Context) (err error) {
	if s.isCurrent(ctx) {
		return nil
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer.db, files)
	if err != nil {
		return err
	}
	// goose cannot lock SQLite against a second process that starts with this one.
	lock := flock.New(filepath.Join(s.dir, "migrate.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	current, latest, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > latest:
		return errors.New("it was written by a later release of Umpire; upgrade this one")
	case current > 0 && current < firstReleased:
		return fmt.Errorf("its schema, %d, is from before Umpire's first release, and cannot be brought up to date; start a new data folder", current)
	case current < latest:
		_, err = provider.Up(ctx)
	}
	return err
}
