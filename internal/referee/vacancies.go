package referee

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Vacancy is a game that wants players. Anyone may be shown it.
type Vacancy struct {
	ID       string       `json:"id"`
	Title    string       `json:"title"`
	System   string       `json:"system"`
	Rulebook string       `json:"rulebook"` // the system's title
	Pace     string       `json:"pace"`     // such as "3 days a step"
	Seats    []rules.Seat `json:"seats"`
	Ranked   bool         `json:"ranked,omitempty"`
	Begun    bool         `json:"begun,omitempty"`
}

// An advert is a Vacancy as it is stored. Its Seats include those kept for
// someone, since an offer can lapse while the clock is not running.
type advert struct {
	Vacancy
	Kept map[rules.Seat]time.Time `json:"kept,omitempty"` // until when
}

func (a advert) at(now time.Time) Vacancy {
	a.Seats = slices.DeleteFunc(a.Seats, func(seat rules.Seat) bool { return a.Kept[seat].After(now) })
	return a.Vacancy
}

// Vacancies returns at most so many games that want players, the latest to ask first.
func (r *Referee) Vacancies(ctx context.Context, most int) ([]Vacancy, error) {
	return sit(ctx, r, func(s *sitting) []Vacancy { return s.vacancies(most) })
}

func (s *sitting) vacancies(most int) (list []Vacancy) {
	rows, err := s.store.Adverts(s.ctx, most)
	s.fail(err)
	for _, row := range rows {
		var a advert
		s.broke(json.Unmarshal(row, &a))
		if v := a.at(s.now); len(v.Seats) > 0 {
			list = append(list, v)
		}
	}
	return list
}

// vacantSeats returns the seats that a newcomer could be given.
func (t *table) vacantSeats() []rules.Seat {
	if t.Charter.ByInvitation || t.Status == store.Finished {
		return nil
	}
	return slices.DeleteFunc(t.openSeats(), func(seat rules.Seat) bool {
		// The ledger takes a newcomer only in a leaver's place.
		return t.Ranked != nil && t.leaverOf(seat) < 0 || slices.Contains(t.Conceded, seat)
	})
}

func (t *table) advert() advert {
	a := advert{Kept: map[rules.Seat]time.Time{}, Vacancy: Vacancy{
		ID: t.ID, Title: t.Title, System: t.System, Rulebook: t.system.Edition().Title, Pace: t.Charter.Pace(),
		Seats: t.vacantSeats(), Ranked: t.Charter.Ranked, Begun: t.underWay(),
	}}
	for _, seat := range a.Seats {
		if w := t.reservedFor(seat); w != nil {
			a.Kept[seat] = w.Until
		}
	}
	return a
}

// vacancy has the vacant seats that are kept for nobody.
func (t *table) vacancy() Vacancy { return t.advert().at(t.now) }

// saveSignUp keeps the club's list of vacancies true. It goes before the
// game's holders are saved.
func (t *table) saveSignUp() {
	if t.reseated && t.Version > 0 && t.stored.Status != store.Forming {
		t.change.RememberHolders(t.ID)
	}
	if t.game == nil || !t.reseated && !t.requeued && t.Status == t.stored.Status {
		return
	}
	var data []byte
	if a := t.advert(); len(a.Seats) > 0 {
		var err error
		data, err = json.Marshal(a)
		t.broke(err)
	}
	t.change.SetVacancy(t.ID, data)
}

// mostListed bounds each list in the answer to GAMES.
const mostListed = 40

type listGames struct{ repeatable }

func (listGames) String() string { return "GAMES" }

func (listGames) harmless(*visit) bool { return true }

func (listGames) grant(v *visit) (string, error) {
	doc := &v.outcome.more
	doc.Heading("Games that want players")
	list := v.vacancies(mostListed + 1)
	var items []string
	for _, vacancy := range list[:min(len(list), mostListed)] {
		items = append(items, vacancy.line())
	}
	doc.List(items...)
	if len(list) > mostListed {
		doc.Text("These are the latest %d. There are more, which can be joined by their ids.", mostListed)
	}
	if len(list) == 0 {
		doc.Text("None just now. JOIN and a game's id puts you on its waiting list.")
	} else {
		doc.Text("To take any free seat, reply JOIN %s. To choose, name seats or sides in the order that you like them: JOIN %[1]s AS %s",
			list[0].ID, list[0].Seats[0])
	}
	if own := v.ownGames(); len(own) > 0 {
		doc.Heading("Your games")
		doc.List(own...)
	}
	v.told++
	return "", nil
}

func (v Vacancy) line() string {
	facts := []string{v.Rulebook, v.Pace, "not ranked", "not begun"}
	if v.Ranked {
		facts[2] = "ranked"
	}
	if v.Begun {
		facts[3] = "under way"
	}
	return fmt.Sprintf("%s: %s (%s). Open: %s.", v.ID, shorten(v.Title, 100), strings.Join(facts, "; "), someSeats(v.Seats))
}

// someSeats names seats, up to a number that a person would read.
func someSeats(seats []rules.Seat) string {
	const most = 30
	if len(seats) > most {
		return fmt.Sprintf("%s and %d more", joinSeats(seats[:most]), len(seats)-most)
	}
	return joinSeats(seats)
}

// ownGames returns a line on each unfinished game that the visitor is in or waits for.
func (v *visit) ownGames() (lines []string) {
	holdings, err := v.store.Holdings(v.ctx, v.person.Address)
	v.fail(err)
	ids, err := v.store.WaitsFor(v.ctx, v.person.Address)
	v.fail(err)
	for _, h := range holdings {
		if h.Status != store.Finished {
			ids = append(ids, h.Game)
		}
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	for _, id := range ids[:min(len(ids), mostListed)] {
		if t := v.aside().openBooks(id, byMail); t != nil {
			lines = append(lines, fmt.Sprintf("%s: %s. %s", t.ID, shorten(t.Title, 100), t.partOf(v.person.Address)))
		}
	}
	if more := len(ids) - mostListed; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more.", more))
	}
	return lines
}

// partOf says what an address is in the game, and what it waits for.
func (t *table) partOf(address string) string {
	own := t.chairsWhere(func(c *chair) bool { return c.Address == address && c.Follows == "" })
	if len(own) == 0 {
		return fmt.Sprintf("You are number %d on the waiting list.", t.placeInLine(address)+1)
	}
	part := "Yours: " + someSeats(seatsOf(own)) + ". "
	switch t.Status {
	case store.Forming:
		return part + "It has not begun."
	case store.Paused:
		return part + "It is paused at " + t.Step + "."
	default:
		return fmt.Sprintf("%sThe deadline for %s is %s.", part, t.Step, t.spell(t.Clock.Deadline))
	}
}
