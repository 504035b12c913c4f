package guide

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/sfb"
	"example.org/umpire/rules/ti2"
	"example.org/umpire/rules/words"
)

var systems = []rules.System{sfb.System{}, civilwar.System{}, fullthrust.System{}, ti2.System{}}

func TestAPageBecomesADocument(t *testing.T) {
	page := strings.ReplaceAll(`# Chess
<!-- also: Shah, Royal game -->

Two **kings**
at war \- 100% fair.

![The board](board.png)

## Moving
<!-- story
run game new

run game resolve
-->

'''text reply ann
PAWN TO e4
'''

See [the rulings](rulings.md).

Write | To
-|-
'CASTLE <side>' | hide

- One
  item
`, "'", "`")
	got, err := parse(fstest.MapFS{"chess.md": {Data: []byte(page)}, "board.png": {Data: []byte("png")}}, "chess.md")
	want := &Guide{Title: "Chess", Aliases: []string{"Shah", "Royal game"}, Sections: []Section{{Title: "Moving", Keywords: []string{"PAWN", "TO", "CASTLE"}}}}
	want.Opening.Text("Two kings at war - 100%% fair.")
	want.Opening.Picture("board.png", "The board", []byte("png"))
	moving := &want.Sections[0].Document
	moving.Heading("Moving")
	moving.Code("PAWN TO e4")
	moving.Table([]string{"Write", "To"}, [][]string{{"CASTLE <side>", "hide"}})
	moving.List("One item")
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestAPageThatCannotBeShownIsAnError(t *testing.T) {
	for _, page := range []string{"No title.", "# Chess\n\n## Moving", "# Chess\n\nKings.\n\n> A quotation", "# Chess\n\nKings.\n\n![Lost](lost.png)"} {
		if _, err := parse(fstest.MapFS{"chess.md": {Data: []byte(page)}}, "chess.md"); err == nil {
			t.Errorf("%q was taken", page)
		}
	}
}

func TestEveryGuideOpensWithAnOrderAndItsReceipt(t *testing.T) {
	all := All(systems)
	if len(all) != len(systems) {
		t.Fatalf("%d guides for %d systems", len(all), len(systems))
	}
	for _, g := range all {
		var examples int
		for _, b := range g.Sections[0].Document.Blocks {
			if b.Kind == rules.CodeBlock {
				examples++
			}
		}
		if examples < 2 {
			t.Errorf("%s opens with %d examples", g.System, examples)
		}
		text := report.Plain(g.Document())
		for _, mark := range []string{"<!--", "-->", "`", "**", ".md", "-|-", "See also"} {
			if strings.Contains(text, mark) {
				t.Errorf("%s shows %s", g.System, mark)
			}
		}
		for _, s := range g.Sections {
			if answer, err := lookup("").Read("RULES " + g.System + " " + s.Title); err != nil || !strings.Contains(report.Plain(answer.Document), report.Plain(s.Document)) {
				t.Errorf("%s does not answer for %q: %v", g.System, s.Title, err)
			}
		}
	}
}

// lookup is for a club whose one game is g12, and a writer who plays a system or none.
func lookup(own string) *Lookup {
	noView := func() rules.View { return nil }
	l := &Lookup{Systems: systems, Game: func(id string) *Source {
		if !strings.EqualFold(id, "g12") {
			return nil
		}
		return &Source{Name: "g12", System: "civilwar", View: noView}
	}}
	if own != "" {
		l.Own = &Source{Name: "mine", System: own, View: noView}
	}
	return l
}

func TestALineFindsItsGameAndTopic(t *testing.T) {
	for _, c := range []struct{ own, line, heading string }{
		{"", "RULES", "The games played here"},
		{"", "Rules, please?", "The games played here"},
		{"", "**RULES Full Thrust**", "Full Thrust: the Cygnus exercise"},
		{"", "RULES Full Thrust: the Cygnus exercise", "Full Thrust: the Cygnus exercise"},
		{"", "rules ti2", "Twilight Imperium, second edition"},
		{"", "RULES Twilight Imperium II", "Twilight Imperium, second edition"},
		{"", "RULES Twilight Imperium battles", "Space battles"},
		{"", "RULES ti2: combat", "Space battles"},
		{"", "RULES ti2 Plague", "Action cards"},
		{"", "RULES throne units", "Units"},
		{"", "Rules of the Civil War", "Civil War: command by courier"},
		{"", "RULES for game G12", "Civil War: command by courier"},
		{"", "RULES gettysburg dispatch", "Dispatches"},
		{"", "RULES Convoy raid - radio", "Radios"},
		{"", "RULES duel salvo", "Fighting"},
		{"sfb", "RULES", "Star Fleet Battles"},
		{"sfb", "RULES mine breaks", "Breaks"},
		{"sfb", "RULES duel", "Your first turn"},
		{"sfb", "RULES ft moving", "Moving"},
		{"unguided", "RULES sfb", "Star Fleet Battles"},
	} {
		answer, err := lookup(c.own).Read(c.line)
		if err != nil || answer.Document.Blocks[0].Text != c.heading {
			t.Errorf("%q: %v\n%.80s", c.line, err, report.Plain(answer.Document))
		}
	}
}

func TestProseAsksForNoRules(t *testing.T) {
	for _, line := range []string{
		"Rules of engagement: fire at will", "RULES OF ENGAGEMENT", "Rules question", "Rules are rules.", "Ruleset 2",
		"Rules for Full Thrust are odd", "Rules like these make me want to give up", "House rules",
	} {
		for _, own := range []string{"", "sfb"} {
			if _, err := lookup(own).Read(line); !errors.Is(err, rules.ErrOther) {
				t.Errorf("%q: %v", line, err)
			}
		}
	}
}

func TestAnUnknownNameIsToldTheKnown(t *testing.T) {
	for _, c := range []struct {
		own, line, says string
		doubt           bool
	}{
		{"", "RULES chess", `No game is called "chess". For a game's whole guide, write RULES sfb (Star Fleet Battles),`, true},
		{"", "RULES sfb wombats", "Breaks; The clubs' headings", false},
		{"", "RULES ti2 wombats", "RULES takes UNITS", false},
		{"sfb", "RULES wombats", "Breaks; The clubs' headings", true},
		{"sfb", "RULES chess", "RULES ti2", true},
	} {
		if _, err := lookup(c.own).Read(c.line); err == nil || !strings.Contains(err.Error(), c.says) || words.IsDoubt(err) != c.doubt {
			t.Errorf("%q: %v", c.line, err)
		}
	}
}

func TestALongMailLooksForFewGames(t *testing.T) {
	l, looked := lookup(""), 0
	l.Game = func(string) *Source { looked++; return nil }
	for i := range 5000 {
		if _, err := l.Read(fmt.Sprint("RULES g", i)); err == nil {
			t.Fatal("an unknown game was answered")
		}
	}
	if looked > 200 {
		t.Errorf("%d games were looked for", looked)
	}
}

func TestAPointerHasTheAddressOnlyIfThereArePages(t *testing.T) {
	for _, c := range [][3]string{
		{"sfb", "", "For how this game is played, mail RULES sfb."},
		{"sfb", "https://example.org/club", "For how this game is played, mail RULES sfb, or see https://example.org/club/rules/sfb"},
		{"unguided", "https://example.org", ""},
	} {
		if got := strings.Join(strings.Fields(report.Plain(Pointer(c[0], c[1]))), " "); got != c[2] {
			t.Errorf("%q, not %q", got, c[2])
		}
	}
}
