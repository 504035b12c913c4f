package pages

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/ranking"
)

// A PublicGame is a game at one of its steps, as an onlooker sees it.
type PublicGame struct {
	GameSummary
	Pace       string
	Ranked     bool
	Number     int // in the ledger, once a ranked game has begun
	SeedHash   string
	SeedChosen bool
	Seed, Seal string   // once it is over
	SpentSeeds []string // of endings that were rolled back
	People     []Person
	Vacant     []rules.Seat // those that anybody may ask for

	Latest     int              // the serial of the last step to open; 0 before play
	StepRecord store.StepRecord // the step in view
	Nearby     []store.StepRecord
	Report     rules.Document // the data of each picture is its SHA-256
	Overtaken  bool           // the step or the game has ended since it was written
	Events     rules.Document
	Readers    []rules.Seat // whose reports of this step are open
}

// A Person is someone in a game. Either part may be empty.
type Person struct {
	Name string
	Seat rules.Seat
}

// Game shows a game at a step or, for serial 0, as it stands. A ranked game's
// people go by their names in the ledger, which the caller may have at hand.
func (p Public) Game(ctx context.Context, id string, serial int, ledger func(context.Context) (*ranking.Book, error)) (PublicGame, error) {
	return viewStep(ctx, p.Club, id, serial, func(g *game.Game, serial int) (PublicGame, error) {
		if err := g.Load(); err != nil {
			return PublicGame{}, err
		}
		if g.Settings.Ranked {
			book, err := ledger(ctx)
			if err != nil {
				return PublicGame{}, err
			}
			useRegisteredNames(g, book)
		}
		shown := PublicGame{
			GameSummary: p.summary(g.Listing, &g.Metadata), Pace: g.Settings.Pace(), Ranked: g.Settings.Ranked, People: p.people(g), Latest: g.Serial,
			SeedHash: record.Hash([]byte(g.Seed)), SeedChosen: g.SeedChosen, SpentSeeds: g.SpentSeeds, Vacant: game.FreeSeats(g, ""),
		}
		if g.Ranked != nil {
			shown.Number = g.Ranked.Number
		}
		if g.Status == store.Finished {
			shown.Seed, shown.Seal = g.Seed, g.Seal
		}
		if serial == 0 {
			return shown, nil
		}
		err := p.addStep(&shown, g, serial)
		return shown, err
	})
}

func useRegisteredNames(g *game.Game, book *ranking.Book) {
	for _, one := range g.Participants {
		if member, known := book.ByAddress(one.Address); known {
			one.Name = member.Name
		}
	}
}

func (p Public) addStep(shown *PublicGame, g *game.Game, serial int) (err error) {
	const reach = 8 // of the steps listed on either side
	lastEntry := g.Entries
	for near := max(serial-reach, 1); near <= min(serial+reach, g.Serial); near++ {
		step, err := p.stepRecord(g, near)
		if err != nil {
			return err
		}
		switch shown.Nearby = append(shown.Nearby, step); near {
		case serial:
			shown.StepRecord = step
		case serial + 1:
			lastEntry = step.Entry - 1
		}
	}
	if shown.Readers, err = openReaders(g, serial); err != nil {
		return err
	}
	// When and how often a public report was kept could tell of a secret order, so only the last is shown.
	reports, err := g.Tx.Store.ReportsOfStep(g.Tx.Ctx, g.ID, serial, rules.Public)
	if err != nil {
		return err
	}
	if len(reports) > 0 {
		last := reports[len(reports)-1]
		shown.Report, shown.Overtaken = p.redactDocument(last.Document), serial < g.Serial || last.At.Before(g.Ended)
	}
	entries, err := game.StoredEntries(g, shown.StepRecord.Entry, lastEntry)
	shown.Events = p.redactDocument(tellEvents(g, entries))
	return err
}

func (p Public) stepRecord(g *game.Game, serial int) (store.StepRecord, error) {
	step, err := g.Tx.Store.StepRecord(g.Tx.Ctx, g.ID, serial)
	if serial == 1 {
		step.Entry = 1 // with all that happened while the game was forming
	}
	step.Label, step.Opened = p.Redact(step.Label), g.Settings.Local(step.Opened)
	return step, err
}

// people gives each person's seat only if the rules let an onlooker know of it.
// Their order tells nothing either.
func (p Public) people(g *game.Game) (people []Person) {
	var known []rules.Seat
	if g.UnderWay() {
		known = g.Rules.View(rules.Public).Company().Known
	}
	public := g.AsKnownTo(rules.Public, game.Seats(g.Participants))
	var unseated []scenario.Person
	for _, one := range g.Participants {
		switch name := p.Redact(one.Name); {
		case one.Address == "", !slices.Contains(public, one.Seat):
		case one.Moderates() || g.Status == store.Finished || slices.Contains(known, one.Seat):
			people = append(people, Person{name, rules.Seat(p.Redact(string(one.Seat)))})
		case !slices.ContainsFunc(unseated, func(other scenario.Person) bool { return other.Is(one.Person) }):
			people, unseated = append(people, Person{Name: name}), append(unseated, one.Person)
		}
	}
	slices.SortFunc(people, func(a, b Person) int { return cmp.Or(cmp.Compare(a.Seat, b.Seat), strings.Compare(a.Name, b.Name)) })
	return people
}
