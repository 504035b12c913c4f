// Package ladder records and announces rankings within a transaction.
//
// An entry that the ranking's rules refuse changes nothing.
package ladder

import (
	"errors"
	"strings"

	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// A Ladder is the ledger as one transaction sees it, which must have only one.
// It is read when it is first needed.
type Ladder struct {
	tx     *txn.Tx
	ledger *ledger.Ledger
	book   *ranking.Book
}

// New returns a transaction's ladder.
func New(tx *txn.Tx) *Ladder { return &Ladder{tx: tx} }

func (l *Ladder) read() (err error) {
	if l.ledger == nil {
		l.ledger, err = ledger.Read(l.tx.Ctx, l.tx.Store)
	}
	if txn.Failed(err) {
		return err
	}
	return l.tx.Fault(err)
}

// Book returns the standings and games, with this transaction's entries in them.
func (l *Ladder) Book() (*ranking.Book, error) {
	if err := l.read(); err != nil {
		return nil, err
	}
	if l.book == nil {
		l.book = l.ledger.Book(ledger.Today(l.tx.Now))
	}
	return l.book, nil
}

// Entries lists every entry in the order recorded.
func (l *Ladder) Entries() ([]ranking.Entry, error) {
	if err := l.read(); err != nil {
		return nil, err
	}
	return l.ledger.Entries(), nil
}

// Record adds entries to the transaction, and returns the last as it will be stored.
func (l *Ladder) Record(author string, entries ...ranking.Entry) (ranking.Entry, error) {
	if err := l.read(); err != nil {
		return ranking.Entry{}, err
	}
	recorded, err := l.ledger.Record(&l.tx.Change, l.tx.Now, author, entries...)
	if err != nil {
		return ranking.Entry{}, err
	}
	l.book = nil
	return recorded[len(recorded)-1], nil
}

// gameAuthor stands before a game's id as the author of its entries.
const gameAuthor = "game "

// RecordFor is Record in the name of a game that Umpire runs.
func (l *Ladder) RecordFor(id string, entries ...ranking.Entry) (ranking.Entry, error) {
	return l.Record(gameAuthor+id, entries...)
}

// RunAs returns the id under which Umpire runs a ranked game, or "" if it is played elsewhere.
func (l *Ladder) RunAs(g *ranking.Game) (string, error) {
	author, err := l.tx.Store.LedgerAuthor(l.tx.Ctx, g.OpenedBy)
	if errors.Is(err, store.ErrNotFound) {
		return "", words.Refuse("Game %d has only just been opened. Send its result in another mail.", g.Number)
	}
	if id, ours := strings.CutPrefix(author, gameAuthor); ours {
		return id, nil
	}
	return "", err
}
