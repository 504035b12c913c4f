package civilwar_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestOnlyThePositionsThatMatterAreWanted(t *testing.T) {
	for _, c := range []struct{ mails, want []string }{
		{[]string{"Hood", "STAY WITH Robertson"}, nil},
		{[]string{"Lee", "To: Hood\nHold.\nTo: Kemper\nHurry."}, nil},
		{[]string{"Lee", "To: 4th Alabama (Law)\nHold."}, []string{"Law"}},
		{[]string{"Lee", "To: Hood\nHold.", "Hood", "STAY WITH Robertson"}, []string{"Robertson"}},
		{[]string{"Ewell", "To: Lee\nHelp.\nEND\nSTAY WITH Hood", "Hood", "STAY WITH Law"}, []string{"Law"}},
	} {
		tb := inReview(t, "", c.mails...)
		if got := ledgerOf(t, tb).Wanted; !slices.Equal(got, c.want) {
			t.Errorf("%q: wanted are %v", c.mails, got)
		}
		suite.Lacks(t, tb.Report(rules.Moderator)+fmt.Sprint(rules.GuideOf(tb.View(rules.Moderator))), "Oates", "Benning", "Harris", "Buford")
	}
}

func TestLocateTimesCouriersAgainWithTheSameDice(t *testing.T) {
	tb := withCourierRoll(t, 5, "Lee", "To: Oates\nHold.")
	for _, c := range []struct {
		place         string
		modifier, due int
	}{
		{"(10,46)", 0, 1 + 3 + 1},
		{"10, 11", 1 + 1, 1 + 1}, // neighbours, so 7 and on time
		{"at Oak Hill", 0, 1 + 2 + 1},
	} {
		tb.Order(rules.Moderator, "LOCATE Law "+c.place)
		if d := ledgerOf(t, tb).Dispatches[0]; d.Rolls[0].Dice != 5 || d.Rolls[0].Modifier != c.modifier || d.due() != c.due {
			t.Errorf("from %s: %+v, due %d", c.place, d, d.due())
		}
	}
	wantLeaders(t, tb, map[string]string{"Oates": "under Law at (10,34), follows"})
}

// The same dice must give the same fate, whether Umpire knew the hex or was told it.
func TestLocateGivesTheTimesThatTheTrueHexWouldHave(t *testing.T) {
	const orders = "To: Law\nOne.\nTo: Law\nTwo.\nTo: Law\nThree.\nTo: Law\nFour."
	for seed := range 12 {
		told, knew := inReview(t, fmt.Sprint(seed), "Lee", orders), onThePlain(t, fmt.Sprint(seed), "[10, 25]", "[10, 11]")
		knew.Order("Lee", orders)
		knew.Resolve()
		told.Order(rules.Moderator, "LOCATE Law (10,11)")
		want := ledgerOf(t, knew).Dispatches
		for i, d := range ledgerOf(t, told).Dispatches {
			if d.Rolls[0] != want[i].Rolls[0] || d.due() != want[i].due() || (len(d.Rolls) > 1) != (len(want[i].Rolls) > 1) {
				t.Errorf("seed %d: got %+v, want %+v", seed, d, want[i])
			}
		}
	}
}

func TestLocatePutsAnAcceptanceOffAndKeepsItsDice(t *testing.T) {
	tb := withCourierRoll(t, 7, "Hood", "To: Law\nHold.")
	accepted := ledgerOf(t, tb).Dispatches[0].Rolls[1]
	tb.Order(rules.Moderator, "LOCATE Law (10,43)")
	if d := ledgerOf(t, tb).Dispatches[0]; d.due() != 1+2 || len(d.Rolls) != 1 {
		t.Fatalf("got %+v", d)
	}
	tb.Resolve()
	tb.Resolve()
	if got := ledgerOf(t, tb).Dispatches[0].Rolls[1]; got != accepted {
		t.Errorf("got %+v, want %+v", got, accepted)
	}
}

func TestLocateLeavesWhatIsListedToCarryOut(t *testing.T) {
	tb := withCourierRoll(t, 12, "Hood", "To: Law\nCharge.\nIPVO To: Robertson\nHold.")
	before := ledgerOf(t, tb).Dispatches
	if len(before[0].Rolls) != 3 {
		t.Fatalf("this seed does not have it carried out at once: %+v", before[0])
	}
	tb.Order(rules.Moderator, "LOCATE Law (39,59)\nLOCATE Robertson (0,0)")
	if after := ledgerOf(t, tb).Dispatches; !reflect.DeepEqual(before, after) {
		t.Errorf("got %+v, want %+v", after, before)
	}
}

func TestLocateCarriesAlongAGeneralWhoStaysWithHim(t *testing.T) {
	tb := withCourierRoll(t, 7, "Hood", "To: Lee\nAll is well.\nEND\nSTAY WITH Robertson")
	tb.Order(rules.Moderator, "SET Law hex (3,3)\nLOCATE Law (2,2)\nLOCATE Robertson (10,46)")
	if got := ledgerOf(t, tb).Dispatches[0].due(); got != 1+3 {
		t.Errorf("due in turn %d", got)
	}
	tb.Resolve()
	wantLeaders(t, tb, map[string]string{"Hood": "under Lee at (10,46)", "Benning": "under Hood at (10,46), follows", "Law": "under Hood at (3,3)"})
}

func TestTheModeratorsWorkDoesNotShowDuringReview(t *testing.T) {
	a, b := withCourierRoll(t, 7, "Lee", "To: Law\nHold."), withCourierRoll(t, 7, "Lee", "To: Law\nHold.")
	b.Order(rules.Moderator, "LOCATE Law (10,46)\nINITIATIVE Law\nEDIT 1\nStand.\nEND\nSET Pickett arrives turn 2")
	for _, seat := range []rules.Seat{"Lee", "Hood", "Meade", rules.Public} {
		suite.CannotTell(t, seat, a, b)
	}
}
