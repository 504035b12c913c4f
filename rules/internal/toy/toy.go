// Package toy is the smallest game that uses every kind of slot. It exists for
// the tests of the contract and of the suite, and refuses as any system does.
//
// Generals post their troops, write dispatches, vote, and play cards.
package toy

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Scenario seats three generals.
const Scenario = `
system: toy
title: Skirmish
deadline: {turn: 3d}
players: {Kongo: ann@example.org}
seats: [Kongo, Xerxes, Road to Glory]
`

// Troops is what a seat's POST and SPEND orders may use between them.
const Troops = 10

// System is the toy rulebook.
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition { return rules.Edition{Name: "toy", Title: "Toy", Format: 1} }

// New sets a game up.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := &game{Turn: 1, Filed: map[rules.Seat][]order{}, Played: map[rules.Seat][]string{}, Score: map[rules.Seat]int{}}
	s.Decode(&g.setup)
	return g, s.Err()
}

// Load opens a saved game.
func (System) Load(_ int, setup, state []byte) (rules.Game, error) {
	g := &game{}
	if err := json.Unmarshal(setup, &g.setup); err != nil {
		return nil, err
	}
	return g, json.Unmarshal(state, g)
}

type game struct {
	setup struct {
		Seats []rules.Seat `json:"Seats"`
	}
	Turn   int                     `json:"Turn"`
	Filed  map[rules.Seat][]order  `json:"Filed"`
	Played map[rules.Seat][]string `json:"Played"`
	Score  map[rules.Seat]int      `json:"Score"`
}

func (g *game) Setup() ([]byte, error)                       { return json.Marshal(g.setup) }
func (g *game) State() ([]byte, error)                       { return json.Marshal(g) }
func (g *game) Muster(rules.Roster, rules.Env) rules.Outcome { return rules.Outcome{} }

func (g *game) Terms() rules.Terms {
	terms := rules.Terms{StepKinds: []string{"turn"}}
	for _, seat := range g.setup.Seats {
		terms.Seats = append(terms.Seats, rules.SeatTerms{Name: seat})
	}
	return terms
}

func (g *game) Step() rules.Step {
	return rules.Step{Label: strconv.Itoa(g.Turn), Kind: "turn", Turn: g.Turn, Awaited: g.setup.Seats}
}

func (g *game) File(seat rules.Seat, orders []rules.Order) {
	delete(g.Filed, seat)
	for _, o := range orders {
		g.Filed[seat] = append(g.Filed[seat], own(o))
	}
}

func (g *game) Act(seat rules.Seat, o rules.Order, env rules.Env) (rules.Outcome, error) {
	switch act := own(o); {
	case act.Verb != "PLAY":
		return rules.Outcome{}, nil
	case act.Name == "Dud":
		return rules.Outcome{}, words.Refuse("That card has no effect now.")
	default:
		g.Played[seat] = append(g.Played[seat], act.Name)
		notice := rules.Notice{To: g.setup.Seats}
		notice.Text("%s plays %s.", seat, act.Name)
		roll := env.Dice.Cup(g.Step().Label, act.Name, string(seat)).Die(100)
		return rules.Outcome{Notices: []rules.Notice{notice}, Said: "You roll " + strconv.Itoa(roll) + "."}, nil
	}
}

func (g *game) Resolve(env rules.Env) rules.Outcome {
	for _, seat := range g.setup.Seats {
		g.Score[seat] += env.Dice.Cup(g.Step().Label, "battle", string(seat)).Sum(len(g.Filed[seat]), 6)
	}
	for _, seat := range env.Silent {
		g.Score[seat]--
	}
	clear(g.Filed)
	g.Turn++
	return rules.Outcome{}
}

func (g *game) View(seat rules.Seat) rules.View {
	played := func(card string) bool { return slices.Contains(g.Played[seat], card) }
	hand := slices.DeleteFunc([]string{"Plague", "Spy", "Dud"}, played)
	return view{Seats: g.setup.Seats, Score: maps.Clone(g.Score), Hand: hand, Orders: slices.Clone(g.Filed[seat])}
}

type order struct {
	Verb   string `json:"Verb"`
	Name   string `json:"Name"`
	Words  string `json:"Words"`
	Troops int    `json:"Troops"`
}

func own(o rules.Order) order {
	mine, _ := o.(order)
	return mine
}

func (o order) String() string {
	words := []string{o.Verb, o.Name, o.Words}
	if o.Troops > 0 {
		words = append(words, strconv.Itoa(o.Troops))
	}
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}

func (o order) Slot() rules.Slot {
	switch o.Verb {
	case "TO", "SPEND":
		return rules.List(o.Verb)
	case "POST":
		return rules.Entry(o.Verb, o.Name)
	case "PLAY", "SAY":
		return rules.AtOnce()
	case "MOTTO":
		return rules.Setting()
	case "MEMO":
		return rules.Single(o.Verb).Aside()
	}
	return rules.Single(o.Verb)
}
