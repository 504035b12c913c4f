package referee

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// The gallery is where onlookers stand. All that it returns is fit for anybody
// to read, and whatever is not is store.ErrNotFound, as if it did not exist.

// A Billing is a game's line on the club's notice board.
type Billing struct {
	ID, Title, System, Step string
	Status                  store.Status
	Deadline                time.Time // in the game's zone; zero unless the clock runs
	Outcome                 string
}

// Billings lists some games of one status whose IDs follow a given one.
func (r *Referee) Billings(ctx context.Context, status store.Status, after string, most int) ([]Billing, error) {
	games, err := r.store.MetaAfter(ctx, status, after, most)
	billings := make([]Billing, len(games))
	for i, g := range games {
		var b books
		if json.Unmarshal(g.Meta, &b) != nil {
			b = books{} // one damaged game must not hide the others
		}
		billings[i] = r.billing(g.Listing, &b)
	}
	return billings, err
}

func (r *Referee) billing(l store.Listing, b *books) Billing {
	bill := Billing{ID: l.ID, Title: r.Veil(l.Title), System: l.System, Step: r.Veil(l.Step), Status: l.Status}
	for _, system := range r.systems {
		if edition := system.Edition(); edition.Name == l.System {
			bill.System = edition.Title
		}
	}
	if l.Status == store.Playing && !b.Clock.Deadline.IsZero() {
		bill.Deadline = b.Charter.Local(b.Clock.Deadline)
	}
	if l.Status == store.Finished && b.Result != nil {
		bill.Outcome = r.Veil(b.Result.String())
	}
	return bill
}

// An Exhibit is a game at one of its steps, as an onlooker sees it.
type Exhibit struct {
	Billing
	Ranked     bool
	Number     int // in the ledger, once a ranked game has begun
	SeedHash   string
	SeedChosen bool
	Seed, Seal string   // once it is over
	SpentSeeds []string // of endings that were rolled back
	Cast       []Credit
	Vacant     []rules.Seat // those that anybody may ask for

	Latest     int              // the serial of the last step to open; 0 before play
	StepRecord store.StepRecord // the step in view
	Nearby     []store.StepRecord
	Report     rules.Document // the data of each picture is its SHA-256
	Chronicle  rules.Document
	Readers    []rules.Seat // whose reports of this step are open
}

// A Credit names a person at the table. Either part may be empty.
type Credit struct {
	Name string
	Seat rules.Seat
}

// onlook reads a game and changes nothing. For serial 0 it takes the latest step.
func onlook[T any](ctx context.Context, r *Referee, id string, serial int, read func(t *table, serial int) T) (none T, err error) {
	if known, err := r.store.HasGame(ctx, id); err != nil || !known {
		return none, cmp.Or(err, store.ErrNotFound)
	}
	return peek(ctx, r, func(s *sitting) T {
		t := s.openBooks(id, byOperator)
		if t == nil || serial < 0 || serial > t.Serial {
			s.fail(store.ErrNotFound)
			return none
		}
		return read(t, cmp.Or(serial, t.Serial))
	})
}

// Exhibit shows a game at a step or, for serial 0, as it stands.
func (r *Referee) Exhibit(ctx context.Context, id string, serial int) (Exhibit, error) {
	const reach = 8 // of the steps listed on either side
	return onlook(ctx, r, id, serial, func(t *table, serial int) (x Exhibit) {
		if !t.load() {
			return x
		}
		x = Exhibit{
			Billing: t.billing(t.Listing, &t.books), Ranked: t.Charter.Ranked, Cast: t.cast(), Latest: t.Serial,
			SeedHash: record.Hash([]byte(t.Seed)), SeedChosen: t.SeedChosen, SpentSeeds: t.SpentSeeds, Vacant: t.vacancy().Seats,
		}
		if t.Ranked != nil {
			x.Number = t.Ranked.Number
		}
		if t.Status == store.Finished {
			x.Seed, x.Seal = t.Seed, t.Seal
		}
		if serial == 0 {
			return x
		}
		x.StepRecord, x.Readers = t.chapter(serial), t.openReaders(serial)
		for near := max(serial-reach, 1); near <= min(serial+reach, t.Serial); near++ {
			x.Nearby = append(x.Nearby, t.chapter(near))
		}
		x.Report, x.Chronicle = t.publicReport(serial), t.chronicle(x.StepRecord)
		return x
	})
}

// cast gives each person's seat only if the rules let an onlooker know of it.
// Its order tells nothing either.
func (t *table) cast() (cast []Credit) {
	var known []rules.Seat
	if t.underWay() {
		known = t.game.View(rules.Public).Company().Known
	}
	var unseated []*chair
	for _, c := range t.Chairs {
		switch name := t.Veil(c.Name); {
		case c.Address == "":
		case c.moderates() || t.Status == store.Finished || slices.Contains(known, c.Seat):
			cast = append(cast, Credit{name, rules.Seat(t.Veil(string(c.Seat)))})
		case !slices.ContainsFunc(unseated, func(other *chair) bool { return other.Is(c.Person) }):
			cast, unseated = append(cast, Credit{Name: name}), append(unseated, c)
		}
	}
	slices.SortFunc(cast, func(a, b Credit) int { return cmp.Or(cmp.Compare(a.Seat, b.Seat), strings.Compare(a.Name, b.Name)) })
	return cast
}
