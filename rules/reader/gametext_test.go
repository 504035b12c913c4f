package reader_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/reader"
)

var mailLines = []string{
	"", "", "END", "END", "Thanks", "5: go", "> old", "|", "| Be polite.", "| Your plan:", "PASS", "PAS", "wait.", "Wait for Pickett",
	"SOP", "sop", "SOPP", "SOP now", "NOTE", "REPORT", "LETTER", "PRESS TO Kongo", "PRES TO Bob", "Press to Bob", "PRESS TO <seat>", "<words>",
	"<your plan>", "TO <general>: <message>", "TO Xerxes: <message>", "TO Xerxes: <words>", "TO Xerxes: hi", "to Bob: hi", "TO Bob: hi",
	"T0 Xerxes: hi", "TO Kongo: " + strings.Repeat("on and ", 10), "- SPEND 3", "PLAY Plague", "VOTE aye", "FIRE AT Kirov", "FIRE AT Minsk",
	"Valiant:", "Resolute: FIRE AT Kirov", "Resolute: <orders>", "Valiant: FIRE AT <place>", "Valiant: FIRE AT <seat>", "Valiant: dance",
}

// readsAlike checks that the game reads in its own text just what the referee
// read in the whole mail.
func readsAlike(t suite.TB, text string) {
	t.Helper()
	whole := reader.New(text, common, kongo, commonTemplate)
	games := slices.DeleteFunc(passages(whole), func(p reader.Passage) bool { return !whole.ForGame(p) })
	gameText := whole.GameText(games)
	again := passages(reader.New(gameText, nil, kongo, nil))
	if got, want := describe(again), describe(games); got != want {
		t.Fatalf("the mail\n%s\n\nbecomes\n%s\n\nand reads %q\n, not %q", text, gameText, got, want)
	}
}

func TestGameTextReadsAsTheMailDid(t *testing.T) {
	readsAlike(t, "SOP\n5: go\nNOTE\nhello\nEND\nLETTER\nhello\nEND")
	readsAlike(t, "SOP\n5: go\n<words>\n6: on\nEND")
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			readsAlike(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(mailLines), 0, 14).Draw(t, "lines"), "\n"))
		}
	})
}

func TestGameTextHoldsNothingElse(t *testing.T) {
	r := reader.New("Dear Sam,\nNOTE\nprivate\nEND\nVOTE aye\nann@example.org", common, kongo, nil)
	text := r.GameText(slices.DeleteFunc(passages(r), func(p reader.Passage) bool { return !r.ForGame(p) }))
	equal(t, "the game's text", text, "| (not for the game)\n|\n|\n|\nVOTE aye")
}

func FuzzReader(f *testing.F) {
	for lines := range slices.Chunk(mailLines, 6) {
		f.Add(strings.Join(lines, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		next := 1
		for _, p := range passages(reader.New(text, common, kongo, commonTemplate)) {
			if p.Line < next || len(p.Lines) == 0 || p.Form == nil && (p.Err != nil || len(p.Orders) > 0) {
				t.Fatalf("after line %d comes %+v", next-1, p)
			}
			next = p.Line + len(p.Lines)
		}
		readsAlike(t, text)
		submit(newGame(), reader.Submission{Text: text})
	})
}

// floods are a first line, and what is repeated after it to fill a mail.
var floods = [][2]string{
	{"", "\n"}, {"", "a\n"}, {"", "x"}, {"", "<"}, {"", "a: "}, {"", "Thanks a lot\n"}, {"", "WHAT\n"}, {"", "SOP\n"}, {"", "SOP now\n"},
	{"", "SOP\na\n"}, {"", "NOTE x\n"}, {"", "REPORT\n"}, {"", "pres to Bob\n"}, {"", "Press to Bob\n"}, {"", "PRESS TO <seat>\n"},
	{"", "to Bob: a\n"}, {"", "t0 Bob: a\n"}, {"", "TO Kongo: a\n"}, {"", "VOTE a\n"}, {"", "MOTTO a\n"}, {"", "PAS\n"}, {"", "- - a\n"},
	{"SOP\n", "a\n"}, {"TO Kongo:\n", "a\n"}, {"", "POST " + strings.Repeat("AT ", 130) + "\n"}, {"", "to " + strings.Repeat(": ", 9) + "\n"},
}

func flood(f [2]string, size int) string { return f[0] + strings.Repeat(f[1], size/len(f[1])) }

// counted is a view that counts the work of reading by its forms.
type counted struct {
	rules.View
	reads *int
}

func (c counted) Forms() []rules.Form {
	count := func(*rules.Line) ([]rules.Order, error) { *c.reads++; return nil, rules.ErrOther }
	return append([]rules.Form{{Free: true, Read: count}}, c.View.Forms()...)
}

func TestReadingIsLinear(t *testing.T) {
	for _, f := range floods {
		text, reads := flood(f, 8<<10), 0
		passages(reader.New(text, common, counted{kongo, &reads}, commonTemplate))
		if lines := strings.Count(text, "\n") + 1; reads > 25_000+12*lines {
			t.Errorf("%.20q: %d lines were read %d times", f, lines, reads)
		}
	}
}

// BenchmarkFloods reads and submits the longest mails that are allowed.
func BenchmarkFloods(b *testing.B) {
	for _, f := range floods {
		text := flood(f, 256<<10)
		b.Run(fmt.Sprintf("%.16q", f[0]+f[1]), func(b *testing.B) {
			for b.Loop() {
				r := reader.New(text, common, kongo, commonTemplate)
				games := slices.DeleteFunc(passages(r), func(p reader.Passage) bool { return !r.ForGame(p) })
				submit(newGame(), reader.Submission{Text: r.GameText(games)})
			}
		})
	}
}
