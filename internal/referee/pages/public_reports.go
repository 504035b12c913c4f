package pages

import (
	"bytes"
	"cmp"
	"context"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// openReaders lists the seats whose reports of a step anybody may read. The
// moderator's never are: they carry the players' remarks and attachments.
func openReaders(g *game.Game, serial int) ([]rules.Seat, error) {
	if g.Status != store.Finished {
		return nil, nil
	}
	return g.Tx.Store.ReadersOfStep(g.Tx.Ctx, g.ID, serial)
}

// nthReader returns one of the openReaders, from 1, and all of them.
func nthReader(g *game.Game, serial, n int) (rules.Seat, []rules.Seat, error) {
	seats, err := openReaders(g, serial)
	if n < 1 || n > len(seats) {
		return "", nil, cmp.Or(err, store.ErrNotFound)
	}
	return seats[n-1], seats, err
}

// SeatReports are what one seat of a finished game was sent in one step.
type SeatReports struct {
	GameSummary
	StepRecord store.StepRecord
	Readers    []rules.Seat
	Seat       rules.Seat
	Reports    []store.Report // the data of each picture is its SHA-256
}

// Reports opens those of the nth of a PublicGame's Readers, from 1.
func (p Public) Reports(ctx context.Context, id string, serial, n int) (SeatReports, error) {
	return viewStep(ctx, p.Club, id, serial, func(g *game.Game, serial int) (r SeatReports, err error) {
		r.GameSummary = p.summary(g.Listing, &g.Metadata)
		if r.Seat, r.Readers, err = nthReader(g, serial, n); err != nil {
			return r, err
		}
		if r.StepRecord, err = p.stepRecord(g, serial); err != nil {
			return r, err
		}
		r.Reports, err = g.Tx.Store.ReportsOfStep(ctx, g.ID, serial, r.Seat)
		for i, report := range r.Reports {
			r.Reports[i].Document, r.Reports[i].At = p.redactDocument(report.Document), g.Settings.Local(report.At)
		}
		return r, err
	})
}

// Picture returns a PNG by its SHA-256, if it is in a step's public report or,
// for n above 0, in those Reports.
func (p Public) Picture(ctx context.Context, id string, serial, n int, hash []byte) ([]byte, error) {
	return viewStep(ctx, p.Club, id, serial, func(g *game.Game, serial int) (_ []byte, err error) {
		seat := rules.Public
		if n != 0 {
			if seat, _, err = nthReader(g, serial, n); err != nil {
				return nil, err
			}
		}
		reports, err := g.Tx.Store.ReportsOfStep(ctx, g.ID, serial, seat)
		for _, report := range reports {
			for _, block := range report.Blocks {
				if block.Picture != nil && bytes.Equal(block.Picture.Data, hash) {
					err := g.Tx.Store.LoadFiles(ctx, &rules.Document{Blocks: []rules.Block{block}})
					return block.Picture.Data, err
				}
			}
		}
		return nil, cmp.Or(err, store.ErrNotFound)
	})
}
