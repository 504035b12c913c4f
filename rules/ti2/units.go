package ti2

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

type kind = box.UnitType

const (
	dreadnought = box.Dreadnought
	carrier     = box.Carrier
	cruiser     = box.Cruiser
	fighter     = box.Fighter
	groundForce = box.GroundForce
	pds         = box.PDS
	spaceDock   = box.SpaceDock
)

// A unit is one piece. It is on a Planet, Aboard a ship or, with neither, in
// space: a ship, or a Fighter that a dock supports.
type unit struct {
	ID     int        `json:"id"`
	Owner  rules.Seat `json:"owner"`
	Kind   kind       `json:"kind"`
	Hex    int        `json:"hex"` // cargo has its ship's
	Planet string     `json:"planet,omitempty"`
	Aboard int        `json:"aboard,omitempty"`

	// The rest is this turn's, and is wiped when the turn ends.

	// Trail lists the hexes that it has left, in order. Cargo has one too.
	Trail []int `json:"trail,omitempty"`
	// Left is the movement that it did not use. It counts only with a Trail.
	Left int `json:"left,omitempty"`
	// Warped means that its last step was by wormhole or jump.
	Warped bool `json:"warped,omitempty"`
}

func (u *unit) moved() bool { return len(u.Trail) > 0 }

// isShip reports whether a kind moves by itself, which Fighters do not.
func isShip(k kind) bool { return k == dreadnought || k == carrier || k == cruiser }

// fliesInSpace reports whether a kind takes part in space battles.
func fliesInSpace(k kind) bool { return isShip(k) || k == fighter }

// kinds lists the kinds of unit, in the order in which reports give them.
var kinds = []kind{dreadnought, carrier, cruiser, fighter, groundForce, pds, spaceDock}

// unitNames returns a kind's name, its plural and its other spellings.
func unitNames(k kind) []string { return unitSpellings()[k] }

var unitSpellings = sync.OnceValue(func() map[kind][]string {
	return map[kind][]string{
		dreadnought: {"Dreadnought", "Dreadnoughts", "Dreadnaught", "Dreadnaughts", "DN", "DNs"},
		carrier:     {"Carrier", "Carriers"},
		cruiser:     {"Cruiser", "Cruisers"},
		fighter:     {"Fighter", "Fighters"},
		groundForce: {"Ground Force", "Ground Forces", "GF", "GFs"},
		pds:         {"PDS", "PDS", "PDSs", "P.D.S.", "PDS unit", "PDS units"},
		spaceDock:   {"Space Dock", "Space Docks", "Dock", "Docks"},
	}
})

func kindName(k kind) string { return unitNames(k)[0] }

var kindsByName = sync.OnceValue(func() (names words.Names[kind]) {
	for _, k := range kinds {
		names.Add(k, unitNames(k)...)
	}
	return names
})

// findKind reads a kind of unit.
func findKind(typed string) (kind, error) { return kindsByName().Find("unit", typed) }

// A lot is some units of one kind.
type lot struct {
	Kind  kind `json:"kind"`
	Count int  `json:"count"`
}

func (l lot) String() string {
	if l.Count == 1 {
		return "1 " + kindName(l.Kind)
	}
	return strconv.Itoa(l.Count) + " " + unitNames(l.Kind)[1]
}

// A force is a counted list, such as "2 Cruisers, 1 GF", with no kind twice.
type force []lot

func (f force) String() string {
	lots := make([]string, len(f))
	for i, l := range f {
		lots[i] = l.String()
	}
	return strings.Join(lots, ", ")
}

func (f force) count(k kind) int {
	if i := slices.IndexFunc(f, func(l lot) bool { return l.Kind == k }); i >= 0 {
		return f[i].Count
	}
	return 0
}

func (f force) total() int {
	sum := 0
	for _, l := range f {
		sum += l.Count
	}
	return sum
}

// plus returns the force with more units of a kind.
func (f force) plus(k kind, n int) force {
	f = slices.Clone(f)
	if i := slices.IndexFunc(f, func(l lot) bool { return l.Kind == k }); i >= 0 {
		f[i].Count += n
		return f
	}
	return append(f, lot{k, n})
}

// forceOf counts units by kind.
func forceOf(units []*unit) force {
	var f force
	for _, k := range kinds {
		if n := len(ofKind(units, k)); n > 0 {
			f = append(f, lot{k, n})
		}
	}
	return f
}

const mostInLot = 999

// readForce reads "2 Cruisers, Carrier and 1 GF". No number means one.
func readForce(typed string) (force, error) {
	var f force
	for item := range strings.SplitSeq(strings.NewReplacer(" and ", ",", " AND ", ",", "+", ",", "&", ",").Replace(typed), ",") {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		name := strings.TrimLeft(item, "0123456789")
		digits := item[:len(item)-len(name)]
		k, err := findKind(strings.TrimPrefix(strings.TrimSpace(name), "x "))
		if err != nil {
			return nil, err
		}
		n := 1
		if digits != "" {
			if n, err = strconv.Atoi(digits); err != nil || n < 1 || n > mostInLot {
				return nil, words.Refuse("A number of units runs from 1 to %d.", mostInLot)
			}
		}
		if strings.HasPrefix(name, "-") || strings.HasPrefix(name, ".") && digits != "" {
			return nil, words.Refuse("Count units in whole numbers, as in 2 Cruisers.")
		}
		f = f.plus(k, n)
	}
	if len(f) == 0 {
		return nil, words.Doubt("Name the units, as in 2 Cruisers, 1 GF.")
	}
	return f, nil
}

func ofKind(units []*unit, k kind) []*unit {
	return filter(units, func(u *unit) bool { return u.Kind == k })
}

// unit returns the unit with an ID, or nil.
func (g *game) unit(id int) *unit { return first(g.Units, func(u *unit) bool { return u.ID == id }) }

func (g *game) unitsOf(r *race) []*unit {
	return filter(g.Units, func(u *unit) bool { return u.Owner == r.Seat })
}

// unitsIn returns all of a race's units in a hex, wherever they stand.
func (g *game) unitsIn(r *race, hex int) []*unit {
	return filter(g.Units, func(u *unit) bool { return u.Owner == r.Seat && u.Hex == hex })
}

// fleet returns a race's ships and Fighters in a hex.
func (g *game) fleet(r *race, hex int) []*unit {
	return filter(g.Units, func(u *unit) bool { return u.Owner == r.Seat && u.Hex == hex && fliesInSpace(u.Kind) })
}

// fleetsIn returns the races with ships or Fighters in a hex.
func (g *game) fleetsIn(hex int) []*race {
	return filter(g.Races, func(r *race) bool { return len(g.fleet(r, hex)) > 0 })
}

// garrison returns the units of a kind on a planet.
func (g *game) garrison(p *planet, k kind) []*unit {
	return filter(g.Units, func(u *unit) bool { return u.Planet == p.Name && u.Kind == k })
}

func (g *game) cargo(ship *unit) []*unit {
	return filter(g.Units, func(u *unit) bool { return u.Aboard == ship.ID })
}

// shift moves a ship and its cargo to a hex.
func (g *game) shift(ship *unit, to int) {
	for _, u := range append(g.cargo(ship), ship) {
		u.Trail, u.Hex = append(slices.Clip(u.Trail), u.Hex), to
	}
}
