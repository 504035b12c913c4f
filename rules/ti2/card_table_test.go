package ti2

import (
	"slices"
	"testing"
	"time"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

func TestCardsRefuseTargetsThatTheyCannotHave(t *testing.T) {
	for _, bad := range []struct {
		phase                state.Phase
		card, target, reason string
	}{
		{state.PhasePolitical, "Thugs", "Sol", "another race"},
		{state.PhasePolitical, "Thugs", "Narn", "PLAY Thugs ON <race>"},
		{state.PhasePolitical, "Local Unrest", "Arretze", "home system"},
		{state.PhasePolitical, "Local Unrest", "Wellon", "Nobody holds"},
		{state.PhasePolitical, "Successful Spy", "Letnev", "no action cards"},
		{state.PhaseMovement, "Flank Speed", "Lor", "no ships"},
		{state.PhaseMovement, "Lucky Shot", "Hacan Carrier at Arnor", "Cruiser or a Dreadnought"},
		{state.PhaseMovement, "Lucky Shot", "Hacan Cruiser at Lor", "holds no planet"},
		{state.PhaseMovement, "Plague", "Jord", "another race's planet"},
		{state.PhaseMovement, "Signal Jamming", "Hacan", "both the race and the system"},
		{state.PhaseMovement, "Spatial Jump", "Lor", "no target"},
		{state.PhaseMovement, "Uprising", "Jord", "home system"},
		{state.PhaseMovement, "Voluntary Annexation", "Mecatol Rex", "cannot be annexed"},
		{state.PhaseMovement, "Voluntary Annexation", "Wellon", "next to"},
		{state.PhaseMovement, "Voluntary Annexation", "Lor", "not neutral"},
		{state.PhaseTechnology, "Space Dock Accident", "Lor", "building nothing"},
	} {
		c := dealCards(t, bad.phase, bad.card, "", "")
		c.Refused("Sol", "PLAY "+bad.card+" ON "+bad.target, bad.reason)
		c.wantHand("Sol", bad.card)
	}
}

func TestCardCouncilDissolved(t *testing.T) {
	c := dealCards(t, state.PhaseTechnology, "Council Dissolved", "", "", "  agenda: Free Trade\n", "")
	c.Order("Sol", "PLAY Council Dissolved")
	if c.playUntil(4, state.PhasePolitical); c.board().Agenda != "" {
		t.Errorf("turn 4 has the agenda %s", c.board().Agenda)
	}
	if c.playUntil(5, state.PhasePolitical); c.board().Agenda == "" {
		t.Error("turn 5 has no agenda")
	}
}

func TestCardDeterminePolicy(t *testing.T) {
	c := dealCards(t, state.PhaseTechnology, "Determine Policy", "", "", "  agenda: Free Trade\n", "")
	c.Order("Sol", "PLAY Determine Policy ON Humane Labor")
	c.Resolve()
	if g := c.board(); g.Agenda != "Humane Labor" || slices.Contains(g.Hidden.PoliticalDeck, g.Agenda) {
		t.Errorf("the agenda is %s, and the deck %v", g.Agenda, g.Hidden.PoliticalDeck)
	}
}

func TestCardDiscreditAndThugsSilenceAVoter(t *testing.T) {
	for _, card := range []string{"Discredit", "Thugs"} {
		c := dealCards(t, state.PhasePolitical, card, "", "")
		c.Order("Hacan", "VOTE AGAINST") // 13 votes to Sol's 8
		c.Order("Sol", "VOTE FOR\nPLAY "+card+" ON Hacan")
		if c.Resolve(); len(c.board().Laws) != 1 {
			t.Errorf("Hacan's votes counted despite %s", card)
		}
	}
}

func TestCardFlankSpeed(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Flank Speed", "Thugs", "", "at: Arnor, type: cruiser", "at: Lor, type: cruiser")
	c.Refused("Sol", "Carrier, Jord->Resculon->Arnor")
	c.Order("Sol", "PLAY Flank Speed ON Jord\nCarrier, Jord->Resculon->Arnor")
	c.Resolve()
	c.wantUnits("Sol", box.Carrier, 1, 1)
}

func TestCardInTheSilenceOfSpace(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "In the Silence of Space", "", "")
	c.Order("Sol", "PLAY In the Silence of Space ON Resculon\n2 Cruisers, Resculon->Arnor->Mecatol Rex")
	c.Resolve()
	c.wantUnits("Sol", box.Cruiser, 0, 2)
}

