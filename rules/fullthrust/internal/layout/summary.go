package layout

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// An Item of a summary is a sentence with a list in it, which can be cut short.
type Item struct {
	Lead string
	List []string // the most important first
}

func (i Item) spell(most int) string {
	if len(i.List) == 0 {
		return i.Lead
	}
	shown := i.List
	if more := len(shown) - most; more > 0 {
		shown = append(slices.Clone(shown[:most]), fmt.Sprintf("%d more", more))
	}
	return i.Lead + " " + words.And(shown) + "."
}

// Summary spells items so that, as a list in plain text, they take at most so
// many lines. The lists of the last items are cut first, and then those items go.
func Summary(mostLines int, items ...Item) []string {
	spelt, total := make([]string, len(items)), 0
	for i, item := range items {
		spelt[i] = item.spell(len(item.List))
		total += lines(spelt[i])
	}
	for i, item := range slices.Backward(items) {
		for most := min(len(item.List), 10*mostLines); total > mostLines && most > 0; most-- {
			if shorter := item.spell(most); lines(shorter) < lines(spelt[i]) {
				spelt[i], total = shorter, total+lines(shorter)-lines(spelt[i])
			}
		}
	}
	for total > mostLines {
		last := len(spelt) - 1
		spelt, total = spelt[:last], total-lines(spelt[last])
	}
	return spelt
}

// lines counts the lines of an item of a list, when it is wrapped.
func lines(item string) (n int) {
	const width = 70
	left := 0
	for word := range strings.FieldsSeq(item) {
		size := len([]rune(word))
		if left -= size + 1; left < 0 {
			n, left = n+1, width-size
		}
	}
	return n
}
