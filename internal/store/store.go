// Package store keeps games and mail in one SQLite file.
//
// Work reads what it needs, gathers its writes in a Change, and commits them
// together, synced to disk. If that fails or the process dies, none of the
// Change has happened.
//
// Several processes may share the file: a Change built on a game that has
// since moved fails with ErrConflict, to be built again.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// FileName is the name of the database in the data folder.
const FileName = "umpire.db"

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	// Trap, if a test sets it while the store is idle, is called at each
	// Point. Its error becomes the operation's.
	Trap func(Point) error

	dir string
	// SQLite has one writer at a time, and readers that wait for nobody.
	writer, reader *pool
	queued         chan struct{}
	writing        sync.Mutex // held through a transaction
}

// A Point is a place at which a database can fail.
type Point string

// The points. A failure AfterCommit is a sync that was reported as failed, yet held.
const (
	BeforeRead   Point = "before a read"
	BeforeCommit Point = "before a commit"
	AfterCommit  Point = "after a commit"
)

func (s *Store) pass(p Point) error {
	if s.Trap == nil {
		return nil
	}
	return s.Trap(p)
}

// Open opens the database in a data folder, creating or migrating it.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	// SQLite gives its side files the mode of this one.
	if err := createPrivately(path); err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	if err := adoptBackup(ctx, path); err != nil {
		return nil, fmt.Errorf("open the restored database: %w", err)
	}
	source := fmt.Sprintf("file:%s?_busy_timeout=%d&_foreign_keys=on&_synchronous=FULL", (&url.URL{Path: path}).EscapedPath(), busyTimeout.Milliseconds())
	s := &Store{dir: dir, queued: make(chan struct{}, 1)}
	if s.writer, err = openPool(source+"&_journal_mode=WAL&_txlock=immediate", 1); err != nil {
		return nil, err
	}
	if s.reader, err = openPool(source+"&_query_only=on", 4); err == nil {
		err = s.migrate(ctx)
	}
	if err == nil {
		err = s.writer.command(ctx, smallLog)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), s.Close())
	}
	return s, nil
}

// createPrivately never opens a file that exists: closing it would drop the
// locks that this process's other connections hold on it.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// Close closes the database.
func (s *Store) Close() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return errors.Join(s.reader.close(), s.writer.close())
}

// stamp is a time as the database holds it: NULL for none.
func stamp(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// A storedTime scans a stamp.
type storedTime time.Time

func (m *storedTime) Scan(src any) error {
	*m = storedTime{}
	if millis, ok := src.(int64); ok {
		*m = storedTime(time.UnixMilli(millis).UTC())
	}
	return nil
}
