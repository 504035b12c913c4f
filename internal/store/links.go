package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A Link is what the token in the address of a private page stands for.
type Link struct {
	Token  string
	Game   string
	Seat   rules.Seat
	Epoch  int // of the seat's holder and key
	Serial int // of the step
}

// AddLink remembers a link.
func (c *Change) AddLink(l Link) {
	c.exec(`INSERT INTO links VALUES (?, ?, ?, ?, ?)`, l.Token, l.Game, l.Seat, l.Epoch, l.Serial)
}

// Link returns what a token stands for.
func (s *Store) Link(ctx context.Context, token string) (Link, error) {
	return one(ctx, s, func(scan scanner, l *Link) error { return scan(&l.Token, &l.Game, &l.Seat, &l.Epoch, &l.Serial) },
		`SELECT token, game, seat, epoch, serial FROM links WHERE token = ?`, token)
}

// A Filing is a web form that has been carried out, or refused whole and kept as a draft.
type Filing struct {
	ID      string
	At      time.Time
	Onward  string // the token of the link to go on with
	Last    bool   // it ended that link, as RESIGN does
	Refused string // the form's text, if a line of it was
	Receipt rules.Document

	Serial int    // of the step that its receipt speaks of
	OnFile string // stands for the orders that it left on file
	Closes bool   // it left the step with nothing more to wait for
}

// AddFiling remembers a form, which must be new.
func (c *Change) AddFiling(f Filing) {
	receipt := c.packDocument(f.Receipt)
	c.guard(`INSERT OR IGNORE INTO filings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`, f.ID, stamp(f.At), f.Onward, f.Last, f.Refused, receipt, f.Serial, f.OnFile, f.Closes)
}

// SetFilingOnward replaces the link that a form leads on to.
func (c *Change) SetFilingOnward(id, token string) {
	c.exec(`UPDATE filings SET onward = ? WHERE id = ?`, token, id)
}

// MarkFilingLast notes that a form has come to end its own link.
func (c *Change) MarkFilingLast(id string) { c.exec(`UPDATE filings SET last = 1 WHERE id = ?`, id) }

// Filing returns a form that has been carried out. The receipt's files hold only a key.
func (s *Store) Filing(ctx context.Context, id string) (Filing, error) {
	return one(ctx, s, func(scan scanner, f *Filing) error {
		return scan(&f.ID, (*storedTime)(&f.At), &f.Onward, &f.Last, &f.Refused, (*packedDocument)(&f.Receipt), &f.Serial, &f.OnFile, &f.Closes)
	}, `SELECT id, at, onward, last, refused, receipt, serial, on_file, closes FROM filings WHERE id = ?`, id)
}
