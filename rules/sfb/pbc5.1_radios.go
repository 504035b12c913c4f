package sfb

import "example.org/umpire/rules"

const fewestRadios = 4

// radios is how many messages a ship can send and hear in one step, all told (PBC5.2).
func (b battle) radios(name rules.Seat) int {
	s, c := b.ship(name), b.conditions[name]
	full := max(s.Rating, fewestRadios) // PBC5.1
	switch {
	case b.Duel, !c.inBattle(), b.silent(name):
		return 0
	case s.Kind != starship:
		return fewestRadios // PBC7.4: no damage short of destruction counts
	case c.Uncontrolled:
		return (full + 1) / 2 // PBC7.1: half, rounded up
	}
	return full
}
