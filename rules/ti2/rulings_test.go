package ti2

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

const ownersBox = `box:
  replace: [actions, political]
  political:
    War Levy: {ballot: motion, text: All pay 6 or else 2., credits: -6, against: {credits: -2, effects: {hit: 1}, turns: 2}}
    Census: {ballot: motion, text: The moderator counts heads.}
  actions:
    Overdrive: {timing: movement, text: Carriers go further., effects: {move: {carrier: 1}}}
    Tribute: {timing: any, target: race, text: They pay and mine less., credits: -7, effects: {planet_resources: -1}, turns: 2}
    Salvage: {timing: any, text: The moderator values a wreck.}
    Counter: {timing: answer, text: Stops a card., effect: sabotage}
`

func withBox(file string, changes ...string) suite.Setup {
	scenario := strings.NewReplacer(append(changes, "Free Trade", "War Levy", "[Veto]", "[Counter]")...).Replace(smallGalaxy)
	return suite.Setup{System: System{}, Scenario: "box: mine.yaml\n" + scenario, Beside: fstest.MapFS{"mine.yaml": {Data: []byte(file)}}}
}

func TestAFaultInABoxFileIsNamedWithItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"[actions, political]", "[actions, units]", "mine.yaml: line 2:"},
		{"credits: -6", "credits: six", "mine.yaml: line 4:"},
		{"ballot: motion, text: All", "ballot: player, text: All", "line 4: Only a motion can fail"},
		{"{carrier: 1}", "{carrier: 11}", `line 7: "carrier" must be from -10 to 10`},
		{"target: race", "target: planet", "mine.yaml: line 8:"},
		{", text: The moderator values a wreck.", "", `line 9: Salvage needs a "text"`},
		{"effect: sabotage", "effect: sabotage, target: race", "line 10: The effect sabotage is not played on a race"},
		{"  actions:", "actions:", `line 6: There is no key "actions"`},
		{"box:", "bag:", `a line "box:"`},
		{"  political:", "\tpolitical:", "mine.yaml: line 3:"},
	} {
		_, _, err := withBox(strings.Replace(ownersBox, c[0], c[1], 1)).New()
		suite.Contains(t, fmt.Sprint(err), c[2])
	}
	_, _, err := suite.Setup{System: System{}, Scenario: "box: yours.yaml\n" + smallGalaxy}.New()
	suite.Contains(t, fmt.Sprint(err), "line 1: The box file yours.yaml cannot be read")
}

func TestABoxFileThatGivesNoBoxIsTheOnlyFault(t *testing.T) {
	for _, file := range []string{"", "units: {}", "box: {units"} {
		_, _, err := withBox(file).New()
		suite.Contains(t, fmt.Sprint(err), "mine.yaml")
		suite.Lacks(t, fmt.Sprint(err), "War Levy", "Counter")
	}
}

func TestAQuickReceiptCountsTheCreditsOfACardSentAhead(t *testing.T) {
	bonus := ownersBox + "    Bonus: {timing: economy, text: A windfall., credits: 10}\n"
	table := suite.Open(t, withBox(bonus, "position:", "pace: quick\nposition:", "cards: []", "cards: [Bonus]"))
	table.Order("Sol", "PLAY Bonus\nBUILD 4 Dreadnoughts AT Jord")
	suite.Contains(t, table.Receipt("Sol"), "In all 40 credits, which leaves you 0") // 20, 10 of income and the card's 10
}

func TestThePrintedBoxIsABoxFile(t *testing.T) {
	everything := strings.Replace(box.Text, "\nbox:\n", "\nbox:\n  replace: [actions, political, technologies, races, tiles]\n", 1)
	setup := withBox(everything)
	setup.Scenario = "box: mine.yaml\n" + smallGalaxy
	mine, _ := suite.Open(t, setup).Game().Setup()
	if printed, _ := openGalaxy(t).Game().Setup(); string(mine) != string(printed) {
		t.Errorf("got %s", mine)
	}
}

func TestAMotionActsWhetherItPassesOrFails(t *testing.T) {
	for vote, levy := range map[string]int{"FOR": 6, "AGAINST": 2} {
		table := suite.Open(t, withBox(ownersBox, "credits: 0", "credits: 9"))
		table.Order("Sol", "VOTE "+vote)
		table.Resolve()
		expectCredits(t, table, 20-levy+10, 30-levy+3, 9-levy+6)
		if lasts := strings.Contains(table.Report("Sol"), "War Levy, for everyone (hit +1), until the end of turn 4"); lasts != (vote == "AGAINST") {
			t.Error(table.Report("Sol"))
		}
	}
}

