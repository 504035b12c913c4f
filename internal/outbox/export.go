package outbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/internal/store"
)

// Export writes each waiting mail, due or not, to a file in dir dated now,
// counts it as sent, and returns how many it wrote. The files are numbered on
// from those already there, so their names sort in queue order over many
// exports. They hold players' secrets, and are for their owner's eyes only.
func Export(ctx context.Context, st *store.Store, dir string, now time.Time) (written int, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return 0, err
	}
	last, err := lastNumber(dir)
	if err != nil {
		return 0, err
	}
	for page, err := range waiting(ctx, st, 0) {
		if err != nil {
			return written, err
		}
		var done store.Change
		for _, mail := range page {
			path := filepath.Join(dir, fmt.Sprintf("%08d.eml", last+written+1))
			if err = exportMail(ctx, st, &mail, path, now); errors.Is(err, store.ErrNotFound) {
				err = nil // the daemon has just sent it
				continue
			} else if err != nil {
				break
			}
			done.Sent(mail, now)
			written++
		}
		// The files must be safe on disk before the queue forgets them.
		if err := syncFolder(dir); err != nil {
			return written, err
		}
		if err := errors.Join(err, st.Commit(ctx, &done)); err != nil {
			return written, err
		}
	}
	return written, st.PruneSent(ctx, now)
}

func lastNumber(dir string) (int, error) {
	entries, err := os.ReadDir(dir)
	last := 0
	for _, entry := range entries {
		if n, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".eml")); err == nil && len(entry.Name()) == len("00000000.eml") {
			last = max(last, n)
		}
	}
	return last, err
}

func exportMail(ctx context.Context, st *store.Store, mail *store.Mail, path string, now time.Time) error {
	raw, err := content(ctx, st, mail)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(raw)
	if err := errors.Join(err, file.Sync(), file.Close(), os.Chtimes(path, now, now)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func syncFolder(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
