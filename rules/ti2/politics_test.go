package ti2

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/politics"
	"example.org/umpire/rules/ti2/internal/state"
)

// In the chamber Sol has 5 votes and 6 resources, Hacan 3 and 7, Xxcha 2 and 1.
const chamber = `
position:
  turn: 3
  phase: political
  agenda: AGENDA
  laws: []
  systems:
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2}]}
    - {hex: 2, planets: [{name: Lor, resources: 2, influence: 4}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 25, home: Hacan, planets: [{name: Arretze, resources: 3, influence: 1}]}
    - {hex: 31, home: Xxcha, planets: [{name: Archon Ren, resources: 1, influence: 2}]}
    - {hex: 34, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}]}
  races:
    Sol: {credits: 20, planets: [Jord], cards: [Thugs, Plague, Uprising, Uprising], units: [{at: Jord, type: cruiser, count: 6}]}
    Hacan: {credits: 20, planets: [Arretze, Arnor], cards: [Sabotage], units: [{at: Arnor, type: ground force, count: 5}]}
    Xxcha: {credits: 20, planets: [Archon Ren]}
    Letnev: {credits: 20, planets: [Arc Prime]}
`

func convene(t *testing.T, agenda string, changes ...string) *suite.Table {
	t.Helper()
	text := strings.NewReplacer(append(changes, "AGENDA", agenda)...).Replace(chamber)
	return suite.Open(t, suite.Setup{System: System{}, Scenario: text})
}

func councilOf(table *suite.Table) *state.Game {
	g, _ := table.Game().(*game)
	return g.Game
}

func minutes(table *suite.Table) string {
	var text []string
	for _, e := range councilOf(table).Log {
		text = append(text, e.Text)
	}
	return strings.Join(text, "\n")
}

// movedBy sums the credits, cards or units that a race has gained by one cause.
func movedBy(table *suite.Table, seat rules.Seat, k state.EventKind, cause string) (sum int) {
	for _, e := range councilOf(table).Log {
		if e.Kind == k && e.Race == seat && e.Text == cause {
			sum += e.Amount
		}
	}
	return sum
}

func TestPolitical1TheMostVotesWinAndPrecedenceBreaksTies(t *testing.T) {
	for sol, passes := range map[string]bool{"VOTE FOR": true, "vote against": false, "VOTE ABSTAIN": false} {
		table := convene(t, "Free Trade")
		table.Order("Hacan", "VOTE AGAINST")
		table.Order("Xxcha", "Vote no.")
		table.Order("Sol", sol)
		table.Resolve()
		if state.InForce(councilOf(table), "Free Trade") != passes {
			t.Errorf("after %q:\n%s", sol, minutes(table))
		}
	}
}

func TestPolitical1BallotsAreSecret(t *testing.T) {
	a, b := convene(t, "Free Trade"), convene(t, "Free Trade")
	a.Order("Sol", "VOTE FOR")
	b.Order("Sol", "VOTE AGAINST")
	suite.CannotTell(t, "Hacan", a, b)
}

func TestPolitical2SilenceAbstains(t *testing.T) {
	table := convene(t, "Free Trade")
	table.Resolve()
	suite.Contains(t, minutes(table), "No votes are cast", "Free Trade is defeated")
	table = convene(t, "Minister of Policy")
	table.Resolve()
	suite.Contains(t, minutes(table), "decided by lot", "the council elects")
}

func TestCouncilRefusesBallotsThatCannotCount(t *testing.T) {
	convene(t, "Free Trade").Refused("Letnev", "VOTE FOR", "no trade agreement")
	convene(t, "Free Trade").Refused("Sol", "VOTE Hacan", "is a motion")
	convene(t, "Minister of Policy").Refused("Sol", "VOTE FOR", "is an election")
	convene(t, "Holy Planet of Ixth").Refused("Sol", "VOTE Jord", "Arnor or Lor")
}

func TestCouncilCardsThatActOnce(t *testing.T) {
	for _, c := range []struct {
		card, vote string
		seat       rules.Seat
		kind       state.EventKind
		want       int
	}{
		{"Public Execution", "FOR Sol", "Sol", state.EventCard, -4},
		{"Arms Reduction", "FOR", "Sol", state.EventUnits, -2},
		{"Budget Deficit", "FOR", "Hacan", state.EventCredits, -10},
		{"Economic Revitalization", "FOR", "Xxcha", state.EventCredits, 15},
		{"Economic Revitalization", "FOR", "Sol", state.EventCredits, 0},
		{"Mass Mobilization", "FOR", "Hacan", state.EventUnits, 2},
	} {
		table := convene(t, c.card)
		table.Order("Sol", "VOTE "+c.vote)
		table.Resolve()
		if got := movedBy(table, c.seat, c.kind, c.card); got != c.want {
			t.Errorf("%s changed the %s of %s by %d, want %d", c.card, c.kind, c.seat, got, c.want)
		}
	}
}

