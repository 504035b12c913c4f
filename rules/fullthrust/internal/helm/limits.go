package helm

import (
	"slices"

	"example.org/umpire/rules/words"
)

// Thrusters is the thruster points of a thrust rating: half, rounded down, but
// at least 1 for any working drive, which could otherwise never turn.
func Thrusters(thrust int) int { return max(thrust/2, min(thrust, 1)) }

// Check refuses a move that a ship with this much thrust cannot make.
func (m Move) Check(thrust int) error {
	if err := m.checkSequence(); err != nil {
		return err
	}
	if thrust == 0 && len(m) > 0 {
		return words.Refuse("%s needs a working drive, and thrust is 0. The ship can only drift.", m)
	}
	points := 0
	var costs []string
	for _, s := range m {
		switch {
		case s.burns() && s.n > thrust:
			return words.Refuse("%s is more than the drive's thrust of %d. Write MD%d or less.", s, thrust, thrust)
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
