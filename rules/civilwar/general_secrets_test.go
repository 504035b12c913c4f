package civilwar_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
)

// pryingMails try every way a general has of asking about the enemy.
var pryingMails = []string{
	"To: Vincent\nYield.", "To: Vincnet\nYield.", "IPVO To: Vincent\nYield.", "To: V\nYield.", "To: Zzz\nYield.", "To Vincent",
	"To: Law\nHold.\nToo: Vincent", "To: Law\nHold.", "STAY WITH Vincent", "MOVE TO Vincent", "MOVE TO (11,21)", "MOVE TO (10,30)",
}

func TestAGeneralLearnsNothingOfTheEnemy(t *testing.T) {
	for name, change := range map[string][]string{
		"where he is":   {"[11, 21]", "[10, 22]"},
		"in my own hex": {"[11, 21]", "[10, 20]"},
		"who he is":     {"Vincent", "Weed"},
		"how he fares":  {"name: Vincent,", "name: Vincent, casualties: 40, isolated: true,"},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := atHeadquarters(t, ""), atHeadquarters(t, "", change...)
			b.Order("Meade", "To: 20th Maine (Meade)\nCharge.\n\nMOVE TO (20,40)")
			for range 2 {
				suite.CannotTell(t, "Hood", a, b, pryingMails...)
				suite.CannotTell(t, rules.Public, a, b)
				a.Resolve()
				b.Resolve()
			}
		})
	}
}

func TestAGeneralCannotPlaceFriendsOutOfSightAndCommand(t *testing.T) {
	a, b := atHeadquarters(t, ""), atHeadquarters(t, "", "[5, 40]", "[35, 45], fatigue: max")
	suite.CannotTell(t, "Hood", a, b, "To: Alexander\nFire.", "IPVO To: Alexander\nFire.", "STAY WITH Alexander")
	// Off the map he has no game file, and so no sight of his own command.
	under := []string{"reports_to: Longstreet, hex: [5, 40]", "reports_to: Ewell, hex: [5, 40]", "reports_to: Ewell, hex: [6, 9]"}
	suite.CannotTell(t, "Ewell", atHeadquarters(t, "", under[0], under[1]), atHeadquarters(t, "", under[0], under[2]))
}

func TestOnlyACourierRollOfThreeShows(t *testing.T) {
	byRoll := map[int]*suite.Table{}
	for seed := 0; byRoll[2] == nil || byRoll[3] == nil || byRoll[4] == nil || byRoll[7] == nil || byRoll[12] == nil; seed++ {
		tb := suite.Open(t, suite.Setup{System: civilwar.System{}, Scenario: headquarters, Seed: fmt.Sprint(seed), Live: true})
		tb.Order("Lee", "To: Ewell\nMake haste.")
		tb.Resolve()
		var state struct {
			Dispatches []struct{ Rolls []struct{ Total int } }
		}
		if err := json.Unmarshal(tb.State(), &state); err != nil {
			t.Fatal(err)
		}
		byRoll[state.Dispatches[0].Rolls[0].Total] = tb
	}
	suite.Contains(t, byRoll[3].Report("Lee"), "Your courier to Ewell, sent 7:00am, was lost.")
	suite.CannotTell(t, "Ewell", byRoll[2], byRoll[4])
	suite.CannotTell(t, "Ewell", byRoll[3], byRoll[4])
	for range 3 {
		for _, roll := range []int{2, 4, 12} {
			suite.CannotTell(t, "Lee", byRoll[roll], byRoll[7], "To: Ewell\nAgain.")
		}
		for _, tb := range byRoll {
			tb.Resolve()
		}
	}
}

func TestNoRollShowsDuringTheReview(t *testing.T) {
	a, b := atHeadquarters(t, "a", "review: false", "review: true"), atHeadquarters(t, "b", "review: false", "review: true")
	for _, tb := range []*suite.Table{a, b} {
		tb.Order("Hood", strings.Repeat("To: Longstreet\nHelp.\nTo: Robertson\nCharge.\n", 8))
		tb.Resolve()
	}
	suite.CannotTell(t, "Hood", a, b, pryingMails...)
	suite.CannotTell(t, "Longstreet", a, b)
}

func scriptedModerator(pick func(...string) string) (mail string) {
	for range 3 {
		mail += fmt.Sprintf(pick(
			"LOCATE %s (12,30)", "SET %s follows", "SET %s hex (10,21)", "SET %s eliminated", "SET %s not eliminated", "SET %s arrives turn 9",
			"RENAME %s TO Sheffield", "INITIATIVE %s", "EDIT 1\nWait for %s.\nEND", "ADD AIDE TO Union\nFALLEN %s",
		), pick("Law", "Robertson", "Hood", "Ewell", "Vincent")) + "\n"
	}
	return mail
}

func scriptedGeneral(r *rand.Rand, _ *suite.Table, seat rules.Seat) string {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	if seat == rules.Moderator {
		return scriptedModerator(pick)
	} else if r.IntN(8) == 0 {
		return ""
	}
	anyone := func() string {
		return pick("Lee", "General Longstreet", "Hood", "Ewell", "Law", "Robertson", "Vincent", "20th Maine (Vincent)", "4th Alabama (Law)")
	}
	var mail strings.Builder
	for range r.IntN(4) {
		fmt.Fprintf(&mail, "%sTo: %s\n%s\n\n", pick("", "", "IPVO ", "Sent: 2:00pm "), anyone(), pick("Attack (12,30) at once.", "Hold.", "Bring 5,000 men."))
	}
	return mail.String() + pick("PASS", "PASS", "MOVE TO Cemetery Hill", "MOVE TO (10,20)", "STAY WITH "+anyone(), "PASS UNTIL MESSAGE", "PASS UNTIL ARRIVAL")
}

func TestCivilWarKeepsEverySystemsPromises(t *testing.T) {
	suite.Run(t, suite.Subject{
		System: civilwar.System{}, Player: scriptedGeneral, Steps: 6,
		Scenarios: map[string]string{
			"without review": headquarters,
			"with review":    strings.Replace(headquarters, "review: false", "review: true", 1),
		},
	})
}
