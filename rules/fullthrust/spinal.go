package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// The nova cannon and the wave gun fire dead ahead, and hit friend and foe.

// A swath is the ground that a nova or a wave covers in one turn.
type swath struct {
	from    unitID
	what    string
	origin  space.Point
	heading space.Angle
	sweeps  []gunnery.Sweep
	spares  unitID // the firer, in the turn of firing
}

func (n *nova) swath() swath {
	return swath{from: n.From, what: "nova cannon", origin: n.Origin, heading: n.Heading, sweeps: gunnery.Nova[n.Sweeps : n.Sweeps+1]}
}

func (s *ship) newNova() *nova { return &nova{From: s.ID, Origin: s.At, Heading: s.Facing.Angle()} }

func (s *ship) waveSwath() swath {
	return swath{from: s.ID, what: "wave gun", origin: s.At, heading: s.Facing.Angle(), sweeps: gunnery.Wave[:], spares: s.ID}
}

// dice is how many dice of damage the swath does at a point: 0 if it misses.
func (w swath) dice(at space.Point) int {
	along := func(tu int) space.Point { return w.origin.Move(w.heading, space.Length(tu)*space.TU) }
	sweep := w.sweeps[len(w.sweeps)-1]
	if i := slices.IndexFunc(w.sweeps, func(s gunnery.Sweep) bool { return wholeTU(w.origin.Distance(at)) <= s.To }); i >= 0 {
		sweep = w.sweeps[i]
	}
	if 2*at.DistanceToPath(along(sweep.From), along(sweep.To)) > space.Length(sweep.Diameter)*space.TU {
		return 0
	}
	return sweep.Dice
}

func (w swath) touches(s *ship) bool { return s.inArena() && s.ID != w.spares && w.dice(s.At) > 0 }

// scour harms every ship in a swath, and destroys its fighters and missiles.
func (g *game) scour(w swath) {
	strike := func(target unitID, at space.Point, amount int, dice []int) {
		g.record(event{
			Kind: evFired, Actor: w.from, Target: target, What: w.what, Amount: amount,
			Range: wholeTU(w.origin.Distance(at)), Dice: dice, Public: true,
		})
	}
	for _, s := range g.Ships {
		if w.touches(s) {
			faces := g.cup(w.what, w.from).Dice(w.dice(s.At), 6)
			h := hit{from: w.from, what: w.what}
			for _, face := range faces {
				h.hull += face
			}
			strike(s.ID, s.At, h.hull, faces)
			g.damage(s, h)
		}
	}
	for _, f := range g.Groups {
		if f.Flying && f.Strength > 0 && w.dice(f.At) > 0 {
			strike(f.ID, f.At, f.Strength, nil)
			g.bookFighters(f, f.Strength, w.from)
			f.Strength = 0
		}
	}
	g.Missiles = slices.DeleteFunc(g.Missiles, func(m *missile) bool {
		caught := w.dice(m.At) > 0
		if caught {
			strike(m.ID, m.At, 1, nil)
		}
		return caught
	})
}

// advanceNovas sweeps the novas of earlier turns onward.
func (g *game) advanceNovas() {
	for _, n := range g.Novas {
		sweep := n.swath()
		if g.decoyOf(n.From) != nil { // to name the firer would tell it from its decoy
			sweep.from = idOf(n.From.seat(), "nova")
		}
		g.scour(sweep)
		n.Sweeps++
	}
	g.Novas = slices.DeleteFunc(g.Novas, func(n *nova) bool { return n.Sweeps == len(gunnery.Nova) })
}

func (g *game) fireNova(s *ship) {
	if len(s.sound(yard.NovaCannon)) == 0 {
		g.lapse(s.ID, "Its nova cannon was knocked out before it could fire.")
		return
	}
	n := s.newNova()
	g.record(event{Kind: evUnleashed, Actor: s.ID, What: "nova cannon", Public: true})
	g.scour(n.swath())
	n.Sweeps++
	g.Novas = append(g.Novas, n)
}

// waveGuns lists the working wave guns that are ready to fire, or are not.
func (s *ship) waveGuns(ready bool) []part {
	return slices.DeleteFunc(s.sound(yard.WaveGun), func(p part) bool {
		return s.Systems[p].Charge >= gunnery.WaveReady != ready
	})
}

