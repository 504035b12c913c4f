package ti2

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/state"
)

func computerWrites(table *suite.Table, seat rules.Seat) string {
	return System{}.Play(table.View(seat))
}

func TestComputerCannotTellGamesThatDifferInSecrets(t *testing.T) {
	for phase, orders := range map[string][2]string{
		"political": {"VOTE FOR", "VOTE AGAINST\nLATER\nBUILD 1 GF AT Jord\nEND"},
		"movement":  {"3 Cruisers, Resculon->Arnor\nSTANDING FIGHT", "3 Cruisers, Resculon->Jord"},
	} {
		var written [2]string
		for i, hand := range []string{"cards: [Sabotage]", "cards: [Plague]"} {
			scenario := strings.NewReplacer("cards: [Sabotage]", hand, "phase: political", "phase: "+phase).Replace(shipped(t, "twilight"))
			if phase != "political" {
				scenario = strings.Replace(scenario, "  agenda: Free Trade\n", "", 1)
			}
			table := suite.Open(t, suite.Setup{System: System{}, Scenario: scenario, Seed: hand}) // and so other decks
			table.Order("Sol", orders[i])
			written[i] = computerWrites(table, "Letnev")
		}
		if written[0] == "" || written[0] != written[1] {
			t.Errorf("%s: the computer writes\n%s\nin one game, and in the other\n%s", phase, written[0], written[1])
		}
	}
}

func TestComputerTakesOnlyDealsThatFavourIt(t *testing.T) {
	for terms, credits := range map[string]int{ // Hacan has 30 credits and a Veto
		"GIVE 5 credits":                 35,
		"GIVE 5 credits GET 4 credits":   31,
		"GIVE 5 credits GET 5 credits":   30,
		"GIVE 1 credit GET 20 credits":   30,
		"GIVE 1 credit GET Veto":         30,
		"GIVE 12 credits GET Veto":       42,
		"GIVE 20 credits GET Sabotage":   30, // which it does not hold
		"GIVE Thugs GET 10 credits":      30,
		"GIVE Sabotage GET 2 credits":    28,
		"GIVE nothing GET 1 credit":      30,
		"GIVE Thugs, 1 credit GET Veto":  30,
		"GIVE Thugs, 10 credit GET Veto": 40,
	} {
		table := openGalaxy(t, "cards: []", "cards: [Thugs, Sabotage]")
		table.Answer(computersAt("Hacan"))
		table.Order("Sol", "TRADE WITH Hacan "+terms)
		table.Answer(computersAt("Hacan"))
		if g := galaxyOf(table); g.Race("Hacan").Credits != credits || len(state.OpenOffers(g)) > 0 {
			t.Errorf("%s: Hacan has %d credits, want %d; still open: %v", terms, g.Race("Hacan").Credits, credits, state.OpenOffers(g))
		}
	}
}

func TestComputerCannotBeMilked(t *testing.T) {
	for _, c := range []struct {
		why, hand, theirs, terms string
		credits                  int // Hacan's, from 30, after the offer is made three times
	}{
		{"one copy is enough", "Sabotage, Sabotage, Sabotage", "Veto", "GIVE Sabotage GET 4 credits", 26},
		{"it has no use for the card", "Veto", "Thugs", "GIVE Veto GET 1 credit", 30},
		{"it would have to discard", "Sabotage", "Veto, Thugs, Thugs, Plague, Uprising, Uprising", "GIVE Sabotage GET 4 credits", 30},
		{"the card could be turned on it", "Veto", "Sabotage", "GIVE 11 credits GET Sabotage", 30},
	} {
		table := openGalaxy(t, "cards: []", "cards: ["+c.hand+"]", "[Veto]", "["+c.theirs+"]")
		for range 3 {
			table.Send("Sol", "TRADE WITH Hacan "+c.terms)
			table.Answer(computersAt("Hacan"))
		}
		if got := galaxyOf(table).Race("Hacan").Credits; got != c.credits {
			t.Errorf("%s: Hacan has %d credits, want %d", c.why, got, c.credits)
		}
	}
}

