package referee

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// publicReport returns the last of a step's public reports. When and how often
// one was kept could tell of a secret order, so neither is shown.
func (t *table) publicReport(serial int) rules.Document {
	if kept := t.reportsOfStep(rules.Public, serial); len(kept) > 0 {
		return t.veilDocument(kept[len(kept)-1].Document)
	}
	doc := t.unkeptReport(serial)
	for _, block := range doc.Blocks {
		if block.Picture != nil {
			hash := sha256.Sum256(block.Picture.Data)
			block.Picture.Data = hash[:]
		}
	}
	return t.veilDocument(doc)
}

// unkeptReport draws the public report of an open step that an early release began.
func (t *table) unkeptReport(serial int) rules.Document {
	if serial != t.Serial || t.Status == store.Forming || t.game == nil && !t.load() {
		return rules.Document{}
	}
	return t.game.View(rules.Public).Report()
}

func (t *table) reportsOfStep(seat rules.Seat, serial int) []store.Report {
	reports, err := t.store.ReportsOfStep(t.ctx, t.ID, serial, seat)
	t.fail(err)
	return reports
}

// openReaders lists the seats whose reports of a step anybody may read. The
// moderator's never are: they carry the players' remarks and attachments.
func (t *table) openReaders(serial int) []rules.Seat {
	if t.Status != store.Finished {
		return nil
	}
	seats, err := t.store.ReadersOfStep(t.ctx, t.ID, serial)
	t.fail(err)
	return seats
}

// openReader returns the nth of the openReaders, from 1.
func (t *table) openReader(serial, n int) (rules.Seat, bool) {
	seats := t.openReaders(serial)
	if n < 1 || n > len(seats) {
		return "", !t.fail(store.ErrNotFound)
	}
	return seats[n-1], true
}

// Papers are what one seat of a finished game was sent in one step.
type Papers struct {
	Billing
	StepRecord store.StepRecord
	Readers    []rules.Seat
	Seat       rules.Seat
	Reports    []store.Report // the data of each picture is its SHA-256
}

// Papers opens the reports of the nth of an Exhibit's Readers, from 1.
func (r *Referee) Papers(ctx context.Context, id string, serial, n int) (Papers, error) {
	return onlook(ctx, r, id, serial, func(t *table, serial int) (p Papers) {
		seat, open := t.openReader(serial, n)
		if !open {
			return p
		}
		p = Papers{t.billing(t.Listing, &t.books), t.chapter(serial), t.openReaders(serial), seat, t.reportsOfStep(seat, serial)}
		for i, report := range p.Reports {
			p.Reports[i].Document, p.Reports[i].At = t.veilDocument(report.Document), t.Charter.Local(report.At)
		}
		return p
	})
}

// OpenPicture returns a PNG by its SHA-256, if it is in a step's public report
// or, for n above 0, in those Papers.
func (r *Referee) OpenPicture(ctx context.Context, id string, serial, n int, hash []byte) ([]byte, error) {
	return onlook(ctx, r, id, serial, func(t *table, serial int) []byte {
		seat := rules.Public
		if n != 0 {
			var open bool
			if seat, open = t.openReader(serial, n); !open {
				return nil
			}
		}
		kept := t.reportsOfStep(seat, serial)
		for _, report := range kept {
			for _, block := range report.Blocks {
				if block.Picture != nil && bytes.Equal(block.Picture.Data, hash) {
					t.fail(t.store.LoadFiles(ctx, &rules.Document{Blocks: []rules.Block{block}}))
					return block.Picture.Data
				}
			}
		}
		if len(kept) == 0 {
			for _, block := range t.unkeptReport(serial).Blocks {
				if block.Picture != nil && record.Hash(block.Picture.Data) == hex.EncodeToString(hash) {
					return block.Picture.Data
				}
			}
		}
		t.fail(store.ErrNotFound)
		return nil
	})
}

// ErrAddressed means that a record cannot be published. It is sealed, and
// would no longer replay with the address taken out.
var ErrAddressed = errors.New("it holds what may be a mail address")

// OpenRecord returns the record of a finished game, as Export does.
func (r *Referee) OpenRecord(ctx context.Context, id string) ([]byte, error) {
	return onlook(ctx, r, id, 0, func(t *table, _ int) []byte {
		if t.Status != store.Finished {
			t.fail(store.ErrNotFound)
			return nil
		}
		rec, err := t.record()
		if t.fail(err) {
			return nil
		}
		data, err := json.MarshalIndent(rec, "", " ")
		t.fail(err)
		if len(t.addressesIn(rec, data)) > 0 {
			t.fail(ErrAddressed)
			return nil
		}
		return append(data, '\n')
	})
}

// JSON's escapes would pass for the first letters of an address.
var unescaper = strings.NewReplacer(`\u003c`, " ", `\n`, " ", `\t`, " ")

// addressesIn lists what looks like an address in a record, given also as JSON.
func (s *sitting) addressesIn(rec *record.Record, data []byte) (found []string) {
	texts := [][]byte{data}
	for _, e := range rec.Journal {
		if e.Orders != nil {
			for _, f := range e.Orders.Files {
				texts = append(texts, f.Data)
			}
		}
	}
	for _, text := range texts {
		for line := range bytes.Lines(text) {
			if bytes.ContainsRune(line, '@') {
				found = append(found, secret.Addresses(unescaper.Replace(string(line)))...)
			}
		}
	}
	return slices.DeleteFunc(found, s.isOurs)
}
