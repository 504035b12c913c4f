package ti2

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func (g *game) File(seat rules.Seat, filed []rules.Order) {
	if r := g.Race(seat); r != nil && !r.Caretaken {
		r.Orders, r.Later = find.All(filed, isForNow), state.OrdersOf[state.LaterLine](filed)
	}
}

func (g *game) Act(seat rules.Seat, o rules.Order, env rules.Env) (rules.Outcome, error) {
	a, ok := o.(state.Act)
	if !ok {
		return rules.Outcome{}, words.Refuse("That order waits for the end of the step.")
	}
	beginCall(g.Game, env)
	said, err := a.Do(g.Game, g.Race(seat))
	if err != nil {
		return rules.Outcome{}, err
	}
	g.Out.Said = said
	return endCall(g.Game), nil
}
