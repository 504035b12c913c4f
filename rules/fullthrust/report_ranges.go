package fullthrust

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

const (
	chartReach   = 54 * space.TU // that of an active scan, and past a class 4 beam
	chartColumns = 72
)

// printRanges is the range chart (2.16): the reader's ships across, in as many
// tables as a page needs, and down the side the ships that they may fire on.
func (v *view) printRanges(d *rules.Document) {
	var foes []*ship
	for _, name := range v.foes(v.me) {
		foes = append(foes, v.shipsOf(name)...)
	}
	near := func(s *ship, others []*ship) bool {
		return s.inPlay() && slices.ContainsFunc(others, func(o *ship) bool { return o.inPlay() && s.At.Distance(o.At) <= chartReach })
	}
	mine := slices.DeleteFunc(v.shipsOf(v.me), func(s *ship) bool { return s.Decoy != nil || !near(s, foes) })
	if len(mine) == 0 {
		return
	}
	d.Heading("Range chart")
	d.Text("Range, bearing in degrees and arc, from your ships (across) to those within %s tu that you may attack (down). Fire comes before movement, so these are the ranges of this turn's shots. A ~ marks an estimate.", chartReach)
	side, column := 0, len("54.0 359 AP/FP")
	for _, s := range foes {
		side = max(side, len(v.label(s.ID)), len(s.ID.seat())+2)
	}
	for _, s := range mine {
		column = max(column, len(s.ID.name()))
	}
	for page := range slices.Chunk(mine, max(1, (chartColumns-side)/(column+2))) {
		headings := []string{"To"}
		for _, s := range page {
			headings = append(headings, s.ID.name())
		}
		var rows [][]string
		var fleet rules.Seat
		for _, foe := range foes {
			if !near(foe, page) {
				continue
			}
			if foe.ID.seat() != fleet {
				fleet = foe.ID.seat()
				rows = append(rows, append([]string{"(" + string(fleet) + ")"}, make([]string, len(page))...))
			}
			row := []string{v.label(foe.ID)}
			for _, s := range page {
				row = append(row, s.sighting(foe))
			}
			rows = append(rows, row)
		}
		d.Table(headings, rows)
	}
}

// sighting is one cell of the range chart.
func (s *ship) sighting(foe *ship) string {
	if s.At.Distance(foe.At) > chartReach {
		return "-"
	}
	arc, boundary := s.Facing.ArcTo(s.At, foe.At)
	arcs := []space.Arc{arc}
	if boundary {
		arcs = []space.Arc{arc.Previous(), arc}
	}
	var names []string
	for _, a := range arcs {
		if s.Rolled {
			a = a.Mirror()
		}
		names = append(names, a.String())
	}
	return rangeAndBearing(s.At, foe.At, foe.Identified) + " " + strings.Join(names, "/")
}

// rangeAndBearing rounds the range up, so that 12.0 is within 12.
func rangeAndBearing(from, to space.Point, exact bool) string {
	const tenth = space.TU / 10
	distance, bearing := from.Distance(to), compass(from.Bearing(to))
	if !exact {
		return fmt.Sprintf("~%s %s", distance.Round(space.TU), bearing)
	}
	return fmt.Sprintf("%.1f %s", ((distance + tenth - 1) / tenth * tenth).Float(), bearing)
}

func compass(a space.Angle) string { return fmt.Sprintf("%03d", a.Round(space.Degree)/space.Degree) }

func gridPlace(p space.Point) string { return p.Round(space.TU / 10).String() }

// motion is the cells headed At, Vel, Crs and Face.
func (s *ship) motion() []string {
	if !s.Entered {
		return []string{"in FTL", "", "", ""}
	}
	return []string{gridPlace(s.At), strconv.Itoa(s.Velocity), compass(s.Course), strconv.Itoa(int(s.Facing))}
}

