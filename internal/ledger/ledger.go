// Package ledger keeps the ranking ledger's entries in the store.
//
// Entries that break a rule are refused together, as ranking.Refusals, and
// nothing is written. If another writer got in first, the commit fails with
// store.ErrConflict and the ledger must be read again.
package ledger

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

// Operator is the author of entries made at the command line.
const Operator = "operator"

// A Ledger is the entries as they were read, and those recorded through it since.
type Ledger struct {
	entries []ranking.Entry
}

// Today is the ledger's day at a time. It keeps UTC, so that the daemon and
// staff in any zone agree on the order of days.
func Today(now time.Time) ranking.Day { return ranking.DayOf(now.UTC()) }

// Read reads the whole ledger.
func Read(ctx context.Context, st *store.Store) (*Ledger, error) {
	stored, err := st.LedgerEntries(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the ledger: %w", err)
	}
	l := &Ledger{entries: make([]ranking.Entry, len(stored))}
	for i, data := range stored {
		if err := json.Unmarshal(data, &l.entries[i]); err != nil {
			return nil, fmt.Errorf("read entry %d of the ledger: %w", i+1, err)
		}
	}
	return l, nil
}

// Entries lists every entry in the order recorded. The list is for reading.
func (l *Ledger) Entries() []ranking.Entry { return slices.Clip(l.entries) }

// Book works out the standings and games at the end of a day.
func (l *Ledger) Book(day ranking.Day) *ranking.Book { return ranking.Replay(l.entries, day) }

// Record checks entries and adds them to a Change, and returns them as they
// will be stored. An entry without a day is today's. A refusal leaves both the
// Change and the Ledger as they were.
//
// The Ledger counts the entries at once: use one Ledger for all of a Change,
// and drop it if the Change is not committed.
func (l *Ledger) Record(change *store.Change, now time.Time, by string, entries ...ranking.Entry) ([]ranking.Entry, error) {
	entries, err := dated(entries, Today(now))
	if err != nil {
		return nil, err
	}
	if entries, err = ranking.Check(l.entries, entries...); err != nil {
		return nil, err
	}
	encoded := make([][]byte, len(entries))
	for i, e := range entries {
		if encoded[i], err = json.Marshal(e); err != nil {
			return nil, err
		}
	}
	for i, e := range entries {
		change.AddLedgerEntry(e.Number, store.Authorship{Made: now, By: by}, encoded[i])
	}
	l.entries = append(l.entries, entries...)
	return entries, nil
}

func dated(entries []ranking.Entry, today ranking.Day) ([]ranking.Entry, error) {
	entries = slices.Clone(entries)
	for i, e := range entries {
		if e.Day == 0 {
			entries[i].Day = today
		} else if e.Day > today {
			return nil, ranking.Refusals{{Index: i, Err: words.Refuse("%s is in the future. Today is %s.", e.Day, today)}}
		}
	}
	return entries, nil
}

// Update reads the ledger and commits what work records in the Change. If
// another writer gets in first, it starts again.
func Update(ctx context.Context, st *store.Store, work func(*Ledger, *store.Change) error) error {
	for {
		l, err := Read(ctx, st) // which ends the loop if ctx is done
		if err != nil {
			return err
		}
		var change store.Change
		if err := work(l, &change); err != nil {
			return err
		}
		if err := st.Commit(ctx, &change); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}
