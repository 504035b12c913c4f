package ti2

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// A theatre is a position on the eve of battle, in which no die is in doubt:
// Cruisers, Dreadnoughts and PDS always hit, Carriers and Fighters never.
// Mecatol Rex touches Arnor, Lor and Wellon; Arnor touches Lor and Resculon.
type theatre struct {
	sol, hacan, letnev, jolNar string // "2 cruiser@Arnor, 1 pds@Lor; cards: [Veto]"
	more, position             string
	dice                       bool // the box's own figures
}

func (th theatre) open(t *testing.T) *suite.Table {
	t.Helper()
	text := th.more + "\nbox:\n  technologies: {Strategic Mathematics: {out_of_play: false}}\n"
	if !th.dice {
		text += "  races: {Jol-Nar: {effects: {hit: 0}}}\n  units: {cruiser: {hits_on: 1}, dreadnought: {hits_on: 1}, " +
			"pds: {hits_on: 1}, carrier: {hits_on: 0}, fighter: {hits_on: 0}}\n"
	}
	text += "position:\n  turn: 3\n  phase: movement\n  " + th.position + "\n  systems:\n"
	for hex, name := range []string{0: "Mecatol Rex", 1: "Arnor", 2: "Lor", 4: "Wellon", 7: "Resculon", 19: "Jord", 22: "Jol", 25: "Arretze", 31: "Arc Prime"} {
		if name != "" {
			text += fmt.Sprintf("    - {hex: %d, planets: [{name: %s, resources: 4, influence: %d}]}\n", hex, name, hex)
		}
	}
	text += "  races:\n"
	for _, r := range [][3]string{{"Sol", "Jord, Arnor", th.sol}, {"Hacan", "Arretze", th.hacan}, {"Letnev", "Arc Prime", th.letnev}, {"Jol-Nar", "Jol", th.jolNar}} {
		lots, more, _ := strings.Cut(r[2], ";")
		var units []string
		for l := range strings.SplitSeq(lots, ",") {
			if count, rest, ok := strings.Cut(strings.TrimSpace(l), " "); ok {
				k, at, _ := strings.Cut(rest, "@")
				units = append(units, fmt.Sprintf("{at: %s, type: %s, count: %s}", at, k, count))
			}
		}
		text += fmt.Sprintf("    %s: {credits: 40, planets: [%s], units: [%s], %s}\n", r[0], r[1], strings.Join(units, ", "), more)
	}
	return suite.Open(t, suite.Setup{System: System{}, Scenario: text, Seed: "battle"})
}

// join opens the theatre and closes its Movement Phase.
func (th theatre) join(t *testing.T) *suite.Table {
	t.Helper()
	table := th.open(t)
	table.Resolve()
	return table
}

func expectUnits(t *testing.T, table *suite.Table, seat rules.Seat, hex int, want string) {
	t.Helper()
	g := galaxyOf(table)
	if got := state.ForceOf(g.UnitsIn(g.Race(seat), hex)).String(); got != want {
		t.Errorf("%s has %q in hex %d, want %q", seat, got, hex, want)
	}
}

func rollsIn(table *suite.Table) []state.Event {
	return find.All(galaxyOf(table).Log, func(e state.Event) bool { return e.Kind == state.EventRoll })
}

func expectNoBattle(t *testing.T, table *suite.Table) {
	t.Helper()
	if step := table.Step(); step.Kind == "battle" {
		t.Errorf("%s still awaits %v", step.Label, step.Awaited)
	}
}

func holdFireAtArnor(table *suite.Table, seats ...rules.Seat) {
	for _, seat := range seats {
		table.Order(seat, "AT Arnor HOLD FIRE")
	}
}

func TestSpaceBattlesIAPDSFiresOnceAtEachPlayer(t *testing.T) {
	table := theatre{sol: "1 pds@Arnor", hacan: "2 carrier@Arnor", jolNar: "2 cruiser@Arnor"}.join(t)
	expectStep(t, table, "Turn 3 battle", "Sol", "Hacan", "Jol-Nar")
	table.Refused("Sol", "PDS Arnor ON Letnev", "Letnev has no ships at Arnor")
	table.Refused("Sol", "PDS Arnor ON Hacan AT Lor", "own system")
	holdFireAtArnor(table, "Jol-Nar")
	for order, left := range map[string][2]string{
		"PASS": {"1 Carrier", "1 Cruiser"}, "PDS Arnor ON Hacan": {"1 Carrier", "2 Cruisers"}, "PDS Arnor HOLD": {"2 Carriers", "2 Cruisers"},
	} {
		fork := table.Fork()
		fork.Order("Sol", order)
		fork.Resolve()
		expectUnits(t, fork, "Hacan", 1, left[0])
		expectUnits(t, fork, "Jol-Nar", 1, left[1])
		fork.Refused("Sol", "PDS Arnor ON Hacan", "only before the first round")
	}
}

