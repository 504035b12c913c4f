package civilwar

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/words"
)

// A game is one battle.
type game struct {
	setup
	state
	ground   *ground.Map
	finished bool // set only in the copy that Finished returns
}

// setup is what the scenario fixes for good.
type setup struct {
	Title    string      `json:"title"`
	Code     string      `json:"code"`
	Calendar calendar    `json:"calendar"`
	Review   bool        `json:"review"`
	Map      ground.Spec `json:"map"`
	Sides    []string    `json:"sides"`
	// Source is set if the battle came from the computer game's files.
	Source *source `json:"source,omitempty"`
}

// state is what changes.
type state struct {
	// Turn is the open turn or, while Reviewing, the one just closed.
	Turn      int  `json:"turn"`
	Reviewing bool `json:"reviewing,omitempty"`

	Commanders commanders `json:"commanders"`
	Sightings  sightings  `json:"sightings,omitempty"`
	// Opening is the field as the turn began, kept while Reviewing.
	Opening *field `json:"opening,omitempty"`
	// Listed has those who have changed since the moderator's last table, as it showed them.
	Listed commanders `json:"listed,omitempty"`

	Filed map[rules.Seat]orders `json:"filed,omitempty"`
	// Talk is what has been said in person this turn.
	Talk []letter               `json:"talk,omitempty"`
	Post map[rules.Seat]postbag `json:"post,omitempty"`
	// Unreported is set if the Post went in no report, as turns were run together.
	Unreported bool `json:"unreported,omitempty"`

	Serial     int        `json:"serial,omitempty"` // of the last dispatch
	Dispatches []dispatch `json:"dispatches,omitempty"`
	Reports    []report   `json:"reports,omitempty"`
	// InForce is keyed by addressee.
	InForce map[string]orderInForce `json:"in_force,omitempty"`
	// Initiative has the dice that INITIATIVE has rolled this turn.
	Initiative map[rules.Seat]int `json:"initiative,omitempty"`
	Closed     *closing           `json:"closed,omitempty"`
}

// A field is where everybody stands, and who sees whom.
type field struct {
	Commanders commanders `json:"commanders"`
	Sightings  sightings  `json:"sightings,omitempty"`
}

// told is the field as of the last turn reports. Players' views start from
// it, so that nothing shows while the moderator is at work. It holds both sides.
func (g *game) told() field {
	if g.Opening != nil {
		return *g.Opening
	}
	return field{g.Commanders, g.Sightings}
}

func (g *game) Setup() ([]byte, error) { return json.Marshal(g.setup) }
func (g *game) State() ([]byte, error) { return json.Marshal(g.state) }

// subject heads a turn's mail (section 2).
func (s *setup) subject(turn int) string { return fmt.Sprintf("%s - Turn %d", s.Code, turn) }

const (
	turnStep   = "turn"
	reviewStep = "review"
)

func (g *game) Terms() rules.Terms {
	terms := rules.Terms{
		StepKinds:   []string{turnStep, reviewStep},
		Review:      g.Review,
		ShortHanded: true,
		MostTurns:   mostQuietTurns,
		OneSeatEach: "Generals who share a player need no courier to agree, so one seat each is best.",
	}
	for _, c := range g.Commanders.where((*commander).hasSeat) {
		seat := rules.SeatTerms{Name: c.seat(), Aliases: c.Aliases, Side: c.Side}
		if seat.Name != c.Name {
			seat.Aliases = append(slices.Clip(c.Aliases), string(c.Name))
		}
		terms.Seats = append(terms.Seats, seat)
	}
	return terms
}

func (g *game) Step() rules.Step {
	step := rules.Step{Label: fmt.Sprintf("Turn %d", g.Turn), Kind: turnStep, Turn: g.Turn}
	if g.Reviewing {
		step.Label, step.Kind, step.Review = step.Label+" review", reviewStep, true
	} else {
		step.Awaited = seatsOf(g.Commanders.where(func(c *commander) bool { return c.player() && !c.Aide && c.Rest == nil }))
	}
	if len(step.Awaited) == 0 {
		// With every general at rest, turns must not run on by themselves.
		step.Awaited = []rules.Seat{rules.Moderator}
	}
	return step
}

func (g *game) View(seat rules.Seat) rules.View {
	if seat == rules.Moderator {
		return g.moderatorsView()
	}
	if c := g.Commanders.seated(seat); c != nil {
		return g.generalsView(c.Name)
	}
	return g.onlookersView()
}

// Muster notes which seats have players. The rest are non-player commanders.
func (g *game) Muster(roster rules.Roster, _ rules.Env) rules.Outcome {
	defer g.keepListed(slices.Clone(g.Commanders))
	for _, cs := range []commanders{g.Commanders, g.told().Commanders} {
		for i := range cs {
			c := &cs[i]
			if c.Manned = c.hasSeat() && roster[c.seat()] != 0; c.Manned {
				c.Follows = false
			} else {
				c.Rest = nil
			}
		}
	}
	return rules.Outcome{}
}

// orders are a general's sealed orders for a turn.
type orders struct {
	// Letters are those by courier, and orders in person, as written.
	Letters []letter `json:"letters,omitempty"`
	Ride    *ride    `json:"ride,omitempty"`
	Until   string   `json:"until,omitempty"` // untilMessage or untilArrival
}

// A sealed order waits for the close of the turn.
type sealed interface {
	file(*orders)
}

func (g *game) File(seat rules.Seat, filed []rules.Order) {
	name := g.Commanders.nameIn(seat)
	delete(g.Filed, name)
	var all orders
	for _, order := range filed {
		if s, ok := order.(sealed); ok {
			s.file(&all)
			saved.Put(&g.Filed, name, all)
		}
	}
}

// An act is an order that takes effect on arrival.
type act interface {
	apply(*game, rules.Env) (rules.Outcome, error)
}

func (g *game) Act(_ rules.Seat, order rules.Order, env rules.Env) (rules.Outcome, error) {
	a, ok := order.(act)
	if !ok {
		return rules.Outcome{}, words.Refuse("That order waits for the close of the turn.")
	}
	before := slices.Clone(g.Commanders)
	out, err := a.apply(g, env)
	if err == nil {
		g.Commanders.gather()
		g.keepListed(before)
	}
	return out, err
}
