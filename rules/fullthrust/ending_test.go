package fullthrust

import (
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

const twoTeams = "teams: {North: [Red, Green], South: [Blue, Gold]}\ndefeat_at: 100"

func TestTeamsMustPlaceEverySeatOnce(t *testing.T) {
	for keys, want := range map[string]string{
		"teams: {North: [Red], South: [Blue]}":              "Add Green",
		"teams: {North: [Red, Blue], South: [Blue, Green]}": "already in North",
		"teams: {North: [Red, Blue, Green]}":                "at least 2 teams",
		"teams: {Red: [Red, Blue], South: [Green]}":         "cannot be called",
		"teams: {North: [Red, Bleu], South: [Green]}":       "Did you mean Blue?",
		"movement: cinema":                                  "vector or cinematic",
	} {
		_, _, err := suite.Setup{System: System{}, Scenario: keys + "\nseats: [{name: Red}, {name: Blue}, {name: Green}]"}.New()
		if err == nil {
			t.Fatalf("%s was accepted", keys)
		}
		suite.Contains(t, err.Error(), want)
	}
}

func TestAlliesSeeShipsButNotOrders(t *testing.T) {
	table, _ := ringOfFour(t, twoTeams)
	idle := table.Fork()
	suite.Contains(t, table.Report("Red"), "Suffrenclass", "Green (your ally)")
	suite.Lacks(t, table.Everything("Red"), "Kirovclass", "Mariaclass")
	table.Refused("Red", "Resolute: FIRE ALL AT Suffren", "your ally")
	table.Order("Red", "Resolute: ALWAYS MD1")
	idle.Order("Red", "PASS")
	suite.CannotTell(t, "Green", table, idle)
}

func TestATeamsFlagsAndVictory(t *testing.T) {
	table, g := ringOfFour(t, twoTeams)
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 100, "Green": 200, "Gold": 700}
	g.seat("Red").Damage = map[rules.Seat]tenths{"": 1000}
	table.Resolve()
	if !slices.Equal(g.seat("Green").Captured, []rules.Seat{"Blue"}) || table.Step().Over || g.seat("Gold").flags() != 1 {
		t.Fatalf("Green has taken %v, and the game is at %+v", g.seat("Green").Captured, table.Step())
	}
	g.Concede("Gold", rules.Env{})
	if end := table.Step(); !end.Over || end.Winner != "North" {
		t.Errorf("the game stands at %+v", end)
	}
}

func TestABeatenPlayerGetsTheTattleUntilHeStopsIt(t *testing.T) {
	table, g := ringOfFour(t, "defeat_at: 100")
	g.seat("Blue").Damage = map[rules.Seat]tenths{"Red": 1000}
	table.Resolve()
	suite.Contains(t, table.Report("Blue"), "Your fleet is out")
	for _, c := range []struct {
		mail string
		sent bool
	}{{"", true}, {"NO TATTLE", false}, {"", false}, {"TATTLE", true}} {
		table.Order("Blue", c.mail)
		if sent := slices.Contains(table.Resolve().Reports, "Blue"); sent != c.sent {
			t.Errorf("after %q, the paper is sent: %t", c.mail, sent)
		}
	}
	suite.Contains(t, table.Report("Blue"), "Galactic Tattle", "NO TATTLE")
	suite.Lacks(t, table.Everything("Blue"), "Suffrenclass", "in brief")
}

func TestTheFinalAccountOpensEverything(t *testing.T) {
	table, g := ringOfFour(t, "")
	table.Resolve()
	g.dice = rules.NewDice("end")
	g.damage(g.ship("Green/Suffren"), hit{from: "Blue/Kirov", hull: 20})
	before := table.State()
	account := suite.Text(g.Undelivered("Red"))
	suite.Contains(t, account, "Green | Suffren | Suffrenclass | destroyed on turn 2", "Gold | Maria | Mariaclass | survived, hull 20/20",
		"Green took 161 from Blue", "tracks.png")
	ended := g.Finished()
	for _, reader := range []rules.Seat{"Red", rules.Public} {
		mine, _ := ended.View(reader).(*view).MarshalJSON()
		all, _ := ended.View(rules.Moderator).(*view).MarshalJSON()
		if !slices.Equal(mine, all) || suite.Text(ended.View(reader).Report()) != account {
			t.Errorf("%q does not have the moderator's view", reader)
		}
	}
	if !slices.Equal(before, table.State()) {
		t.Error("showing the ending changed the game")
	}
}
