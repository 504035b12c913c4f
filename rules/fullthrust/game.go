package fullthrust

import (
	"encoding/json"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
)

// A game is the whole exercise or, inside a view, what one seat knows of it.
type game struct {
	setup
	state

	// stopped is set in the copy that shows a game as the moderator ended it.
	stopped bool

	// These last for one call of Resolve.
	dice *rules.Dice
	step step
}

// A setup is what never changes.
type setup struct {
	Title       string     `json:"title"`
	Arena       int        `json:"arena"`  // the length of a side, in tu
	Points      int        `json:"points"` // the most that a fleet may cost
	DefeatAt    int        `json:"defeat_at"`
	RetireAfter int        `json:"retire_after,omitempty"`
	Movement    helm.Style `json:"movement,omitempty"`
	Teams       []team     `json:"teams,omitempty"` // in place of the ring
}

// A state is what is live.
type state struct {
	Phase   phase `json:"phase"`
	Started bool  `json:"started,omitempty"`
	// Turn is the turn that is open, or being resolved. It is 0 until every
	// seat has a fleet, and one past the last when the game is over.
	Turn     int        `json:"turn"`
	Seats    []*seat    `json:"seats"` // in the order of their flags
	Ships    []*ship    `json:"ships"` // with decoys and wrecks
	Groups   []*group   `json:"groups,omitempty"`
	Missiles []*missile `json:"missiles,omitempty"`
	Salvos   []*salvo   `json:"salvos,omitempty"`
	Mines    []*mine    `json:"mines,omitempty"`
	Novas    []*nova    `json:"novas,omitempty"`
	Log      []event    `json:"log,omitempty"` // of the last turn resolved
	// Deadlocked counts the turns in a row in which no ship could move, and none was harmed.
	Deadlocked int `json:"deadlocked,omitempty"`
}

// A phase is a stage in the life of a game, and the Kind of its steps.
type phase string

const (
	phaseFleets phase = "fleets"
	phaseBattle phase = "turn"
	phaseOver   phase = "over"
)

// A seat is a player's fleet and its standing.
type seat struct {
	Name  rules.Seat `json:"name"`
	Flag  int        `json:"flag"`            // its number, from 1
	Fleet string     `json:"fleet,omitempty"` // its name; "" until it has ships
	// Captured lists the seats whose flags it has taken.
	Captured   []rules.Seat `json:"captured,omitempty"`
	BlackFlags int          `json:"black_flags,omitempty"`
	// Damage is what it has suffered, by attacker. Accidents are under "".
	Damage map[rules.Seat]tenths `json:"damage,omitempty"`
	Out    bool                  `json:"out,omitempty"`
	Missed int                   `json:"missed,omitempty"` // turns in a row
	// Launches counts its salvos and missiles, to name the next.
	Launches int    `json:"launches,omitempty"`
	Orders   orders `json:"orders,omitempty"`
	// Always holds its standing orders, each for one ship.
	Always    []standingOrder `json:"always,omitempty"`
	Squadrons []squadron      `json:"squadrons,omitempty"`
	NoTattle  bool            `json:"no_tattle,omitempty"`
}

// tenths are points of damage value, to one decimal place (2.5).
type tenths int

func (t tenths) points() float64 { return float64(t) / 10 }
func (t tenths) String() string  { return strconv.FormatFloat(t.points(), 'f', -1, 64) }

func (g *game) Setup() ([]byte, error) { return json.Marshal(g.setup) }
func (g *game) State() ([]byte, error) { return json.Marshal(g.state) }

func (g *game) Terms() rules.Terms {
	terms := rules.Terms{StepKinds: []string{string(phaseFleets), string(phaseBattle)}, ShortHanded: true}
	for _, s := range g.Seats {
		terms.Seats = append(terms.Seats, rules.SeatTerms{Name: s.Name, Side: g.teamOf(s.Name)})
	}
	return terms
}

func (g *game) Step() rules.Step {
	open := rules.Step{Label: turnLabel(g.Turn), Kind: string(g.Phase), Turn: g.Turn}
	if g.Phase == phaseOver {
		return rules.Step{Label: "Final", Kind: string(phaseBattle), Turn: g.Turn - 1, Over: true, Winner: g.winner()}
	}
	for _, s := range g.Seats {
		if !s.Out && (g.Phase == phaseBattle || s.Fleet == "") {
			open.Awaited = append(open.Awaited, s.Name)
		}
	}
	return open
}

func turnLabel(turn int) string {
	if turn == 0 {
		return "Fleets"
	}
	return "Turn " + strconv.Itoa(turn)
}

func (g *game) File(name rules.Seat, filed []rules.Order) {
	if s := g.seat(name); s != nil {
		s.Orders = ordersFrom(filed)
	}
}

// seat returns the seat of that name, or nil.
func (g *game) seat(name rules.Seat) *seat {
	return first(g.Seats, func(s *seat) bool { return s.Name == name })
}

// cup returns the dice that a unit uses for one purpose this turn.
func (g *game) cup(purpose string, u unitID) *rules.Cup {
	return g.dice.Cup(turnLabel(g.Turn), purpose, string(u))
}

// first returns the first item that fits, or nil.
func first[T any](items []*T, fits func(*T) bool) *T {
	if i := slices.IndexFunc(items, fits); i >= 0 {
		return items[i]
	}
	return nil
}
