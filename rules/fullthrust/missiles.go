package fullthrust

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// MT missiles (MT p.3, as changed by 2.15).
const (
	missileMoves = 3 // counting the launch
	missileSpeed = 36 * space.TU
	missileTurn  = 2 * space.Hour
)

func missileClauses() []clause {
	return []clause{
		{
			pattern: "MISSILE [{NORMAL|EMP|NEEDLE}] AT <ship> [TARGETING <system>]", units: forShips,
			help: "Launch an MT missile. It homes for three moves of 36 tu. A needle warhead aims at a system: by default, the drive.",
			read: readMissile, admit: admitBy(missileFault), receipt: missileLaunchReceipt,
			hint: func(v *view, u unitID) hint {
				if len(v.ship(u).missilesLeft("")) > 0 {
					return hint{"launch a MISSILE AT a ship", v.atNearestFoe("MISSILE AT", v.ship(u).At)}
				}
				return hint{}
			},
		},
		{
			pattern: "ATTACK <ship>", help: "Give a missile in flight a new target.", units: forMissiles, receipt: missileReceipt,
			read: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
				prey, err := v.findQuarry(forShips, l.Get("ship"))
				if err != nil {
					return nil, err
				}
				return just(attackOrder{to{u}, prey})
			},
		},
		{pattern: "MOVE TO <point...>", help: "Steer a missile: a turn of up to 60 degrees, then up to 36 tu.", units: forMissiles, read: readSteer},
	}
}

func readMissile(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	prey, err := v.findQuarry(forShips, l.Get("ship"))
	if err != nil {
		return nil, err
	}
	o := missileOrder{to: to{u}, Target: prey}
	for _, w := range []yard.Warhead{yard.NormalWarhead, yard.EMPWarhead, yard.NeedleWarhead} {
		if l.Has(string(w)) {
			o.Warhead = w
		}
	}
	if typed := l.Get("system"); typed != "" {
		if o.Warhead != "" && o.Warhead != yard.NeedleWarhead {
			return nil, words.Refuse("Only a needle warhead aims at a system. Leave out TARGETING, or write MISSILE NEEDLE.")
		}
		o.Warhead = yard.NeedleWarhead
		if o.System, err = findNeedleMark(typed); err != nil {
			return nil, err
		}
	}
	return just(o)
}

func readSteer(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	at, err := readPoint(l.Get("point"))
	if err != nil {
		return nil, err
	}
	m := v.missile(u)
	switch gap, turn := m.At.Distance(at), (m.At.Bearing(at) - m.Heading).Signed(); {
	case m.Moves == 0:
		return nil, words.Refuse("%s has made all %d of its moves.", u.name(), missileMoves)
	case gap > missileSpeed:
		return nil, words.Refuse("%s is %s tu from %s, which moves %s (rule 2.15). That takes it as far as %s.",
			at, gap, u.name(), missileSpeed, shortOf(m.At, at, missileSpeed))
	case gap > 0 && max(turn, -turn) > missileTurn:
		return nil, words.Refuse("%s is %s degrees off the heading of %s, which can turn %s (rule 2.15).", at, max(turn, -turn), u.name(), missileTurn)
	}
	return just(flyOrder{to{u}, at})
}

// missilesLeft lists the places of the missiles with a warhead, or with any.
func (s *ship) missilesLeft(w yard.Warhead) []int {
	return slices.DeleteFunc(s.sound(yard.Missile), func(i int) bool {
		return w != "" && s.Design.Systems[i].Warhead != w
	})
}

// pickMissiles returns the place of the missile for each order, or -1. Orders
// that name a warhead choose first.
func (s *ship) pickMissiles(wanted []missileOrder) []int {
	chosen := slices.Repeat([]int{-1}, len(wanted))
	for _, choosy := range []bool{true, false} {
		for i, o := range wanted {
			free := slices.DeleteFunc(s.missilesLeft(o.Warhead), func(place int) bool { return slices.Contains(chosen, place) })
			if choosy == (o.Warhead != "") && len(free) > 0 {
				chosen[i] = free[0]
			}
		}
	}
	return chosen
}

