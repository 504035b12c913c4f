package combat

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// An invadeOrder lands units on a planet, be it a rival's, neutral or one's own.
type invadeOrder struct {
	Planet string      `json:"planet"`
	Units  state.Force `json:"units"`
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
	return fmt.Sprintf("BOMBARD %s WITH %s", o.Planet, state.Lot{Kind: box.Dreadnought, Count: o.Ships})
}

// A bioweaponOrder kills a garrison at the price of the whole hand.
type bioweaponOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet"`
}

func (o bioweaponOrder) Slot() rules.Slot { return rules.Entry("invasions", "bioweapon "+o.Planet) }
func (o bioweaponOrder) String() string   { return "USE " + o.Technology + " ON " + o.Planet }

func invasionForms(v *state.View) []rules.Form {
	return []rules.Form{
		{Pattern: "INVADE <planet> WITH <units> [LOSSES <losses>]", Help: "Land on a rival's planet, a neutral one or your own.", Read: v.Bind(readInvade)},
		{Pattern: "BOMBARD <planet> WITH <units>", Help: "Fire Dreadnoughts at a planet's Ground Forces.", Read: v.Bind(readBombard)},
		{Pattern: "{INVADE|BOMBARD} <planet>", Read: func(l *rules.Line) ([]rules.Order, error) {
			p, err := v.FindPlanet(l.Get("planet"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return nil, words.Refuse("Name the units, as in INVADE %s WITH 2 GF or BOMBARD %[1]s WITH 1 Dreadnought.", p.Name)
		}},
		{Pattern: "USE <technology> {ON|AT} <planet>", Help: "With X-89, kill a garrison and discard your hand.", Read: v.Bind(readBioweapon)},
	}
}

func readAssault(v *state.View, l *rules.Line) (*state.Planet, state.Force, error) {
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		s, noSystem := v.FindSystem(l.Get("planet"))
		if noSystem != nil || len(s.Planets) != 1 {
			return nil, nil, err
		}
		p = s.Planets[0]
	}
	units, err := state.ReadForce(l.Get("units"))
	return p, units, err
}

func readInvade(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, units, err := readAssault(v, l)
	if err != nil {
		return nil, err
	}
	if units.Total() != units.Count(box.GroundForce)+units.Count(box.PDS)+units.Count(box.Fighter) {
		return nil, words.Refuse("Ships and docks do not land. Name only what lands, as in INVADE %s WITH 2 GF, 1 PDS.", p.Name)
	}
	o := invadeOrder{Planet: p.Name, Units: units}
	if typed := l.Get("losses"); typed != "" {
		losses, err := state.ReadForce(typed)
		if err != nil {
			return nil, err
		}
		if losses.Total() != losses.Count(box.GroundForce)+losses.Count(box.Fighter) {
			return nil, words.Refuse("An invasion's losses are Fighters or GF. Write LOSSES GF to lose those first.")
		}
		o.TroopsFirst = losses[0].Kind == box.GroundForce
	}
	return state.One(o)
}

func readBombard(v *state.View, l *rules.Line) ([]rules.Order, error) {
	p, units, err := readAssault(v, l)
	if err != nil {
		return nil, err
	}
	if units.Total() != units.Count(box.Dreadnought) {
		return nil, words.Refuse("Only Dreadnoughts bombard.")
	}
	return state.One(bombardOrder{p.Name, units.Total()})
}

func readBioweapon(v *state.View, l *rules.Line) ([]rules.Order, error) {
	name, err := state.UsedTechnology(v, l, func(e box.Effects) bool { return e.Bioweapon })
	if err != nil {
		return nil, err
	}
	p, err := v.FindPlanet(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return state.One(bioweaponOrder{name, p.Name})
}

// checkAssault refuses an order of the invasion step that cannot join the earlier ones.
func checkAssault(g *state.Game, r *state.Race, earlier []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case invadeOrder:
		return checkLanding(g, r, state.OrdersOf[invadeOrder](earlier), o)
	case bombardOrder:
		p, ships := g.Planet(o.Planet), o.Ships
		for _, e := range state.OrdersOf[bombardOrder](earlier) {
			if g.Planet(e.Planet).Hex == p.Hex {
				ships += e.Ships
			}
		}
		return checkBombardment(g, r, p, ships)
	case bioweaponOrder:
		if !g.Effects(r).Bioweapon {
			return words.Refuse("You do not have %s.", o.Technology)
		}
		p := g.Planet(o.Planet)
		others := find.All(state.OrdersOf[bioweaponOrder](earlier), func(e bioweaponOrder) bool { return e != o && g.Planet(e.Planet).Hex == p.Hex })
		return checkBombardment(g, r, p, len(others)+1)
	}
	return nil
}

// checkOrbit refuses a planet that a race's ships are in no position to reach.
func checkOrbit(g *state.Game, r *state.Race, p *state.Planet) error {
	switch rivals := state.RivalFleets(g, r, p.Hex); {
	case len(g.Fleet(r, p.Hex)) == 0:
		return words.Refuse("You have no ships at %s.", p.Name)
	case len(rivals) > 0:
		return words.Refuse("%s still has a fleet at %s.", rivals[0], p.Name)
	case p.Owner != r.Seat && gaveUpInvasion(g, r, p.Hex):
		return words.Refuse("You declared NO INVASION at %s this turn.", p.Name)
	}
	return nil
}

func checkBombardment(g *state.Game, r *state.Race, p *state.Planet, ships int) error {
	if err := checkOrbit(g, r, p); err != nil {
		return err
	}
	switch have := len(state.OfKind(g.Fleet(r, p.Hex), box.Dreadnought)); {
	case p.Owner == "" || p.Owner == r.Seat:
		return words.Refuse("No rival holds %s, so there is nothing to bombard.", p.Name)
	case have < ships:
		return words.Refuse("You have %s at %s, and your orders there need %d.", state.Lot{Kind: box.Dreadnought, Count: have}, p.Name, ships)
	case len(g.Garrison(p, box.PDS)) > 0 && !g.Effects(r).BombardPastPDS:
		return words.Refuse("A PDS shields %s from bombardment.", p.Name)
	}
	return nil
}

func checkLanding(g *state.Game, r *state.Race, earlier []invadeOrder, o invadeOrder) error {
	p := g.Planet(o.Planet)
	if err := checkOrbit(g, r, p); err != nil {
		return err
	}
	here := landingsIn(g, append(slices.Clip(earlier), o), p.Hex)
	joined := here[slices.IndexFunc(here, func(l invadeOrder) bool { return l.Planet == p.Name })]
	switch fighters := o.Units.Count(box.Fighter) > 0; {
	case fighters && !g.Effects(r).FightersInvade:
		return words.Refuse("None of your technologies lets Fighters join an invasion.")
	case fighters && p.Owner == r.Seat:
		return words.Refuse("%s is yours, and Fighters do not land.", p.Name)
	case p.Owner != r.Seat && joined.Units.Count(box.GroundForce) == 0:
		return words.Refuse("Only Ground Forces can take %s. Land at least 1 GF.", p.Name)
	}
	for _, l := range o.Units {
		wanted := 0
		for _, landing := range here {
			wanted += landing.Units.Count(l.Kind)
		}
		if have := len(state.OfKind(offPlanet(g, r, p.Hex), l.Kind)); have < wanted {
			return words.Refuse("Your fleet at %s carries %s, and your orders there need %d.", p.Name, state.Lot{Kind: l.Kind, Count: have}, wanted)
		}
	}
	if _, ok := assignShips(g, r, p.Hex, here); !ok {
		return words.Refuse("A Carrier may invade only 1 planet a turn, and yours at %s cannot share out these landings.", p.Name)
	}
	return nil
}

func canAssault(g *state.Game, r *state.Race) bool { return len(assaultLines(g, r)) > 0 }

// assaultLines lists the landings and bombardments open to a race, to be filled in.
func assaultLines(g *state.Game, r *state.Race) []string {
	var lines []string
	for _, p := range g.Planets() {
		afloat := offPlanet(g, r, p.Hex)
		if len(afloat) == 0 || checkOrbit(g, r, p) != nil {
			continue
		}
		if checkBombardment(g, r, p, 1) == nil {
			lines = append(lines, "BOMBARD "+p.Name+" WITH <units>")
		}
		if len(state.OfKind(afloat, box.GroundForce)) > 0 || p.Owner == r.Seat && len(state.OfKind(afloat, box.PDS)) > 0 {
			lines = append(lines, "INVADE "+p.Name+" WITH <units>")
		}
	}
	return lines
}

func invasionReceipt(v *state.View) rules.Document {
	var d rules.Document
	var lines []string
	for _, o := range v.Me.Orders {
		switch o.(type) {
		case invadeOrder, bombardOrder, bioweaponOrder, pdsOrder:
			lines = append(lines, o.String())
		}
	}
	if len(lines) > 0 {
		d.List(lines...)
	}
	if fine := v.Effects(v.Me).TruceFine; fine > 0 && attacksPlanet(v.Game, v.Me.Orders, v.Me) {
		d.Alert("These orders break the truce, at a fine of %s.", words.Count(fine, "credit"))
	}
	if len(state.OrdersOf[bioweaponOrder](v.Me.Orders)) > 0 {
		d.Alert("That weapon will cost you your whole hand of action cards.")
	}
	return d
}