func (g *game) fireWave(s *ship) {
	ready := s.waveGuns(true)
	if len(ready) == 0 {
		g.lapse(s.ID, "Its wave gun was knocked out before it could fire.")
		return
	}
	s.Systems[ready[0]].Charge = 0
	g.record(event{Kind: evUnleashed, Actor: s.ID, What: "wave gun", Public: true})
	g.scour(s.waveSwath())
}

func (g *game) chargeWaveGuns() {
	for _, s := range g.Ships {
		if !s.inControl() || !has[chargeOrder](g.ordersOf(s.ID), s.ID) {
			continue
		}
		for _, gun := range s.waveGuns(false) {
			face := g.cup("charge", s.ID).Die(6)
			s.Systems[gun].Charge += face
			g.record(event{
				Kind: evCharged, Actor: s.ID, What: s.partName(gun), Amount: s.Systems[gun].Charge, Dice: []int{face}, Secret: s.ID.seat(),
			})
		}
	}
}

func spinalClauses() []clause {
	return []clause{{
		pattern: "FIRE NOVA [CANNON]", units: forShips,
		help: "Fires the nova cannon dead ahead. That turn the ship has no thrust, screens or other weapons.",
		read: func(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
			if err := v.ship(u).canFire(yard.NovaCannon); err != nil {
				return nil, err
			}
			return just(novaOrder{to{u}})
		},
		receipt: func(v *view, u unitID) []string {
			if !has[novaOrder](v.ordersOf(u), u) {
				return nil
			}
			return v.priceSwath(v.ship(u).newNova().swath(), "The nova sweeps from 6 to 24 tu ahead, and flies on for two more turns. Screens are down.")
		},
		hint: hintIf("FIRE NOVA", func(s *ship) bool { return s.canFire(yard.NovaCannon) == nil }),
	}, {
		pattern: "FIRE WAVE [GUN]", units: forShips, read: readWave,
		help: "Fires a charged wave gun 36 tu dead ahead. That turn the ship has no other weapons, and no screens to the front.",
		receipt: func(v *view, u unitID) []string {
			if !has[waveOrder](v.ordersOf(u), u) {
				return nil
			}
			return v.priceSwath(v.ship(u).waveSwath(), "The wave sweeps 36 tu ahead. Screens are down to the front.")
		},
		hint: hintIf("FIRE WAVE", func(s *ship) bool { return s.inArena() && len(s.waveGuns(true)) > 0 }),
	}, {
		pattern: "CHARGE [WAVE [GUN]]", units: forShips, read: readCharge,
		always: func(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
			return []rules.Order{chargeOrder{to{u}}}, v.ship(u).needs(yard.WaveGun)
		},
		help: "Adds a die to the wave gun's charge. It can fire once that is 6 or more.",
		hint: hintIf("CHARGE a wave gun", func(s *ship) bool { return len(s.waveGuns(false)) > 0 }),
	}}
}

func readWave(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	if err := s.canFire(yard.WaveGun); err != nil {
		return nil, err
	}
	if len(s.waveGuns(true)) == 0 {
		return nil, words.Refuse("%s's wave gun holds a charge of %d, and needs %d. Write CHARGE.",
			u.name(), s.Systems[s.waveGuns(false)[0]].Charge, gunnery.WaveReady)
	}
	return just(waveOrder{to{u}})
}

func readCharge(v *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
	s := v.ship(u)
	if err := s.needs(yard.WaveGun); err != nil {
		return nil, err
	}
	if len(s.waveGuns(false)) == 0 {
		return nil, words.Refuse("%s's wave gun is already charged. Write FIRE WAVE to use it.", u.name())
	}
	return just(chargeOrder{to{u}})
}

// priceSwath says what lies in the way of a nova or a wave.
func (v *view) priceSwath(w swath, intro string) []string {
	lines := []string{intro}
	for _, s := range v.Ships {
		if !w.touches(s) {
			continue
		}
		dice := w.dice(s.At)
		line := fmt.Sprintf("%s is in its path at range %s: %d dice, mean damage %s.",
			v.label(s.ID), rangeText(w.origin.Distance(s.At)), dice, gunnery.SumMean(dice))
		switch owner := s.ID.seat(); {
		case owner == w.from.seat():
			line = "Warning: your own " + line
		case !v.mayAttack(w.from.seat(), owner):
			line = "Warning: " + line + " That would earn a Black Flag."
		}
		lines = append(lines, line)
	}
	if len(lines) == 1 {
		lines = append(lines, "Warning: no ship is in its path this turn.")
	}
	return lines
}
