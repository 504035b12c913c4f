package sfb

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A message is what one radio sends.
type message struct {
	addressee
	Priority bool   `json:"priority_one,omitempty"`
	Text     string `json:"text"`
}

func (message) Slot() rules.Slot { return rules.List("messages") }

func (m message) String() string {
	to := strings.ToUpper(string(m.Scope))
	if m.Scope == oneShip {
		to = string(m.Ship)
	}
	if m.Priority {
		to += " PRIORITY ONE"
	}
	return "TO " + to + ": " + m.Text
}

// route is the envelope in the middle of a caption.
func (m message) route() string { return m.addressee.phrase() + m.urgency() }

var (
	messageLine  = lazy.Regexp(`(?i)^(?:(?:` + priorityWords + `)\W+)?to\s+([^:]+):`)
	priorityLead = lazy.Regexp(`(?i)^\W*(?:` + priorityWords + `)\W+(to\s.*)$`)
)

func (c *captain) messageForms() []rules.Form {
	if c.Duel {
		return []rules.Form{{Pattern: "TO <addressee>: <message...>", Read: func(*rules.Line) ([]rules.Order, error) {
			return nil, words.Doubt("A duel has no radios. To talk, write PRESS TO and a ship, your words, and END. An order belongs in your SOP.")
		}}}
	}
	return []rules.Form{{
		Pattern: "TO <addressee>: <message...>",
		Help: helpUnless(c.closedTo(impulses), "Sends up to 128 characters by radio to a ship, FLAGSHIP, LEADER, "+
			"SQUADRON, COMMAND, FLEET or CLEAR (everyone). Put PRIORITY ONE or P1 before the colon if it is urgent."),
		Read: func(l *rules.Line) ([]rules.Order, error) {
			if strings.Contains(words.Straighten(l.Get("addressee")), ":") {
				return nil, rules.ErrOther
			}
			return c.readMessage(l, l.Get("addressee"), l.Get("message"))
		},
	}, {
		Pattern: "TO <message...>", Read: c.readColonless,
	}, {
		// P1 is no keyword, as it also opens a line about a phaser.
		Pattern: "P1 TO FLEET: Break left.", Free: true,
		Read: func(l *rules.Line) ([]rules.Order, error) {
			parts := priorityLead().FindStringSubmatch(l.Text)
			if parts == nil {
				return nil, rules.ErrOther
			}
			to, text, ok := strings.Cut(parts[1][len("to"):], ":")
			if !ok {
				return nil, c.missingColon(l, "P1 ", to)
			}
			return c.readMessage(l, "P1 "+to, strings.TrimSpace(text))
		},
	}}
}

func (c *captain) readMessage(l *rules.Line, to, firstLine string) ([]rules.Order, error) {
	m, err := c.envelope(to)
	if err != nil && isProse(to) {
		return nil, rules.ErrOther
	}
	m.Text = rejoin(append([]string{firstLine}, l.Paragraph()...))
	switch closed := c.closedTo(impulses); {
	case closed != nil:
		return nil, closed
	case err != nil:
		return nil, surely(err)
	}
	if err := m.checkLength(); err != nil {
		return nil, err
	}
	return []rules.Order{m}, nil
}

// proseWords follow "To" at the start of a sentence rather than of a message.
var proseWords = strings.Fields(`add answer be begin clarify conclude confirm do explain make me my note put quote recap
	reiterate repeat save say start sum summarise summarize tell what which whom you your`)

func opensProse(typed string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(typed), " ")
	return slices.Contains(proseWords, first)
}

// isProse tells "To be clear: ..." from "to Enterprise: ...". A line that
// starts with TO in capitals is refused all the same.
func isProse(to string) bool {
	const longestName = 4 // words
	to, _ = cutPriority(to)
	return opensProse(to) || len(strings.Fields(to)) > longestName
}

func (c *captain) readColonless(l *rules.Line) ([]rules.Order, error) {
	return nil, c.missingColon(l, "", l.Get("message"))
}

// missingColon refuses a line that names an addressee after TO and goes
// straight on. It returns ErrOther for any other.
func (c *captain) missingColon(l *rules.Line, lead, rest string) error {
	const longestEnvelope = 8 // words
	fields := strings.Fields(rest)
	if strings.HasPrefix(rest, ":") {
		return rules.ErrOther
	}
	for n := min(len(fields), longestEnvelope); n > 0; n-- {
		typed := strings.Join(fields[:n], " ")
		name, priority := cutPriority(lead + typed)
		call, ok := c.callSigns().Exact(name)
		// "To clear things up" is no message, but "To CLEAR we surrender" is.
		if !ok || call.Scope != oneShip && name != strings.ToUpper(name) && !strings.HasPrefix(l.Text, "TO") {
			continue
		}
		l.Paragraph()
		return words.Refuse(`A message needs a colon after its addressee. Write "%s".`,
			message{addressee: call, Priority: priority, Text: "your words"})
	}
	return rules.ErrOther
}
