package lobby

import (
	"errors"

	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An explanation asks how a game is played, in a mail that goes to no seat.
type explanation struct {
	orders.Explanation
	refusal error
}

// rulesForm is none of the club's Forms, as a game reads RULES for its own seats.
func (req *Requests) rulesForm(route Route) rules.Form {
	if route.Writer == nil || route.Writer.Address != req.person.Address {
		route = Route{}
	}
	lookup := orders.NewLookup(req.games, route.Game, route.Writer, req.noteFailure)
	return orders.RulesForm(func(l *rules.Line) ([]rules.Order, error) {
		answer, err := lookup.Read(l.Text)
		if errors.Is(err, rules.ErrOther) || words.IsDoubt(err) && req.amongOrders && !inCapitals(l, "RULES") { // "Rules lawyer!"
			return nil, rules.ErrOther
		}
		return orders.One(explanation{orders.Explanation{Answer: answer}, err})
	})
}

func (e explanation) String() string {
	if e.refusal != nil {
		return ""
	}
	return e.Question
}

func (explanation) harmless(*Requests) bool { return true }

func (e explanation) grant(req *Requests) (string, error) {
	if e.refusal != nil {
		return "", e.refusal
	}
	req.told++
	return "", req.explained.Add(e.Explanation)
}
