package civilwar

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

var _ rules.Reviewer = (*game)(nil)

func (g *game) LateView(seat rules.Seat) rules.View {
	unfiled := *g
	unfiled.Filed = nil
	return unfiled.View(seat)
}

// TakeLate sends a general's late dispatches after those that came on time,
// and rides his turn again. No die that has been rolled is rolled anew.
func (g *game) TakeLate(seat rules.Seat, list []rules.Order, env rules.Env) error {
	c, was := g.Commanders.seated(seat), g.Opening.Commanders.seated(seat)
	if c == nil || was == nil || !c.player() {
		return words.Refuse("%s has no part in this turn.", seat)
	}
	var late orders
	for _, order := range list {
		if s, ok := order.(sealed); ok {
			s.file(&late)
		}
	}
	var all []rules.Order
	for _, d := range g.Dispatches {
		if d.From == c.Name && d.Sent == g.Turn {
			all = append(all, send{d.letter})
			late.Letters = slices.DeleteFunc(late.Letters, func(l letter) bool { return l.addressee() == d.addressee() && l.Text == d.Text })
		}
	}
	earlier, spent := len(all), cost(all...)
	for _, l := range late.Letters {
		all = append(all, send{l})
	}
	if cost(all...) > was.CommandPoints {
		return words.Refuse("The turn's earlier couriers took %d of %s, which leaves too few for these.", spent, words.Count(was.CommandPoints, "command point"))
	}

	defer g.keepListed(slices.Clone(g.Commanders))
	t := g.closing(env.Dice)
	t.occasion = fmt.Sprintf(", late after %d", earlier)
	if late.Ride != nil {
		t.rideLate(c, t.start.Commanders.find(c.Name), late.Ride)
	}
	first := len(g.Dispatches)
	for _, l := range late.Letters {
		l.From = c.Name
		t.dispatch(l)
	}
	for i := first; i < len(g.Dispatches); i++ {
		t.obey(&g.Dispatches[i])
	}
	if c.Rest = nil; late.Until != "" {
		c.Rest = &rest{Until: late.Until, RollCall: g.Turn + rollCallTurns}
	}
	g.Closed.Silent = slices.DeleteFunc(g.Closed.Silent, func(s rules.Seat) bool { return s == c.Name })
	return nil
}

func (t *closingTurn) rideLate(c, was *commander, r *ride) {
	if c.onMap() && was.onMap() {
		c.Hex = was.Hex
	}
	t.setOut(c, r)
	t.follow()
	t.noteMove(c, was.Hex)
}
