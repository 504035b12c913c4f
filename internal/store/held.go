package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A Held is a letter that was not carried out, for want of a confirmation.
type Held struct {
	Letter int64
	Seat   rules.Seat
	// It can be confirmed while these three stay as they were.
	Epoch, Serial, Filings int

	At  time.Time
	Why string
}

// Hold notes that a letter for a game is held.
func (c *Change) Hold(game string, h Held) {
	c.exec(`REPLACE INTO held VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, h.Letter, game, h.Seat, h.Epoch, h.Serial, h.Filings, stamp(h.At), h.Why)
}

// Release notes that a held letter has been confirmed.
func (c *Change) Release(letter int64) { c.exec(`DELETE FROM held WHERE letter = ?`, letter) }

// HeldIn returns up to limit of a game's unconfirmed letters, newest first.
func (s *Store) HeldIn(ctx context.Context, game string, limit int) ([]Held, error) {
	return all(ctx, s, func(scan scanner, h *Held) error {
		return scan(&h.Letter, &h.Seat, &h.Epoch, &h.Serial, &h.Filings, (*storedTime)(&h.At), &h.Why)
	}, `SELECT letter, seat, epoch, serial, filings, at, why FROM held WHERE game = ? ORDER BY letter DESC LIMIT ?`, game, limit)
}

// SetAsideIn returns up to limit of a game's set-aside letters, newest first.
func (s *Store) SetAsideIn(ctx context.Context, game string, limit int) ([]Letter, error) {
	return all(ctx, s, scanLetter, letterColumns+`INDEXED BY letters_aside WHERE status = 'aside' AND game = ? ORDER BY id DESC LIMIT ?`, game, limit)
}

// GivenUpIn returns up to limit of a game's mails that could not be sent, newest first.
func (s *Store) GivenUpIn(ctx context.Context, game string, limit int) ([]Mail, error) {
	return all(ctx, s, scanMail, mailColumns+`INDEXED BY outbox_failed WHERE failed = 1 AND game = ? ORDER BY id DESC LIMIT ?`, game, limit)
}
