package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/yamlfile"
)

// A Created is a new game.
type Created struct {
	Summary
	Open     []rules.Seat // the seats that it waits for
	Warnings yamlfile.Faults
}

// An ID goes in subjects and plus tags, so it is one plain word.
var gameID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,31}$`)

// NewGame sets a game up, and starts it if every seat is filled. The seed is
// random unless one is chosen. A faulty scenario creates nothing.
func (r *Referee) NewGame(ctx context.Context, request scenario.Request, seed string) (Created, error) {
	return sit(ctx, r, func(s *sitting) Created {
		t, warnings, err := s.create(request, seed, byOperator)
		if s.fail(err) {
			return Created{}
		}
		return Created{Summary: t.summary(t.moderators()[0]), Open: t.openSeats(), Warnings: warnings}
	})
}

func (s *sitting) create(request scenario.Request, seed, by string) (*table, yamlfile.Faults, error) {
	if !gameID.MatchString(request.ID) {
		return nil, nil, fmt.Errorf("%q cannot be a game's id: use up to 32 letters, digits and hyphens, such as g12", request.ID)
	}
	if taken, err := s.store.HasGame(s.ctx, request.ID); taken || err != nil {
		return nil, nil, cmp.Or(err, fmt.Errorf("there is already a game %q; choose another id", request.ID))
	}
	sc, err := scenario.Read(request, s.systems, s.cfg.Limits)
	if err != nil {
		return nil, nil, err
	}
	if len(sc.Seating.Moderators) == 0 {
		return nil, nil, errors.New(`the game has no moderator: give --moderator, or "moderator:" in the scenario`)
	}
	t := &table{sitting: s, system: sc.System, game: sc.Game, by: by}
	t.Listing = store.Listing{ID: request.ID, System: sc.System.Edition().Name, Title: sc.Title, Status: store.Forming}
	t.books = books{Charter: sc.Charter, Seed: cmp.Or(seed, newSeed()), SeedChosen: seed != ""}
	if err := t.openRecord(); err != nil {
		return nil, nil, err
	}
	s.tables = append(s.tables, t)
	if err := t.seatAll(sc.Seating); err != nil {
		return nil, nil, err
	}
	if err := t.checkRanked(); err != nil {
		return nil, nil, err
	}
	if len(t.openSeats()) > 0 {
		t.tellForming(t.Chairs)
	} else if err := t.start(); err != nil {
		return nil, nil, err
	}
	return t, sc.Warnings, nil
}

func (t *table) openRecord() (err error) {
	t.Format = t.system.Edition().Format
	if t.Setup, err = t.game.Setup(); err != nil {
		return err
	}
	if t.State, err = t.game.State(); err != nil {
		return err
	}
	opening, seal, err := record.Opening{
		Game: t.ID, System: t.System, Title: t.Title, Format: t.Format,
		SeedHash: record.Hash([]byte(t.Seed)), SeedChosen: t.SeedChosen, Setup: t.Setup, State: t.State,
	}.Sealed()
	t.Seal = seal
	t.change.CreateGame(t.Game, opening)
	return err
}

func (t *table) seatAll(seating scenario.Seating) error {
	for _, person := range seating.Moderators {
		t.Chairs = append(t.Chairs, t.newChair(rules.Moderator, person))
	}
	for _, seat := range t.game.Terms().Seats {
		if person, given := seating.Players[seat.Name]; given {
			t.seat(seat.Name, person)
		}
	}
	if t.chairWhere(func(c *chair) bool { return t.isOurs(c.Address) }) != nil {
		return fmt.Errorf("%s is Umpire's own address, and cannot hold a seat", t.cfg.Address)
	}
	return nil
}

// start begins play, and sends everyone their first mail. If the ledger
// refuses a ranked game, nothing has changed.
func (t *table) start() error {
	if err := t.openRanked(); err != nil {
		return err
	}
	t.Status = store.Playing
	outcome := t.play(&record.Entry{Kind: record.Muster, Roster: t.roster()}).Outcome
	t.openStep()
	for _, c := range followersFirst(t.Chairs) {
		t.welcome(c)
	}
	outcome.Reports = nil
	t.carryOut(outcome)
	return nil
}

// tellForming tells people of a game that cannot start yet.
func (t *table) tellForming(chairs []*chair) {
	for _, c := range chairs {
		if c.Follows == "" {
			doc := rules.Document{Subject: t.Title + ": waiting for players"}
			doc.Text("%s", t.role(c))
			doc.Append(t.standing(c))
			t.send(c, doc, postmark{})
		}
	}
}