func TestComputerKeepsWhatTheAgendaMayCost(t *testing.T) {
	table := openGalaxy(t, "Free Trade", "Budget Deficit", "cards: []", "cards: [Sabotage]", "credits: 30", "credits: 4")
	table.Order("Sol", "TRADE WITH Hacan GIVE Sabotage GET 4 credits")
	suite.Contains(t, computerWrites(table, "Hacan"), "NO TRADE WITH Sol")
}

func TestComputerBuildsAgainWhenItsPurchasesFail(t *testing.T) {
	table := openGalaxy(t, "position:", "pace: quick\nposition:", "- {at: Jord, type: space dock, count: 1}",
		"- {at: Jord, type: space dock, count: 1}\n        - {at: Arnor, type: space dock, count: 1}")
	table.Order("Sol", "BUILD 1 GF AT Arnor\nBUILD 4 Cruisers AT Jord")
	table.Order(rules.Moderator, "SET Sol credits 10") // with its income, 20 of the 28 needed
	table.Resolve()
	table.PlayStep(computersAt("Sol"))
	if g := galaxyOf(table); g.Phase != state.PhaseMovement || g.Race("Sol").Credits >= 16 {
		t.Errorf("at %s Sol has %d credits, so it has bought no more than the one Ground Force", g.Label(), g.Race("Sol").Credits)
	}
}

func TestACardDoesNotWaitForASeatThatHasChangedHands(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Live: true,
		Scenario: strings.NewReplacer("political", "movement", "  agenda: Free Trade\n", "", "cards: []", "cards: [Spatial Jump]").Replace(smallGalaxy)})
	table.Order("Sol", "PLAY Spatial Jump")
	table.Order("Letnev", "ALLOW")
	table.Game().Muster(nil, rules.Env{Replaced: "Hacan"}) // who holds a card
	if step := table.Step(); !step.NotBefore.IsZero() {
		t.Errorf("the step waits until %v", step.NotBefore)
	}
}

func TestComputerAnswersARevisedOffer(t *testing.T) {
	table := openGalaxy(t)
	for _, terms := range []string{"GIVE 1 credit GET Veto", "GIVE 15 credits GET Veto"} {
		table.Order("Sol", "TRADE WITH Hacan "+terms)
		table.Answer(computersAt("Hacan"))
	}
	if hand := galaxyOf(table).Race("Sol").Hand; !slices.Equal(hand, []string{"Veto"}) {
		t.Errorf("Sol holds %v, want the Veto", hand)
	}
}

func TestComputerAnswersACardAtOnce(t *testing.T) {
	for _, c := range []struct {
		victim, hand string
		want         state.PlayStage
	}{
		{"Hacan", "[Veto]", state.PlayDone}, {"Hacan", "[Sabotage]", state.PlayCancelled}, {"Letnev", "[Sabotage]", state.PlayDone},
	} {
		table, computers := openGalaxy(t, "cards: []", "cards: [Stellar Criminals]", "[Veto]", c.hand), computersAt("Hacan", "Letnev")
		table.Answer(computers)
		table.Order("Sol", "PLAY Stellar Criminals ON "+c.victim)
		table.Answer(computers)
		if got := galaxyOf(table).Plays.Played[0].Stage; got != c.want {
			t.Errorf("on %s, while Hacan holds %s, the card is %s, want %s", c.victim, c.hand, got, c.want)
		}
		if table.Order("Sol", "ALLOW"); !table.Step().NotBefore.IsZero() || !table.Step().WakeAt.IsZero() {
			t.Errorf("on %s, while Hacan holds %s, the step waits on a computer", c.victim, c.hand)
		}
	}
}

