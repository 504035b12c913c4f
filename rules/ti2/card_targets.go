package ti2

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A target is what a card is played on. Each card uses the fields it needs.
type target struct {
	Words  string     `json:"words,omitempty"` // as an order spells it
	Race   rules.Seat `json:"race,omitempty"`
	Hex    int        `json:"hex,omitempty"`
	Planet string     `json:"planet,omitempty"`
	Kind   kind       `json:"kind,omitempty"`
	Name   string     `json:"name,omitempty"`   // of a card, or for the moderator
	Number int        `json:"number,omitempty"` // of a play
	Refuge *int       `json:"refuge,omitempty"` // a hex to retreat to
}

func (t target) same(other target) bool {
	t.Words, t.Refuge, other.Words, other.Refuge = "", nil, "", nil
	return t == other
}

// A cardAim is a way to read a target.
type cardAim struct {
	hint     string
	optional bool
	read     func(g *game, typed string) (target, error)
	// samples lists targets to try for an example. An aim with a hint has them.
	samples func(v *view) []string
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

func aimAtRace(g *game, typed string) (target, error) {
	r, err := g.findRace(typed)
	if err != nil {
		return target{}, err
	}
	return target{Words: r.String(), Race: r.Seat}, nil
}

func aimAtPlanet(g *game, typed string) (target, error) {
	p, err := g.findPlanet(typed)
	if err != nil {
		return target{}, err
	}
	return target{Words: p.Name, Planet: p.Name, Hex: p.Hex}, nil
}

func aimAtSystem(g *game, typed string) (target, error) {
	s, err := g.findSystem(typed)
	if err != nil {
		return target{}, err
	}
	return target{Words: g.place(s.Hex), Hex: s.Hex}, nil
}

// aimAtFleet reads "Hacan AT Arnor".
func aimAtFleet(g *game, typed string) (target, error) {
	whose, where, found := cutAtWord(typed, cardWordAt())
	if !found {
		return target{}, words.Refuse("Name both the race and the system.")
	}
	owner, err := aimAtRace(g, whose)
	if err != nil {
		return target{}, err
	}
	t, err := aimAtSystem(g, where)
	t.Words, t.Race = owner.Words+" at "+t.Words, owner.Race
	return t, err
}

// aimAtShip reads "Hacan Cruiser AT Arnor".
func aimAtShip(g *game, typed string) (target, error) {
	ship, where, found := cutAtWord(typed, cardWordAt())
	fields := strings.Fields(ship)
	if !found || len(fields) < 2 {
		return target{}, words.Refuse("Name the race, the ship and the system.")
	}
	k, err := findKind(fields[len(fields)-1])
	if err != nil {
		return target{}, err
	}
	t, err := aimAtFleet(g, strings.TrimSuffix(strings.Join(fields[:len(fields)-1], " "), "'s")+" at "+where)
	t.Kind, t.Words = k, g.nameOf(t.Race)+" "+kindName(k)+" at "+g.place(t.Hex)
	return t, err
}

// aimAtRetreat reads "Arnor" or "Arnor TO Lor".
func aimAtRetreat(g *game, typed string) (target, error) {
	from, to, found := cutAtWord(typed, cardWordTo())
	t, err := aimAtSystem(g, from)
	if err != nil || !found {
		return t, err
	}
	refuge, err := aimAtSystem(g, to)
	t.Words, t.Refuge = t.Words+" to "+refuge.Words, &refuge.Hex
	return t, err
}

func aimAtAgenda(g *game, typed string) (target, error) {
	var names words.Names[string]
	for _, c := range g.Box.Political {
		if c.Copies > 0 {
			names.Add(c.Name, c.Name)
		}
	}
	name, err := names.Find("political card", typed)
	return target{Words: name, Name: name}, err
}

// aimAtPlay reads "Plague", "Plague BY Sol" or "card 3".
func aimAtPlay(g *game, typed string) (target, error) {
	if n, err := strconv.Atoi(strings.Trim(strings.TrimPrefix(strings.ToLower(typed), "card"), " #")); err == nil && n > 0 {
		return target{Words: "card " + strconv.Itoa(n), Number: n}, nil
	}
	name, whose, found := cutAtWord(typed, cardWordBy())
	card, err := g.findCard(name)
	if err != nil || !found {
		return target{Words: card.Name, Name: card.Name}, err
	}
	t, err := aimAtRace(g, whose)
	t.Words, t.Name = card.Name+" by "+t.Words, card.Name
	return t, err
}

// aimAtAnything keeps the player's words for the moderator.
func aimAtAnything(_ *game, typed string) (target, error) {
	const most = 200
	if n := utf8.RuneCountInString(typed); n > most {
		return target{}, words.Refuse("That target runs to %d characters, and the most is %d.", n, most)
	}
	return target{Words: typed, Name: words.Fold(typed)}, nil
}

// A cardNeed is something that must be true of a card's target. It goes by
// public facts, and its refusal reads as well to others as to the player.
type cardNeed func(g *game, r *race, t target) error

func needOpponent(_ *game, r *race, t target) error {
	if t.Race == r.Seat {
		return words.Refuse("This card is played on another race.")
	}
	return nil
}

func needNoHome(g *game, _ *race, t target) error {
	if home := g.system(t.Hex).Home; home != "" {
		return words.Refuse("%s is in the home system of %s, where this card cannot be played.", g.place(t.Hex), g.nameOf(home))
	}
	return nil
}

func needHeldPlanet(g *game, _ *race, t target) error {
	if g.planet(t.Planet).Owner == "" {
		return words.Refuse("Nobody holds %s.", t.Planet)
	}
	return nil
}

func needHeldSystem(g *game, _ *race, t target) error {
	if !slices.ContainsFunc(g.system(t.Hex).Planets, func(p *planet) bool { return p.Owner != "" }) {
		return words.Refuse("Nobody holds a planet at %s.", g.place(t.Hex))
	}
	return nil
}

func needEnemyGarrison(g *game, r *race, t target) error {
	switch p := g.planet(t.Planet); {
	case p.Owner == r.Seat:
		return words.Refuse("%s holds %s, and this card is played on another race's planet.", r, p.Name)
	case len(g.garrison(p, groundForce)) == 0:
		return words.Refuse("There are no Ground Forces on %s.", p.Name)
	}
	return nil
}

// needFleet wants ships of the race named or, with none, the player's own.
func needFleet(g *game, r *race, t target) error {
	if t.Race != "" {
		r = g.race(t.Race)
	}
	if !slices.ContainsFunc(g.fleet(r, t.Hex), func(u *unit) bool { return isShip(u.Kind) }) {
		return words.Refuse("%s has no ships at %s.", r, g.place(t.Hex))
	}
	return nil
}

func needWarshipInReach(g *game, r *race, t target) error {
	switch {
	case t.Kind != cruiser && t.Kind != dreadnought:
		return words.Refuse("This card hits a Cruiser or a Dreadnought.")
	case !slices.ContainsFunc(g.planetsOf(r), func(p *planet) bool { return p.Hex == t.Hex }):
		return words.Refuse("%s holds no planet at %s.", r, g.place(t.Hex))
	case len(ofKind(g.fleet(g.race(t.Race), t.Hex), t.Kind)) == 0:
		return words.Refuse("%s has no %s at %s.", g.nameOf(t.Race), kindName(t.Kind), g.place(t.Hex))
	}
	return nil
}

func needDock(g *game, _ *race, t target) error {
	if len(g.garrison(g.planet(t.Planet), spaceDock)) == 0 {
		return words.Refuse("There is no Space Dock on %s.", t.Planet)
	}
	if !slices.ContainsFunc(g.Purchases, t.builds) {
		return words.Refuse("The Space Dock on %s is building nothing.", t.Planet)
	}
	return nil
}

func (t target) builds(p purchase) bool { return p.Planet == t.Planet && p.Kind != spaceDock }

func needCardsInHand(g *game, _ *race, t target) error {
	if len(g.race(t.Race).Hand) == 0 {
		return words.Refuse("%s holds no action cards.", t.Words)
	}
	return nil
}

func needNeutralNeighbour(g *game, r *race, t target) error {
	switch p := g.planet(t.Planet); {
	case p.Owner != "":
		return words.Refuse("%s is not neutral: %s holds it.", p.Name, g.nameOf(p.Owner))
	case p.Hex == 0:
		return words.Refuse("%s cannot be annexed.", p.Name)
	case !slices.ContainsFunc(g.planetsOf(r), func(own *planet) bool { return adjacent(own.Hex, p.Hex) }):
		return words.Refuse("%s holds no planet in a hex next to %s.", r, p.Name)
	}
	return nil
}

func needVote(g *game, _ *race, _ target) error {
	if g.Agenda == "" {
		return words.Refuse("There is no agenda before the council.")
	}
	return nil
}

func needSameAgenda(g *game, _ *race, t target) error {
	if t.Name != g.Agenda {
		return words.Refuse("The agenda is %s, not %s.", g.Agenda, t.Name)
	}
	return nil
}

func needHomeSystem(g *game, r *race, _ target) error {
	if g.system(r.Home) == nil {
		return words.Refuse("%s has no home system on the board.", r)
	}
	return nil
}
