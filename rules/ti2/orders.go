package ti2

import (
	"encoding/json"
	"fmt"
	"reflect"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An act is an order that is carried out on arrival. The race is nil for the
// moderator. What it returns goes in the receipt; an error must change nothing.
type act interface {
	rules.Order
	do(g *game, r *race) (said string, err error)
}

// ordersOf returns the orders of one type, as in ordersOf[buildOrder](r.Orders).
func ordersOf[T rules.Order](list []rules.Order) []T {
	var found []T
	for _, o := range list {
		if typed, ok := o.(T); ok {
			found = append(found, typed)
		}
	}
	return found
}

// A storedOrder is a sealed order, under the name that its part gives it.
type storedOrder struct {
	Type  string          `json:"type"`
	Order json.RawMessage `json:"order"`
}

// marshal returns the JSON of what is live in a game.
func marshal(g *game, parts []part) ([]byte, error) {
	names := map[reflect.Type]string{}
	for _, p := range parts {
		for name, o := range p.orders {
			names[reflect.TypeOf(o)] = name
		}
	}
	live := g.state
	live.Races = copies(g.Races)
	for _, r := range live.Races {
		for _, o := range r.Orders {
			name, listed := names[reflect.TypeOf(o)]
			if !listed {
				return nil, fmt.Errorf("no part of the game lists the order %T", o)
			}
			data, err := json.Marshal(o)
			if err != nil {
				return nil, fmt.Errorf("storing %q: %w", o, err)
			}
			r.Stored = append(r.Stored, storedOrder{name, data})
		}
	}
	return json.Marshal(live)
}

// restoreOrders gives each race of a game that has just been decoded its sealed orders.
func restoreOrders(g *game, parts []part) error {
	types := map[string]reflect.Type{}
	for _, p := range parts {
		for name, o := range p.orders {
			types[name] = reflect.TypeOf(o)
		}
	}
	for _, r := range g.Races {
		for _, s := range r.Stored {
			if types[s.Type] == nil {
				return fmt.Errorf("unknown order %q", s.Type)
			}
			value := reflect.New(types[s.Type])
			if err := json.Unmarshal(s.Order, value.Interface()); err != nil {
				return fmt.Errorf("reading a %s order: %w", s.Type, err)
			}
			o, _ := reflect.TypeAssert[rules.Order](value.Elem())
			r.Orders = append(r.Orders, o)
		}
		r.Stored = nil
	}
	return nil
}

// one is what a form's Read returns for a line that makes one order.
func one(o rules.Order) ([]rules.Order, error) { return []rules.Order{o}, nil }

func (g *rootGame) File(seat rules.Seat, filed []rules.Order) {
	if r := g.race(seat); r != nil && !r.Caretaken {
		r.Orders, r.Later = filter(filed, isForNow), ordersOf[laterLine](filed)
	}
}

func (g *rootGame) Act(seat rules.Seat, o rules.Order, env rules.Env) (rules.Outcome, error) {
	a, ok := o.(act)
	if !ok {
		return rules.Outcome{}, words.Refuse("That order waits for the end of the step.")
	}
	g.begin(env)
	said, err := a.do(g.game, g.race(seat))
	if err != nil {
		return rules.Outcome{}, err
	}
	g.out.Said = said
	return g.outcome(), nil
}
