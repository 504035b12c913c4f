package state

import (
	"fmt"

	"example.org/umpire/rules"
)

// Cup returns the dice for one purpose in this step. The race may be nil.
func (g *Game) Cup(purpose string, r *Race) *rules.Cup {
	actor := ""
	if r != nil {
		actor = string(r.Seat)
	}
	return g.Env.Dice.Cup(g.Label(), purpose, actor)
}

// freshCup is Cup for a roll that may come up in several mails of one step.
func freshCup(g *Game, purpose string, r *Race) *rules.Cup {
	g.Calls++
	return g.Cup(fmt.Sprintf("%s %d", purpose, g.Calls), r)
}
