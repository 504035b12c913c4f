package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A hint is what one clause offers one unit.
type hint struct {
	can     string // ends the sentence "Resolute can ..."
	example string // orders to follow the unit's name; shown only if they would be accepted
}

func (v *view) hintFor(c clause, u unitID) hint {
	if c.hint == nil || v.deaf(u) != nil || v.unfit(c, u) != nil {
		return hint{}
	}
	return c.hint(v, u)
}

// unitsToOrder lists the reader's units for which some order makes sense now.
func (v *view) unitsToOrder() []unitID {
	if !v.commanding() {
		return nil
	}
	table := v.clauses()
	return slices.DeleteFunc(v.ownUnits(), func(u unitID) bool {
		return !slices.ContainsFunc(table, func(c clause) bool { return v.hintFor(c, u).can != "" })
	})
}

func (v *view) Template() []string {
	if v.choosing() {
		return []string{"ENLIST <name> AS <design>"}
	}
	var lines []string
	units := v.unitsToOrder()
	if len(units) > 1 {
		lines = append(lines, allShips+": <orders>")
		for _, q := range v.seat(v.me).Squadrons {
			lines = append(lines, q.Name+": <orders>")
		}
	}
	for _, u := range units {
		lines = append(lines, u.name()+": <orders>")
	}
	return lines
}

func (v *view) Guide() (g rules.Guide) {
	if v.choosing() {
		return v.fleetGuide()
	}
	units := v.unitsToOrder()
	if len(units) == 0 {
		return g
	}
	g.Hint("Put orders after a ship's name, or after ALL, with semicolons between them. ALWAYS before an order repeats it every turn, until BELAY.")
	for _, c := range v.clauses() {
		g.Append(v.clauseGuide(c, units))
	}
	if len(v.crewedShips()) > 0 {
		g.Example("%s: ALWAYS FIRE ALL AT NEAREST", allShips)
	}
	return g
}

const widestExample = 60 // with its label, it must fit a line of mail

// clauseGuide stays short for a large fleet: units that can do the same share
// a sentence, and one example serves them all.
func (v *view) clauseGuide(c clause, units []unitID) (g rules.Guide) {
	var abilities []string
	able := map[string][]unitID{}
	for _, u := range units {
		h := v.hintFor(c, u)
		if h.can == "" {
			continue
		}
		if able[h.can] = append(able[h.can], u); len(able[h.can]) == 1 {
			abilities = append(abilities, h.can)
		}
		if len(g.Examples) == 0 && h.example != "" && len(u.name()+h.example) <= widestExample && v.accepts(u, h.example) {
			g.Example("%s: %s", cmp.Or(when(c.entering, allShips), u.name()), h.example)
		}
	}
	ships := slices.DeleteFunc(slices.Clone(units), func(u unitID) bool { return v.kindOf(u) != forShips })
	for _, can := range abilities {
		if len(ships) > 2 && slices.Equal(able[can], ships) {
			g.Hint("Every ship can %s.", can)
			continue
		}
		var names []string
		for _, u := range able[can] {
			names = append(names, u.name())
		}
		g.Hint("%s can %s.", words.And(names), can)
	}
	return g
}

// accepts reports whether a unit could be given some clauses, and no others.
func (v *view) accepts(u unitID, text string) bool {
	forms := orderReader{view: v, table: v.clauses()}.formsFor(u, false)
	var standing []rules.Order
	for part := range strings.SplitSeq(text, "; ") {
		read, err := reader.Clause(part, forms)
		if err != nil || slices.ContainsFunc(read, func(o rules.Order) bool { return v.Admit(standing, o) != nil }) {
			return false
		}
		standing = append(standing, read...)
	}
	return true
}

func (v *view) fleetGuide() (g rules.Guide) {
	g.Hint("Write a line for each ship, the small ones first, or attach or paste a fleet file.")
	design := yard.Stock().Designs[0].Name
	if ship, err := yard.StockShip("Resolute", design); err == nil && v.admitFleet(nil, enlistOrder{Ship: ship}) == nil {
		g.Example("ENLIST %s AS %s", ship.Name, design)
	}
	return g
}

// sampleEntry heads for the centre from a point that differs for each seat,
// lest two players who copy their examples arrive on top of each other.
func (v *view) sampleEntry(s *ship) string {
	place := slices.IndexFunc(v.Seats, func(other *seat) bool { return other.Name == v.me })
	side := space.Circle * space.Angle(place) / space.Angle(len(v.Seats))
	at := space.At(v.Arena/2, v.Arena/2).Move(side, v.side()/4).Round(space.TU)
	course := (side + space.Circle/2).Facing().Angle()
	return fmt.Sprintf("ENTER AROUND %s COURSE %s VELOCITY %d", at, course, s.thrust()/2)
}

// atNearestFoe aims a clause at the nearest ship that may be attacked, if any.
func (v *view) atNearestFoe(keywords string, from space.Point) string {
	if foe := cmp.Or(v.foesByRange(func(s *ship) space.Length { return from.Distance(s.At) })...); foe != nil {
		return keywords + " " + v.label(foe.ID)
	}
	return ""
}
