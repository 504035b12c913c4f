package store

import (
	"context"
	"time"

	"example.org/umpire/rules"
)

// A Notice is a mail from or about a player, as kept for the moderators' page.
type Notice struct {
	Serial int
	At     time.Time
	Request
	rules.Document
}

// A Request is what a notice asks for: a seat or more time. It is zero in mere news.
type Request struct {
	Answer string // the moderator's order that grants it
	Seat   rules.Seat
	Until  time.Time
}

// AddNotice keeps a notice for a reader: the address of a moderator who also
// plays or, if empty, all who do not.
func (c *Change) AddNotice(game, reader string, n Notice) {
	document := c.packDocument(n.Document)
	c.exec(`INSERT INTO notices (game, reader, serial, at, answer, seat, until, document) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		game, reader, n.Serial, stamp(n.At), n.Answer, n.Seat, stamp(n.Until), document)
}

// Notices lists a reader's newest requests, or else news, newest first. Their
// files hold only a key, until LoadFiles.
func (s *Store) Notices(ctx context.Context, game, reader string, requests bool, limit int) ([]Notice, error) {
	return all(ctx, s, func(scan scanner, n *Notice) error {
		return scan(&n.Serial, (*storedTime)(&n.At), &n.Answer, &n.Seat, (*storedTime)(&n.Until), (*packedDocument)(&n.Document))
	}, `SELECT serial, at, answer, seat, until, document FROM notices WHERE game = ? AND reader = ? AND (answer <> '') = ? ORDER BY id DESC`+limited,
		game, reader, requests, limit)
}
