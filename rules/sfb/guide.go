package sfb

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (c *captain) asksForEAF() bool { return c.closedTo(energy, impulses) == nil && c.owesEAF() }
func (c *captain) asksForSOP() bool { return c.closedToSOP() == nil }

func (c *captain) asksForMessages() bool { return c.closedTo(impulses) == nil && c.Radios > 0 }

func (c *captain) Template() []string {
	var lines []string
	if c.asksForEAF() {
		lines = append(lines, "EAF", "<your energy allocation>", "END")
	}
	if c.asksForSOP() {
		lines = append(lines, "SOP", "<your orders, impulse by impulse>", "END")
	}
	if c.asksForMessages() {
		lines = append(lines, "TO <addressee>: <message>")
	}
	if len(c.company.Press) > 0 {
		lines = append(lines, "PRESS TO <side or ships>", "<your words>", "END")
	}
	if c.closedToRegrouping() == nil {
		lines = append(lines, "FORM SQUADRON <name>: <leader>, <other ships>")
	}
	return lines
}

func (c *captain) Guide() (g rules.Guide) {
	if c.asksForEAF() {
		g.Example("EAF: 14 to movement, 2 to shields, the rest to phasers")
	}
	if c.asksForSOP() {
		g.Example("SOP: straight ahead at 14, no fire")
	}
	if c.asksForMessages() {
		g.Append(c.radioGuide())
	}
	switch {
	case len(c.company.Press) == 0:
	case c.Duel:
		g.Example("PRESS TO %s: Good hunting.", c.company.Press[0])
	case c.Clock.Phase == briefing:
		g.Hint("Press that is sent to your side's name reaches all of it.")
		g.Example("PRESS TO %s: What is our plan?", c.Condition.Side)
	default:
		g.Hint("You may send press to your shipmates only.")
		g.Example("PRESS TO %s: What is our plan?", c.company.Press[0])
	}
	if friends := c.friends(); c.closedToRegrouping() == nil && len(friends) > 0 {
		g.Example("%s", regroup{Name: "Red", Ships: []rules.Seat{c.Ship.Name, friends[0]}})
	}
	return g
}

func (c *captain) radioGuide() (g rules.Guide) {
	g.Hint("Send a message to a ship by name, or to %s.", words.Or(c.posts()))
	g.Hint("If a message is urgent, put P1 before the colon.")
	if friends := c.friends(); len(friends) > 0 {
		g.Example("TO %s: Match my course.", friends[0])
		g.Example("TO FLEET P1: Scatter at once.")
	} else {
		g.Example("TO CLEAR: State your business.")
	}
	return g
}

// friends lists the other ships of the captain's side.
func (c *captain) friends() []rules.Seat { return without(c.company.Known, c.Ship.Name) }

// posts lists the addressees, other than ships, that this captain may call.
func (c *captain) posts() []string {
	var posts []string
	for _, s := range []scope{toFlagship, toLeader, toSquadron, toCommand, toFleet, inTheClear} {
		if a, err := c.resolve(addressee{Scope: s}); err == nil && (a.Scope == s || a.Scope == oneShip) {
			posts = append(posts, strings.ToUpper(string(s)))
		}
	}
	return posts
}

func (m *moderator) canBlock() bool { return m.UnderReview && len(m.Digest.Traffic) > 0 }

func (m *moderator) Template() []string {
	lines := []string{"SITREP", "<what everyone sees>", "END"}
	for _, f := range m.Fleets {
		lines = append(lines, "SITREP TO "+f.Side, "<what only this side sees>", "END")
	}
	lines = append(lines, m.positionLines()...)
	if m.closedToBreaks() == nil {
		lines = append(lines, "BREAK <impulse> FOR <ships, sides or ALL>")
	}
	lines = append(lines, "SET <ship> <condition>")
	if !m.Duel {
		lines = append(lines, "NOLOCK <ship> TO <target>", "DATALINK <side> <topic>: <news>")
	}
	if m.canBlock() {
		lines = append(lines, "BLOCK <number>: <reason>")
	}
	return lines
}

func (m *moderator) Guide() (g rules.Guide) {
	g.Hint("A ship's condition is uncontrolled, controlled, cloaked, uncloaked, destroyed, arrived or disengaged.")
	g.Hint("A position that ends in HIDDEN is shown to the ship's own side only.")
	if !m.Duel {
		g.Hint("The datalink's topic is %s.", words.Or(datalinkTopics))
	}
	if m.UnderReview {
		g.Hint("Add RESOLVE to send the sitreps.")
	}
	side := m.Fleets[0].Side
	g.Example("SITREP: The fleets close to range 15.")
	g.Example("SITREP TO %s: You detect a drone launch.", side)
	ships := m.battle.shipsWhere(func(name rules.Seat) bool { return m.battle.conditions[name].inBattle() })
	if len(ships) > 0 {
		g.Example("POSITION %s %02d%02d D 16", ships[0], (m.battle.Map.Columns+1)/2, (m.battle.Map.Rows+1)/2)
		if m.closedToBreaks() == nil {
			g.Example("BREAK %d FOR %s", (m.Clock.First+m.Clock.Last+1)/2, ships[0])
		}
		g.Example("SET %s uncontrolled", ships[0])
	}
	if m.Duel {
		return g
	}
	if len(ships) > 1 {
		g.Example("%s", lock{from: ships[0], to: ships[len(ships)-1], lost: true})
	}
	g.Example("DATALINK %s seeking: Two drones astern.", side)
	if m.canBlock() {
		g.Example("%s", block{number: 1, reason: "Use plain words, please."})
	}
	return g
}