func missileFault(_ *view, s *ship, list orders) error {
	wanted := every[missileOrder](list, s.ID)
	if len(wanted) == 0 {
		return nil
	}
	if i := slices.Index(s.pickMissiles(wanted), -1); i >= 0 {
		w, kind := wanted[i].Warhead, "MT missile"
		if w != "" {
			kind = string(w) + " missile"
		}
		return words.Refuse("%s has %s left, too few for these orders.", s.ID.name(), words.Count(len(s.missilesLeft(w)), kind))
	}
	return guidanceFault(s, list)
}

func missileLaunchReceipt(v *view, u unitID) []string {
	s, wanted := v.ship(u), every[missileOrder](v.ordersOf(u), u)
	var lines []string
	for i, place := range s.pickMissiles(wanted) {
		at, there := v.quarry(wanted[i].Target)
		if place < 0 || !there {
			continue
		}
		name, gap, turn := v.label(wanted[i].Target), s.At.Distance(at), (s.At.Bearing(at) - s.Facing.Angle()).Signed()
		lines = append(lines, fmt.Sprintf("Missile (%s) at %s: range %s. It attacks in the turn after it comes within %s tu.",
			s.Design.Systems[place].Warhead, name, gap.Round(space.TU/10), strikeRange))
		if turn = max(turn, -turn); turn > missileTurn {
			lines = append(lines, fmt.Sprintf("Warning: %s is %s degrees off the bow, and a missile turns %s a move.", name, turn.Round(space.Degree), missileTurn))
		}
		if reach := missileMoves*missileSpeed + strikeRange; gap > reach {
			lines = append(lines, fmt.Sprintf("Warning: a missile reaches %s tu in all, so %s must come to meet it.", reach, name))
		}
	}
	return lines
}

func missileReceipt(v *view, u unitID) []string {
	m := v.missile(u)
	prey := m.Target
	if o, ok := one[attackOrder](v.ordersOf(u), u); ok {
		prey = o.Target
	}
	_, there := v.quarry(prey)
	switch o, steered := one[flyOrder](v.ordersOf(u), u); {
	case v.canStrike(m.At, prey):
		return []string{"Attacks " + v.label(prey) + " this turn, after point defence."}
	case m.Moves == 0:
		return []string{"Warning: it has no moves left and its target is not within 6 tu, so it will be lost."}
	case steered:
		return []string{fmt.Sprintf("Flies to %s, leaving it %s.", o.At, words.Count(m.Moves-1, "move"))}
	case !there:
		return []string{"Warning: its target is gone, so it flies straight on. Give it another with ATTACK."}
	}
	return []string{fmt.Sprintf("Homes on %s, with %s to make.", v.label(prey), words.Count(m.Moves, "move"))}
}

func (g *game) launchMissiles(s *ship) {
	list := g.ordersOf(s.ID)
	wanted := every[missileOrder](list, s.ID)
	if len(wanted) == 0 || g.lapses(s.ID, guidanceFault(s, list)) {
		return
	}
	for i, place := range s.pickMissiles(wanted) {
		o := wanted[i]
		if _, there := g.quarry(o.Target); !there {
			g.lapse(s.ID, "It kept its missile, as "+o.Target.name()+" was gone.")
			continue
		}
		if place < 0 {
			g.lapse(s.ID, "The missile meant for "+o.Target.name()+" was knocked out.")
			continue
		}
		s.Systems[place].Spent++
		m := &missile{
			ID: g.serial(s.ID.seat(), "Missile"), At: s.At, Heading: s.Facing.Angle(), From: s.ID,
			Warhead: s.Design.Systems[place].Warhead, Target: o.Target, System: o.System, Moves: missileMoves,
		}
		g.Missiles = append(g.Missiles, m)
		g.recordLaunch(s, m.ID, "missile")
	}
}

