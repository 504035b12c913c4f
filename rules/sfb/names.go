package sfb

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// reservedNames, folded, mean something where an order could name a ship.
var reservedNames = []string{"all", "clear", "command", "everyone", "flagship", "fleet", "leader", "moderator", "squadron"}

var conjunction = lazy.Regexp(`(?i)(?:^|\s)(?:and|&)\s`)

// findAll reads a list such as "Kongo, Xerxes and Hermes", each thing once.
func findAll[T comparable](names words.Names[T], kind, typed string) ([]T, error) {
	var things []T
	for part := range strings.SplitSeq(strings.ReplaceAll(words.Straighten(typed), ";", ","), ",") {
		items := []string{part}
		if _, whole := names.Exact(part); !whole {
			items = conjunction().Split(part, -1)
		}
		for _, item := range items {
			if words.Fold(item) == "" {
				continue
			}
			thing, err := names.Find(kind, item)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(things, thing) {
				things = append(things, thing)
			}
		}
	}
	return things, nil
}

func commas[S ~string](names []S) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}

// singleSpaced also mends the no-break spaces of text that was copied from a page.
func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// surely turns a doubt into a refusal, for a line that can only be an order.
func surely(err error) error { return words.Refuse("%v", err) }
