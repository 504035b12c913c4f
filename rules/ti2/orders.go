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

// These cannot fail, so only the interface explains their error.
var _ = []act{allowOrder{}, noTradeOrder{}, standingOrder{}}

// orders are sealed orders: struct values, of types that some part lists.
type orders []rules.Order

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

type storedOrder struct {
	Type  string          `json:"type"`
	Order json.RawMessage `json:"order"`
}

func (list orders) MarshalJSON() ([]byte, error) {
	names := map[reflect.Type]string{}
	for _, p := range parts() {
		for name, o := range p.orders {
			names[reflect.TypeOf(o)] = name
		}
	}
	stored := make([]storedOrder, len(list))
	for i, o := range list {
		name, listed := names[reflect.TypeOf(o)]
		if !listed {
			return nil, fmt.Errorf("no part of the game lists the order %T", o)
		}
		data, err := json.Marshal(o)
		if err != nil {
			return nil, fmt.Errorf("storing %q: %w", o, err)
		}
		stored[i] = storedOrder{name, data}
	}
	return json.Marshal(stored)
}

func (list *orders) UnmarshalJSON(data []byte) error {
	var stored []storedOrder
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	types := map[string]reflect.Type{}
	for _, p := range parts() {
		for name, o := range p.orders {
			types[name] = reflect.TypeOf(o)
		}
	}
	for _, s := range stored {
		if types[s.Type] == nil {
			return fmt.Errorf("unknown order %q", s.Type)
		}
		value := reflect.New(types[s.Type])
		if err := json.Unmarshal(s.Order, value.Interface()); err != nil {
			return fmt.Errorf("reading a %s order: %w", s.Type, err)
		}
		o, _ := reflect.TypeAssert[rules.Order](value.Elem())
		*list = append(*list, o)
	}
	return nil
}

// one is what a form's Read returns for a line that makes one order.
func one(o rules.Order) ([]rules.Order, error) { return []rules.Order{o}, nil }

func (g *game) File(seat rules.Seat, filed []rules.Order) {
	if r := g.race(seat); r != nil && !r.Caretaken {
		r.Orders, r.Later = filter(filed, isForNow), ordersOf[laterLine](filed)
	}
}

func (g *game) Act(seat rules.Seat, o rules.Order, env rules.Env) (rules.Outcome, error) {
	a, ok := o.(act)
	if !ok {
		return rules.Outcome{}, words.Refuse("That order waits for the end of the step.")
	}
	g.begin(env)
	said, err := a.do(g, g.race(seat))
	if err != nil {
		return rules.Outcome{}, err
	}
	g.out.Said = said
	return g.outcome(), nil
}
