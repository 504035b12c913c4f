package civilwar

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/internal/saved"
)

// Resolve closes the players' half of a turn, or the moderator's.
func (g *game) Resolve(env rules.Env) rules.Outcome {
	if env.Turns > 0 {
		return g.runTurns(env)
	}
	var out rules.Outcome
	if !g.Reviewing {
		g.closeTurn(env.Dice, env.Silent)
		out.Reports = []rules.Seat{rules.Moderator}
		if g.Reviewing = g.Review; g.Reviewing {
			return out
		}
	}
	g.openNextTurn()
	out.Reports = append(out.Reports, g.players()...)
	return out
}

func (g *game) players() []rules.Seat { return seatsOf(g.Commanders.where((*commander).player)) }

// A closingTurn is a game while its couriers are sent and its dice rolled.
type closingTurn struct {
	*game
	start     field // as the turn began
	dice      *rules.Dice
	enemy     map[string]func(hex.Hex) bool // by the side that fears it
	crossings map[crossing]int
	occasion  string // sets apart the cups of dispatches that are late, or timed again
}

func (g *game) closing(dice *rules.Dice) closingTurn {
	t := closingTurn{game: g, start: g.began(), dice: dice, enemy: map[string]func(hex.Hex) bool{}, crossings: map[crossing]int{}}
	for _, side := range g.Sides {
		t.enemy[side] = t.start.Commanders.enemyOf(side)
	}
	return t
}

// throw rolls 2d6. Each sender has his own cups, so that no player's
// dispatches change another's luck.
func (t *closingTurn) throw(purpose string, sender rules.Seat) int {
	return t.dice.Cup(fmt.Sprintf("Turn %d%s", t.Turn, t.occasion), purpose, string(sender)).Sum(2, 6)
}

// closeTurn does all that goes on the moderator's worklist.
func (g *game) closeTurn(dice *rules.Dice, silent []rules.Seat) {
	g.Dispatches = slices.DeleteFunc(g.Dispatches, func(d dispatch) bool { return d.Done != 0 })
	for i, d := range g.Dispatches {
		if d.shelved(g.Turn) { // only its words and its place in the queue still count
			g.Dispatches[i] = dispatch{letter: d.letter, Serial: d.Serial, Due: d.Due, Rolls: []roll{}, Edited: d.Edited, Words: d.Words}
		}
	}
	maps.DeleteFunc(g.InForce, func(_ string, o orderInForce) bool { return !g.inForce(o) })
	g.Sightings = g.Sightings.current(g.Commanders)
	g.Opening = &field{slices.Clone(g.Commanders), slices.Clone(g.Sightings)}
	g.Listed = nil // a new table goes with the worklist
	g.Closed = &closing{
		Turn:     g.Turn,
		Arriving: namesOf(g.Commanders.where(func(c *commander) bool { return c.dueBy(g.Turn+1) && !c.Aide && !c.Follows })),
	}
	for _, seat := range slices.Sorted(slices.Values(silent)) {
		g.Closed.Silent = append(g.Closed.Silent, g.Commanders.nameIn(seat))
	}
	t := g.closing(dice)

	// Generals ride first, for the courier table asks whether they moved.
	t.ride()
	g.logTalk()
	for i := range g.Commanders {
		c := &g.Commanders[i]
		filed, wrote := g.Filed[c.Name]
		for _, l := range filed.Letters {
			l.From = c.Name
			t.dispatch(l)
		}
		if filed.Until != "" {
			c.Rest = &rest{Until: filed.Until, RollCall: g.Turn + rollCallTurns}
		} else if wrote {
			c.Rest = nil
		}
	}
	g.Filed = nil
	for i := range g.Dispatches {
		t.obey(&g.Dispatches[i])
	}
}

// openNextTurn does all that goes in the players' reports.
func (g *game) openNextTurn() {
	if g.Reviewing {
		defer g.keepListed(slices.Clone(g.Commanders))
		g.follow()
		g.Closed.Run = nil // the moderator has seen to it
	}
	g.deliver()
	g.Turn, g.Reviewing, g.Opening, g.Initiative = g.Turn+1, false, nil, nil
	g.Sightings = g.Sightings.current(g.Commanders)
	for i := range g.Commanders {
		c := &g.Commanders[i]
		arrives := c.dueBy(g.Turn)
		c.halt(g.Turn)
		g.rouse(c, arrives)
	}
}

// rollCallTurns is how long a PASS UNTIL lasts at most: a player must show
// that he is still in the game (section 1).
const rollCallTurns = 10

// rouse ends a general's PASS UNTIL, if its time has come. To reach the field
// ends either kind.
func (g *game) rouse(c *commander, arrives bool) {
	if c.Rest == nil {
		return
	}
	bag := g.Post[c.Name]
	hasMail := bag.hasNews() || len(bag.Heard) > 0
	switch {
	case arrives, c.Rest.Until == untilArrival && c.onMap(), c.Rest.Until == untilMessage && hasMail:
		c.Rest = nil
	case g.Turn >= c.Rest.RollCall:
		c.Rest, bag.RollCall = nil, true
		saved.Put(&g.Post, c.Name, bag)
	}
}
