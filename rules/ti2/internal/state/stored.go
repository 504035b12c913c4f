package state

import (
	"encoding/json"
	"fmt"
	"reflect"

	"example.org/umpire/rules"
)

// A storedOrder is a sealed order, under the name that its part gives it.
type storedOrder struct {
	Type  string          `json:"type"`
	Order json.RawMessage `json:"order"`
}

// Marshal returns the JSON of what is live in a game.
func Marshal(g *Game, parts []Part) ([]byte, error) {
	names := map[reflect.Type]string{}
	for _, p := range parts {
		for name, o := range p.Orders {
			names[reflect.TypeOf(o)] = name
		}
	}
	live := g.Live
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

// RestoreOrders gives each race of a game that has just been decoded its sealed orders.
func RestoreOrders(g *Game, parts []Part) error {
	types := map[string]reflect.Type{}
	for _, p := range parts {
		for name, o := range p.Orders {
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
