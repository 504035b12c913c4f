package box

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// Hexes is the size of the full galaxy: the centre and three rings.
const Hexes = 37

// MostValue is the most resources, or influence, that a planet can have.
const MostValue = 100

const (
	mostComponents = 200 // in one section
	mostPieces     = 100 // copies of a card, or units in a gift
	largest        = 10_000
	dieSides       = 10
)

var timings = []Timing{InPolitical, OnAgenda, InEconomy, InMovement, InBattle, InInvasion, InTechnology, InAnswer, AnyTime}

// An inspector finds what would make a changed box unplayable, and respells
// the names in it as the box does.
type inspector struct {
	*Box
	y        *yamlfile.YAML
	replaced []string // the sections that were emptied
}

// empty clears the sections that the file replaces.
func (in inspector) empty() {
	in.each("box.replace", "section that can be replaced", in.replaced, []string{"actions", "political", "technologies", "races", "tiles"})
	for _, section := range in.replaced {
		switch section {
		case "actions":
			in.Actions = nil
		case "political":
			in.Political = nil
		case "technologies":
			in.Technologies = nil
		case "races":
			in.Races = nil
		case "tiles":
			in.Tiles = nil
		}
	}
}

// named is each for a list that the file may have left as it was printed. Such
// a list just loses the components that the file has replaced.
func (in inspector) named(at, kind string, list *[]string, known []string) {
	if !in.y.Has(at) {
		*list = slices.DeleteFunc(*list, func(name string) bool { return !slices.Contains(known, name) })
	}
	in.each(at, kind, *list, known)
}

func (in inspector) inspect() {
	f := in.Figures
	in.within("box.figures", 0, largest, figures{
		"technology_price": f.TechnologyPrice, "technology_sale": f.TechnologySale,
		"annex_factor": f.AnnexFactor, "insurgence_loss": f.InsurgenceLoss,
	})
	in.within("box.figures", 0, mostPieces, figures{"draws": f.Draws})
	in.within("box.figures", 1, mostPieces, figures{"hand_limit": f.HandLimit, "homes_to_conquer": f.HomesToConquer})
	in.units()
	in.technologies()
	in.races()
	in.tiles()
	in.layouts()
	in.political()
	in.actions()
	for _, r := range in.Progression {
		in.within(keyPath("progression", r.Name), 0, largest, figures{
			"planets": r.Planets, "technologies": r.Technologies, "resources": r.Resources, "influence": r.Influence,
		})
	}
	// A misspelt rank would otherwise become the one that wins.
	for _, r := range in.Progression[len(Standard().Progression):] {
		in.y.Fault(keyPath("progression", r.Name), `There is no rank "%s". The ranks are %s.`, r.Name, words.And(keys(Standard().Progression)))
	}
}

func (in inspector) units() {
	for _, u := range in.Units {
		at := keyPath("units", u.Type)
		if _, known := find(Standard().Units, u.Type); !known {
			in.y.Fault(at, `There is no unit "%s". The units are %s.`, u.Type, words.And(keys(Standard().Units)))
		}
		in.within(at, 0, largest, figures{"cost": u.Cost, "sale": u.Sale})
		in.within(at, 0, dieSides, figures{"hits_on": u.HitsOn, "move": u.Move})
		in.within(at, 0, mostPieces, figures{"capacity": u.Capacity, "limit": u.Limit})
	}
}

func (in inspector) technologies() {
	for i := range in.Technologies {
		t := &in.Technologies[i]
		at := keyPath("technologies", t.Name)
		if !in.described(at, "technology", t.Name, t.Text, keys(Standard().Technologies)) {
			continue
		}
		choose(in, at+".colour", "colour", &t.Colour, Colours())
		in.each(at+".needs", "technology", t.Needs, keys(in.Technologies))
		in.each(at+".needs_any", "technology", t.NeedsAny, keys(in.Technologies))
		in.effects(at+".effects", &t.Effects)
	}
}

func (in inspector) races() {
	for i := range in.Races {
		r := &in.Races[i]
		at := keyPath("races", r.Name)
		if !in.described(at, "race", r.Name, r.Text, keys(Standard().Races)) {
			continue
		}
		if len(r.Planets) == 0 {
			in.y.Fault(at+".planets", "%s needs at least one home planet.", r.Name)
		}
		in.planets(at, r.Planets)
		in.within(at, 0, largest, figures{"credits": r.Credits})
		in.byUnit(at+".units", r.Units, 0, mostPieces)
		if r.Units[SpaceDock] > 0 {
			in.y.Fault(at+".units", "Every race starts with one dock, and no more. Leave docks out of this list.")
		}
		in.named(at+".technologies", "technology", &r.Technologies, keys(in.Technologies))
		in.named(at+".cards", "action card", &r.Cards, keys(in.Actions))
		in.effects(at+".effects", &r.Effects)
	}
}

func (in inspector) tiles() {
	if _, found := in.Tile(0); !found {
		in.y.Fault("box.tiles", "The box needs a tile 0, which lies in the centre.")
	}
	for i := range in.Tiles {
		t := &in.Tiles[i]
		at := keyPath("tiles", t.Number)
		if t.Number < 0 {
			in.y.Fault(at, "A tile goes by a number, such as 12.")
		}
		if t.Hazard != "" {
			choose(in, at+".hazard", "hazard", &t.Hazard, []Hazard{Asteroids, Supernova})
			if len(t.Planets) > 0 {
				in.y.Fault(at, "No ship could stop at this tile's planets. Remove them, or the hazard.")
			}
		}
		if t.Wormhole != "" {
			choose(in, at+".wormhole", "wormhole", &t.Wormhole, []string{"alpha", "beta"})
		}
		in.planets(at, t.Planets)
	}
}

