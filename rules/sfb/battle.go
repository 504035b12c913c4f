package sfb

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/sfb/internal/starmap"
	"example.org/umpire/rules/words"
)

// A side is one fleet.
type side struct {
	Name            string     `json:"name"`
	Flagship        rules.Seat `json:"flagship"`
	CommandSquadron bool       `json:"command_squadron,omitempty"`
}

// A ship is anything with a seat: a starship, a flight or a shuttle.
type ship struct {
	Name   rules.Seat `json:"name"`
	Class  string     `json:"class,omitempty"`
	Kind   string     `json:"kind"`
	Rating int        `json:"command_rating,omitempty"`
	Base   rules.Seat `json:"base,omitempty"`

	Reinforcement bool `json:"reinforcement,omitempty"`
}

// The kinds of ship.
const (
	starship = "ship"
	fighters = "fighters"
	pfs      = "pfs"
	shuttle  = "shuttle"
)

// A condition is all that can happen to a ship.
type condition struct {
	Side         string       `json:"side"`
	Uncontrolled bool         `json:"uncontrolled,omitempty"`
	Cloaked      bool         `json:"cloaked,omitempty"`
	Voided       bool         `json:"cloak_voided,omitempty"`
	Destroyed    bool         `json:"destroyed,omitempty"`
	Conceded     bool         `json:"conceded,omitempty"` // and so counts as destroyed
	NoLock       []rules.Seat `json:"no_lock_on,omitempty"`
	Aboard       rules.Seat   `json:"captain_aboard,omitempty"`
	// Captor is set only between a capture and its sitrep.
	Captor rules.Seat `json:"captor,omitempty"`

	Waiting    bool `json:"waiting,omitempty"` // a reinforcement that has yet to arrive
	Disengaged bool `json:"disengaged,omitempty"`
}

// words lists what is out of the ordinary.
func (c condition) words() []string {
	var parts []string
	for _, fact := range []struct {
		holds bool
		word  string
	}{
		{c.Destroyed && !c.Conceded, "destroyed"},
		{c.Conceded, "conceded"},
		{c.Waiting, "waiting to arrive"},
		{c.Disengaged, "disengaged"},
		{c.Captor != "", "captured by " + string(c.Captor)},
		{c.Uncontrolled, "uncontrolled"},
		{c.hidden(), "cloaked"},
		{c.Voided, "cloak voided"},
		{len(c.NoLock) > 0, "no lock-on to " + words.Or(c.NoLock)},
		{c.Aboard != "", "captain aboard " + string(c.Aboard)},
	} {
		if fact.holds {
			parts = append(parts, fact.word)
		}
	}
	return parts
}

// A battle is the fleets at one moment. The rules are questions put to it.
type battle struct {
	*setup
	squadrons  []squadron
	embarked   []rules.Seat
	conditions map[rules.Seat]condition
	positions  map[rules.Seat]starmap.Position
}

// manned reports whether a ship has a captain of its own to write to.
func (b battle) manned(name rules.Seat) bool { return !b.conditions[name].Destroyed && !b.silent(name) }

// facts lists a ship's radios, in a game that has them, and its condition.
func (b battle) facts(name rules.Seat) []string {
	return factsOf(b.Duel, b.radios(name), b.conditions[name])
}

func factsOf(duel bool, radios int, c condition) []string {
	switch facts := c.words(); {
	case !duel:
		return append([]string{words.Count(radios, "radio")}, facts...)
	case len(facts) > 0:
		return facts
	}
	return []string{"in the battle"}
}

func (s *setup) ship(name rules.Seat) ship {
	return s.Ships[slices.IndexFunc(s.Ships, func(sh ship) bool { return sh.Name == name })]
}

// shipsWhere lists ships in the scenario's order, as every list of ships is.
func (s *setup) shipsWhere(holds func(rules.Seat) bool) []rules.Seat {
	var names []rules.Seat
	for i := range s.Ships {
		if name := s.Ships[i].Name; holds(name) {
			names = append(slices.Grow(names, len(s.Ships)-i), name)
		}
	}
	return names
}

func (b battle) sideOf(name rules.Seat) side {
	return b.Sides[slices.IndexFunc(b.Sides, func(s side) bool { return s.Name == b.conditions[name].Side })]
}

func (b battle) friends(one, other rules.Seat) bool {
	return b.conditions[one].Side == b.conditions[other].Side
}

func (b battle) fleet(sideName string) []rules.Seat {
	return b.shipsWhere(func(name rules.Seat) bool { return b.conditions[name].Side == sideName })
}

func without(ships []rules.Seat, gone ...rules.Seat) []rules.Seat {
	return slices.DeleteFunc(slices.Clone(ships), func(s rules.Seat) bool { return slices.Contains(gone, s) })
}
