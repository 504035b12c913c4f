package combat

import (
	"cmp"
	"fmt"
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// usualLosses is the order of Space Battles VII.
var usualLosses = []box.UnitType{box.Fighter, box.Cruiser, box.Carrier, box.Dreadnought}

func giveUpInvasion(g *state.Game, r *state.Race, hex int) {
	if len(g.Fleet(r, hex)) == 0 || gaveUpInvasion(g, r, hex) {
		return
	}
	for _, u := range g.Fleet(r, hex) {
		g.War.NotInvading = append(g.War.NotInvading, u.ID)
	}
	g.NewsAt(hex, "%s's ships at %s will not invade this turn, and so are defenders.", r, g.Place(hex))
}

// gaveUpInvasion reports whether a race's fleet in a hex has given up invading.
func gaveUpInvasion(g *state.Game, r *state.Race, hex int) bool {
	fleet := g.Fleet(r, hex)
	return len(fleet) > 0 && !slices.ContainsFunc(fleet, func(u *state.Unit) bool { return !slices.Contains(g.War.NotInvading, u.ID) })
}

// choiceTarget returns the standing target among some races, or else the one
// with the largest fleet in the hex. It is nil if there are none.
func choiceTarget(g *state.Game, r *state.Race, hex int, among []*state.Race) *state.Race {
	if len(among) == 0 {
		return nil
	}
	return slices.MinFunc(among, func(a, b *state.Race) int {
		return cmp.Or(r.Standing.Rank(a)-r.Standing.Rank(b), len(g.Fleet(b, hex))-len(g.Fleet(a, hex)))
	})
}

// A volley is the ships that fire on one race.
type volley struct {
	target *state.Race
	ships  []*state.Unit
}

// volleys shares a fleet out among its targets (Space Battles III). Ships
// without an order of their own join the first target that was named.
func volleys(g *state.Game, r *state.Race, b *state.Battle) []volley {
	idle, enemies := g.Fleet(r, b.Hex), state.RivalFleets(g, r, b.Hex)
	fires := find.All(state.OrdersOf[fireOrder](r.Orders), func(o fireOrder) bool {
		return o.Hex == b.Hex && slices.Contains(enemies, g.Race(o.Target))
	})
	var volleys []volley
	aim := func(target *state.Race, ships []*state.Unit) {
		if !slices.Contains(enemies, target) || len(ships) == 0 {
			return
		}
		idle = find.All(idle, func(u *state.Unit) bool { return !slices.Contains(ships, u) })
		if i := slices.IndexFunc(volleys, func(v volley) bool { return v.target == target }); i >= 0 {
			volleys[i].ships = slices.Concat(volleys[i].ships, ships)
		} else {
			volleys = append(volleys, volley{target, ships})
		}
	}
	for _, o := range fires {
		for _, l := range o.Ships {
			ships := state.OfKind(idle, l.Kind)
			aim(g.Race(o.Target), ships[:min(l.Count, len(ships))])
		}
	}
	holds := slices.ContainsFunc(state.OrdersOf[holdFireOrder](r.Orders), func(o holdFireOrder) bool { return o.Hex == b.Hex })
	rest := slices.IndexFunc(fires, func(o fireOrder) bool { return len(o.Ships) == 0 })
	switch {
	case holds:
	case len(fires) > 0:
		aim(g.Race(fires[max(rest, 0)].Target), idle)
	default:
		aim(choiceTarget(g, r, b.Hex, find.All(enemies, func(enemy *state.Race) bool { return shipsFireUnbidden(g, r, enemy, b) })), idle)
	}
	if b.ToDeath {
		aim(choiceTarget(g, r, b.Hex, enemies), idle)
	}
	return volleys
}

// shipsFireUnbidden reports whether a race's ships fire on another without a FIRE order.
func shipsFireUnbidden(g *state.Game, r, target *state.Race, b *state.Battle) bool {
	atPeace := g.Trading(r, target) && !slices.Contains(b.Attacks, state.Attack{By: target.Seat, On: r.Seat})
	return !atPeace && r.Standing.MayHit(target) && g.Effects(r).TruceFine == 0
}

// noteAttack remembers a shot at a fleet, and ends the trade between the two.
func noteAttack(g *state.Game, r, target *state.Race, hex int) {
	attack := state.Attack{By: r.Seat, On: target.Seat}
	if b := state.BattleAt(g, hex); b != nil && !slices.Contains(b.Attacks, attack) {
		b.Attacks = append(b.Attacks, attack)
	}
	state.EndTradeOnAttack(g, r, target)
}

// A shot is a volley, and who fires it where.
type shot struct {
	volley
	by     *state.Race
	battle *state.Battle
	when   string
}

// aimShots aims those ships of some sides that are of a kind that fires.
func aimShots(g *state.Game, b *state.Battle, sides []*state.Race, fires func(box.UnitType) bool, when string) (shots []shot) {
	for _, r := range sides {
		for _, v := range volleys(g, r, b) {
			if v.ships = find.All(v.ships, func(u *state.Unit) bool { return fires(u.Kind) }); len(v.ships) > 0 {
				shots = append(shots, shot{v, r, b, when})
			}
		}
	}
	return shots
}

// openingSalvos is the Dreadnoughts' shot before the first round. Without the
// house rule, rival cannon cancel each other.
func openingSalvos(g *state.Game, battles []*state.Battle) {
	var shots []shot
	for _, b := range battles {
		armed := find.All(g.FleetsIn(b.Hex), func(r *state.Race) bool { return g.Effects(r).OpeningSalvo })
		if len(armed) > 1 && !g.AssaultCannon {
			g.NewsAt(b.Hex, "The assault cannon of %s cancel each other.", state.RaceList(armed))
			continue
		}
		shots = append(shots, aimShots(g, b, armed, func(k box.UnitType) bool { return k == box.Dreadnought }, "before the first round")...)
	}
	fireShots(g, battles, shots)
}

// exchangeFire is a round's fire. It returns the battles where a shot could have hit.
func exchangeFire(g *state.Game, battles []*state.Battle) []*state.Battle {
	var shots []shot
	for _, b := range battles {
		shots = append(shots, aimShots(g, b, g.FleetsIn(b.Hex), state.FliesInSpace, fmt.Sprintf("in round %d", b.Round))...)
	}
	return fireShots(g, battles, shots)
}

// fireShots rolls for shots of one moment, and then takes all the losses together.
// All were aimed beforehand, so none is an answer to another.
func fireShots(g *state.Game, battles []*state.Battle, shots []shot) (earnest []*state.Battle) {
	hits := map[sighting]int{}
	var attackers []*state.Race
	for _, s := range shots {
		hex := s.battle.Hex
		for _, defending := range []bool{true, false} {
			for _, l := range state.ForceOf(find.All(s.ships, func(u *state.Unit) bool { return state.Defends(g, u) == defending })) {
				hits[sighting{s.target, hex}] += rollToHit(g, s.by, l, hex, defending, "on "+s.target.String()+" "+s.when)
				if HitsOn(g, s.by, l.Kind, hex, defending) <= dieSides {
					earnest = append(earnest, s.battle)
				}
			}
		}
		if noteAttack(g, s.by, s.target, hex); !s.battle.ToDeath {
			attackers = append(attackers, s.by)
		}
	}
	for _, b := range battles {
		for _, r := range g.Races {
			takeHits(g, r, b.Hex, hits[sighting{r, b.Hex}], "battle")
		}
	}
	politics.BreakTruce(g, attackers)
	return earnest
}

// lossOrder returns every kind of ship, in the order in which a race loses them.
func lossOrder(r *state.Race, hex int) []box.UnitType {
	chosen := r.Standing.Losses
	for _, o := range state.OrdersOf[lossesOrder](r.Orders) {
		if o.Hex == hex {
			chosen = o.Kinds
		}
	}
	return slices.Concat(chosen, find.All(usualLosses, func(k box.UnitType) bool { return !slices.Contains(chosen, k) }))
}

// takeHits destroys one ship for each hit. Of a kind, the emptiest goes first,
// and a Fighter without a Carrier before one with.
func takeHits(g *state.Game, r *state.Race, hex, hits int, cause string) {
	order := lossOrder(r, hex)
	for range min(hits, len(g.Fleet(r, hex))) {
		g.Destroy(cause, slices.MinFunc(g.Fleet(r, hex), func(a, b *state.Unit) int {
			if a.Kind != b.Kind {
				return slices.Index(order, a.Kind) - slices.Index(order, b.Kind)
			}
			return cmp.Or(len(g.Cargo(a))-len(g.Cargo(b)), a.Aboard-b.Aboard)
		}))
	}
}

// pursuers returns how many Cruisers may go on after a won battle.
func pursuers(g *state.Game, r *state.Race, hex int) int {
	if !g.Effects(r).Pursuit {
		return 0
	}
	return len(state.OfKind(g.Fleet(r, hex), box.Cruiser)) / 2
}

func mayPursue(g *state.Game, r *state.Race, o pursuitOrder) error {
	switch most := pursuers(g, r, o.Hex); {
	case !g.Effects(r).Pursuit:
		return words.Refuse("You do not have %s.", o.Technology)
	case !slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return b.Hex == o.Hex && b.Pursuer == r.Seat }):
		return words.Refuse("You have not just won a battle at %s. You will be asked when you have.", o.Place)
	case o.Count > most:
		return words.Refuse("Half your Cruisers at %s may go on, which is %d.", o.Place, most)
	}
	return mayStep(g, r, o.Hex, o.To)
}

// pursue moves on the Cruisers of the last round's winners.
func pursue(g *state.Game) {
	if !slices.ContainsFunc(g.War.Battles, func(b *state.Battle) bool { return b.Pursuer != "" }) {
		return
	}
	for _, r := range g.ByPrecedence() {
		for _, o := range state.OrdersOf[pursuitOrder](r.Orders) {
			if err := mayPursue(g, r, o); err != nil {
				g.Lapse(r, o, "%v", err)
				continue
			}
			ships := state.OfKind(g.Fleet(r, o.Hex), box.Cruiser)[:cmp.Or(o.Count, pursuers(g, r, o.Hex))]
			for _, ship := range ships {
				state.RecordMove(g, ship, []int{o.Hex, o.To}, false)
				state.MoveShip(g, ship, o.To)
			}
			g.NewsAt(o.Hex, "%s sends %s on from %s to %s.", r, state.ForceOf(ships), o.Place, o.ToPlace)
		}
	}
	for _, b := range g.War.Battles {
		b.Pursuer = ""
	}
}
