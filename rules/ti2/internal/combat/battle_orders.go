package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A battleSite is the hex that a battle order is for.
type battleSite struct {
	Hex   int    `json:"hex"`
	Place string `json:"place"`
}

func siteAt(g *state.Game, hex int) battleSite { return battleSite{hex, g.Place(hex)} }

func (f battleSite) where() battleSite { return f }

// A fireOrder aims some ships or, with none listed, all the rest.
type fireOrder struct {
	battleSite
	Ships  state.Force `json:"ships,omitempty"`
	Target rules.Seat  `json:"target"`
	Name   string      `json:"name"`
}

func (o fireOrder) Slot() rules.Slot { return rules.List("fire at " + o.Place) }
func (o fireOrder) String() string {
	return fmt.Sprintf("AT %s %s ON %s", o.Place, strings.TrimSpace("FIRE "+o.Ships.String()), o.Name)
}

type holdFireOrder struct{ battleSite }

func (o holdFireOrder) Slot() rules.Slot { return rules.Entry("fire at "+o.Place, "hold") }
func (o holdFireOrder) String() string   { return "AT " + o.Place + " HOLD FIRE" }

type lossesOrder struct {
	battleSite
	Kinds []box.UnitType `json:"kinds"`
}

func (o lossesOrder) Slot() rules.Slot { return rules.Single("losses at " + o.Place) }
func (o lossesOrder) String() string   { return "AT " + o.Place + " LOSSES " + kindList(o.Kinds) }

type retreatOrder struct {
	battleSite
	To      int    `json:"to"` // or Nowhere
	ToPlace string `json:"to_place,omitempty"`
}

func (o retreatOrder) Slot() rules.Slot { return rules.Single("retreat from " + o.Place) }
func (o retreatOrder) String() string {
	if o.To == state.Nowhere {
		return "AT " + o.Place + " RETREAT"
	}
	return "AT " + o.Place + " RETREAT TO " + o.ToPlace
}

type noInvasionOrder struct{ battleSite }

func (o noInvasionOrder) Slot() rules.Slot { return rules.Single("no invasion at " + o.Place) }
func (o noInvasionOrder) String() string   { return "AT " + o.Place + " NO INVASION" }

// A pursuitOrder sends Cruisers on after a won battle: with no Count, all that may go.
type pursuitOrder struct {
	battleSite
	Technology string `json:"technology"`
	To         int    `json:"to"`
	ToPlace    string `json:"to_place"`
	Count      int    `json:"count,omitempty"`
}

func (o pursuitOrder) Slot() rules.Slot { return rules.Single("pursuit from " + o.Place) }
func (o pursuitOrder) String() string {
	text := fmt.Sprintf("USE %s AT %s TO %s", o.Technology, o.Place, o.ToPlace)
	if o.Count > 0 {
		text += " WITH " + state.Lot{Kind: box.Cruiser, Count: o.Count}.String()
	}
	return text
}

func kindList(list []box.UnitType) string {
	names := make([]string, len(list))
	for i, k := range list {
		names[i] = state.KindName(k)
	}
	return strings.Join(names, ", ")
}

// listItems splits "a, b and c" or "a before b".
func listItems(typed string) []string {
	var items []string
	item := ""
	for word := range strings.FieldsSeq(strings.ReplaceAll(typed, ",", " , ") + " ,") {
		if !slices.Contains([]string{",", "and", "then", "before", ">"}, strings.ToLower(word)) {
			item = strings.TrimSpace(item + " " + word)
		} else if item != "" {
			items, item = append(items, item), ""
		}
	}
	return items
}

func readLosses(typed string) ([]box.UnitType, error) {
	var list []box.UnitType
	for _, item := range listItems(typed) {
		k, err := state.FindKind(item)
		switch {
		case err != nil:
			return nil, err
		case !state.FliesInSpace(k):
			return nil, words.Refuse("Only ships and Fighters take hits in space. A %s is lost with its ship.", state.KindName(k))
		case slices.Contains(list, k):
			return nil, words.Refuse("%s is listed twice. Name each kind once, the first to be lost first.", state.KindName(k))
		}
		list = append(list, k)
	}
	if len(list) == 0 {
		return nil, words.Refuse("List kinds of ship, as in Cruiser, Fighter.")
	}
	return list, nil
}

