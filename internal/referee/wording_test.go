package referee

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/umpire/internal/referee/game"

	"gopkg.in/yaml.v3"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
)

// A wording is a mail in somebody's own words, and the same as the manual spells it.
type wording struct {
	In, Typed, Means string
	// Asked is set if Umpire is known to ask about it.
	Asked bool
	// Proposed, if given, is what Umpire then offers for a YES.
	Proposed *string
}

const (
	understood = "understood"
	askedAbout = "asked about"
	misread    = "misread"
)

// judge plays a wording both ways.
func (s stage) judge(w wording) (verdict, receipt string) {
	meant, got := s.try(cmp.Or(w.Means, "STATUS")), s.try(w.Typed)
	switch {
	case meant.asked:
		s.t.Fatalf("the meaning is refused:\n%s", meant.receipt)
	case overheard(got, meant, w.Typed) != "":
	case got.asked:
		return askedAbout, got.receipt
	case sameView(meant.view, got.view, "") && got.awaited == meant.awaited && overheard(meant, got, w.Means) == "":
		return understood, got.receipt
	}
	return misread, got.receipt
}

func proposalIn(receipt string) string {
	_, below, _ := strings.Cut(receipt, "Did you mean this?")
	_, quoted, _ := strings.Cut(below, "\n| ")
	quoted, _, _ = strings.Cut(quoted, "\n\n")
	return strings.ReplaceAll(quoted, "\n| ", "\n")
}

// TestPeoplesOwnWords scores every file of mails in testdata/wording, or those that UMPIRE_WORDINGS matches.
func TestPeoplesOwnWords(t *testing.T) {
	files, err := filepath.Glob(cmp.Or(os.Getenv("UMPIRE_WORDINGS"), wordingFolder+"/*.yaml"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no mails to read: %v", err)
	}
	stages := map[string]stage{}
	for name := range situations {
		stages[name] = setStage(t, name)
	}
	for _, file := range files {
		var wordings []wording
		data, err := os.ReadFile(file)
		if err = cmp.Or(err, yaml.Unmarshal(data, &wordings)); err != nil {
			t.Fatal(err)
		}
		count := map[string]int{}
		for _, w := range wordings {
			verdict, receipt := stages[w.In].judge(w)
			if count[verdict]++; verdict == misread || w.Asked != (verdict == askedAbout) {
				t.Errorf("%s in %s:\n%s\nIt means:\n%s\nThe receipt:\n%s", verdict, w.In, w.Typed, w.Means, receipt)
			}
			if w.Proposed != nil && proposalIn(receipt) != *w.Proposed {
				t.Errorf("for %q, want the proposal %q:\n%s", w.Typed, *w.Proposed, receipt)
			}
		}
		t.Logf("%s: of %d mails, %d understood, %d asked about, %d misread", filepath.Base(file), len(wordings), count[understood], count[askedAbout], count[misread])
	}
}

func TestTheFooterOrdersNothingAndEachExampleIsGood(t *testing.T) {
	for name := range situations {
		s := setStage(t, name)
		var guide rules.Guide
		var footer string
		s.look("g", func(g *game.Game) {
			guide, footer = game.Guide(g, g.Holder(s.seat)), report.Plain(game.Footer(g, g.Holder(s.seat)))
		})
		if strings.Contains(footer, "\n|") {
			t.Errorf("%s: a line is behind a bar:\n%s", name, footer)
		}
		silence := s.try("Hello")
		if got := s.try(footer); strings.Contains(got.receipt, "Refused") || strings.Contains(got.receipt, "Passed on") || !got.awaited || !sameView(silence.view, got.view, "") {
			t.Errorf("%s: the footer, sent back, comes to something:\n%s", name, got.receipt)
		}
		for _, example := range guide.Examples {
			if got := s.try(example); got.asked {
				t.Errorf("%s: an example is not taken:\n%s", name, got.receipt)
			}
		}
	}
}

// BenchmarkLongMail reads mails of each kind at two lengths. The time for a byte must not grow.
func BenchmarkLongMail(b *testing.B) {
	for _, kind := range []struct{ name, situation, head, line string }{
		{"chat", "ti2-political", "", "What a wet week it has been, number %d of this year.\n"},
		{"short lines", "ti2-political", "", "a%d\n"},
		{"one line", "ti2-political", "", "the %d cruisers and "},
		{"puzzles", "ti2-movement", "", "Perhaps %d cruisers might wander from Arnor to Lor.\n"},
		{"own words", "fullthrust", "", "Resolute turns port 1, thrusts 2 and fires at Kirov (that is try number %d).\n"},
		{"press", "ti2-political", "PRESS TO Hacan\n", "We SHALL see: Letnev has %d fleets, or so THEY say.\n"},
		{"headings", "sfb", "", "Note: %d\nSOP\n"},
		{"dispatch", "civilwar", "To: Hood\n", "Move %d brigades to the hill, and tell Law to follow.\n\n"},
	} {
		for _, size := range []int{32 << 10, 256 << 10} {
			b.Run(fmt.Sprintf("%s/%dKB", kind.name, size>>10), func(b *testing.B) {
				s, text := setStage(b, kind.situation), []byte(kind.head)
				for n := 0; len(text) < size-100; n++ {
					text = fmt.Appendf(text, kind.line, n)
				}
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					s.try(string(text))
				}
			})
		}
	}
}
