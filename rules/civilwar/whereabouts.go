package civilwar

import (
	"fmt"
	"strconv"

	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// These attributes say where a commander is, if anywhere.
var (
	hexAttribute        = &attribute{name: "hex", also: []string{"position", "location"}, show: showHex, set: setHex}
	followsAttribute    = &attribute{name: "follows", also: []string{"following"}, flag: true, show: showFollows, set: setFollows}
	arrivalAttribute    = &attribute{name: "arrives", also: []string{"arrival", "arriving"}, show: showArrival, set: setArrival}
	eliminatedAttribute = &attribute{name: "eliminated", flag: true, show: showEliminated, set: setEliminated}
)

// screenHex spells a hex by the computer game's numbers.
func (g *game) screenHex(h hex.Hex) string {
	col, row := g.ground.Out(h)
	return fmt.Sprintf("(%d,%d)", col, row)
}

func showHex(g *game, c *commander) string {
	if !c.onMap() {
		return ""
	}
	return g.screenHex(c.Hex)
}

func setHex(g *game, c *commander, typed string) error {
	to, err := g.readHex(typed, c.Hex)
	if err == nil {
		c.place(to)
	}
	return err
}

// readHex reads a hex or a landmark, for someone who stands at from.
func (g *game) readHex(typed string, from hex.Hex) (hex.Hex, error) {
	given, err := hex.Parse(typed)
	if err == nil {
		return g.hexAt(given, from)
	}
	var landmarks words.Names[hex.Hex]
	for _, l := range g.ground.Landmarks {
		landmarks.Add(l.Hex, l.Name)
	}
	if to, named := landmarks.Exact(typed); named {
		return to, nil
	}
	return from, words.Refuse("%.40q is no hex. Write its column and row, as in (14,31), or a landmark's name.", typed)
}

// hexAt returns the hex that has the computer game's numbers. On a coarser map
// than ours two can share them, and someone who stands in either has not moved.
func (g *game) hexAt(given, from hex.Hex) (hex.Hex, error) {
	if given.String() == g.screenHex(from) {
		return from, nil
	}
	to := g.ground.In(given.Col, given.Row)
	if !g.ground.Contains(to) {
		return from, words.Refuse("%s is off the map. A hex is (column,row), counted from 0.", given)
	}
	return to, nil
}

func showFollows(_ *game, c *commander) string { return showFlag(c.Follows) }

// setFollows takes yes, no or the superior's name.
func setFollows(g *game, c *commander, typed string) error {
	follows, plain := yesOrNo(typed)
	if !plain {
		if named, err := directoryOf(g.Commanders).lookUp(typed); err != nil || named.Name != c.ReportsTo {
			return words.Refuse("A leader can follow only his superior. First ASSIGN %s TO that man, then SET %[1]s follows.", c.Name)
		}
		follows = true
	}
	switch {
	case !follows:
	case !c.nonPlayer():
		return words.Refuse("%s is a player's seat. A player rides with a leader by his own order STAY WITH.", c.Name)
	case c.ReportsTo == "":
		return words.Refuse("%s has no superior to follow. First ASSIGN him to one.", c.Name)
	}
	c.Follows = follows
	return nil
}

func showArrival(_ *game, c *commander) string {
	if !c.marching() {
		return ""
	}
	return fmt.Sprint("turn ", c.Arrival.Turn)
}

var typedArrival = lazy.Regexp(`(?i)^(?:(?:at|on|in)\s+)?(?:(?:turn\s*)?(\d{1,6})|(.*))$`)

// setArrival changes the pace of a march, and not how far there is to go.
func setArrival(g *game, c *commander, typed string) error {
	parts := typedArrival().FindStringSubmatch(typed)
	if parts == nil {
		parts = make([]string, 3)
	}
	turn, err := strconv.Atoi(parts[1])
	if err != nil {
		at, ok := g.Calendar.read(parts[2], g.Turn)
		if !ok {
			return words.Refuse(`%.40q is no turn or time. Write "arrives turn 12" or "arrives %s".`, typed, g.Calendar.time(g.Turn+1).Format("2006-01-02 15:04"))
		}
		turn = g.Calendar.turnAt(at)
	}
	// The same line may have given a hex, which is then where he enters.
	switch was := g.Commanders.find(c.Name); {
	case was.Aide:
		return words.Refuse("An aide arrives with his general.")
	case was.Arrival == nil:
		return words.Refuse("%s has arrived already. To move him, give him a hex.", c.Name)
	case turn <= g.Turn:
		return words.Refuse("Turn %d has begun, so the earliest is turn %d. To put %s on the map now, give him a hex.", g.Turn, g.Turn+1, c.Name)
	case turn >= lastTurn:
		return words.Refuse("That is more than %d turns after the start. Check the date.", lastTurn)
	case turn == was.Arrival.Turn:
		c.Arrival = was.Arrival
	default:
		c.Arrival = &arrival{Turn: turn, Distance: was.distance(g.Turn) * (turn - 1) / (turn - g.Turn)}
	}
	c.Follows = false
	return nil
}

func showEliminated(_ *game, c *commander) string { return showFlag(c.Eliminated) }

func setEliminated(g *game, c *commander, typed string) error {
	eliminated, ok := yesOrNo(typed)
	switch {
	case !ok:
		return words.Refuse("For eliminated write yes or no, not %.40q.", typed)
	case eliminated && !c.nonPlayer():
		return words.Refuse("%s is a player's seat, which cannot be eliminated. If the general is hit, write FALLEN %[1]s.", c.Name)
	case eliminated:
		c.Follows = false
	case c.Arrival != nil && c.Arrival.Turn <= g.Turn: // his time came while he was out of play
		c.Arrival = nil
	}
	c.Eliminated = eliminated
	return nil
}

func errEliminated(c *commander) error {
	return words.Refuse("%s is eliminated. To bring him back, write SET %[1]s not eliminated.", c.Name)
}
