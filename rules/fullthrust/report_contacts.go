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

func compass(a space.Angle) string { return fmt.Sprintf("%03d", a.Round(space.Degree)/space.Degree) }

func gridPlace(p space.Point) string { return p.Round(space.TU / 10).String() }

var motionHeadings = []string{"At", "Vel", "Crs", "Face", "Drifts to"}

// motion is the cells under motionHeadings.
func (v *view) motion(s *ship) []string {
	if !s.Entered {
		return []string{"in FTL", "", "", "", ""}
	}
	return []string{gridPlace(s.At), strconv.Itoa(s.Velocity), compass(s.Course), strconv.Itoa(int(s.Facing)), gridPlace(v.next(s))}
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

// contacts lists what the other fleets have in space, and what it has shown.
func (v *view) contacts() (d rules.Document) {
	var fleets rules.Document
	for _, other := range v.Seats {
		if v.allied(v.me, other.Name) {
			fleets.Append(v.fleet(other.Name))
		} else if other.Name != v.me {
			v.printContactsOf(&fleets, other.Name)
		}
	}
	if len(fleets.Blocks) > 0 {
		d.Heading("Contacts")
		d.Text("Class and mass show once a ship is identified: any other fleet does that by coming within 36 tu, or by a scan. Until then its figures are approximate.")
		d.Append(fleets)
	}
	return d
}

func (v *view) printContactsOf(d *rules.Document, owner rules.Seat) {
	ships := slices.DeleteFunc(v.shipsOf(owner), func(s *ship) bool { return !s.Entered })
	if len(ships) == 0 {
		return
	}
	d.Subheading("%s", v.fleetAndRole(owner))
	var rows [][]string
	var notes []string
	classes := map[string][]string{} // by band of mass
	for _, s := range ships {
		rows = append(rows, append([]string{s.ID.name(), cmp.Or(s.Class, "?")}, v.motion(s)...))
		if s.Band != "" && !slices.Contains(classes[s.Band], s.Class) {
			classes[s.Band] = append(classes[s.Band], s.Class)
		}
		if seen := s.Seen.String() + when(s.Core.Hulk, "; it is a hulk"); seen != "" {
			notes = append(notes, fmt.Sprintf("Seen of %s: %s.", s.ID.name(), strings.TrimPrefix(seen, "; ")))
		}
		if known := s.Dossier[v.me]; len(known.Facts) > 0 {
			notes = append(notes, fmt.Sprintf("%s, as scanned on turn %d: %s.", s.ID.name(), known.Turn, strings.Join(known.Facts, "; ")))
		}
	}
	d.Table(append([]string{"Ship", "Class"}, motionHeadings...), rows)
	for _, band := range slices.Sorted(maps.Keys(classes)) {
		notes = append(notes, fmt.Sprintf("Somewhere in the mass range %s: %s.", band, strings.Join(classes[band], ", ")))
	}
	if from := v.nearestOf(ships[0].At, v.me); from != nil {
		to := v.nearestOf(from.At, owner)
		notes = append(notes, fmt.Sprintf("From %s, %s is %s tu away on bearing %s.",
			from.ID.name(), to.ID.name(), spellRange(from.At.Distance(to.At), to.exact()), compass(from.At.Bearing(to.At))))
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
	return fmt.Sprintf(", %s tu from %s", spellRange(at.Distance(s.At), s.exact()), v.label(s.ID))
}
