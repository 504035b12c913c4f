package ti2

import (
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

// openInvasion puts two Sol Carriers with 8 GF, and two Dreadnoughts, over a
// hex. Sol's rolls get the bonus, and Hacan's the opposite.
func openInvasion(t *testing.T, hex int, technologies, hacan string, bonus int) (*suite.Table, *state.Game) {
	t.Helper()
	table, g := openRealm(t, "movement", "planets: [Jord], cards: [Veto], technologies: ["+technologies+"]", hacan)
	sol := g.Race("Sol")
	g.AddUnits(sol, state.Lot{Kind: box.Dreadnought, Count: 2}, hex, "", "set-up")
	for _, ship := range g.AddUnits(sol, state.Lot{Kind: box.Carrier, Count: 2}, hex, "", "set-up") {
		for _, u := range g.AddUnits(sol, state.Lot{Kind: box.GroundForce, Count: 4}, hex, "", "set-up") {
			u.Aboard = ship.ID
		}
	}
	g.Marks = []state.Mark{
		{Kind: state.MarkEffects, Race: "Sol", Effects: &box.Effects{Hit: bonus}},
		{Kind: state.MarkEffects, Race: "Hacan", Effects: &box.Effects{Hit: -bonus}},
	}
	for g.Phase == state.PhaseMovement || g.Phase == state.PhaseBattle {
		table.Resolve()
	}
	return table, g
}

func expectRuler(t *testing.T, g *state.Game, planet, want string) {
	t.Helper()
	if got := string(g.Planet(planet).Owner); got != want {
		t.Errorf("%s is held by %q, want %q", planet, got, want)
	}
}

const hacanColony = "planets: [Arretze, Arnor], units: [{at: Arnor, type: ground force, count: 1}, {at: Arnor, type: space dock, count: 1}]"

func TestInvasionINoOrdersNoInvasion(t *testing.T) {
	table, g := openInvasion(t, 1, "", hacanHome, 0)
	table.Resolve()
	expectRuler(t, g, "Arnor", "")
}

func TestInvasionIIACarrierInvadesOnePlanet(t *testing.T) {
	table, g := openInvasion(t, 1, "", hacanHome, 0)
	g.Laws = []state.Law{{Name: "Minister of Exploration", Holder: "Sol"}, {Name: "Colonization Licensing"}}
	table.Refused("Sol", "INVADE Arnor WITH 9 GF", "8 Ground Forces")
	table.Refused("Sol", "INVADE Arretze WITH 1 GF", "no ships")
	table.Refused("Sol", "INVADE Arnor WITH 5 GF\nINVADE Lor WITH 1 GF", "only 1 planet")
	table.Order("Sol", "CANCEL")
	table.Order("Sol", "INVADE Arnor WITH 4 GF\nINVADE Lor WITH 1 GF")
	table.Resolve()
	expectRuler(t, g, "Arnor", "Sol")
	expectRuler(t, g, "Lor", "Sol")
	expectPurse(t, g, "Sol", 2*(4-3))
}

func TestInvasionIIIASpareHitMakesThePlanetNeutral(t *testing.T) {
	for order, ruler := range map[string]string{"1 Dreadnought": "Hacan", "2 Dreadnoughts": ""} {
		table, g := openInvasion(t, 1, "", hacanColony, 10)
		table.Order("Sol", "BOMBARD Arnor WITH "+order)
		table.Resolve()
		expectRuler(t, g, "Arnor", ruler)
	}
}

func TestInvasionIVAndVPDSFireAndNoWithdrawal(t *testing.T) {
	fort := strings.Replace(hacanColony, "space dock", "pds", 1)
	table, g := openInvasion(t, 1, "", fort, 10)
	table.Refused("Sol", "BOMBARD Arnor WITH 1 Dreadnought", "PDS shields")
	table.Order("Sol", "INVADE Arnor WITH 2 GF")
	table.Resolve()
	expectRuler(t, g, "Arnor", "Sol")
	expectHolding(t, g, "Hacan", 1, "")

	table, g = openInvasion(t, 1, "", hacanColony, -10)
	g.AddUnits(g.Race("Hacan"), state.Lot{Kind: box.PDS, Count: 1}, 1, "Arnor", "set-up")
	table.Order("Sol", "INVADE Arnor WITH 3 GF")
	table.Resolve()
	expectRuler(t, g, "Arnor", "Hacan")
	suite.Contains(t, table.JSON("Sol"), "at the invaders of Arnor", "in round 2")
	suite.Lacks(t, table.JSON("Sol"), "in round 3")
}

func TestX89KillsAGarrisonAndCostsTheHand(t *testing.T) {
	table, g := openInvasion(t, 1, "X-89 Bacterial Weapon", hacanColony, 0)
	table.Order("Sol", "USE X-89 ON Arnor")
	table.Resolve()
	expectHolding(t, g, "Hacan", 1, "1 Space Dock")
	if hand := g.Race("Sol").Hand; len(hand) > 0 {
		t.Errorf("Sol still holds %v", hand)
	}
}

func TestTheLastHomeSystemWinsAtOnce(t *testing.T) {
	table, g := openInvasion(t, 25, "", hacanHome, 0)
	g.Planet("Arc Prime").Owner = "Sol"
	table.Order("Sol", "INVADE Arretze WITH 1 GF")
	if table.Resolve(); table.Step().Winner != "Sol" {
		t.Errorf("the step is %+v", table.Step())
	}
}

func TestARaceWithNoPlanetAndNoTroopsIsOut(t *testing.T) {
	table, g := openInvasion(t, 25, "", hacanHome, 0)
	table.Order("Sol", "INVADE Arretze WITH 1 GF")
	if table.Resolve(); !g.Race("Hacan").Out || table.Step().Over {
		t.Errorf("Hacan is %+v at %+v", g.Race("Hacan"), table.Step())
	}
}

func TestInvasionIVFightersAreLostFirstUnlessStated(t *testing.T) {
	for losses, want := range map[string]box.UnitType{"": box.Fighter, "LOSSES GF": box.GroundForce} {
		table, g := openInvasion(t, 1, "Graviton Negator", "planets: [Arretze, Arnor], units: [{at: Arnor, type: pds, count: 1}]", -10)
		sol := g.Race("Sol")
		g.AddUnits(sol, state.Lot{Kind: box.Fighter, Count: 1}, 1, "", "set-up")
		state.StowFighters(g, sol, 1)
		before := state.ForceOf(g.UnitsOf(sol)).Count(want)
		table.Order("Sol", "INVADE Arnor WITH 2 GF, 1 Fighter "+losses)
		table.Resolve()
		expectRuler(t, g, "Arnor", "Sol")
		if got := state.ForceOf(g.UnitsOf(sol)).Count(want); got != before-1 {
			t.Errorf("with %q Sol has %s, want %d", losses, state.Lot{Kind: want, Count: got}, before-1)
		}
	}
}

func TestInvasionBreaksATruceAndAnAgreement(t *testing.T) {
	table, g := openInvasion(t, 1, "", hacanHome, 10)
	g.Planet("Lor").Owner, g.Race("Sol").Credits = "Letnev", 40
	g.AddUnits(g.Race("Letnev"), state.Lot{Kind: box.GroundForce, Count: 1}, 1, "Lor", "set-up")
	g.Agreements = []state.Agreement{{From: "Sol", To: "Letnev"}}
	g.Marks = append(g.Marks, state.Mark{Kind: state.MarkEffects, Source: "Short Term Truce", Effects: &box.Effects{TruceFine: 35}})
	table.Order("Sol", "INVADE Lor WITH 4 GF")
	suite.Contains(t, table.Receipt("Sol"), "break the truce", "35 credits")
	table.Resolve()
	expectPurse(t, g, "Sol", 5)
	if len(g.Agreements) > 0 {
		t.Errorf("%v survived", g.Agreements)
	}
}

func TestInvasionWinnersReviveTheDead(t *testing.T) {
	table, g := openInvasion(t, 1, "Dacxive Animators", hacanColony, 10)
	table.Order("Sol", "INVADE Arnor WITH 2 GF")
	table.Resolve()
	for _, e := range g.Log {
		if strings.Contains(e.Text, "revive") {
			if got := len(g.Garrison(g.Planet("Arnor"), box.GroundForce)); len(e.Dice) != 1 || e.Need != 9 || got != 2+e.Amount {
				t.Errorf("%d GF after %+v", got, e)
			}
			return
		}
	}
	t.Error("nobody rolled for the dead")
}
