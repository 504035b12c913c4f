package store

import (
	"context"
	"fmt"
	"time"
)

const (
	// busyTimeout is how long to wait for another process's lock.
	busyTimeout = 30 * time.Second
	// smallLog keeps the write-ahead log to about 1 MB between large commits.
	smallLog = "PRAGMA wal_autocheckpoint = 256"
	// largeCommit is the weight of a commit after which the log is emptied.
	largeCommit = 256 << 10
)

// emptyLog frees the write-ahead log, which would stay as large as the largest
// commit. It does not wait out a long reader, such as a backup, and failing
// costs only room.
func (s *Store) emptyLog() {
	const patience = 200 * time.Millisecond
	for _, pragma := range []string{waitFor(patience), "PRAGMA wal_checkpoint(TRUNCATE)", waitFor(busyTimeout)} {
		_, _ = s.writer.db.ExecContext(context.Background(), pragma)
	}
}

func waitFor(d time.Duration) string { return fmt.Sprint("PRAGMA busy_timeout = ", d.Milliseconds()) }
