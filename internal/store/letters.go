package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"
)

// A Bookmark is how far an IMAP folder has been read.
type Bookmark struct {
	Folder   string
	Validity uint32
	UID      uint32
}

// An Arrival is a raw mail to be stored.
type Arrival struct {
	Raw     []byte
	Size    int64 // the true size, if Raw is only the start of the mail
	Arrived time.Time
	Spam    bool // it lay in the spam folder
	// Missing says why there is no Raw. It becomes the Note of a letter of no Size.
	Missing string
	// Bookmark, if it names a folder, is moved in the same commit. An Arrival
	// with neither Raw nor Missing only moves it.
	Bookmark Bookmark
}

// A LetterStatus says what has become of a stored mail.
type LetterStatus string

// The states of a letter.
const (
	LetterWaiting  LetterStatus = "waiting"
	LetterDone     LetterStatus = "done"
	LetterSetAside LetterStatus = "aside"
	// LetterEarly answers a step that a restored game has yet to reach again.
	LetterEarly LetterStatus = "early"
)

// A Letter is a stored mail, without its bytes.
type Letter struct {
	ID       int64
	Arrived  time.Time
	Size     int64
	Spam     bool
	Attempts int // times that a process took it up and never finished

	Status      LetterStatus
	Fingerprint []byte
	Sender      string
	Game        string
	Note        string // what was done with it, or why it was set aside
	Disposable  bool   // it belongs to no game and changed nothing; only stored
}

// Bookmark returns a folder's bookmark, whose Validity is 0 if it has none.
func (s *Store) Bookmark(ctx context.Context, folder string) (Bookmark, error) {
	mark, err := one(ctx, s, func(scan scanner, b *Bookmark) error { return scan(&b.Validity, &b.UID) },
		`SELECT validity, uid FROM bookmarks WHERE folder = ?`, folder)
	if mark.Folder = folder; errors.Is(err, ErrNotFound) {
		err = nil
	}
	return mark, err
}

// Receive stores mails in one commit, and returns how many were new.
func (s *Store) Receive(ctx context.Context, arrivals ...Arrival) (stored int, err error) {
	var c Change
	var inserts []int
	for _, a := range arrivals {
		if b := a.Bookmark; b.Folder != "" {
			c.exec(`REPLACE INTO bookmarks VALUES (?, ?, ?)`, b.Folder, b.Validity, b.UID)
		}
		if a.Missing != "" {
			hash := sha256.Sum256([]byte(a.Missing))
			inserts = append(inserts, len(c.writes))
			c.exec(`INSERT OR IGNORE INTO letters (hash, arrived, size, spam, note) VALUES (?, ?, 0, ?, ?)`, hash[:], stamp(a.Arrived), a.Spam, a.Missing)
		}
		if len(a.Raw) == 0 {
			continue
		}
		hash := sha256.Sum256(a.Raw)
		inserts = append(inserts, len(c.writes))
		c.exec(`INSERT OR IGNORE INTO letters (hash, arrived, size, spam) VALUES (?, ?, ?, ?)`,
			hash[:], stamp(a.Arrived), max(a.Size, int64(len(a.Raw))), a.Spam)
		c.keepRaw(hash[:], a.Raw)
	}
	touched, err := s.commit(ctx, &c)
	if err != nil {
		return 0, err
	}
	for _, i := range inserts {
		stored += int(touched[i])
	}
	return stored, nil
}

const letterColumns = `SELECT id, arrived, size, spam, attempts, status, fingerprint, sender, game, note FROM letters `

func scanLetter(scan scanner, l *Letter) error {
	return scan(&l.ID, (*storedTime)(&l.Arrived), &l.Size, &l.Spam, &l.Attempts, &l.Status, &l.Fingerprint, &l.Sender, &l.Game, &l.Note)
}

// Letters returns up to limit letters that are not done, in order of
// arrival, from the one that follows after.
func (s *Store) Letters(ctx context.Context, status LetterStatus, after Letter, limit int) ([]Letter, error) {
	return all(ctx, s, scanLetter,
		letterColumns+`WHERE status <> 'done' AND status = +? AND (arrived, id) > (?, ?) ORDER BY arrived, id`+limited,
		status, after.Arrived.UnixMilli(), after.ID, limit)
}

// Letter returns one letter.
func (s *Store) Letter(ctx context.Context, id int64) (Letter, error) {
	return one(ctx, s, scanLetter, letterColumns+`WHERE id = ?`, id)
}

// Seen reports whether a letter with this fingerprint has been dealt with.
func (s *Store) Seen(ctx context.Context, fingerprint []byte) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM letters WHERE fingerprint = ? AND status <> 'waiting')`, fingerprint)
}

// CloseLetter records what became of a letter, which must still be waiting.
func (c *Change) CloseLetter(l Letter) {
	c.guard(`UPDATE letters SET status = ?, fingerprint = ?, sender = ?, game = ?, note = ?, disposable = ? WHERE id = ? AND status = 'waiting'`,
		l.Status, l.Fingerprint, l.Sender, l.Game, l.Note, l.Disposable, l.ID)
}

// CountLetterAttempt notes that a letter is in hand, lest it crash the process.
func (s *Store) CountLetterAttempt(ctx context.Context, id int64, attempts int) error {
	_, err := s.write(ctx, `UPDATE letters SET attempts = ? WHERE id = ?`, attempts, id)
	return err
}
