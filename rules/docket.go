package rules

import (
	"maps"
	"slices"
)

// A docket merges one mail's sealed orders with those on file. A mail
// replaces the lists it mentions and keeps the rest; refused lines replace
// nothing.
type docket struct {
	standing []Order
	filed    []Order // those of standing that this mail gave
	undone   []Order // acts of a preview, which count against budgets
	replaced []Order
	lifted   map[string][]Order // old lists, set aside to make room for new ones
	begun    map[string]bool    // lists that this mail has put an order in
	adding   bool
	added    bool // an order has joined others that were on file
}

// newDocket lifts every list that the mail will replace before any order is
// admitted, so that what a later line frees can pay for an earlier one.
func newDocket(old, coming []Order, view View, s Submission) *docket {
	var cancelled []Order
	if s.Cancel {
		cancelled, old = slices.Clone(old), nil
	}
	adding := s.Also || s.Mending && !repeatsAny(old, coming)
	lists := map[string]bool{}
	for _, order := range coming {
		if slot := order.Slot(); slot.Sealed() && !adding {
			lists[slot.list] = true
		}
	}
	// A list whose new orders would all be refused stays, which may in turn
	// leave no room for others.
	for _, budgeted := view.(Admitter); budgeted && len(lists) > 0 && len(old) > 0; {
		trial := lift(old, lists, adding)
		for _, order := range coming {
			if trial.admit(view, order) == nil && !order.Slot().Sealed() {
				trial.undone = append(trial.undone, order)
			}
		}
		before := len(lists)
		if maps.DeleteFunc(lists, func(list string, _ bool) bool { return !trial.begun[list] }); len(lists) == before {
			break
		}
	}
	d := lift(old, lists, adding)
	d.replaced = cancelled
	return d
}

func lift(old []Order, lists map[string]bool, adding bool) *docket {
	d := &docket{lifted: map[string][]Order{}, begun: map[string]bool{}, adding: adding}
	for _, order := range old {
		if list := order.Slot().list; lists[list] {
			d.lifted[list] = append(d.lifted[list], order)
		} else {
			d.standing = append(d.standing, order)
		}
	}
	return d
}

// repeatsAny reports whether a mail gives a standing order again, and so is
// the whole mail over and not just the mended lines.
func repeatsAny(old, coming []Order) bool {
	standing := map[string]bool{}
	for _, order := range old {
		standing[mark(order.String())] = true
	}
	return slices.ContainsFunc(coming, func(o Order) bool { return standing[mark(o.String())] })
}

// mostOrders bounds a seat's sealed orders, and so the work of checking them.
const mostOrders = 500

// admit checks an order against those that would stand beside it, and files
// it if it is sealed.
func (d *docket) admit(view View, order Order) error {
	slot := order.Slot()
	var ousted []Order
	kept, joins := make([]Order, 0, len(d.standing)+1), false
	for _, old := range d.standing {
		theirs := old.Slot()
		if theirs.list == slot.list && !d.adding && !d.begun[slot.list] || slot.Ousts(theirs) {
			ousted = append(ousted, old)
		} else {
			kept, joins = append(kept, old), joins || theirs.list == slot.list
		}
	}
	if len(kept) >= mostOrders && slot.Sealed() {
		return Refuse("A seat can have at most %d orders on file.", mostOrders)
	}
	if admitter, ok := view.(Admitter); ok {
		if err := admitter.Admit(slices.Concat(kept, d.undone), order); err != nil {
			return err
		}
	}
	if slot.Sealed() {
		d.replaced = append(append(d.replaced, d.lifted[slot.list]...), ousted...)
		d.filed = slices.DeleteFunc(d.filed, func(o Order) bool { return slot.Ousts(o.Slot()) })
		d.filed = append(d.filed, order)
		d.added = d.added || joins && !d.begun[slot.list]
		kept = append(kept, order)
		d.standing, d.begun[slot.list] = kept, true
		delete(d.lifted, slot.list)
	}
	return nil
}

// close returns the orders that now stand, and those that no longer do.
func (d *docket) close() (standing, replaced []Order) {
	for _, list := range slices.Sorted(maps.Keys(d.lifted)) {
		d.standing = append(d.standing, d.lifted[list]...)
	}
	again := map[string]bool{}
	for _, order := range d.standing {
		again[order.String()] = true
	}
	return d.standing, slices.DeleteFunc(d.replaced, func(o Order) bool { return again[o.String()] })
}
