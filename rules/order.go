package rules

import "errors"

// An Order is one typed command.
type Order interface {
	Slot() Slot
	// String spells the order as a player would, with names in full.
	String() string
}

// A Slot says when an order takes effect, and what a later one replaces.
type Slot struct {
	list, key  string
	repeatable bool
	aside      bool
	last       bool
}

// List is the slot of sealed orders that stand or fall together, such as a
// ship's messages. A later mail replaces the list or, with ALSO, adds to it.
func List(name string) Slot { return Slot{list: name} }

// Entry is a place in a List that holds one order, even with ALSO.
func Entry(list, key string) Slot { return Slot{list: list, key: key} }

// Single is the slot of a sealed order that a seat has one of, such as a vote.
func Single(name string) Slot { return Entry(name, name) }

// AtOnce is the slot of an order that acts on arrival. The same one is not
// done twice in a step without ALSO.
func AtOnce() Slot { return Slot{} }

// Setting is the slot of an order that acts on arrival and is safe to repeat.
func Setting() Slot { return Slot{repeatable: true} }

// Aside returns the slot for orders that do not make their seat ready.
func (s Slot) Aside() Slot {
	s.aside = true
	return s
}

// Last returns the slot for an act that gives something up for good. It is done
// after the rest of its mail, and not at all if a line of that was refused.
func (s Slot) Last() Slot {
	s.last = true
	return s
}

// IsLast reports whether the order waits for the rest of its mail.
func (s Slot) IsLast() bool { return s.last }

// Sealed reports whether the order waits for the close of the step.
func (s Slot) Sealed() bool { return s.list != "" }

// List returns the name of a sealed order's list, and "" for any other order.
func (s Slot) List() string { return s.list }

// Key returns an Entry's place in its list, and "" for any other order.
func (s Slot) Key() string { return s.key }

// Repeatable reports whether the order is a Setting.
func (s Slot) Repeatable() bool { return s.repeatable }

// IsAside reports whether the order leaves its seat's readiness as it was.
func (s Slot) IsAside() bool { return s.aside }

// Ousts reports whether an order in this slot takes the place of one in the
// other, even with ALSO.
func (s Slot) Ousts(other Slot) bool {
	return s.key != "" && s.key == other.key && s.list == other.list
}

// ErrOther is returned by a reader that is shown something not meant for it.
var ErrOther = errors.New("not this kind of order")
