package fullthrust

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"example.org/umpire/rules"
)

// orders are a seat's sealed orders, in the order given.
type orders []order

// orderKinds has each type of order, under the name that saved games know it by.
var orderKinds = sync.OnceValue(func() map[string]order {
	return map[string]order{
		"enter":     enterOrder{},
		"move":      moveOrder{},
		"screen":    screenOrder{},
		"decoy":     decoyOrder{},
		"mine":      mineOrder{},
		"sweep":     sweepOrder{},
		"fire":      fireOrder{},
		"nova":      novaOrder{},
		"wave":      waveOrder{},
		"charge":    chargeOrder{},
		"reflex":    reflexOrder{},
		"repair":    repairOrder{},
		"dump":      dumpOrder{},
		"abandon":   abandonOrder{},
		"launch":    launchOrder{},
		"salvo":     salvoOrder{},
		"missile":   missileOrder{},
		"defend":    defendOrder{},
		"pds":       pdsOrder{},
		"standby":   standbyOrder{},
		"attack":    attackOrder{},
		"intercept": interceptOrder{},
		"fly":       flyOrder{},
		"shadow":    shadowOrder{},
		"recover":   recoverOrder{},
		"scan":      scanOrder{},
		"ecm":       ecmOrder{},
		"hold":      holdOrder{},
		"steer":     steerOrder{},
		"face":      faceOrder{},
		"around":    aroundOrder{},
		"belay":     belayOrder{},
		"request":   request{},
		"squadron":  squadronOrder{},
		"fleet":     fleetOrder{},
		"enlist":    enlistOrder{},
	}
})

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

// with returns the list with one more order, and without any that it ousts.
func (list orders) with(next order) orders {
	slot := next.Slot()
	return append(slices.DeleteFunc(slices.Clone(list), func(o order) bool { return o.unit() == next.unit() && slot.Ousts(o.Slot()) }), next)
}

// A savedOrder is an order under its name in orderKinds, such as "fire".
type savedOrder[T any] struct {
	Kind  string `json:"kind"`
	Order T      `json:"order"`
}

func savedKind(o order) string {
	for kind, model := range orderKinds() {
		if reflect.TypeOf(model) == reflect.TypeOf(o) {
			return kind
		}
	}
	return ""
}

func (list orders) MarshalJSON() ([]byte, error) {
	saved := make([]savedOrder[order], len(list))
	for i, o := range list {
		kind := savedKind(o)
		if kind == "" {
			return nil, fmt.Errorf("the order %T has no name to be saved under", o)
		}
		saved[i] = savedOrder[order]{kind, o}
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
	model, known := orderKinds()[saved.Kind]
	if !known {
		return nil, fmt.Errorf("no order is of the kind %q", saved.Kind)
	}
	loaded := reflect.New(reflect.TypeOf(model))
	err := json.Unmarshal(saved.Order, loaded.Interface())
	o, _ := reflect.TypeAssert[order](loaded.Elem())
	return o, err
}
