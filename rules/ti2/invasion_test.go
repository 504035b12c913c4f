package ti2

import (
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
)

// openInvasion puts two Sol Carriers with 8 GF, and two Dreadnoughts, over a
// hex. Sol's rolls get the bonus, and Hacan's the opposite.
func openInvasion(t *testing.T, hex int, technologies, hacan string, bonus int) (*suite.Table, *game) {
	t.Helper()
	table, g := openRealm(t, "movement", "planets: [Jord], cards: [Veto], technologies: ["+technologies+"]", hacan)
	sol := g.race("Sol")
	g.addUnits(sol, lot{dreadnought, 2}, hex, "", "set-up")
	for _, ship := range g.addUnits(sol, lot{carrier, 2}, hex, "", "set-up") {
		for _, u := range g.addUnits(sol, lot{groundForce, 4}, hex, "", "set-up") {
			u.Aboard = ship.ID
		}
	}
	g.Marks = []mark{
		{Kind: markEffects, Race: "Sol", Effects: &box.Effects{Hit: bonus}},
		{Kind: markEffects, Race: "Hacan", Effects: &box.Effects{Hit: -bonus}},
	}
	for g.Phase == phaseMovement || g.Phase == phaseBattle {
		table.Resolve()
	}
	return table, g
}

func expectRuler(t *testing.T, g *game, planet, want string) {
	t.Helper()
	if got := string(g.planet(planet).Owner); got != want {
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
	g.Laws = []law{{Name: "Minister of Exploration", Holder: "Sol"}, {Name: "Colonization Licensing"}}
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
	g.addUnits(g.race("Hacan"), lot{pds, 1}, 1, "Arnor", "set-up")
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
	if hand := g.race("Sol").Hand; len(hand) > 0 {
		t.Errorf("Sol still holds %v", hand)
	}
}

func TestTheLastHomeSystemWinsAtOnce(t *testing.T) {
	table, g := openInvasion(t, 25, "", hacanHome, 0)
	g.planet("Arc Prime").Owner = "Sol"
	table.Order("Sol", "INVADE Arretze WITH 1 GF")
	if table.Resolve(); table.Step().Winner != "Sol" {
		t.Errorf("the step is %+v", table.Step())
	}
}

func TestARaceWithNoPlanetAndNoTroopsIsOut(t *testing.T) {
	table, g := openInvasion(t, 25, "", hacanHome, 0)
	table.Order("Sol", "INVADE Arretze WITH 1 GF")
	if table.Resolve(); !g.race("Hacan").Out || table.Step().Over {
		t.Errorf("Hacan is %+v at %+v", g.race("Hacan"), table.Step())
	}
}

func TestInvasionIVFightersAreLostFirstUnlessStated(t *testing.T) {
	for losses, want := range map[string]kind{"": fighter, "LOSSES GF": groundForce} {
		table, g := openInvasion(t, 1, "Graviton Negator", "planets: [Arretze, Arnor], units: [{at: Arnor, type: pds, count: 1}]", -10)
		sol := g.race("Sol")
		g.addUnits(sol, lot{fighter, 1}, 1, "", "set-up")
		g.stowFighters(sol, 1)
		before := forceOf(g.unitsOf(sol)).count(want)
		table.Order("Sol", "INVADE Arnor WITH 2 GF, 1 Fighter "+losses)
		table.Resolve()
		expectRuler(t, g, "Arnor", "Sol")
		if got := forceOf(g.unitsOf(sol)).count(want); got != before-1 {
			t.Errorf("with %q Sol has %s, want %d", losses, lot{want, got}, before-1)
		}
	}
}

func TestInvasionBreaksATruceAndAnAgreement(t *testing.T) {
	table, g := openInvasion(t, 1, "", hacanHome, 10)
	g.planet("Lor").Owner, g.race("Sol").Credits = "Letnev", 40
	g.addUnits(g.race("Letnev"), lot{groundForce, 1}, 1, "Lor", "set-up")
	g.Agreements = []agreement{{"Sol", "Letnev"}}
	g.Marks = append(g.Marks, mark{Kind: markEffects, Source: "Short Term Truce", Effects: &box.Effects{TruceFine: 35}})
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
			if got := len(g.garrison(g.planet("Arnor"), groundForce)); len(e.Dice) != 1 || e.Need != 9 || got != 2+e.Amount {
				t.Errorf("%d GF after %+v", got, e)
			}
			return
		}
	}
	t.Error("nobody rolled for the dead")
}