func (in inspector) planets(at string, planets []Planet) {
	if !in.y.Has(at + ".planets") {
		return
	}
	if len(planets) > 3 {
		in.y.Fault(at+".planets", "A system has at most 3 planets, not %d.", len(planets))
		return
	}
	for i := range planets {
		p, at := &planets[i], fmt.Sprintf("%s.planets.%d", at, i)
		if words.Fold(p.Name) == "" || in.planetsCalled(p.Name) > 1 {
			in.y.Fault(at, `Each planet needs a name that no other has, and "%s" will not do.`, p.Name)
		}
		in.within(at, 0, MostValue, figures{"resources": p.Resources, "influence": p.Influence})
		if p.Specialty != "" {
			choose(in, at+".specialty", "colour", &p.Specialty, Colours())
		}
	}
}

func (in inspector) planetsCalled(name string) (n int) {
	count := func(planets []Planet) {
		for _, p := range planets {
			if words.Fold(p.Name) == words.Fold(name) {
				n++
			}
		}
	}
	for _, r := range in.Races {
		count(r.Planets)
	}
	for _, t := range in.Tiles {
		count(t.Planets)
	}
	return n
}

func (in inspector) layouts() {
	for i, l := range in.Layouts {
		at := keyPath("layouts", l.Players)
		if _, known := Standard().Layout(l.Players); !known {
			in.y.Fault(at, "A layout goes by its number of players, from 2 to 6.")
			continue
		}
		if len(l.Homes) != l.Players {
			in.y.Fault(at+".homes", "%d players need %d homes, not %d.", l.Players, l.Players, len(l.Homes))
		}
		in.within(at, 0, largest, figures{"odd_tile_fee": l.OddTileFee})
		in.named(at+".without", "action card", &in.Layouts[i].Without, keys(in.Actions))
		hexes := slices.Clone(l.Unused)
		for i, h := range l.Homes {
			hexes = append(hexes, h.Hex)
			in.within(fmt.Sprintf("%s.homes.%d", at, i), 0, largest, figures{"bonus": h.Bonus})
		}
		slices.Sort(hexes)
		for i, h := range hexes {
			if h < 1 || h >= Hexes || i > 0 && h == hexes[i-1] {
				in.y.Fault(at, "Hex %d cannot be listed here. Use hexes from 1 to %d, each once.", h, Hexes-1)
			}
		}
		if open := Hexes - 1 - len(hexes); open >= len(in.Tiles) {
			in.y.Fault(at, "This leaves %d hexes to fill, and the box has %d tiles to deal.", open, len(in.Tiles)-1)
		}
	}
}

// described tells a new component from a misspelt one, which has no text.
func (in inspector) described(at, kind, name, text string, standard []string) bool {
	if text != "" {
		return true
	}
	if slices.ContainsFunc(in.replaced, func(section string) bool { return at == keyPath(section, name) }) {
		in.y.Fault(at, `%s needs a "text", which tells the players what it does.`, name)
		return false
	}
	if slices.Contains(standard, name) {
		return true
	}
	meant, err := words.NamesOf(standard...).Find(kind, name)
	if err == nil {
		err = words.Refuse(`No %s is called "%s". Did you mean %s?`, kind, name, meant)
	}
	in.y.Fault(at, `%v To add a new one, give it a "text".`, err)
	return false
}

// figures are numbers by their keys in the file.
type figures map[string]int

func (in inspector) within(at string, least, most int, all figures) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if n := all[key]; n < least || n > most {
			in.y.Fault(at+"."+key, `"%s" must be from %d to %d, not %d.`, key, least, most, n)
		}
	}
}

func (in inspector) each(at, kind string, typed, known []string) {
	for i := range typed {
		choose(in, fmt.Sprintf("%s.%d", at, i), kind, &typed[i], known)
	}
}

// choose respells typed as the choice that it names.
func choose[S ~string](in inspector, at, kind string, typed *S, choices []S) {
	switch {
	case slices.Contains(choices, *typed):
	case *typed == "":
		in.y.Fault(at, `This needs a %s, such as "%s".`, kind, choices[0])
	default:
		found, err := words.NamesOf(choices...).Find(kind, string(*typed))
		if err != nil {
			in.y.Fault(at, "%v", err)
			return
		}
		*typed = found
	}
}

func respellKeys[S ~string](in inspector, at, kind string, m map[S]int, choices []S) {
	for _, typed := range slices.Sorted(maps.Keys(m)) {
		key, n := typed, m[typed]
		if choose(in, at+"."+string(typed), kind, &key, choices); key != typed {
			delete(m, typed)
			m[key] = n
		}
	}
}

func keyPath(section string, key any) string { return fmt.Sprintf("box.%s.%v", section, key) }

func keys[K comparable, C component[K]](list []C) []K {
	all := make([]K, len(list))
	for i, c := range list {
		all[i] = c.key()
	}
	return all
}
