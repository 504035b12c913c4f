package civilwar

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/tiller"
	"example.org/umpire/rules/internal/hex"
)

// A commander is a leader, or an aide (section 1). The state knows him by his
// Name, and the referee by his seat.
type commander struct {
	Name      rules.Seat `json:"name"`
	Aliases   []string   `json:"aliases,omitempty"`
	Command   string     `json:"command,omitempty"` // such as "I Corps"
	Side      string     `json:"side"`
	ReportsTo rules.Seat `json:"reports_to,omitempty"`
	// OOB is his place in the computer game's order of battle, if he was imported.
	OOB tiller.Path `json:"oob,omitempty"`

	Seat          bool `json:"seat,omitempty"`
	Manned        bool `json:"manned,omitempty"` // the seat has a player
	Aide          bool `json:"aide,omitempty"`
	CommandPoints int  `json:"command_points,omitempty"`
	// SeatName is set once a successor has taken the seat, which keeps its name.
	SeatName rules.Seat `json:"seat_name,omitempty"`
	// Relieved is the turn in which an aide's seat last took in a fallen player.
	Relieved int `json:"relieved,omitempty"`

	// Hex is on the schematic map. Off the map, it is where he will enter.
	Hex hex.Hex `json:"hex"`
	// Arrival is nil once he is on the map.
	Arrival *arrival `json:"arrival,omitempty"`
	// Follows is set while a non-player shares his superior's Hex and Arrival.
	Follows    bool `json:"follows,omitempty"`
	Eliminated bool `json:"eliminated,omitempty"`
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

func (a *arrival) equal(other *arrival) bool {
	return a == other || a != nil && other != nil && *a == *other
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

// seat is what the referee calls his seat.
func (c *commander) seat() rules.Seat { return cmp.Or(c.SeatName, c.Name) }

// hasSeat reports whether he has a seat, open or not.
func (c *commander) hasSeat() bool { return c.Seat && !c.Eliminated }

// nonPlayer reports whether he is a Non-player Commander now.
func (c *commander) nonPlayer() bool { return !c.player() && !c.Aide }

func (c *commander) onMap() bool { return c.Arrival == nil && !c.Eliminated }

// marching reports whether he is still to enter the map.
func (c *commander) marching() bool { return c.Arrival != nil && !c.Eliminated }

// place puts him on a hex, if need be before his time, and he then stays put.
func (c *commander) place(at hex.Hex) {
	if c.Follows = false; at != c.Hex || c.Arrival != nil {
		c.Hex, c.Arrival, c.Still = at, nil, 0
	}
}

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
	return c.Hex == other.Hex && c.Arrival.equal(other.Arrival) && !c.Eliminated && !other.Eliminated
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

// seated returns the commander who has a seat, or nil.
func (cs commanders) seated(seat rules.Seat) *commander {
	if i := slices.IndexFunc(cs, func(c commander) bool { return c.hasSeat() && c.seat() == seat }); i >= 0 {
		return &cs[i]
	}
	return nil
}

// nameIn returns the name of whoever has a seat.
func (cs commanders) nameIn(seat rules.Seat) rules.Seat {
	if c := cs.seated(seat); c != nil {
		return c.Name
	}
	return seat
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

// juniors returns those who report to a commander.
func (cs commanders) juniors(name rules.Seat) []*commander {
	return cs.where(func(c *commander) bool { return c.ReportsTo == name })
}

// commands reports whether junior is in senior's chain of command.
func (cs commanders) commands(senior, junior rules.Seat) bool {
	return slices.Contains(cs.superiors(junior), senior)
}

// senior returns the general whom a side's aides ride with: the first at the
// head of a chain of command, one with a seat for choice.
func (cs commanders) senior(side string) *commander {
	heads := cs.where(func(c *commander) bool { return c.Side == side && !c.Aide && !c.Eliminated && c.ReportsTo == "" })
	if len(heads) == 0 {
		return nil
	}
	return heads[max(0, slices.IndexFunc(heads, func(c *commander) bool { return c.Seat }))]
}

func seatsOf(cs []*commander) (seats []rules.Seat) {
	for _, c := range cs {
		seats = append(seats, c.seat())
	}
	return seats
}

func namesOf(cs []*commander) []rules.Seat {
	var names []rules.Seat
	for _, c := range cs {
		names = append(names, c.Name)
	}
	return names
}
