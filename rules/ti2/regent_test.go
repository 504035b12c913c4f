package ti2

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
)

// A regent is a simple scripted player. It sees only its seat's view, writes
// only order text, and does not mind a refusal.
type regent struct {
	*view
	whim     *rand.Rand
	standing bool // it leaves its battles to standing orders
	lines    []string
}

func regentWrites(whim *rand.Rand, table *suite.Table, seat rules.Seat, standing bool) string {
	v, _ := table.View(seat).(*rootView)
	if !v.playing() {
		return ""
	}
	r := &regent{view: v.view, whim: whim, standing: standing}
	switch v.Phase {
	case phaseTiles:
		r.layTile()
	case phaseAnnex:
		r.annex()
	case phasePolitical:
		r.debate()
	case phaseEconomy:
		r.build()
	case phaseMovement:
		r.sail()
	case phaseBattle:
		r.fight()
	case phaseInvasion:
		r.invade()
	default:
		r.research()
	}
	r.playCard()
	return strings.Join(r.lines, "\n")
}

func (r *regent) say(format string, args ...any) {
	r.lines = append(r.lines, fmt.Sprintf(format, args...))
}

func (r *regent) oneIn(n int) bool { return r.whim.IntN(n) == 0 }

func anyOf[T any](r *regent, items []T) (item T) {
	if len(items) > 0 {
		item = items[r.whim.IntN(len(items))]
	}
	return item
}

func (r *regent) rival() *race {
	return anyOf(r, filter(r.living(), func(other *race) bool { return other != r.me }))
}

// ambitious is true of one seat. Equal regents would hold each other for ever.
func (r *regent) ambitious() bool { return r.me == r.living()[0] }

func (r *regent) layTile() {
	for hex := 1; hex < box.Hexes && len(r.me.Tiles) > 0; hex++ {
		if r.system(hex) == nil {
			r.say("PLACE %d AT %d", anyOf(r, r.me.Tiles), hex)
			return
		}
	}
}

func (r *regent) annex() {
	if p := anyOf(r, filter(r.planets(), func(p *planet) bool { return p.Owner == "" && adjacent(p.Hex, r.me.Home) })); p != nil {
		r.say("ANNEX %s", p.Name)
	}
}

func (r *regent) debate() {
	if r.standing && r.Turn <= 1 {
		r.say("STANDING FIGHT")
	}
	switch agenda, _ := r.Box.PoliticalCard(r.Agenda); agenda.Ballot {
	case box.Motion:
		r.say("VOTE %s", anyOf(r, []string{"FOR", "AGAINST", "AGAINST", "ABSTAIN"}))
	case box.ElectPlayer:
		r.say("VOTE %s", anyOf(r, r.living()))
	case box.ElectPlanet:
		r.say("VOTE %s", anyOf(r, r.planets()).Name)
	default:
	}
	if r.oneIn(8) {
		r.say("TRADE WITH %s GIVE 1 credit", r.rival())
	}
	if r.oneIn(4) {
		r.say("ACCEPT %s", r.rival())
	}
}

// playCard tries a card of this phase on a target of each kind, until one is taken.
func (r *regent) playCard() {
	name := anyOf(r, filter(r.me.Hand, func(name string) bool {
		card, _ := r.Box.ActionCard(name)
		return string(card.Timing) == string(r.Phase) || card.Timing == box.AnyTime || card.Timing == box.OnAgenda && r.Phase == phasePolitical
	}))
	if name == "" || r.oneIn(2) {
		return
	}
	other := r.rival()
	targets := []string{"", " ON " + other.String(), " ON " + anyOf(r, r.planets()).Name}
	if u := anyOf(r, r.unitsOf(other)); u != nil {
		targets = append(targets, " ON "+r.whereIs(u), " ON "+other.String()+" AT "+r.whereIs(u))
	}
	r.say("PLAY %s%s", name, anyOf(r, targets))
}

func (r *regent) whereIs(u *unit) string { return cmp.Or(u.Planet, r.place(u.Hex)) }