func battleForms(v *state.View) []rules.Form {
	at := func(pattern, help string, read func(*state.View, battleSite, *rules.Line) (rules.Order, error)) rules.Form {
		return rules.Form{Pattern: "AT <system> " + pattern, Help: help, Read: func(l *rules.Line) ([]rules.Order, error) {
			s, err := v.FindSystem(strings.TrimRight(l.Get("system"), ",: "))
			if err != nil {
				return nil, err
			}
			o, err := read(v, siteAt(v.Game, s.Hex), l)
			if err != nil {
				return nil, err
			}
			return state.One(o)
		}}
	}
	return []rules.Form{
		at("HOLD FIRE", "Ships without a FIRE order do not fire this round.",
			func(_ *state.View, f battleSite, _ *rules.Line) (rules.Order, error) { return holdFireOrder{f}, nil }),
		at("FIRE [<ships>] ON <race>", "Aims ships this round. The rest join your first target.", readFire),
		at("LOSSES <kinds>", "The order in which you lose ships this round.",
			func(_ *state.View, f battleSite, l *rules.Line) (rules.Order, error) {
				list, err := readLosses(l.Get("kinds"))
				return lossesOrder{f, list}, err
			}),
		at("FIGHT", "Fights that battle to its end, with the FIRE and LOSSES that you send with this. It may come with the moves.", readPlan),
		at("RETREAT AFTER ROUND <number> [TO <hex>]", "Like FIGHT, but leaves after that round, or as soon after it as is allowed.", readPlan),
		at("RETREAT IF <number> {SHIPS|SHIP} LEFT [TO <hex>]", "Like FIGHT, but leaves with so few ships left. Fighters count.", readPlan),
		at("RETREAT [TO <hex>]", "Retreats after this round's fire. TO is for ships that did not move.",
			func(v *state.View, f battleSite, l *rules.Line) (rules.Order, error) { return readWayOut(v, f, l) }),
		at("NO RETREAT", "Stays for this round, whatever your other orders say.",
			func(_ *state.View, f battleSite, _ *rules.Line) (rules.Order, error) { return noRetreatOrder{f}, nil }),
		at("NO INVASION", "Makes your ships there defenders, and bars them from invading this turn.",
			func(_ *state.View, f battleSite, _ *rules.Line) (rules.Order, error) { return noInvasionOrder{f}, nil }),
		{
			Pattern: "USE <technology> {AT|FROM} <system> TO <hex> [WITH <cruisers>]",
			Help:    "Sends up to half your Cruisers on after a won battle.", Read: v.Bind(readPursuit),
		},
	}
}

func readFire(v *state.View, f battleSite, l *rules.Line) (rules.Order, error) {
	target, err := v.FindRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	o := fireOrder{battleSite: f, Target: target.Seat, Name: target.String()}
	if ships := l.Get("ships"); ships != "" && !strings.EqualFold(ships, "all") {
		o.Ships, err = state.ReadForce(ships)
	}
	return o, err
}

func readWayOut(v *state.View, f battleSite, l *rules.Line) (retreatOrder, error) {
	if l.Get("hex") == "" {
		return retreatOrder{battleSite: f, To: state.Nowhere}, nil
	}
	s, err := v.FindSystem(l.Get("hex"))
	if err != nil {
		return retreatOrder{}, err
	}
	return retreatOrder{f, s.Hex, v.Place(s.Hex)}, nil
}

func readPursuit(v *state.View, l *rules.Line) ([]rules.Order, error) {
	t, err := v.FindTechnology(l.Get("technology"))
	if err != nil || !t.Effects.Pursuit {
		return nil, rules.ErrOther
	}
	from, errFrom := v.FindSystem(l.Get("system"))
	to, errTo := v.FindSystem(l.Get("hex"))
	if err := cmp.Or(errFrom, errTo); err != nil {
		return nil, err
	}
	o := pursuitOrder{battleSite: siteAt(v.Game, from.Hex), Technology: t.Name, To: to.Hex, ToPlace: v.Place(to.Hex)}
	if l.Get("cruisers") != "" {
		ships, err := state.ReadForce(l.Get("cruisers"))
		if err != nil {
			return nil, err
		}
		if o.Count = ships.Count(box.Cruiser); o.Count != ships.Total() {
			return nil, words.Refuse("Only Cruisers may go on after a battle.")
		}
	}
	return state.One(o)
}

