package letter

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// A way whose stem is not listed would never be looked for.
func TestEveryWayOfAWordingHasOneOfItsStems(t *testing.T) {
	for _, w := range slices.Concat(stockNotices, []wording{aboutThisMail, legalOpening}) {
		for _, way := range w.ways {
			texts := rapid.StringMatching(way)
			for seed := range 200 {
				if text := texts.Example(seed); !w.mayBegin(text) {
					t.Fatalf("%q has none of %q", text, w.stems)
				}
			}
		}
	}
}
