package state

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// IsShip reports whether a kind moves by itself, which Fighters do not.
func IsShip(k box.UnitType) bool { return k == box.Dreadnought || k == box.Carrier || k == box.Cruiser }

// FliesInSpace reports whether a kind takes part in space battles.
func FliesInSpace(k box.UnitType) bool { return IsShip(k) || k == box.Fighter }

// Kinds lists the kinds of unit, in the order in which reports give them.
var Kinds = []box.UnitType{box.Dreadnought, box.Carrier, box.Cruiser, box.Fighter, box.GroundForce, box.PDS, box.SpaceDock}

// UnitNames returns a kind's name, its plural and its other spellings.
func UnitNames(k box.UnitType) []string { return unitSpellings()[k] }

var unitSpellings = sync.OnceValue(func() map[box.UnitType][]string {
	return map[box.UnitType][]string{
		box.Dreadnought: {"Dreadnought", "Dreadnoughts", "Dreadnaught", "Dreadnaughts", "DN", "DNs"},
		box.Carrier:     {"Carrier", "Carriers"},
		box.Cruiser:     {"Cruiser", "Cruisers"},
		box.Fighter:     {"Fighter", "Fighters"},
		box.GroundForce: {"Ground Force", "Ground Forces", "GF", "GFs"},
		box.PDS:         {"PDS", "PDS", "PDSs", "P.D.S.", "PDS unit", "PDS units"},
		box.SpaceDock:   {"Space Dock", "Space Docks", "Dock", "Docks"},
	}
})

// KindName names one unit of a kind.
func KindName(k box.UnitType) string { return UnitNames(k)[0] }

var kindsByName = sync.OnceValue(func() (names words.Names[box.UnitType]) {
	for _, k := range Kinds {
		names.Add(k, UnitNames(k)...)
	}
	return names
})

// FindKind reads a kind of unit.
func FindKind(typed string) (box.UnitType, error) { return kindsByName().Find("unit", typed) }

// A Lot is some units of one kind.
type Lot struct {
	Kind  box.UnitType `json:"kind"`
	Count int          `json:"count"`
}

func (l Lot) String() string {
	if l.Count == 1 {
		return "1 " + KindName(l.Kind)
	}
	return strconv.Itoa(l.Count) + " " + UnitNames(l.Kind)[1]
}

// A Force is a counted list, such as "2 Cruisers, 1 GF", with no kind twice.
type Force []Lot

func (f Force) String() string {
	lots := make([]string, len(f))
	for i, l := range f {
		lots[i] = l.String()
	}
	return strings.Join(lots, ", ")
}

// Count returns how many units are of a kind.
func (f Force) Count(k box.UnitType) int {
	if i := slices.IndexFunc(f, func(l Lot) bool { return l.Kind == k }); i >= 0 {
		return f[i].Count
	}
	return 0
}

// Total returns how many units there are.
func (f Force) Total() int {
	sum := 0
	for _, l := range f {
		sum += l.Count
	}
	return sum
}

// Plus returns the force with more units of a kind.
func (f Force) Plus(k box.UnitType, n int) Force {
	f = slices.Clone(f)
	if i := slices.IndexFunc(f, func(l Lot) bool { return l.Kind == k }); i >= 0 {
		f[i].Count += n
		return f
	}
	return append(f, Lot{k, n})
}

// ForceOf counts units by kind.
func ForceOf(units []*Unit) Force {
	var f Force
	for _, k := range Kinds {
		if n := len(OfKind(units, k)); n > 0 {
			f = append(f, Lot{k, n})
		}
	}
	return f
}

// MostInLot is the largest number of units that an order may name.
const MostInLot = 999

// ReadForce reads "2 Cruisers, Carrier and 1 GF". No number means one.
func ReadForce(typed string) (Force, error) {
	var f Force
	for item := range strings.SplitSeq(strings.NewReplacer(" and ", ",", " AND ", ",", "+", ",", "&", ",").Replace(typed), ",") {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		name := strings.TrimLeft(item, "0123456789")
		digits := item[:len(item)-len(name)]
		k, err := FindKind(strings.TrimPrefix(strings.TrimSpace(name), "x "))
		if err != nil {
			return nil, err
		}
		n := 1
		if digits != "" {
			if n, err = strconv.Atoi(digits); err != nil || n < 1 || n > MostInLot {
				return nil, words.Refuse("A number of units runs from 1 to %d.", MostInLot)
			}
		}
		if strings.HasPrefix(name, "-") || strings.HasPrefix(name, ".") && digits != "" {
			return nil, words.Refuse("Count units in whole numbers, as in 2 Cruisers.")
		}
		f = f.Plus(k, n)
	}
	if len(f) == 0 {
		return nil, words.Doubt("Name the units, as in 2 Cruisers, 1 GF.")
	}
	return f, nil
}
