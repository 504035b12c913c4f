package ti2

import (
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestNobodyCanTellAnothersHand(t *testing.T) {
	for _, phase := range []string{"political", "economy", "movement", "technology"} {
		a, b := openGalaxy(t, "political", phase), openGalaxy(t, "political", phase, "[Veto]", "[Plague]")
		for _, seat := range []rules.Seat{"Sol", rules.Public} {
			suite.CannotTell(t, seat, a, b, "TRADE WITH Hacan GIVE 5 credits GET Veto", "PLAY Veto")
		}
	}
}

func TestNobodyCanTellAnothersUnresolvedOrders(t *testing.T) {
	for _, c := range [][3]string{
		{"political", "VOTE FOR", "VOTE AGAINST"},
		{"political", "LATER\nBUILD 1 GF AT Jord\nEND", "LATER\n3 Cruisers, Resculon->Jord\nEND"},
		{"economy", "BUILD 1 GF AT Jord", "BUILD 2 Cruisers AT Jord"},
		{"movement", "3 Cruisers, Resculon->Arnor", "3 Cruisers, Resculon->Jord"},
		{"movement", "STANDING FIGHT", "STANDING SPARE Hacan"},
	} {
		a, b := openGalaxy(t, "political", c[0]), openGalaxy(t, "political", c[0])
		a.Order("Sol", c[1])
		b.Order("Sol", c[2])
		suite.CannotTell(t, "Hacan", a, b)
		suite.CannotTell(t, rules.Public, a, b)
	}
}

func TestNobodyCanTellTheOrderOfTheDecks(t *testing.T) {
	a := suite.Open(t, suite.Setup{System: System{}, Scenario: smallGalaxy, Seed: "one"})
	b := suite.Open(t, suite.Setup{System: System{}, Scenario: smallGalaxy, Seed: "another"})
	suite.CannotTell(t, "Sol", a, b)
	a.Resolve()
	b.Resolve()
	suite.CannotTell(t, rules.Public, a, b) // each race has drawn a card
}

func TestNobodyCanTellAnothersTiles(t *testing.T) {
	setup := suite.Setup{System: System{}, Scenario: "players: {Ann: open, Bob: open, Cy: open}\nmap: build", Live: true}
	a, b := suite.Open(t, setup), suite.Open(t, setup)
	g := galaxyOf(b)
	g.Races[1].Tiles, g.Races[2].Tiles = g.Races[2].Tiles, g.Races[1].Tiles
	suite.CannotTell(t, "Ann", a, b, "PLACE 12 AT 1")
}
