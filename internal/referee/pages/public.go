// Package pages supplies what the web pages show, and takes the order form.
//
// [Public] is for anybody, and [Private] for whoever holds a seat's link.
package pages

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// Public returns only what is fit for anybody to read. Whatever is not is
// store.ErrNotFound, as if it did not exist.
type Public struct{ Club *txn.Club }

// A GameSummary is a game's line in the club's list.
type GameSummary struct {
	ID, Title, System, Step string
	Rulebook                string // the system's title
	Status                  store.Status
	Deadline                time.Time // in the game's zone; zero unless the clock runs
	Outcome                 string
}

// Summaries lists some games of one status whose IDs follow a given one.
func (p Public) Summaries(ctx context.Context, status store.Status, after string, most int) ([]GameSummary, error) {
	games, err := p.Club.Store.MetaAfter(ctx, status, after, most)
	summaries := make([]GameSummary, len(games))
	for i, g := range games {
		var meta game.Metadata
		if json.Unmarshal(g.Meta, &meta) != nil {
			meta = game.Metadata{} // one damaged game must not hide the others
		}
		summaries[i] = p.summary(g.Listing, &meta)
	}
	return summaries, err
}

func (p Public) summary(l store.Listing, meta *game.Metadata) GameSummary {
	s := GameSummary{ID: l.ID, Title: p.Redact(l.Title), System: l.System, Rulebook: l.System, Step: p.Redact(l.Step), Status: l.Status}
	for _, system := range p.Club.Systems {
		if edition := system.Edition(); edition.Name == l.System {
			s.Rulebook = edition.Title
		}
	}
	if l.Status == store.Playing && !meta.Clock.Deadline.IsZero() {
		s.Deadline = meta.Settings.Local(meta.Clock.Deadline)
	}
	if l.Status == store.Finished && meta.Result != nil {
		s.Outcome = p.Redact(meta.Result.String())
	}
	return s
}

// Vacancies returns at most so many games that want players, the latest to ask first.
func (p Public) Vacancies(ctx context.Context, most int) ([]game.Vacancy, error) {
	return txn.View(ctx, p.Club, func(tx *txn.Tx) ([]game.Vacancy, error) { return game.Vacancies(tx, most) })
}

// viewStep reads a game's metadata and changes nothing. For serial 0 it takes the latest step.
func viewStep[T any](ctx context.Context, club *txn.Club, id string, serial int, read func(g *game.Game, serial int) (T, error)) (none T, _ error) {
	if known, err := club.Store.HasGame(ctx, id); err != nil || !known {
		return none, cmp.Or(err, store.ErrNotFound)
	}
	return txn.View(ctx, club, func(tx *txn.Tx) (T, error) {
		g, err := game.NewSet(tx).OpenMetadata(id, game.ByOperator)
		if err != nil || serial < 0 || serial > g.Serial {
			return none, cmp.Or(err, store.ErrNotFound)
		}
		return read(g, cmp.Or(serial, g.Serial))
	})
}
