package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Names finds things by what players call them. Its errors repeat the names
// it holds, so give it only those that the reader may know.
type Names[T comparable] struct {
	entries []named[T]
}

type named[T comparable] struct {
	name, folded string
	thing        T
}

// NamesOf returns the Names of things that are their own names.
func NamesOf[S ~string](things ...S) Names[S] {
	var n Names[S]
	for _, thing := range things {
		n.Add(thing, string(thing))
	}
	return n
}

// Add gives a thing its names.
func (n *Names[T]) Add(thing T, names ...string) {
	for _, name := range names {
		n.entries = append(n.entries, named[T]{name, Fold(name), thing})
	}
}

const fewEnoughToList = 12

// Find returns the thing that typed names, whole or by an unambiguous prefix.
// kind is the word for such things, as in `No ship is called "Xerxs"`. If no
// name is even close, the error is a Doubt.
func (n Names[T]) Find(kind, typed string) (T, error) {
	var none T
	want := Fold(typed)
	found := n.matching(func(e named[T]) bool { return e.folded == want })
	if len(found) == 0 && want != "" {
		found = n.matching(func(e named[T]) bool { return abbreviates(want, e.folded) })
	}
	typed = Clip(strings.TrimSpace(typed))
	switch {
	case len(found) == 1:
		return found[0].thing, nil
	case len(found) > fewEnoughToList:
		return none, Refuse(`"%s" could be %s or many others. Write the name in full.`, typed, strings.Join(namesIn(found[:3]), ", "))
	case len(found) > 1:
		return none, Refuse(`"%s" could be %s. Write the name in full.`, typed, Or(namesIn(found)))
	}
	if near := n.near(want); len(near) > 0 {
		return none, Refuse(`No %s is called "%s". Did you mean %s?`, kind, typed, Or(namesIn(near)))
	}
	if all := n.matching(func(named[T]) bool { return true }); len(all) > 0 && len(all) <= fewEnoughToList {
		return none, Doubt(`No %s is called "%s". Choose from %s.`, kind, typed, Or(namesIn(all)))
	}
	return none, Doubt(`No %s is called "%s".`, kind, typed)
}

// abbreviates reports whether name starts with short. A number is never cut,
// or an order for the lost Kirov-1 would go to Kirov-12.
func abbreviates(short, name string) bool {
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	rest, ok := strings.CutPrefix(name, short)
	return ok && (rest == "" || !isDigit(rest[0]) || !isDigit(short[len(short)-1]))
}

// Resembles reports whether typed is a name, the start of one or a slip for one.
func (n Names[T]) Resembles(typed string) bool {
	_, err := n.Find("", typed)
	return !IsDoubt(err)
}

// Exact returns the one thing that typed names in full, if there is one.
func (n Names[T]) Exact(typed string) (thing T, ok bool) {
	want := Fold(typed)
	if found := n.matching(func(e named[T]) bool { return e.folded == want }); len(found) == 1 {
		return found[0].thing, true
	}
	return thing, false
}

// Near returns the names that typed is the likeliest slip for.
func (n Names[T]) Near(typed string) []string { return namesIn(n.near(Fold(typed))) }

// matching returns the first fitting name of each thing, and stops once they
// are too many to list.
func (n Names[T]) matching(fits func(named[T]) bool) []named[T] {
	var found []named[T]
	for _, e := range n.entries {
		if fits(e) && !slices.ContainsFunc(found, func(f named[T]) bool { return f.thing == e.thing }) {
			if found = append(found, e); len(found) > fewEnoughToList {
				break
			}
		}
	}
	return found
}

// near returns the names that want is the likeliest slip for.
func (n Names[T]) near(want string) []named[T] {
	const longest, enough = 80, 3
	if len(want) > longest {
		return nil
	}
	for slips := 1; slips <= min((len(want)+1)/4, 3); slips++ {
		found := n.matching(func(e named[T]) bool {
			apart := utf8.RuneCountInString(want) - utf8.RuneCountInString(e.folded)
			return max(apart, -apart) <= slips && (Swapped(want, e.folded) || levenshtein.ComputeDistance(want, e.folded) <= slips)
		})
		if len(found) > 0 {
			return found[:min(len(found), enough)]
		}
	}
	// "Blade" for Fire Blade, "USS Kongo" for Kongo.
	found := n.matching(func(e named[T]) bool {
		shorter := min(len(want), len(e.folded))
		return shorter >= 4 && (strings.HasSuffix(e.folded, want) ||
			len(want) <= len(e.folded)+8 && strings.Contains(want, e.folded))
	})
	return found[:min(len(found), enough)]
}

func namesIn[T comparable](entries []named[T]) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.name
	}
	return names
}

// Swapped reports whether a is b with two neighbouring letters exchanged.
func Swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
