package pages

import (
	"context"
	"errors"
	"math"
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A PastReport is one from a seat's history. Its files have names, but no data.
type PastReport struct {
	Place
	store.HistoryEntry
	Document rules.Document
	Later    int // the number of the report after it, or 0
	// BeforeEnd is set if the game has ended since it was sent.
	BeforeEnd bool
}

// Earlier is the number of the report before it, or 0.
func (r PastReport) Earlier() int { return r.N - 1 }

// A History is a stretch of a seat's reports, newest first.
type History struct {
	Place
	HistoryEntries []store.HistoryEntry
	Older          int // the number that the next stretch lies below, if there is one
}

// History returns the reports of a link's seat that lie below a number.
func (p Private) History(ctx context.Context, token string, below int) (History, error) {
	const stretch = 50
	return view(ctx, p.Club, token, func(v visitor) (History, error) { return v.history(below, stretch) })
}

func (v visitor) history(below, most int) (History, error) {
	g, h := v.game, History{Place: v.place()}
	if g.IsBlind(v.holder) {
		return h, nil
	}
	entries, err := g.Tx.Store.HistoryEntries(g.Tx.Ctx, g.ID, v.holder.Seat, below, most)
	for _, e := range entries {
		e.At = g.Settings.Local(e.At)
		h.HistoryEntries = append(h.HistoryEntries, e)
	}
	if len(entries) == most && entries[most-1].N > 1 {
		h.Older = entries[most-1].N
	}
	return h, err
}

// PastReport returns the nth report of a link's seat.
func (p Private) PastReport(ctx context.Context, token string, n int) (PastReport, error) {
	return view(ctx, p.Club, token, func(v visitor) (PastReport, error) {
		report, err := v.pastReport(n)
		if err != nil {
			return report, err
		}
		newest, err := v.history(math.MaxInt, 1)
		if len(newest.HistoryEntries) > 0 && newest.HistoryEntries[0].N > n {
			report.Later = n + 1
		}
		return report, err
	})
}

func (v visitor) pastReport(n int) (PastReport, error) {
	g := v.game
	entry, doc, err := g.Tx.Store.HistoryEntry(g.Tx.Ctx, g.ID, v.holder.Seat, n)
	if errors.Is(err, store.ErrNotFound) || g.IsBlind(v.holder) {
		return PastReport{}, ErrNoPage
	}
	entry.At = g.Settings.Local(entry.At)
	return PastReport{Place: v.place(), HistoryEntry: entry, Document: doc, BeforeEnd: entry.At.Before(g.Ended)}, err
}

// PastPicture returns the ith picture, from 0, in the nth report of a link's seat.
func (p Private) PastPicture(ctx context.Context, token string, n, i int) (rules.File, error) {
	return view(ctx, p.Club, token, func(v visitor) (rules.File, error) {
		report, err := v.pastReport(n)
		if err != nil {
			return rules.File{}, err
		}
		var pictures []rules.File
		for _, block := range report.Document.Blocks {
			if block.Picture != nil {
				pictures = append(pictures, *block.Picture)
			}
		}
		return loadFile(v.game.Tx, pictures, i)
	})
}

// PastFile returns the ith attachment, from 0, of the nth report of a link's seat.
func (p Private) PastFile(ctx context.Context, token string, n, i int) (rules.File, error) {
	return view(ctx, p.Club, token, func(v visitor) (rules.File, error) {
		report, err := v.pastReport(n)
		if err != nil {
			return rules.File{}, err
		}
		return loadFile(v.game.Tx, report.Document.Files, i)
	})
}

// loadFile returns one of a stored document's files, with its data.
func loadFile(tx *txn.Tx, files []rules.File, i int) (rules.File, error) {
	if i < 0 || i >= len(files) {
		return rules.File{}, ErrNoPage
	}
	doc := rules.Document{Files: slices.Clone(files[i : i+1])}
	err := tx.Store.LoadFiles(tx.Ctx, &doc)
	return doc.Files[0], err
}
