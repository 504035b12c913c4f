package fullthrust

import (
	"slices"

	"example.org/umpire/rules"
)

// target returns the seat whose flag a seat is after (2.5), or "" if none.
func (g *game) target(of rules.Seat) rules.Seat { return g.neighbour(of, 1) }

// hunter returns the seat that is after a seat's flag, or "" if none.
func (g *game) hunter(of rules.Seat) rules.Seat { return g.neighbour(of, len(g.Seats)-1) }

func (g *game) neighbour(of rules.Seat, stride int) rules.Seat {
	at := slices.IndexFunc(g.Seats, func(s *seat) bool { return s.Name == of })
	if at < 0 || g.Seats[at].Out || g.Teams != nil {
		return ""
	}
	for n := 1; n < len(g.Seats); n++ {
		if s := g.Seats[(at+n*stride)%len(g.Seats)]; !s.Out {
			return s.Name
		}
	}
	return ""
}

// foes lists the seats that a seat may attack: its target and then its hunter
// or, where there are teams, all who are in another.
func (g *game) foes(of rules.Seat) []rules.Seat {
	if s := g.seat(of); g.Teams != nil && s != nil && !s.Out {
		return slices.DeleteFunc(g.contenders(), func(other rules.Seat) bool { return g.sideOf(other) == g.sideOf(of) })
	}
	if g.target(of) == "" {
		return nil
	}
	return slices.Compact([]rules.Seat{g.target(of), g.hunter(of)})
}

// mayAttack reports whether two seats are foes (2.10).
func (g *game) mayAttack(attacker, victim rules.Seat) bool {
	return slices.Contains(g.foes(attacker), victim)
}

// flags counts the flags that a seat holds, its own included (2.1).
func (s *seat) flags() int {
	if s.Out {
		return len(s.Captured)
	}
	return len(s.Captured) + 1
}

// score is flags, less a half for each Black Flag (2.1).
func (s *seat) score() float64 { return float64(2*s.flags()-s.BlackFlags) / 2 }

// suffered is the fleet's damage from all causes.
func (s *seat) suffered() tenths {
	var sum tenths
	for _, t := range s.Damage {
		sum += t
	}
	return sum
}

// blackFlag gives a seat a Black Flag over a ship, once a turn for each cause.
func (g *game) blackFlag(to rules.Seat, over unitID, cause string) {
	if !slices.ContainsFunc(g.Log, func(e event) bool {
		return e.Kind == evBlackFlag && e.Seat == to && e.Target == over && e.What == cause
	}) {
		g.seat(to).BlackFlags++
		hushed := cause == forLeaving && g.decoyOf(over) != nil
		if hushed {
			g.ship(over).Hushed++
		}
		g.record(event{Kind: evBlackFlag, Seat: to, Target: over, What: cause, Public: !hushed})
	}
}

// The causes of a Black Flag (2.9, 2.10).
const (
	forLeaving   = "leaving the arena"
	forBystander = "harming a bystander"
)

// boxValue is the damage value of one of the ship's hull boxes (2.5).
func (s *ship) boxValue() tenths {
	return tenths((20*s.Design.Points + s.Design.Hull) / max(2*s.Design.Hull, 1))
}

// book charges a fleet with what a hit has just cost its ship, and gives any
// Black Flag. It is called whenever a ship is damaged, destroyed or made a hulk.
func (g *game) book(s *ship, h hit) {
	if s.Decoy != nil {
		return
	}
	by, victim := h.from.seat(), s.ID.seat()
	worth := tenths(10 * s.Design.Points)
	if s.crewed() {
		worth = min(worth, s.boxValue()*tenths(s.Design.Hull-s.Hull))
	}
	g.chargeFleet(victim, by, worth-s.Booked)
	s.Booked = max(s.Booked, worth)
	if by != "" && by != victim && !h.blameless && !g.mayAttack(by, victim) {
		g.blackFlag(by, s.ID, forBystander)
	}
}

// bookFighters charges a fleet with some fighters lost from a group.
func (g *game) bookFighters(f *group, lost int, by unitID) {
	const fullStrength = 6
	g.chargeFleet(f.ID.seat(), by.seat(), tenths(10*f.Type.Points()*lost/fullStrength))
}

func (g *game) chargeFleet(victim, by rules.Seat, value tenths) {
	if value <= 0 {
		return
	}
	s := g.seat(victim)
	if s.Damage == nil {
		s.Damage = map[rules.Seat]tenths{}
	}
	s.Damage[by] += value
}

// quarries lists the seats whose flags a seat can win.
func (g *game) quarries(of rules.Seat) []rules.Seat {
	if g.Teams != nil {
		return g.foes(of)
	}
	return []rules.Seat{g.target(of)}
}
