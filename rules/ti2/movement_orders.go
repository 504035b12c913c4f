package ti2

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const segments = 3 // Movement III.i

var (
	movesSlot     = rules.List("movement")
	segmentTitles = [segments + 1]string{"", "1st Phase: ", "2nd Phase: ", "3rd Phase: "}
)

// A waypoint is a system, and the name that the order gave it.
type waypoint struct {
	Hex  int    `json:"hex"`
	Name string `json:"name"`
}

// A moveOrder sends ships, and the cargo named with them, along a path.
type moveOrder struct {
	Segment int        `json:"segment"` // of its first step
	Units   force      `json:"units"`
	Path    []waypoint `json:"path"` // the start, then each hex entered
	Jump    bool       `json:"jump,omitempty"`
	// Headed means that a line under a later heading may carry the path on.
	Headed bool `json:"headed,omitempty"`
}

func (moveOrder) Slot() rules.Slot { return movesSlot }

func (o moveOrder) String() string {
	names := make([]string, len(o.Path))
	for i, w := range o.Path {
		names[i] = w.Name
	}
	line := fmt.Sprintf("%s, %s", o.Units, strings.Join(names, "->"))
	switch {
	case o.Jump:
		return "JUMP " + line
	case o.Headed:
		return segmentTitles[o.Segment] + line
	}
	return line
}

// An embarkOrder puts units aboard ships of a kind.
type embarkOrder struct {
	Segment int      `json:"segment,omitempty"` // 0 is whenever a ship is there
	Units   force    `json:"units"`
	From    waypoint `json:"from"`
	Ship    kind     `json:"ship"`
}

func (embarkOrder) Slot() rules.Slot { return movesSlot }

func (o embarkOrder) String() string {
	return fmt.Sprintf("%s%s, %s->%s", segmentTitles[o.Segment], o.Units, o.From.Name, kindName(o.Ship))
}

// A noMoveOrder is the "None" under a heading.
type noMoveOrder struct {
	Segment int `json:"segment"`
}

func (noMoveOrder) Slot() rules.Slot { return movesSlot }
func (o noMoveOrder) String() string { return segmentTitles[o.Segment] + "None" }

// An interdictOrder has fleets that could pass others stop them instead.
type interdictOrder struct{}

func (interdictOrder) Slot() rules.Slot { return rules.Single("interdict") }
func (interdictOrder) String() string   { return "INTERDICT" }

