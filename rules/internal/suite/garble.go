package suite

import (
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
)

var (
	oddWords = []string{
		"", "0", "1", "2", "-1", "1.5", "007", "65536", "2147483648", "9223372036854775807", "99999999999999999999",
		"1e9", "NaN", "Inf", "٣", "(0,0)", "(-1,999999)", "1,1", ",", ";", ":", "(", ")", "/", "-", "->", "\"", "%s%d",
		"<x>", "é", "İ", "\xff", "\x00", "\n", "\nEND\n", "ALL", "None", "moderator", strings.Repeat("x", 300),
	}
	wordOrMark  = lazy.Regexp(`[\pL\pN]+|(?s:.)`)
	placeholder = lazy.Regexp(`<[^<>]*>`)
	option      = lazy.Regexp(`\[[^\[\]{}]*\]|\{[^\[\]{}]*\}`)
)

// A garbler makes text that is nearly an order.
type garbler struct {
	*rand.Rand
	words []string // names, numbers and keywords that mean something in the game
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

func (g garbler) word() string {
	if g.IntN(2) == 0 {
		return pick(g.Rand, oddWords)
	}
	return pick(g.Rand, g.words)
}

func (g garbler) garble(text string) string {
	parts := wordOrMark().FindAllString(text+" ", -1)
	for range 1 + g.IntN(2) {
		switch at := g.IntN(len(parts)); g.IntN(8) {
		case 0:
			parts = parts[:at+1]
		case 1:
			parts[at] = ""
		case 2:
			parts[at] += " " + g.word() + " "
		case 3:
			parts = append(parts, parts[at:]...)
		default:
			parts[at] = g.word()
		}
	}
	return strings.Join(parts, "")
}

// fill writes a line of a form, with any words for its placeholders.
func (g garbler) fill(form rules.Form) string {
	line := form.Pattern
	for option().MatchString(line) {
		line = option().ReplaceAllStringFunc(line, func(group string) string {
			if group[0] == '[' && g.IntN(2) == 0 {
				return ""
			}
			return pick(g.Rand, strings.Split(group[1:len(group)-1], "|"))
		})
	}
	line = placeholder().ReplaceAllStringFunc(line, func(string) string { return g.word() })
	if form.Body != rules.NoBody {
		line += "\n" + g.word() + "\nEND"
	}
	return line
}

func (st *story) garbler() garbler {
	var words []string
	for _, seat := range append(st.end.Seats(), rules.Moderator) {
		words = append(words, string(seat))
	}
	for _, c := range st.chapters {
		for _, m := range c.mails {
			words = append(words, strings.Fields(m.text)...)
		}
	}
	slices.Sort(words)
	return garbler{seeded(), slices.Compact(words)}
}

func checkGarbling(t TB, st *story) {
	const rounds = 60
	g := st.garbler()
	for _, c := range st.highlights() {
		tb := c.table(t, len(c.mails)/2)
		for range rounds {
			m := pick(g.Rand, c.mails)
			anyone := pick(g.Rand, append(tb.Seats(), rules.Moderator, rules.Moderator))
			tb.survive(m.seat, g.garble(m.text))
			tb.survive(m.seat, g.garble(pick(g.Rand, strings.Split(m.text, "\n"))))
			// An order from the wrong seat, or in the wrong step.
			tb.survive(anyone, pick(g.Rand, slices.Concat(pick(g.Rand, st.chapters).mails, c.mails)).text)
			if forms := tb.View(anyone).Forms(); len(forms) > 0 {
				tb.survive(anyone, g.fill(pick(g.Rand, forms)))
			}
		}
		tb.goOn(c.mails[0].seat)
	}
}

// survive sends any text, which must not panic, nor change the game unless
// some of it is accepted.
func (tb *Table) survive(seat rules.Seat, text string) {
	if tb.Step().Over {
		return
	}
	defer func() {
		// A test that has failed ends by Goexit, which is not recovered.
		if p := recover(); p != nil {
			tb.t.Fatalf("step %q: %s sent %q\npanic: %v\n%s", tb.Step().Label, seat, text, p, debug.Stack())
		}
	}()
	before := tb.State()
	a := tb.Send(seat, text)
	if len(a.Filed)+len(a.Acts)+len(a.Replaced) == 0 && !a.Ready {
		same(tb.t, before, tb.State(), "step %q: nothing was accepted, but the game changed when %s sent %q\n%s", tb.Step().Label, seat, text, a)
	} else {
		tb.Receipt(seat)
	}
}

// goOn shows that whatever was accepted can be saved, resolved and reported.
func (tb *Table) goOn(seat rules.Seat) {
	tb = tb.Fork()
	tb.runOut()
	tb.Everything(seat)
	tb.Everything(rules.Moderator)
}

// Fuzz sends the game any text, from any seat, in any step of a played game.
func Fuzz(f *testing.F, s Subject) {
	f.Helper()
	var chapters []chapter
	for _, name := range slices.Sorted(maps.Keys(s.Scenarios)) {
		chapters = append(chapters, s.play(f, name).highlights()...)
	}
	for i, c := range chapters {
		m := c.mails[0]
		f.Add(uint(i), uint(slices.Index(append(c.opening.Seats(), rules.Moderator), m.seat)), m.text)
	}
	f.Fuzz(func(t *testing.T, step, chair uint, text string) {
		tb := chapters[step%uint(len(chapters))].table(t, 0)
		seats := append(tb.Seats(), rules.Moderator)
		seat := seats[chair%uint(len(seats))]
		tb.survive(seat, text)
		tb.goOn(seat)
	})
}
