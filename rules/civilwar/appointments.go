package civilwar

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A casualty is FALLEN: a leader killed, wounded or captured (section 1). His
// name stays on the command, so that mail still finds it.
type casualty rules.Seat

func (casualty) Slot() rules.Slot { return rules.AtOnce() }
func (f casualty) String() string { return "FALLEN " + string(f) }

func (m moderator) readFallen(l *rules.Line) ([]rules.Order, error) {
	c, err := m.lookUp(l.Get("name"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{casualty(c.Name)}, nil
}

func (f casualty) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
	c := g.Commanders.find(rules.Seat(f))
	if c.Aide {
		return rules.Outcome{}, words.Refuse("%s is a spare player, with no leader on the field to fall.", c.Name)
	}
	c.Replacement = true
	if !c.player() {
		return answered("A replacement leader commands under the same name, and accepts orders at -1.")
	}
	c.Rest = nil
	news := rules.Document{Subject: fmt.Sprintf("%s: %s has fallen", g.subject(g.Turn), c.Name)}
	aide := g.nextAide(c.Side)
	if aide == nil {
		news.Text("%s has fallen. No aide is free to take over, so you play on as his successor, under the same name.", c.Name)
		return rules.Outcome{
			Notices: []rules.Notice{{To: []rules.Seat{c.Name}, Document: news}},
			Said:    fmt.Sprintf("No aide is free, so the same player goes on as his successor. For another, write REPLACE %s WITH an address.", c.Name),
		}, nil
	}
	aide.Relieved = g.Turn
	news.Text("%s has fallen. The player of %s takes over the command and its mail, under the same name, and the fallen general's player becomes %[2]s.", c.Name, aide.Name)
	return rules.Outcome{
		Notices:   []rules.Notice{{To: []rules.Seat{c.Name, aide.Name}, Document: news}},
		Handovers: []rules.Handover{{Seat: c.Name, To: aide.Name, History: true}, {Seat: aide.Name, To: c.Name}},
		Said:      fmt.Sprintf("The player of %s takes over the seat and its mail, and the fallen player joins the aides.", aide.Name),
	}, nil
}

// nextAide returns the aide who has waited longest, or nil. A player who has
// fallen does not take another command in the same turn.
func (g *game) nextAide(side string) *commander {
	free := g.Commanders.where(func(c *commander) bool { return c.Aide && c.Manned && c.Side == side && c.Relieved < g.Turn })
	if len(free) == 0 {
		return nil
	}
	return slices.MinFunc(free, func(a, b *commander) int { return a.Relieved - b.Relieved })
}

// A promotion gives a non-player commander a seat.
type promotion struct {
	who     rules.Seat
	address string // never part of the state
}

// Slot is Setting, as the record would keep a digest of an AtOnce order.
func (promotion) Slot() rules.Slot { return rules.Setting() }

func (p promotion) String() string {
	if p.address == "" {
		return "PROMOTE " + string(p.who)
	}
	return "PROMOTE " + string(p.who) + " PLAYER " + p.address
}

const withheldAddress = "(withheld)"

var (
	playerKeyword = lazy.Regexp(`(?i)^[^@]*?\bplayer\b`)
	addressWord   = lazy.Regexp(`\S*@\S*`)
)

// withholdAddress returns a PROMOTE that is taken or refused as the line was.
func withholdAddress(line string) string {
	if head := playerKeyword().FindString(line); head != "" && strings.Contains(line, "@") {
		return head + " " + withheldAddress
	}
	return addressWord().ReplaceAllString(line, "@")
}

func (m moderator) readPromote(l *rules.Line) ([]rules.Order, error) {
	name, address := l.Get("name"), strings.Trim(l.Get("address"), " :.*")
	if strings.Contains(name, "@") || l.Has("PLAYER") && !strings.Contains(address, "@") && address != withheldAddress {
		return nil, words.Refuse("Give the player's mail address like this: PROMOTE Doubleday PLAYER ann@example.org")
	}
	c, err := m.lookUp(name)
	if err != nil {
		return nil, err
	}
	return []rules.Order{promotion{c.Name, address}}, nil
}

func (p promotion) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
	c := g.Commanders.find(p.who)
	if c.player() {
		return answered(fmt.Sprintf("%s has a player already, so nothing has changed. For another, write REPLACE %[1]s WITH an address.", c.Name))
	}
	if !c.Seat && c.CommandPoints == 0 {
		// Enough for each of his formations (section 5), and one for his superior.
		c.CommandPoints = min(1+len(g.Commanders.where(func(junior *commander) bool { return junior.ReportsTo == c.Name })), mostCommandPoints)
	}
	c.Seat = true
	// His first mail goes now, and is drawn from the field as the turn began.
	if g.Opening != nil {
		if g.Opening.Commanders.find(c.Name) == nil {
			g.Opening.Commanders = append(g.Opening.Commanders, *c)
		}
		earlier := g.Opening.Commanders.find(c.Name)
		earlier.Seat, earlier.CommandPoints = true, c.CommandPoints
	}
	said := fmt.Sprintf("%s is a seat, with %s.", c.Name, words.Count(c.CommandPoints, "command point"))
	if p.address == "" {
		return answered(fmt.Sprintf("%s He is a non-player commander until someone joins, or you write REPLACE %s WITH an address.", said, c.Name))
	}
	return rules.Outcome{Said: said, Handovers: []rules.Handover{{Seat: c.Name, Address: p.address}}}, nil
}

