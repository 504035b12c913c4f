package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/tattle"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/words"
)

func ringOfFour(t *testing.T, keys string) (*suite.Table, *game) {
	t.Helper()
	return moorBoats(t, keys, boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 200, 100),
		boatAt("Green/Suffren", 300, 100), boatAt("Gold/Maria", 400, 100))
}

func TestWhoTakesABeatenFleetsFlag(t *testing.T) {
	for name, c := range map[string]struct {
		damage map[rules.Seat]tenths
		out    bool
		flags  int
	}{
		"a tenth short":           {map[rules.Seat]tenths{"Red": 999}, false, 1},
		"the hunter alone":        {map[rules.Seat]tenths{"Red": 1000}, true, 2},
		"a tie with another":      {map[rules.Seat]tenths{"Red": 500, "Green": 500}, true, 2},
		"another did more":        {map[rules.Seat]tenths{"Red": 499, "Green": 501}, true, 1},
		"mostly accident":         {map[rules.Seat]tenths{"Red": 1, "": 600, "Blue": 399}, true, 2},
		"nothing but an accident": {map[rules.Seat]tenths{"": 1000}, true, 1},
	} {
		table, g := ringOfFour(t, "defeat_at: 100")
		g.seat("Blue").Damage = c.damage
		reports := table.Resolve().Reports
		if g.seat("Blue").Out != c.out || g.seat("Red").flags() != c.flags || (g.target("Red") == "Green") != c.out ||
			slices.Contains(reports, "Blue") != c.out {
			t.Errorf("%s: Blue is %+v, and Red %+v", name, g.seat("Blue"), g.seat("Red"))
		}
	}
}

func TestFlagsAreAwardedBeforeTheRingCloses(t *testing.T) {
	table, g := ringOfFour(t, "defeat_at: 100")
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 1000}
	g.seat("Green").Damage = map[rules.Seat]tenths{"Blue": 1000}
	table.Resolve()
	if red, blue := g.seat("Red").score(), g.seat("Blue").score(); red != 2 || blue != 1 || g.target("Red") != "Gold" {
		t.Errorf("Red has %v and hunts %s; Blue has %v", red, g.target("Red"), blue)
	}
}

func TestTheWinnerNeedNotSurvive(t *testing.T) {
	table, g := ringOfFour(t, "defeat_at: 100")
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 1000}
	table.Resolve()
	g.seat("Green").Damage = map[rules.Seat]tenths{"Red": 1000}
	g.seat("Red").Damage = map[rules.Seat]tenths{"": 1000}
	table.Resolve()
	if end := table.Step(); !end.Over || end.Winner != "Red" || len(end.Awaited) > 0 {
		t.Errorf("the game stands at %+v", end)
	}
}

func TestDamageValueAndBystanders(t *testing.T) {
	_, g := ringOfFour(t, "")
	g.dice = rules.NewDice("ring")
	for _, h := range []hit{{from: "Red/Resolute", hull: 1}, {from: "Red/Resolute", hull: 1}, {from: "Blue/Kirov", hull: 1}} {
		g.damage(g.ship("Green/Suffren"), h)
	}
	g.damage(g.ship("Gold/Maria"), hit{from: "Blue/Kirov", hull: 20, blameless: true})
	// 161 points over 20 boxes is 8.05, so 8.1 a box; a wreck is its whole cost.
	if green, gold := g.seat("Green").suffered(), g.seat("Gold").suffered(); green != 243 || gold != 1610 {
		t.Errorf("Green has suffered %s, and Gold %s", green, gold)
	}
	if red, blue := g.seat("Red").score(), g.seat("Blue").score(); red != 0.5 || blue != 1 {
		t.Errorf("Red scores %v, and Blue %v", red, blue)
	}
}

func TestSilentFleetsRetire(t *testing.T) {
	table, g := ringOfFour(t, "retire_after: 2")
	for _, writers := range [][]rules.Seat{{"Red", "Blue"}, {"Red", "Green"}} {
		for _, seat := range writers {
			table.Send(seat, "PASS")
		}
		table.Resolve()
	}
	if in := words.And(g.contenders()); in != "Red, Blue and Green" || g.seat("Green").flags() != 1 {
		t.Errorf("%s are in, and Green is %+v", in, g.seat("Green"))
	}
}

func TestConceding(t *testing.T) {
	table, g := ringOfFour(t, "")
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 1}
	news := g.Concede("Blue", rules.Env{}).Notices[0]
	suite.Contains(t, suite.Text(news.Document), "Red takes its flag", "Red now hunts Green")
	g.Concede("Green", rules.Env{})
	g.Concede("Gold", rules.Env{})
	if end := table.Step(); !end.Over || end.Winner != "Red" || g.seat("Red").score() != 2 {
		t.Errorf("the game stands at %+v", end)
	}
}

func TestTheNextTattleTellsOfAConcessionOnce(t *testing.T) {
	table, g := ringOfFour(t, "")
	table.Resolve()
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 1}
	g.Concede("Blue", rules.Env{})
	capture := tattle.Story{Kind: tattle.Capture, Fleet: "Blue", Rival: "Red"}
	for _, want := range []bool{true, false} {
		reports := table.Resolve().Reports
		stories := truthOf(table).View(rules.Public).(*view).stories()
		if slices.Contains(stories, capture) != want || !slices.Contains(reports, "Blue") {
			t.Errorf("turn %d has the stories %v, and last reports for %v", table.Step().Turn, stories, reports)
		}
	}
}

func TestFleetsThatCanNeitherMoveNorReachEachOtherDraw(t *testing.T) {
	table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 400, 400))
	g.ship("Red/Resolute").Drive = condition{Hits: 2, Needled: 2}
	for range 40 {
		table.Resolve() // Kirov could come over, and so the game goes on
	}
	g.ship("Blue/Kirov").Drive = condition{Hits: 2, Needled: 2}
	for range 30 {
		if table.Step().Over {
			t.Fatalf("the game is over after turn %d", table.Step().Turn)
		}
		table.Resolve()
	}
	if step := table.Step(); !step.Over || step.Winner != "" {
		t.Errorf("after 30 turns of deadlock: %+v", step)
	}
	suite.Contains(t, suite.Text(table.View("Red").Report()), "for 30 turns no ship could move")
}
