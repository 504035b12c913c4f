// Package standin is a rule system for tests of the referee and its
// neighbours. Players bid in secret, and can ask for each thing that rules may
// ask of the referee. It panics or hangs only where a test's Trap does.
package standin

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Scenario seats two bidders. More keys may be appended.
const Scenario = `system: auction
moderator: gm@example.org
players: {North: ann@example.org, South: bob@example.org}
`

// Truth is in the moderator's view and in no other.
const Truth = "the vase is a fake"

// System is the rulebook.
type System struct {
	// Revision is also added to every score, so that it changes results.
	Revision int
	// Trap, if set, is told of each act, and of each close as "resolve ID".
	Trap func(event string)
}

// Edition names the system.
func (s System) Edition() rules.Edition {
	return rules.Edition{Name: "auction", Title: "Auction", Format: 1, Revision: s.Revision}
}

// New sets a game up.
func (s System) New(sc *rules.Scenario) (rules.Game, error) {
	g := &game{system: s, id: sc.ID, Turn: 1, Bids: map[rules.Seat]string{}, Score: map[rules.Seat]int{}}
	sc.Decode(&struct{}{})
	return g, sc.Err()
}

// Load opens a saved game.
func (s System) Load(_ int, setup, state []byte) (rules.Game, error) {
	g := &game{system: s}
	if err := json.Unmarshal(setup, &g.id); err != nil {
		return nil, err
	}
	return g, json.Unmarshal(state, g)
}

var seats = []rules.Seat{"North", "South"}

type game struct {
	system            System
	id                string
	Turn              int
	Bids              map[rules.Seat]string
	Score             map[rules.Seat]int
	Last              string // what came of the last lot
	Winner            string `json:",omitempty"`
	WakeAt, NotBefore time.Time
}

func (g *game) Setup() ([]byte, error)                       { return json.Marshal(g.id) }
func (g *game) State() ([]byte, error)                       { return json.Marshal(g) }
func (g *game) Muster(rules.Roster, rules.Env) rules.Outcome { return rules.Outcome{} }

func (g *game) Terms() rules.Terms {
	return rules.Terms{Seats: []rules.SeatTerms{{Name: seats[0]}, {Name: seats[1]}}, StepKinds: []string{"lot"}}
}

func (g *game) Step() rules.Step {
	return rules.Step{
		Label: fmt.Sprint("Lot ", g.Turn), Kind: "lot", Turn: g.Turn, Awaited: seats,
		WakeAt: g.WakeAt, NotBefore: g.NotBefore, Over: g.Winner != "", Winner: g.Winner,
	}
}

func (g *game) File(seat rules.Seat, orders []rules.Order) {
	delete(g.Bids, seat)
	for _, o := range orders {
		g.Bids[seat] = strings.TrimPrefix(o.String(), "BID ")
	}
}

func (g *game) trap(event string) {
	if g.system.Trap != nil {
		g.system.Trap(event)
	}
}

func (g *game) Act(seat rules.Seat, o rules.Order, env rules.Env) (out rules.Outcome, _ error) {
	g.trap(o.String())
	verb, word, _ := strings.Cut(o.String(), " ")
	hours, _ := strconv.Atoi(word)
	switch then := env.Now.Add(time.Duration(hours) * time.Hour); verb {
	case "ALARM":
		g.WakeAt = then
	case "LINGER":
		g.NotBefore = then
	case "ADJOURN":
		out.Deadline = then
	case "NUDGE":
		out.Reawait = []rules.Seat{rules.Seat(word)}
	case "SWAP":
		out.Handovers = []rules.Handover{{Seat: seats[0], To: seats[1]}, {Seat: seats[1], To: seats[0]}}
	case "BEQUEATH":
		out.Handovers = []rules.Handover{{Seat: seat, Address: word + "@example.org", History: true}}
	case "SEIZE":
		g.Winner, out.Reports = string(seat), seats
	case "APPRAISE":
		out.Said = Truth
	}
	return out, nil
}

func (g *game) Wake(rules.Env) rules.Outcome {
	g.WakeAt = time.Time{}
	notice := rules.Notice{To: seats}
	notice.Text("The bell rings.")
	return rules.Outcome{Notices: []rules.Notice{notice}}
}

func (g *game) Resolve(env rules.Env) rules.Outcome {
	g.trap("resolve " + g.id)
	g.Last = fmt.Sprintf("Bids: %d. Silent: %v.", len(g.Bids), env.Silent)
	for _, seat := range seats {
		g.Score[seat] += len(g.Bids[seat]) + g.system.Revision + env.Dice.Cup(g.Step().Label, "luck", string(seat)).Die(6)
	}
	clear(g.Bids)
	g.Turn++
	return rules.Outcome{Reports: []rules.Seat{rules.Moderator}}
}

func (g *game) View(seat rules.Seat) rules.View {
	v := view{Bid: g.Bids[seat], Last: g.Last}
	if seat == rules.Moderator {
		v.Hidden = fmt.Sprint(Truth, g.Bids)
	}
	return v
}

type order string

func (o order) String() string { return string(o) }

func (o order) Slot() rules.Slot {
	if strings.HasPrefix(string(o), "BID ") {
		return rules.Single("bid")
	}
	return rules.AtOnce()
}

type view struct{ Bid, Last, Hidden string }

func (v view) Forms() (forms []rules.Form) {
	verbs := []string{"BID", "ALARM", "LINGER", "ADJOURN", "NUDGE", "SWAP", "BEQUEATH", "SEIZE", "SHOUT"}
	if v.Hidden != "" {
		verbs = []string{"APPRAISE"}
	}
	for _, verb := range verbs {
		forms = append(forms, rules.Form{Pattern: verb + " <word>", Help: "Do so.", Read: func(l *rules.Line) ([]rules.Order, error) {
			if l.Get("word") == "nothing" {
				return nil, words.Refuse("That is too little. %s", v.Hidden)
			}
			return []rules.Order{order(verb + " " + l.Get("word"))}, nil
		}})
	}
	return forms
}

func (v view) Filed() []rules.Order {
	if v.Bid == "" {
		return nil
	}
	return []rules.Order{order("BID " + v.Bid)}
}

func (v view) Receipt() (d rules.Document) {
	d.Text("Your bid: %s %s", v.Bid, v.Hidden)
	return d
}

func (v view) Report() (d rules.Document) {
	d.Text("The sale goes on. %s %s", v.Last, v.Hidden)
	return d
}

func (v view) Template() []string     { return []string{"BID <word>"} }
func (v view) Company() rules.Company { return rules.Company{Known: seats, Press: seats} }
