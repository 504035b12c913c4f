package fullthrust

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A belayOrder ends all of a ship's standing orders.
type belayOrder struct{ to }

func (o belayOrder) Slot() rules.Slot { return o.entry("belay") }
func (o belayOrder) String() string   { return o.says("BELAY") }

const alwaysPattern = "ALWAYS <order...>"

func standingClauses() []clause {
	return []clause{{
		// The reader takes ALWAYS off before a clause is read, so this is for HELP, and for a slip.
		pattern: alwaysPattern, units: forShips, anywhere: true,
		help: "Repeat a move, FIRE, PDS, DEFEND, REPAIR, CHARGE, REFLEX or ECM every turn, until its target is gone or another replaces it.",
		read: func(*view, unitID, *rules.Line) ([]rules.Order, error) { return nil, errNotAlways },
	}, {
		pattern: "BELAY", help: "End all the ship's standing orders.", units: forShips, anywhere: true,
		read: func(_ *view, u unitID, _ *rules.Line) ([]rules.Order, error) { return just(belayOrder{to{u}}) },
	}}
}

var errNotAlways = words.Refuse("ALWAYS goes before a move, FIRE ... AT, PDS, DEFEND, REPAIR, CHARGE, REFLEX or ECM.")

// remapped returns a standing order with each of its targets passed through change,
// which makes "" of one that is gone. The order goes with its last target.
func remapped(o order, change func(*unitID)) (_ order, stands bool) {
	stands = true
	need := func(units ...*unitID) {
		for _, u := range units {
			if *u != "" && *u != nearest {
				change(u)
				stands = stands && *u != ""
			}
		}
	}
	anyOf := func(units []unitID) []unitID {
		left := slices.Clone(units)
		for i := range left {
			if left[i] != nearest {
				change(&left[i])
			}
		}
		left = slices.DeleteFunc(left, func(u unitID) bool { return u == "" })
		stands = stands && (len(left) > 0 || len(units) == 0)
		return left
	}
	switch o := o.(type) {
	case fireOrder:
		if left := anyOf(o.targets()); stands {
			o.Target, o.Else = left[0], left[1:]
		}
		return o, stands
	case pdsOrder:
		o.Targets = anyOf(o.Targets)
		return o, stands
	case steerOrder:
		need(&o.Leader, &o.Target)
		return o, stands
	case faceOrder:
		need(&o.Target)
		return o, stands
	case screenOrder:
		need(&o.Ship)
		return o, stands
	case defendOrder:
		need(&o.Ship)
		return o, stands
	}
	return o, true
}

// A standingOrder is carried out every turn. Its order's own Unit is not kept up
// when the ship is relabelled.
type standingOrder struct {
	Ship  unitID `json:"ship"`
	Order orders `json:"order"` // one, in the list that knows how to save it
}

func (s standingOrder) clause() string { return clauseOf(s.Order[0]) }

// relabel passes each unit in the seat's standing orders and squadrons through
// change, and drops what that leaves empty.
func (s *seat) relabel(change func(*unitID)) {
	var always []standingOrder
	for _, standing := range s.Always {
		o, stands := remapped(standing.Order[0], change)
		if change(&standing.Ship); stands && standing.Ship != "" {
			always = append(always, standingOrder{standing.Ship, orders{o}})
		}
	}
	var squadrons []squadron
	for _, q := range s.Squadrons {
		q.Ships = slices.Clone(q.Ships)
		for i := range q.Ships {
			change(&q.Ships[i])
		}
		if q.Ships = slices.DeleteFunc(q.Ships, func(u unitID) bool { return u == "" }); len(q.Ships) > 0 {
			squadrons = append(squadrons, q)
		}
	}
	s.Always, s.Squadrons = always, squadrons
}

// pruneStanding ends what depends on a unit that everyone can see is gone.
func (g *game) pruneStanding() {
	live := g.live(anyUnit)
	for _, s := range g.Seats {
		s.relabel(func(u *unitID) {
			hulk, landed := g.ship(*u), g.group(*u)
			if !slices.Contains(live, *u) || hulk != nil && hulk.Core.Hulk || landed != nil && !landed.Flying {
				*u = ""
			}
		})
	}
}

// spellStanding gives a line to each standing order, with the ships that have it.
func spellStanding(always []standingOrder) (lines []string) {
	var clauses []string
	ships := map[string][]string{}
	for _, o := range always {
		clause := o.clause()
		if ships[clause] = append(ships[clause], o.Ship.name()); len(ships[clause]) == 1 {
			clauses = append(clauses, clause)
		}
	}
	for _, clause := range clauses {
		lines = append(lines, "ALWAYS "+clause+", for "+words.And(ships[clause])+".")
	}
	return lines
}

// printStanding lists what lasts from turn to turn.
func printStanding(d *rules.Document, always []standingOrder, squadrons []squadron) {
	lines := spellStanding(always)
	for _, q := range squadrons {
		lines = append(lines, "Squadron "+q.Name+" is "+words.And(namesOf(q.Ships))+".")
	}
	if len(lines) > 0 {
		d.Subheading("Standing orders")
		d.List(lines...)
	}
}

func namesOf(units []unitID) []string {
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = u.name()
	}
	return names
}
