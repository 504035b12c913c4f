package phrase

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.org/umpire/rules/words"
)

// Names are the things of one kind that a seat may speak of. Each is found by
// any of its spellings, without a prefix such as HMS, in the plural, and by a
// start that is no other's.
type Names struct {
	// Both map a folded spelling to its thing, or to "" if two share it.
	given, derived map[string]string
	spellings      []string
	sorted         []string // the keys of both, once they are needed
}

// NamesOf returns the Names of things that have one spelling each.
func NamesOf[S ~string](things ...S) *Names {
	n := new(Names)
	for _, thing := range things {
		n.Add(string(thing))
	}
	return n
}

// Add lists a thing as an order spells it, and what else it is called.
func (n *Names) Add(thing string, others ...string) {
	if n.given == nil {
		n.given, n.derived = map[string]string{}, map[string]string{}
	}
	for _, spelling := range append([]string{thing}, others...) {
		key := words.Fold(spelling)
		if key == "" {
			continue
		}
		n.spellings, n.sorted = append(n.spellings, spelling), nil
		enter(n.given, key, thing)
		enter(n.derived, key+"s", thing)
		enter(n.derived, key+"es", thing)
		if prefix, name, ok := strings.Cut(spelling, " "); ok && isPrefix(prefix) && strings.IndexFunc(name, unicode.IsLetter) == 0 {
			enter(n.derived, words.Fold(name), thing)
		}
	}
}

func enter(things map[string]string, key, thing string) {
	if other, taken := things[key]; taken && other != thing {
		thing = ""
	}
	things[key] = thing
}

// isPrefix is true of HMS, U.S.S. and The.
func isPrefix(word string) bool {
	letters := words.Fold(word)
	return letters == "the" || len(letters) > 1 && len(letters) <= 4 && word == strings.ToUpper(word)
}

// whole finds a thing by a folded spelling. It is known, but none, if two share that.
func (n *Names) whole(key string) (thing string, known bool) {
	if thing, known = n.given[key]; known {
		return thing, true
	}
	thing, known = n.derived[key]
	return thing, known
}

// begun returns the one thing whose name starts so. A number is never cut, or
// an order for the lost DD-1 would go to DD-12.
func (n *Names) begun(start string) (thing string) {
	const shortest = 3
	if unicode.IsDigit(rune(start[len(start)-1])) {
		return ""
	}
	if n.sorted == nil {
		n.sorted = slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(n.given)), slices.Collect(maps.Keys(n.derived)))))
	}
	first, _ := slices.BinarySearch(n.sorted, start)
	for _, key := range n.sorted[first:] {
		rest, begins := strings.CutPrefix(key, start)
		if !begins {
			break
		}
		// Two letters will do only where they are all that a name has, as in DD-3.
		if len(start) < shortest && (len(start) == 1 || strings.IndexFunc(rest, unicode.IsDigit) != 0) {
			continue
		}
		other, _ := n.whole(key)
		if other == "" || thing != "" && other != thing {
			return ""
		}
		thing = other
	}
	return thing
}
