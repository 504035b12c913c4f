package civilwar_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
)

func TestAFollowerKeepsToHisChiefUntilPlaced(t *testing.T) {
	tb := inReview(t, "", "Hood", "MOVE TO (10,30)")
	wantLeaders(t, tb, map[string]string{"Harris": "under Benning at (10,30), follows", "Robertson": "under Hood at (10,20)", "Kemper": "under Pickett arrives 16, follows"})
	tb.Order(rules.Moderator, "SET Benning hex (10,30)\nSET Robertson follows\nSET Law hex (3,3)\nASSIGN Oates TO Law\nSET Law hex (4,4)\nADD Reilly UNDER Hood")
	tb.Resolve()
	tb.Order("Hood", "MOVE TO (10,35)")
	tb.Resolve()
	wantLeaders(t, tb, map[string]string{
		"Benning": "under Hood at (10,30)", "Harris": "under Benning at (10,30), follows", "Oates": "under Law at (3,3)",
		"Robertson": "under Hood at (10,35), follows", "Reilly": "under Hood at (10,35), follows",
	})
}

func TestAnOpenSeatFollowsUntilItHasAPlayer(t *testing.T) {
	tb := onThePlain(t, "")
	tb.Order(rules.Moderator, "PROMOTE Benning\nSET Hood hex (5,5)\nPROMOTE Benning PLAYER ann@example.org")
	tb.Order(rules.Moderator, "SET Hood hex (6,6)")
	wantLeaders(t, tb, map[string]string{"Benning": "under Hood at (5,5)", "Harris": "under Benning at (5,5), follows"})
}

func TestToStayWithOnesOwnFollowerIsToStayPut(t *testing.T) {
	tb := inReview(t, "", "Hood", "STAY WITH Harris", "Lee", "STAY WITH Oates")
	tb.Order(rules.Moderator, "SET Law hex (10,15)")
	tb.Resolve()
	wantLeaders(t, tb, map[string]string{"Hood": "under Lee at (10,20)", "Lee": "at (10,15)"})
}

func TestAnArrivalIsMovedWithItsFollowers(t *testing.T) {
	for _, when := range []string{"turn 4", "on turn 4", "1863-07-01 07:50", "1 July 1863, 8am", "at 8:00am", "July 1, 8am", "8:00am, 1 July 1863", "08:00 1 July"} {
		tb := inReview(t, "")
		tb.Order(rules.Moderator, "SET Pickett arrives "+when+", hex (20,0)")
		wantLeaders(t, tb, map[string]string{"Pickett": "under Lee arrives 4", "Kemper": "under Pickett arrives 4, follows"})
		tb.ResolveTurns(3)
		wantLeaders(t, tb, map[string]string{"Kemper": "under Pickett at (20,0), follows"})
	}
}

func TestAnEliminatedLeaderLeavesTheMap(t *testing.T) {
	tb := withCourierRoll(t, 7, "Lee", "To: Law\nHold.")
	tb.Order(rules.Moderator, "SET Law eliminated")
	wantLeaders(t, tb, map[string]string{"Law": "under Hood, eliminated", "Oates": "under Hood at (10,25)"})
	back := tb.Fork()
	back.Order(rules.Moderator, "SET Law not eliminated")
	wantLeaders(t, back, map[string]string{"Law": "under Hood at (10,25)"})
	if lost, restored := ledgerOf(t, tb).Dispatches[0].due(), ledgerOf(t, back).Dispatches[0].due(); lost != 0 || restored != 3 {
		t.Errorf("due in turn %d, and once he is back in turn %d", lost, restored)
	}
	tb.Resolve()
	tb.Order("Lee", strings.Repeat("To: Law\nCome back.\n", 8))
	suite.Contains(t, tb.Receipt("Lee"), "Command points left: 0 of 8")
	tb.Resolve()
	for _, d := range ledgerOf(t, tb).Dispatches {
		if d.due() != 0 {
			t.Errorf("still under way: %+v", d)
		}
	}
	tb.Resolve()
	suite.Lacks(t, tb.Report("Lee"), "lost", "eliminated")
}

func TestAnEliminationShowsToNobodyOutsideItsCommand(t *testing.T) {
	a, b := inReview(t, ""), inReview(t, "")
	b.Order(rules.Moderator, "SET Robertson eliminated")
	suite.CannotTell(t, "Hood", a, b)
	a.Resolve()
	b.Resolve()
	for _, seat := range []rules.Seat{"Ewell", "Meade", rules.Public} {
		suite.CannotTell(t, seat, a, b, "To: Robertson\nHalt.", "STAY WITH Robertson")
	}
}