func TestCardLocalUnrest(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Local Unrest, Local Unrest", "", "")
	c.Order("Sol", "PLAY Local Unrest ON Lor\nPLAY Local Unrest ON Meer")
	c.wantUnits("Hacan", box.GroundForce, 2, 2)
	if g := c.board(); g.Planet("Meer").Owner != "" || g.Planet("Lor").Owner != "Hacan" {
		t.Error("Meer alone should have turned neutral")
	}
}

func TestCardLuckyShot(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Lucky Shot", "", "")
	c.Order("Sol", "PLAY Luck Shot ON Hacan's Cruiser at Arnor")
	c.wantUnits("Hacan", box.Cruiser, 1, 1)
}

func TestCardPlague(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Plague", "", "", "ground force, count: 3", "ground force, count: 12")
	c.Order("Sol", "PLAY Plague ON Lor")
	faces := c.Rolls[0].Faces
	if len(faces) != 12 {
		t.Fatalf("rolled %v for 12 Ground Forces", faces)
	}
	c.wantUnits("Hacan", box.GroundForce, 2, 1+len(find.All(faces, func(face int) bool { return face%2 == 1 })))
}

func TestCardRallyOfThePeople(t *testing.T) {
	c := dealCards(t, state.PhaseTechnology, "Rally of the People", "", "")
	c.Order("Sol", "PLAY Rally of the People")
	c.wantUnits("Sol", box.Dreadnought, 19, 0)
	c.Resolve()
	c.wantUnits("Sol", box.Dreadnought, 19, 1)
}

func TestCardSignalJamming(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Signal Jamming", "", "")
	c.Order("Hacan", "2 Cruisers, Arnor->Lor")
	c.Order("Sol", "PLAY Signal Jamming ON Hacan AT Arnor")
	c.Resolve()
	c.wantUnits("Hacan", box.Cruiser, 1, 2)
	suite.Contains(t, c.Report("Hacan"), "Signal Jamming")
}

func TestCardSkilledRetreat(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "", "Skilled Retreat", "")
	c.Order("Sol", "2 Cruisers, Resculon->Arnor")
	c.playUntil(3, state.PhaseBattle)
	c.Order("Hacan", "PLAY Skilled Retreat ON Arnor TO Lor")
	if !slices.Contains(c.Awaited(), "Hacan") {
		t.Error("with nobody awaited, the step would stay open until its deadline")
	}
	c.Resolve()
	c.wantUnits("Hacan", box.Cruiser, 2, 2)
	c.wantUnits("Sol", box.Cruiser, 1, 2)
}

func TestCardSpaceDockAccident(t *testing.T) {
	c := dealCards(t, state.PhaseEconomy, "Space Dock Accident", "", "")
	c.Order("Hacan", "BUILD 1 Cruiser, 1 GF AT Lor")
	c.playUntil(3, state.PhaseTechnology)
	c.Order("Sol", "PLAY Space Dock Accident ON Lor")
	c.Resolve()
	c.wantUnits("Hacan", box.Cruiser, 2, 0)
	c.wantUnits("Hacan", box.GroundForce, 2, 4)
	c.wantUnits("Hacan", box.SpaceDock, 2, 1)
}

func TestCardSpatialJump(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Spatial Jump", "", "", "Resculon, type: cruiser, count: 2", "Resculon, type: cruiser, count: 12")
	c.Refused("Sol", "JUMP 12 Cruisers, Resculon->Wellon")
	c.Order("Sol", "PLAY Spatial Jump\nJUMP 12 Cruisers, Resculon->Wellon")
	c.Resolve()
	faces := c.Rolls[0].Faces
	if len(faces) != 12 {
		t.Fatalf("rolled %v for 12 ships", c.Rolls)
	}
	c.wantUnits("Sol", box.Cruiser, 4, len(find.All(faces, func(face int) bool { return face < 8 })))
}

func TestCardStellarCriminals(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Stellar Criminals, Stellar Criminals", "", "")
	c.Order("Sol", "PLAY Stellar Criminals ON Hacan")
	c.Refused("Sol", "ALSO\nPLAY Stellar Criminals ON Hacan", "two copies")
	c.Resolve()
	if got := c.board().Race("Hacan").Credits; got != 40+7/2 {
		t.Errorf("Hacan has %d credits, want 43", got)
	}
}

