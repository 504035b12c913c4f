package reader

import (
	"maps"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A merger merges one mail's sealed orders with those on file. A mail
// replaces the lists it mentions and keeps the rest; refused lines replace
// nothing.
type merger struct {
	standing []rules.Order
	filed    []rules.Order // those of standing that this mail gave
	undone   []rules.Order // acts of a preview, which count against budgets
	replaced []rules.Order
	lifted   map[string][]rules.Order // old lists, set aside to make room for new ones
	begun    map[string]bool          // lists that this mail has put an order in
	adding   bool
	added    bool // an order has joined others that were on file
}

// newMerger lifts every list that the mail will replace before any order is
// admitted, so that what a later line frees can pay for an earlier one.
func newMerger(old, coming []rules.Order, view rules.View, s Submission) *merger {
	var cancelled []rules.Order
	if s.Cancel {
		cancelled, old = slices.Clone(old), nil
	}
	adding := s.Also || s.Mending && !repeatsAny(old, coming)
	lists := map[string]bool{}
	for _, order := range coming {
		if slot := order.Slot(); slot.Sealed() && !adding {
			lists[slot.List()] = true
		}
	}
	// A list whose new orders would all be refused stays, which may in turn
	// leave no room for others.
	for _, budgeted := view.(rules.Admitter); budgeted && len(lists) > 0 && len(old) > 0; {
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
	m := lift(old, lists, adding)
	m.replaced = cancelled
	return m
}

func lift(old []rules.Order, lists map[string]bool, adding bool) *merger {
	m := &merger{lifted: map[string][]rules.Order{}, begun: map[string]bool{}, adding: adding}
	for _, order := range old {
		if list := order.Slot().List(); lists[list] {
			m.lifted[list] = append(m.lifted[list], order)
		} else {
			m.standing = append(m.standing, order)
		}
	}
	return m
}

// repeatsAny reports whether a mail gives a standing order again, and so is
// the whole mail over and not just the mended lines.
func repeatsAny(old, coming []rules.Order) bool {
	standing := map[string]bool{}
	for _, order := range old {
		standing[mark(order.String())] = true
	}
	return slices.ContainsFunc(coming, func(o rules.Order) bool { return standing[mark(o.String())] })
}

// MostOnFile bounds a seat's sealed orders, and so the work of checking them.
const MostOnFile = 500

// admit checks an order against those that would stand beside it, and files
// it if it is sealed.
func (m *merger) admit(view rules.View, order rules.Order) error {
	slot := order.Slot()
	joiner, joinable := order.(rules.Joiner)
	part := slices.IndexFunc(m.filed, func(o rules.Order) bool { return joinable && slot.Ousts(o.Slot()) })
	if part >= 0 {
		order = joiner.Join(m.filed[part])
	}
	var ousted []rules.Order
	kept, joins := make([]rules.Order, 0, len(m.standing)+1), false
	for _, old := range m.standing {
		theirs := old.Slot()
		if theirs.List() == slot.List() && !m.adding && !m.begun[slot.List()] || slot.Ousts(theirs) {
			ousted = append(ousted, old)
		} else {
			kept, joins = append(kept, old), joins || theirs.List() == slot.List()
		}
	}
	if len(kept) >= MostOnFile && slot.Sealed() {
		return words.Refuse("A seat can have at most %d orders on file.", MostOnFile)
	}
	if admitter, ok := view.(rules.Admitter); ok {
		if err := admitter.Admit(slices.Concat(kept, m.undone), order); err != nil {
			return err
		}
	}
	if slot.Sealed() {
		if part < 0 {
			m.replaced = append(append(m.replaced, m.lifted[slot.List()]...), ousted...)
		}
		m.filed = slices.DeleteFunc(m.filed, func(o rules.Order) bool { return slot.Ousts(o.Slot()) })
		m.filed = append(m.filed, order)
		m.added = m.added || joins && !m.begun[slot.List()]
		kept = append(kept, order)
		m.standing, m.begun[slot.List()] = kept, true
		delete(m.lifted, slot.List())
	}
	return nil
}

// close returns the orders that now stand, and those that no longer do.
func (m *merger) close() (standing, replaced []rules.Order) {
	for _, list := range slices.Sorted(maps.Keys(m.lifted)) {
		m.standing = append(m.standing, m.lifted[list]...)
	}
	again := map[string]bool{}
	for _, order := range m.standing {
		again[order.String()] = true
	}
	return m.standing, slices.DeleteFunc(m.replaced, func(o rules.Order) bool { return again[o.String()] })
}
