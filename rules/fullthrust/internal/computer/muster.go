package computer

import (
	"fmt"

	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// doctrine is the order in which ships are bought: a line of beam cruisers, with
// torpedoes, fighters and missiles behind it, and small craft for the change.
var doctrine = []string{"Halberd", "Lancer", "Rookery", "Halberd", "Fletcher", "Lancer", "Halberd", "Dirk"}

// Enlist returns the orders that choose a fleet for the seat with some flag.
func Enlist(points, flag int) (lines []string) {
	fleet := yard.Buy(doctrine, points, flag-1)
	if len(fleet.Ships) == 0 {
		fleet = yard.StockFleet(points, flag-1)
	}
	for _, s := range fleet.Ships {
		lines = append(lines, fmt.Sprintf("ENLIST %s AS %s", s.Name, s.Design))
	}
	return lines
}

// enter brings the fleet in together, at its flag's place on a ring about the
// centre: beside the fleets that it may fight, but not on top of them.
func (a *admiral) enter(s *Ship) {
	radius := min(space.Length(20+20*a.Seats)*tu, a.Side/3)
	out := space.Circle * space.Angle(a.Flag-1) / space.Angle(a.Seats)
	inward := (out + space.Circle/2).Facing()
	a.order(s.Name, "ENTER AROUND %s COURSE %s VELOCITY %d", a.centre().Move(out, radius).Round(tu), inward.Angle(), s.Thrust/2)
}
