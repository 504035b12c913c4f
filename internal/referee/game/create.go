package game

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/yamlfile"
)

var idShape = lazy.Regexp(`^[A-Za-z0-9][A-Za-z0-9_-]{0,31}$`)

// IsID reports whether a word can be a game's id. That goes in subjects and plus tags, so it is plain.
func IsID(word string) bool { return idShape().MatchString(word) }

func newSeed() string { return strings.ToLower(rand.Text()) }

// Create sets a game up, and starts it if every seat is filled. The seed is
// random unless one is chosen. Even after a refusal the transaction must be given up.
func (s *Set) Create(request scenario.Request, seed, by string) (_ *Game, warnings yamlfile.Faults, _ error) {
	tx := s.Tx
	if !IsID(request.ID) {
		return nil, nil, fmt.Errorf("%q cannot be a game's id: use up to 32 letters, digits and hyphens, such as g12", request.ID)
	}
	if taken, err := tx.Store.HasGame(tx.Ctx, request.ID); taken || err != nil {
		return nil, nil, cmp.Or(err, fmt.Errorf("there is already a game %q; choose another id", request.ID))
	}
	sc, err := scenario.Read(request, tx.Systems, tx.Config.Limits)
	if err != nil {
		return nil, nil, err
	}
	if len(sc.Seating.Moderators) == 0 {
		return nil, nil, errors.New(`the game has no moderator: give --moderator, or "moderator:" in the scenario`)
	}
	g := &Game{system: sc.System, Rules: sc.Game, Current: sc.Game.Step(), By: by}
	g.Listing = store.Listing{ID: request.ID, System: sc.System.Edition().Name, Title: sc.Title, Status: store.Forming, Practice: request.Practice}
	g.Metadata = Metadata{Settings: sc.Settings, Seed: cmp.Or(seed, newSeed()), SeedChosen: seed != ""}
	s.add(g)
	if err := openRecord(g); err != nil {
		return nil, nil, err
	}
	if err := seatAll(g, sc.Seating); err != nil {
		return nil, nil, err
	}
	if err := checkRanked(g, checkNumber(g)); err != nil {
		return nil, nil, err
	}
	if len(g.OpenSeats()) == 0 {
		return g, sc.Warnings, Start(g)
	}
	tellForming(g, g.Participants...)
	return g, sc.Warnings, nil
}

func openRecord(g *Game) (err error) {
	g.Format = g.system.Edition().Format
	if g.Setup, err = g.Rules.Setup(); err != nil {
		return err
	}
	if g.State, err = g.Rules.State(); err != nil {
		return err
	}
	opening, seal, err := record.Opening{
		Game: g.ID, System: g.System, Title: g.Title, Format: g.Format,
		SeedHash: record.Hash([]byte(g.Seed)), SeedChosen: g.SeedChosen, Setup: g.Setup, State: g.State,
	}.Sealed()
	g.Seal = seal
	g.Tx.Change.CreateGame(g.Game, opening)
	return err
}

func seatAll(g *Game, seating scenario.Seating) error {
	for _, person := range seating.Moderators {
		p, err := newParticipant(g, rules.Moderator, person)
		if err != nil {
			return err
		}
		g.Participants = append(g.Participants, p)
	}
	for _, seat := range g.Rules.Terms().Seats {
		if person, given := seating.Players[seat.Name]; given {
			if _, err := seatPlayer(g, seat.Name, person); err != nil {
				return err
			}
		}
	}
	if cfg := g.Tx.Config; g.Find(func(p *Participant) bool { return cfg.IsOwn(p.Address) }) != nil {
		return fmt.Errorf("%s is Umpire's own address, and cannot hold a seat", cfg.Address)
	}
	return nil
}

// Start begins play, and sends everyone their first mail. The ledger may refuse a ranked game.
func Start(g *Game) error {
	if err := openRanked(g); err != nil {
		return err
	}
	g.Status = store.Playing
	outcome, err := updateRoster(g, "")
	if err != nil {
		return err
	}
	openStep(g)
	if err := welcome(g, followersFirst(g.Participants)); err != nil {
		return err
	}
	outcome.Reports = nil
	return CarryOut(g, outcome)
}