// An addition is ADD: a leader or unit that the scenario does not list.
type addition struct{ who, under rules.Seat }

func (addition) Slot() rules.Slot { return rules.AtOnce() }
func (a addition) String() string { return fmt.Sprintf("ADD %s UNDER %s", a.who, a.under) }

func (m moderator) readAdd(l *rules.Line) ([]rules.Order, error) {
	superior, err := m.lookUp(l.Get("superior"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{addition{rules.Seat(strings.Join(strings.Fields(l.Get("name")), " ")), superior.Name}}, nil
}

func (a addition) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
	if err := g.Commanders.checkName(a.who); err != nil {
		return rules.Outcome{}, err
	}
	if other := directoryOf(g.Commanders).exactly(string(a.who)); other != nil {
		return rules.Outcome{}, words.Refuse("Orders to %s go to %s. Choose another name.", a.who, other.Name)
	}
	superior := *g.Commanders.find(a.under)
	if superior.Aide {
		return rules.Outcome{}, words.Refuse("An aide has no place in the chain of command.")
	}
	g.Commanders = append(g.Commanders, commander{
		Name: a.who, Side: superior.Side, ReportsTo: superior.Name, Hex: superior.Hex, Arrival: superior.Arrival,
		condition: condition{Fatigue: fresh},
	})
	return answered(fmt.Sprintf("He is with %s, fresh and of morale C, until you SET otherwise.", superior.Name))
}

// A leadersReport is REPORT: a non-player's word, without a roll (section 6).
type leadersReport struct {
	from, to rules.Seat
	text     string
}

func (leadersReport) Slot() rules.Slot         { return rules.AtOnce() }
func (r leadersReport) Audience() []rules.Seat { return []rules.Seat{r.to} }

func (r leadersReport) String() string {
	return fmt.Sprintf("REPORT FROM %s TO %s\n%s\nEND", r.from, r.to, r.text)
}

func (m moderator) readReport(l *rules.Line) ([]rules.Order, error) {
	from, err := m.lookUp(l.Get("leader"))
	if err != nil {
		return nil, err
	}
	to, err := m.lookUp(l.Get("player"))
	switch {
	case err != nil:
		return nil, err
	case from.Side != to.Side:
		return nil, words.Refuse("%s and %s are on different sides, so the report was not sent.", from.Name, to.Name)
	case !to.player():
		return nil, words.Refuse("%s has no player to read a report.", to.Name)
	}
	return []rules.Order{leadersReport{from.Name, to.Name, l.Body}}, nil
}

func (r leadersReport) apply(g *game, _ rules.Seat) (rules.Outcome, error) {
	l := letter{From: r.from, To: r.to, Text: r.text, Sent: g.Turn}
	said := fmt.Sprintf("It goes in %s's report for turn %d.", r.to, g.Turn+1)
	if !g.Commanders.find(r.from).with(g.Commanders.find(r.to)) { // section 8
		if l.Text, l.Censored = wording.Censor(l.Text); l.Censored > 0 {
			said += fmt.Sprintf(" As the two are not in one hex, it goes without its %s.", words.Count(l.Censored, "hex number"))
		}
	}
	g.Reports = append(g.Reports, report{l, g.Turn + 1})
	return answered(said)
}
