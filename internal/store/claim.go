package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

func (s *Store) daemonLock() *flock.Flock { return flock.New(filepath.Join(s.dir, "serve.lock")) }

// Claim makes this process the data folder's one daemon, until it calls
// release or dies.
func (s *Store) Claim(ctx context.Context) (release func() error, err error) {
	// Claimed holds the lock for an instant, so one failure proves nothing.
	ctx, cancel := context.WithTimeout(ctx, 500*time.Millisecond)
	defer cancel()
	lock := s.daemonLock()
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another umpire is already serving %s; stop it first", s.dir)
	} else if err != nil {
		return nil, err
	}
	return lock.Unlock, nil
}

// Claimed reports whether a daemon is running on the data folder.
func (s *Store) Claimed() (bool, error) {
	lock := s.daemonLock()
	free, err := lock.TryRLock()
	if err != nil {
		return false, err
	}
	return !free, lock.Unlock()
}
