package combat

import (
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A planOrder is for a whole battle: to retreat after a round, or with so few
// ships left, or else never. It stays on file until the battle ends.
type planOrder struct {
	battleSite
	AfterRound int    `json:"after_round,omitempty"`
	ShipsLeft  int    `json:"ships_left,omitempty"`
	To         int    `json:"to"` // or Nowhere
	ToPlace    string `json:"to_place,omitempty"`
}

func (o planOrder) Slot() rules.Slot { return o.retreat().Slot() }

func (o planOrder) String() string {
	text := "FIGHT"
	switch {
	case o.AfterRound > 0:
		text = fmt.Sprintf("RETREAT AFTER ROUND %d", o.AfterRound)
	case o.ShipsLeft > 0:
		text = retreatClause(o.ShipsLeft)
	}
	if o.To != state.Nowhere {
		text += " TO " + o.ToPlace
	}
	return "AT " + o.Place + " " + text
}

func (o planOrder) retreat() retreatOrder { return retreatOrder{o.battleSite, o.To, o.ToPlace} }

// due reports whether the fleet is to leave after a round.
func (o planOrder) due(round, ships int) bool {
	return o.AfterRound > 0 && round >= o.AfterRound || ships <= o.ShipsLeft
}

// A noRetreatOrder puts off, for one round, a retreat that other orders call for.
type noRetreatOrder struct{ battleSite }

func (o noRetreatOrder) Slot() rules.Slot { return rules.Single("no retreat from " + o.Place) }
func (o noRetreatOrder) String() string   { return "AT " + o.Place + " NO RETREAT" }

func planAt(r *state.Race, hex int) (planOrder, bool) {
	for _, o := range state.OrdersOf[planOrder](r.Orders) {
		if o.Hex == hex {
			return o, true
		}
	}
	return planOrder{}, false
}

// RetreatLimit returns with how many ships left a race's orders have it leave a
// hex, if with any, and whether it has orders for that whole battle.
func RetreatLimit(r *state.Race, hex int) (ships int, planned bool) {
	if plan, planned := planAt(r, hex); planned {
		return plan.ShipsLeft, true
	}
	return r.Standing.RetreatAt, false
}

// MayRetreatUnasked reports whether what a race has on file could take it out of a hex.
func MayRetreatUnasked(r *state.Race, hex int) bool {
	for _, o := range state.OrdersOf[retreatOrder](r.Orders) {
		if o.Hex == hex {
			return true
		}
	}
	plan, _ := planAt(r, hex)
	limit, _ := RetreatLimit(r, hex)
	return limit > 0 || plan.AfterRound > 0
}

// hexOf returns the hex that an order is for, or Nowhere.
func hexOf(g *state.Game, o rules.Order) int {
	switch o := o.(type) {
	case interface{ where() battleSite }:
		return o.where().Hex
	case pdsOrder:
		return g.Planet(o.Planet).Hex
	}
	return state.Nowhere
}

// lasts reports whether an order stays on file for its battle's next round.
func lasts(g *state.Game, r *state.Race, o rules.Order) bool {
	switch o.(type) {
	case planOrder, fireOrder, lossesOrder:
		hex := hexOf(g, o)
		_, planned := planAt(r, hex)
		return planned && state.BattleAt(g, hex) != nil && len(g.Fleet(r, hex)) > 0
	}
	return false
}

func readPlan(v *state.View, f battleSite, l *rules.Line) (rules.Order, error) {
	way, err := readWayOut(v, f, l)
	if err != nil {
		return nil, err
	}
	o := planOrder{battleSite: f, To: way.To, ToPlace: way.ToPlace}
	if o.To != state.Nowhere && !state.Adjacent(f.Hex, o.To) {
		return nil, words.Refuse("%s is not next to %s, and wormholes do not count.", o.ToPlace, f.Place)
	}
	n, err := strconv.Atoi(l.Get("number"))
	switch {
	case l.Has("FIGHT"):
	case err != nil || n < 1 || n > state.MostInLot:
		return nil, words.Refuse("Give a number from 1 to %d. Never to retreat, write AT %s FIGHT.", state.MostInLot, f.Place)
	case l.Has("AFTER"):
		o.AfterRound = n
	default:
		o.ShipsLeft = n
	}
	return o, nil
}
