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
	var out rules.Outcome
	if !g.Reviewing {
		g.closeTurn(env)
		out.Reports = []rules.Seat{rules.Moderator}
		if g.Reviewing = g.Review; g.Reviewing {
			return out
		}
	}
	g.openNextTurn()
	out.Reports = append(out.Reports, namesOf(g.Commanders.where((*commander).player))...)
	return out
}

// A closingTurn is a game while its couriers are sent and its dice rolled.
type closingTurn struct {
	*game
	dice      *rules.Dice
	enemy     map[string]func(hex.Hex) bool // by the side that fears it
	crossings map[crossing]int
	occasion  string // sets apart the cups of late dispatches
}

func (g *game) closing(dice *rules.Dice) closingTurn {
	t := closingTurn{game: g, dice: dice, enemy: map[string]func(hex.Hex) bool{}, crossings: map[crossing]int{}}
	for _, side := range g.Sides {
		t.enemy[side] = g.Commanders.enemyOf(side)
	}
	return t
}

// throw rolls 2d6. Each sender has his own cups, so that no player's
// dispatches change another's luck.
func (t *closingTurn) throw(purpose string, sender rules.Seat) int {
	return t.dice.Cup(fmt.Sprintf("Turn %d%s", t.Turn, t.occasion), purpose, string(sender)).Sum(2, 6)
}

// closeTurn does all that goes on the moderator's worklist.
func (g *game) closeTurn(env rules.Env) {
	g.Dispatches = slices.DeleteFunc(g.Dispatches, func(d dispatch) bool { return d.Done != 0 })
	for i, d := range g.Dispatches {
		if d.shelved(g.Turn) { // only its words and its place in the queue still count
			g.Dispatches[i] = dispatch{letter: d.letter, Serial: d.Serial, Due: d.Due, Rolls: []roll{}}
		}
	}
	maps.DeleteFunc(g.InForce, func(_ string, o orderInForce) bool { return !g.takesOrders(o.letter) })
	g.Sightings = g.Sightings.current(g.Commanders)
	g.Opening = &field{slices.Clone(g.Commanders), slices.Clone(g.Sightings)}
	g.Closed = &closing{
		Turn:     g.Turn,
		Silent:   slices.Sorted(slices.Values(env.Silent)),
		Arriving: namesOf(g.Commanders.where(func(c *commander) bool { return c.dueBy(g.Turn+1) && !c.Aide })),
	}
	t := g.closing(env.Dice)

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
	t.rollInitiative()
}

// openNextTurn does all that goes in the players' reports.
func (g *game) openNextTurn() {
	if g.Reviewing {
		g.follow()
	}
	g.deliver()
	g.Turn, g.Reviewing, g.Opening = g.Turn+1, false, nil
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
	hasMail := len(bag.Messages)+len(bag.Heard)+len(bag.Reports)+len(bag.Lost) > 0
	switch {
	case arrives, c.Rest.Until == untilArrival && c.onMap(), c.Rest.Until == untilMessage && hasMail:
		c.Rest = nil
	case g.Turn >= c.Rest.RollCall:
		c.Rest, bag.RollCall = nil, true
		saved.Put(&g.Post, c.Name, bag)
	}
}

// A ledger is the part of the moderator's JSON that other programs rely on.
type ledger struct {
	Turn       int        `json:"turn"`
	Dispatches []dispatch `json:"dispatches"`
}

func (g *game) ledger() ledger {
	return ledger{g.Turn, append([]dispatch{}, g.Dispatches...)}
}
