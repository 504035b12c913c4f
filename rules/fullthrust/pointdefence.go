package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

const adfcRange = 6 * space.TU

func defenceClauses() []clause {
	return []clause{
		{
			pattern: "DEFEND <ship>", help: "Cover a ship within 6 tu with your PDS, through an ADFC.", units: forShips,
			read: readDefend, admit: admitBy(defendFault), receipt: defenceReceipt,
			always: func(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
				ward, err := v.findConsort(u, l.Get("ship"), "DEFEND")
				return []rules.Order{defendOrder{to{u}, ward}}, cmp.Or(err, v.ship(u).needs(yard.ADFC))
			},
		},
		{
			pattern: "PDS AT <attackers...>", help: "Share point defence among these, if they attack. A name given twice gets two shares.",
			units: forShips, read: readPDS, always: readPDS,
		},
		{
			pattern: "PDS HOLD", help: "Fire no point defence this turn.", units: forShips,
			read: readPDSHold, always: readPDSHold,
		},
		{
			pattern: "PDS BEAMS {ON|OFF}", help: "Let class 1 beams join point defence even if they have a ship to fire at, or never.", units: forShips,
			read: readStandby, always: readStandby,
		},
	}
}

func readPDSHold(_ *view, u unitID, _ *rules.Line) ([]rules.Order, error) {
	return just(pdsOrder{to: to{u}})
}

func readStandby(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if len(v.ship(u).lightBeams()) == 0 {
		return nil, words.Refuse("%s has 0 working class 1 beams, and larger ones cannot serve as point defence.", u.name())
	}
	return just(standbyOrder{to{u}, l.Has("ON")})
}

func readDefend(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	ward, err := v.findConsort(u, l.Get("ship"), "DEFEND")
	if err != nil {
		return nil, err
	}
	if gap := v.ship(u).At.Distance(v.ship(ward).At); gap > adfcRange {
		return nil, words.Refuse("%s is %s tu from %s, and an ADFC reaches %s.", ward.name(), gap, u.name(), adfcRange)
	}
	return just(defendOrder{to{u}, ward})
}

func defendFault(_ *view, s *ship, list orders) error {
	if wards, have := len(every[defendOrder](list, s.ID)), len(s.sound(yard.ADFC)); wards > have {
		return words.Refuse("%s has %s, and needs %d: one for each ship that it defends.", s.ID.name(), words.Count(have, "working ADFC"), wards)
	}
	return nil
}

func readPDS(v *view, u unitID, l *rules.Line) ([]rules.Order, error) {
	if s := v.ship(u); len(s.sound(yard.PDS))+len(s.lightBeams()) == 0 {
		return nil, words.Refuse("%s has 0 working PDS and class 1 beams.", u.name())
	}
	o := pdsOrder{to: to{u}}
	for name := range strings.SplitSeq(l.Get("attackers"), ",") {
		attacker, err := v.findOther(forGroups|forSalvos|forMissiles, name)
		if err != nil {
			return nil, err
		}
		o.Targets = append(o.Targets, attacker)
	}
	return just(o)
}

// defenceReceipt speaks only if there is an order, or something near to shoot at.
func defenceReceipt(v *view, u unitID) []string {
	s, list := v.ship(u), v.ordersOf(u)
	if s.Decoy != nil || !s.inArena() {
		return nil
	}
	var near, lines []string
	for _, other := range v.live(forGroups | forSalvos | forMissiles) {
		if other.seat() != u.seat() && !v.allied(u.seat(), other.seat()) && s.At.Distance(v.ordnanceAt(other)) <= strikeRange {
			near = append(near, v.label(other))
		}
	}
	o, ordered := one[pdsOrder](list, u)
	wards := every[defendOrder](list, u)
	switch fault := silenceFault(s, list); {
	case len(near) == 0 && !ordered && len(wards) == 0:
		return nil
	case fault != nil:
		lines = append(lines, "Warning: no point defence. "+fault.Error())
	case ordered && len(o.Targets) == 0:
		lines = append(lines, "Point defence holds its fire.")
	default:
		lines = append(lines, fmt.Sprintf("Point defence: %d PDS and %s, shared among whatever attacks.",
			len(s.sound(yard.PDS)), words.Count(len(v.standbyBeams(s)), "class 1 beam")))
		for _, ward := range wards {
			lines = append(lines, "Its PDS also cover "+ward.Ship.name()+".")
		}
	}
	if len(near) > 0 {
		lines = append(lines, "Within 6 tu of it: "+words.And(near)+".")
	}
	return lines
}

func (s *ship) lightBeams() []int {
	return slices.DeleteFunc(s.sound(yard.Beam), func(i int) bool { return s.Design.Systems[i].Class != 1 })
}

