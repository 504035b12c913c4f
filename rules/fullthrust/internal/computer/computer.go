// Package computer plays a fleet. It knows only the Battle that it is shown,
// and acts only by writing orders as a player does. All its sums are in whole
// numbers, so every machine gives the same orders.
//
// Nothing here fails: an order that the rules would refuse is left out.
package computer

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/helm"
)

// An OrderPad takes a fleet's orders.
type OrderPad interface {
	// Write gives a unit some clauses, such as "MOVE TO 10,20; FACE 3", if the
	// rules accept them beside those already written, and reports whether they do.
	Write(unit, clauses string) bool
}

// An admiral gives one turn's orders.
type admiral struct {
	Battle
	pad     OrderPad
	targets []*target
	moves   map[*Ship]helm.Move
	sorties map[*Group]sortie
}

// Command writes a turn's orders. Fire comes before movement (2.8), so the guns
// take what this turn offers and the helm sets up the next.
func Command(b Battle, pad OrderPad) {
	a := &admiral{Battle: b, pad: pad, targets: b.sizeUp(), moves: map[*Ship]helm.Move{}, sorties: map[*Group]sortie{}}
	// Novas are settled before any move, which must keep out of their way.
	toMove := slices.DeleteFunc(slices.Clone(a.Ships), func(s *Ship) bool { return !s.InFTL && a.fireNova(s) })
	// Moves come next, as they matter most if the pad runs out of room.
	for _, s := range toMove {
		switch {
		case s.InFTL:
			a.enter(s)
		case a.workDeck(s):
		case a.firesAstern(s):
			a.steer(s, helm.NoBurn)
		default:
			a.steer(s, helm.Free)
		}
	}
	for _, s := range a.Ships {
		if !s.InFTL && a.inside(s.At, 0) {
			a.fight(s)
		}
	}
	for _, g := range a.Groups {
		a.lead(g)
	}
	for _, m := range a.Missiles {
		a.retarget(m)
	}
}

// fight gives a ship all its orders but the move. Those that cannot share a
// turn with an earlier one are refused by the pad.
func (a *admiral) fight(s *Ship) {
	a.fireWave(s)
	shoots := a.fireGuns(s)
	a.fireSalvos(s)
	a.fireMissiles(s)
	a.layMine(s)
	if !shoots {
		a.raiseReflexField(s)
	}
	a.launchDecoy(s)
	a.watch(s)
}

func (a *admiral) order(unit, format string, args ...any) bool {
	return a.pad.Write(unit, fmt.Sprintf(format, args...))
}