func (v *view) movementForms() []rules.Form {
	return []rules.Form{
		{Pattern: "INTERDICT", Help: "Have your fleets with Light/Wave Deflectors stop those without, this turn.",
			Read: func(*rules.Line) ([]rules.Order, error) { return one(interdictOrder{}) }},
		{Pattern: "JUMP <ships and path...>", Help: "Make a spatial jump to any system, as in JUMP 2 Cruisers, Jord->Lor.",
			Read: v.readMovementLine},
		{Pattern: "USE SHUTTLE [LOGISTICS] [:|,] <troops> {FROM|,} <planet> {TO|->} <destination>",
			Help: "Shuttle Ground Forces between your nearby planets once the ships have moved.", Read: v.readShuttle},
		{Pattern: "Carrier, 2 GF, Arnor->Mecatol Rex", Free: true, Read: v.readMovementLine,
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

// segmentNumber reads the number in a heading, or returns 0.
func segmentNumber(typed string) int {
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

const headingPrefix = "segment "

func (v *view) readMovementLine(l *rules.Line) ([]rules.Order, error) {
	text := strings.Trim(words.Straighten(strings.ReplaceAll(l.Text, "*", "")), " \t.;!")
	if m := segmentHeading().FindStringSubmatch(text); m != nil {
		// Lines under a fourth heading must not fall to the third.
		l.Heading, text = headingPrefix+strings.ToLower(m[1]+m[2]), m[3]
		if text == "" && segmentNumber(strings.ToLower(m[1]+m[2])) > 0 {
			return nil, nil
		}
		if text == "" {
			return nil, noSuchSegment()
		}
	}
	number, headed := strings.CutPrefix(l.Heading, headingPrefix)
	segment := segmentNumber(number)
	if headed && segment > 0 && slices.Contains([]string{"none", "nothing", "nomove", "nomoves"}, words.Fold(text)) {
		return one(noMoveOrder{segment})
	}
	o, err := v.readMove(text, segment)
	switch {
	case err != nil:
		return nil, err
	case headed && segment == 0:
		return nil, noSuchSegment()
	}
	return one(o)
}

func noSuchSegment() error {
	return words.Refuse("Movement has three segments: 1st Phase, 2nd Phase and 3rd Phase.")
}

// readMove reads "Carrier, 2 GFs, Arnor->Lor" or "2 GFs, Arnor->Carrier".
func (g *game) readMove(text string, segment int) (rules.Order, error) {
	if notAMove().MatchString(text) {
		return nil, rules.ErrOther
	}
	verb := moveVerb().FindString(text)
	jump := words.Fold(verb) == "jump"
	stops, arrowed := strings.Split(text[len(verb):], "->"), strings.Contains(text, "->")
	if !arrowed {
		stops = looseArrow().Split(text[len(verb):], -1)
	}
	typedUnits, start := g.cutStart(stops[0])
	units, badUnits := readForce(typedUnits)
	from, badStart := g.readWaypoint(start)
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
	case units.count(spaceDock) > 0:
		return nil, words.Refuse("A Space Dock cannot move.")
	case !slices.ContainsFunc(units, func(l lot) bool { return isShip(l.Kind) }):
		return readEmbark(embarkOrder{Segment: segment, Units: units, From: from}, stops[1:])
	}
	return g.readPath(moveOrder{Segment: max(segment, 1), Headed: segment > 0, Units: units, Path: []waypoint{from}, Jump: jump}, stops[1:])
}

// cutStart parts the units from the place that they start at.
func (g *game) cutStart(text string) (units, start string) {
	words := strings.Fields(strings.NewReplacer(",", " , ", ":", " , ").Replace(text))
	for i, word := range slices.Backward(words) {
		if slices.Contains([]string{",", "from", "at"}, strings.ToLower(word)) {
			return strings.Join(words[:i], " "), strings.Join(words[i+1:], " ")
		}
	}
	const longestName = 3 // words
	for i := max(len(words)-longestName, 0); i < len(words); i++ {
		if _, err := g.findSystem(strings.Join(words[i:], " ")); err == nil {
			return strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		}
	}
	return text, ""
}

func (g *game) readWaypoint(typed string) (waypoint, error) {
	s, err := g.findSystem(typed)
	if err != nil {
		return waypoint{}, err
	}
	if p, err := g.findPlanet(typed); err == nil && p.Hex == s.Hex {
		return waypoint{s.Hex, p.Name}, nil
	}
	return waypoint{s.Hex, fmt.Sprintf("hex %d", s.Hex)}, nil
}

func readEmbark(o embarkOrder, stops []string) (rules.Order, error) {
	ships, err := readForce(stops[0])
	if err != nil || len(stops) > 1 || len(ships) > 1 || !isShip(ships[0].Kind) {
		return nil, words.Refuse("Only ships move by themselves. Embark with %s, %s->Carrier, and move the Carrier on a line of its own.",
			o.Units, o.From.Name)
	}
	o.Ship = ships[0].Kind
	return o, nil
}

func (g *game) readPath(o moveOrder, stops []string) (rules.Order, error) {
	switch last := o.Segment + len(stops) - 1; {
	case o.Jump && last > 1:
		return nil, words.Refuse("A jump is one step, made in the 1st Phase, as in JUMP 2 Cruisers, Jord->Lor.")
	case last > segments:
		return nil, words.Refuse("This path would end in segment %d. Movement has %d segments, of one hex each.", last, segments)
	}
	for _, stop := range stops {
		w, err := g.readWaypoint(stop)
		if err != nil {
			return nil, words.Refuse("%v", err)
		}
		o.Path = append(o.Path, w)
	}
	return o, nil
}
