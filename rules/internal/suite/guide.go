package suite

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules"
)

func checkGuides(t TB, st *story) {
	for _, c := range st.highlights() {
		for _, tb := range []*Table{c.table(t, 0), c.table(t, len(c.mails))} {
			for _, seat := range append(some(seeded(), 4, tb.Seats()), rules.Moderator) {
				if view := tb.View(seat); len(view.Template()) > 0 && len(rules.GuideOf(view).Examples) == 0 {
					t.Fatalf("%s: the template of %s has no example:\n%s", c, seat, tb.Template(seat))
				}
				tb.CheckGuide(seat)
			}
		}
	}
}

// CheckGuide fails the test unless the game accepts each of a seat's examples,
// and its guide as it is printed orders nothing. It leaves the table as it is.
func (tb *Table) CheckGuide(seat rules.Seat) {
	tb.t.Helper()
	const widest = 62 // with its label, an example must fit a mail's line
	guide, step := rules.GuideOf(tb.View(seat)), tb.Step().Label
	for _, hint := range guide.Hints {
		// A line with a placeholder would pass for one of the template's.
		if !strings.HasSuffix(hint, ".") || strings.ContainsAny(hint, "<|\n") {
			tb.t.Fatalf("step %s: a hint for %s is no plain sentence:\n%s", step, seat, hint)
		}
	}
	for _, example := range guide.Examples {
		if utf8.RuneCountInString(example) > widest || strings.ContainsAny(example, "<\n") {
			tb.t.Fatalf("step %s: an example for %s is not one filled-in line of up to %d characters:\n%s", step, seat, widest, example)
		}
		tb.tryExample(seat, example)
	}
	if a := tb.Fork().Send(seat, tb.Guide(seat)); len(a.Filed)+len(a.Acts) > 0 {
		tb.t.Fatalf("step %s: the guide of %s, sent back, gives orders:\n%s\n%s", step, seat, tb.Guide(seat), a)
	}
}

func (tb *Table) tryExample(seat rules.Seat, example string) {
	tb.t.Helper()
	header, words, _ := strings.Cut(example, ": ")
	if audience, ok := refereesAudience(header); ok {
		if !tb.mayAddress(seat, audience) {
			tb.t.Fatalf("step %s: an example for %s is addressed out of its reach:\n%s", tb.Step().Label, seat, example)
		}
		return
	}
	if name, ok := strings.CutPrefix(header, "To "); ok {
		header = "To: " + name // a dispatch
	}
	a := tb.sendAfresh(seat, example)
	if !a.accepted() && (words == "" || !tb.sendAfresh(seat, header+"\n"+words+"\nEND").accepted()) {
		tb.t.Fatalf("step %s: an example for %s is not accepted:\n%s\n\n%s", tb.Step().Label, seat, example, a)
	}
}

// sendAfresh tries a mail on a fork, as one that mends no earlier mail and so
// replaces what it mentions.
func (tb *Table) sendAfresh(seat rules.Seat, text string) Answer {
	tb.t.Helper()
	fork := tb.Fork()
	s := fork.seats[seat]
	s.mending = false
	fork.seats[seat] = s
	return fork.Send(seat, text)
}

// accepted reports whether a mail gave orders, and held nothing else.
func (a Answer) accepted() bool {
	return len(a.Filed)+len(a.Acts)+len(a.Repeats) > 0 && len(a.Refused)+len(a.Chat) == 0
}

// refereesAudience returns whom a PRESS or a FILE is for. The referee reads
// those, so a Table can check no more of them.
func refereesAudience(header string) (audience string, ok bool) {
	if strings.HasPrefix(header, "FILE ") {
		_, audience, ok = strings.Cut(header, " FOR ")
		return audience, ok
	}
	return strings.CutPrefix(header, "PRESS TO ")
}

// mayAddress reports whether a seat can write to the seat or side of that name.
func (tb *Table) mayAddress(seat rules.Seat, name string) bool {
	reach := tb.View(seat).Company().Press
	return slices.ContainsFunc(tb.game.Terms().Seats, func(other rules.SeatTerms) bool {
		return slices.Contains(reach, other.Name) && (string(other.Name) == name || other.Side == name)
	})
}
