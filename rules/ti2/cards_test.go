package ti2

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/state"
)

const timeToAnswer = 24 * time.Hour // General Guidelines 10

// Hex 0 touches 1, 2 and 4; 1 touches 2 and 7; 7 touches 19.
const cardGalaxy = `position:
  turn: 3
  phase: %s
  agenda: Free Trade
  systems:
    - {hex: 0, planets: [{name: Mecatol Rex, resources: 2, influence: 8}]}
    - {hex: 1, planets: [{name: Arnor, resources: 4, influence: 2}]}
    - {hex: 2, planets: [{name: Lor, resources: 2, influence: 11}, {name: Meer, resources: 1, influence: 1}]}
    - {hex: 4, planets: [{name: Wellon, resources: 3, influence: 3}]}
    - {hex: 7, planets: [{name: Resculon, resources: 4, influence: 1}]}
    - {hex: 19, home: Sol, planets: [{name: Jord, resources: 6, influence: 5}]}
    - {hex: 25, home: Hacan, planets: [{name: Arretze, resources: 4, influence: 1}]}
    - {hex: 31, home: Letnev, planets: [{name: Arc Prime, resources: 6, influence: 1}]}
  races:
    Sol:
      credits: 40
      technologies: []
      cards: [%s]
      planets: [Jord, Arnor]
      units:
        - {at: Jord, type: space dock, count: 1}
        - {at: Jord, type: ground force, count: 4}
        - {at: Jord, type: carrier, count: 1}
        - {at: Resculon, type: cruiser, count: 2}
    Hacan:
      credits: 40
      cards: [%s]
      planets: [Arretze, Lor, Meer]
      units:
        - {at: Lor, type: ground force, count: 3}
        - {at: Lor, type: space dock, count: 1}
        - {at: Meer, type: ground force, count: 1}
        - {at: Arnor, type: cruiser, count: 2}
    Letnev: {credits: 0, cards: [%s], planets: [Arc Prime]}
`

// A cardTable is cardGalaxy in play.
type cardTable struct {
	*suite.Table
	t *testing.T
}

// dealCards opens a phase with the hands of Sol, Hacan and Letnev, and then
// some of the scenario's words replaced, old then new.
func dealCards(t *testing.T, p state.Phase, sol, hacan, letnev string, changes ...string) cardTable {
	t.Helper()
	scenario := strings.NewReplacer(changes...).Replace(fmt.Sprintf(cardGalaxy, p, sol, hacan, letnev))
	return cardTable{suite.Open(t, suite.Setup{System: System{}, Scenario: scenario}), t}
}

func (c cardTable) board() *state.Game {
	g, _ := c.Game().(*game)
	return g.Game
}

func (c cardTable) wantUnits(seat rules.Seat, k box.UnitType, hex, want int) {
	c.t.Helper()
	g := c.board()
	if got := len(state.OfKind(g.UnitsIn(g.Race(seat), hex), k)); got != want {
		c.t.Errorf("%s has %s in hex %d, want %d", seat, state.Lot{Kind: k, Count: got}, hex, want)
	}
}

func (c cardTable) wantHand(seat rules.Seat, want ...string) {
	c.t.Helper()
	if got := c.board().Race(seat).Hand; !slices.Equal(got, want) {
		c.t.Errorf("%s holds %q, want %q", seat, got, want)
	}
}

func (c cardTable) wantWaiting(want int) {
	c.t.Helper()
	if got := len(c.board().PlaysAt(state.PlayWaiting)); got != want || c.Step().WakeAt.IsZero() != (want == 0) {
		c.t.Errorf("%d cards wait until %v, want %d", got, c.Step().WakeAt, want)
	}
}

func (c cardTable) playUntil(turn int, p state.Phase) {
	c.t.Helper()
	for range 20 {
		if g := c.board(); g.Turn == turn && g.Phase == p {
			return
		}
		c.Resolve()
	}
	c.t.Fatalf("turn %d never came to %s", turn, p.Title())
}

