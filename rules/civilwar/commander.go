package civilwar

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
)

// A commander is a leader, or an aide (section 1). His name is also that of
// his seat, if he has one.
type commander struct {
	Name      rules.Seat `json:"name"`
	Aliases   []string   `json:"aliases,omitempty"`
	Command   string     `json:"command,omitempty"` // such as "I Corps"
	Side      string     `json:"side"`
	ReportsTo rules.Seat `json:"reports_to,omitempty"`

	Seat          bool `json:"seat,omitempty"`
	Manned        bool `json:"manned,omitempty"` // the seat has a player
	Aide          bool `json:"aide,omitempty"`
	CommandPoints int  `json:"command_points,omitempty"`
	// Relieved is the turn in which an aide's seat last took in a fallen player.
	Relieved int `json:"relieved,omitempty"`

	// Hex is on the schematic map. Off the map, it is where he will enter.
	Hex hex.Hex `json:"hex"`
	// Arrival is nil once he is on the map.
	Arrival *arrival `json:"arrival,omitempty"`
	// Began is his hex as the turn opened, if he was in the game by then.
	Began *hex.Hex `json:"began,omitempty"`
	// Still counts the closed turns that he has ended where he began them.
	Still int `json:"still,omitempty"`

	// A general rides for Goal until he is there, or stays with another
	// until he says otherwise (section 7).
	Goal     *hex.Hex   `json:"goal,omitempty"`
	StayWith rules.Seat `json:"stay_with,omitempty"`
	Rest     *rest      `json:"rest,omitempty"`

	condition
}

// condition is what the tables ask about a leader and his formation.
type condition struct {
	Isolated     bool   `json:"isolated,omitempty"`
	Replacement  bool   `json:"replacement,omitempty"`
	Morale       string `json:"morale,omitempty"`  // A to F; none given counts as C
	Fatigue      string `json:"fatigue,omitempty"` // fresh, yellow or spent
	Casualties   int    `json:"casualties,omitempty"`
	Disorganized int    `json:"disorganized,omitempty"`
}

const (
	fresh  = "none"
	yellow = "yellow"
	spent  = "max"
)

// An arrival is a march to the map's edge. It is replaced, never changed.
type arrival struct {
	Turn     int `json:"turn"`     // the first that he begins on the map
	Distance int `json:"distance"` // hexes of road still to go in turn 1
}

// A rest is a PASS UNTIL in force. It is replaced, never changed.
type rest struct {
	Until    string `json:"until"`     // untilMessage or untilArrival
	RollCall int    `json:"roll_call"` // the turn in which he must answer anyway
}

const (
	untilMessage = "MESSAGE"
	untilArrival = "ARRIVAL"
)

// player reports whether he is a Player Commander now: an open seat is not.
func (c *commander) player() bool { return c.Seat && c.Manned }

func (c *commander) onMap() bool { return c.Arrival == nil }

// distance returns how many hexes off the map he is as a turn begins.
func (c *commander) distance(turn int) int {
	a := c.Arrival
	if a == nil {
		return 0
	}
	return max(1, ceilDiv(a.Distance*(a.Turn-turn), max(1, a.Turn-1)))
}

// with reports whether two commanders can talk in person: they share a hex,
// or march to the field together.
func (c *commander) with(other *commander) bool {
	if c.Hex != other.Hex || c.onMap() != other.onMap() {
		return false
	}
	return c.onMap() || *c.Arrival == *other.Arrival
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// commanders are kept in the scenario's order.
type commanders []commander

// find returns the commander of that name, or nil.
func (cs commanders) find(name rules.Seat) *commander {
	for i := range cs {
		if cs[i].Name == name {
			return &cs[i]
		}
	}
	return nil
}

// where returns the commanders that fit.
func (cs commanders) where(fits func(*commander) bool) []*commander {
	var found []*commander
	for i := range cs {
		if fits(&cs[i]) {
			found = append(found, &cs[i])
		}
	}
	return found
}

// superiors returns the chain of command above a commander, nearest first.
func (cs commanders) superiors(name rules.Seat) []rules.Seat {
	var chain []rules.Seat
	for c := cs.find(name); c != nil && c.ReportsTo != "" && !slices.Contains(chain, c.ReportsTo); c = cs.find(c.ReportsTo) {
		chain = append(chain, c.ReportsTo)
	}
	return chain
}

// commands reports whether junior is in senior's chain of command.
func (cs commanders) commands(senior, junior rules.Seat) bool {
	return slices.Contains(cs.superiors(junior), senior)
}

// senior returns the general whom a side's aides ride with: the first at the
// head of a chain of command, one with a seat for choice.
func (cs commanders) senior(side string) *commander {
	heads := cs.where(func(c *commander) bool { return c.Side == side && !c.Aide && c.ReportsTo == "" })
	if len(heads) == 0 {
		return nil
	}
	return heads[max(0, slices.IndexFunc(heads, func(c *commander) bool { return c.Seat }))]
}

func namesOf(cs []*commander) []rules.Seat {
	var names []rules.Seat
	for _, c := range cs {
		names = append(names, c.Name)
	}
	return names
}
