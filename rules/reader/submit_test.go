package reader_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/internal/toy"
	"example.org/umpire/rules/reader"
)

func submit(game rules.Game, s reader.Submission) reader.Verdict {
	s.Seat = "Kongo"
	return reader.Submit(game, s, rules.Env{Dice: rules.NewDice("seed")})
}

func open(t suite.TB) *suite.Table {
	return suite.Open(t, suite.Setup{System: toy.System{}, Scenario: toy.Scenario})
}

func spelled(orders []rules.Order) string {
	var lines []string
	for _, order := range orders {
		lines = append(lines, order.String())
	}
	return strings.Join(lines, "; ")
}

// mails writes several mails in a line: "; " parts lines, and " // " mails.
func mails(tb *suite.Table, story string) (last suite.Answer) {
	for text := range strings.SplitSeq(story, " // ") {
		last = tb.Send("Kongo", strings.ReplaceAll(text, "; ", "\n"))
	}
	return last
}

func TestSecondThoughts(t *testing.T) {
	for _, c := range []struct {
		name, mails, onFile, replaced string
		added                         bool
	}{
		{"replaces what it mentions", "VOTE aye; SPEND 1; SPEND 2 // SPEND 3", "VOTE aye; SPEND 3", "SPEND 1; SPEND 2", false},
		{"an order given again is not replaced", "SPEND 1; SPEND 2 // SPEND 2", "SPEND 2", "SPEND 1", false},
		{"ALSO adds", "SPEND 1 // SPEND 1; ALSO", "SPEND 1; SPEND 1", "", true},
		{"ALSO gives no second vote", "VOTE aye // ALSO; VOTE nay", "VOTE nay", "VOTE aye", false},
		{"ALSO replaces an entry", "POST 1 AT a; POST 2 AT b // ALSO; POST 3 AT a", "POST b 2; POST a 3", "POST a 1", true},
		{"the later of two lines counts", "VOTE aye; VOTE nay", "VOTE nay", "VOTE aye", false},
		{"good lines stand", "SPEND 1; SPEND x; SPEND 20; SPEND 2", "SPEND 1; SPEND 2", "", false},
		{"mending adds", "SPEND 1; SPND 2 // SPEND 2", "SPEND 1; SPEND 2", "", true},
		{"mending adds only once", "SPEND 1; SPND 2 // SPEND 2 // SPEND 3", "SPEND 3", "SPEND 1; SPEND 2", false},
		{"the mail over again replaces", "SPEND 1; SPEND 4; SPND 2 // spend 1; SPEND 2", "SPEND 1; SPEND 2", "SPEND 4", false},
		{"so it does if it repeats the vote", "VOTE aye; SPEND 1; SPND 2 // VOTE aye; SPEND 2", "VOTE aye; SPEND 2", "SPEND 1", false},
		{"refused lines replace nothing", "SPEND 1; VOTE aye // SPEND 20; SPEND x", "SPEND 1; VOTE aye", "", false},
		{"a later line frees troops", "SPEND 9 // POST 8 AT a; SPEND 2", "POST a 8; SPEND 2", "SPEND 9", false},
		{"a refused line frees none", "SPEND 9 // POST 8 AT a; SPEND 20", "SPEND 9", "", false},
		{"acts replace nothing", "SPEND 1 // SAY hello; PLAY Dud", "SPEND 1", "", false},
		{"chat changes nothing", "SPEND 1 // Thanks", "SPEND 1", "", false},
		{"CANCEL withdraws", "SPEND 9; VOTE aye // CANCEL; POST 8 AT a; VOTE aye", "POST a 8; VOTE aye", "SPEND 9", false},
		{"CHECK files nothing", "SPEND 1 // CHECK; SPEND 2", "SPEND 1", "SPEND 1", false},
	} {
		tb := open(t)
		last := mails(tb, c.mails)
		equal(t, c.name, []any{spelled(tb.View("Kongo").Filed()), spelled(last.Replaced), last.Added}, []any{c.onFile, c.replaced, c.added})
	}
	equal(t, "newly filed", spelled(mails(open(t), "VOTE aye; SPEND 1; VOTE nay").Filed), "SPEND 1; VOTE nay")
}

