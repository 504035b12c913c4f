package civilwar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestASuccessorTakesOverSeatSubordinatesAndDispatches(t *testing.T) {
	tb := withCourierRoll(t, 5, "Lee", "To: Hood\nTake the hill.\nEND\nSTAY WITH Hood")
	tb.Order(rules.Moderator, "SIGHT Hood Ewell")
	tb.Resolve()
	tb.Order("Hood", "IPVO To: Robertson\nHold.")
	tb.Order(rules.Moderator, "RENAME Hood TO Jenkins\nRENAME Robertson TO Work\nREPORT FROM Law TO Hood\nWe are ready.\nEND")
	wantLeaders(t, tb, map[string]string{"Hood": "", "Jenkins": "under Lee at (10,20), replacement", "Benning": "under Jenkins at (10,20), follows"})
	if !slices.Contains(tb.Step().Awaited, "Hood") {
		t.Errorf("awaited are %v", tb.Step().Awaited)
	}
	if heard := tb.Order("Lee", "To: Hood\nWelcome.").Outcome.Reawait; !slices.Equal(heard, []rules.Seat{"Hood"}) {
		t.Errorf("a word in person reaches %v", heard)
	}
	tb.Resolve()
	order := ledgerOf(t, tb).Dispatches[2]
	if order.From != "Jenkins" || order.To != "Work" || order.Rolls[0].Modifier != 2-1 {
		t.Errorf("the order on file became %+v", order)
	}
	tb.Resolve()
	suite.Contains(t, tb.Report("Hood"), "You are Jenkins", "Take the hill.", "We are ready.")
	if got := tb.Order(rules.Moderator, "ADD AIDE TO Confederate PLAYER ann@example.org").Outcome.Handovers; got[0].Seat != "Confederate Aide 1" {
		t.Errorf("handovers are %v", got)
	}
	if got := tb.Order(rules.Moderator, "FALLEN Jenkins").Outcome.Handovers; got[0].Seat != "Hood" {
		t.Errorf("handovers are %v", got)
	}
}

func TestAidesAreNumberedAndKeepNoAddress(t *testing.T) {
	tb := inReview(t, "")
	replay := tb.Fork()
	a := tb.Order(rules.Moderator, "ADD AIDE TO Union PLAYER ann@example.org\nadd an aide for the union player bob@example.org\nADD AIDE TO Union")
	replay.Send(rules.Moderator, a.Text)
	suite.Lacks(t, a.Text+string(tb.State()), "example.org")
	want := []rules.Seat{"Lee", "Hood", "Ewell", "Meade", "Union Aide 1", "Union Aide 2", "Union Aide 3"}
	if !slices.Equal(tb.Seats(), want) || !slices.Equal(replay.Seats(), want) {
		t.Errorf("seats are %v, and in a replay %v", tb.Seats(), replay.Seats())
	}
	suite.Contains(t, tb.Report("Union Aide 2"), "at (30,58)")
}

func TestAnEditKeepsTheSendersModifiers(t *testing.T) {
	tb := withCourierRoll(t, 5, "Lee", "To: Law\n"+strings.Repeat("Hold the mill now. ", 5))
	tb.Resolve()
	suite.Contains(t, tb.Order(rules.Moderator, "EDIT 1\nAttack (3,4).\nEND").String(), "1 hex number")
	tb.Resolve()
	tb.Resolve()
	suite.Contains(t, tb.Report("Lee"), "as the moderator has edited it", "Attack [censored].")
	tb.Resolve()
	if d := ledgerOf(t, tb).Dispatches[0]; d.due() != 1+2+1 || d.Rolls[1].Modifier != -1 || d.Text != "Attack [censored]." {
		t.Errorf("got %+v", d)
	}
	tb.Resolve()
	suite.Lacks(t, tb.Report("Lee"), "Attack")
}

func TestAnEditIsTooLateOnceTheDispatchIsRead(t *testing.T) {
	tb := withCourierRoll(t, 7, "Lee", "To: Hood\nGo left.")
	tb.Order(rules.Moderator, "EDIT 1\nGo right.\nEND")
	tb.Resolve()
	for _, seat := range []rules.Seat{"Lee", "Hood"} {
		suite.Contains(t, tb.Report(seat), "Go right.")
		suite.Lacks(t, tb.Report(seat), "Go left.")
	}
	tb.Refused(rules.Moderator, "EDIT 1\nGo back.\nEND", "has been read")
}

func TestAnEditDoesNotShowThatItsCourierIsLost(t *testing.T) {
	lost, riding := withCourierRoll(t, 2, "Lee", "To: Ewell\nCome."), withCourierRoll(t, 7, "Lee", "To: Ewell\nCome.")
	for _, tb := range []*suite.Table{lost, riding} {
		tb.Order(rules.Moderator, "EDIT 1\nHurry.\nEND")
		tb.Resolve()
	}
	suite.CannotTell(t, "Lee", lost, riding)
}

func TestInitiativeIsRolledOnceATurn(t *testing.T) {
	tb := inReview(t, "")
	suite.Contains(t, tb.Send(rules.Moderator, "CHECK\nINITIATIVE Law").String(), "rolls no dice")
	first := tb.Order(rules.Moderator, "SET Law isolated\nINITIATIVE Law").Acts[1].Said
	faces := tb.Rolls[0].Faces
	suite.Contains(t, first, fmt.Sprintf("Execution %d, -2 isolated = %d", faces[0]+faces[1], max(2, faces[0]+faces[1]-2)))
	if again := tb.Order(rules.Moderator, "INITIATIVE Law").Acts[0].Said; again != first || len(tb.Rolls) > 0 {
		t.Errorf("first %q, then %q", first, again)
	}
}
