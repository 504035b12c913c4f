package ti2

import (
	"fmt"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// A buildOrder buys units at a dock, or a dock for a planet.
type buildOrder struct {
	Planet string `json:"planet"`
	Units  force  `json:"units"`
}

func (buildOrder) Slot() rules.Slot { return rules.List("purchases") }

func (o buildOrder) String() string {
	if o.Units.count(spaceDock) > 0 {
		return "BUILD Space Dock ON " + o.Planet
	}
	return fmt.Sprintf("BUILD %s AT %s", o.Units, o.Planet)
}

// A promptOrder has purchases placed as the Economy Phase closes: those of one
// planet, or all.
type promptOrder struct {
	Technology string `json:"technology"`
	Planet     string `json:"planet,omitempty"`
}

func (o promptOrder) Slot() rules.Slot { return rules.Entry("prompt placement", "at "+o.Planet) }

func (o promptOrder) String() string {
	if o.Planet == "" {
		return "USE " + o.Technology
	}
	return "USE " + o.Technology + " AT " + o.Planet
}

func buildForms(v *view) []rules.Form {
	return []rules.Form{
		{Pattern: "BUILD <units> {AT|ON} <planet>", Help: "Buy units at a Space Dock, or a Space Dock for a planet.", Read: v.readBuild},
		{Pattern: "BUILD <units>", Read: func(l *rules.Line) ([]rules.Order, error) {
			units, err := readForce(l.Get("units"))
			if err != nil {
				return nil, rules.ErrOther
			}
			return nil, words.Refuse("Name the planet, as in BUILD %s AT <planet>.", units) // Economy Phase 3.ii
		}},
		{Pattern: "USE <technology> [AT <planet>]", Help: "With Integrated Economy, place your purchases at once.", Read: v.readPrompt},
	}
}

func (v *view) readBuild(l *rules.Line) ([]rules.Order, error) {
	units, err := readForce(l.Get("units"))
	if err != nil {
		return nil, err
	}
	if units.count(spaceDock) > 0 && units.total() > 1 {
		return nil, words.Refuse("A planet takes one Space Dock, which builds nothing in its first turn. Write BUILD Space Dock ON <planet> on a line of its own.")
	}
	p, err := v.findYard(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return one(buildOrder{p.Name, units})
}

// findYard reads a planet's name, or the number of a hex where only one can be meant.
func (v *view) findYard(typed string) (*planet, error) {
	p, err := v.findPlanet(typed)
	if err == nil {
		return p, nil
	}
	s, noSystem := v.findSystem(typed)
	if noSystem != nil {
		return nil, err
	}
	if docks := filter(s.Planets, v.docked); len(docks) == 1 {
		return docks[0], nil
	}
	if len(s.Planets) == 1 {
		return s.Planets[0], nil
	}
	return nil, words.Refuse("Hex %d has %s. Name the planet that you mean.", s.Hex, words.Count(len(s.Planets), "planet"))
}

// usedTechnology reads the technology of a USE line, and leaves the line to
// other forms unless it gives the ability.
func (v *view) usedTechnology(l *rules.Line, ability func(box.Effects) bool) (string, error) {
	t, err := v.findTechnology(l.Get("technology"))
	if err != nil || !ability(t.Effects) {
		return "", rules.ErrOther
	}
	return t.Name, nil
}

func (v *view) readPrompt(l *rules.Line) ([]rules.Order, error) {
	name, err := v.usedTechnology(l, func(e box.Effects) bool { return e.PlaceAtOnce })
	if err != nil {
		return nil, err
	}
	if l.Get("planet") == "" {
		return one(promptOrder{Technology: name})
	}
	p, err := v.findYard(l.Get("planet"))
	if err != nil {
		return nil, err
	}
	return one(promptOrder{name, p.Name})
}

func admitBuild(v *view, standing []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case buildOrder:
		return v.checkBuild(v.me, ordersOf[buildOrder](standing), o)
	case promptOrder:
		if !v.effects(v.me).PlaceAtOnce {
			return words.Refuse("You do not have %s.", o.Technology)
		}
	}
	return nil
}

// checkBuild refuses an order that cannot join the earlier ones.
func (g *game) checkBuild(r *race, earlier []buildOrder, o buildOrder) error {
	p := g.planet(o.Planet)
	switch {
	case p.Owner != r.Seat:
		return words.Refuse("You do not hold %s.", p.Name)
	case g.hallowed(p):
		return words.Refuse("By law no new unit may appear on %s.", p.Name)
	}
	check := (*game).checkOutput
	if o.Units.count(spaceDock) > 0 {
		check = (*game).checkNewDock
	}
	if err := check(g, r, earlier, o); err != nil {
		return err
	}
	spent := 0
	for _, e := range earlier {
		spent += g.priceOfAll(r, e.Units)
	}
	return affordable(r, g.priceOfAll(r, o.Units), spent)
}

// affordable refuses a price that a race cannot meet on top of its other orders.
func affordable(r *race, price, spent int) error {
	switch {
	case price+spent <= r.Credits:
		return nil
	case spent > 0:
		return words.Refuse("That costs %s, and your other orders leave %d of your %d.", words.Count(price, "credit"), r.Credits-spent, r.Credits)
	}
	return words.Refuse("That costs %s, and you have %d.", words.Count(price, "credit"), r.Credits)
}

func (g *game) checkOutput(r *race, earlier []buildOrder, o buildOrder) error {
	p := g.planet(o.Planet)
	if !g.docked(p) {
		return words.Refuse("%s has no Space Dock, and a new one builds nothing until the next turn.", p.Name)
	}
	total := o.Units.total()
	for _, e := range earlier {
		if e.Planet == p.Name {
			total += e.Units.total()
		}
	}
	if most := g.output(r, p); total > most {
		return words.Refuse("The Space Dock on %s builds %s a turn, and this would make %d.", p.Name, words.Count(most, "unit"), total)
	}
	return nil
}

func (g *game) checkNewDock(r *race, earlier []buildOrder, o buildOrder) error {
	if g.docked(g.planet(o.Planet)) {
		return words.Refuse("%s has a Space Dock already, and a planet takes only 1.", o.Planet)
	}
	docks := len(ofKind(g.unitsOf(r), spaceDock))
	for _, e := range earlier {
		if e.Planet == o.Planet {
			return words.Refuse("You have ordered a Space Dock for %s already, and a planet takes only 1.", o.Planet)
		}
		docks += e.Units.count(spaceDock)
	}
	if limit := g.Box.Unit(spaceDock).Limit; limit > 0 && docks >= limit {
		return words.Refuse("A race may have %s, and this would make %d.", lot{spaceDock, limit}, docks+1)
	}
	return nil
}

func buildReceipt(v *view) rules.Document {
	var d rules.Document
	var rows [][]string
	total, ordered := 0, map[int]force{}
	for _, o := range ordersOf[buildOrder](v.me.Orders) {
		price, hex := v.priceOfAll(v.me, o.Units), v.planet(o.Planet).Hex
		total += price
		rows = append(rows, []string{o.Planet, o.Units.String(), strconv.Itoa(price)})
		for _, l := range o.Units {
			ordered[hex] = ordered[hex].plus(l.Kind, l.Count)
		}
	}
	if len(rows) == 0 {
		return d
	}
	d.Table([]string{"Planet", "Units", "Credits"}, rows)
	d.Text("In all %s, which leaves you %d.", words.Count(total, "credit"), v.me.Credits-total)
	for _, s := range v.Systems {
		v.warnOfLosses(&d, s.Hex, ordered[s.Hex])
	}
	return d
}

// warnOfLosses points out purchases that the board, as it stands, would waste.
func (v *view) warnOfLosses(d *rules.Document, hex int, ordered force) {
	if rivals := v.rivalFleets(v.me, hex); len(rivals) > 0 && ordered.total() > ordered.count(groundForce)+ordered.count(pds) {
		d.Alert("%s blockades %s. New ships and docks there are lost unless it has gone by placement.", rivals[0], v.place(hex))
	}
	room := v.dockRoom(v.me, hex) + ordered.count(carrier)*v.Box.Unit(carrier).Capacity + ordered.count(spaceDock)*v.Box.Unit(spaceDock).Capacity
	for _, u := range v.fleet(v.me, hex) {
		room += v.room(u, fighter)
	}
	if n := ordered.count(fighter); n > 0 && n > room {
		d.Alert("%s has room for %s more. Any beyond the room there at placement are lost.", v.place(hex), lot{fighter, max(room, 0)})
	}
}
