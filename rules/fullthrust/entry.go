package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// FTL entry (2.3, FT p.24).
const (
	jumpWake       = 6 * space.TU // within this of an arrival, ships are harmed
	longestScatter = 36 * space.TU
	entrySpacing   = 20 * space.TU // ships that aim this far apart seldom collide
	forEntry       = "FTL entry"
)

// enterShips brings in every ship that has not Entered, one at a time in random
// order, so that each endangers only those already there.
func (g *game) enterShips() {
	var coming []*ship
	var taken []space.Point
	for _, s := range g.Ships {
		if !s.Entered && !s.Withdrawn && !s.Destroyed && s.CarriedBy == "" {
			coming = append(coming, s)
		}
		if at, known := g.aimOf(s); known {
			taken = append(taken, at)
		}
	}
	rules.Shuffle(g.cup("order of entry", ""), coming)
	for _, s := range coming {
		o, ordered := one[enterOrder](g.ordersOf(s.ID), s.ID)
		if !ordered {
			o.At = g.openSpace(g.cup("entry point", s.ID), taken)
			o.Facing = o.At.Bearing(space.Point{X: g.side() / 2, Y: g.side() / 2}).Facing()
			o.Course = o.Facing.Angle()
			taken = append(taken, o.At)
		}
		g.jumpIn(s, o)
	}
	for _, s := range g.Ships {
		if s.Entered {
			g.unload(s)
		}
	}
}

// aimOf returns where a ship is or means to enter, if either is known.
func (g *game) aimOf(s *ship) (space.Point, bool) {
	if o, ok := one[enterOrder](g.ordersOf(s.ID), s.ID); ok && !s.Entered {
		return o.At, true
	}
	return s.At, s.inPlay()
}

// openSpace draws points until one is too far from all that are taken for any
// scatter to matter. In a crowded arena it settles for the loneliest.
func (g *game) openSpace(cup *rules.Cup, taken []space.Point) space.Point {
	const draws = 30
	margin := g.Arena / 10
	var best space.Point
	widest := space.Length(-1)
	for range draws {
		p := space.At(margin+cup.Die(g.Arena-2*margin), margin+cup.Die(g.Arena-2*margin))
		room := 2 * g.side()
		for _, other := range taken {
			room = min(room, p.Distance(other))
		}
		if room > 2*longestScatter+jumpWake {
			return p
		}
		if room > widest {
			best, widest = p, room
		}
	}
	return best
}

func (g *game) jumpIn(s *ship, o enterOrder) {
	cup := g.cup(forEntry, s.ID)
	hour := cup.Die(12)
	distance, dice := openEnded(cup)
	course := cup.Die(6)
	facing := course // a cinematic ship faces its course
	if dice = append(dice, course); g.Movement != helm.Cinematic {
		facing = cup.Die(6)
		dice = append(dice, facing)
	}
	s.Entered, s.Vector = true, helm.Vector{
		At: g.scattered(o.At, hour, distance), Velocity: o.Velocity,
		Course: (o.Course + space.Angle(veer(course))*space.Hour).Normal(), Facing: o.Facing.Turn(veer(facing)),
	}
	errs := map[int]string{-1: "a point to port", 0: "true", 1: "a point to starboard"}
	g.record(event{
		Kind: evEntered, Actor: s.ID, Public: true, Secret: s.ID.seat(), Dice: append([]int{hour}, dice...),
		Note: fmt.Sprintf("scattered %d tu toward %d o'clock; course %s, facing %s", distance, hour, errs[veer(course)], errs[veer(facing)]),
	})
	g.tearSpace(s)
}

// openEnded rolls a die, of which a 6 counts as six times another.
func openEnded(cup *rules.Cup) (result int, dice []int) {
	die := cup.Die(6)
	if die < 6 {
		return die, []int{die}
	}
	again := cup.Die(6)
	return 6 * again, []int{die, again}
}

// veer is the error in course or facing: a point to port on a 1, to starboard on a 6.
func veer(die int) int { return [...]int{1: -1, 6: 1}[die] }

func (g *game) scattered(aim space.Point, hour, tu int) space.Point {
	return g.inset(aim.Move(space.Facing(hour).Angle(), space.Length(tu)*space.TU), 0)
}

// tearSpace harms all that is near a newcomer, and the newcomer too if that
// includes a ship. Screens and armour are no help, and nobody is to blame.
func (g *game) tearSpace(s *ship) {
	cup := g.cup("entry damage", s.ID)
	near := func(p space.Point) bool { return p.Distance(s.At) <= jumpWake }
	crowded := false
	for _, other := range g.Ships {
		if other != s && other.inArena() && near(other.At) {
			crowded = true
			g.damage(other, hit{what: forEntry, hull: cup.Sum(2, 6), blameless: true})
		}
	}
	if crowded {
		points, _ := openEnded(cup)
		g.damage(s, hit{what: forEntry, hull: points, blameless: true})
	}
	for _, f := range g.Groups {
		if f.Flying && f.Strength > 0 && near(f.At) {
			g.bookFighters(f, f.Strength, "")
			f.Strength, f.Flying = 0, false
			g.record(event{Kind: evDestroyed, Target: f.ID, What: forEntry, Public: true})
		}
	}
	swallowed := func(u unitID, at space.Point) bool {
		if near(at) {
			g.record(event{Kind: evDestroyed, Target: u, What: forEntry, Public: true})
		}
		return near(at)
	}
	g.Missiles = slices.DeleteFunc(g.Missiles, func(m *missile) bool { return swallowed(m.ID, m.At) })
	g.Salvos = slices.DeleteFunc(g.Salvos, func(m *salvo) bool { return swallowed(m.ID, m.At) })
}

// unload puts the ships that a tug or tender has brought on its own vector.
func (g *game) unload(carrier *ship) {
	for _, s := range g.Ships {
		if !s.Entered && !s.Withdrawn && s.CarriedBy == carrier.ID {
			s.Entered, s.Vector, s.Outside = true, carrier.Vector, carrier.Outside
			g.record(event{Kind: evEntered, Actor: s.ID, Public: true, Secret: s.ID.seat(), Note: "brought by " + carrier.ID.name()})
			g.unload(s)
		}
	}
}
