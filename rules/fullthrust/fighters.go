package fullthrust

import (
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

const (
	groupSize    = 6
	strikeRange  = gunnery.StrikeRange * space.TU
	stationRange = 3 * space.TU // how near a group keeps to a ship, or must come to land
	mostBalks    = 3            // morale failures in a row that break a group
)

// A fighterType is how one type of group flies and fights (FB1 p.6).
type fighterType struct {
	speed, endurance int
	// What it adds to each die.
	againstShips, againstFighters int
	// A bomber kills fighters only on a 6, and cannot intercept.
	bomber bool
}

var fighterTypes = map[yard.Fighter]fighterType{
	yard.Standard:    {speed: 24, endurance: 6},
	yard.Interceptor: {speed: 24, endurance: 6, againstFighters: 1},
	yard.Fast:        {speed: 36, endurance: 6},
	yard.Attack:      {speed: 24, endurance: 6, againstShips: 1, bomber: true},
	yard.LongRange:   {speed: 24, endurance: 9},
	yard.Heavy:       {speed: 24, endurance: 6},
	yard.Torpedo:     {speed: 24, endurance: 6, bomber: true},
}

func (f *group) traits() fighterType { return fighterTypes[f.Type] }
func (f *group) aloft() bool         { return f.Flying && f.Strength > 0 }
func (f *group) stowed() bool        { return !f.Flying && f.Strength > 0 }

// broken reports whether the group's nerve has gone, which is for good (MT p.10).
func (f *group) broken() bool { return f.Balked >= mostBalks }

var callSigns = strings.Fields(`Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike
	November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey Xray Yankee Zulu`)

// embark gives a new ship its fighter groups, of the types in its fleet file.
func (g *game) embark(s *ship, fighters []yard.Fighter) {
	bays := s.sound(yard.FighterBay)
	for i, kind := range fighters[:min(len(fighters), len(bays))] {
		g.Groups = append(g.Groups, &group{
			ID: g.callSign(s.ID.seat()), Strength: groupSize, Type: kind,
			Carrier: s.ID, Bay: bays[i], Endurance: fighterTypes[kind].endurance,
		})
	}
}

// callSign returns the first name for a group that a seat has not used.
func (g *game) callSign(owner rules.Seat) unitID {
	for n := 0; ; n++ {
		name := callSigns[n%len(callSigns)]
		if round := n / len(callSigns); round > 0 {
			name += strconv.Itoa(round + 1)
		}
		if u := idOf(owner, name); g.group(u) == nil && !g.shipCalled(u) {
			return u
		}
	}
}

func (g *game) shipCalled(u unitID) bool {
	return first(g.Ships, func(s *ship) bool { return words.Fold(string(s.ID)) == words.Fold(string(u)) }) != nil
}

// killFighters takes up to n fighters from a group, and returns how many.
func (g *game) killFighters(f *group, n int, by unitID) int {
	n = min(n, f.Strength)
	f.Strength -= n
	g.bookFighters(f, n, by)
	return n
}

// unfit says why a group cannot start a fight of any kind, if it cannot.
func (f *group) unfit() error {
	switch {
	case f.broken():
		return words.Refuse("%s has failed %d morale rolls running, and will never attack again.", f.ID.name(), f.Balked)
	case f.Endurance == 0:
		return words.Refuse("%s has 0 endurance left, and a turn of combat takes 1. Rearm it with RECOVER ON.", f.ID.name())
	}
	return nil
}

// unarmed says why a group cannot attack a ship, if it cannot.
func (f *group) unarmed() error {
	switch {
	case f.Type == yard.Interceptor:
		return words.Refuse("%s is a group of interceptors, which cannot harm ships. Name a fighter group, or write INTERCEPT.", f.ID.name())
	case f.Struck: // MT p.12
		return words.Refuse("%s has fired its torpedoes, and cannot attack a ship until it is rearmed. Write RECOVER ON %s.", f.ID.name(), f.Carrier.name())
	}
	return nil
}

// sortie returns where a group starts this turn's move, and how far it may
// go: half as far on launch (2.14.5).
func (g *game) sortie(f *group) (from space.Point, reach space.Length) {
	reach = space.Length(f.traits().speed) * space.TU
	if carrier := g.ship(f.Carrier); !f.Flying && carrier != nil {
		return carrier.At, reach / 2
	}
	return f.At, reach
}

// quarry returns the position of a ship or group that can be attacked.
func (g *game) quarry(u unitID) (space.Point, bool) {
	if s := g.ship(u); s != nil {
		return s.At, s.inArena()
	}
	if f := g.group(u); f != nil {
		return f.At, f.aloft()
	}
	return space.Point{}, false
}

// canStrike reports whether a unit is within striking range of a point.
func (g *game) canStrike(from space.Point, u unitID) bool {
	at, there := g.quarry(u)
	return there && from.Distance(at) <= strikeRange
}

// moveGroup flies a group once the ships have moved.
func (g *game) moveGroup(f *group, reach space.Length, quarries map[unitID]space.Point) {
	list, from := g.ordersOf(f.ID), f.At
	if home := g.homeOf(f); home != nil {
		f.Shadowing, f.Screening = "", ""
		f.At = from.Toward(home.At, reach)
		g.land(f, home)
		return
	}
	if o, ok := one[flyOrder](list, f.ID); ok {
		f.Shadowing, f.Screening = "", ""
		f.At = from.Toward(o.At, reach)
		return
	}
	if at, there := quarries[f.takeStation(list)]; there {
		f.At = from.Toward(at, min(reach, max(from.Distance(at)-stationRange, 0)))
	}
	g.keepBeside(f)
}

// takeStation sets which ship a group follows, and returns the unit that it
// chases instead, if any.
func (f *group) takeStation(list orders) (chased unitID) {
	if o, ok := one[shadowOrder](list, f.ID); ok {
		f.Shadowing, f.Screening = o.Ship, ""
	} else if o, ok := one[screenOrder](list, f.ID); ok {
		f.Shadowing, f.Screening = "", o.Ship
	} else if o, ok := one[attackOrder](list, f.ID); ok && o.Target != f.Shadowing {
		f.Shadowing, f.Screening = "", ""
		return o.Target
	}
	return ""
}

// keepBeside holds a group astern of the ship it shadows, or ahead of the one
// it screens, at any speed (2.14.2, 2.14.3).
func (g *game) keepBeside(f *group) {
	u, side := f.Screening, 0
	if f.Shadowing != "" {
		u, side = f.Shadowing, 6
	}
	if s := g.ship(u); s != nil && s.inPlay() {
		f.At = s.At.Move(s.Facing.Turn(side).Angle(), stationRange)
	} else {
		f.Shadowing, f.Screening = "", ""
	}
}

// homeOf returns the ship that a group is making for, by order or because its
// nerve has gone, or nil.
func (g *game) homeOf(f *group) *ship {
	o, ordered := one[recoverOrder](g.ordersOf(f.ID), f.ID)
	if !ordered {
		if !f.broken() {
			return nil
		}
		o.Ship = f.Carrier
	}
	if s := g.ship(o.Ship); s != nil && s.inPlay() && s.crewed() {
		return s
	}
	return nil
}