func TestCouncilNeedsNoRulingOnAStandardCard(t *testing.T) {
	cards := councilOf(convene(t, "Free Trade")).Box.Political
	if len(cards) != 24 {
		t.Errorf("the deck has %d cards, want 24", len(cards))
	}
	for _, card := range cards {
		table := convene(t, card.Name)
		if names := politics.Candidates(councilOf(table)); len(names) > 0 {
			table.Order("Sol", "VOTE "+names[0])
		}
		table.Resolve()
		suite.Lacks(t, minutes(table), "asked for a ruling", "defeated")
		g := councilOf(table)
		if n := len(g.Laws) + len(g.PoliticalDiscards) + len(g.Hidden.PoliticalDeck); n != 24 || state.InForce(g, card.Name) != card.Law {
			t.Errorf("after %s there are %d cards, and the laws are %v", card.Name, n, g.Laws)
		}
	}
}

func TestCouncilGrantAndTruceLast(t *testing.T) {
	table := convene(t, "Science Community Speaker")
	table.Order("Sol", "VOTE Sol")
	table.Resolve()
	if g := councilOf(table); g.Effects(g.Race("Sol")).TechnologyCost != -15 {
		t.Errorf("the speaker's marks are %+v", g.Marks)
	}
	table = convene(t, "Short Term Truce")
	table.Order("Sol", "VOTE FOR")
	table.Resolve()
	table.Order(rules.Moderator, "SET Sol credits 100")
	g := councilOf(table)
	politics.BreakTruce(g, []*state.Race{g.Race("Sol")})
	politics.BreakTruce(g, []*state.Race{g.Race("Sol")})
	if got := g.Race("Sol").Credits; got != 100-35 {
		t.Errorf("two attacks leave %d credits, want one fine of 35", got)
	}
}

func TestCouncilRevoteRepealsALaw(t *testing.T) {
	table := convene(t, "Revote", "laws: []", "laws: [{name: Labor Force Politics}]")
	table.Order("Sol", "VOTE Labor Force Politics")
	table.Resolve()
	table.Order("Sol", "VOTE FOR")
	table.Order("Hacan", "VOTE AGAINST")
	table.Resolve()
	suite.Contains(t, minutes(table), "Hacan 7", "Sol 6", "Labor Force Politics is repealed")
}

func TestCouncilXxchaDiscardsTheAgenda(t *testing.T) {
	table := convene(t, "Free Trade")
	late := table.Fork()
	table.Order("Sol", "VOTE FOR")
	table.Refused("Sol", "USE AGENDA DISCARD", "ability")
	table.Wait(time.Hour)
	deadline := table.Deadline
	table.Order("Xxcha", "USE AGENDA DISCARD")
	g := councilOf(table)
	if g.Agenda == "Free Trade" || g.Race("Xxcha").Credits != 15 || len(g.Race("Sol").Orders) > 0 ||
		!slices.Contains(table.Awaited(), "Sol") || !table.Deadline.After(deadline) {
		t.Errorf("the council did not start afresh:\n%s", table.State())
	}
	late.Wait(25 * time.Hour)
	late.Refused("Xxcha", "DISCARD AGENDA", "24 hours")
}

func TestCouncilInternalSecurityActsOnce(t *testing.T) {
	table := convene(t, "Free Trade", "laws: []", "laws: [{name: Minister of Internal Security, holder: Sol}]")
	table.Refused("Sol", "USE Internal Security ON Arretze", "home planet")
	table.Refused("Sol", "USE Internal Security ON Arnor FOR 5 GF", "4 GF at most")
	table.Order("Sol", "USE Internal Security ON Arnor")
	suite.Contains(t, table.Notices("Hacan"), "destroys 4 GF on Arnor")
	table.Refused("Sol", "USE Internal Security ON Arnor FOR 1 GF", "not the Minister")
}

func TestCouncilEndsAtTwoRaces(t *testing.T) {
	g, _ := convene(t, "Humane Labor", "laws: []", "laws: [{name: Free Trade}]").Game().(*game)
	g.Concede("Xxcha", rules.Env{})
	g.Concede("Letnev", rules.Env{})
	if len(g.Laws) > 0 || g.Agenda != "" {
		t.Errorf("laws %v and agenda %q remain", g.Laws, g.Agenda)
	}
}

func TestPolitical3ADealNeedsBothParties(t *testing.T) {
	for _, answer := range []string{"ACCEPT Sol", "trade with sol get thugs and 5cr give a Sabotage card"} {
		table := convene(t, "Free Trade")
		table.Order("Hacan", "VOTE FOR")
		table.Order("Sol", "TRADE WITH Hacan GIVE 5 credits, Thugs GET Sabotage")
		suite.Contains(t, table.Notices("Hacan"), "5 credits and Thugs", "ACCEPT Sol")
		if councilOf(table).Race("Sol").Credits != 20 || !slices.Contains(table.Awaited(), "Hacan") {
			t.Error("an offer must move nothing, and await its recipient")
		}
		table.Order("Hacan", answer)
		suite.Contains(t, table.Notices("Xxcha"), "Sol gives Hacan 5 credits and 1 action card")
		suite.Lacks(t, table.Everything("Xxcha"), "Thugs", "Sabotage")
		if hacan := councilOf(table).Race("Hacan"); hacan.Credits != 25 || !slices.Equal(hacan.Hand, []string{"Thugs"}) {
			t.Errorf("Hacan has %d credits and %v", hacan.Credits, hacan.Hand)
		}
	}
}