// nearestOf returns the nearest ship of some fleets, or nil.
func (v *view) nearestOf(to space.Point, owners ...rules.Seat) *ship {
	var nearest *ship
	var least space.Length
	for _, s := range v.Ships {
		if !s.inPlay() || !slices.Contains(owners, s.ID.seat()) {
			continue
		}
		if distance := s.At.Distance(to); nearest == nil || distance < least {
			nearest, least = s, distance
		}
	}
	return nearest
}

// printContacts lists what the other fleets have in space.
func (v *view) printContacts(d *rules.Document) {
	var contacts rules.Document
	for _, other := range v.Seats {
		if other.Name != v.me {
			v.printContactsOf(&contacts, other.Name)
		}
	}
	if len(contacts.Blocks) > 0 {
		d.Heading("Contacts")
		d.Text("Class and mass show once a ship is identified, within 36 tu or by a scan. Until then its figures are approximate.")
		d.Append(contacts)
	}
}

func (v *view) printContactsOf(d *rules.Document, owner rules.Seat) {
	ships := slices.DeleteFunc(v.shipsOf(owner), func(s *ship) bool { return !s.Entered })
	if len(ships) == 0 {
		return
	}
	d.Subheading("%s", v.fleetAndRole(owner))
	headings := []string{"Ship", "Class", "At", "Vel", "Crs", "Face"}
	from := v.nearestOf(ships[0].At, v.me)
	if from != nil {
		headings = append(headings, "Range, brg")
		d.Text("Ranges and bearings are from %s.", from.ID.name())
	}
	var rows [][]string
	var notes []string
	classes := map[string][]string{} // by band of mass
	for _, s := range ships {
		row := append([]string{s.ID.name(), cmp.Or(s.Class, "?")}, s.motion()...)
		if from != nil {
			row = append(row, rangeAndBearing(from.At, s.At, s.Identified))
		}
		rows = append(rows, row)
		if s.Band != "" && !slices.Contains(classes[s.Band], s.Class) {
			classes[s.Band] = append(classes[s.Band], s.Class)
		}
		if known := s.Dossier[v.me]; len(known.Facts) > 0 {
			notes = append(notes, fmt.Sprintf("%s, as scanned on turn %d: %s.", s.ID.name(), known.Turn, strings.Join(known.Facts, "; ")))
		}
	}
	d.Table(headings, rows)
	for _, band := range slices.Sorted(maps.Keys(classes)) {
		notes = append(notes, fmt.Sprintf("Mass %s: %s.", band, strings.Join(classes[band], ", ")))
	}
	d.List(append(notes, v.sightedOrdnance(owner)...)...)
}

// sightedOrdnance lists another fleet's fighters, missiles and salvos.
func (v *view) sightedOrdnance(owner rules.Seat) []string {
	var lines []string
	add := func(u unitID, what string, at space.Point) {
		if u.seat() == owner {
			lines = append(lines, fmt.Sprintf("%s: %s at %s%s.", v.label(u), what, gridPlace(at), v.gapTo(at, v.me)))
		}
	}
	for _, f := range v.Groups {
		if f.Flying && f.Strength > 0 {
			add(f.ID, words.Count(f.Strength, "fighter"), f.At)
		}
	}
	for _, m := range v.Missiles {
		add(m.ID, "missile heading "+compass(m.Heading), m.At)
	}
	for _, s := range v.Salvos {
		add(s.ID, "salvo", s.At)
	}
	return lines
}

// gapTo says how near a point is to some fleets, if it is near at all.
func (v *view) gapTo(at space.Point, owners ...rules.Seat) string {
	s := v.nearestOf(at, owners...)
	if s == nil || s.At.Distance(at) > chartReach {
		return ""
	}
	gap, _, _ := strings.Cut(rangeAndBearing(at, s.At, s.Identified || s.ID.seat() == v.me), " ")
	return fmt.Sprintf(", %s tu from %s", gap, v.label(s.ID))
}
