package yard

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A complaint takes a fault, with the path of the entry in a fleet file.
type complaint func(path, format string, args ...any)

// inspect applies the rules that concern ships and the fleet as a whole (Cygnus 1).
func (f Fleet) inspect(limit int, complain complaint) {
	if len(f.Ships) == 0 {
		complain("ships", "The fleet has no ships. Under ships:, list each as - {name: Resolute, design: Lancer}.")
	}
	for i, s := range f.Ships {
		about := func(key, format string, args ...any) {
			complain(fmt.Sprintf("ships.%d.%s", i, key), "%.*s: %s", longestName, s.Name, fmt.Sprintf(format, args...))
		}
		if fault := nameFault(s.Name, f.Ships[:i]); fault != "" {
			complain(fmt.Sprintf("ships.%d.name", i), "%s", fault)
		}
		d, ok := f.Design(s.Design)
		if !ok {
			continue
		}
		if bays := d.Count(FighterBay); len(s.Fighters) > bays {
			about("fighters", "It has %s but %s. Each group needs a bay.", words.Count(len(s.Fighters), "fighter group"), words.Count(bays, "fighter bay"))
		}
		f.inspectPassage(s, d, about)
	}
	if points := f.Points(); points > limit {
		complain("ships", "The fleet costs %d points, %d over the limit of %d (Cygnus 1.2): %s.", points, points-limit, limit, f.sums())
	}
	f.inspectDiversity(complain)
}

// inspectPassage checks how a ship reaches the arena, and what it brings (Cygnus 1.6).
func (f Fleet) inspectPassage(s Ship, d Design, about complaint) {
	switch carrier := slices.IndexFunc(f.Ships, func(c Ship) bool { return c.Name == s.CarriedBy }); {
	case s.CarriedBy == "" && !d.FTL:
		about("design", "A %s has no FTL drive (Cygnus 1.6). Give the design ftl: true, or the ship carried_by: and the name of a tug or tender.", d.Name)
	case s.CarriedBy == "":
	case carrier < 0:
		about("carried_by", "It is carried by %.40q, but the fleet has no ship of that name.", s.CarriedBy)
	case f.Ships[carrier].CarriedBy != "":
		about("carried_by", "Its carrier, %s, is itself carried. Name a ship that jumps in by its own FTL drive.", s.CarriedBy)
	}
	load, room := 0, 0
	var terms []string
	for _, other := range f.Ships {
		if other.CarriedBy != "" && other.CarriedBy == s.Name {
			carried, _ := f.Design(other.Design)
			load, terms = load+carried.Mass, append(terms, fmt.Sprintf("%d for %s", carried.Mass, other.Name))
		}
	}
	for _, system := range d.Systems {
		if system.Kind == TenderBay || system.Kind == TugDrive {
			room += system.Capacity
		}
	}
	if load > room {
		about("design", "Its tug drives and tender bays can bring mass %d, but it is given %d: %s.", room, load, strings.Join(terms, " + "))
	}
}

// inspectDiversity wants two ships in each band of mass for every one in the
// band above (Cygnus 1.3).
func (f Fleet) inspectDiversity(complain complaint) {
	const band = 100
	var bands [mostMass/band + 1][]string
	for _, s := range f.Ships {
		if d, ok := f.Design(s.Design); ok {
			bands[d.Mass/band] = append(bands[d.Mass/band], s.Name)
		}
	}
	for i, above := range bands[1:] {
		if need, have := 2*len(above), len(bands[i]); have < need {
			complain("ships", "With %s of mass %d to %d (%s), the fleet needs 2 x %d = %d of mass %d to %d, but has %d (Cygnus 1.3). Add smaller ships first.",
				words.Count(len(above), "ship"), (i+1)*band, (i+2)*band-1, words.And(above),
				len(above), need, max(i*band, leastMass), (i+1)*band-1, have)
		}
	}
}

// sums spells out the fleet's price.
func (f Fleet) sums() string {
	var terms []string
	fighters, built := 0, map[string]int{}
	for _, s := range f.Ships {
		built[s.Design]++
		fighters += s.fighterPoints()
	}
	for _, d := range f.Designs {
		if built[d.Name] > 0 {
			terms = append(terms, fmt.Sprintf("%d x %d for %s", built[d.Name], d.Points, d.Name))
		}
	}
	if fighters > 0 {
		terms = append(terms, fmt.Sprintf("%d for fighters", fighters))
	}
	return strings.Join(terms, " + ")
}

const longestName = 32

var (
	plainName = lazy.Regexp(`^\pL[\pL\pM\pN '’.-]*$`)
	// These words part an order, wherever they stand in it.
	joiningWords = []string{"at", "as", "else"}
	// These mean something else as a target, or at the start of a line.
	takenNames = []string{"all", "also", "check", "end", "enlist", "from", "game", "help", "nearest", "pass", "press", "seat", "ship", "subject", "to"}
)

// nameFault says why orders could not use a ship's name, if they could not.
func nameFault(name string, others []Ship) string {
	folded := words.Fold(name)
	joins := func(word string) bool { return slices.Contains(joiningWords, word) }
	switch {
	case name == "":
		return "A ship has no name. Write, for example, name: Resolute."
	case len([]rune(name)) > longestName:
		return fmt.Sprintf("The name that starts %.*q is too long. Keep it to %d letters.", longestName, name, longestName)
	case !plainName().MatchString(name):
		return fmt.Sprintf("Orders could not use the name %q. Start with a letter, and keep to letters, digits, spaces, hyphens, apostrophes and full stops.", name)
	case slices.Contains(takenNames, folded), slices.ContainsFunc(strings.Fields(strings.ToLower(name)), joins):
		return fmt.Sprintf("The name %q would be read as part of an order. Choose another.", name)
	}
	for _, other := range others {
		switch theirs := words.Fold(other.Name); {
		case theirs == folded:
			return fmt.Sprintf("The fleet already has a ship called %s. Give each its own name.", other.Name)
		case labelsDecoy(theirs, folded), labelsDecoy(folded, theirs):
			return fmt.Sprintf("%s and %s would clash once a decoy is launched, as a ship and its decoy take -1 and -2 after the name. Rename one.", other.Name, name)
		}
	}
	return ""
}

// labelsDecoy reports whether label is what a ship or its decoy would be called.
// A name that ends in a number is spared, or Boat 1 could not sail with Boat 11.
func labelsDecoy(ship, label string) bool {
	rest, ok := strings.CutPrefix(label, ship)
	return ok && (rest == "1" || rest == "2") && strings.TrimRight(ship, "0123456789") == ship
}

func (f Fleet) designNames() (names words.Names[string]) {
	for _, d := range f.Designs {
		names.Add(d.Name, d.Name)
	}
	return names
}

func (f Fleet) shipNames() (names words.Names[string]) {
	for _, s := range f.Ships {
		names.Add(s.Name, s.Name)
	}
	return names
}
