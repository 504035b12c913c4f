package vocabulary

import (
	"cmp"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/movement"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// The topics of a list of moves. Its subjects are the places named, the start first.
const (
	topicFrom  = "from"
	topicTo    = "to"
	topicRoute = "route"
	// topicLoaded is set once troops have boarded, and "it" is the carrier.
	topicLoaded = "loaded"
)

func (v *speaker) movePhrases() []phrase.Phrase {
	const (
		move  = "{move|send|fly|take|bring|put|go|head|advance|proceed|shift|sail|push|travel|ferry|transport|carry} [<number> hex]"
		cargo = "[~ {[along|together|loaded] with|carry|take|escorted by|load|pick up|by|on|in|aboard|include} <lot...> [{on|in|aboard} <ship:kind>|embarked|loaded|along|as escort|in tow]]"
		to    = "{to|->|for|go in|into|toward|onto|over to|up to|back to|on to}"
		via   = "[~ {via|through|by way of} <via:place...> [and]]"
		// "Then" is padding, but here it must be said.
		onward = "~ [and] {" + to + "|then} <to:place>"
		path   = via + " ~ " + to + " <to:place> [" + onward + " [" + onward + "]] " + via
		from   = "[~ [from|at|in|on|out of] <from:place>]"
		after  = "[~ {from|out of} <from:place>]"
		route  = "[from] <from:place> " + path
	)
	moving := func(means func(*phrase.Match, *phrase.Reading) error) func(*phrase.Match, *phrase.Reading) error {
		return func(m *phrase.Match, r *phrase.Reading) error {
			// After the moves, "4 GF to Lor" is a landing.
			if v.Phase == state.PhaseInvasion || v.Phase == state.PhaseBattle || v.Phase == state.PhaseEconomy && !m.Has("from") && !m.Says("move", "send") {
				return rules.ErrOther
			}
			return means(m, r)
		}
	}
	return []phrase.Phrase{
		{Pattern: "[" + move + " [in] ~] {<lot...>|<it:carrier>} " + cargo + " " + from + " " + cargo + " [~ [and] [all] " + move + " [them|it] " + from + "] {" + path + "|there} " + after + " " + cargo + " [behind them]", Means: moving(v.move)},
		{Pattern: "[" + move + "] <lot...> " + cargo + " ~ <from:place> [-|,] <to:place> [[-|,] <to:place> [[-|,] <to:place>]]", Means: moving(v.move)},
		{Pattern: "[" + move + "] {" + route + "|" + path + "} ~ [with|send|move] <lot...> " + cargo + " " + after, Means: moving(v.move)},
		{Pattern: "<ship:kind> " + from + " {pick up|load|embark} <lot...> " + from + " ~ and " + move + " [them] " + path, Means: moving(v.move)},
		{Pattern: "{segment|phase} <number> :", Means: v.during(state.PhaseMovement, headSegment)},
		{Pattern: "{<number> {st|nd|rd}|<number:ordinal>} [move] {segment|phase} :", Means: v.during(state.PhaseMovement, headSegment)},
		{Pattern: "{attack|take|hit} <to:place> " + from + " with <lot...> " + cargo + " " + after, Means: v.during(state.PhaseMovement, v.move)},
		{Pattern: "{[" + move + "] {" + route + "|" + path + "|[from|at] <from:place>}|activate <to:place>}", Means: v.during(state.PhaseMovement, v.headMoves)},
		{Pattern: "[" + move + " [in]] <lot...> " + cargo + " " + from, Means: v.during(state.PhaseMovement, func(m *phrase.Match, r *phrase.Reading) error {
			if r.Topic != topicRoute && r.Topic != topicTo {
				return rules.ErrOther
			}
			return v.move(m, r)
		})},
		{Pattern: "{{load|embark|put} [up] <lot...> " + from + " [{onto|on|on to|into|aboard|in|->} [a] <ship:kind>]|<lot...> " + from + " {board|embark [on|onto]|load [onto|on|into]|onto|aboard} <ship:kind>|" +
			"take <lot...> " + from + " aboard [<ship:kind>]|<ship:kind> " + from + " take {<lot...> aboard|aboard <lot...>}|" +
			"[load] <ship:kind> " + from + " {with|load|pick up|embark} <lot...>} " + from, Means: moving(v.load)},
		{Pattern: "{{leave|keep} {<lot...>|<rest:others>} [behind|back|alone] [{at|in|on|guard} <from:place>|home|where {it is|they are}|aboard|on <ship:kind>]|" +
			"{<lot...>|<rest:others>} " + from + " ~ [can] {stay|hold|remain|sit|wait|[is|are] not move|no move|guard|{is|are} left} [home|put|behind|back|position|in place|in port|where {it is|they are}|aboard|[at|in|on] <from:place>|on <ship:kind>]} " +
			"[{to {guard|defend|hold}|as [a] {garrison|guard|reserve}} [it|<place>]]", Means: v.stay},
		{Pattern: "{no [fleet|ship] {move|movement}|[am|are] not move [anything|any ship]|{nothing|nobody} [else] move|{move|movement} ~ {nothing|none}|[[all] {fleet|ship} [are all]] {hold|stay} {position|put}|no other move}" + forMe, Means: v.nothingIn(state.PhaseMovement)},
	}
}

func headSegment(m *phrase.Match, r *phrase.Reading) error {
	if movement.SegmentNumber(m.Get("number")) == 0 {
		return movement.NoSuchSegment()
	}
	r.Heading, r.Awaits = movement.HeadingPrefix+m.Get("number"), true
	return nil
}

// headMoves notes a place or a route that heads a list.
func (v *speaker) headMoves(m *phrase.Match, r *phrase.Reading) error {
	from, path := v.placesOf(m, "from"), v.pathIn(m)
	r.Subjects, r.Topic, r.Awaits = slices.Concat(from, path), topicRoute, true
	if len(path) == 0 {
		r.Topic = topicFrom
	} else if len(from) == 0 {
		r.Topic = topicTo
	}
	return nil
}

func (v *speaker) pathIn(m *phrase.Match) []string {
	return slices.Concat(v.placesOf(m, "via"), v.placesOf(m, "to"))
}

// unmoved returns the units in a hex, or anywhere, that the mail has not yet ordered.
func (v *speaker) unmoved(r *phrase.Reading, place string) state.Force {
	here := func(int) bool { return true }
	if s, err := v.FindSystem(place); err == nil {
		here = func(hex int) bool { return hex == s.Hex }
	}
	left := state.ForceOf(find.All(v.UnitsOf(v.Me), func(u *state.Unit) bool { return here(u.Hex) }))
	spend := func(o *phrase.Order) {
		if d := v.departureOf(cmp.Or(o.Text, o.Note)); here(d.hex) {
			for _, l := range d.units {
				if n := min(l.Count, left.Count(l.Kind)); n > 0 {
					left = left.Plus(l.Kind, -n)
				}
			}
		}
	}
	for _, o := range r.Earlier {
		spend(o)
	}
	for i := range r.Orders {
		spend(&r.Orders[i])
	}
	return slices.DeleteFunc(left, func(l state.Lot) bool { return l.Count == 0 })
}

// A departure is the units that an order takes from a hex.
type departure struct {
	hex   int
	units state.Force
}

func (v *speaker) departureOf(order string) departure {
	d, known := v.departures[order]
	if known {
		return d
	}
	switch given, _ := movement.ReadMove(v.View.Game, movement.WithoutSegment(order), 0); given := given.(type) {
	case movement.MoveOrder:
		// A line that carries a path on starts where nothing stood.
		if start := given.Path[0].Hex; len(v.UnitsIn(v.Me, start)) > 0 {
			d = departure{start, given.Units}
		}
	case movement.EmbarkOrder:
		d = departure{given.From.Hex, given.Units}
	}
	v.departures[order] = d
	return d
}

// onlyPlaceOf names the one system that holds the reader's units of a kind, if there is just one.
func (v *speaker) onlyPlaceOf(k box.UnitType) string {
	units := state.OfKind(v.UnitsOf(v.Me), k)
	if len(units) == 0 || slices.ContainsFunc(units, func(u *state.Unit) bool { return u.Hex != units[0].Hex }) {
		return ""
	}
	return v.Place(units[0].Hex)
}

// origin returns where a match's units start: as named, or the one place that has them.
func (v *speaker) origin(m *phrase.Match, r *phrase.Reading) (string, error) {
	named := slices.Compact(v.placesOf(m, "from"))
	switch {
	case len(named) > 1:
		return "", rules.ErrOther
	case len(named) == 1:
		return named[0], nil
	case r.Topic != "" && r.Topic != topicTo:
		return r.Subjects[0], nil
	}
	var places []string
	for _, name := range slices.Concat(m.Values("kind"), m.Values("ship")) {
		// Troops and Fighters are where their ship is.
		if k, _ := state.FindKind(name); state.IsShip(k) {
			places = append(places, v.onlyPlaceOf(k))
		}
	}
	if len(places) == 0 && m.Has("kind") {
		places = append(places, v.onlyPlaceOf(box.Carrier))
	}
	if places = slices.Compact(places); len(places) != 1 || places[0] == "" {
		return "", words.Refuse("Say where they start, with a line for each start, as in 2 Cruisers, Arnor->Lor.")
	}
	return places[0], nil
}

func (v *speaker) move(m *phrase.Match, r *phrase.Reading) error {
	from, err := v.origin(m, r)
	if err != nil || m.Has("it") && r.Topic != topicLoaded {
		return cmp.Or(err, rules.ErrOther)
	}
	atHand := v.unmoved(r, from)
	if m.Says("same") {
		atHand = v.lastMoved(r)
	}
	units, err := forceIn(m, r, atHand, state.IsShip)
	if (m.Has("it") || m.Get("ship") == state.KindName(box.Carrier)) && units.Count(box.Carrier) == 0 && (err == nil || !m.Has("lot")) {
		units, err = units.Plus(box.Carrier, 1), nil
	}
	if err != nil {
		return err
	}
	if m.Says("everything") && !m.Has("kind") && atHand.Count(box.GroundForce)+atHand.Count(box.Fighter) > 0 {
		units, _ = forceIn(m, r, atHand, func(k box.UnitType) bool { return k != box.SpaceDock && k != box.PDS })
		r.Doubt = `"Everything" may or may not include what the ships can carry.`
	}
	path := v.pathIn(m)
	switch {
	case len(path) > 0:
	case m.Says("there"):
		if path = v.lastNamed(r); path == nil {
			return rules.ErrOther
		}
	case r.Topic == topicTo:
		path = r.Subjects
	case r.Topic == topicRoute:
		path = r.Subjects[1:]
	default:
		return rules.ErrOther
	}
	r.Doubt = cmp.Or(r.Doubt, doubtOfBrackets(r, units))
	if r.Topic == topicLoaded {
		r.Subjects, r.Topic = nil, ""
	}
	r.Say("%s%s, %s", segmentOf(r), units, strings.Join(v.filledIn(slices.Concat([]string{from}, path)), "->"))
	return nil
}

var (
	withCargo = lazy.Regexp(`(?i)\([^)]*\b(?:loaded|laden|full|cargo)\b`)
	lessOne   = lazy.Regexp(`(?i)\([^)]*\b(?:(?:leav|keep)\w* one|one (?:\w+ )?(?:stay|remain))`)
)

// doubtOfBrackets finds words in brackets that would pass for a comment, but change who goes.
func doubtOfBrackets(r *phrase.Reading, units state.Force) string {
	empty := units.Count(box.Carrier) > 0 && units.Count(box.GroundForce)+units.Count(box.Fighter) == 0 && r.Topic != topicLoaded
	switch {
	case empty && withCargo().MatchString(r.Line):
		return "This does not say what the Carrier is to carry."
	case lessOne().MatchString(r.Line):
		return "This may leave one of them behind. Give the number that is to move."
	}
	return ""
}

// lastMoved returns the units of the order before.
func (v *speaker) lastMoved(r *phrase.Reading) (units state.Force) {
	if above := r.SoFar(); len(above) > 0 {
		typed, _ := cutRoute(above[0].Text)
		units, _ = state.ReadForce(movement.WithoutSegment(typed)) // none, if that was no move
	}
	return units
}

var orderEnd = lazy.Regexp(`.*(?:->| ON )`)

// lastNamed returns, as a path, the system that the order before ends with.
func (v *speaker) lastNamed(r *phrase.Reading) []string {
	if above := r.SoFar(); len(above) > 0 {
		if s, err := v.FindSystem(orderEnd().ReplaceAllString(above[0].Text, "")); err == nil {
			return []string{v.Place(s.Hex)}
		}
	}
	return nil
}

// segmentOf returns the heading that the lines above have given, so that the order can stand alone.
func segmentOf(r *phrase.Reading) string {
	return movement.SegmentTitles[movement.SegmentNumber(strings.TrimPrefix(r.Heading, movement.HeadingPrefix))]
}

// filledIn adds to a path of two systems the one between them, if there is only one.
func (v *speaker) filledIn(path []string) []string {
	from, errFrom := v.FindSystem(path[0])
	to, errTo := v.FindSystem(path[len(path)-1])
	if len(path) != 2 || errFrom != nil || errTo != nil || state.Distance(from.Hex, to.Hex) != 2 || state.WormholeJoins(v.View.Game, from.Hex, to.Hex) {
		return path
	}
	if between := find.All(v.Neighbours(from.Hex), func(s *state.System) bool { return state.Adjacent(s.Hex, to.Hex) }); len(between) == 1 {
		return []string{path[0], v.Place(between[0].Hex), path[1]}
	}
	return path
}

func (v *speaker) load(m *phrase.Match, r *phrase.Reading) error {
	from, err := v.origin(m, r)
	if err != nil {
		return err
	}
	units, err := forceIn(m, r, v.unmoved(r, from), func(k box.UnitType) bool { return k == box.GroundForce })
	if err != nil || slices.ContainsFunc(units, func(l state.Lot) bool { return state.IsShip(l.Kind) }) {
		return cmp.Or(err, rules.ErrOther)
	}
	r.Say("%s%s, %s->%s", segmentOf(r), units, from, cmp.Or(m.Get("ship"), state.KindName(box.Carrier)))
	r.Subjects, r.Topic = []string{from}, topicLoaded
	return nil
}

// stay notes units that are to stay, so that "the other cruisers" leaves them out.
func (v *speaker) stay(m *phrase.Match, r *phrase.Reading) error {
	r.Idle, r.Remark = r.Idle || v.Phase == state.PhaseMovement || v.Phase == state.PhaseInvasion, true
	if v.Phase == state.PhaseInvasion && !m.Has("from") {
		noteKeptAboard(m, r)
	}
	if !m.Has("kind") || v.Phase != state.PhaseMovement {
		return nil
	}
	place := ""
	if m.Has("planet", "hex") { // "home" is wherever they are
		place = v.placeOf(m, "from")
	}
	atHand := v.unmoved(r, place)
	doubt := r.Doubt
	units, err := forceIn(m, r, atHand, state.IsShip)
	if r.Doubt = doubt; err != nil || slices.ContainsFunc(units, func(l state.Lot) bool { return l.Count > atHand.Count(l.Kind) }) {
		return words.Refuse("The lines above leave fewer than that to stay. Give the number that is to move.")
	}
	for _, l := range units {
		if at := cmp.Or(place, v.onlyPlaceOf(l.Kind)); at != "" && state.IsShip(l.Kind) {
			r.Add(phrase.Order{Note: l.String() + ", " + at + "->" + at})
		} else if at != "" {
			r.Add(phrase.Order{Note: l.String() + ", " + at + "->Carrier"})
		}
	}
	return nil
}

// boardTroops puts troops that were given a route of their own aboard the carrier that takes it.
func (v *speaker) boardTroops(orders []*phrase.Order) {
	for _, o := range orders {
		typed, route := cutRoute(o.Text)
		troops, err := state.ReadForce(movement.WithoutSegment(typed))
		if _, embarks := state.ReadForce(route[strings.LastIndex(route, ">")+1:]); o.Fixed || route == "" || err != nil || embarks == nil ||
			slices.ContainsFunc(troops, func(l state.Lot) bool { return state.IsShip(l.Kind) }) {
			continue
		}
		ferry := find.First(orders, func(other *phrase.Order) bool {
			ships, its := cutRoute(other.Text)
			return its == route && strings.Contains(ships, state.KindName(box.Carrier))
		})
		switch start, _, _ := strings.Cut(route, "->"); {
		case ferry == nil:
			o.Text, o.Doubt = typed+", 1 Carrier, "+route, "Only ships move by themselves."
		case ferry.Fixed:
			o.Text = typed + ", " + start + "->Carrier"
		default:
			ferry.Text, o.Text = strings.TrimSuffix(ferry.Text, route)+troops.String()+", "+route, ""
			o.Into = ferry
		}
	}
}

// cutRoute parts a move into its units and its path.
func cutRoute(order string) (units, route string) {
	at := strings.LastIndex(order, ", ")
	if at < 0 || !strings.Contains(order[at:], "->") {
		return order, ""
	}
	return order[:at], order[at+len(", "):]
}
