package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// An invadeOrder lands units on a planet, be it a rival's, neutral or one's own.
type invadeOrder struct {
	Planet string `json:"planet"`
	Units  force  `json:"units"`
	// TroopsFirst takes losses in Ground Forces before Fighters (Invasion IV).
	TroopsFirst bool `json:"troops_first,omitempty"`
}

func (invadeOrder) Slot() rules.Slot { return rules.List("invasions") }

func (o invadeOrder) String() string {
	if o.TroopsFirst {
		return fmt.Sprintf("INVADE %s WITH %s LOSSES GF", o.Planet, o.Units)
	}
	return fmt.Sprintf("INVADE %s WITH %s", o.Planet, o.Units)
}

type bombardOrder struct {
	Planet string `json:"planet"`
	Ships  int    `json:"ships"`
}

func (bombardOrder) Slot() rules.Slot { return rules.List("invasions") }

func (o bombardOrder) String() string {
	return fmt.Sprintf("BOMBARD %s WITH %s", o.Planet, lot{dreadnought, o.Ships})
}

// A bioweaponOrder kills a garrison at the price of the whole hand.
type bioweaponOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet"`
}

func (o bioweaponOrder) Slot() rules.Slot { return rules.Entry("invasions", "bioweapon "+o.Planet) }
func (o bioweaponOrder) String() string   { return "USE " + o.Technology + " ON " + o.Planet }

