package suite

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"example.org/umpire/rules"
)

func checkSteps(t TB, st *story) {
	for _, c := range st.chapters {
		step, seats := c.opening.Step(), append(c.opening.Seats(), rules.Moderator)
		if kinds := c.opening.game.Terms().StepKinds; !slices.Contains(kinds, step.Kind) {
			t.Fatalf("%s is of the kind %q, which is not among %q", c, step.Kind, kinds)
		}
		if step.Label == "" {
			t.Fatalf("a step of the kind %q has no label", step.Kind)
		}
		for _, seat := range step.Awaited {
			if !slices.Contains(seats, seat) {
				t.Fatalf("%s awaits %q, which is no seat", c, seat)
			}
		}
	}
}

// checkSaving plays the story again without ever saving it.
func checkSaving(t TB, st *story) {
	setup, r := st.setup, seeded()
	setup.Live = true
	live := Open(t, setup)
	for _, c := range st.chapters {
		for _, m := range c.mails {
			same(t, m.answer.String(), live.Send(m.seat, m.text).String(), "%s: played again unsaved, %s gets another answer to\n%s", c, m.seat, m.text)
		}
		live.runOut()
		same(t, c.after, live.State(), "%s: played again unsaved, the game has another state", c)
		same(t, c.after, live.Fork().State(), "%s: the state is not saved as it was loaded", c)
		stored, err := live.game.Setup()
		if err != nil || !json.Valid(stored) || !json.Valid(c.after) {
			t.Fatalf("%s: the set-up or the state is not JSON (%v)", c, err)
		}
		same(t, live.stored, stored, "%s: the set-up has changed, but is stored only once", c)
		seat := some(r, 1, witnesses(r, live))[0]
		same(t, live.Everything(seat), live.Fork().Everything(seat), "%s: after loading, %q is shown something else", c, seat)
	}
	for _, seat := range witnesses(r, live) {
		same(t, st.end.forkFor(t).Everything(seat), live.Everything(seat), "played again unsaved, %q is shown something else", seat)
	}
}

func checkArrival(t TB, st *story) {
	for _, c := range st.chapters {
		tb := c.table(t, 0)
		for _, m := range reversed(c.mails) {
			same(t, m.answer.String(), tb.Send(m.seat, m.text).String(), "%s: with sealed orders in another order, %s gets another answer to\n%s", c, m.seat, m.text)
		}
		tb.runOut()
		same(t, c.after, tb.State(), "%s: with sealed orders in another order, the game has another state", c)
	}
}

// reversed turns round each run of inert mails from different seats.
func reversed(mails []mail) []mail {
	mails = slices.Clone(mails)
	for start := 0; start < len(mails); {
		end, seen := start, map[rules.Seat]bool{}
		for ; end < len(mails) && mails[end].inert() && !seen[mails[end].seat]; end++ {
			seen[mails[end].seat] = true
		}
		slices.Reverse(mails[start:end])
		start = max(end, start+1)
	}
	return mails
}

func checkViews(t TB, st *story) {
	r := seeded()
	for _, c := range st.highlights() {
		tb := c.table(t, len(c.mails))
		before := tb.State()
		for _, seat := range witnesses(r, tb) {
			same(t, tb.Everything(seat), tb.Everything(seat), "%s: %q is shown something else the second time", c, seat)
			same(t, before, tb.State(), "%s: the view of %q changed the game", c, seat)
		}
		for _, m := range c.mails {
			tb.read(m.seat, m.text)
			same(t, before, tb.State(), "%s: the game changed on merely reading, for %s,\n%s", c, m.seat, m.text)
		}
	}
}

func checkTemplates(t TB, st *story) {
	const widest = 70 // with "> " before it, a line must still not be wrapped
	for _, c := range st.chapters {
		for _, tb := range []*Table{c.table(t, 0), c.table(t, len(c.mails))} {
			before := tb.State()
			for _, seat := range append(tb.Seats(), rules.Moderator) {
				template := tb.Template(seat)
				for line := range strings.SplitSeq(template, "\n") {
					if n := utf8.RuneCountInString(line); n > widest {
						t.Fatalf("%s: a line of the template of %s has %d characters, more than %d:\n%s", c, seat, n, widest, line)
					}
					if strings.HasPrefix(strings.TrimSpace(line), "|") {
						t.Fatalf("%s: a line of the template of %s is behind a bar, where only people's words belong:\n%s", c, seat, line)
					}
				}
				if a := tb.Send(seat, template); a.String() != "" || a.Ready {
					t.Fatalf("%s: the unedited template of %s is not passed over:\n%s\n\n%s", c, seat, template, a)
				}
			}
			same(t, before, tb.State(), "%s: unedited templates changed the game", c)
		}
	}
}

// checkSecrecy compares a table where a seat has filed orders with one where
// it has only passed.
func checkSecrecy(t TB, st *story) {
	r := seeded()
	for _, c := range st.highlights() {
		var sealed []int
		for i, m := range c.mails {
			if len(m.answer.Filed) > 0 {
				sealed = append(sealed, i)
			}
		}
		for _, i := range some(r, 2, sealed) {
			m := c.mails[i]
			with, without := c.table(t, i+1), c.table(t, i)
			if len(m.answer.Acts) == 0 && m.answer.Ready {
				without.Send(m.seat, "CANCEL\nPASS")
			} else {
				without.Send(m.seat, m.text)
				without.game.File(m.seat, nil)
			}
			readers := slices.DeleteFunc(append(with.Seats(), rules.Public), func(seat rules.Seat) bool {
				return seat == m.seat || st.Shares != nil && st.Shares(with, m.seat, seat)
			})
			for _, other := range c.mails[i+1:] {
				if slices.Contains(readers, other.seat) {
					same(t, with.Send(other.seat, other.text).String(), without.Send(other.seat, other.text).String(),
						"%s: the answer to %s gives away the sealed orders of %s:\n%s", c, other.seat, m.seat, m.text)
				}
			}
			for _, seat := range neighbours(r, with, m.seat, readers) {
				same(t, with.Everything(seat), without.Everything(seat), "%s: %q is shown something of the sealed orders of %s:\n%s", c, seat, m.seat, m.text)
			}
		}
	}
}

func checkPreviews(t TB, st *story) {
	for _, c := range st.highlights() {
		tb := c.table(t, 0)
		for _, m := range c.mails {
			if m.seat != rules.Moderator {
				other := tb.Fork()
				other.setup.Seed += " and other dice"
				text := "CHECK\n" + m.text
				same(t, tb.Send(m.seat, text).String(), other.Send(m.seat, text).String(), "%s: the dice show in the preview, for %s, of\n%s", c, m.seat, m.text)
			}
			tb.Send(m.seat, m.text)
		}
		tb.runOut()
		same(t, c.after, tb.State(), "%s: previews changed the game", c)
	}
}
