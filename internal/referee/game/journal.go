package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// Play is the one way to change the rules' game: it does what an entry says and
// adds the entry to the journal.
func (g *Game) Play(e *record.Entry) (reader.Verdict, error) {
	g.journal(e)
	if e.Deadline = g.Clock.Deadline; e.Kind != record.Muster {
		g.lastMove = e.Kind
	}
	verdict := e.Play(g.Rules, g.Seed)
	state, err := g.Rules.State()
	if err != nil {
		return reader.Verdict{}, g.Tx.Fault(err)
	}
	edition := g.system.Edition()
	g.readStep()
	g.State, g.Format, g.Step = state, edition.Format, g.Current.Label
	e.State, e.Format, e.Revision = record.Hash(state), edition.Format, edition.Revision
	if e.Orders != nil {
		// Attachments that the game did not read are no part of its history, nor are addresses.
		e.Orders.Files, e.Orders.Text = verdict.Read, verdict.Text
	}
	return verdict, nil
}

// Record journals an entry that is no move in the game, such as press or an open roll.
func (g *Game) Record(e *record.Entry) {
	g.journal(e)
	e.Text = txn.MaskAddresses(g.Tx.Config, e.Text) // the record will be public one day
	e.Play(nil, g.Seed)
}

// Note journals something that happened around the game.
func (g *Game) Note(format string, args ...any) {
	g.Record(&record.Entry{Kind: record.Event, Text: fmt.Sprintf(format, args...)})
}

func (g *Game) journal(e *record.Entry) {
	g.Entries++
	e.N, e.At, e.Step = g.Entries, g.Tx.Now, g.Step
	if e.By == "" {
		e.By = g.By
	}
	g.unsealed = append(g.unsealed, e)
}

// sealJournal adds the new entries to the Change, and brings Seal up to date.
func (g *Game) sealJournal() error {
	for _, e := range g.unsealed {
		data, err := e.SealAfter(g.Seal)
		if err != nil {
			return g.Tx.Fault(err)
		}
		g.Seal = e.Seal
		g.Tx.Change.Journal(g.ID, e.N, data)
	}
	g.unsealed = nil
	return nil
}

// updateRoster tells the rules who plays. A seat is named if it has a new player by the moderator's word.
func updateRoster(g *Game, replaced rules.Seat) (rules.Outcome, error) {
	verdict, err := g.Play(&record.Entry{Kind: record.Muster, Roster: g.roster(), From: replaced})
	return verdict.Outcome, err
}

// StoredEntries returns the journal's entries from first to last.
func StoredEntries(g *Game, first, last int) ([]record.Entry, error) {
	stored, err := g.Tx.Store.JournalEntries(g.Tx.Ctx, g.ID, first, last)
	if err != nil {
		return nil, err
	}
	entries := make([]record.Entry, len(stored))
	for i, data := range stored {
		if err := json.Unmarshal(data, &entries[i]); err != nil {
			return nil, g.Tx.Fault(err)
		}
	}
	return entries, nil
}

// StoredRecord returns the game's record. It has the seed once the game is over.
func StoredRecord(g *Game) (*record.Record, error) {
	opening, entries, err := g.Tx.Store.Record(g.Tx.Ctx, g.ID)
	if err != nil {
		return nil, err
	}
	if len(entries) < g.Entries {
		return nil, errors.New("the game's journal has lost entries")
	}
	// Entries made since the metadata was read are not of this moment.
	rec, err := record.Assemble(opening, entries[:g.Entries])
	if err != nil {
		return nil, err
	}
	if rec.SpentSeeds = g.SpentSeeds; g.Status == store.Finished {
		rec.Seed = g.Seed
	}
	return rec, nil
}
