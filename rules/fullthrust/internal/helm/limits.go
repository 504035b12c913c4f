package helm

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/words"
)

// Thrusters is the thruster points of a thrust rating: half, rounded down, but
// at least 1 for any working drive, which could otherwise never turn.
func Thrusters(thrust int) int { return max(thrust/2, min(thrust, 1)) }

// A Drive is what a ship can move by.
type Drive struct {
	Style  Style
	Thrust int
}

// Check refuses a move that the drive cannot make.
func (d Drive) Check(from Vector, m Move) error {
	if slices.ContainsFunc(m, func(s step) bool { return !s.rolls() && s.cinematic() != (d.Style == Cinematic) }) {
		return words.Refuse("%s is no move in this game, which has %s movement. %s", m, cmp.Or(d.Style, "vector"), d.Style.usage())
	}
	if err := m.checkSequence(); err != nil {
		return err
	}
	if d.Thrust == 0 && len(m) > 0 {
		return words.Refuse("%s needs a working drive, and thrust is 0. The ship can only drift.", m)
	}
	if d.Style == Cinematic {
		return m.checkCinematic(d.Thrust, from.Velocity)
	}
	return m.checkVector(d.Thrust)
}

// Advise is Check that, for a move too great, also names the nearest that works.
func (d Drive) Advise(from Vector, m Move) error {
	err := d.Check(from, m)
	if err == nil || d.Thrust == 0 || m.checkSequence() != nil || slices.ContainsFunc(m, step.cinematic) != (d.Style == Cinematic) {
		return err
	}
	end := from.After(m)
	return words.Refuse("%s The nearest move that works is %s.", err, d.Solve(from, Goal{At: end.At, Facing: end.Facing}))
}

func (m Move) checkVector(thrust int) error {
	points := 0
	var costs []string
	for _, s := range m {
		switch {
		case s.burns() && s.n > thrust:
			return words.Refuse("%s is more than the drive's thrust of %d.", s, thrust)
		case s.turns() && s.n > 11:
			return words.Refuse("%s is a full circle or more. Turns are in clock points of 30 degrees, from 1 to 11.", s)
		case !s.burns():
			points += s.cost()
			costs = append(costs, s.String()+" takes "+words.Count(s.cost(), "point"))
		}
	}
	if points > Thrusters(thrust) {
		return words.Refuse("This needs %s, and thrust %d gives %d: %s.",
			words.Count(points, "thruster point"), thrust, Thrusters(thrust), words.And(costs))
	}
	return nil
}

// cost is in thruster points. A turn of any size takes one.
func (s step) cost() int {
	if s.pushes() {
		return s.n
	}
	return 1
}

func (m Move) checkSequence() error {
	for _, once := range []struct {
		what string
		is   func(step) bool
	}{{"main drive burn", step.burns}, {"rotation", step.turns}, {"push", step.pushes}, {"roll", step.rolls}} {
		if first := slices.IndexFunc(m, once.is); first >= 0 && slices.ContainsFunc(m[first+1:], once.is) {
			return words.Refuse("%s has more than one %s. A ship may make only 1 a turn.", m, once.what)
		}
	}
	// Cygnus 2.6.
	burn, turn, push := slices.IndexFunc(m, step.burns), slices.IndexFunc(m, step.turns), slices.IndexFunc(m, step.pushes)
	if first := min(burn, push); first >= 0 && first < turn && turn < max(burn, push) {
		return words.Refuse("A turn may not come between the main drive and a push (Cygnus 2.6). Write %s or %s.",
			Move{m[turn], m[burn], m[push]}, Move{m[burn], m[push], m[turn]})
	}
	return nil
}
