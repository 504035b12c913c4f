package yard

import (
	"fmt"
	"slices"

	"example.org/umpire/rules/fullthrust/internal/builder"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// readImported checks a file of the ship builder's. With asPart, one that has
// a single ship is spared the rules that only a whole fleet can keep.
func readImported(text string, limit int, asPart bool) Check {
	t := builder.Translate(text, mostDesigns)
	check := Check{Limit: limit, Part: t.Lone && asPart, partial: t.Partial}
	if t.File != nil {
		check.read(t.File, Fleet{})
	}
	var problems yamlfile.Faults
	for _, problem := range t.Problems {
		problems = append(problems, yamlfile.Fault{Message: problem})
	}
	for _, problem := range check.Problems { // their lines are those of the translation
		problems = append(problems, yamlfile.Fault{Message: problem.Message})
	}
	check.Problems, check.Remarks = problems, t.Remarks
	for i, ship := range check.Fleet.Ships {
		// Older files leave the fighters out of their points.
		bare := check.Bills[i].Points
		if claimed := t.Claimed[i]; claimed != 0 && !t.Partial[i] && claimed != bare && claimed != bare+ship.fighterPoints() {
			check.Remarks = append(check.Remarks, fmt.Sprintf(
				"%s costs %d points here, and %d in the builder, which follows a later edition.", ship.Name, bare+ship.fighterPoints(), claimed))
		}
	}
	return check
}

// Join adds a Part to a fleet. A name that is taken gets a number.
func (c Check) Join(part Check) Check {
	ship, design, bill := part.Fleet.Ships[0], part.Fleet.Designs[0], part.Bills[0]
	c.Fleet.Ships = slices.Clone(c.Fleet.Ships)
	shipTaken := func(name string) bool { _, taken := c.Fleet.shipNames().Exact(name); return taken }
	designTaken := func(name string) bool {
		_, own := c.Fleet.designNames().Exact(name)
		_, stock := Stock().designNames().Exact(name)
		return own || stock
	}
	if i := slices.IndexFunc(c.Fleet.Ships, func(s Ship) bool { return words.Fold(s.Name) == words.Fold(ship.Name) }); i >= 0 {
		c.Fleet.Ships[i].Name = builder.Number(ship.Name, shipTaken)
	}
	if shipTaken(ship.Name + " 1") {
		ship.Name = builder.Number(ship.Name, shipTaken)
	}
	if designTaken(design.Name) {
		design.Name = builder.Number(design.Name, designTaken)
	}
	ship.Design, bill.Name = design.Name, design.Name
	c.Fleet.Ships, c.Fleet.Designs = append(c.Fleet.Ships, ship), append(slices.Clip(c.Fleet.Designs), design)
	c.Bills, c.Remarks = append(slices.Clip(c.Bills), bill), slices.Concat(c.Remarks, part.Remarks)
	return c
}
