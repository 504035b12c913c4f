package civilwar_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestQuietTurnsGoAsTheyWouldOneByOne(t *testing.T) {
	run := withCourierRoll(t, 6, "Lee", "To: Ewell\nCome.", "Ewell", "MOVE TO (10,2)")
	stepped := run.Fork()
	reports := run.ResolveTurns(3).Reports
	for range 5 {
		stepped.Resolve()
	}
	if got, want := ledgerOf(t, run), ledgerOf(t, stepped); got.Turn != 4 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if !slices.Equal(reports, []rules.Seat{rules.Moderator, "Lee", "Hood", "Ewell", "Meade"}) {
		t.Errorf("reports go to %v", reports)
	}
	suite.Contains(t, run.Report("Lee"), "Lee to Ewell, sent 7:00am")
	suite.Contains(t, run.Report(rules.Moderator), "Turns 2 to 3 were run together", "Ewell from (10,28) to")
	run.Resolve()
	run.Resolve()
	suite.Lacks(t, run.Report("Lee"), "Lee to Ewell")
}

func TestQuietTurnsStopWhenSomeoneHasSomethingToSeeTo(t *testing.T) {
	reported, arriving := inReview(t, ""), inReview(t, "")
	reported.Order(rules.Moderator, "REPORT FROM Law TO Hood\nAll quiet.\nEND")
	arriving.Order(rules.Moderator, "PROMOTE Pickett PLAYER ann@example.org\nSET Pickett arrives turn 6")
	for cause, c := range map[string]struct {
		tb   *suite.Table
		want string
	}{
		"nothing":           {inReview(t, "", "Meade", "PASS UNTIL MESSAGE"), "Turn 21"},
		"a message":         {withCourierRoll(t, 7, "Lee", "To: Ewell\nCome."), "Turn 4"},
		"a courier's loss":  {withCourierRoll(t, 3, "Lee", "To: Ewell\nCome."), "Turn 2"},
		"a loss not known":  {withCourierRoll(t, 2, "Lee", "To: Ewell\nCome."), "Turn 21"},
		"a report":          {reported, "Turn 2"},
		"a player arriving": {arriving, "Turn 6"},
	} {
		if c.tb.ResolveTurns(20); c.tb.Step().Label != c.want {
			t.Errorf("with %s it stops at %s, want %s", cause, c.tb.Step().Label, c.want)
		}
	}
}

func TestQuietTurnsStopAtAnOrderToCarryOut(t *testing.T) {
	for review, want := range map[string]string{"true": " review", "false": ""} {
		// Between neighbours no courier rolls under 4, which would stop it for the sender.
		tb := onThePlain(t, "", "code: GB", "review: "+review, "[10, 25]", "[10, 11]")
		tb.Order("Lee", "To: Law\nCharge.")
		reports := tb.ResolveTurns(9).Reports
		suite.Contains(t, tb.Report(rules.Moderator), "Carry out now", "Charge.")
		if label := tb.Step().Label; !strings.HasSuffix(label, want) || tb.Step().Turn > 8 || slices.Contains(reports, "Lee") == tb.Step().Review {
			t.Errorf("with review %s it stops at %s, and reports go to %v", review, label, reports)
		}
		if tb.Step().Review {
			tb.Resolve()
		}
		suite.Contains(t, tb.Report("Lee"), "Lee to Law, sent 7:00am")
	}
}
