package fullthrust

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"example.org/umpire/rules"
)

// orders are a seat's sealed orders, in the order given.
type orders []order

// orderTypes has one of each type of order, for loading them.
var orderTypes = []order{
	enterOrder{}, moveOrder{}, screenOrder{}, decoyOrder{}, mineOrder{}, sweepOrder{},
	fireOrder{}, novaOrder{}, waveOrder{}, chargeOrder{}, reflexOrder{}, repairOrder{}, dumpOrder{}, abandonOrder{},
	launchOrder{}, salvoOrder{}, missileOrder{}, defendOrder{}, pdsOrder{}, standbyOrder{},
	attackOrder{}, interceptOrder{}, flyOrder{}, shadowOrder{}, recoverOrder{},
	scanOrder{}, ecmOrder{},
	fleetOrder{}, enlistOrder{},
}

func ordersFrom(filed []rules.Order) orders {
	var list orders
	for _, o := range filed {
		if ours, ok := o.(order); ok {
			list = append(list, ours)
		}
	}
	return list
}

// ordersOf returns the orders of the seat that owns a unit. In a view, other
// seats have none.
func (g *game) ordersOf(u unitID) orders {
	if s := g.seat(u.seat()); s != nil {
		return s.Orders
	}
	return nil
}

// every returns a unit's orders of one type.
func every[T order](list orders, u unitID) []T {
	var found []T
	for _, o := range list {
		if t, ok := o.(T); ok && o.unit() == u {
			found = append(found, t)
		}
	}
	return found
}

// one returns a unit's order of one type, if it has one.
func one[T order](list orders, u unitID) (T, bool) {
	for _, o := range list {
		if t, ok := o.(T); ok && o.unit() == u {
			return t, true
		}
	}
	var none T
	return none, false
}

// has reports whether a unit has an order of one type.
func has[T order](list orders, u unitID) bool {
	_, ok := one[T](list, u)
	return ok
}

// A savedOrder is an order under the name of its type, such as "fire".
type savedOrder[T any] struct {
	Kind  string `json:"kind"`
	Order T      `json:"order"`
}

func savedKind(o order) string { return strings.TrimSuffix(reflect.TypeOf(o).Name(), "Order") }

func (list orders) MarshalJSON() ([]byte, error) {
	saved := make([]savedOrder[order], len(list))
	for i, o := range list {
		saved[i] = savedOrder[order]{savedKind(o), o}
	}
	return json.Marshal(saved)
}

func (list *orders) UnmarshalJSON(data []byte) error {
	var saved []savedOrder[json.RawMessage]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	for _, s := range saved {
		o, err := loadOrder(s)
		if err != nil {
			return err
		}
		*list = append(*list, o)
	}
	return nil
}

func loadOrder(saved savedOrder[json.RawMessage]) (order, error) {
	for _, model := range orderTypes {
		if savedKind(model) == saved.Kind {
			loaded := reflect.New(reflect.TypeOf(model))
			err := json.Unmarshal(saved.Order, loaded.Interface())
			o, _ := reflect.TypeAssert[order](loaded.Elem())
			return o, err
		}
	}
	return nil, fmt.Errorf("no order is of the kind %q", saved.Kind)
}