func (r *regent) build() {
	mine, credits := forceOf(r.unitsOf(r.me)), r.me.Credits
	if len(r.me.Technologies) < 9 && r.Turn > 2 && r.ambitious() && r.Turn%2 == 0 {
		credits -= 25
	}
	if !r.ambitious() {
		credits = min(credits, 10*r.whim.IntN(2))
	}
	for _, dock := range ofKind(r.unitsOf(r.me), spaceDock) {
		var order force
		for range r.planet(dock.Planet).Resources {
			k := anyOf(r, []kind{dreadnought, cruiser, cruiser, fighter})
			switch {
			case mine.count(groundForce) < len(r.planetsOf(r.me))+3*mine.count(carrier):
				k = groundForce
			case mine.count(carrier) < 2+r.Turn/4:
				k = carrier
			case r.oneIn(12):
				k = pds
			}
			if credits -= r.Box.Unit(k).Cost; credits < 0 || mine.total() > 70 {
				break
			}
			order, mine = order.plus(k, 1), mine.plus(k, 1)
		}
		if len(order) > 0 {
			r.say("BUILD %s AT %s", order, dock.Planet)
		}
	}
	if p := anyOf(r, r.planetsOf(r.me)); p != nil && credits > 40 && mine.count(spaceDock) < 3 {
		r.say("BUILD Space Dock ON %s", p.Name)
	}
}

// sail sends each fleet one hex toward a planet to take or, with no troops, to fetch some.
func (r *regent) sail() {
	for _, s := range r.Systems {
		here := r.unitsIn(r.me, s.Hex)
		ships := forceOf(filter(here, func(u *unit) bool { return isShip(u.Kind) }))
		if len(ships) == 0 || !r.ambitious() && r.oneIn(2) {
			continue
		}
		troops := r.embark(s, here)
		goal := func(s *system) bool { return r.prize(s, troops) != nil }
		if troops == 0 {
			goal = func(s *system) bool {
				return slices.ContainsFunc(r.unitsIn(r.me, s.Hex), func(u *unit) bool {
					return u.Kind == groundForce && (ships.count(carrier) > 0) == (u.Planet != "") && (u.Planet == "" || s.Hex == r.me.Home)
				})
			}
		}
		if next := r.stepToward(s, goal); next != s {
			r.say("%s, %d->%d", ships, s.Hex, next.Hex)
		}
	}
}

// embark fills the carriers from the planets, and returns how many troops they hold.
func (r *regent) embark(s *system, here []*unit) (troops int) {
	room := 0
	for _, ship := range ofKind(here, carrier) {
		room += r.room(ship, groundForce)
		troops += len(ofKind(r.cargo(ship), groundForce))
	}
	for _, p := range s.Planets {
		if n := min(room, len(r.garrison(p, groundForce))); n > 0 && p.Owner == r.me.Seat {
			r.say("%d GF, %s->Carrier", n, p.Name)
			room, troops = room-n, troops+n
		}
	}
	return troops
}

// prize returns a planet that so many troops could take.
func (r *regent) prize(s *system, troops int) *planet {
	return first(s.Planets, func(p *planet) bool {
		return p.Owner != r.me.Seat && (p.Owner == "" || r.ambitious() || r.Turn%5 == 0) && len(r.garrison(p, groundForce)) < troops
	})
}

func (r *regent) stepToward(from *system, goal func(*system) bool) *system {
	opening := map[*system]*system{from: from}
	for queue := []*system{from}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if goal(s) {
			return opening[s]
		}
		for _, next := range r.neighbours(s.Hex) {
			if opening[next] == nil && !next.Asteroids && !next.Supernova {
				if opening[next] = opening[s]; s == from {
					opening[next] = next
				}
				queue = append(queue, next)
			}
		}
	}
	return from
}

func (r *regent) fight() {
	for _, s := range r.Systems {
		if fleets := r.fleetsIn(s.Hex); len(fleets) > 1 && slices.Contains(fleets, r.me) {
			r.say("AT %d %s", s.Hex, anyOf(r, []string{"LOSSES Cruiser, Fighter", "LOSSES Fighter, Dreadnought", "RETREAT"}))
		}
	}
}

func (r *regent) invade() {
	for _, s := range r.Systems {
		here := r.unitsIn(r.me, s.Hex)
		troops := len(filter(here, func(u *unit) bool { return u.Kind == groundForce && u.Aboard != 0 }))
		p := r.prize(s, troops)
		if p == nil {
			continue
		}
		defenders := len(r.garrison(p, groundForce))
		if n := len(ofKind(here, dreadnought)); n > 0 && defenders > 0 {
			r.say("BOMBARD %s WITH %s", p.Name, lot{dreadnought, n})
		}
		r.say("INVADE %s WITH %d GF", p.Name, min(troops, 1+3*defenders))
	}
}

func (r *regent) research() {
	open := filter(r.Box.Technologies, func(t box.Technology) bool {
		lacks := func(name string) bool { return !r.me.has(name) }
		return !t.OutOfPlay && lacks(t.Name) && !slices.ContainsFunc(t.Needs, lacks) &&
			(len(t.NeedsAny) == 0 || slices.ContainsFunc(t.NeedsAny, r.me.has))
	})
	if len(open) > 0 && r.me.Credits >= 20 {
		r.say("RESEARCH %s", anyOf(r, open).Name)
	}
}
