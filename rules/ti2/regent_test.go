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
	"example.org/umpire/rules/ti2/internal/economy"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// A regent is a simple scripted player. It sees only its seat's view, writes
// only order text, and does not mind a refusal.
type regent struct {
	*state.View
	whim  *rand.Rand
	habit habit
	lines []string
}

// A habit is how a regent gives its battle orders.
type habit int

const (
	roundByRound habit = iota
	byStandingOrder
	wholeBattles // sent with the moves, for each fleet of its own
)

func regentWrites(whim *rand.Rand, table *suite.Table, seat rules.Seat, h habit) string {
	v, _ := table.View(seat).(*view)
	if !v.Playing() {
		return ""
	}
	r := &regent{View: v.View, whim: whim, habit: h}
	switch v.Phase {
	case state.PhaseTiles:
		r.layTile()
	case state.PhaseAnnex:
		r.annex()
	case state.PhasePolitical:
		if r.debate(); r.Quick {
			r.build(economy.Income(r.Game, r.Me))
		}
	case state.PhaseEconomy:
		r.build(0)
	case state.PhaseMovement:
		if r.sail(); r.Quick {
			r.research()
		}
	case state.PhaseBattle:
		r.fight()
	case state.PhaseInvasion:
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

func (r *regent) rival() *state.Race {
	return anyOf(r, find.All(r.Living(), func(other *state.Race) bool { return other != r.Me }))
}

// ambitious is true of one seat. Equal regents would hold each other for ever.
func (r *regent) ambitious() bool { return r.Me == r.Living()[0] }

func (r *regent) layTile() {
	for hex := 1; hex < box.Hexes && len(r.Me.Tiles) > 0; hex++ {
		if r.System(hex) == nil {
			if r.say("PLACE %d AT %d", anyOf(r, r.Me.Tiles), hex); !r.Quick {
				return
			}
		}
	}
}

func (r *regent) annex() {
	if p := anyOf(r, find.All(r.Planets(), func(p *state.Planet) bool { return p.Owner == "" && state.Adjacent(p.Hex, r.Me.Home) })); p != nil {
		r.say("ANNEX %s", p.Name)
	}
}

func (r *regent) debate() {
	if r.habit == byStandingOrder && r.Turn <= 1 {
		r.say("STANDING FIGHT")
	}
	switch agenda, _ := r.Box.PoliticalCard(r.Agenda); agenda.Ballot {
	case box.Motion:
		r.say("VOTE %s", anyOf(r, []string{"FOR", "AGAINST", "AGAINST", "ABSTAIN"}))
	case box.ElectPlayer:
		r.say("VOTE %s", anyOf(r, r.Living()))
	case box.ElectPlanet:
		r.say("VOTE %s", anyOf(r, r.Planets()).Name)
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
	name := anyOf(r, find.All(r.Me.Hand, func(name string) bool {
		card, _ := r.Box.ActionCard(name)
		return string(card.Timing) == string(r.Phase) || r.Quick && card.Timing == box.InTechnology && r.Phase == state.PhaseMovement ||
			card.Timing == box.AnyTime || card.Timing == box.OnAgenda && r.Phase == state.PhasePolitical
	}))
	if name == "" || r.oneIn(2) {
		return
	}
	other := r.rival()
	targets := []string{"", " ON " + other.String(), " ON " + anyOf(r, r.Planets()).Name}
	if u := anyOf(r, r.UnitsOf(other)); u != nil {
		targets = append(targets, " ON "+r.whereIs(u), " ON "+other.String()+" AT "+r.whereIs(u))
	}
	r.say("PLAY %s%s", name, anyOf(r, targets))
}

func (r *regent) whereIs(u *state.Unit) string { return cmp.Or(u.Planet, r.Place(u.Hex)) }

func (r *regent) build(income int) {
	mine, credits := state.ForceOf(r.UnitsOf(r.Me)), r.Me.Credits+income
	if len(r.Me.Technologies) < 9 && r.Turn > 2 && r.ambitious() && r.Turn%2 == 0 {
		credits -= 25
	}
	if !r.ambitious() {
		credits = min(credits, 10*r.whim.IntN(2))
	}
	for _, dock := range state.OfKind(r.UnitsOf(r.Me), box.SpaceDock) {
		var order state.Force
		for range r.Planet(dock.Planet).Resources {
			k := anyOf(r, []box.UnitType{box.Dreadnought, box.Cruiser, box.Cruiser, box.Fighter})
			switch {
			case mine.Count(box.GroundForce) < len(r.PlanetsOf(r.Me))+3*mine.Count(box.Carrier):
				k = box.GroundForce
			case mine.Count(box.Carrier) < 2+r.Turn/4:
				k = box.Carrier
			case r.oneIn(12):
				k = box.PDS
			}
			if credits -= r.Box.Unit(k).Cost; credits < 0 || mine.Total() > 70 {
				break
			}
			order, mine = order.Plus(k, 1), mine.Plus(k, 1)
		}
		if len(order) > 0 {
			r.say("BUILD %s AT %s", order, dock.Planet)
		}
	}
	if p := anyOf(r, r.PlanetsOf(r.Me)); p != nil && credits > 40 && mine.Count(box.SpaceDock) < 3 {
		r.say("BUILD Space Dock ON %s", p.Name)
	}
}

// sail sends each fleet one hex toward a planet to take or, with no troops, to fetch some.
func (r *regent) sail() {
	for _, s := range r.Systems {
		here := r.UnitsIn(r.Me, s.Hex)
		ships := state.ForceOf(find.All(here, func(u *state.Unit) bool { return state.IsShip(u.Kind) }))
		if len(ships) == 0 || !r.ambitious() && r.oneIn(2) {
			r.plan(s, s, aboard(here))
			continue
		}
		troops := r.embark(s, here)
		goal := func(s *state.System) bool { return r.prize(s, troops) != nil }
		if troops == 0 {
			goal = func(s *state.System) bool {
				return slices.ContainsFunc(r.UnitsIn(r.Me, s.Hex), func(u *state.Unit) bool {
					return u.Kind == box.GroundForce && (ships.Count(box.Carrier) > 0) == (u.Planet != "") && (u.Planet == "" || s.Hex == r.Me.Home)
				})
			}
		}
		next := r.stepToward(s, goal)
		if next != s {
			r.say("%s, %d->%d", ships, s.Hex, next.Hex)
		}
		r.plan(s, next, troops)
	}
}

// plan gives, with a fleet's move, what orders it can for where that ends.
func (r *regent) plan(from, to *state.System, troops int) {
	if len(r.Fleet(r.Me, from.Hex)) == 0 {
		return
	}
	if r.habit == wholeBattles {
		r.say("AT %d %s", to.Hex, r.battlePlan())
	}
	if r.Quick {
		r.land(to, troops, len(state.OfKind(r.Fleet(r.Me, from.Hex), box.Dreadnought)))
	}
}

func (r *regent) battlePlan() string {
	return anyOf(r, []string{"FIGHT", "RETREAT AFTER ROUND 2", "RETREAT IF 1 SHIP LEFT"})
}

func aboard(units []*state.Unit) int {
	return len(find.All(units, func(u *state.Unit) bool { return u.Kind == box.GroundForce && u.Aboard != 0 }))
}

// embark fills the carriers from the planets, and returns how many troops they hold.
func (r *regent) embark(s *state.System, here []*state.Unit) (troops int) {
	room := 0
	for _, ship := range state.OfKind(here, box.Carrier) {
		room += r.Room(ship, box.GroundForce)
		troops += len(state.OfKind(r.Cargo(ship), box.GroundForce))
	}
	for _, p := range s.Planets {
		if n := min(room, len(r.Garrison(p, box.GroundForce))); n > 0 && p.Owner == r.Me.Seat {
			r.say("%d GF, %s->Carrier", n, p.Name)
			room, troops = room-n, troops+n
		}
	}
	return troops
}

// prize returns a planet that so many troops could take.
func (r *regent) prize(s *state.System, troops int) *state.Planet {
	return find.First(s.Planets, func(p *state.Planet) bool {
		return p.Owner != r.Me.Seat && (p.Owner == "" || r.ambitious() || r.Turn%5 == 0) && len(r.Garrison(p, box.GroundForce)) < troops
	})
}

func (r *regent) stepToward(from *state.System, goal func(*state.System) bool) *state.System {
	opening := map[*state.System]*state.System{from: from}
	for queue := []*state.System{from}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if goal(s) {
			return opening[s]
		}
		for _, next := range r.Neighbours(s.Hex) {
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
		if fleets := r.FleetsIn(s.Hex); len(fleets) > 1 && slices.Contains(fleets, r.Me) {
			r.say("AT %d %s", s.Hex, anyOf(r, []string{"LOSSES Cruiser, Fighter", "LOSSES Fighter, Dreadnought", "RETREAT"}))
			if r.habit == wholeBattles {
				r.say("AT %d %s", s.Hex, r.battlePlan())
			}
		}
	}
}

func (r *regent) invade() {
	for _, s := range r.Systems {
		here := r.UnitsIn(r.Me, s.Hex)
		r.land(s, aboard(here), len(state.OfKind(here, box.Dreadnought)))
	}
}

func (r *regent) land(s *state.System, troops, dreadnoughts int) {
	p := r.prize(s, troops)
	if p == nil {
		return
	}
	defenders := len(r.Garrison(p, box.GroundForce))
	if dreadnoughts > 0 && defenders > 0 {
		r.say("BOMBARD %s WITH %s", p.Name, state.Lot{Kind: box.Dreadnought, Count: dreadnoughts})
	}
	r.say("INVADE %s WITH %d GF", p.Name, min(troops, 1+3*defenders))
}

func (r *regent) research() {
	open := find.All(r.Box.Technologies, func(t box.Technology) bool {
		lacks := func(name string) bool { return !r.Me.Has(name) }
		return !t.OutOfPlay && lacks(t.Name) && !slices.ContainsFunc(t.Needs, lacks) &&
			(len(t.NeedsAny) == 0 || slices.ContainsFunc(t.NeedsAny, r.Me.Has))
	})
	if len(open) > 0 && r.Me.Credits >= 20 {
		r.say("RESEARCH %s", anyOf(r, open).Name)
	}
}
