package computer

import (
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// A worth is a gunnery.Mean times a percent.
type worth int64

// point is the worth of one point of damage.
const point = 100 * worth(gunnery.Point)

// A pilot says what the end of a move is worth to one ship.
type pilot struct {
	*admiral
	ship         *Ship
	ours, theirs *firepower
	near         []*target
	course       course
	dodging      bool // a foe in reach may have salvos
}

func (a *admiral) pilotFor(s *Ship) pilot {
	mostWeighed := min(6, 1+100/len(a.Ships)) // a swarm has less time for each ship
	p := pilot{admiral: a, ship: s, ours: firepowerOf(s), theirs: typicalCruiser()}
	p.near = a.byRange(s.Drifted())[:min(len(a.targets), mostWeighed)]
	p.course = a.courseFor(s, p.ours)
	for _, t := range p.near {
		p.dodging = p.dodging || t.At.Distance(s.Drifted()) <= salvoRange+a.SalvoRadius && t.mayHave(yard.SalvoLauncher)
	}
	return p
}

func (p pilot) weigh(end space.Point, facing space.Facing) worth {
	speed, bow := end.Sub(p.ship.At), facing.Ahead(1)
	if p.Movement == helm.Cinematic {
		speed = resized(bow, speed.Length())
	}
	sum := p.exchange(end, bow) - p.course.strays(speed, facing) - p.hazards(end)
	if !p.course.leaving {
		sum -= p.edgeRisk(p.ship, end, speed)
	}
	return sum
}

// exchange is the damage that the ship can expect to do next turn, less a share of what it takes.
func (p pilot) exchange(end, bow space.Point) worth {
	// A foe mostly comes on as hard as it can.
	return (p.exchangeIf(60, end, bow) + 2*p.exchangeIf(100, end, bow)) / 3
}

// exchangeIf is exchange when every foe makes some percent of its charge.
func (p pilot) exchangeIf(charge int, end, bow space.Point) worth {
	done, taken := 0, 0
	for _, t := range p.near {
		at := t.after(charge)
		distance := end.Distance(at)
		done = max(done, int(p.ours.at(bow, at.Sub(end), distance))*t.priority)
		taken += int(p.theirs.at(t.bow, end.Sub(at), distance))
	}
	return worth(done - taken*p.caution())
}

// caution is the percent of a foe's fire that a ship expects to draw. It wears
// off, so that two careful fleets cannot circle for ever.
func (a *admiral) caution() int {
	const reckless = 40 // the turn
	return min(max(2*(reckless-a.Turn), 0), 30)
}

// hazards is the damage to be expected from what strikes a place, not a ship.
func (p pilot) hazards(end space.Point) (harm worth) {
	// Salvos are mostly aimed where a ship would drift to.
	if p.dodging && end.Distance(p.ship.Drifted()) <= p.SalvoRadius+tu/4 {
		harm += 3 * point
	}
	for _, nova := range p.Novas {
		if nova.covers(end, tu) {
			harm += 12 * point
		}
	}
	return harm
}

// edgeRisk outweighs all else, as leaving costs a Black Flag (2.9). A ship keeps
// the room to stop even if it loses a turn, and a hit halves its thrust.
func (b Battle) edgeRisk(s *Ship, end, speed space.Point) worth {
	const margin = 4 * tu
	pace := speed.Length()
	stop := end.Add(resized(speed, pace+pace*pace/(space.Length(max(s.Thrust, 1))*tu)))
	return worth(10*b.beyond(stop, margin)+1000*b.beyond(end, tu)) * point / worth(tu)
}