func TestPolitical4TermsMustMatchAndBeMet(t *testing.T) {
	table := convene(t, "Free Trade")
	table.Refused("Sol", "TRADE WITH Hacan GIVE 21 credits", "you have 20")
	table.Refused("Sol", "TRADE WITH Hacan GIVE -5 credits", "whole numbers")
	table.Refused("Sol", "TRADE WITH Hacan GIVE 1,000 credits", "whole numbers")
	table.Order("Sol", "TRADE WITH Hacan GIVE 9 credits GET Sabotage")
	table.Order("Sol", "TRADE WITH Hacan GIVE Plague GET Sabotage")
	table.Refused("Hacan", "ACCEPT Sol", "changed its offer")
	table.Order("Sol", "DISCARD Plague")
	table.Refused("Hacan", "TRADE WITH Sol GIVE Sabotage GET Plague", "nothing has changed hands")
	table.Order("Sol", "NO TRADE WITH Hacan")
	table.Refused("Hacan", "ACCEPT Sol", "no offer")
}

func TestPolitical4AnOfferProbesNoHand(t *testing.T) {
	a, b := convene(t, "Free Trade"), convene(t, "Free Trade", "[Sabotage]", "[Veto]")
	a.Order("Sol", "TRADE WITH Hacan GET Sabotage")
	b.Order("Sol", "TRADE WITH Hacan GET Sabotage")
	suite.CannotTell(t, "Sol", a, b, "TRADE WITH Hacan GET Veto")
}

func TestPolitical5OffersEndWithThePhase(t *testing.T) {
	table := convene(t, "Free Trade")
	table.Order("Sol", "TRADE WITH Hacan GIVE 5 credits")
	table.Resolve()
	suite.Contains(t, minutes(table), "Hacan did not confirm")
	table.Refused("Hacan", "TRADE WITH Sol GET 5 credits", "Political Phase")
}

func TestPolitical6ANewHandLimitLetsPlayersChoose(t *testing.T) {
	table := convene(t, "Limits to Individual Power")
	table.Order("Sol", "VOTE FOR")
	table.Resolve()
	if !slices.Equal(table.Awaited(), []rules.Seat{"Sol"}) {
		t.Fatalf("%v are awaited, want Sol alone", table.Awaited())
	}
	silent := table.Fork()
	silent.Resolve()
	if got := movedBy(silent, "Sol", state.EventCard, "the hand limit"); got != -1 {
		t.Errorf("silence changed the hand by %d cards, want -1", got)
	}
	table.Refused("Sol", "DISCARD 2 Thugs", "that many")
	suite.Contains(t, table.Order("Sol", "DISCARD 2 Uprisings").String(), "2 cards")
}

func TestGuideline13TheModeratorCorrectsAnyCount(t *testing.T) {
	table := convene(t, "Free Trade")
	for _, c := range [][2]string{
		{"SET Sol credits 30", "from 20 to 30"},
		{"TAKE 5 credits FROM Sol", "takes 5 credits from Sol"},
		{"GIVE Sol Veto", "gives Sol 1 action card"},
		{"GIVE Sol TECHNOLOGY Spatial Jump", "the technology Spatial Jump"},
		{"GIVE Lor TO Sol", "the planet Lor"},
		{"ADD Sol 1 Carrier, 2 GF AT Lor", "adds 1 Carrier, 2 Ground Forces"},
		{"ADD Sol 5 GF AT 2", "adds 5 Ground Forces"},
		{"REMOVE Sol 2 Cruisers AT Jord", "removes 2 Cruisers"},
		{"SET Sol RANK Republic", "to Republic"},
	} {
		table.Order(rules.Moderator, c[0])
		suite.Contains(t, table.Notices("Hacan"), c[1])
	}
	table.Refused(rules.Moderator, "GIVE Hacan Spatial Jump", "CARD, TECHNOLOGY")
	table.Refused(rules.Moderator, "GIVE Hacan Thugs", "too few copies")
	table.Refused(rules.Moderator, "TAKE Sol Lor", "REMOVE Sol 2 Ground Forces AT Lor")
	table.Refused(rules.Moderator, "ADD Sol 1 Cruiser, 1 PDS AT 2", "room")
	g := councilOf(table)
	if sol := g.Race("Sol"); sol.Credits != 25 || len(sol.Hand) != 5 || len(g.UnitsOf(sol)) != 4+1+2+5 || g.Planet("Lor").Owner != "Sol" {
		t.Errorf("Sol has %+v and %s", sol, state.ForceOf(g.UnitsOf(sol)))
	}
}