func TestPowersThatMakeNoSenseChangeNothing(t *testing.T) {
	tb := inReview(t, "")
	tb.Order(rules.Moderator, "SET Robertson eliminated")
	before := tb.State()
	for typed, reason := range map[string]string{
		"SET Hood eliminated":           "FALLEN Hood",
		"SET Hood follows":              "STAY WITH",
		"SET Law follows Lee":           "only his superior",
		"SET Law arrives turn 9":        "has arrived",
		"SET Pickett arrives turn 1":    "earliest is turn 2",
		"SET Pickett arrives 7/2 10:00": "no turn or time",
		"SET Robertson hex (1,1)":       "is eliminated",
		"ASSIGN Law TO Robertson":       "is eliminated",
		"ADD Work UNDER Robertson":      "is eliminated",
		"PROMOTE Robertson":             "is eliminated",
		"LOCATE Robertson (1,1)":        "is eliminated",
		"LOCATE Law (40,1)":             "off the map",
		"LOCATE Lwa (1,1)":              "Did you mean Law",
		"RENAME Law TO Buford":          "already a commander",
		"RENAME Law TO Work RESOLVE":    "joined",
		"INITIATIVE Hood":               "player's seat",
		"INITIATIVE Kemper":             "not on the map",
		"ADD AIDE TO Prussia":           "Confederate or Union",
		"EDIT 1\nHalt.\nEND":            "no dispatch 1",
	} {
		if tb.Refused(rules.Moderator, typed, reason); !bytes.Equal(before, tb.State()) {
			t.Errorf("%q changed the game", typed)
		}
	}
	onThePlain(t, "").Refused(rules.Moderator, "LOCATE Law (1,1)", "SET Law hex (1,1)")
}

// table returns the moderator's commanders.csv.
func table(tb *suite.Table) rules.File { return tb.View(rules.Moderator).Report().Files[0] }

func edited(f rules.File, changes ...string) rules.File {
	f.Data = []byte(strings.NewReplacer(changes...).Replace(string(f.Data)))
	return f
}

func TestAnUnchangedCellPlacesNobody(t *testing.T) {
	tb := inReview(t, "")
	sent := table(tb)
	tb.Order(rules.Moderator, "SET Law hex (4,4), casualties 20\nRENAME Robertson TO Work")
	tb.Order(rules.Moderator, "", edited(sent, "Hood,Confederate,10,20", "Hood,Confederate,12,20", "Harris,Confederate,10,20", "Harris,Confederate,9,9"))
	wantLeaders(t, tb, map[string]string{
		"Law": "under Hood at (4,4)", "Oates": "under Law at (4,4), follows", "Work": "under Hood at (10,20), replacement",
		"Benning": "under Hood at (12,20), follows", "Harris": "under Benning at (9,9)",
	})
	// To change a cell back is a change.
	tb.Order(rules.Moderator, "", sent)
	wantLeaders(t, tb, map[string]string{"Benning": "under Hood at (10,20), follows", "Harris": "under Benning at (10,20)", "Law": "under Hood at (4,4)"})
}

func TestAnOldTableCannotUndoARide(t *testing.T) {
	tb := onThePlain(t, "")
	first := table(tb)
	tb.Order("Ewell", "MOVE TO (10,30)")
	tb.Order("Hood", "STAY WITH Robertson")
	tb.Resolve()
	suite.Contains(t, tb.Send(rules.Moderator, "", first).String(), "older than that of turn 1")
	latest := table(tb)
	tb.Order(rules.Moderator, "SET Robertson hex (10,22)")
	tb.Resolve()
	tb.Order(rules.Moderator, "", latest)
	wantLeaders(t, tb, map[string]string{"Ewell": "under Lee at (10,30)", "Hood": "under Lee at (10,22)"})
	tb.Resolve()
	suite.Contains(t, tb.Send(rules.Moderator, string(latest.Data[len("\ufeff"):])).String(), "older than that of turn 2")
}

// A replay loads the game before each entry, and the referee only once for a whole mail.
func TestTheModeratorsOrdersDoTheSameToAGameJustLoaded(t *testing.T) {
	lines := []string{
		"SET %s follows", "SET %s hex (10,21)", "SET %s eliminated", "SET %s not eliminated", "SET %s arrives turn 5", "LOCATE %s (10,11)",
		"RENAME %s TO Work", "INITIATIVE %s", "ASSIGN %s TO Lee", "PROMOTE %s PLAYER ann@example.org", "ADD Reilly UNDER %s", "FALLEN %s",
		"ADD AIDE TO Confederate\nSIGHT %s Lee", "EDIT 1\nWait for %s.\nEND",
	}
	names := rapid.SampledFrom([]string{"Lee", "Hood", "Law", "Oates", "Benning", "Pickett", "Kemper"})
	rapid.Check(t, func(t *rapid.T) {
		live := suite.Open(t, suite.Setup{System: civilwar.System{}, Scenario: plain, Live: true})
		loaded := suite.Open(t, suite.Setup{System: civilwar.System{}, Scenario: plain})
		for range 12 {
			line, turns := fmt.Sprintf(rapid.SampledFrom(lines).Draw(t, "line"), names.Draw(t, "name")), rapid.IntRange(-3, 2).Draw(t, "turns")
			mail := fmt.Sprintf("To: %s\nHold.\nEND\nSTAY WITH %s", names.Draw(t, "to"), names.Draw(t, "with"))
			for _, tb := range []*suite.Table{live, loaded} {
				if !tb.Step().Review {
					tb.Send("Hood", mail)
				}
				if tb.Send(rules.Moderator, line); turns >= 0 {
					tb.ResolveTurns(turns)
				}
			}
			if !bytes.Equal(live.State(), loaded.State()) {
				t.Fatalf("the states differ:\n%s\n%s", live.State(), loaded.State())
			}
		}
		live.Report(rules.Moderator)
	})
}