func admitBattle(v *state.View, standing []rules.Order, next rules.Order) error {
	if o, ok := next.(pursuitOrder); ok {
		return mayPursue(v.Game, v.Me, o)
	}
	placed, ok := next.(interface{ where() battleSite })
	if !ok {
		return nil
	}
	f := placed.where()
	b := state.BattleAt(v.Game, f.Hex)
	if b == nil || len(v.Fleet(v.Me, f.Hex)) == 0 {
		return state.NotNeeded("You have no ships in a battle at %s.", f.Place)
	}
	switch o := next.(type) {
	case fireOrder:
		return admitFire(v, standing, o)
	case retreatOrder:
		return mayRetreat(v.Game, v.Me, o.Hex, o.To, b.Round == 1)
	case planOrder:
		if b.ToDeath && o.AfterRound+o.ShipsLeft > 0 {
			return words.Refuse("The fight at %s is to the death, so nobody may retreat.", f.Place)
		}
	case holdFireOrder:
		if b.ToDeath {
			return words.Refuse("The fight at %s is to the death, so every ship fires.", f.Place)
		}
		return clashOfFire(append(slices.Clip(standing), next), f)
	}
	return nil
}

// clashOfFire refuses two orders for the ships that have none of their own.
func clashOfFire(list []rules.Order, f battleSite) error {
	rest := find.All(state.OrdersOf[fireOrder](list), func(o fireOrder) bool { return o.battleSite == f && len(o.Ships) == 0 })
	if len(rest) > 1 || len(rest) == 1 && slices.Contains(state.OrdersOf[holdFireOrder](list), holdFireOrder{f}) {
		return words.Refuse("That gives the whole fleet two orders. To split it, count the ships, as in AT %s FIRE 2 Cruisers ON %s.", f.Place, rest[0].Name)
	}
	return nil
}

func admitFire(v *state.View, standing []rules.Order, o fireOrder) error {
	if o.Target == v.Seat {
		return words.Refuse("You cannot fire on your own ships.")
	}
	if !hasBattle(v.Game, o.Hex) {
		return state.NotNeeded("%s has no ships at %s.", o.Name, o.Place)
	}
	if len(v.Fleet(v.Race(o.Target), o.Hex)) == 0 {
		return words.Refuse("%s has no ships at %s.", o.Name, o.Place)
	}
	have := state.ForceOf(v.Fleet(v.Me, o.Hex))
	for _, l := range o.Ships {
		if !state.FliesInSpace(l.Kind) {
			return words.Refuse("A %s does not fire with the fleet. Name ships or Fighters.", state.KindName(l.Kind))
		}
		for _, earlier := range state.OrdersOf[fireOrder](standing) {
			if earlier.Hex == o.Hex {
				l.Count += earlier.Ships.Count(l.Kind)
			}
		}
		if l.Count > have.Count(l.Kind) {
			return words.Refuse("That would fire %s, and you have %d at %s.", l, have.Count(l.Kind), o.Place)
		}
	}
	return clashOfFire(append(slices.Clip(standing), o), o.battleSite)
}

// MyBattles returns the battles in which the reader has a fleet and an enemy.
func MyBattles(v *state.View) []*state.Battle {
	return find.All(state.OpenBattles(v.Game), func(b *state.Battle) bool { return len(v.Fleet(v.Me, b.Hex)) > 0 && hasBattle(v.Game, b.Hex) })
}

func battleReceipt(v *state.View) rules.Document {
	var d rules.Document
	for _, b := range MyBattles(v) {
		var plan []string
		for _, shot := range volleys(v.Game, v.Me, b) {
			plan = append(plan, fmt.Sprintf("%s on %s", state.ForceOf(shot.ships), shot.target))
		}
		d.Text("Round %d at %s. Fire: %s. Losses: %s.", b.Round, v.Place(b.Hex),
			cmp.Or(strings.Join(plan, "; "), "none"), kindList(lossOrder(v.Me, b.Hex)))
		if fine := v.Effects(v.Me).TruceFine; fine > 0 && len(plan) > 0 && !b.ToDeath {
			d.Alert("That fire breaks the truce, at a fine of %s.", words.Count(fine, "credit"))
		}
		if o, planned := planAt(v.Me, b.Hex); planned {
			d.Text("%s holds until the battle ends, and so do your FIRE and LOSSES there.", o)
		}
		if o, wanted := retreatWanted(v.Game, v.Me, b); wanted && !b.ToDeath {
			flights, barred := planRetreat(v.Game, v.Me, b.Hex, o.To, b.Round == 1)
			for _, f := range flights {
				d.Text("Then what is left of %s retreats to %s.", state.ForceOf(f.ships), v.Place(f.to))
			}
			if barred != nil {
				d.Text("Some ships must stay. %v", barred)
			}
		} else if slices.Contains(state.OrdersOf[noRetreatOrder](v.Me.Orders), noRetreatOrder{siteAt(v.Game, b.Hex)}) {
			d.Text("You stay for this round, whatever your other orders say.")
		}
	}
	return d
}
