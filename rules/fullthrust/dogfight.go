package fullthrust

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// mark returns the ship or group that a group attacks this turn, or "".
func (g *game) mark(f *group) unitID {
	o, ok := one[attackOrder](g.ordersOf(f.ID), f.ID)
	if ok && f.aloft() && f.unfit() == nil && g.canStrike(f.At, o.Target) && (f.unarmed() == nil || g.ship(o.Target) == nil) {
		return o.Target
	}
	return ""
}

// fireFighters is step 3. A group fights once: in a dogfight if it is caught
// in one, or else against missiles or a ship.
func (g *game) fireFighters(r *raid) {
	opponents := g.pairDogfights(r)
	g.dogfight(opponents)
	for _, f := range g.Groups {
		if _, engaged := opponents[f]; engaged || !f.aloft() || f.unfit() != nil {
			continue
		}
		if s := r.victim(f.ID); s != nil {
			g.strafe(f, s)
		} else if u := g.interception(f, r); u != "" {
			g.intercept(f, u, r)
		}
	}
}

// pairDogfights returns whom each group in a dogfight shoots at.
func (g *game) pairDogfights(r *raid) map[*group][]*group {
	opponents := map[*group][]*group{}
	aim := func(f, at *group) {
		if !slices.Contains(opponents[f], at) {
			opponents[f] = append(opponents[f], at)
		}
	}
	for _, f := range g.Groups {
		prey := g.group(g.mark(f))
		switch {
		case prey == nil:
		case !g.fleeing(prey):
			aim(f, prey)
			aim(prey, f)
		case prey.traits().speed > f.traits().speed:
			g.lapse(f.ID, prey.ID.name()+" was faster, and got away.")
		default:
			aim(f, prey)
		}
	}
	// Each screening group stops one attacking group (FB1 p.6).
	for _, f := range g.Groups {
		if !f.aloft() || f.Screening == "" || opponents[f] != nil || r.victim(f.ID) != nil {
			continue
		}
		if raider := first(g.Groups, func(other *group) bool {
			s := r.victim(other.ID)
			return s != nil && s.ID == f.Screening && other.aloft() && opponents[other] == nil
		}); raider != nil {
			aim(f, raider)
			aim(raider, f)
		}
	}
	return opponents
}

// fleeing reports whether a group's only order is to fly off.
func (g *game) fleeing(f *group) bool {
	list := g.ordersOf(f.ID)
	return (has[flyOrder](list, f.ID) || has[recoverOrder](list, f.ID)) &&
		!has[attackOrder](list, f.ID) && !has[interceptOrder](list, f.ID)
}

// dogfight has every group fire at once, its dice shared among its opponents.
func (g *game) dogfight(opponents map[*group][]*group) {
	var volleys []event
	for _, f := range g.Groups {
		for i, prey := range opponents[f] {
			n := len(opponents[f])
			dice := (f.Strength + n - 1 - i) / n
			tray := &gunnery.Tray{From: g.cup("dogfight", f.ID)}
			var kills int
			if f.traits().bomber || f.Endurance == 0 {
				kills = gunnery.Hits(tray, dice, 6)
			} else {
				kills = gunnery.Dogfight(tray, dice, f.traits().againstFighters, prey.Type == yard.Heavy)
			}
			volleys = append(volleys, event{Kind: evDogfight, Actor: f.ID, Target: prey.ID, Amount: kills, Dice: tray.Faces, At: prey.At, Public: true})
		}
		if opponents[f] != nil {
			f.Endurance = max(f.Endurance-1, 0)
		}
	}
	for _, e := range volleys {
		e.Amount = g.killFighters(g.group(e.Target), e.Amount, e.Actor)
		g.record(e)
	}
}

