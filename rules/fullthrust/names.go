package fullthrust

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// live lists the units of some kinds that are still in the game, whether in
// space, in FTL or in a bay.
func (g *game) live(kinds unitKind) []unitID {
	var units []unitID
	add := func(kind unitKind, u unitID, alive bool) {
		if kinds&kind != 0 && alive {
			units = append(units, u)
		}
	}
	for _, s := range g.Ships {
		add(forShips, s.ID, !s.Destroyed && !s.Withdrawn)
	}
	for _, f := range g.Groups {
		add(forGroups, f.ID, f.Strength > 0)
	}
	for _, m := range g.Missiles {
		add(forMissiles, m.ID, true)
	}
	for _, s := range g.Salvos {
		add(forSalvos, s.ID, true)
	}
	return units
}

const anyUnit = forShips | forGroups | forMissiles | forSalvos

// label returns a unit's name, with its seat if another seat has one so called.
func (g *game) label(u unitID) string {
	name := u.name()
	clashes := func(other unitID) bool { return other != u && strings.EqualFold(other.name(), name) }
	if first(g.Ships, func(s *ship) bool { return clashes(s.ID) }) != nil ||
		first(g.Groups, func(f *group) bool { return clashes(f.ID) }) != nil ||
		first(g.Missiles, func(m *missile) bool { return clashes(m.ID) }) != nil ||
		first(g.Salvos, func(s *salvo) bool { return clashes(s.ID) }) != nil {
		return string(u)
	}
	return name
}

// findOwn returns the reader's own live unit that typed names.
func (v *view) findOwn(kinds unitKind, typed string) (unitID, error) {
	return v.findAmong(kinds, typed, "of yours", func(u unitID) bool { return u.seat() == v.me })
}

// A selfError refuses a ship as the object of its own order. In an order for
// several ships that is no mistake: the others obey.
type selfError struct{ error }

// findConsort returns another ship of the reader's, for u to do something to.
func (v *view) findConsort(u unitID, typed, verb string) (unitID, error) {
	other, err := v.findOwn(forShips, typed)
	if err == nil && other == u {
		return "", selfError{words.Refuse("A ship cannot %s itself. Name another ship of yours.", verb)}
	}
	return other, err
}

// meansNearest reports whether a target is typed as NEAREST, and no ship is so called.
func (v *view) meansNearest(typed string) bool {
	want := words.Fold(typed)
	return want == "nearest" && !slices.ContainsFunc(v.Ships, func(s *ship) bool { return words.Fold(s.ID.name()) == want })
}

// findOther returns the live unit of another seat that typed names.
func (v *view) findOther(kinds unitKind, typed string) (unitID, error) {
	return v.findAmong(kinds, typed, "of another fleet", func(u unitID) bool { return u.seat() != v.me })
}

// findTarget is findOther for a unit that the reader may attack (2.10).
func (v *view) findTarget(kinds unitKind, typed string) (unitID, error) {
	u, err := v.findOther(kinds, typed)
	if err == nil && !v.mayAttack(v.me, u.seat()) {
		if v.allied(v.me, u.seat()) {
			return "", words.Refuse("%s belongs to %s, your ally. You may attack only %s.", u.name(), u.seat(), words.And(v.foes(v.me)))
		}
		return "", words.Refuse("%s belongs to %s, and you may attack only %s (rule 2.10).",
			u.name(), u.seat(), words.And(v.foes(v.me)))
	}
	return u, err
}

func (v *view) findAmong(kinds unitKind, typed, whose string, fits func(unitID) bool) (unitID, error) {
	var names words.Names[unitID]
	var namesakes []unitID
	want := words.Fold(typed)
	for _, u := range v.live(kinds) {
		if !fits(u) {
			continue
		}
		if names.Add(u, u.name(), string(u)); words.Fold(u.name()) == want {
			namesakes = append(namesakes, u)
		}
	}
	if len(namesakes) > 1 {
		return "", words.Refuse("More than one unit is called %s. Write %s.", namesakes[0].name(), words.Or(namesakes))
	}
	// The name of a lost ship must not pass for the start of another's.
	if _, exact := names.Exact(typed); !exact && kinds&forShips != 0 {
		if lost := first(v.Ships, func(s *ship) bool {
			return (s.Destroyed || s.Withdrawn) && fits(s.ID) && (words.Fold(s.ID.name()) == want || words.Fold(string(s.ID)) == want)
		}); lost != nil {
			return "", words.Refuse("%s has %s.", lost.ID.name(), cmp.Or(when(lost.Destroyed, "been destroyed"), "left the exercise"))
		}
	}
	u, err := names.Find("unit "+whose, typed)
	if err != nil {
		return "", words.Refuse("%s", err)
	}
	return u, nil
}
