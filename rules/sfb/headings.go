package sfb

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/phrase"
	"example.org/umpire/rules/words"
)

var _ rules.HeadingReader = System{}

// A heading is the line that clubs put above a form or a sitrep: "G12.1.9 FED SOP".
// Its third figure is an impulse to some and a count of breaks to others, so it is not read.
type heading struct {
	game   string
	turn   int
	empire string
	form   string // SOP, EAF or SITREP
	tail   string // what follows that, up to any colon
	line   string // all of the above, as typed
	words  string // what follows the colon
	// sure is false of "Impulse 1.9 new SOP", which is a heading only in a game called Impulse.
	sure bool
}

var (
	headingLine = lazy.Regexp(`(?i)^[\s*_]*(?:subject:\s*)?(([a-z0-9][a-z0-9_-]{0,32})(\.|\s+)t?(\d{1,3})\.\d{1,2}[\s,-]+` +
		`((?:[\pL\pN()/'-]+\s+){0,3}?)(SOP|EAF|SITREP)\b([^:]*))(?::(.*))?$`)
	// remark is all that may follow SOP or EAF. "G12.1.9 SOP question" heads no form.
	remark = lazy.Regexp(`(?i)^[\s,-]*(?:[(\[].*|(?:re-?bid|revised|updated?|corrected|break)?[\s#\d]*)$`)
)

func readHeading(line string) (heading, bool) {
	parts := headingLine().FindStringSubmatch(singleSpaced(line))
	if parts == nil {
		return heading{}, false
	}
	h := heading{
		line: strings.TrimRight(parts[1], " *_"), game: parts[2], empire: strings.TrimSpace(parts[5]),
		form: strings.ToUpper(parts[6]), tail: strings.Trim(parts[7], " *_."), words: strings.Trim(parts[8], " *_"),
		sure: parts[3] == "." || strings.ContainsAny(parts[2], "0123456789"),
	}
	h.turn, _ = strconv.Atoi(parts[4])
	return h, h.form == "SITREP" || remark().MatchString(h.tail)
}

// games lists what the game may be called, as its G is optional.
func (h heading) games() []string {
	typed := strings.ToLower(h.game)
	return []string{typed, strings.TrimPrefix(typed, "g"), "g" + typed}
}

// GamesIn returns the ids or ledger numbers that an official heading may stand for.
func (System) GamesIn(line string) []string {
	if h, ok := readHeading(line); ok {
		return h.games()
	}
	return nil
}

// opening checks a heading's turn. Its game is for the referee to check, who knows the ledger.
func (c common) opening(h heading, text phrase.Text, turns ...int) (phrase.Opening, bool) {
	o := phrase.Opening{Text: text, Lines: 1, Words: h.words, Games: h.games()}
	if c.Clock.Phase != briefing && !slices.Contains(turns, h.turn) {
		o.Err = words.Refuse("This heading is for turn %d, and the game is at %s. If that is a slip, mend it and send this again.", h.turn, c.Clock)
	}
	return o, h.sure || slices.Contains(o.Games, strings.ToLower(c.Game))
}

// opensOfficially keeps the heading as the form's first line, for the moderator to see.
func (c *captain) opensOfficially(line string) (phrase.Opening, bool) {
	h, ok := readHeading(line)
	if !ok || h.form == "SITREP" {
		return phrase.Opening{}, false
	}
	o, ok := c.opening(h, phrase.Text{Heading: h.form}, c.Clock.Turn)
	// A heading gives only the turn, so it tells the step only in the turn's first for that form.
	firstImpulses := c.Clock.Phase == impulses && c.Clock.First == 1 && c.Clock.Rebid == 0
	o.Caption, o.OnlyNow = h.line, c.Clock.Phase == energy || firstImpulses && (h.form == "SOP" || !c.EnergyStep)
	return o, ok
}

func (m *moderator) opensOfficially(line string) (phrase.Opening, bool) {
	h, ok := readHeading(line)
	addressed := strings.HasPrefix(strings.ToUpper(h.tail), "TO ")
	if !ok || h.form != "SITREP" {
		return phrase.Opening{}, false
	}
	turns := []int{m.Clock.Turn}
	if !m.battle.Review && m.Digest != nil {
		turns = append(turns, m.Digest.Clock.Turn) // the account of a step follows its sitreps
	}
	o, ok := m.opening(h, phrase.Text{Heading: "SITREP", Kind: phrase.Press}, turns...)
	switch {
	case h.empire != "" || h.tail != "" && !addressed:
		o.Err = words.Refuse("It is not certain who is to read this. End the heading with SITREP for everyone, or with SITREP TO and a side or ship.")
	case addressed:
		_, _, err := m.readParty(h.tail[len("TO "):])
		o.Heading, o.Err = o.Heading+" "+h.tail, cmp.Or(o.Err, err)
	}
	return o, ok
}
