package civilwar

import (
	"sync"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/words"
)

// A moderator sees everything, and all his orders act at once.
type moderator struct {
	ledger
	game *game
	// everyone is made once, as each line of a mail looks somebody up.
	everyone func() *directory
}

func (g *game) moderatorsView() rules.View {
	return moderator{g.ledger(), g, sync.OnceValue(func() *directory { return directoryOf(g.Commanders) })}
}

func (moderator) Filed() []rules.Order    { return nil }
func (moderator) Receipt() rules.Document { return rules.Document{} }

func (m moderator) Company() rules.Company {
	seats := seatsOf(m.game.Commanders.where((*commander).hasSeat))
	return rules.Company{Known: seats, Press: seats}
}

func (m moderator) Forms() []rules.Form {
	return []rules.Form{
		{Pattern: "SET <name and changes...>", Read: m.readSet, Help: "Tells Umpire what the computer game shows: " +
			"SET Wadsworth hex (14,31), morale B, fatigue yellow, casualties 20, disorganized 50, isolated, not replacement, command points 4. " +
			"Also: follows (his superior), arrives turn 12, eliminated."},
		{Pattern: "LOCATE <name and hex...>", Read: m.readLocate, Help: "In review, says where a leader stood as the turn began, and times this turn's couriers again."},
		{Pattern: "IMPORT <file...>", Read: readImport, Help: "Takes the leaders' hexes and fatigue from an attached save."},
		{Pattern: "EDIT [DISPATCH] [NO.|#] <number>", Body: rules.ClosedBody, Read: m.readEdit, Help: "Replaces the text of a dispatch that is under way."},
		{Pattern: "INITIATIVE [FOR] <leader>", Read: m.readInitiative, Help: "Makes an execution roll for a leader who sees an opportunity."},
		{Pattern: "SIGHT <two names...>", Read: m.readSight, Help: "The two see each other, until either moves."},
		{Pattern: "NOSIGHT <two names...>", Read: m.readSight, Help: "The two do not see each other, until either moves."},
		{Pattern: "NO SIGHT <two names...>", Read: m.readSight},
		{Pattern: "REPORT FROM [:] <leader> TO [:] <player>", Body: rules.ClosedBody, Read: m.readReport, Help: "Goes in that player's next turn report, without a roll."},
		{Pattern: "FALLEN <name>", Read: m.readFallen, Help: "An aide takes over a player's seat. Any other leader gets a replacement."},
		{Pattern: "ASSIGN <name> {TO|UNDER} <superior>", Read: m.readAssign, Help: "Changes the chain of command. TO nobody makes a command independent."},
		{Pattern: "PROMOTE <name> [PLAYER <address...>]", Read: m.readPromote, Blank: withholdAddress, Help: "Gives a non-player commander a seat."},
		{Pattern: "RENAME <name> TO <successor>", Read: m.readRename, Help: "A replacement leader takes over the seat, subordinates and dispatches."},
		{Pattern: "ADD [AN] AIDE {TO|FOR} <side> [PLAYER <address...>]", Read: m.readAddAide, Blank: withholdAddress, Help: "Makes a seat for a spare player."},
		{Pattern: "ADD <name> UNDER <superior>", Read: m.readAdd, Help: "Lists a new leader or unit, who follows his superior."},
		{Pattern: "name, hex, fatigue, casualties", Free: true, Read: m.readPasted, Help: "Heads a pasted table with a row for each leader to SET. " +
			"Or attach " + returnsFile + ", edited. An empty cell changes nothing."},
	}
}

// A directory finds anybody on either side, so it is for the moderator alone.
type directory struct {
	commanders
	proper, known words.Names[rules.Seat]
}

func directoryOf(cs commanders) *directory {
	d := &directory{commanders: cs}
	for _, c := range cs {
		d.proper.Add(c.Name, string(c.Name))
	}
	d.known = d.proper
	for _, c := range cs {
		d.known.Add(c.Name, c.Aliases...)
	}
	return d
}

// exactly returns the commander whom typed names in full, or nil. A man's own
// name comes before another's alias.
func (d *directory) exactly(typed string) *commander {
	for _, spelling := range []string{typed, wording.Untitled(typed)} {
		for _, names := range []words.Names[rules.Seat]{d.proper, d.known} {
			if name, ok := names.Exact(spelling); ok {
				return d.find(name)
			}
		}
	}
	return nil
}

// lookUp also takes the start of a name, as a typed line may have it.
func (d *directory) lookUp(typed string) (*commander, error) {
	if c, err := d.byWholeName(typed); c != nil || err != nil {
		return c, err
	}
	name, err := d.known.Find("commander", wording.Untitled(typed))
	return d.find(name), err
}

// lookUpWhole is for a table, where "Law" may be a man who is not in the game, and not Lawton.
func (d *directory) lookUpWhole(typed string) (*commander, error) {
	if c, err := d.byWholeName(typed); c != nil || err != nil {
		return c, err
	}
	name, err := d.known.Find("commander", wording.Untitled(typed))
	if err == nil {
		err = words.Refuse(`No commander is called "%.60s". Did you mean %s?`, typed, name)
	}
	return nil, err
}

// byWholeName finds a name or a surname, and returns nil if nobody has it.
func (d *directory) byWholeName(typed string) (*commander, error) {
	if c := d.exactly(typed); c != nil {
		return c, nil
	}
	plain := wording.Untitled(typed)
	// Imported names begin with ranks in any language.
	switch bearers := d.where(func(c *commander) bool {
		return !c.Aide && (surname(c.Name) == words.Fold(plain) || c.knownAs(rules.Seat(typed)))
	}); len(bearers) {
	case 0:
		return nil, nil
	case 1:
		return bearers[0], nil
	default:
		return nil, words.Refuse(`"%.60s" could be %s. Write the name in full.`, typed, words.Or(namesOf(bearers)))
	}
}

func (m moderator) lookUp(typed string) (*commander, error) {
	return m.everyone().lookUp(typed)
}

// answered is the outcome of an act that only has a word for the receipt.
func answered(said string) (rules.Outcome, error) { return rules.Outcome{Said: said}, nil }