func TestCardSuccessfulSpy(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Successful Spy", "Uprising, Uprising, Uprising", "")
	c.Order("Sol", "PLAY Successful Spy ON Hacan")
	c.Order("Hacan", "ALLOW")
	c.wantHand("Sol", "Uprising", "Uprising")
	c.wantHand("Hacan", "Uprising")
	suite.Lacks(t, c.Everything("Letnev"), "Uprising")
}

func TestCardTransitDiodes(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Transit Diodes", "", "")
	c.Refused("Sol", "USE Transit Diodes 3 GF, Jord->Arnor", "PLAY the card")
	c.Order("Sol", "PLAY Transit Diodes")
	c.Refused("Sol", "USE Transit Diodes 4 GF, Jord->Arnor", "at most 3")
	c.Refused("Sol", "USE Transit Diodes 3 GF, Jord->Lor", "do not hold Lor")
	c.Order("Sol", "USE Transit Diodes 3 Ground Forces from Jord to Arnor")
	c.Resolve()
	c.wantUnits("Sol", box.GroundForce, 1, 3)
}

func TestTransitDiodesActBeforeShipsLoad(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "", "", "", "technologies: []", "technologies: [Transit Diodes]",
		"at: Jord, type: carrier", "at: Arnor, type: carrier", "at: Arnor, type: cruiser", "at: Lor, type: cruiser")
	c.Order("Sol", "USE Transit Diodes 2 GF, Jord->Arnor\n2 GF, Arnor->Carrier\nCarrier, 2 GF, Arnor->Resculon")
	c.Refused("Sol", "ALSO\nUSE Transit Diodes 1 GF, Jord->Arnor", "1 use")
	c.Resolve()
	c.wantUnits("Sol", box.GroundForce, 7, 2)
}

func TestCardUprising(t *testing.T) {
	// No die reaches Lor's influence of 11, and none is below Meer's 1.
	c := dealCards(t, state.PhaseMovement, "Uprising", "", "")
	c.Order("Sol", "PLAY Uprising ON Lor")
	c.wantUnits("Hacan", box.GroundForce, 2, 2)
	suite.Contains(t, c.Notices("Letnev"), "Lor loses 2 Ground Forces.", "Meer stays loyal")

	c = dealCards(t, state.PhaseMovement, "Uprising", "", "", "ground force, count: 3", "ground force, count: 2")
	c.Order("Sol", "PLAY Uprising ON Lor")
	suite.Contains(t, c.Notices("Letnev"), "turns neutral")
	c.wantUnits("Hacan", box.SpaceDock, 2, 0)

	c = dealCards(t, state.PhaseMovement, "Uprising", "", "", "Arnor, type: cruiser, count: 2", "Lor, type: cruiser, count: 10")
	c.Order("Sol", "PLAY Uprising ON Lor")
	c.wantUnits("Hacan", box.GroundForce, 2, 4)
}

func TestCardVeto(t *testing.T) {
	for _, then := range []func(cardTable){func(c cardTable) { c.Wake() }, func(c cardTable) { c.Resolve() }} {
		c := dealCards(t, state.PhasePolitical, "Veto", "Veto", "")
		c.Order("Hacan", "VOTE FOR")
		c.Order("Sol", "PLAY Veto")
		c.Refused("Hacan", "PLAY Veto", "two copies")
		then(c)
		if g := c.board(); g.Phase != state.PhasePolitical || g.Agenda == "Free Trade" || len(g.Race("Hacan").Orders) > 0 || len(c.Awaited()) != 3 {
			t.Errorf("%s has the agenda %s and awaits %v", c.Step().Label, g.Agenda, c.Awaited())
		}
		c.Wait(timeToAnswer + time.Minute)
		c.Refused("Hacan", "PLAY Veto", "first 24 hours")
	}
}

func TestCardVoluntaryAnnexation(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Voluntary Annexation", "", "")
	c.Order("Sol", "PLAY Voluntary Annexation ON Resculon")
	c.wantUnits("Sol", box.GroundForce, 7, 3)
	if owner := c.board().Planet("Resculon").Owner; owner != "Sol" {
		t.Errorf("Resculon is held by %q", owner)
	}
}

func TestACardWhoseTargetIsGoneIsSpent(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Uprising, Plague", "Thugs", "", "ground force, count: 3", "ground force, count: 2")
	c.Order("Sol", "PLAY Uprising ON Lor\nPLAY Plague ON Lor")
	c.Order("Hacan", "ALLOW")
	suite.Contains(t, c.Notices("Sol"), "spent to no effect", "no Ground Forces on Lor")
	c.wantHand("Sol")
}
