package store

import (
	"context"
	"errors"
	"strings"
	"time"
)

// Founded returns when the data folder's first game was made or Founded was
// first called, whichever came first.
func (s *Store) Founded(ctx context.Context, now time.Time) (time.Time, error) {
	at, err := one(ctx, s, column[storedTime], `SELECT at FROM founding`)
	if !errors.Is(err, ErrNotFound) {
		return time.Time(at), err
	}
	if _, err := s.write(ctx, `INSERT OR IGNORE INTO founding VALUES (1, ?)`, stamp(now)); err != nil {
		return time.Time{}, err
	}
	return s.Founded(ctx, now)
}

// NamesLiveGame reports whether a folder's name is the ID of a game that is not
// finished. Case does not count, and spaces, hyphens and underscores are alike.
func (s *Store) NamesLiveGame(ctx context.Context, folder string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM games WHERE status <> ? AND replace(id, '-', '_') = ? COLLATE NOCASE)`,
		Finished, strings.NewReplacer(" ", "_", "-", "_").Replace(folder))
}

// A Withheld is a mail that the server lists but has not handed over.
type Withheld struct {
	Place Bookmark
	Size  int64
	Since time.Time
	Tries int
}

const withheldColumns = `SELECT folder, validity, uid, size, since, tries FROM withheld `

func scanWithheld(scan scanner, w *Withheld) error {
	return scan(&w.Place.Folder, &w.Place.Validity, &w.Place.UID, &w.Size, (*storedTime)(&w.Since), &w.Tries)
}

// CountWithheld notes one more vain try for a mail, and returns the sum of them.
func (s *Store) CountWithheld(ctx context.Context, at Bookmark, size int64, now time.Time) (Withheld, error) {
	_, err := s.write(ctx, `INSERT INTO withheld VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET tries = tries + 1`,
		at.Folder, at.Validity, at.UID, size, stamp(now))
	if err != nil {
		return Withheld{}, err
	}
	return one(ctx, s, scanWithheld, withheldColumns+`WHERE folder = ? AND validity = ? AND uid = ?`, at.Folder, at.Validity, at.UID)
}

// WithheldBehind returns the withheld mails that a bookmark has passed, if
// they were first missed after since. Those that were tried least come first.
func (s *Store) WithheldBehind(ctx context.Context, mark Bookmark, since time.Time) ([]Withheld, error) {
	return all(ctx, s, scanWithheld, withheldColumns+`WHERE folder = ? AND validity = ? AND uid <= ? AND since > ? ORDER BY tries, uid`,
		mark.Folder, mark.Validity, mark.UID, stamp(since))
}

// ForgetWithheld is for a mail that has come after all.
func (s *Store) ForgetWithheld(ctx context.Context, at Bookmark) error {
	_, err := s.write(ctx, `DELETE FROM withheld WHERE folder = ? AND validity = ? AND uid = ?`, at.Folder, at.Validity, at.UID)
	return err
}
