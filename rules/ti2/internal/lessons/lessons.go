// Package lessons teaches a newcomer one thing in each of the first reports of
// a practice game.
package lessons

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// A lesson is one thing to learn, and how to tell an order that shows it.
type lesson struct {
	title, text string
	marks       []string // an example has one of these in it
	lines       int      // how many examples, if more than one
}

// Write returns the nth lesson: the next one for the open step that can be shown
// by one of some orders, which the reader could send now. The best come first.
func Write(v *state.View, n int, orders []string) (d rules.Document) {
	if !v.Playing() {
		return d
	}
	course := append(find.All(byPhase()[v.Phase], func(l lesson) bool { return len(l.examples(orders)) > 0 }), general()...)
	// A step of one kind opens several times running, and must not teach the same again.
	l := course[min(min(v.Round, n)-1, len(course)-1)]
	d.Heading("Lesson %d of %d: %s", n, rules.Lessons, l.title)
	d.Text("%s", l.text)
	d.Append(rules.Guide{Examples: l.examples(append(slices.Clip(orders), generalOrders...))}.Document())
	return d
}

func (l lesson) examples(orders []string) []string {
	shown := find.All(orders, func(order string) bool {
		return slices.ContainsFunc(l.marks, func(mark string) bool { return strings.Contains(order, mark) })
	})
	return shown[:min(len(shown), max(l.lines, 1))]
}