func invasionForms(v *view) []rules.Form {
	return []rules.Form{
		{Pattern: "INVADE <planet> WITH <units> [LOSSES <losses>]", Help: "Land on a rival's planet, a neutral one or your own.", Read: v.readInvade},
		{Pattern: "BOMBARD <planet> WITH <units>", Help: "Fire Dreadnoughts at a planet's Ground Forces.", Read: v.readBombard},
		{Pattern: "{INVADE|BOMBARD} <planet>", Read: func(l *rules.Line) ([]rules.Order, error) {
			p, err := v.findPlanet(l.Get("planet"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return nil, words.Refuse("Name the units, as in INVADE %s WITH 2 GF or BOMBARD %[1]s WITH 1 Dreadnought.", p.Name)
		}},
		{Pattern: "USE <technology> {ON|AT} <planet>", Help: "With X-89, kill a garrison and discard your hand.", Read: v.readBioweapon},
	}
}

func (v *view) readAssault(l *rules.Line) (*planet, force, error) {
	p, err := v.findPlanet(l.Get("planet"))
	if err != nil {
		s, noSystem := v.findSystem(l.Get("planet"))
		if noSystem != nil || len(s.Planets) != 1 {
			return nil, nil, err
		}
		p = s.Planets[0]
	}
	units, err := readForce(l.Get("units"))
	return p, units, err
}

func (v *view) readInvade(l *rules.Line) ([]rules.Order, error) {
	p, units, err := v.readAssault(l)
	if err != nil {
		return nil, err
	}
	if units.total() != units.count(groundForce)+units.count(pds)+units.count(fighter) {
		return nil, words.Refuse("Ships and docks do not land. Name only what lands, as in INVADE %s WITH 2 GF, 1 PDS.", p.Name)
	}
	o := invadeOrder{Planet: p.Name, Units: units}
	if typed := l.Get("losses"); typed != "" {
		losses, err := readForce(typed)
		if err != nil {
			return nil, err
		}
		if losses.total() != losses.count(groundForce)+losses.count(fighter) {
			return nil, words.Refuse("An invasion's losses are Fighters or GF. Write LOSSES GF to lose those first.")
		}
		o.TroopsFirst = losses[0].Kind == groundForce
	}
	return one(o)
}

func (v *view) readBombard(l *rules.Line) ([]rules.Order, error) {
	p, units, err := v.readAssault(l)
	if err != nil {
		return nil, err
	}
	if units.total() != units.count(dreadnought) {
		return nil, words.Refuse("Only Dreadnoughts bombard.")
	}
	return one(bombardOrder{p.Name, units.total()})
}

func (v *view) readBioweapon(l *rules.Line) ([]rules.Order, error) {
	name, err := v.usedTechnology(l, func(e box.Effects) bool { return e.Bioweapon })
	if err != nil {
		return nil, err
	}
	p, err := v.findPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return one(bioweaponOrder{name, p.Name})
}

// checkAssault refuses an order of the invasion step that cannot join the earlier ones.
func (g *game) checkAssault(r *race, earlier []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case invadeOrder:
		return g.checkLanding(r, ordersOf[invadeOrder](earlier), o)
	case bombardOrder:
		p, ships := g.planet(o.Planet), o.Ships
		for _, e := range ordersOf[bombardOrder](earlier) {
			if g.planet(e.Planet).Hex == p.Hex {
				ships += e.Ships
			}
		}
		return g.checkBombardment(r, p, ships)
	case bioweaponOrder:
		if !g.effects(r).Bioweapon {
			return words.Refuse("You do not have %s.", o.Technology)
		}
		p := g.planet(o.Planet)
		others := filter(ordersOf[bioweaponOrder](earlier), func(e bioweaponOrder) bool { return e != o && g.planet(e.Planet).Hex == p.Hex })
		return g.checkBombardment(r, p, len(others)+1)
	}
	return nil
}

// checkOrbit refuses a planet that a race's ships are in no position to reach.
func (g *game) checkOrbit(r *race, p *planet) error {
	switch rivals := g.rivalFleets(r, p.Hex); {
	case len(g.fleet(r, p.Hex)) == 0:
		return words.Refuse("You have no ships at %s.", p.Name)
	case len(rivals) > 0:
		return words.Refuse("%s still has a fleet at %s.", rivals[0], p.Name)
	case p.Owner != r.Seat && g.forswore(r, p.Hex):
		return words.Refuse("You declared NO INVASION at %s this turn.", p.Name)
	}
	return nil
}

func (g *game) checkBombardment(r *race, p *planet, ships int) error {
	if err := g.checkOrbit(r, p); err != nil {
		return err
	}
	switch have := len(ofKind(g.fleet(r, p.Hex), dreadnought)); {
	case p.Owner == "" || p.Owner == r.Seat:
		return words.Refuse("No rival holds %s, so there is nothing to bombard.", p.Name)
	case have < ships:
		return words.Refuse("You have %s at %s, and your orders there need %d.", lot{dreadnought, have}, p.Name, ships)
	case len(g.garrison(p, pds)) > 0 && !g.effects(r).BombardPastPDS:
		return words.Refuse("A PDS shields %s from bombardment.", p.Name)
	}
	return nil
}

func (g *game) checkLanding(r *race, earlier []invadeOrder, o invadeOrder) error {
	p := g.planet(o.Planet)
	if err := g.checkOrbit(r, p); err != nil {
		return err
	}
	here := g.landingsIn(append(slices.Clip(earlier), o), p.Hex)
	joined := here[slices.IndexFunc(here, func(l invadeOrder) bool { return l.Planet == p.Name })]
	switch fighters := o.Units.count(fighter) > 0; {
	case fighters && !g.effects(r).FightersInvade:
		return words.Refuse("None of your technologies lets Fighters join an invasion.")
	case fighters && p.Owner == r.Seat:
		return words.Refuse("%s is yours, and Fighters do not land.", p.Name)
	case p.Owner != r.Seat && joined.Units.count(groundForce) == 0:
		return words.Refuse("Only Ground Forces can take %s. Land at least 1 GF.", p.Name)
	}
	for _, l := range o.Units {
		wanted := 0
		for _, landing := range here {
			wanted += landing.Units.count(l.Kind)
		}
		if have := len(ofKind(g.afloat(r, p.Hex), l.Kind)); have < wanted {
			return words.Refuse("Your fleet at %s carries %s, and your orders there need %d.", p.Name, lot{l.Kind, have}, wanted)
		}
	}
	if _, ok := g.assignShips(r, p.Hex, here); !ok {
		return words.Refuse("A Carrier may invade only 1 planet a turn, and yours at %s cannot share out these landings.", p.Name)
	}
	return nil
}

func (g *game) canAssault(r *race) bool { return len(g.assaultLines(r)) > 0 }

// assaultLines lists the landings and bombardments open to a race, to be filled in.
func (g *game) assaultLines(r *race) []string {
	var lines []string
	for _, p := range g.planets() {
		afloat := g.afloat(r, p.Hex)
		if len(afloat) == 0 || g.checkOrbit(r, p) != nil {
			continue
		}
		if g.checkBombardment(r, p, 1) == nil {
			lines = append(lines, "BOMBARD "+p.Name+" WITH <units>")
		}
		if len(ofKind(afloat, groundForce)) > 0 || p.Owner == r.Seat && len(ofKind(afloat, pds)) > 0 {
			lines = append(lines, "INVADE "+p.Name+" WITH <units>")
		}
	}
	return lines
}

func invasionReceipt(v *view) rules.Document {
	var d rules.Document
	var lines []string
	for _, o := range v.me.Orders {
		switch o.(type) {
		case invadeOrder, bombardOrder, bioweaponOrder, pdsOrder:
			lines = append(lines, o.String())
		}
	}
	if len(lines) > 0 {
		d.List(lines...)
	}
	if fine := v.effects(v.me).TruceFine; fine > 0 && v.attacksPlanet(v.me.Orders, v.me) {
		d.Alert("These orders break the truce, at a fine of %s.", words.Count(fine, "credit"))
	}
	if len(ordersOf[bioweaponOrder](v.me.Orders)) > 0 {
		d.Alert("That weapon will cost you your whole hand of action cards.")
	}
	return d
}