func TestActsAndReadiness(t *testing.T) {
	for story, want := range map[string]string{
		"SAY hi; SAY ho":                "2 done, 0 repeated, 0 refused, ready false",
		"SAY hi; say  HI":               "1 done, 1 repeated, 0 refused, ready false",
		"SAY hi // SAY hi; VOTE aye":    "0 done, 1 repeated, 0 refused, ready true",
		"SAY hi // ALSO; SAY hi":        "1 done, 0 repeated, 0 refused, ready false",
		"MOTTO on // MOTTO on":          "1 done, 0 repeated, 0 refused, ready false",
		"PLAY pla // PLAY pla":          "0 done, 1 repeated, 0 refused, ready false",
		"PLAY Spy // ALSO; PLAY Spy":    "0 done, 0 repeated, 1 refused, ready false",
		"PLAY Spy; play sp":             "1 done, 0 repeated, 1 refused, ready false",
		"PLAY Dud // PLAY Dud":          "0 done, 0 repeated, 1 refused, ready false",
		"CHECK; SAY hi // SAY hi; PASS": "1 done, 0 repeated, 0 refused, ready true",
		"MEMO later":                    "0 done, 0 repeated, 0 refused, ready false",
	} {
		a := mails(open(t), story)
		equal(t, story, fmt.Sprintf("%d done, %d repeated, %d refused, ready %v", len(a.Acts), len(a.Repeats), len(a.Refused), a.Ready), want)
	}
}

func TestAPreviewLeavesActsUndone(t *testing.T) {
	game := newGame()
	before, _ := game.State()
	verdict := submit(game, reader.Submission{Text: "PLAY Spy", Preview: true})
	after, _ := game.State()
	equal(t, "the preview", []any{verdict.Acts[0].Said, verdict.Outcome, string(after)}, []any{"", rules.Outcome{}, string(before)})
}

func TestNoMailOverspendsOrLosesAList(t *testing.T) {
	lines := []string{"ALSO", "SPEND 2", "SPEND 7", "SPEND 11", "POST 3 AT a", "POST 9 AT a", "POST 6 AT b", "SPND 1", "SAY hi", "VOTE aye"}
	rapid.Check(t, func(t *rapid.T) {
		tb := open(t)
		for _, mail := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(lines), 1, 4), 1, 6).Draw(t, "mails") {
			before := tb.View("Kongo").Filed()
			answer := tb.Send("Kongo", strings.Join(mail, "\n"))
			after, troops := tb.View("Kongo").Filed(), 0
			for _, order := range after {
				if text := order.String(); !strings.HasPrefix(text, "VOTE") {
					troops += int(text[len(text)-1] - '0')
				}
			}
			equal(t, "within budget", troops <= toy.Troops, true)
			for _, order := range slices.Concat(before, answer.Filed) {
				equal(t, order.String()+" stands or is said to be replaced", slices.Contains(slices.Concat(after, answer.Replaced), order), true)
			}
		}
	})
}

func TestLimits(t *testing.T) {
	verdict := submit(newGame(), reader.Submission{Text: strings.Repeat("TO Xerxes: hi\n", 501) + "SAY hi"})
	equal(t, "sealed orders", []int{len(verdict.Filed), len(verdict.Refused), len(verdict.Acts)}, []int{500, 1, 1})
	verdict = submit(newGame(), reader.Submission{Text: strings.Repeat("MOTTO on\n", 3000)})
	equal(t, "orders in a mail", verdict.Refused, []reader.Problem{{2001, "MOTTO on", "A mail can hold at most 2000 orders. Nothing was read from here on."}})
}

// A fuller game is the toy with the optional interfaces. SAY withdraws its
// speaker's sealed orders.
type fuller struct{ rules.Game }

type fullerView struct{ rules.View }

type bound struct{ echo }

func (bound) StepBound() {}

