package movement

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

const segments = 3 // Movement III.i

var (
	movesSlot     = rules.List("movement")
	SegmentTitles = [segments + 1]string{"", "1st Phase: ", "2nd Phase: ", "3rd Phase: "}
)

// A waypoint is a system, and the name that the order gave it.
type waypoint struct {
	Hex  int    `json:"hex"`
	Name string `json:"name"`
}

// A MoveOrder sends ships, and the cargo named with them, along a path.
type MoveOrder struct {
	Segment int         `json:"segment"` // of its first step
	Units   state.Force `json:"units"`
	Path    []waypoint  `json:"path"` // the start, then each hex entered
	Jump    bool        `json:"jump,omitempty"`
	// Headed means that a line under a later heading may carry the path on.
	Headed bool `json:"headed,omitempty"`
}

func (MoveOrder) Slot() rules.Slot { return movesSlot }

func (o MoveOrder) equal(other MoveOrder) bool {
	return o.Segment == other.Segment && o.Jump == other.Jump && o.Headed == other.Headed &&
		slices.Equal(o.Units, other.Units) && slices.Equal(o.Path, other.Path)
}

func (o MoveOrder) String() string {
	names := make([]string, len(o.Path))
	for i, w := range o.Path {
		names[i] = w.Name
	}
	line := fmt.Sprintf("%s, %s", o.Units, strings.Join(names, "->"))
	switch {
	case o.Jump:
		return "JUMP " + line
	case o.Headed:
		return SegmentTitles[o.Segment] + line
	}
	return line
}

// An EmbarkOrder puts units aboard ships of a kind.
type EmbarkOrder struct {
	Segment int          `json:"segment,omitempty"` // 0 is whenever a ship is there
	Units   state.Force  `json:"units"`
	From    waypoint     `json:"from"`
	Ship    box.UnitType `json:"ship"`
}

func (EmbarkOrder) Slot() rules.Slot { return movesSlot }

func (o EmbarkOrder) String() string {
	return fmt.Sprintf("%s%s, %s->%s", SegmentTitles[o.Segment], o.Units, o.From.Name, state.KindName(o.Ship))
}

// A noMoveOrder is the "None" under a heading.
type noMoveOrder struct {
	Segment int `json:"segment"`
}

func (noMoveOrder) Slot() rules.Slot { return movesSlot }
func (o noMoveOrder) String() string { return SegmentTitles[o.Segment] + "None" }

// An interdictOrder has fleets that could pass others stop them instead.
type interdictOrder struct{}

func (interdictOrder) Slot() rules.Slot { return rules.Single("interdict") }
func (interdictOrder) String() string   { return "INTERDICT" }

func movementForms(v *state.View) []rules.Form {
	return []rules.Form{
		{Pattern: "INTERDICT", Help: "Have your fleets with Light/Wave Deflectors stop those without, this turn.",
			Read: func(*rules.Line) ([]rules.Order, error) { return state.One(interdictOrder{}) }},
		{Pattern: "JUMP <ships and path...>", Help: "Make a spatial jump to any system, as in JUMP 2 Cruisers, Jord->Lor.",
			Read: v.Bind(readMovementLine)},
		{Pattern: "USE SHUTTLE [LOGISTICS] [:|,] <troops> {FROM|,} <planet> {TO|->} <destination>",
			Help: "Shuttle Ground Forces between your nearby planets once the ships have moved.", Read: v.Bind(readShuttle)},
		{Pattern: "Carrier, 2 GF, Arnor->Mecatol Rex", Free: true, Read: v.Bind(readMovementLine),
			Help: "Move ships and their cargo along a path. Embark with 2 GF, Arnor->Carrier. " +
				"The headings 1st Phase, 2nd Phase and 3rd Phase say in which segment the lines below start."},
	}
}

var (
	segmentHeading = lazy.Regexp(`(?i)^(?:(\d+(?:st|nd|rd|th)?|first|second|third|fourth)\s+(?:move(?:ment)?\s+)?(?:phase|segment)` +
		`|(?:phase|segment)\s*(\d+|one|two|three|four))\s*(?:$|[:.-]\s*(.*))`)
	// These belong to the cards' forms, or lose their bullet and come back.
	notAMove   = lazy.Regexp(`(?i)^(?:(?:play|use)\b|(?:[-•·]|\d{1,2}[.)])\s)`)
	moveVerb   = lazy.Regexp(`(?i)^(move|embark|jump)\b:?\s*`)
	looseArrow = lazy.Regexp(`(?i)\s+(?:to|-)\s+|\s*>\s*`)
)

// SegmentNumber reads the number in a heading, or returns 0.
func SegmentNumber(typed string) int {
	switch typed {
	case "1", "1st", "first", "one":
		return 1
	case "2", "2nd", "second", "two":
		return 2
	case "3", "3rd", "third", "three":
		return 3
	}
	return 0
}

// HeadingPrefix comes before a segment's number in a line's Heading.
const HeadingPrefix = "segment "