func TestComputerAgreesToTradeOnlyIfItGainsOnItsRivals(t *testing.T) {
	for planets, agreements := range map[string]int{"[Arc Prime]": 1, "[Arc Prime, Resculon, Mecatol Rex]": 0} {
		// Letnev would earn Sol's one planet, and Sol all of Letnev's.
		table := openGalaxy(t, "political", "movement", "  agenda: Free Trade\n", "", "cards: []", "cards: [Trade Agreement]", "[Arc Prime]", planets,
			"[Jord, Arnor]", "[Jord]", "{at: Arnor, type: ground", "{at: Jord, type: ground")
		table.Order("Sol", "PLAY Trade Agreement ON Letnev")
		table.Answer(computersAt("Hacan", "Letnev"))
		if g := galaxyOf(table); len(g.Agreements) != agreements || len(g.PlaysAt(state.PlayWaiting, state.PlayOffered)) > 0 {
			t.Errorf("holding %s, Letnev has %d agreements, want %d and the offer answered", planets, len(g.Agreements), agreements)
		}
	}
}

func TestComputerOffersNoAgreementToARaceThatItAttacks(t *testing.T) {
	for goal, offers := range map[string]bool{"Mecatol Rex": true, "Resculon": false} {
		table := openGalaxy(t, "political", "movement", "  agenda: Free Trade\n", "", "cards: []", "cards: [Trade Agreement]", "[Arc Prime]", "[Arc Prime, Resculon]",
			"        - {at: 7, type: cruiser, count: 3}\n", "")
		table.Order("Sol", "Carrier, 2 GF, Arnor->"+goal)
		if text := computerWrites(table, "Sol"); strings.Contains(text, "Trade Agreement ON Letnev") != offers {
			t.Errorf("bound for %s, Sol writes %q", goal, text)
		}
	}
}

func TestComputerVotesAgainOnANewAgenda(t *testing.T) {
	table, computers := openGalaxy(t), computersAt("Sol", "Letnev")
	table.Answer(computers)
	table.Order(rules.Moderator, "SET AGENDA Minister of Policy")
	suite.Contains(t, computerWrites(table, "Sol"), "VOTE Sol")
}

func TestComputerKeepsAFormerPlayersOrdersAndEndsTheStandingOnes(t *testing.T) {
	table := openGalaxy(t, "position:", "pace: quick\nposition:")
	table.Order("Sol", "BUILD 2 Cruisers AT Jord\nSTANDING SPARE Hacan")
	table.Order("Sol", computerWrites(table, "Sol"))
	sol := galaxyOf(table).Race("Sol")
	if len(sol.Orders) != 1 || len(sol.Later) != 1 || sol.Later[0].Text != "BUILD 2 Cruisers AT Jord" || len(sol.Standing.Spared) > 0 {
		t.Errorf("Sol has %v, %v and %+v; want a vote, the Cruisers and no standing orders", sol.Orders, sol.Later, sol.Standing)
	}
	for _, seat := range []rules.Seat{"Sol", rules.Moderator, rules.Public} {
		if text := computerWrites(table, seat); text != "" {
			t.Errorf("%q has nothing to do, and writes %s", seat, text)
		}
	}
}

func TestASeatThatChangesHandsInMidTurnHoldsNoCardUp(t *testing.T) {
	table := suite.Open(t, suite.Setup{System: System{}, Live: true,
		Scenario: strings.NewReplacer("political", "movement", "  agenda: Free Trade\n", "", "cards: []", "cards: [Spatial Jump]").Replace(smallGalaxy)})
	table.Order("Sol", "PLAY Spatial Jump")
	table.Order("Hacan", "ALLOW")
	table.Game().Muster(nil, rules.Env{Replaced: "Letnev"})
	if text := computerWrites(table, "Letnev"); text != "" || !table.Step().NotBefore.IsZero() {
		t.Errorf("Letnev cannot answer until the next turn, yet it writes %q, and the step waits until %v", text, table.Step().NotBefore)
	}
}