func TestSpaceBattlesIPDSSpareAPartnerUnlessOrdered(t *testing.T) {
	table := theatre{sol: "1 pds@Arnor", letnev: "3 cruiser@Arnor", position: "agreements: [[Sol, Letnev]]"}.join(t)
	fork := table.Fork()
	table.Resolve()
	expectUnits(t, table, "Letnev", 1, "3 Cruisers")
	fork.Order("Sol", "PDS Arnor ON Letnev")
	fork.Resolve()
	expectUnits(t, fork, "Letnev", 1, "2 Cruisers")
	suite.Contains(t, fork.Report("Sol"), "between Sol and Letnev has ended")
}

func TestSpaceBattlesIIAllHexesFightInOneStepDieByDie(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor", hacan: "2 dreadnought@Arnor", letnev: "4 carrier@Lor",
		jolNar: "5 cruiser@Lor", dice: true}.join(t)
	suite.Contains(t, table.Report("Sol"), "Sol and Hacan meet in battle at Arnor", "Letnev and Jol-Nar meet in battle at Lor")
	table.Resolve()
	var got []string
	for _, e := range rollsIn(table) {
		got = append(got, fmt.Sprintf("%s %d on %d", e.Race, len(e.Dice), e.Need))
	}
	if want := []string{"Sol 3 on 8", "Hacan 2 on 4", "Letnev 4 on 9", "Jol-Nar 5 on 9"}; !slices.Equal(got, want) {
		t.Errorf("rolled %v, want %v", got, want)
	}
}

func TestSpaceBattlesIIIAFleetSplitsItsFire(t *testing.T) {
	table := theatre{sol: "3 cruiser@Arnor", hacan: "4 carrier@Arnor", letnev: "5 carrier@Arnor"}.join(t)
	table.Refused("Sol", "AT Arnor FIRE 2 Cruisers ON Hacan\nAT Arnor FIRE 2 Cruisers ON Letnev", "4 Cruisers", "you have 3")
	table.Order("Sol", "AT Arnor FIRE 2 Cruisers ON Hacan\nat arnor, fire 1 cruiser on letnev")
	suite.Contains(t, table.Receipt("Sol"), "2 Cruisers on Hacan; 1 Cruiser on Letnev")
	table.Resolve()
	expectUnits(t, table, "Hacan", 1, "2 Carriers")
	expectUnits(t, table, "Letnev", 1, "4 Carriers")
	table.Resolve() // silence: all on the largest
	expectUnits(t, table, "Letnev", 1, "1 Carrier")
}

func TestSpaceBattlesIVAlliesMustPartOrFightToTheDeath(t *testing.T) {
	table := theatre{hacan: "2 cruiser@Arnor", jolNar: "1 cruiser@Arnor", letnev: "5 carrier@Arnor"}.join(t)
	for range 2 {
		table.Order("Hacan", "AT Arnor FIRE ON Letnev")
		table.Order("Jol-Nar", "AT Arnor FIRE ON Letnev")
		table.Resolve()
	}
	expectUnits(t, table, "Letnev", 1, "")
	holdFireAtArnor(table, "Hacan", "Jol-Nar")
	table.Resolve()
	suite.Contains(t, table.Report("Hacan"), "another such round")

	parted := table.Fork()
	holdFireAtArnor(parted, "Hacan")
	parted.Order("Jol-Nar", "AT Arnor HOLD FIRE\nAT Arnor RETREAT TO Lor")
	parted.Resolve()
	expectUnits(t, parted, "Jol-Nar", 2, "1 Cruiser")

	holdFireAtArnor(table, "Hacan", "Jol-Nar")
	table.Resolve()
	table.Refused("Hacan", "AT Arnor RETREAT TO Lor", "to the death")
	table.Refused("Hacan", "AT Arnor HOLD FIRE", "to the death")
	table.Resolve()
	expectUnits(t, table, "Hacan", 1, "1 Cruiser")
	expectUnits(t, table, "Jol-Nar", 1, "")
}

func TestSpaceBattlesVIWithNoHitPossibleTheFirstComerStays(t *testing.T) {
	table := theatre{sol: "1 carrier@Arnor", hacan: "1 carrier@Lor"}.open(t)
	table.Order("Hacan", "Carrier, Lor->Arnor")
	table.Resolve()
	table.Resolve()
	expectUnits(t, table, "Sol", 1, "1 Carrier")
	expectUnits(t, table, "Hacan", 2, "1 Carrier")
}

func TestSpaceBattlesVIILossesFollowTheirOrder(t *testing.T) {
	table := theatre{sol: "1 dreadnought@Arnor, 1 carrier@Arnor, 1 cruiser@Arnor, 1 fighter@Arnor", hacan: "1 cruiser@Arnor"}.join(t)
	fork := table.Fork()
	for _, left := range []string{"1 Dreadnought, 1 Carrier, 1 Cruiser", "1 Dreadnought, 1 Carrier", "1 Dreadnought"} {
		holdFireAtArnor(table, "Sol")
		table.Resolve()
		expectUnits(t, table, "Sol", 1, left)
	}
	fork.Refused("Sol", "AT Arnor LOSSES GF", "lost with its ship")
	fork.Order("Sol", "AT Arnor HOLD FIRE\nAT Arnor LOSSES Carrier, Fighter")
	fork.Resolve()
	expectUnits(t, fork, "Sol", 1, "1 Dreadnought, 1 Cruiser, 1 Fighter")
	fork.Order("Sol", "AT Arnor LOSSES Dreadnaught")
	fork.Resolve()
	expectUnits(t, fork, "Sol", 1, "1 Cruiser") // the Fighter has no Carrier to return to
}