func TestGuideline8ACardInTheWrongPhaseIsKept(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Plague", "", "")
	c.Refused("Sol", "PLAY Plague ON Lor", "Movement Phase", "stays in your hand")
	c.Refused("Sol", "PLAY Thugs ON Hacan", "do not hold Thugs")
	c.wantHand("Sol", "Plague")
	dealCards(t, state.PhaseMovement, "Skilled Retreat", "", "").Refused("Sol", "PLAY Skilled Retreat ON Arnor", "stays in your hand")
}

func TestGuideline10ALateCardMovesTheDeadline(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Stellar Criminals, Thugs", "", "Sabotage")
	deadline := c.Deadline
	if c.Order("Sol", "PLAY Thugs ON Hacan"); !c.Deadline.Equal(deadline) {
		t.Errorf("an early card moved the deadline to %v", c.Deadline)
	}
	c.Wait(deadline.Sub(c.Now) - 4*time.Hour)
	c.Order("Sol", "play stellar criminals on hacan")
	suite.Contains(t, c.Notices("Letnev"), "Sol plays Stellar Criminals on Hacan")
	if want := deadline.Add(20 * time.Hour); !c.Deadline.Equal(want) || !c.Step().NotBefore.Equal(want) {
		t.Errorf("the deadline is %v and the step is held until %v, want %v", c.Deadline, c.Step().NotBefore, want)
	}
}

func TestGuideline10ACardWaitsForEveryHolderOfACard(t *testing.T) {
	for name, answer := range map[string]func(cardTable){
		"ALLOW": func(c cardTable) { c.Order("Letnev", "ALLOW") },
		"a day": func(c cardTable) { c.Wait(time.Minute) },
		"close": func(c cardTable) { c.Resolve() },
	} {
		t.Run(name, func(t *testing.T) {
			c := dealCards(t, state.PhasePolitical, "Local Unrest", "Plague", "Thugs")
			c.Order("Sol", "PLAY Local Unrest ON Lor")
			c.Order("Hacan", "ALLOW")
			if !slices.Contains(c.Awaited(), "Hacan") {
				t.Error("ALLOW made Hacan ready")
			}
			c.Order("Letnev", "VOTE ABSTAIN\nPASS")
			c.Wait(timeToAnswer - time.Minute)
			c.wantWaiting(1)
			c.wantUnits("Hacan", box.GroundForce, 2, 4)
			answer(c)
			c.wantWaiting(0)
			c.wantUnits("Hacan", box.GroundForce, 2, 3)
		})
	}
}

func TestGuideline10TheStepStaysOpenUntilEveryOtherPlayerAllows(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Local Unrest", "Plague", "")
	c.Order("Sol", "PLAY Local Unrest ON Lor")
	c.Order("Hacan", "ALLOW")
	c.Order("Letnev", "PASS")
	c.wantUnits("Hacan", box.GroundForce, 2, 3)
	if got := c.Step().NotBefore; !got.Equal(c.Now.Add(timeToAnswer)) {
		t.Errorf("Letnev has not allowed the card, and the step is open until %v", got)
	}
	if c.Order("Letnev", "ALLOW"); !c.Step().NotBefore.IsZero() {
		t.Errorf("all have allowed the card, and the step is open until %v", c.Step().NotBefore)
	}
}

func TestALLOWComesLastAndNeverAfterARefusal(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Local Unrest", "Sabotage", "")
	c.Order("Sol", "PLAY Local Unrest ON Lor")
	c.Send("Hacan", "ALLOW\nPLAY Sabotge ON Local Unrest")
	c.wantWaiting(1)
	c.Order("Hacan", "ALLOW\nPLAY Sabotage")
	c.wantWaiting(0)
	c.wantUnits("Hacan", box.GroundForce, 2, 4)
}

func TestABareSabotageAsksWhichOfTwoCards(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Local Unrest, Thugs", "Sabotage, Sabotage", "")
	c.Refused("Hacan", "PLAY Sabotage", "nothing to cancel")
	c.Order("Sol", "PLAY Local Unrest ON Lor\nPLAY Thugs ON Hacan")
	c.Refused("Hacan", "PLAY Sabotage", "card 1", "card 2")
	c.Order("Hacan", "PLAY Sabotage ON Thugs\nPLAY Sabotage")
	c.wantHand("Hacan")
	c.wantUnits("Hacan", box.GroundForce, 2, 4)
}