func TestAnOwnersCardBindsItsPlayerOrItsTarget(t *testing.T) {
	table := suite.Open(t, withBox(ownersBox, "political", "movement", "cards: []", "cards: [Overdrive, Tribute]"))
	table.Refused("Sol", "PLAY Tribute", "needs a target")
	table.Order("Sol", "PLAY Tribute ON Hacan\nPLAY Overdrive\nCarrier, Arnor->Resculon->Jord")
	table.Resolve()
	expectUnits(t, table, "Sol", 19, "1 Carrier, 1 Space Dock")
	expectCredits(t, table, 20, 23)
	table.Resolve()
	g := galaxyOf(table)
	if g.Turn != 4 || g.Resources(g.Race("Hacan")) != 2 || g.Effects(g.Race("Sol")).Move[box.Carrier] != 0 {
		t.Errorf("in turn %d the marks are %+v", g.Turn, g.Marks)
	}
}

func expectHeld(t *testing.T, table *suite.Table, label string, held bool) {
	t.Helper()
	if step := table.Step(); step.Label != label || step.Held != held {
		t.Fatalf("%s has the hold %v, want %s and %v", step.Label, step.Held, label, held)
	}
}

func TestACardLeftToARulingHoldsTheStepWhenItActs(t *testing.T) {
	table := suite.Open(t, withBox(ownersBox, "political", "movement", "cards: []", "cards: [Salvage]"))
	table.Order("Sol", "PLAY Salvage\n3 Cruisers, Resculon->Jord")
	expectHeld(t, table, "Turn 3 movement", false)

	closed := table.Fork()
	closed.Resolve()
	expectHeld(t, closed, "Turn 3 movement 2", true)
	expectUnits(t, closed, "Sol", 7, "3 Cruisers")
	closed.Resolve()
	expectUnits(t, closed, "Sol", 7, "")

	table.Wait(5 * timeToAnswer)
	table.Send(rules.Moderator, "RULED\nGIVE Sol nine credits")
	expectHeld(t, table, "Turn 3 movement", true)
	table.Order(rules.Moderator, "RULED")
	expectHeld(t, table, "Turn 3 movement", false)
	if want := table.Now.Add(24 * time.Hour); !table.Deadline.Equal(want) {
		t.Errorf("the deadline is %v, want %v", table.Deadline, want)
	}
}

func TestAnAgendaLeftToARulingHoldsTheStepBeforeIncome(t *testing.T) {
	for _, vote := range []string{"FOR", "AGAINST"} {
		table := suite.Open(t, withBox(ownersBox, "Free Trade", "Census"))
		table.Order("Sol", "VOTE "+vote)
		table.Resolve()
		expectHeld(t, table, "Turn 3 political 2", true)
		suite.Contains(t, table.Notices(rules.Moderator), "Census, with the result "+vote, "counts heads")
		expectCredits(t, table, 20)
		table.Resolve()
		expectCredits(t, table, 30)
	}
}

func TestEFFECTTakesEveryKeyOfTheBox(t *testing.T) {
	table := openGalaxy(t)
	for _, key := range box.EffectKeys() {
		typed := strings.NewReplacer("<unit>", "ground force", "<colour>", "red", "<figure>", "+2").Replace(key.Usage())
		table.Order(rules.Moderator, "EFFECT Sol NONE\nEFFECT Federation of Sol "+typed+" FOR 3 TURNS")
		marks, want := galaxyOf(table).Marks, key.With(map[bool]string{true: "red", false: "ground force"}[key.PerColour], 2)
		if len(marks) != 1 || marks[0].Until != 5 || marks[0].Effects.String() != want.String() || !strings.HasPrefix(want.String(), key.Name) {
			t.Errorf("%s gives %+v", typed, marks)
		}
	}
	for order, reason := range map[string]string{
		"EFFECT Sol move +1": "move <unit> <figure>", "EFFECT Sol mvoe carrier 1": "Did you mean move", "EFFECT Sol hit": "hit <figure>",
		"EFFECT Sol move carrier 11": "-10 to 10", "EFFECT Sol hit 1 FOR 0 TURNS": "from 1", "EFFECT Sol no_research false": "takes no figure",
	} {
		table.Refused(rules.Moderator, order, reason)
	}
}

func TestEFFECTForAllCanBeTakenFromOne(t *testing.T) {
	table := openGalaxy(t)
	table.Order(rules.Moderator, "effect all planet resources -1\nEFFECT Sol NONE")
	suite.Contains(t, table.Notices("Letnev"), "planet_resources -1", "takes back")
	if races := shownState(t, table).Races; races[0].Resources != 10 || races[1].Resources != 2 {
		t.Errorf("got %+v", races)
	}
}

