package computer

import (
	"cmp"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

const (
	strikeRange = gunnery.StrikeRange * tu
	launchRange = 72 * tu // three turns' flight
)

// workDeck launches and recovers a ship's fighters, if it can afford the turn
// without thrust that this takes (2.15). It reports whether it does.
func (a *admiral) workDeck(s *Ship) (busy bool) {
	if !s.has(yard.FighterBay) || !a.canDrift(s) {
		return false
	}
	wanted := a.foeWithin(launchRange, s.At) || a.caution() == 0
	for _, g := range a.Groups {
		switch {
		case g.Carrier != s.Name:
		case g.Ready && !g.Broken && wanted && a.order(s.Name, "LAUNCH %s", g.Name):
			busy, a.sorties[g] = true, launching
		case g.Flying && g.Spent && !g.Broken && g.At.Distance(s.Drifted()) <= g.Speed && a.order(g.Name, "RECOVER ON %s", s.Name):
			busy, a.sorties[g] = true, landing
		}
	}
	if busy {
		a.steer(s, helm.TurnOnly)
	}
	return busy
}

// A sortie is what a group's carrier has settled for it this turn.
type sortie int

const (
	launching sortie = iota + 1
	landing
)

// lead gives a group its orders. Those that can harm ships all go for the
// same one, whose point defence must then share its fire.
func (a *admiral) lead(g *Group) {
	home := a.carrierOf(g)
	switch {
	case g.Broken, a.sorties[g] == landing, !g.Flying && a.sorties[g] != launching:
	case g.Spent:
		a.flyHome(g, home)
	case g.Type == yard.Interceptor:
		a.patrol(g, home)
	case !a.strike(g):
		a.flyHome(g, home)
	}
}

// strike attacks a ship that is in reach, and clings to it; or else chases one.
func (a *admiral) strike(g *Group) bool {
	for _, t := range a.byPriority() {
		if g.Flying && g.At.Distance(t.At) <= strikeRange {
			return a.order(g.Name, "ATTACK %s; SHADOW %[1]s", t.Name)
		}
	}
	t := a.prey(g.At)
	return t != nil && a.order(g.Name, "ATTACK %s", t.Name)
}

// patrol has interceptors take on the nearest fighters, or else guard their carrier.
func (a *admiral) patrol(g *Group, home *Ship) {
	if len(a.FoeGroups) > 0 {
		foe := slices.MinFunc(a.FoeGroups, func(p, q Contact) int { return cmp.Compare(g.At.Distance(p.At), g.At.Distance(q.At)) })
		if g.At.Distance(foe.At) <= 2*g.Speed && a.order(g.Name, "ATTACK %s", foe.Name) {
			return
		}
	}
	a.flyHome(g, home)
}

// flyHome makes for the carrier, and screens it once there.
func (a *admiral) flyHome(g *Group, home *Ship) {
	switch {
	case home == nil:
	case g.At.Distance(home.At) <= strikeRange:
		a.order(g.Name, "SCREEN %s", home.Name)
	default:
		// Rounding must not put the point out of reach.
		a.order(g.Name, "MOVE TO %s", g.At.Toward(home.After(a.moves[home]).At, g.Speed-tu).Round(tu))
	}
}

func (a *admiral) carrierOf(g *Group) *Ship {
	if i := slices.IndexFunc(a.Ships, func(s *Ship) bool { return s.Name == g.Carrier }); i >= 0 {
		return a.Ships[i]
	}
	return nil
}