func TestAReportTellsOnceOfWhatWasAnnouncedInItsStep(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Thugs", "", "")
	c.Order("Sol", "PLAY Thugs ON Hacan\nTRADE WITH Hacan GIVE 5 credits")
	c.Order("Hacan", "ACCEPT Sol")
	c.Order(rules.Moderator, "SET Lor INFLUENCE 3")
	told := []string{"Sol played Thugs on Hacan", "Sol gives Hacan 5 credits", "sets the influence of Lor from 11 to 3"}
	c.Resolve()
	suite.Contains(t, c.Report("Letnev"), told...)
	c.Resolve()
	suite.Lacks(t, c.Report("Letnev"), told...)
}

func TestCardsActInOrderOfReceipt(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Voluntary Annexation, Thugs", "Voluntary Annexation, Uprising", "",
		"hex: 4,", "hex: 8,")
	c.Order("Sol", "PLAY Voluntary Annexation ON Wellon")
	c.Refused("Hacan", "PLAY Voluntary Annexation ON Wellon", "two copies")
	c.Order("Hacan", "PLAY Uprising ON Lor")
	c.Order("Sol", "ALLOW")
	c.wantWaiting(2)
	c.Order("Hacan", "ALLOW Voluntary Annexation")
	c.wantWaiting(0)
	told := c.Notices("Letnev")
	if at := strings.Index(told, "Wellon joins Sol"); at < 0 || at > strings.Index(told, "Uprising") {
		t.Errorf("the cards acted out of order:\n%s", told)
	}
}

func TestSabotageCancelsACardAndAwaitsItsPlayerAgain(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Flank Speed, Sabotage", "", "Sabotage")
	c.Refused("Letnev", "PLAY Sabotage ON Flank Speed", "nothing to cancel")
	c.Order("Sol", "PLAY Flank Speed ON Jord\nCarrier, Jord->Resculon->Arnor")
	c.Order("Letnev", "PLAY Sabotage ON Flank Speed")
	suite.Contains(t, c.Notices("Sol"), "Flank Speed is cancelled")
	if !slices.Contains(c.Awaited(), "Sol") {
		t.Error("Sol is not awaited again")
	}
	c.Refused("Sol", "PLAY Sabotage ON Sabotage", "nothing to cancel")
	c.wantWaiting(0)
	c.Resolve()
	c.wantUnits("Sol", box.Carrier, 7, 1)
}

func TestSabotageAsksWhichCopyIsMeant(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Local Unrest, Local Unrest", "Sabotage", "")
	c.Order("Sol", "PLAY Local Unrest ON Lor\nPLAY Local Unrest ON Meer")
	c.Refused("Hacan", "PLAY Sabotage ON Local Unrest", "card 1", "card 2")
	c.Order("Hacan", "PLAY Sabotage ON card 2")
	c.wantWaiting(0)
	if g := c.board(); g.Planet("Meer").Owner != "Hacan" || len(g.Garrison(g.Planet("Lor"), box.GroundForce)) != 2 {
		t.Error("the wrong copy was cancelled")
	}
}

func TestSecretTargetsAreWithheld(t *testing.T) {
	for _, secret := range []struct {
		phase      state.Phase
		card, a, b string
	}{
		{state.PhasePolitical, "Discredit", "Hacan", "Letnev"},
		{state.PhaseMovement, "Flank Speed", "Jord", "Resculon"},
		{state.PhaseMovement, "In the Silence of Space", "Jord", "Resculon"},
		{state.PhaseMovement, "Transit Diodes", "1 GF, Jord->Arnor", "2 GF, Jord->Arnor"},
		{state.PhaseTechnology, "Determine Policy", "Free Trade", "Humane Labor"},
	} {
		a := dealCards(t, secret.phase, secret.card, "Sabotage", "")
		b := dealCards(t, secret.phase, secret.card, "Sabotage", "")
		a.Order("Sol", "PLAY "+secret.card+" ON "+secret.a)
		b.Order("Sol", "PLAY "+secret.card+" ON "+secret.b)
		for range 2 {
			suite.CannotTell(t, "Hacan", a.Table, b.Table)
			suite.CannotTell(t, rules.Public, a.Table, b.Table)
			a.Wait(timeToAnswer)
			b.Wait(timeToAnswer)
		}
	}
}