// interception returns the salvo or missile that a group shoots at, or "". A
// screening group guards its ship unasked.
func (g *game) interception(f *group, r *raid) unitID {
	o, ordered := one[interceptOrder](g.ordersOf(f.ID), f.ID)
	if f.traits().bomber || !ordered && f.Screening == "" {
		return ""
	}
	var other unitID
	for _, u := range g.live(forSalvos | forMissiles) {
		if u.seat() == f.ID.seat() || g.shotDown(u, r) || o.Target != "" && u != o.Target {
			continue
		}
		s, near := r.victim(u), f.At.Distance(g.ordnanceAt(u)) <= strikeRange
		switch {
		case s != nil && (s.ID == f.Screening || ordered && near && s.ID.seat() == f.ID.seat()):
			return u
		case ordered && near && other == "" && (u == o.Target || g.mayAttack(f.ID.seat(), u.seat())):
			other = u
		}
	}
	return other
}

// intercept fires a group at a salvo or missile. Each kill takes its fighter
// with it on a 6.
func (g *game) intercept(f *group, u unitID, r *raid) {
	tray := &gunnery.Tray{From: g.cup("interception", f.ID)}
	kills := g.shootDown(u, r, tray, 0, f.Strength, f.ID)
	f.Endurance--
	e := event{Kind: evIntercepted, Actor: f.ID, Target: u, Amount: kills, At: f.At, Public: true}
	if lost := g.killFighters(f, gunnery.Hits(tray, kills, 6), u); lost > 0 {
		e.Note = fmt.Sprintf("%d of the group lost in the blast", lost)
	}
	e.Dice = tray.Faces
	g.record(e)
}

// strafe is a group's attack on a ship, if its nerve holds.
func (g *game) strafe(f *group, s *ship) {
	if !s.inPlay() {
		g.lapse(f.ID, s.ID.name()+" was gone before it could attack.")
		return
	}
	if !g.keepsNerve(f, s) {
		return
	}
	f.Endurance--
	tray := &gunnery.Tray{From: g.cup("fighter attack", f.ID)}
	what, scorers := "fighters", 0
	var harm gunnery.Damage
	if f.Type == yard.Torpedo {
		what, f.Struck = "torpedo fighters", true
		harm = gunnery.TorpedoRun(tray, f.Strength)
	} else {
		for range f.Strength {
			scored := gunnery.Strafe(tray, 1, g.screenAgainst(s, f.At), f.traits().againstShips)
			harm, scorers = harm.Plus(scored), scorers+min(scored.Total(), 1)
		}
	}
	g.record(event{Kind: evFired, Actor: f.ID, Target: s.ID, What: what, Amount: harm.Total(), Dice: tray.Faces, At: s.At, Public: true})
	if scorers > 0 && g.reflexOn(s) {
		harm = g.reflectFighters(s, f, harm, scorers)
	}
	g.damage(s, hit{from: f.ID, what: what}.with(harm))
}

// keepsNerve makes the morale roll of a group that has had losses.
func (g *game) keepsNerve(f *group, s *ship) bool {
	if f.Strength < groupSize {
		roll := g.cup("morale", f.ID).Die(6)
		e := event{Kind: evRallied, Actor: f.ID, Target: s.ID, Dice: []int{roll}, Note: fmt.Sprintf("needed %d or less", f.Strength)}
		if roll > f.Strength {
			f.Balked++
			e.Kind, e.Public = evBalked, true
			g.record(e)
			return false
		}
		g.record(e)
	}
	f.Balked = 0
	return true
}

// reflectFighters rolls a reflex field against a group, and returns what the
// ship takes. Fire that is thrown back kills each fighter that scored (MT p.4).
func (g *game) reflectFighters(s *ship, f *group, harm gunnery.Damage, scorers int) gunnery.Damage {
	tray := &gunnery.Tray{From: g.cup("reflex field against fighters", s.ID)}
	taken, returned := gunnery.Reflex(tray, harm)
	e := event{Kind: evReflected, Actor: s.ID, Target: f.ID, Dice: tray.Faces, Note: fmt.Sprintf("%d of %d got through", taken.Total(), harm.Total())}
	if returned.Total() > 0 {
		e.Amount = g.killFighters(f, scorers, s.ID)
	}
	g.record(e)
	return taken
}
