package computer

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// A target is a foe, and what is expected of it.
type target struct {
	Contact
	// priority weighs damage done to it, in percent.
	priority int
	// drifted is where it ends with no thrust, and charge what it adds by making
	// for our nearest ship as hard as it has been seen to burn.
	drifted, charge space.Point
	bow             space.Point // a tu along its facing, once it has moved
	scanned         bool        // by a ship that has had its orders
}

// usualBurn is expected of a ship that has had no turn in which to show its own.
const usualBurn = 4

func (b Battle) sizeUp() []*target {
	var ours []space.Point
	for _, friend := range b.Friends {
		ours = append(ours, friend.Drifted())
	}
	var targets []*target
	for _, foe := range b.Foes {
		t := &target{Contact: foe, priority: priority(foe), drifted: foe.Drifted(), bow: foe.Facing.Ahead(1)}
		burn := foe.Burn
		if b.Turn == 1 {
			burn = usualBurn
		}
		if len(ours) > 0 && burn > 0 {
			prey := slices.MinFunc(ours, func(p, q space.Point) int { return cmp.Compare(t.drifted.Distance(p), t.drifted.Distance(q)) })
			facing := t.drifted.Bearing(prey).Facing()
			t.charge, t.bow = facing.Ahead(burn), facing.Ahead(1)
		}
		targets = append(targets, t)
	}
	return targets
}

// priority favours a ship that is already hurt, as a wreck fires no more and
// counts in full (2.5), and the fleet whose flag is to be won.
func priority(foe Contact) int {
	percent := 100 + 3*min(foe.Damage, 25)
	if foe.Twinned {
		percent = percent * 2 / 3
	}
	if !foe.Quarry {
		percent = percent * 3 / 4
	}
	return percent
}

// after is where the target ends with some percent of its charge.
func (t *target) after(percent int) space.Point {
	share := space.Length(percent)
	return t.drifted.Add(space.Point{X: t.charge.X * share / 100, Y: t.charge.Y * share / 100})
}

// byRange lists the targets, the nearest to a point first.
func (a *admiral) byRange(from space.Point) []*target {
	return a.ranked(func(t *target) int { return -int(from.Distance(t.At)) })
}

func (a *admiral) byPriority() []*target {
	return a.ranked(func(t *target) int { return t.priority })
}

// ranked lists the targets, the highest score first.
func (a *admiral) ranked(score func(*target) int) []*target {
	scores := make(map[*target]int, len(a.targets))
	for _, t := range a.targets {
		scores[t] = score(t)
	}
	return slices.SortedStableFunc(slices.Values(a.targets), func(t, u *target) int { return scores[u] - scores[t] })
}

// prey is the target to go after from a point: a near one, or one that is
// worth going further for. It is nil if no foe is in the arena.
func (a *admiral) prey(from space.Point) *target {
	const detour = 30 * tu
	return cmp.Or(a.ranked(func(t *target) int { return t.priority * int(1000*detour/(detour+from.Distance(t.At))) })...)
}

// foeWithin reports whether any foe's ship is so near a point.
func (a *admiral) foeWithin(reach space.Length, of space.Point) bool {
	return slices.ContainsFunc(a.targets, func(t *target) bool { return of.Distance(t.At) <= reach })
}

// mayHave reports whether the target has shown a weapon, or has yet to show any.
func (t *target) mayHave(kind yard.Kind) bool {
	return len(t.Weapons) == 0 || slices.Contains(t.Weapons, kind)
}