func TestAMoveSentAheadCanCountOnACard(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Flank Speed", "Sabotage", "")
	c.Order("Sol", "LATER\nPLAY Flank Speed ON Jord\nCarrier, Jord->Resculon->Arnor\nEND")
	suite.Lacks(t, c.Everything("Hacan"), "plays Flank Speed")
	c.playUntil(3, state.PhaseMovement)
	suite.Contains(t, c.Notices("Hacan"), "Sol plays Flank Speed")
	c.wantWaiting(1)
}

func TestACardWithNoEffectAsksTheModerator(t *testing.T) {
	c := dealCards(t, state.PhasePolitical, "Good Year", "", "", "position:",
		"box: {actions: {Good Year: {copies: 1, timing: any, text: A fine harvest.}}}\nposition:")
	c.Order("Sol", "PLAY Good Year ON my farms")
	suite.Contains(t, c.Notices(rules.Moderator), "Good Year on my farms", "RULED", "A fine harvest.")
}

func TestATradeAgreementNeedsConsent(t *testing.T) {
	for answer, opens := range map[string]bool{"ACCEPT Sol": true, "DECLINE Sol": false, "PASS": false} {
		c := dealCards(t, state.PhaseMovement, "Trade Agreement", "", "")
		c.Order("Sol", "PLAY Trade Agreement WITH Letnev")
		expectStep(t, c.Table, "Turn 3 movement", "Sol", "Hacan", "Letnev") // who has no ship and no card
		c.Order("Letnev", answer)
		c.Resolve()
		g := c.board()
		if (len(g.Agreements) == 1) != opens || len(g.Agreements)+len(g.Race("Sol").Hand) != 1 || len(g.ActionDiscards) > 0 {
			t.Errorf("after %s: agreements %v, hand %v, discards %v", answer, g.Agreements, g.Race("Sol").Hand, g.ActionDiscards)
		}
	}
}

func TestATradeAgreementEndsByOrderOrAttack(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Trade Agreement, Trade Agreement", "", "")
	c.Order("Sol", "PLAY Trade Agreement ON Letnev")
	c.Wait(timeToAnswer)
	c.Order("Letnev", "ACCEPT Sol")
	c.Refused("Sol", "ALSO\nPLAY Trade Agreement ON Letnev", "already have")
	g := c.board().Clone()
	if state.EndTradeOnAttack(g, g.Race("Sol"), g.Race("Letnev")); len(g.Agreements) > 0 {
		t.Error("the agreement outlived an attack")
	}
	c.Order("Letnev", "BREAK AGREEMENT WITH Sol")
	suite.Contains(t, c.Notices("Hacan"), "Letnev has ended its trade agreement with Sol")
	c.Refused("Sol", "BREAK AGREEMENT WITH Letnev", "no trade agreement")
}

func TestHacanCannotBeRefused(t *testing.T) {
	c := dealCards(t, state.PhaseMovement, "Thugs", "Trade Agreement", "")
	c.Order("Hacan", "PLAY Trade Agreement ON Sol")
	c.Refused("Sol", "DECLINE Hacan", "cannot be refused")
	c.Order("Sol", "ALLOW")
	c.Refused("Sol", "BREAK AGREEMENT WITH Hacan", "Only Hacan")
	c.Order("Sol", "2 Cruisers, Resculon->Arnor")
	c.playUntil(4, state.PhasePolitical)
	c.Order("Hacan", "BREAK AGREEMENT WITH Sol")
}