// standbyBeams lists the class 1 beams that may join point defence: by
// default, those that have no ship in range to fire at.
func (g *game) standbyBeams(s *ship) []int {
	list := g.ordersOf(s.ID)
	if o, ok := one[standbyOrder](list, s.ID); ok {
		if o.On {
			return s.lightBeams()
		}
		return nil
	}
	return slices.DeleteFunc(s.lightBeams(), func(i int) bool {
		return slices.ContainsFunc(every[fireOrder](list, s.ID), func(o fireOrder) bool {
			at, there := g.quarry(o.Target)
			return slices.Contains(o.Weapons, i) || len(o.Weapons) == 0 && there && gunnery.BeamDice(1, s.At.Distance(at)) > 0
		})
	})
}

// firePointDefence is step 2. Every mount is assigned before any is rolled.
func (g *game) firePointDefence() *raid {
	r := g.gatherRaid()
	for _, s := range g.Ships {
		if len(r.threats) > 0 && silenceFault(s, g.ordersOf(s.ID)) == nil {
			g.defend(s, r)
		}
	}
	return r
}

// defend deals a ship's mounts out in turn among the attackers, and fires them.
func (g *game) defend(s *ship, r *raid) {
	own := r.attackers(s)
	all := slices.Clone(own)
	for _, ward := range g.wards(s, r) {
		all = append(all, r.attackers(ward)...)
	}
	if o, ok := one[pdsOrder](g.ordersOf(s.ID), s.ID); ok {
		if len(o.Targets) == 0 {
			return
		}
		own, all = preferred(own, o.Targets), preferred(all, o.Targets)
	}
	pds, beams := map[unitID]int{}, map[unitID]int{}
	mounts := len(s.sound(yard.PDS))
	for n := 0; n < mounts && len(all) > 0; n++ {
		pds[all[n%len(all)]]++
	}
	if len(own) > 0 { // an ADFC never directs beams
		for n, i := range g.standbyBeams(s) {
			beams[own[(mounts+n)%len(own)]]++
			r.busy[mount{s.ID, i}] = true
		}
	}
	for _, t := range r.threats {
		if u := t.unit; pds[u]+beams[u] > 0 {
			tray := &gunnery.Tray{From: g.cup("point defence", s.ID)}
			kills := g.shootDown(u, r, tray, pds[u], beams[u], s.ID)
			g.record(event{
				Kind: evPointDefence, Actor: s.ID, Target: u, Amount: kills, Dice: tray.Faces, Public: true,
				Note: fmt.Sprintf("%d PDS, %s", pds[u], words.Count(beams[u], "class 1 beam")),
			})
		}
	}
}

func (r *raid) attackers(s *ship) []unitID {
	var units []unitID
	for _, t := range r.threats {
		if t.ship == s {
			units = append(units, t.unit)
		}
	}
	return units
}

// preferred returns the named units that are attacking or, if none is, all.
func preferred(attacking, named []unitID) []unitID {
	named = slices.DeleteFunc(slices.Clone(named), func(u unitID) bool { return !slices.Contains(attacking, u) })
	if len(named) == 0 {
		return attacking
	}
	return named
}

// wards lists the ships that a ship's ADFCs cover: those it was told to
// defend, and then any of its fleet that are under attack.
func (g *game) wards(s *ship, r *raid) []*ship {
	var wards []*ship
	cover := func(w *ship) {
		if w != nil && w != s && w.ID.seat() == s.ID.seat() && s.At.Distance(w.At) <= adfcRange && !slices.Contains(wards, w) {
			wards = append(wards, w)
		}
	}
	for _, o := range every[defendOrder](g.ordersOf(s.ID), s.ID) {
		cover(g.ship(o.Ship))
	}
	for _, t := range r.threats {
		if t.ship.Decoy == nil {
			cover(t.ship)
		}
	}
	return wards[:min(len(wards), len(s.sound(yard.ADFC)))]
}

// shootDown rolls PDS, and the beams or fighters that stand in for it, against
// one group, salvo or missile. It returns the kills; spare ones are lost.
func (g *game) shootDown(u unitID, r *raid, d gunnery.Dice, pds, standby int, by unitID) int {
	if f := g.group(u); f != nil {
		return g.killFighters(f, gunnery.PDS(d, pds, f.Type == yard.Heavy)+gunnery.Standby(d, standby), by)
	}
	var kills int
	if g.missile(u) != nil {
		kills = gunnery.Hits(d, pds, gunnery.PDSKillsMissile) + gunnery.Hits(d, standby, gunnery.StandbyKillsMissile)
	} else {
		kills = gunnery.PDS(d, pds, false) + gunnery.Standby(d, standby)
	}
	kills = min(kills, g.missilesIn(u)-r.downed[u])
	r.downed[u] += kills
	return kills
}

func (g *game) missilesIn(u unitID) int {
	if g.salvo(u) != nil {
		return salvoSize
	}
	return 1
}

func (g *game) shotDown(u unitID, r *raid) bool { return r.downed[u] >= g.missilesIn(u) }

// ordnanceAt returns the position of a live salvo, missile or group.
func (g *game) ordnanceAt(u unitID) space.Point {
	if s := g.salvo(u); s != nil {
		return s.At
	}
	if m := g.missile(u); m != nil {
		return m.At
	}
	return g.group(u).At
}
