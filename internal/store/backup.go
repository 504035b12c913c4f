package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// backupMark is the application_id of a backup that has never been opened: "UmpB".
const backupMark = 0x556d7042

var sideFiles = []string{"-wal", "-shm"}

// Backup writes a consistent copy to a new file, readable by its owner only.
// The copy's games and outbox are paused, however it is later put in place.
func (s *Store) Backup(ctx context.Context, path string, now time.Time) error {
	taken := fmt.Errorf("%s exists already; name a new file", path)
	if _, err := os.Lstat(path); err == nil {
		return taken
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".umpire-backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return err
	}
	// An absolute name cannot be taken for a URI.
	name, err := filepath.Abs(draft.Name())
	if err != nil {
		return err
	}
	if err := execIn(ctx, filepath.Join(s.dir, FileName), `VACUUM INTO ?`, name); err != nil {
		return fmt.Errorf("copy the database: %w", err)
	}
	if err := execIn(ctx, name, fmt.Sprintf(`
		INSERT OR IGNORE INTO interrupted SELECT id FROM games WHERE status = 'playing';
		UPDATE games SET status = 'paused', deadline = NULL, due = NULL WHERE status IN ('playing', 'paused');
		UPDATE service SET restored = ?;
		PRAGMA application_id = %d`, backupMark), stamp(now)); err != nil {
		return fmt.Errorf("pause the copy: %w", err)
	}
	// Not every disk has hard links, so the name is claimed and then replaced.
	claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return taken
	} else if err != nil {
		return err
	}
	return errors.Join(claim.Close(), renameDurably(name, path))
}

// Restore puts a backup in place in a data folder. Any database that was there
// is kept, under the name returned.
func Restore(ctx context.Context, dir, backup string, now time.Time) (kept string, err error) {
	source, err := os.Open(backup)
	if err != nil {
		return "", err
	}
	defer source.Close()
	if !isBackup(ctx, backup) {
		return "", fmt.Errorf(`%s is not a file that "umpire backup" wrote, or it is damaged`, backup)
	}
	if verdict, err := peek(ctx, backup, `PRAGMA quick_check`); err != nil || verdict != "ok" {
		return "", errors.Join(fmt.Errorf("%s is damaged; try an earlier backup", backup), err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	release, err := (&Store{dir: dir}).Claim(ctx)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, release()) }()
	draft, err := os.CreateTemp(dir, ".umpire-restore-*")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	_, err = io.Copy(draft, source)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	path := filepath.Join(dir, FileName)
	if kept, err = moveAside(path, now); err != nil {
		return "", err
	}
	return kept, renameDurably(draft.Name(), path)
}

// moveAside renames a database and its side files, if there is one.
func moveAside(path string, now time.Time) (string, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	name, err := os.CreateTemp(filepath.Dir(path), "replaced-"+now.UTC().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return "", err
	}
	err = errors.Join(name.Close(), os.Rename(path, name.Name()))
	for _, side := range sideFiles {
		if err == nil {
			err = unlessMissing(os.Rename(path+side, name.Name()+side))
		}
	}
	return name.Name(), err
}

// adoptBackup readies a backup for its first use. The log of the database that
// it was copied over may still lie beside it, and SQLite would replay that into it.
func adoptBackup(ctx context.Context, path string) (err error) {
	if !isBackup(ctx, path) {
		return nil
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), "migrate.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if !isBackup(ctx, path) {
		return nil // another process got in first
	}
	for _, side := range sideFiles {
		if err := unlessMissing(os.Remove(path + side)); err != nil {
			return err
		}
	}
	return errors.Join(os.Chmod(path, 0o600), execIn(ctx, path, `PRAGMA application_id = 0`))
}

func isBackup(ctx context.Context, path string) bool {
	mark, err := peek(ctx, path, `PRAGMA application_id`)
	return err == nil && mark == fmt.Sprint(backupMark)
}

// peek reads one value from a database file, heeding no side file and making none.
func peek(ctx context.Context, path, query string) (value string, err error) {
	err = connect(path, "mode=ro&immutable=1", func(db *sql.DB) error { return db.QueryRowContext(ctx, query).Scan(&value) })
	return value, err
}

func execIn(ctx context.Context, path, query string, args ...any) error {
	return connect(path, "mode=rw&_busy_timeout=30000&_synchronous=FULL", func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, query, args...)
		return err
	})
}

func connect(path, options string, work func(*sql.DB) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	p, err := openPool("file:"+(&url.URL{Path: path}).EscapedPath()+"?"+options, 1)
	if err != nil {
		return err
	}
	return errors.Join(work(p.db), p.close())
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Restored returns when the backup was made that this database came from. It
// is zero unless the outbox is still paused for that reason.
func (s *Store) Restored(ctx context.Context) (time.Time, error) {
	at, err := one(ctx, s, column[storedTime], `SELECT restored FROM service`)
	return time.Time(at), err
}

// ReleaseOutbox lets a restored database send mail, and reports whether it could not before.
func (s *Store) ReleaseOutbox(ctx context.Context) (bool, error) {
	n, err := s.write(ctx, `UPDATE service SET restored = NULL WHERE restored IS NOT NULL`)
	return n > 0, err
}

// Interrupted lists the games that are paused because they came from a backup.
func (s *Store) Interrupted(ctx context.Context) ([]string, error) {
	return all(ctx, s, column[string], `SELECT id FROM interrupted JOIN games ON id = game WHERE status = 'paused' ORDER BY id`)
}

// IsInterrupted reports whether a game has not been resumed since it came from a backup.
func (s *Store) IsInterrupted(ctx context.Context, game string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM interrupted WHERE game = ?)`, game)
}

// MarkResumed takes a game off the Interrupted list.
func (c *Change) MarkResumed(game string) { c.exec(`DELETE FROM interrupted WHERE game = ?`, game) }
