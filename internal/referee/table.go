package referee

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A table is a game in the hands of a sitting.
type table struct {
	*sitting
	books
	store.Game
	stored store.Game // as it was read

	system rules.System
	game   rules.Game // nil if only the books are open
	// by says in the journal who caused what is being done.
	by       string
	reseated bool
	requeued bool                    // an offer of a seat has been made or has ended
	parcels  []store.PendingDocument // left in this sitting, so not yet in the store

	// refiled says where a seat's history is to be read, if this sitting has changed it.
	refiled map[rules.Seat]int
	// parcelsTaken has each chair that this sitting has sent its parcels: all
	// in the store, and so many of those left since.
	parcelsTaken map[*chair]int
	// parcelsWithdrawn is set once those that wait for players in the store are void.
	parcelsWithdrawn bool
	// footing is the game before the work in hand, and lastMove what has been played since.
	footing  store.Position
	lastMove record.Kind
	// published is the state whose public report this sitting last kept.
	published []byte
	// step is the open step of the state stepOf.
	step   rules.Step
	stepOf []byte
}

// The causes of journal entries.
const (
	byMail      = "mail"
	byOperator  = "operator"
	byModerator = "moderator"
	byClock     = "clock"
	byWeb       = "web"
)

// openBooks opens a game without running any of its rules.
func (s *sitting) openBooks(id, by string) *table {
	row, err := s.store.Game(s.ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no game %q; \"umpire game list\" shows them all", id)
	}
	if s.fail(err) {
		return nil
	}
	s.inHand.Store(&row.ID)
	t := &table{sitting: s, Game: row, stored: row, footing: row.Position, by: by}
	if s.broke(json.Unmarshal(row.Meta, &t.books)) {
		return nil
	}
	s.tables = append(s.tables, t)
	return t
}

// open returns a game, or nil if the sitting has failed.
func (s *sitting) open(id, by string) *table {
	if t := s.openBooks(id, by); t != nil && t.load() {
		return t
	}
	return nil
}

// tableInHand opens a game, unless the sitting has it open already.
func (s *sitting) tableInHand(id string) *table {
	if i := slices.IndexFunc(s.tables, func(t *table) bool { return t.ID == id }); i >= 0 {
		return s.tables[i]
	}
	return s.open(id, byMail)
}

// load hands the stored state to the rules.
func (t *table) load() bool {
	i := slices.IndexFunc(t.systems, func(system rules.System) bool { return system.Edition().Name == t.System })
	if i < 0 {
		return !t.broke(fmt.Errorf("this Umpire has no rule system %q", t.System))
	}
	t.system = t.systems[i]
	t.game = t.copyOfGame()
	return t.game != nil
}

// copyOfGame returns the game as last journaled, to keep or to throw away.
func (t *table) copyOfGame() rules.Game {
	game, err := t.system.Load(t.Format, t.Setup, t.State)
	if t.broke(err) {
		return nil
	}
	return game
}

// play is the one way to change a game: it does what an entry says and adds
// the entry to the journal.
func (t *table) play(e *record.Entry) reader.Verdict {
	e.N, e.At, e.Step = t.Entries+1, t.now, t.Step
	if e.By == "" {
		e.By = t.by
	}
	var verdict reader.Verdict
	if e.Moves() {
		if e.Deadline = t.Clock.Deadline; e.Kind != record.Muster {
			t.lastMove = e.Kind
		}
		verdict = e.Play(t.game, t.Seed)
		state, err := t.game.State()
		t.broke(err)
		edition := t.system.Edition()
		t.State, t.Format, t.Step = state, edition.Format, t.game.Step().Label
		e.State, e.Format, e.Revision = record.Hash(state), edition.Format, edition.Revision
		if e.Orders != nil {
			// Attachments that the game did not read are no part of its history, nor are addresses.
			e.Orders.Files, e.Orders.Text = verdict.Read, verdict.Text
		}
	} else {
		e.Text = t.maskAddresses(e.Text) // the record will be public one day
		e.Play(nil, t.Seed)
	}
	data, err := e.SealAfter(t.Seal)
	t.broke(err)
	t.Entries, t.Seal = e.N, e.Seal
	t.change.Journal(t.ID, e.N, data)
	return verdict
}

// note journals something that happened around the game.
func (t *table) note(format string, args ...any) {
	t.play(&record.Entry{Kind: record.Event, Text: fmt.Sprintf(format, args...)})
}

func (t *table) position() store.Position {
	data, err := json.Marshal(t.books)
	t.broke(err)
	return store.Position{Format: t.Format, Meta: data, State: t.State}
}

// save adds the game to the sitting's Change, if anything in it has moved.
func (t *table) save() {
	if t.err != nil {
		return
	}
	t.windClock()
	t.Position = t.position()
	if t.Version > 0 && t.Listing == t.stored.Listing && bytes.Equal(t.Meta, t.stored.Meta) {
		if !t.change.Empty() {
			t.change.Expect(t.Listing)
		}
		return
	}
	t.change.SaveGame(t.Game)
	t.saveSignUp()
	if t.reseated {
		holdings := make([]store.Holding, len(t.Chairs))
		for i, c := range t.Chairs {
			holdings[i] = store.Holding{Address: c.Address, Seat: c.Seat}
		}
		t.change.SetHoldings(t.ID, holdings)
	}
}

// currentStep is game.Step, asked once for each state: every notice says who is awaited.
func (t *table) currentStep() rules.Step {
	if t.stepOf == nil || !bytes.Equal(t.stepOf, t.State) {
		t.step, t.stepOf = t.game.Step(), t.State
	}
	return t.step
}

// underWay reports whether the game has begun and not ended.
func (t *table) underWay() bool { return t.Status == store.Playing || t.Status == store.Paused }

// view returns what a chair may see, which is nothing before the game begins.
func (t *table) view(c *chair) rules.View {
	switch {
	case t.Status == store.Forming:
		return nil
	case t.blind(c):
		return t.shown().View(rules.Public)
	}
	return t.shown().View(c.Seat)
}

// expected returns the chairs that the open step is for, ready or not.
func (t *table) expected() []*chair {
	if !t.underWay() {
		return nil
	}
	seats := t.game.Step().Awaited
	return t.chairsWhere(func(c *chair) bool { return slices.Contains(seats, c.Seat) && !t.conceded(c) })
}

// awaited returns the chairs that the open step still waits for.
func (t *table) awaited() []*chair {
	return slices.DeleteFunc(t.expected(), func(c *chair) bool { return c.Slate.Ready })
}

// silent returns the awaited players who have neither filed nor passed.
func (t *table) silent() []*chair {
	return slices.DeleteFunc(t.expected(), func(c *chair) bool { return c.Slate.Filed || c.moderates() })
}

// awaitedAsKnownTo returns the awaited seats that a chair may know of.
func (t *table) awaitedAsKnownTo(c *chair) []rules.Seat {
	seats := slices.Compact(seatsOf(t.awaited()))
	if len(seats) == 0 || c.moderates() && !t.blind(c) {
		return seats
	}
	known := t.view(c).Company().Known
	return slices.DeleteFunc(seats, func(seat rules.Seat) bool {
		return seat != c.Seat && seat != rules.Moderator && !slices.Contains(known, seat)
	})
}