func TestComputerTakesANeutralPlanetAtEitherPace(t *testing.T) {
	for _, pace := range []string{"rulebook", "quick"} {
		table := openGalaxy(t, "position:", "pace: "+pace+"\nposition:", "political", "movement", "  agenda: Free Trade\n", "")
		for table.Step().Turn == 3 {
			table.PlayStep(computersAt("Sol"))
		}
		if n := len(galaxyOf(table).PlanetsOf(galaxyOf(table).Race("Sol"))); n != 3 {
			t.Errorf("at the %s pace Sol, with 2 planets and one Carrier, comes to hold %d", pace, n)
		}
	}
}

func TestCheckRefusesToDeclineHacan(t *testing.T) {
	table := openGalaxy(t, "political", "movement", "  agenda: Free Trade\n", "", "[Veto]", "[Trade Agreement]", "cards: []", "cards: [Veto]")
	table.Order("Hacan", "PLAY Trade Agreement ON Sol")
	table.Refused("Sol", "CHECK\nDECLINE Hacan", "cannot be refused")
}

// The shipped scenarios are played with no moderator in a practice game.
func TestTheStandardBoxNeedsNoRuling(t *testing.T) {
	b := galaxyOf(openGalaxy(t)).Box
	for _, card := range b.Political {
		if !card.Automated() || card.Against != nil && !card.Against.Automated() {
			t.Errorf("%s is left to the moderator", card.Name)
		}
	}
	for _, card := range b.Actions {
		if !card.Automated() {
			t.Errorf("%s is left to the moderator", card.Name)
		}
	}
}

func TestEachLessonIsNewAndItsExampleIsAccepted(t *testing.T) {
	for name, scenario := range map[string]string{
		"throne": shipped(t, "throne"), "rivals": shipped(t, "rivals"), "twilight": shipped(t, "twilight"),
		"built": galaxyFor(5, "build"), "dealt": galaxyFor(3, "random"), "dealt for two": "pace: quick\n" + galaxyFor(2, "random"),
		"a move": strings.NewReplacer("phase: political", "phase: movement", "  agenda: Free Trade\n", "").Replace(shipped(t, "twilight")),
	} {
		for seed := range 2 {
			table := suite.Open(t, suite.Setup{System: System{}, Scenario: scenario, Seed: fmt.Sprint(seed), Live: true})
			seat, taught := table.Seats()[seed], map[string]bool{}
			for n := 1; n <= rules.Lessons; n++ {
				teacher, _ := table.View(seat).(rules.Teacher)
				lesson := teacher.Lesson(n)
				text := suite.Text(lesson)
				if _, title, _ := strings.Cut(lesson.Blocks[0].Text, ": "); taught[title] {
					t.Errorf("%s teaches this twice:\n%s", name, text)
				} else {
					taught[title] = true
				}
				suite.Contains(t, text, rules.ExampleLabel)
				examples := lesson.Blocks[len(lesson.Blocks)-1].Lines
				table.Fork().Order(seat, strings.ReplaceAll(strings.Join(examples, "\n"), rules.ExampleLabel, ""))
				if a := table.Fork().Send(seat, text); len(a.Filed)+len(a.Acts) > 0 {
					t.Errorf("%s: a lesson, sent back, gives orders:\n%s", name, a)
				}
				table.PlayStep(computersAt(table.Seats()...))
			}
		}
	}
}

// BenchmarkComputerDecision writes the moves, battle orders and landings for one of six races with 480 units in all.
func BenchmarkComputerDecision(b *testing.B) {
	table := suite.Open(b, suite.Setup{System: System{}, Scenario: "pace: quick\n" + crowdedGalaxy(), Live: true})
	for b.Loop() {
		if computerWrites(table, "Sol") == "" {
			b.Fatal("no orders")
		}
	}
}
