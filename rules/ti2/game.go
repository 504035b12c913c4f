package ti2

import (
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// A game is the whole table or, inside a view, what one seat knows of it.
type game struct {
	setup
	state

	// These last for one call from the referee.
	env rules.Env
	out rules.Outcome
}

// setup is what never changes.
type setup struct {
	Title           string   `json:"title"`
	Box             *box.Box `json:"box"`
	RandomMap       bool     `json:"random_map,omitempty"`
	FromPosition    bool     `json:"from_position,omitempty"`
	ManifestDestiny bool     `json:"manifest_destiny,omitempty"`
	// AssaultCannon is the house rule: rival cannon do not cancel each other.
	AssaultCannon bool `json:"assault_cannon,omitempty"`
	TurnLimit     int  `json:"turn_limit,omitempty"`
}

// state is all that changes. Players see only what known.go lists.
type state struct {
	Started bool  `json:"started,omitempty"`
	Turn    int   `json:"turn"` // 0 during set-up
	Phase   phase `json:"phase"`
	// Round counts, from 1, the times that the step has opened in a row.
	Round   int       `json:"round"`
	Races   []*race   `json:"races"`
	Systems []*system `json:"systems"` // by rising hex
	Units   []*unit   `json:"units"`   // by rising ID
	LastID  int       `json:"last_id"`

	Agenda            string      `json:"agenda,omitempty"`
	Laws              []law       `json:"laws,omitempty"`
	PoliticalDiscards []string    `json:"political_discards,omitempty"`
	ActionDiscards    []string    `json:"action_discards,omitempty"`
	Agreements        []agreement `json:"agreements,omitempty"`
	Purchases         []purchase  `json:"purchases,omitempty"`
	Marks             []mark      `json:"marks,omitempty"`

	Building buildingState `json:"building,omitzero"`
	Council  councilState  `json:"council,omitzero"`
	Plays    playsState    `json:"plays,omitzero"`
	War      warState      `json:"war,omitzero"`

	Hidden hidden `json:"hidden,omitzero"`

	Opened time.Time  `json:"opened,omitzero"` // when the step opened
	Calls  int        `json:"calls,omitempty"` // acts in this step, to name their dice
	Log    []event    `json:"log,omitempty"`   // since the last step closed
	Winner rules.Seat `json:"winner,omitempty"`
}

// hidden is what only the moderator knows.
type hidden struct {
	ActionDeck    []string `json:"action_deck,omitempty"` // top first
	PoliticalDeck []string `json:"political_deck,omitempty"`
	NextAgenda    string   `json:"next_agenda,omitempty"`
}

// A phase is a kind of step.
type phase string

const (
	phaseTiles      phase = "tiles"
	phaseAnnex      phase = "annex"
	phasePolitical  phase = "political"
	phaseEconomy    phase = "economy"
	phaseMovement   phase = "movement"
	phaseBattle     phase = "battle"
	phaseInvasion   phase = "invasion"
	phaseTechnology phase = "technology"
	phaseOver       phase = "over"
)

// A race is a seat and all that it holds off the board.
type race struct {
	Seat         rules.Seat `json:"seat"`
	Name         string     `json:"name"` // "Sol"; "" until races are drawn
	Home         int        `json:"home"` // a hex, or nowhere
	Credits      int        `json:"credits"`
	Technologies []string   `json:"technologies,omitempty"`
	Sold         []string   `json:"sold,omitempty"` // technologies lost to debt, which still count as prerequisites
	Rank         int        `json:"rank,omitempty"` // an index into the progression chart
	Out          bool       `json:"out,omitempty"`
	// Caretaken marks a seat whose new player waits for the Political Phase.
	Caretaken bool `json:"caretaken,omitempty"`
	// Others see Hand and Tiles with their lengths kept and their entries zero.
	Hand  []string `json:"hand,omitempty"`
	Tiles []int    `json:"tiles,omitempty"`

	private
}

// private is what only a race and the moderator know.
type private struct {
	Orders []rules.Order `json:"-"` // sealed, for the open step
	// Stored stands for Orders while a game is being saved or loaded.
	Stored   []storedOrder  `json:"orders,omitempty"`
	Standing standingOrders `json:"standing,omitzero"`
	Later    []laterLine    `json:"later,omitempty"`
	Sales    []sale         `json:"sales,omitempty"` // what goes first to meet a debt
	// Answered means that orders sent ahead have answered the open step.
	Answered bool `json:"answered,omitempty"`
}

// A law is a political card in force.
type law struct {
	Name   string     `json:"name"`
	Holder rules.Seat `json:"holder,omitempty"` // a minister
	Planet string     `json:"planet,omitempty"`
}

// An agreement is a trade agreement, which From offered.
type agreement struct {
	From rules.Seat `json:"from"`
	To   rules.Seat `json:"to"`
}

// A purchase is units that are paid for and wait for placement.
type purchase struct {
	Owner  rules.Seat `json:"owner"`
	Planet string     `json:"planet"` // of the dock, or for the new dock
	Kind   kind       `json:"kind"`
	Count  int        `json:"count"`
}

// A mark is a passing effect that one part of the game leaves for another.
type mark struct {
	Kind   markKind   `json:"kind"`
	Source string     `json:"source,omitempty"` // the card, for messages
	Race   rules.Seat `json:"race,omitempty"`   // whom it affects; "" is everyone
	Hex    int        `json:"hex,omitempty"`
	Amount int        `json:"amount,omitempty"`
	// Effects, if set, count in the race's effects.
	Effects *box.Effects `json:"effects,omitempty"`
	// Until is its last turn, if it outlasts this one.
	Until int `json:"until,omitempty"`
	// Secret is the one seat that knows of it, if it is not public.
	Secret rules.Seat `json:"secret,omitempty"`
}

type markKind string

const (
	markEffects     markKind = "effects"     // Race has Effects, and no more
	markNoCouncil   markKind = "no council"  // the turn Until has no agenda
	markNoVote      markKind = "no vote"     // Race may not vote
	markDiscredited markKind = "discredited" // Race's votes do not count
	markHalfIncome  markKind = "half income" // for Race
	markJammed      markKind = "jammed"      // Race's ships in Hex cannot move
	markFlankSpeed  markKind = "flank speed" // Race's ships that start in Hex move one further
	markSilent      markKind = "silent"      // Race's ships that start in Hex pass through fleets
	markJump        markKind = "jump"        // Race has one more spatial jump
	markDiodes      markKind = "diodes"      // Race has one more use of Transit Diodes
	markRally       markKind = "rally"       // Race gets a Dreadnought at placement
	markGrant       markKind = "grant"       // Race has Effects until it has more technologies than Amount
)

// marks returns the marks of a kind that bear on a race, or all if it is nil.
func (g *game) marks(k markKind, r *race) []mark {
	return filter(g.Marks, func(m mark) bool { return m.Kind == k && (r == nil || m.Race == "" || m.Race == r.Seat) })
}

func (g *game) marked(k markKind, r *race) bool { return len(g.marks(k, r)) > 0 }

// first returns the first item that fits, or nil.
func first[T any](items []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return items[i]
	}
	return nil
}

// filter returns the items that fit, in a new slice.
func filter[T any](items []T, fits func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if fits(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