// moveMissile turns a missile as far as it can toward its goal, and flies it
// to the nearest point on that line.
func (g *game) moveMissile(m *missile) {
	goal, there := g.quarry(m.Target)
	if o, ok := one[flyOrder](g.ordersOf(m.ID), m.ID); ok {
		goal = o.At
	} else if !there {
		goal = m.At.Move(m.Heading, missileSpeed)
	}
	if m.Moves--; goal != m.At {
		turn := (m.At.Bearing(goal) - m.Heading).Signed()
		m.Heading = (m.Heading + min(max(turn, -missileTurn), missileTurn)).Normal()
		m.At = goal.Nearest(m.At, m.At.Move(m.Heading, missileSpeed))
	}
}

// fireMissiles is step 4. Only MT missiles with moves to make outlast it.
func (g *game) fireMissiles(r *raid) {
	for _, m := range g.Salvos {
		switch s := r.victim(m.ID); {
		case g.shotDown(m.ID, r):
		case s != nil && s.inPlay():
			g.burstSalvo(m, s, r.downed[m.ID])
		default:
			g.record(event{Kind: evSpent, Actor: m.ID, What: "salvo", At: m.At, Public: true})
		}
	}
	var flying []*missile
	for _, m := range g.Missiles {
		switch s := r.victim(m.ID); {
		case g.shotDown(m.ID, r):
		case s != nil && s.inPlay():
			g.burstMissile(m, s)
		case m.Moves > 0:
			flying = append(flying, m)
		default:
			g.record(event{Kind: evSpent, Actor: m.ID, What: "missile", At: m.At, Public: true})
		}
	}
	g.Salvos, g.Missiles = nil, flying
}

// burstMissile is the table of warheads (MT p.3).
func (g *game) burstMissile(m *missile, s *ship) {
	tray := &gunnery.Tray{From: g.cup("warhead", m.ID)}
	tell := func(what string, points int) {
		g.record(event{Kind: evFired, Actor: m.ID, Target: s.ID, What: what, Amount: points, Dice: tray.Faces, At: s.At, Public: true})
	}
	switch m.Warhead {
	case yard.EMPWarhead:
		pulse := tray.Die(6) - g.screenAgainst(s, m.At)
		tell("EMP missile", 0)
		switch {
		case s.Decoy != nil:
			g.dropDecoy(s, m.ID, "hit")
		case pulse >= 5:
			g.pulse(s, m.ID, 4)
		case pulse >= 3:
			g.pulse(s, m.ID, 5)
		}
	case yard.NeedleWarhead:
		harm, out := gunnery.Half(tray.Die(6)), tray.Die(6) >= 4
		tell("needle missile", harm.Total())
		g.damage(s, hit{from: m.ID, what: "needle missile"}.with(harm))
		if out && s.inPlay() {
			g.needleOut(s, cmp.Or(m.System, "drive"), hit{from: m.ID, what: "needle missile"})
		}
	default:
		harm := gunnery.Half(gunnery.Sum(tray, 2))
		tell("missile", harm.Total())
		g.damage(s, hit{from: m.ID, what: "missile"}.with(harm))
	}
}

// pulse makes every system check, as at a threshold. The core is shielded.
func (g *game) pulse(s *ship, from unitID, needs int) {
	tray := &gunnery.Tray{From: g.cup("EMP", s.ID)}
	lost := s.failures(tray, s.parts(), needs)
	h := hit{from: from, what: "EMP missile"}
	g.record(event{
		Kind: evPulsed, Target: s.ID, What: h.what, Dice: tray.Faces,
		Note: fmt.Sprintf("systems fail on %d or more", needs), Secret: s.ID.seat(),
	})
	for _, p := range lost {
		g.knockOut(s, p, h)
	}
}
