package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A Ref is what is remembered of a sent mail, under the unguessable token
// that a reply brings back.
type Ref struct {
	Token string
	To    string
	At    time.Time
	Plain string // its text, to know an unmarked quote by

	Game   string // "" for mail outside any game
	Seat   rules.Seat
	Epoch  int // of the seat's holder and key
	Serial int // of the step

	Purpose string
	Letter  int64      // that CONFIRM would apply
	Filings int        // how often the seat had filed by then
	Author  rules.Seat // of press
	Hops    int        // how much the replies that led to it look like a robot's
}

// AddRef remembers a mail.
func (c *Change) AddRef(r Ref) {
	c.exec(`INSERT INTO refs (token, recipient, at, game, seat, epoch, serial, purpose, letter, filings, author, hops, plain)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Token, r.To, stamp(r.At), r.Game, r.Seat, r.Epoch, r.Serial, r.Purpose, r.Letter, r.Filings, r.Author, r.Hops, pack([]byte(r.Plain)))
}

// Ref returns the mail that a token stands for.
func (s *Store) Ref(ctx context.Context, token string) (Ref, error) {
	var plain unpacked
	r, err := one(ctx, s, func(scan scanner, r *Ref) error {
		return scan(&r.To, (*storedTime)(&r.At), &r.Game, &r.Seat, &r.Epoch, &r.Serial, &r.Purpose, &r.Letter, &r.Filings, &r.Author, &r.Hops, &plain)
	}, `SELECT recipient, at, game, seat, epoch, serial, purpose, letter, filings, author, hops, plain FROM refs WHERE token = ?`, token)
	if err == nil {
		r.Token, r.Plain = token, string(plain)
	}
	return r, err
}

// HasRef reports whether a token is taken.
func (s *Store) HasRef(ctx context.Context, token string) (bool, error) {
	return one(ctx, s, column[bool], `SELECT EXISTS (SELECT 1 FROM refs WHERE token = ?)`, token)
}
