package sfb

import (
	"encoding/json"
	"maps"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb/internal/starmap"
	"example.org/umpire/rules/words"
)

// A game is one battle.
type game struct {
	setup
	state
	pictures starmap.Pictures

	// These are set only in the copy that Finished returns.
	finished  bool
	lastWords []bulletin // those that went with the last mails
}

func newGame() *game {
	return &game{setup: setup{Map: starmap.Standard}, pictures: starmap.Pictures{}}
}

// setup is what the scenario fixes for good.
type setup struct {
	ID              string       `json:"id"`
	Title           string       `json:"title"`
	Briefing        words.Span   `json:"briefing,omitempty"`
	Review          bool         `json:"review"`
	Codes           string       `json:"codes"`
	ImpulsesPerStep int          `json:"impulses_per_step"`
	EnergyStep      bool         `json:"energy_step,omitempty"`
	Sides           []side       `json:"sides"`
	Ships           []ship       `json:"ships"`
	Duel            bool         `json:"duel,omitempty"`
	Map             starmap.Size `json:"map"`
}

// state is what changes.
type state struct {
	Clock     clock      `json:"clock"`
	Squadrons []squadron `json:"squadrons,omitempty"`
	// Vacant seats have no player; Embarked flights have their base's.
	Vacant   []rules.Seat `json:"vacant,omitempty"`
	Embarked []rules.Seat `json:"embarked,omitempty"`

	// Yielded is set once a concession has left at most one side in the battle.
	Yielded bool `json:"yielded,omitempty"`

	// Told holds each ship as its captain last heard of it. The moderator's
	// Changes and Bulletins wait apart until the sitreps go.
	Told      map[rules.Seat]condition `json:"told"`
	Changes   map[rules.Seat]condition `json:"changes,omitempty"`
	Bulletins []bulletin               `json:"bulletins,omitempty"`
	Written   int                      `json:"written,omitempty"` // bulletins since the last sitrep, retracted or not

	Filed    map[rules.Seat]orders   `json:"filed,omitempty"`
	Standing map[rules.Seat]standing `json:"standing,omitempty"`

	// Closed is the step under review, and Last the one whose sitreps are out.
	Closed *logbook `json:"closed,omitempty"`
	Last   *logbook `json:"last,omitempty"`

	// Positions are as of the last sitreps, and Moves wait for the next.
	Positions map[rules.Seat]starmap.Position `json:"positions,omitempty"`
	Moves     map[rules.Seat]starmap.Position `json:"moves,omitempty"`

	// Break is called in the step under review. Rebid is set if this step follows one.
	Break *breakCall `json:"break,omitempty"`
	Rebid *rebid     `json:"rebid,omitempty"`
}

func (g *game) Setup() ([]byte, error) { return json.Marshal(g.setup) }
func (g *game) State() ([]byte, error) { return json.Marshal(g.state) }

// told is the battle as of the last sitreps, the only one that captains see.
func (g *game) told() battle {
	return battle{setup: &g.setup, squadrons: g.Squadrons, embarked: g.Embarked, conditions: g.Told, positions: g.Positions}
}

// actual is the battle after the moderator's changes.
func (g *game) actual() battle {
	b := g.told()
	b.conditions = maps.Clone(g.Told)
	maps.Copy(b.conditions, g.Changes)
	b.positions = map[rules.Seat]starmap.Position{}
	maps.Copy(b.positions, g.Positions)
	maps.Copy(b.positions, g.Moves)
	return b
}

func (g *game) Terms() rules.Terms {
	terms := rules.Terms{
		SeatWord:    "SHIP",
		StepKinds:   []string{string(briefing), string(energy), string(impulses), review},
		Review:      g.Review,
		ShortHanded: true,
		Ranked:      true,
	}
	if !g.Duel {
		terms.OneSeatEach = "Captains who share a player need no radio to agree, so one ship each is best (PBC2.1)."
	}
	for _, s := range g.Ships {
		seat := rules.SeatTerms{Name: s.Name, Side: g.Told[s.Name].Side, Secret: g.Told[s.Name].Waiting}
		if g.Told[s.Base].Side == seat.Side {
			seat.With = s.Base
		}
		terms.Seats = append(terms.Seats, seat)
	}
	return terms
}

func (g *game) View(seat rules.Seat) rules.View {
	if seat == rules.Moderator {
		return g.moderatorsView()
	}
	if _, seated := g.Told[seat]; seated {
		return g.captainsView(seat)
	}
	return g.onlookersView()
}

// An act is an order that takes effect on arrival.
type act interface {
	apply(*game) (said string, err error)
}

var _ = []act{regroup{}, lock{}, block{}, set{}, escape{}, capture{}, bulletin{}, retraction(0), move{}, breakCall{}}

func (g *game) Act(_ rules.Seat, order rules.Order, _ rules.Env) (rules.Outcome, error) {
	a, ok := order.(act)
	if !ok {
		return rules.Outcome{}, words.Refuse("That order waits for the close of the step.")
	}
	said, err := a.apply(g)
	return rules.Outcome{Said: said}, err
}
