package economy

import (
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A buildOrder buys units at a dock, or a dock for a planet.
type buildOrder struct {
	Planet string      `json:"planet"`
	Units  state.Force `json:"units"`
}

func (buildOrder) Slot() rules.Slot { return rules.List("purchases") }

func (o buildOrder) String() string {
	if o.Units.Count(box.SpaceDock) > 0 {
		return "BUILD Space Dock ON " + o.Planet
	}
	return fmt.Sprintf("BUILD %s AT %s", o.Units, o.Planet)
}

// A placeAtOnceOrder has purchases placed as the Economy Phase closes: those of one
// planet, or all.
type placeAtOnceOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet,omitempty"`
}

func (o placeAtOnceOrder) Slot() rules.Slot { return rules.Entry("prompt placement", "at "+o.Planet) }

func (o placeAtOnceOrder) String() string {
	if o.Planet == "" {
		return "USE " + o.Technology
	}
	return "USE " + o.Technology + " AT " + o.Planet
}

func buildForms(v *state.View) []rules.Form {
	return []rules.Form{
		{Pattern: "BUILD <units> {AT|ON} <planet>", Help: "Buy units at a Space Dock, or a Space Dock for a planet.", Read: v.Bind(readBuild)},
		{Pattern: "BUILD <units>", Read: func(l *rules.Line) ([]rules.Order, error) {
			units, err := state.ReadForce(l.Get("units"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return nil, words.Refuse("Name the planet, as in BUILD %s AT <planet>.", units) // Economy Phase 3.ii
		}},
		{Pattern: "USE <technology> [AT <planet>]", Help: "With Integrated Economy, place your purchases at once.", Read: v.Bind(readPlaceAtOnce)},
	}
}

func readBuild(v *state.View, l *rules.Line) ([]rules.Order, error) {
	units, err := state.ReadForce(l.Get("units"))
	if err != nil {
		return nil, err
	}
	if units.Count(box.SpaceDock) > 0 && units.Total() > 1 {
		return nil, words.Refuse("A planet takes one Space Dock, which builds nothing in its first turn. Write BUILD Space Dock ON <planet> on a line of its own.")
	}
	p, err := findDockPlanet(v, l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return state.One(buildOrder{p.Name, units})
}

// findDockPlanet reads a planet's name, or the number of a hex where only one can be meant.
func findDockPlanet(v *state.View, typed string) (*state.Planet, error) {
	p, err := v.FindPlanet(typed)
	if err == nil {
		return p, nil
	}
	s, noSystem := v.FindSystem(typed)
	if noSystem != nil {
		return nil, err
	}
	if docks := find.All(s.Planets, v.Docked); len(docks) == 1 {
		return docks[0], nil
	}
	if len(s.Planets) == 1 {
		return s.Planets[0], nil
	}
	return nil, words.Refuse("Hex %d has %s. Name the planet that you mean.", s.Hex, words.Count(len(s.Planets), "planet"))
}

func readPlaceAtOnce(v *state.View, l *rules.Line) ([]rules.Order, error) {
	name, err := state.UsedTechnology(v, l, func(e box.Effects) bool { return e.PlaceAtOnce })
	if err != nil {
		return nil, err
	}
	if l.Get("planet") == "" {
		return state.One(placeAtOnceOrder{Technology: name})
	}
	p, err := findDockPlanet(v, l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return state.One(placeAtOnceOrder{name, p.Name})
}

func admitBuild(v *state.View, standing []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case buildOrder:
		return checkBuild(v.Game, v.Me, state.OrdersOf[buildOrder](standing), o)
	case placeAtOnceOrder:
		if !v.Effects(v.Me).PlaceAtOnce {
			return words.Refuse("You do not have %s.", o.Technology)
		}
	}
	return nil
}

// checkBuild refuses an order that cannot join the earlier ones.
func checkBuild(g *state.Game, r *state.Race, earlier []buildOrder, o buildOrder) error {
	p := g.Planet(o.Planet)
	switch {
	case p.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", p.Name)
	case state.BarsNewUnits(g, p):
		return words.Refuse("By law no new unit may appear on %s.", p.Name)
	}
	check := checkOutput
	if o.Units.Count(box.SpaceDock) > 0 {
		check = checkNewDock
	}
	if err := check(g, r, earlier, o); err != nil {
		return err
	}
	spent := 0
	for _, e := range earlier {
		spent += priceOfAll(g, r, e.Units)
	}
	return affordable(r, priceOfAll(g, r, o.Units), spent)
}

// affordable refuses a price that a race cannot meet on top of its other orders.
func affordable(r *state.Race, price, spent int) error {
	switch {
	case price+spent <= r.Credits:
		return nil
	case spent > 0:
		return words.Refuse("That costs %s, and your other orders leave %d of your %d.", words.Count(price, "credit"), r.Credits-spent, r.Credits)
	}
	return words.Refuse("That costs %s, and you have %d.", words.Count(price, "credit"), r.Credits)
}

func checkOutput(g *state.Game, r *state.Race, earlier []buildOrder, o buildOrder) error {
	p := g.Planet(o.Planet)
	if !g.Docked(p) {
		return words.Refuse("%s has no Space Dock, and a new one builds nothing until the next turn.", p.Name)
	}
	total := o.Units.Total()
	for _, e := range earlier {
		if e.Planet == p.Name {
			total += e.Units.Total()
		}
	}
	if most := Output(g, r, p); total > most {
		return words.Refuse("The Space Dock on %s builds %s a turn, and this would make %d.", p.Name, words.Count(most, "unit"), total)
	}
	return nil
}

func checkNewDock(g *state.Game, r *state.Race, earlier []buildOrder, o buildOrder) error {
	if g.Docked(g.Planet(o.Planet)) {
		return words.Refuse("%s has a Space Dock already, and a planet takes only 1.", o.Planet)
	}
	docks := len(state.OfKind(g.UnitsOf(r), box.SpaceDock))
	for _, e := range earlier {
		if e.Planet == o.Planet {
			return words.Refuse("You have ordered a Space Dock for %s already, and a planet takes only 1.", o.Planet)
		}
		docks += e.Units.Count(box.SpaceDock)
	}
	if limit := g.Box.Unit(box.SpaceDock).Limit; limit > 0 && docks >= limit {
		return words.Refuse("A race may have %s, and this would make %d.", state.Lot{Kind: box.SpaceDock, Count: limit}, docks+1)
	}
	return nil
}

func buildReceipt(v *state.View) rules.Document {
	var d rules.Document
	var rows [][]string
	total, ordered := 0, map[int]state.Force{}
	for _, o := range state.OrdersOf[buildOrder](v.Me.Orders) {
		price, hex := priceOfAll(v.Game, v.Me, o.Units), v.Planet(o.Planet).Hex
		total += price
		rows = append(rows, []string{o.Planet, o.Units.String(), strconv.Itoa(price)})
		for _, l := range o.Units {
			ordered[hex] = ordered[hex].Plus(l.Kind, l.Count)
		}
	}
	if len(rows) == 0 {
		return d
	}
	d.Table([]string{"Planet", "Units", "Credits"}, rows)
	d.Text("In all %s, which leaves you %d.", words.Count(total, "credit"), v.Me.Credits-total)
	for _, s := range v.Systems {
		warnOfLosses(v, &d, s.Hex, ordered[s.Hex])
	}
	return d
}

// warnOfLosses points out purchases that the board, as it stands, would waste.
func warnOfLosses(v *state.View, d *rules.Document, hex int, ordered state.Force) {
	if rivals := state.RivalFleets(v.Game, v.Me, hex); len(rivals) > 0 && ordered.Total() > ordered.Count(box.GroundForce)+ordered.Count(box.PDS) {
		d.Alert("%s blockades %s. New ships and docks there are lost unless it has gone by placement.", rivals[0], v.Place(hex))
	}
	room := state.DockRoom(v.Game, v.Me, hex) +
		ordered.Count(box.Carrier)*v.Box.Unit(box.Carrier).Capacity + ordered.Count(box.SpaceDock)*v.Box.Unit(box.SpaceDock).Capacity
	for _, u := range v.Fleet(v.Me, hex) {
		room += v.Room(u, box.Fighter)
	}
	if n := ordered.Count(box.Fighter); n > 0 && n > room {
		d.Alert("%s has room for %s more. Any beyond the room there at placement are lost.", v.Place(hex), state.Lot{Kind: box.Fighter, Count: max(room, 0)})
	}
}
