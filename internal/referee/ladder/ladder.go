// Package ladder records and announces rankings within a transaction.
//
// An entry that the ranking's rules refuse changes nothing.
package ladder

import (
	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules/ranking"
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