func (g fuller) View(seat rules.Seat) rules.View { return fullerView{g.Game.View(seat)} }

func (fuller) Heard(seat rules.Seat, _ rules.Env) rules.Outcome {
	return rules.Outcome{Reports: []rules.Seat{seat}}
}

func (g fuller) Act(seat rules.Seat, order rules.Order, env rules.Env) (rules.Outcome, error) {
	if strings.HasPrefix(order.String(), "SAY") {
		g.File(seat, nil)
	}
	return g.Game.Act(seat, order, env)
}

func (v fullerView) Forms() []rules.Form {
	return append(v.View.Forms(), rules.Form{Pattern: "BLOCK 7", Read: func(*rules.Line) ([]rules.Order, error) { return []rules.Order{bound{"BLOCK 7"}}, nil }})
}

func (v fullerView) ReadFile(file rules.File) ([]rules.Order, error) {
	if file.Name != "orders.txt" {
		return nil, rules.ErrOther
	}
	p, _ := reader.New(string(file.Data), nil, v, nil).Next()
	return p.Orders, p.Err
}

func TestOptionalInterfaces(t *testing.T) {
	game := fuller{newGame()}
	attached := func(text string) []rules.File {
		return []rules.File{{Name: "cat.png"}, {Name: "orders.txt", Data: []byte(text)}}
	}
	verdict := submit(game, reader.Submission{Text: "SPEND 2", Files: attached("SPEND 1")})
	equal(t, "a file's orders", []any{spelled(verdict.Filed), len(verdict.Read), verdict.Outcome.Reports}, []any{"SPEND 1; SPEND 2", 1, []rules.Seat{"Kongo"}})

	verdict = submit(game, reader.Submission{Files: attached("PLAY Spy")})
	verdict = submit(game, reader.Submission{Files: attached("SPEND x"), Done: verdict.Done})
	equal(t, "a bad file of the same name", verdict.Refused, []reader.Problem{{0, "orders.txt", "Give the troops as a number."}})

	verdict = submit(game, reader.Submission{Text: "BLOCK 7", Stale: true})
	suite.Contains(t, fmt.Sprint(verdict.Refused), "answers an earlier step")
	equal(t, "nobody is heard", verdict.Outcome, rules.Outcome{})

	submit(game, reader.Submission{Text: "SAY never mind\nVOTE aye"})
	equal(t, "what an act withdrew stays withdrawn", spelled(game.View("Kongo").Filed()), "VOTE aye")
}

// A careful game has a MOTTO that is done last.
type careful struct{ rules.Game }

type carefulView struct{ rules.View }

type lastOrder struct{ rules.Order }

func (o lastOrder) Slot() rules.Slot { return o.Order.Slot().Last() }

func (g careful) View(seat rules.Seat) rules.View { return carefulView{g.Game.View(seat)} }

func (g careful) Act(seat rules.Seat, order rules.Order, env rules.Env) (rules.Outcome, error) {
	if last, ok := order.(lastOrder); ok {
		order = last.Order
	}
	return g.Game.Act(seat, order, env)
}

func (v carefulView) Forms() []rules.Form {
	return append(v.View.Forms(), rules.Form{Pattern: "YIELD", Read: func(*rules.Line) ([]rules.Order, error) {
		p, _ := reader.New("MOTTO on", nil, v.View, nil).Next()
		return []rules.Order{lastOrder{p.Orders[0]}}, nil
	}})
}

func TestALastOrderWaitsForItsMailAndFallsWithAnyLine(t *testing.T) {
	verdict := submit(careful{newGame()}, reader.Submission{Text: "YIELD\nSAY hi"})
	equal(t, "done last", []any{len(verdict.Acts), verdict.Acts[1].Order.Slot().IsLast()}, []any{2, true})
	for _, s := range []reader.Submission{{Text: "YIELD\nSPEND x"}, {Text: "YIELD", Faulty: true}} {
		verdict = submit(careful{newGame()}, s)
		equal(t, s.Text, []int{len(verdict.Acts), len(verdict.Withheld)}, []int{0, 1})
	}
}
