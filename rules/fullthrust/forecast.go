package fullthrust

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// chartReach is that of an active scan, and past a class 4 beam.
const chartReach = 54 * space.TU

// exact reports whether the reader knows a ship's figures better than the map shows them.
func (s *ship) exact() bool { return s.Identified || s.Design.Mass > 0 || s.Decoy != nil }

// next is a ship's drift point, as finely as the reader knows it.
func (*view) next(s *ship) space.Point {
	switch {
	case !s.inPlay():
		return s.At
	case !s.exact():
		return s.Drifted().Round(mapLength)
	}
	return s.Drifted()
}

func (*view) now(s *ship) space.Point { return s.At }

// A sight is how a foe lies from one of the reader's ships.
type sight struct {
	from, to *ship
	distance space.Length
	bearing  space.Angle
	arc      string // of the ship's own design; two, on the line between them
}

// sights pairs each of the reader's ships with each foe within 54 tu, with all of them at some place.
func (v *view) sights(place func(*ship) space.Point) (all []sight) {
	var foes []*ship
	places := map[*ship]space.Point{}
	for _, name := range v.foes(v.me) {
		for _, foe := range v.shipsOf(name) {
			if foe.inPlay() {
				foes, places[foe] = append(foes, foe), place(foe)
			}
		}
	}
	for _, s := range v.shipsOf(v.me) {
		at := place(s)
		for _, foe := range foes {
			if there := places[foe]; s.inPlay() && s.Decoy == nil && at.Distance(there) <= chartReach {
				arcs := s.arcsFrom(helm.Vector{At: at, Facing: s.Facing}, there)
				all = append(all, sight{s, foe, at.Distance(there), at.Bearing(there), spellArcs(arcs)})
			}
		}
	}
	return all
}

func (s sight) String() string {
	return fmt.Sprintf("%s %s %s", spellRange(s.distance, s.to.exact()), compass(s.bearing), s.arc)
}

// spellArcs gives the arc of a target, or both if it is on the line between two.
func spellArcs(arcs yard.Arcs) string { return strings.ReplaceAll(arcs.String(), " ", "/") }

// spellRange rounds up, so that 12.0 is within 12.
func spellRange(distance space.Length, exact bool) string {
	const tenth = space.TU / 10
	if !exact {
		return "~" + distance.Round(space.TU).String()
	}
	return fmt.Sprintf("%.1f", ((distance + tenth - 1) / tenth * tenth).Float())
}

func (v *view) rangeChart() (d rules.Document) {
	if sights := v.sights(v.now); len(sights) > 0 {
		d.Heading("Range chart")
		d.Text("Range, bearing in degrees and arc, from your ships (across) to the foes within %s tu (down). "+
			"Fire comes before movement, so these are the ranges of this turn's shots. A ~ marks an estimate.", chartReach)
		v.printSights(&d, sights)
	}
	return d
}

func (v *view) forecast() (d rules.Document) {
	if sights := v.sights(v.next); len(sights) > 0 {
		d.Heading("Next turn")
		d.Text("Range, bearing and arc once every ship has drifted, if none of yours turns.")
		v.printSights(&d, sights)
	}
	return d
}

// printSights sets the reader's ships across, in as many tables as a page needs (2.16).
func (v *view) printSights(d *rules.Document, sights []sight) {
	const columns = 72
	var mine []*ship
	cells, labels := map[[2]*ship]string{}, map[*ship]string{}
	side, column := 0, 0
	for _, s := range sights {
		if labels[s.to] == "" {
			labels[s.to] = v.label(s.to.ID)
		}
		cell := s.String()
		mine, cells[[2]*ship{s.from, s.to}] = append(mine, s.from), cell
		side, column = max(side, len(labels[s.to])), max(column, len(cell), len(s.from.ID.name()))
	}
	for page := range slices.Chunk(slices.Compact(mine), max(1, (columns-side)/(column+2))) {
		headings := []string{"To"}
		for _, s := range page {
			headings = append(headings, s.ID.name())
		}
		var rows [][]string
		for _, foe := range v.Ships {
			row := []string{labels[foe]}
			for _, s := range page {
				row = append(row, cells[[2]*ship{s, foe}])
			}
			if strings.Join(row[1:], "") != "" {
				rows = append(rows, row)
			}
		}
		d.Table(headings, rows)
	}
}
