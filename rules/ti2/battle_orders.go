package ti2

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A front is the hex that a battle order is for.
type front struct {
	Hex   int    `json:"hex"`
	Place string `json:"place"`
}

func (g *game) front(hex int) front { return front{hex, g.place(hex)} }

func (f front) where() front { return f }

// A fireOrder aims some ships or, with none listed, all the rest.
type fireOrder struct {
	front
	Ships  force      `json:"ships,omitempty"`
	Target rules.Seat `json:"target"`
	Name   string     `json:"name"`
}

func (o fireOrder) Slot() rules.Slot { return rules.List("fire at " + o.Place) }
func (o fireOrder) String() string {
	return fmt.Sprintf("AT %s %s ON %s", o.Place, strings.TrimSpace("FIRE "+o.Ships.String()), o.Name)
}

type holdFireOrder struct{ front }

func (o holdFireOrder) Slot() rules.Slot { return rules.Entry("fire at "+o.Place, "hold") }
func (o holdFireOrder) String() string   { return "AT " + o.Place + " HOLD FIRE" }

type lossesOrder struct {
	front
	Kinds []kind `json:"kinds"`
}

func (o lossesOrder) Slot() rules.Slot { return rules.Single("losses at " + o.Place) }
func (o lossesOrder) String() string   { return "AT " + o.Place + " LOSSES " + kindList(o.Kinds) }

type retreatOrder struct {
	front
	To      int    `json:"to"` // or nowhere
	ToPlace string `json:"to_place,omitempty"`
}

func (o retreatOrder) Slot() rules.Slot { return rules.Single("retreat from " + o.Place) }
func (o retreatOrder) String() string {
	if o.To == nowhere {
		return "AT " + o.Place + " RETREAT"
	}
	return "AT " + o.Place + " RETREAT TO " + o.ToPlace
}

type noInvasionOrder struct{ front }

func (o noInvasionOrder) Slot() rules.Slot { return rules.Single("no invasion at " + o.Place) }
func (o noInvasionOrder) String() string   { return "AT " + o.Place + " NO INVASION" }

// A pursuitOrder sends Cruisers on after a won battle: with no Count, all that may go.
type pursuitOrder struct {
	front
	Technology string `json:"technology"`
	To         int    `json:"to"`
	ToPlace    string `json:"to_place"`
	Count      int    `json:"count,omitempty"`
}

func (o pursuitOrder) Slot() rules.Slot { return rules.Single("pursuit from " + o.Place) }
func (o pursuitOrder) String() string {
	text := fmt.Sprintf("USE %s AT %s TO %s", o.Technology, o.Place, o.ToPlace)
	if o.Count > 0 {
		text += " WITH " + lot{cruiser, o.Count}.String()
	}
	return text
}