func TestSpaceBattlesVIICargoDiesWithItsShipTheEmptiestFirst(t *testing.T) {
	table := theatre{sol: "2 carrier@Arnor, 2 ground force@Arnor", hacan: "1 cruiser@Lor"}.open(t)
	table.Order("Sol", "2 GF, Arnor->Carrier\n2 Carriers, 2 GF, Arnor->Lor")
	table.Resolve()
	table.Resolve()
	expectUnits(t, table, "Sol", 2, "1 Carrier, 2 Ground Forces")
	table.Resolve()
	expectUnits(t, table, "Sol", 2, "")
}

func TestHouseRule2RivalAssaultCannonBothFire(t *testing.T) {
	const cannon = " dreadnought@Arnor; technologies: [Assault Cannon]"
	for options, left := range map[string]string{"": "3 Dreadnoughts", "options: {assault_cannon: false}": "4 Dreadnoughts"} {
		table := theatre{sol: "6" + cannon, hacan: "2" + cannon, more: options}.join(t)
		table.Order("Sol", "AT Arnor FIRE 1 Dreadnought ON Hacan\nAT Arnor HOLD FIRE")
		table.Resolve() // two shots and then one, or only the round's two
		expectUnits(t, table, "Sol", 1, left)
	}
}

func TestInvasionCombatVIDeepSpaceCannonFiresOnceOnly(t *testing.T) {
	table := theatre{sol: "1 pds@Arnor; technologies: [Deep Space Cannon]", hacan: "3 cruiser@Lor, 1 cruiser@Wellon", letnev: "2 cruiser@Resculon"}.join(t)
	table.Refused("Sol", "PDS Arnor ON Hacan, Letnev", "only once")
	table.Refused("Sol", "PDS Arnor ON Hacan AT Wellon", "within range")
	table.Order("Sol", "PDS Arnor ON Letnev AT Resculon")
	table.Resolve()
	expectUnits(t, table, "Letnev", 7, "1 Cruiser")
	expectUnits(t, table, "Hacan", 2, "3 Cruisers")
}

func TestStrategicMathematicsSendsHalfTheCruisersOn(t *testing.T) {
	table := theatre{sol: "5 cruiser@Arnor; technologies: [Strategic Mathematics]", hacan: "1 carrier@Arnor, 1 carrier@Resculon"}.join(t)
	table.Resolve()
	expectStep(t, table, "Turn 3 battle 2", "Sol")
	table.Refused("Sol", "USE Strategic Mathematics AT Arnor TO Lor WITH 3 Cruisers", "which is 2")
	table.Refused("Sol", "USE Strategic Mathematics AT Arnor TO Resculon", "ships of Hacan")
	table.Order("Sol", "USE Strategic Mathematics AT Arnor TO Lor")
	table.Resolve()
	expectUnits(t, table, "Sol", 2, "2 Cruisers")
	expectNoBattle(t, table)
}

func TestCardAdjustments2OnlyAShipThatCouldInvadeAttacks(t *testing.T) {
	table := theatre{sol: "1 cruiser@Arnor", hacan: "1 cruiser@Lor, 1 dreadnought@Lor"}.open(t)
	table.Order("Hacan", "Cruiser, Dreadnought, Lor->Arnor")
	table.Resolve()
	g := galaxyOf(table)
	for _, u := range g.Units {
		if got, want := state.Defends(g, u), u.Kind != box.Dreadnought; got != want {
			t.Errorf("%s's %s defends: %v, want %v", u.Owner, u.Kind, got, want)
		}
	}
	table.Order("Hacan", "AT Arnor NO INVASION")
	table.Resolve()
	suite.Contains(t, table.Report("Sol"), "Hacan's ships at Arnor will not invade")
	if g = galaxyOf(table); !state.Defends(g, g.Fleet(g.Race("Hacan"), 1)[0]) {
		t.Error("the Dreadnought still attacks after NO INVASION")
	}
}

func TestABattleEndsAnAgreementUnlessItIsHacans(t *testing.T) {
	table := theatre{sol: "1 cruiser@Arnor, 1 cruiser@Lor", hacan: "1 carrier@Arnor", letnev: "1 carrier@Lor",
		position: "agreements: [[Sol, Letnev], [Sol, Hacan]]"}.join(t)
	table.Order("Sol", "AT Arnor FIRE ON Hacan\nAT Lor FIRE ON Letnev")
	table.Resolve()
	if got := galaxyOf(table).Agreements; !slices.Equal(got, []state.Agreement{{From: "Sol", To: "Hacan"}}) {
		t.Errorf("the agreements are %v, want only Hacan's", got)
	}
}
