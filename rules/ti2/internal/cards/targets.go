package cards

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// A cardAim is a way to read a target.
type cardAim struct {
	hint     string
	optional bool
	read     func(g *state.Game, typed string) (state.Target, error)
	// samples lists targets to try for an example. An aim with a hint has them.
	samples func(v *state.View) []string
}

var (
	cardWordAt = lazy.Regexp(`(?i)\s+(?:at|in)\s+|\s*,\s*`)
	cardWordTo = lazy.Regexp(`(?i)\s+to\s+|\s*(?:-+>|→)\s*`)
	cardWordBy = lazy.Regexp(`(?i)\s+(?:by|from)\s+`)
)

// cutAtWord parts typed text at the first match.
func cutAtWord(typed string, word *regexp.Regexp) (before, after string, found bool) {
	if at := word.FindStringIndex(typed); at != nil {
		return typed[:at[0]], typed[at[1]:], true
	}
	return typed, "", false
}

func aimAtRace(g *state.Game, typed string) (state.Target, error) {
	r, err := g.FindRace(typed)
	if err != nil {
		return state.Target{}, err
	}
	return state.Target{Words: r.String(), Race: r.Seat}, nil
}

func aimAtPlanet(g *state.Game, typed string) (state.Target, error) {
	p, err := g.FindPlanet(typed)
	if err != nil {
		return state.Target{}, err
	}
	return state.Target{Words: p.Name, Planet: p.Name, Hex: p.Hex}, nil
}

func aimAtSystem(g *state.Game, typed string) (state.Target, error) {
	s, err := g.FindSystem(typed)
	if err != nil {
		return state.Target{}, err
	}
	return state.Target{Words: g.Place(s.Hex), Hex: s.Hex}, nil
}

// aimAtFleet reads "Hacan AT Arnor".
func aimAtFleet(g *state.Game, typed string) (state.Target, error) {
	whose, where, found := cutAtWord(typed, cardWordAt())
	if !found {
		return state.Target{}, words.Refuse("Name both the race and the system.")
	}
	owner, err := aimAtRace(g, whose)
	if err != nil {
		return state.Target{}, err
	}
	t, err := aimAtSystem(g, where)
	t.Words, t.Race = owner.Words+" at "+t.Words, owner.Race
	return t, err
}

// aimAtShip reads "Hacan Cruiser AT Arnor".
func aimAtShip(g *state.Game, typed string) (state.Target, error) {
	ship, where, found := cutAtWord(typed, cardWordAt())
	fields := strings.Fields(ship)
	if !found || len(fields) < 2 {
		return state.Target{}, words.Refuse("Name the race, the ship and the system.")
	}
	k, err := state.FindKind(fields[len(fields)-1])
	if err != nil {
		return state.Target{}, err
	}
	t, err := aimAtFleet(g, strings.TrimSuffix(strings.Join(fields[:len(fields)-1], " "), "'s")+" at "+where)
	t.Kind, t.Words = k, g.NameOf(t.Race)+" "+state.KindName(k)+" at "+g.Place(t.Hex)
	return t, err
}

// aimAtRetreat reads "Arnor" or "Arnor TO Lor".
func aimAtRetreat(g *state.Game, typed string) (state.Target, error) {
	from, to, found := cutAtWord(typed, cardWordTo())
	t, err := aimAtSystem(g, from)
	if err != nil || !found {
		return t, err
	}
	refuge, err := aimAtSystem(g, to)
	t.Words, t.Refuge = t.Words+" to "+refuge.Words, &refuge.Hex
	return t, err
}

func aimAtAgenda(g *state.Game, typed string) (state.Target, error) {
	name, err := g.FindAgenda(typed)
	return state.Target{Words: name, Name: name}, err
}

// AimAtPlay reads "Plague", "Plague BY Sol" or "card 3".
func AimAtPlay(g *state.Game, typed string) (state.Target, error) {
	if n, err := strconv.Atoi(strings.Trim(strings.TrimPrefix(strings.ToLower(typed), "card"), " #")); err == nil && n > 0 {
		return state.Target{Words: "card " + strconv.Itoa(n), Number: n}, nil
	}
	name, whose, found := cutAtWord(typed, cardWordBy())
	card, err := g.FindCard(name)
	if err != nil || !found {
		return state.Target{Words: card.Name, Name: card.Name}, err
	}
	t, err := aimAtRace(g, whose)
	t.Words, t.Name = card.Name+" by "+t.Words, card.Name
	return t, err
}

// aimAtAnything keeps the player's words for the moderator.
func aimAtAnything(_ *state.Game, typed string) (state.Target, error) {
	const most = 200
	if n := utf8.RuneCountInString(typed); n > most {
		return state.Target{}, words.Refuse("That target runs to %d characters, and the most is %d.", n, most)
	}
	return state.Target{Words: typed, Name: words.Fold(typed)}, nil
}

