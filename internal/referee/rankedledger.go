package referee

import (
	"example.org/umpire/internal/ledger"
	"example.org/umpire/rules/ranking"
)

// openLedger reads the ledger, once for a sitting, and reports whether it could.
func (s *sitting) openLedger() bool {
	if s.entries == nil {
		entries, err := ledger.Read(s.ctx, s.store)
		if s.fail(err) {
			return false
		}
		s.entries = entries
	}
	return true
}

// ladder returns the ledger as it stands, with this sitting's entries in it.
func (s *sitting) ladder() *ranking.Book {
	if !s.openLedger() {
		return &ranking.Book{}
	}
	if s.book == nil {
		s.book = s.entries.Book(ledger.Today(s.now))
	}
	return s.book
}

// enterBy adds entries to the sitting's own Change, and returns the last as it
// will be stored. A refusal changes nothing.
func (s *sitting) enterBy(author string, entries ...ranking.Entry) (ranking.Entry, error) {
	if !s.openLedger() {
		return ranking.Entry{}, s.err
	}
	entered, err := s.entries.Record(&s.change, s.now, author, entries...)
	if err != nil {
		return ranking.Entry{}, err
	}
	s.book = nil
	return entered[len(entered)-1], nil
}

// enterInLedger is enterBy in the game's name.
func (t *table) enterInLedger(entries ...ranking.Entry) (ranking.Entry, error) {
	return t.enterBy("game "+t.ID, entries...)
}