func readMovementLine(v *state.View, l *rules.Line) ([]rules.Order, error) {
	text := strings.Trim(words.Straighten(strings.ReplaceAll(l.Text, "*", "")), " \t.;!")
	if m := segmentHeading().FindStringSubmatch(text); m != nil {
		// Lines under a fourth heading must not fall to the third.
		l.Heading, text = HeadingPrefix+strings.ToLower(m[1]+m[2]), m[3]
		if text == "" && SegmentNumber(strings.ToLower(m[1]+m[2])) > 0 {
			return nil, nil
		}
		if text == "" {
			return nil, NoSuchSegment()
		}
	}
	number, headed := strings.CutPrefix(l.Heading, HeadingPrefix)
	segment := SegmentNumber(number)
	if headed && segment > 0 && slices.Contains([]string{"none", "nothing", "nomove", "nomoves"}, words.Fold(text)) {
		return state.One(noMoveOrder{segment})
	}
	o, err := ReadMove(v.Game, text, segment)
	switch {
	case err != nil:
		return nil, err
	case headed && segment == 0:
		return nil, NoSuchSegment()
	}
	return state.One(o)
}

// NoSuchSegment refuses a heading whose number is not a segment's.
func NoSuchSegment() error {
	return words.Refuse("Movement has three segments: 1st Phase, 2nd Phase and 3rd Phase.")
}

// ReadMove reads "Carrier, 2 GFs, Arnor->Lor" or "2 GFs, Arnor->Carrier".
func ReadMove(g *state.Game, text string, segment int) (rules.Order, error) {
	if notAMove().MatchString(text) {
		return nil, rules.ErrOther
	}
	verb := moveVerb().FindString(text)
	jump := words.Fold(verb) == "jump"
	stops, arrowed := strings.Split(text[len(verb):], "->"), strings.Contains(text, "->")
	if !arrowed {
		stops = looseArrow().Split(text[len(verb):], -1)
	}
	typedUnits, start := cutStart(g, stops[0])
	units, badUnits := state.ReadForce(typedUnits)
	from, badStart := readWaypoint(g, start)
	const model = "Write the units, a comma and the path, as in 2 Cruisers, Arnor->Lor."
	switch {
	case !arrowed && (badUnits != nil || badStart != nil) && !jump:
		return nil, rules.ErrOther
	case badUnits != nil && badStart != nil:
		return nil, words.Doubt(model)
	case badUnits != nil:
		return nil, words.Refuse("%v", badUnits)
	case badStart != nil:
		return nil, words.Refuse("%v %s", badStart, model)
	case len(stops) < 2:
		return nil, words.Refuse("This line does not say where to. %s", model)
	case units.Count(box.SpaceDock) > 0:
		return nil, words.Refuse("A Space Dock cannot move.")
	case !slices.ContainsFunc(units, func(l state.Lot) bool { return state.IsShip(l.Kind) }):
		return readEmbark(EmbarkOrder{Segment: segment, Units: units, From: from}, stops[1:])
	}
	return readPath(g, MoveOrder{Segment: max(segment, 1), Headed: segment > 0, Units: units, Path: []waypoint{from}, Jump: jump}, stops[1:])
}

// cutStart parts the units from the place that they start at.
func cutStart(g *state.Game, text string) (units, start string) {
	words := strings.Fields(strings.NewReplacer(",", " , ", ":", " , ").Replace(text))
	for i, word := range slices.Backward(words) {
		if slices.Contains([]string{",", "from", "at"}, strings.ToLower(word)) {
			return strings.Join(words[:i], " "), strings.Join(words[i+1:], " ")
		}
	}
	const longestName = 3 // words
	for i := max(len(words)-longestName, 0); i < len(words); i++ {
		if _, err := g.FindSystem(strings.Join(words[i:], " ")); err == nil {
			return strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		}
	}
	return text, ""
}

func readWaypoint(g *state.Game, typed string) (waypoint, error) {
	s, err := g.FindSystem(typed)
	if err != nil {
		return waypoint{}, err
	}
	if p, err := g.FindPlanet(typed); err == nil && p.Hex == s.Hex {
		return waypoint{s.Hex, p.Name}, nil
	}
	return waypoint{s.Hex, fmt.Sprintf("hex %d", s.Hex)}, nil
}

func readEmbark(o EmbarkOrder, stops []string) (rules.Order, error) {
	ships, err := state.ReadForce(stops[0])
	if err != nil || len(stops) > 1 || len(ships) > 1 || !state.IsShip(ships[0].Kind) {
		return nil, words.Refuse("Only ships move by themselves. Embark with %s, %s->Carrier, and move the Carrier on a line of its own.",
			o.Units, o.From.Name)
	}
	o.Ship = ships[0].Kind
	return o, nil
}

func readPath(g *state.Game, o MoveOrder, stops []string) (rules.Order, error) {
	switch last := o.Segment + len(stops) - 1; {
	case o.Jump && last > 1:
		return nil, words.Refuse("A jump is one step, made in the 1st Phase, as in JUMP 2 Cruisers, Jord->Lor.")
	case last > segments:
		return nil, words.Refuse("This path would end in segment %d. Movement has %d segments, of one hex each.", last, segments)
	}
	for _, stop := range stops {
		w, err := readWaypoint(g, stop)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		o.Path = append(o.Path, w)
	}
	return o, nil
}

// WithoutSegment returns an order without the heading of its segment.
func WithoutSegment(order string) string {
	if heading := segmentHeading().FindStringSubmatch(order); heading != nil {
		return heading[3]
	}
	return order
}