// A cardNeed is something that must be true of a card's target. It goes by
// public facts, and its refusal reads as well to others as to the player.
type cardNeed func(g *state.Game, r *state.Race, t state.Target) error

func needOpponent(_ *state.Game, r *state.Race, t state.Target) error {
	if t.Race == r.Seat {
		return words.Refuse("This card is played on another race.")
	}
	return nil
}

func needNoHome(g *state.Game, _ *state.Race, t state.Target) error {
	if home := g.System(t.Hex).Home; home != "" {
		return words.Refuse("%s is in the home system of %s, where this card cannot be played.", g.Place(t.Hex), g.NameOf(home))
	}
	return nil
}

func needHeldPlanet(g *state.Game, _ *state.Race, t state.Target) error {
	if g.Planet(t.Planet).Owner == "" {
		return words.Refuse("Nobody holds %s.", t.Planet)
	}
	return nil
}

func needHeldSystem(g *state.Game, _ *state.Race, t state.Target) error {
	if !slices.ContainsFunc(g.System(t.Hex).Planets, func(p *state.Planet) bool { return p.Owner != "" }) {
		return words.Refuse("Nobody holds a planet at %s.", g.Place(t.Hex))
	}
	return nil
}

func needEnemyGarrison(g *state.Game, r *state.Race, t state.Target) error {
	switch p := g.Planet(t.Planet); {
	case p.Owner == r.Seat:
		return words.Refuse("%s holds %s, and this card is played on another race's planet.", r, p.Name)
	case len(g.Garrison(p, box.GroundForce)) == 0:
		return words.Refuse("There are no Ground Forces on %s.", p.Name)
	}
	return nil
}

// needFleet wants ships of the race named or, with none, the player's own.
func needFleet(g *state.Game, r *state.Race, t state.Target) error {
	if t.Race != "" {
		r = g.Race(t.Race)
	}
	if !slices.ContainsFunc(g.Fleet(r, t.Hex), func(u *state.Unit) bool { return state.IsShip(u.Kind) }) {
		return words.Refuse("%s has no ships at %s.", r, g.Place(t.Hex))
	}
	return nil
}

func needWarshipInReach(g *state.Game, r *state.Race, t state.Target) error {
	switch {
	case t.Kind != box.Cruiser && t.Kind != box.Dreadnought:
		return words.Refuse("This card hits a Cruiser or a Dreadnought.")
	case !slices.ContainsFunc(g.PlanetsOf(r), func(p *state.Planet) bool { return p.Hex == t.Hex }):
		return words.Refuse("%s holds no planet at %s.", r, g.Place(t.Hex))
	case len(state.OfKind(g.Fleet(g.Race(t.Race), t.Hex), t.Kind)) == 0:
		return words.Refuse("%s has no %s at %s.", g.NameOf(t.Race), state.KindName(t.Kind), g.Place(t.Hex))
	}
	return nil
}

func needDock(g *state.Game, _ *state.Race, t state.Target) error {
	if len(g.Garrison(g.Planet(t.Planet), box.SpaceDock)) == 0 {
		return words.Refuse("There is no Space Dock on %s.", t.Planet)
	}
	if !slices.ContainsFunc(g.Purchases, t.IsBuilding) {
		return words.Refuse("The Space Dock on %s is building nothing.", t.Planet)
	}
	return nil
}

func needCardsInHand(g *state.Game, _ *state.Race, t state.Target) error {
	if len(g.Race(t.Race).Hand) == 0 {
		return words.Refuse("%s holds no action cards.", t.Words)
	}
	return nil
}

func needNeutralNeighbour(g *state.Game, r *state.Race, t state.Target) error {
	switch p := g.Planet(t.Planet); {
	case p.Owner != "":
		return words.Refuse("%s is not neutral: %s holds it.", p.Name, g.NameOf(p.Owner))
	case p.Hex == 0:
		return words.Refuse("%s cannot be annexed.", p.Name)
	case !slices.ContainsFunc(g.PlanetsOf(r), func(own *state.Planet) bool { return state.Adjacent(own.Hex, p.Hex) }):
		return words.Refuse("%s holds no planet in a hex next to %s.", r, p.Name)
	}
	return nil
}

func needVote(g *state.Game, _ *state.Race, _ state.Target) error {
	if g.Agenda == "" {
		return words.Refuse("There is no agenda before the council.")
	}
	return nil
}

func needSameAgenda(g *state.Game, _ *state.Race, t state.Target) error {
	if t.Name != g.Agenda {
		return words.Refuse("The agenda is %s, not %s.", g.Agenda, t.Name)
	}
	return nil
}

func needHomeSystem(g *state.Game, r *state.Race, _ state.Target) error {
	if g.System(r.Home) == nil {
		return words.Refuse("%s has no home system on the board.", r)
	}
	return nil
}
