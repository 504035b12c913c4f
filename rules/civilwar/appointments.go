package civilwar

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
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

func (f casualty) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	c := g.Commanders.find(rules.Seat(f))
	if c.Aide {
		return rules.Outcome{}, words.Refuse("%s is a spare player, with no leader on the field to fall.", c.Name)
	} else if c.Eliminated {
		return rules.Outcome{}, errEliminated(c)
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
			Notices: []rules.Notice{{To: []rules.Seat{c.seat()}, Document: news}},
			Said:    fmt.Sprintf("No aide is free, so the same player goes on as his successor. For another, write REPLACE %s WITH an address.", c.seat()),
		}, nil
	}
	aide.Relieved = g.Turn
	news.Text("%s has fallen. The player of %s takes over the command and its mail, under the same name, and the fallen general's player becomes %[2]s.", c.Name, aide.Name)
	return rules.Outcome{
		Notices:   []rules.Notice{{To: []rules.Seat{c.seat(), aide.Name}, Document: news}},
		Handovers: []rules.Handover{{Seat: c.seat(), To: aide.Name, History: true}, {Seat: aide.Name, To: c.seat()}},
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

// withholdAddress returns a line that is taken or refused as the one with an address was.
func withholdAddress(line string) string {
	if head := playerKeyword().FindString(line); head != "" && strings.Contains(line, "@") {
		return head + " " + withheldAddress
	}
	return addressWord().ReplaceAllString(line, "@")
}

// playerOn returns what follows PLAYER, if anything. before is the name that precedes it.
func playerOn(l *rules.Line, before, example string) (string, error) {
	address := strings.Trim(l.Get("address"), " :.*")
	if strings.Contains(before, "@") || l.Has("PLAYER") && !strings.Contains(address, "@") && address != withheldAddress {
		return "", words.Refuse("Give the player's mail address like this: %s PLAYER ann@example.org", example)
	}
	return address, nil
}

func (m moderator) readPromote(l *rules.Line) ([]rules.Order, error) {
	address, err := playerOn(l, l.Get("name"), "PROMOTE Doubleday")
	if err != nil {
		return nil, err
	}
	c, err := m.lookUp(l.Get("name"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{promotion{c.Name, address}}, nil
}

func (p promotion) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	c := g.Commanders.find(p.who)
	if c.player() {
		return answered(fmt.Sprintf("%s has a player already, so nothing has changed. For another, write REPLACE %[1]s WITH an address.", c.Name))
	}
	if c.Eliminated {
		return rules.Outcome{}, errEliminated(c)
	}
	if !c.Seat && c.CommandPoints == 0 {
		// Enough for each of his formations (section 5), and one for his superior.
		c.CommandPoints = min(1+len(g.Commanders.juniors(c.Name)), mostCommandPoints)
	}
	c.Seat = true
	// His first mail goes now, and is drawn from the field as the turn began.
	if g.Opening != nil {
		if g.Opening.Commanders.find(c.Name) == nil {
			g.Opening.Commanders = append(g.Opening.Commanders, *c)
		}
		earlier := g.Opening.Commanders.find(c.Name)
		earlier.Seat, earlier.CommandPoints, earlier.Eliminated = true, c.CommandPoints, false
	}
	said := fmt.Sprintf("%s is a seat, with %s.", c.Name, words.Count(c.CommandPoints, "command point"))
	if p.address == "" {
		return answered(fmt.Sprintf("%s He is a non-player commander until someone joins, or you write REPLACE %s WITH an address.", said, c.Name))
	}
	return rules.Outcome{Said: said, Handovers: []rules.Handover{{Seat: c.seat(), Address: p.address}}}, nil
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
	name, err := m.readName(l.Get("name"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{addition{name, superior.Name}}, nil
}

func (a addition) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	if err := g.Commanders.checkNewName(a.who); err != nil {
		return rules.Outcome{}, err
	}
	superior := *g.Commanders.find(a.under)
	if superior.Aide {
		return rules.Outcome{}, words.Refuse("An aide has no place in the chain of command.")
	} else if superior.Eliminated {
		return rules.Outcome{}, errEliminated(&superior)
	}
	g.Commanders = append(g.Commanders, commander{
		Name: a.who, Side: superior.Side, ReportsTo: superior.Name, Follows: true, condition: condition{Fatigue: fresh},
	})
	return answered(fmt.Sprintf("He follows %s, fresh and of morale C, until you SET otherwise.", superior.Name))
}

// A newAide is ADD AIDE: the next seat for a spare player (section 1).
type newAide struct {
	side    string
	address string // never part of the state
}

// Slot is Setting if there is an address, as for a promotion.
func (a newAide) Slot() rules.Slot {
	if a.address == "" {
		return rules.AtOnce()
	}
	return rules.Setting()
}

func (a newAide) String() string {
	return strings.TrimSuffix("ADD AIDE TO "+a.side+" PLAYER "+a.address, " PLAYER ")
}

func (m moderator) readAddAide(l *rules.Line) ([]rules.Order, error) {
	address, err := playerOn(l, l.Get("side"), "ADD AIDE TO "+m.game.Sides[0])
	if err != nil {
		return nil, err
	}
	side, err := words.NamesOf(m.game.Sides...).Find("side", strings.TrimPrefix(l.Get("side"), "the "))
	if err != nil {
		return nil, err
	}
	return []rules.Order{newAide{side, address}}, nil
}

func (a newAide) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	aide, err := g.Commanders.aideFor(a.side)
	if err != nil {
		return rules.Outcome{}, err
	}
	g.Commanders = append(g.Commanders, aide)
	// His first mail goes now, and is drawn from the field as the turn began.
	if g.Opening != nil {
		g.Opening.Commanders = append(g.Opening.Commanders, aide)
		g.Opening.Commanders.gather()
	}
	said := fmt.Sprintf("%s is a seat, with %s.", aide.Name, g.Commanders.senior(a.side).Name)
	if a.address == "" {
		return answered(fmt.Sprintf("%s It is open until someone joins, or you write REPLACE %s WITH an address.", said, aide.Name))
	}
	return rules.Outcome{Said: said, Handovers: []rules.Handover{{Seat: aide.Name, Address: a.address}}}, nil
}

// aideFor returns a side's next aide, beside its senior general.
func (cs commanders) aideFor(side string) (commander, error) {
	general, n := cs.senior(side), len(cs.where(func(c *commander) bool { return c.Aide && c.Side == side }))
	switch {
	case general == nil:
		return commander{}, words.Refuse("%s has no general for an aide to ride with.", side)
	case n == mostAides:
		return commander{}, words.Refuse("A side has at most %d aides.", mostAides)
	}
	name := rules.Seat(fmt.Sprintf("%s Aide %d", side, n+1))
	return commander{Name: name, Side: side, Seat: true, Aide: true, Hex: general.Hex, Arrival: general.Arrival}, cs.checkName(name)
}
