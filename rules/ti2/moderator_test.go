package ti2

import (
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/state"
)

func TestTheLogTellsEachCorrectionAndCardOnce(t *testing.T) {
	for _, c := range []struct {
		by           rules.Seat
		order, topic string
	}{
		{rules.Moderator, "SET Sol CREDITS 30", "moderator"},
		{rules.Moderator, "GIVE Sol Veto", "moderator"},
		{rules.Moderator, "TAKE Sol Thugs", "moderator"},
		{rules.Moderator, "REMOVE Sol 2 Cruisers AT Jord", "moderator"},
		{rules.Moderator, "SET Sol RANK Republic", "moderator"},
		{"Sol", "PLAY Thugs ON Hacan", "play"},
	} {
		table := convene(t, "Free Trade")
		table.Order(c.by, c.order)
		for _, reader := range []rules.Seat{"Sol", "Hacan", rules.Moderator} {
			_, text, _ := strings.Cut(table.Report(reader), "What has happened")
			if text, _, _ = strings.Cut(text, "The board"); strings.Count(text, c.topic) != 1 {
				t.Errorf("after %s, %s reads:\n%s", c.order, reader, text)
			}
		}
	}
}

func TestTheModeratorCorrectsLaws(t *testing.T) {
	table := convene(t, "Free Trade")
	table.Order(rules.Moderator, "add law minister of internal security for Hacan\nADD LAW Holy Planet of Ixth AT Lor")
	suite.Contains(t, table.Notices("Sol"), "puts Holy Planet of Ixth in force, for Lor")
	table.Refused(rules.Moderator, "ADD LAW Holy Planet of Ixth FOR Arnor", "already in force")
	table.Refused(rules.Moderator, "ADD LAW Holy Planet of Ixth", "FOR <planet>")
	table.Refused(rules.Moderator, "ADD LAW Free Trade", "is the agenda")
	table.Refused(rules.Moderator, "ADD LAW Nonsense", "No law")
	if g := councilOf(table); !state.BarsNewUnits(g, g.Planet("Lor")) || slices.Contains(g.Hidden.PoliticalDeck, "Holy Planet of Ixth") {
		t.Errorf("the laws are %v, and the deck %v", g.Laws, g.Hidden.PoliticalDeck)
	}
	table.Order(rules.Moderator, "REMOVE LAW Holy Planet of Ixth")
	table.Refused(rules.Moderator, "REMOVE LAW Holy Planet of Ixth", "not in force")
	want := []state.Law{{Name: "Minister of Internal Security", Holder: "Hacan"}}
	if g := councilOf(table); !slices.Equal(g.Laws, want) || !slices.Contains(g.PoliticalDiscards, "Holy Planet of Ixth") {
		t.Errorf("the laws are %v, and the discards %v", g.Laws, g.PoliticalDiscards)
	}
}

func TestTheModeratorCorrectsTradeAgreements(t *testing.T) {
	table := convene(t, "Free Trade")
	stands := func() (trading bool, spare int) {
		g := councilOf(table)
		return g.Trading(g.Race("Sol"), g.Race("Hacan")), len(g.ActionDiscards) + len(g.Hidden.ActionDeck)
	}
	_, cards := stands()
	table.Order(rules.Moderator, "ADD TRADE AGREEMENT BETWEEN Sol AND Hacan")
	suite.Contains(t, table.Notices("Xxcha"), "opens a trade agreement between Sol and Hacan")
	if trading, spare := stands(); !trading || spare != cards-1 {
		t.Errorf("trading: %t, with %d of %d cards to spare", trading, spare, cards)
	}
	table.Refused(rules.Moderator, "ADD AGREEMENT Hacan AND Sol", "already have")
	table.Refused(rules.Moderator, "ADD AGREEMENT Sol AND Sol", "two different")
	table.Order(rules.Moderator, "remove agreement Hacan with Sol")
	if trading, spare := stands(); trading || spare != cards {
		t.Errorf("trading: %t, with %d of %d cards to spare", trading, spare, cards)
	}
	table.Refused(rules.Moderator, "REMOVE AGREEMENT BETWEEN Sol AND Hacan", "have no")
}
