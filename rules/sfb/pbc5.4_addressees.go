package sfb

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A scope is one of the send options of PBC5.4.
type scope string

const (
	oneShip    scope = "ship"     // a)
	toSquadron scope = "squadron" // b)
	toCommand  scope = "command"  // b), the command squadron
	toFleet    scope = "fleet"    // c)
	inTheClear scope = "clear"    // d)

	// These two become oneShip when the order is read.
	toFlagship scope = "flagship"
	toLeader   scope = "leader"
)

type addressee struct {
	Scope scope      `json:"to"`
	Ship  rules.Seat `json:"ship,omitempty"`
}

func (a addressee) phrase() string {
	switch a.Scope {
	case oneShip:
		return "to " + string(a.Ship)
	case toCommand:
		return "to the command squadron"
	case inTheClear:
		return "in the clear"
	default:
		return "to the " + string(a.Scope)
	}
}

// reaches reports whether a ship is among a signal's addressees. from is the
// sender's chain of command.
func (b battle) reaches(s signal, from chain, hearer rules.Seat) bool {
	switch {
	case hearer == s.From:
		return false
	case s.Scope == oneShip:
		return hearer == s.Ship
	case s.Scope == inTheClear:
		return true
	case !b.friends(s.From, hearer):
		return false
	case s.Scope == toSquadron:
		q, _ := from.squadronOf(s.From)
		return q.has(hearer)
	case s.Scope == toCommand:
		return slices.Contains(from.Command, hearer)
	}
	return true
}

// callSigns are all that the captain can write after TO.
func (c *captain) callSigns() words.Names[addressee] {
	if c.calls != nil {
		return *c.calls
	}
	names := &words.Names[addressee]{}
	for _, f := range c.Fleets {
		for _, name := range f.Ships {
			names.Add(addressee{oneShip, name}, string(name))
		}
	}
	alias := func(s scope, aliases ...string) {
		for _, name := range aliases {
			if _, taken := names.Exact(name); !taken {
				names.Add(addressee{Scope: s}, name)
			}
		}
	}
	alias(toFlagship, "FLAGSHIP", "the flagship")
	alias(toLeader, "LEADER", "my leader")
	alias(toSquadron, "SQUADRON", "the squadron", "my squadron")
	alias(toCommand, "COMMAND", "command squadron")
	alias(toFleet, "FLEET", "the fleet")
	alias(inTheClear, "CLEAR", "the clear", "in the clear")
	if q, ok := c.Chain.squadronOf(c.Ship.Name); ok {
		alias(toSquadron, q.Name+" squadron")
	}
	c.calls = names
	return *names
}

// envelope reads what stands between TO and the colon.
func (c *captain) envelope(typed string) (m message, err error) {
	typed, m.Priority = cutPriority(typed)
	call, exact := c.callSigns().Exact(typed)
	if !exact {
		if err := c.misaddressed(typed); err != nil {
			return m, err
		}
		if call, err = c.callSigns().Find("ship", typed); err != nil {
			return m, err
		}
	}
	m.addressee, err = c.resolve(call)
	return m, err
}

// misaddressed catches what is no call sign but might pass for the start of one.
func (c *captain) misaddressed(typed string) error {
	folded := words.Fold(strings.TrimPrefix(strings.ToLower(typed), "the "))
	isSide := slices.ContainsFunc(c.Fleets, func(f fleet) bool { return words.Fold(f.Side) == folded })
	switch several, _ := findAll(c.callSigns(), "ship", typed); {
	case folded == "":
		return words.Refuse(`This message has no addressee. Name one, as in "TO FLEET P1: Break left."`)
	case folded == "moderator", folded == "gm":
		return words.Refuse("The moderator needs no radio. Write NOTE, your words, and END.")
	case folded == "all", folded == "everyone", isSide:
		return words.Refuse("Write TO FLEET for your own side, or TO CLEAR for every ship, enemies too.")
	case len(several) > 1:
		return words.Refuse("One radio sends to one addressee (PBC5.4). Write a message for each, or send it TO SQUADRON or TO FLEET.")
	case opensProse(typed):
		return words.Refuse(`No ship is called that.`)
	}
	return nil
}

// resolve turns a post into the ship that holds it, and checks the right to call.
func (c *captain) resolve(a addressee) (addressee, error) {
	me, byPost := c.Ship.Name, a.Scope != oneShip
	q, inSquadron := c.Chain.squadronOf(me)
	inCommand := slices.Contains(c.Chain.Command, me)
	switch {
	case a.Scope == toFlagship:
		a = addressee{oneShip, c.Chain.Flagship}
	case a.Scope == toLeader && inSquadron:
		a = addressee{oneShip, q.Ships[0]}
	case a.Scope == toSquadron && !inSquadron && inCommand:
		a.Scope = toCommand // PBC5.4b: "also a squadron for this purpose"
	case (a.Scope == toLeader || a.Scope == toSquadron) && !inSquadron:
		return a, words.Refuse("%s is in no squadron. Send this to a ship by name, or TO FLEET.", me)
	case a.Scope == toCommand && len(c.Chain.Command) == 0:
		return a, words.Refuse("Your fleet has no command squadron (PBC4.2). Send this to a ship by name, or TO FLEET.")
	case a.Scope == toCommand && !inCommand:
		return a, words.Refuse("Only the flagship and squadron leaders may call COMMAND (PBC4.2). Send this TO FLAGSHIP or TO FLEET.")
	}
	switch {
	case a.Ship == me:
		return a, words.Refuse("That is your own ship, %s. Name another, or send this TO FLEET.", me)
	case byPost && a.Scope == oneShip && !slices.Contains(c.company.Known, a.Ship):
		return a, words.Refuse("%s is in enemy hands. To call it all the same, use its name.", a.Ship)
	}
	return a, nil
}