func kindList(list []kind) string {
	names := make([]string, len(list))
	for i, k := range list {
		names[i] = kindName(k)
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

func readLosses(typed string) ([]kind, error) {
	var list []kind
	for _, item := range listItems(typed) {
		k, err := findKind(item)
		switch {
		case err != nil:
			return nil, err
		case !fliesInSpace(k):
			return nil, words.Refuse("Only ships and Fighters take hits in space. A %s is lost with its ship.", kindName(k))
		case slices.Contains(list, k):
			return nil, words.Refuse("%s is listed twice. Name each kind once, the first to be lost first.", kindName(k))
		}
		list = append(list, k)
	}
	if len(list) == 0 {
		return nil, words.Refuse("List kinds of ship, as in Cruiser, Fighter.")
	}
	return list, nil
}

func battleForms(v *view) []rules.Form {
	at := func(pattern, help string, read func(*view, front, *rules.Line) (rules.Order, error)) rules.Form {
		return rules.Form{Pattern: "AT <system> " + pattern, Help: help, Read: func(l *rules.Line) ([]rules.Order, error) {
			s, err := v.findSystem(strings.TrimRight(l.Get("system"), ",: "))
			if err != nil {
				return nil, err
			}
			o, err := read(v, v.front(s.Hex), l)
			if err != nil {
				return nil, err
			}
			return one(o)
		}}
	}
	return []rules.Form{
		at("HOLD FIRE", "Ships without a FIRE order do not fire this round.",
			func(_ *view, f front, _ *rules.Line) (rules.Order, error) { return holdFireOrder{f}, nil }),
		at("FIRE [<ships>] ON <race>", "Aims ships this round. The rest join your first target.", (*view).readFire),
		at("LOSSES <kinds>", "The order in which you lose ships this round.",
			func(_ *view, f front, l *rules.Line) (rules.Order, error) {
				list, err := readLosses(l.Get("kinds"))
				return lossesOrder{f, list}, err
			}),
		at("RETREAT [TO <hex>]", "Retreats after this round's fire. TO is for ships that did not move.", (*view).readRetreat),
		at("NO INVASION", "Makes your ships there defenders, and bars them from invading this turn.",
			func(_ *view, f front, _ *rules.Line) (rules.Order, error) { return noInvasionOrder{f}, nil }),
		{
			Pattern: "USE <technology> {AT|FROM} <system> TO <hex> [WITH <cruisers>]",
			Help:    "Sends up to half your Cruisers on after a won battle.", Read: v.readPursuit,
		},
	}
}

func (v *view) readFire(f front, l *rules.Line) (rules.Order, error) {
	target, err := v.findRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	o := fireOrder{front: f, Target: target.Seat, Name: target.String()}
	if ships := l.Get("ships"); ships != "" && !strings.EqualFold(ships, "all") {
		o.Ships, err = readForce(ships)
	}
	return o, err
}

func (v *view) readRetreat(f front, l *rules.Line) (rules.Order, error) {
	if l.Get("hex") == "" {
		return retreatOrder{front: f, To: nowhere}, nil
	}
	s, err := v.findSystem(l.Get("hex"))
	if err != nil {
		return nil, err
	}
	return retreatOrder{f, s.Hex, v.place(s.Hex)}, nil
}

func (v *view) readPursuit(l *rules.Line) ([]rules.Order, error) {
	t, err := v.findTechnology(l.Get("technology"))
	if err != nil || !t.Effects.Pursuit {
		return nil, rules.ErrOther
	}
	from, errFrom := v.findSystem(l.Get("system"))
	to, errTo := v.findSystem(l.Get("hex"))
	if err := cmp.Or(errFrom, errTo); err != nil {
		return nil, err
	}
	o := pursuitOrder{front: v.front(from.Hex), Technology: t.Name, To: to.Hex, ToPlace: v.place(to.Hex)}
	if l.Get("cruisers") != "" {
		ships, err := readForce(l.Get("cruisers"))
		if err != nil {
			return nil, err
		}
		if o.Count = ships.count(cruiser); o.Count != ships.total() {
			return nil, words.Refuse("Only Cruisers may go on after a battle.")
		}
	}
	return one(o)
}

func (v *view) admitBattle(standing []rules.Order, next rules.Order) error {
	if o, ok := next.(pursuitOrder); ok {
		return v.mayPursue(v.me, o)
	}
	placed, ok := next.(interface{ where() front })
	if !ok {
		return nil
	}
	f := placed.where()
	b := v.battleAt(f.Hex)
	if b == nil || len(v.fleet(v.me, f.Hex)) == 0 {
		return words.Refuse("You have no ships in a battle at %s.", f.Place)
	}
	switch o := next.(type) {
	case fireOrder:
		return v.admitFire(standing, o)
	case retreatOrder:
		return v.mayRetreat(v.me, o.Hex, o.To, b.Round == 1)
	case holdFireOrder:
		if b.ToDeath {
			return words.Refuse("The fight at %s is to the death, so every ship fires.", f.Place)
		}
		return clashOfFire(append(slices.Clip(standing), next), f)
	}
	return nil
}

// clashOfFire refuses two orders for the ships that have none of their own.
func clashOfFire(list []rules.Order, f front) error {
	rest := filter(ordersOf[fireOrder](list), func(o fireOrder) bool { return o.front == f && len(o.Ships) == 0 })
	if len(rest) > 1 || len(rest) == 1 && slices.Contains(ordersOf[holdFireOrder](list), holdFireOrder{f}) {
		return words.Refuse("That gives the whole fleet two orders. To split it, count the ships, as in AT %s FIRE 2 Cruisers ON %s.", f.Place, rest[0].Name)
	}
	return nil
}

func (v *view) admitFire(standing []rules.Order, o fireOrder) error {
	if o.Target == v.seat {
		return words.Refuse("You cannot fire on your own ships.")
	}
	if len(v.fleet(v.race(o.Target), o.Hex)) == 0 {
		return words.Refuse("%s has no ships at %s.", o.Name, o.Place)
	}
	have := forceOf(v.fleet(v.me, o.Hex))
	for _, l := range o.Ships {
		if !fliesInSpace(l.Kind) {
			return words.Refuse("A %s does not fire with the fleet. Name ships or Fighters.", kindName(l.Kind))
		}
		for _, earlier := range ordersOf[fireOrder](standing) {
			if earlier.Hex == o.Hex {
				l.Count += earlier.Ships.count(l.Kind)
			}
		}
		if l.Count > have.count(l.Kind) {
			return words.Refuse("That would fire %s, and you have %d at %s.", l, have.count(l.Kind), o.Place)
		}
	}
	return clashOfFire(append(slices.Clip(standing), o), o.front)
}

// myBattles returns the battles in which the reader has a fleet and an enemy.
func (v *view) myBattles() []*battle {
	return filter(v.openFights(), func(b *battle) bool { return len(v.fleet(v.me, b.Hex)) > 0 && v.embattled(b.Hex) })
}

func (v *view) battleReceipt() rules.Document {
	var d rules.Document
	for _, b := range v.myBattles() {
		var plan []string
		for _, shot := range v.volleys(v.me, b) {
			plan = append(plan, fmt.Sprintf("%s on %s", forceOf(shot.ships), shot.target))
		}
		d.Text("Round %d at %s. Fire: %s. Losses: %s.", b.Round, v.place(b.Hex),
			cmp.Or(strings.Join(plan, "; "), "none"), kindList(lossOrder(v.me, b.Hex)))
		if o, wanted := v.retreatWanted(v.me, b); wanted && !b.ToDeath {
			flights, barred := v.flights(v.me, b.Hex, o.To, b.Round == 1)
			for _, f := range flights {
				d.Text("Then what is left of %s retreats to %s.", forceOf(f.ships), v.place(f.to))
			}
			if barred != nil {
				d.Text("Some ships must stay. %v", barred)
			}
		}
	}
	return d
}
