package game

import (
	"encoding/json"
	"slices"
	"time"

	"example.org/umpire/internal/referee/txn"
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

// SignUp returns the lines that a stranger sends for a seat.
func (v Vacancy) SignUp() []string {
	if v.Ranked {
		return []string{"REGISTER <your name>", JoinLine(v.ID, nil)}
	}
	return []string{JoinLine(v.ID, nil)}
}

// An advert is a Vacancy as it is stored. Its Seats include those kept for
// someone, since an offer can lapse while the clock is not running.
type advert struct {
	Vacancy
	Kept map[rules.Seat]time.Time `json:"kept,omitempty"` // until when
}

// Vacancies returns at most so many games that want players, the latest to ask first.
func Vacancies(tx *txn.Tx, most int) (list []Vacancy, _ error) {
	adverts, err := tx.Store.Adverts(tx.Ctx, most)
	for _, data := range adverts {
		var a advert
		if err := json.Unmarshal(data, &a); err != nil {
			return nil, tx.Fault(err)
		}
		if a.Seats = slices.DeleteFunc(a.Seats, func(seat rules.Seat) bool { return a.Kept[seat].After(tx.Now) }); len(a.Seats) > 0 {
			list = append(list, a.Vacancy)
		}
	}
	return list, err
}

// vacantSeats returns the seats that a newcomer could be given.
func vacantSeats(g *Game) []rules.Seat {
	if g.Settings.ByInvitation || g.Status == store.Finished {
		return nil
	}
	return slices.DeleteFunc(g.AsKnownTo(rules.Public, g.OpenSeats()), func(seat rules.Seat) bool {
		// The ledger takes a newcomer only in a leaver's place.
		return g.Ranked != nil && g.LeaverOf(seat) == nil || slices.Contains(g.Conceded, seat)
	})
}

// FreeSeats returns the vacant seats that are kept for nobody, unless it be an address.
func FreeSeats(g *Game, address string) []rules.Seat {
	return slices.DeleteFunc(vacantSeats(g), func(seat rules.Seat) bool {
		w := reservedFor(g, seat)
		return w != nil && w.Address != address
	})
}

// saveVacancy keeps the club's list of vacancies true.
func saveVacancy(g *Game) (err error) {
	if g.Rules == nil || !g.reseated && !g.offersChanged && g.Status == g.stored.Status {
		return nil
	}
	a := advert{Kept: map[rules.Seat]time.Time{}, Vacancy: Vacancy{
		ID: g.ID, Title: g.Title, System: g.System, Rulebook: g.Edition().Title, Pace: g.Settings.Pace(),
		Seats: vacantSeats(g), Ranked: g.Settings.Ranked, Begun: g.UnderWay(),
	}}
	for _, seat := range a.Seats {
		if w := reservedFor(g, seat); w != nil {
			a.Kept[seat] = w.Until
		}
	}
	var data []byte
	if len(a.Seats) > 0 {
		data, err = json.Marshal(a)
	}
	g.Tx.Change.SetVacancy(g.ID, data)
	return g.Tx.Fault(err)
}
