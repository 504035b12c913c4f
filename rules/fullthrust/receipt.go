package fullthrust

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/chart"
	"example.org/umpire/rules/fullthrust/internal/space"
)

// Receipt goes through the fleet unit by unit, those without orders too, with
// the plain orders that each comes to.
func (v *view) Receipt() (d rules.Document) {
	switch {
	case v.choosing():
		return v.fleetReceipt()
	case !v.commanding():
		return d
	}
	filed, p := v.seat(v.me).Orders, v.plan()
	var shared []string
	for _, o := range every[order](filed, "") {
		shared = append(shared, o.String())
	}
	if len(shared) > 0 {
		d.Subheading("For several ships")
		d.List(shared...)
	}
	for _, u := range v.ownUnits() {
		p.printUnit(&d, u)
	}
	printStanding(&d, p.always, v.squadronsAfter(filed, false))
	if scene := p.plottedScene(); len(scene.Paths) > 0 {
		d.Picture("plot.png", "Your moves as plotted. Each ship ends at its outline; other ships' arrows show their drift.", scene.Plot())
	}
	return d
}

func (p *plan) printUnit(d *rules.Document, u unitID) {
	lines := slices.Clone(p.notes[u])
	for _, c := range p.table {
		if c.receipt != nil && c.units&p.kindOf(u) != 0 {
			lines = append(lines, c.receipt(p.view, u)...)
		}
	}
	given := p.spelled(u)
	if len(given)+len(lines) == 0 {
		return
	}
	if len(given) == 0 {
		given = []string{"no orders"}
	}
	d.Subheading("%s: %s", u.name(), strings.Join(given, "; "))
	isWarning := func(line string) bool { return strings.HasPrefix(line, "Warning: ") }
	d.List(slices.DeleteFunc(slices.Clone(lines), isWarning)...)
	for _, line := range lines {
		if isWarning(line) {
			d.Alert("%s", line)
		}
	}
}

// spelled returns a unit's orders as clauses.
func (v *view) spelled(u unitID) (given []string) {
	for _, o := range every[order](v.ordersOf(u), u) {
		given = append(given, clauseOf(o))
	}
	return given
}

// plottedScene is the scene with the path of each of the reader's ships, and their aim points.
func (v *view) plottedScene() chart.Scene {
	scene, side := v.scene(), v.seat(v.me).Flag-1
	for _, s := range v.shipsOf(v.me) {
		end := chart.Unit{Kind: s.sprite(), Side: side}
		if o, ok := one[enterOrder](v.ordersOf(s.ID), s.ID); ok {
			end.Name, end.Facing = s.ID.name(), o.Facing.Angle().Float()
			scene.Paths = append(scene.Paths, chart.Path{Points: []space.Point{o.At}, End: end})
		} else if s.inPlay() {
			l := v.plot(s)
			end.Facing = l.end.Facing.Angle().Float()
			scene.Paths = append(scene.Paths, chart.Path{Points: l.path(), End: end})
		}
		for _, o := range every[salvoOrder](v.ordersOf(s.ID), s.ID) {
			scene.Paths = append(scene.Paths, chart.Path{Points: []space.Point{o.At}, End: chart.Unit{Kind: chart.Salvo, Side: side}})
		}
	}
	return scene
}