func TestCANCELCARDReturnsACardAndItsMark(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Flank Speed, Flank Speed", "Sabotage", "")
	c.Refused(rules.Moderator, "CANCEL CARD Flank Speed", "No Flank Speed is waiting")
	c.Order("Sol", "PLAY Flank Speed ON Jord\nPLAY Flank Speed ON Resculon\nCarrier, Jord->Resculon->Arnor")
	c.Refused(rules.Moderator, "CANCEL CARD Flank Speed", "CANCEL CARD 1", "CANCEL CARD 2")
	c.Order(rules.Moderator, "CANCEL CARD 1")
	suite.Lacks(t, c.Notices("Hacan"), "Jord")
	c.wantHand("Sol", "Flank Speed")
	if c.Awaited()[0] != "Sol" {
		t.Error("Sol is not awaited again")
	}
	c.Resolve()
	c.wantUnits("Sol", box.Carrier, 7, 1)
}

func TestSETAGENDAVoidsBallotsOrNamesTheNext(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "", "", "")
	c.Order("Sol", "VOTE FOR")
	c.Order(rules.Moderator, "SET AGENDA Humane Labor")
	if g := c.board(); g.Agenda != "Humane Labor" || len(g.Race("Sol").Orders) > 0 || len(c.Awaited()) != 3 {
		t.Errorf("the agenda is %s, and Sol has %v", g.Agenda, g.Race("Sol").Orders)
	}
	c.Resolve()
	c.Order(rules.Moderator, "SET AGENDA Free Trade")
	if c.playUntil(4, state.PhasePolitical); c.board().Agenda != "Free Trade" {
		t.Errorf("the next agenda is %s", c.board().Agenda)
	}
}

func explain(t *testing.T, table *suite.Table, seat rules.Seat, topic string) string {
	t.Helper()
	explainer, _ := table.View(seat).(rules.Explainer)
	d, err := explainer.Explain(topic)
	if err != nil {
		return err.Error()
	}
	return suite.Text(d)
}

func TestRULESHasThePricesThatTheReaderWouldPay(t *testing.T) {
	table := openGalaxy(t)
	table.Order(rules.Moderator, "SET Arnor SPECIALTY red\nEFFECT Sol cost cruiser -1\nADD LAW Technology Tariffs")
	for topic, want := range map[string][2]string{
		"":              {"between LATER and END", "Imperium Rex"},
		"units":         {"Cruiser: 5 credits, hits on 8, moves 2", "Cruiser: 6 credits"},
		"TECHNOLOGIES":  {"Deep Space Cannon (red; 31 credits)", "Deep Space Cannon (red; 35 credits)"},
		"Dacxive":       {"It needs Neural Motivator.", "green"},
		"races":         {"Federation of Sol", "Xxcha Kingdom"},
		"cards":         {"PLAY Plague ON <planet>", "Sabotage (in answer to a card; 4 in the deck)"},
		"agendas":       {"Technology Tariffs (a law; vote for or against; in force)", "Revote"},
		"progression":   {"Sol needs 5 planets outside its home (now 1) for Foundation", "Imperium Rex: 9 planets"},
		"spatial jump":  {"It needs Type IV Drive", "PLAY Spatial Jump"},
		"the odd thing": {"RULES takes UNITS", "RULES takes UNITS"},
	} {
		suite.Contains(t, explain(t, table, "Sol", topic), want[0])
		suite.Contains(t, explain(t, table, rules.Public, topic), want[1])
		suite.Contains(t, explain(t, table, rules.Moderator, topic), want[1])
	}
	suite.Lacks(t, explain(t, table, "Sol", "Plague"), "Sabotage")
}

func TestAReportOpensWithWhoLeadsAndListsWhatCanBeBought(t *testing.T) {
	table := openGalaxy(t, "political", "economy", "Hacan: {", "Hacan: {rank: Foundation, ")
	for _, seat := range []rules.Seat{"Sol", rules.Public} {
		top := suite.Text(rules.Document{Blocks: table.View(seat).Report().Blocks[:2]})
		suite.Contains(t, top, "Hacan leads, at the rank of Foundation", "4 technologies (now 0) for Consortium", "Sol (Warlord) needs 5 planets")
	}
	suite.Contains(t, table.Report("Sol"), "Jord builds 6 units", "Cruiser | 6")
	suite.Contains(t, openGalaxy(t, "political", "technology").Report("Hacan"), "Antimass Deflectors, 30 credits")
}
