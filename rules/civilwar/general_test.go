package civilwar_test

import (
	"os"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/rules/words"
)

// In headquarters, Lee and Longstreet share a hex, Hood is a turn's ride off
// with two of his leaders, and Ewell is still on the road.
const headquarters = `
code: GB
start: 1863-07-01 07:00
review: false
map:
  columns: 40
  rows: 60
  sight: 3
  landmarks:
    - {name: Cemetery Hill, hex: [20, 20]}
    - {name: The Wheatfield, hex: [12, 22]}
sides:
  - name: Confederate
    aides: 1
    commanders:
      - {name: Lee, player: true, command_points: 2, hex: [10, 10]}
      - {name: Longstreet, player: true, command_points: 3, reports_to: Lee}
      - {name: Hood, player: true, command_points: 8, reports_to: Longstreet, hex: [10, 20]}
      - {name: Ewell, player: true, command_points: 2, reports_to: Lee, hex: [10, 0], arrives: 1863-07-01 08:00}
      - {name: McLaws, reports_to: Longstreet, hex: [10, 20]}
      - {name: Robertson, reports_to: Hood, morale: A}
      - {name: Law, reports_to: Hood, hex: [10, 25]}
      - {name: Alexander, reports_to: Longstreet, hex: [5, 40]}
      - {name: G. T. Anderson, reports_to: Hood}
      - {name: R. H. Anderson, reports_to: Lee, hex: [30, 5]}
  - name: Union
    commanders:
      - {name: Meade, player: true, command_points: 4, hex: [30, 55]}
      - {name: Vincent, reports_to: Meade, hex: [11, 21]}
`

// atHeadquarters opens that scenario, changed by pairs of old and new text.
func atHeadquarters(t *testing.T, seed string, changes ...string) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: civilwar.System{}, Seed: seed, Scenario: strings.NewReplacer(changes...).Replace(headquarters)})
}

// asUnderstood spells all that a mail filed or did.
func asUnderstood(a suite.Answer) string {
	var lines []string
	for _, deed := range a.Acts {
		lines = append(lines, deed.Order.String())
	}
	for _, order := range a.Filed {
		lines = append(lines, order.String())
	}
	return strings.Join(lines, "\n")
}

func TestTheRulebooksOwnDispatches(t *testing.T) {
	data, err := os.ReadFile("../../../shared/rulebooks/civilwar-couriers.txt")
	if err != nil {
		t.Skip("the rulebook is not here")
	}
	// Each example is the paragraph after the one that explains it.
	var examples []string
	for _, part := range strings.Split(words.PlainText(data), "\nExample ")[1:] {
		examples = append(examples, strings.TrimRight(strings.Split(part, "\n\n")[1], "\n"))
	}
	want := []struct {
		from       rules.Seat
		kind, cost string
	}{
		{"Lee", "IPVM To: Longstreet", ""},
		{"Longstreet", "To: Hood", "Message to Hood, by courier: 1 command point"},
		{"Hood", "To: McLaws", "Order to McLaws, in person: no command point"},
		{"Longstreet", "To: Alexander", "Order to Alexander, by courier: 1 command point"},
	}
	if len(examples) != len(want) {
		t.Fatalf("found %d examples, want %d", len(examples), len(want))
	}
	for i, w := range want {
		tb := atHeadquarters(t, "")
		lines := strings.Split(examples[i], "\n")
		for n := range lines {
			lines[n] = strings.TrimSpace(lines[n])
		}
		lines[0] = w.kind
		if got := asUnderstood(tb.Order(w.from, examples[i])); got != strings.Join(lines, "\n")+"\nEND" {
			t.Errorf("example %d was read as\n%s", i+1, got)
		}
		suite.Contains(t, tb.Receipt(w.from), w.cost)
	}
}

func TestWaysToWriteADispatch(t *testing.T) {
	const hold = "To: Law\nHold.\nEND"
	for typed, want := range map[string]string{
		"       Sent: 2:00pm        To: Law      From: Hood\n       Hold.":     hold,
		"\u00a0\u00a0From: John Hood\u00a0\u00a0To: Brig. Gen. LAW\r\nHold.":   hold,
		"From: General Hood\n\nSent: 14:00\nto: law\n\nHold.\nend":             hold,
		"1. To: Law\nHold.\n2. To: Law\nHold.":                                 hold + "\n" + hold,
		"    IPVO     From: Hood    To: Mclaws\n    \"Follow me to (29,48).\"": "To: McLaws\n\"Follow me to (29,48).\"\nEND",
		"IPVM\nTo: Rob\nHold.":                                 "To: Robertson\nHold.\nEND",
		"To: Porter Alexander\nFire.\n         Yours, Hood":    "To: Alexander\nFire.\nYours, Hood\nEND",
		"To: 4th Alabama (Law)\nHold.":                         "To: 4th Alabama (Law)\nHold.\nEND",
		"To: Law\nHold.\n\nTO THE LAST MAN!":                   "To: Law\nHold.\n\nTO THE LAST MAN!\nEND",
		"To: Law (Hood)\nHold.":                                hold,
		"To: Law\nMove to Cemetery Hill":                       "To: Law\nMove to Cemetery Hill\nEND",
		"To: Law\n\nMove to Cemetery Hill":                     "To: Law\nMove to Cemetery Hill\nEND",
		"To: Law\nHold.\n\nMove to cemetery hill":              hold + "\nMOVE TO Cemetery Hill",
		"To: Law\nHold.\n\nMove to the right if pressed.":      "To: Law\nHold.\n\nMove to the right if pressed.\nEND",
		"To: Law\nHold.\nEND\nSTAY WITH 1st Texas (Robertson)": hold + "\nSTAY WITH Robertson",
		"To: Law\nGo to (29,48).\n\nMOVE TO 29, 48":            "To: Law\nGo to [censored].\nEND\nMOVE TO (29,48)",
		"move to wheatfield.\npass until message":              "MOVE TO The Wheatfield\nPASS UNTIL MESSAGE",
	} {
		if got := asUnderstood(atHeadquarters(t, "").Order("Hood", typed)); got != want {
			t.Errorf("%q was read as %q, want %q", typed, got, want)
		}
	}
}

func TestRefusedDispatchesTakeTheirTextAndCostNothing(t *testing.T) {
	for header, reason := range map[string]string{
		"IPVM To: Lee":                   "not in your hex",
		"IPVO To: Law":                   "not in your hex",
		"To: Law From: Lee":              "You are Hood",
		"To: Meade":                      "never on the other side",
		"To: 20th Maine (Vincent)":       "never on the other side",
		"To: Anderson":                   "G. T. Anderson or R. H. Anderson",
		"To: Robretson":                  "Did you mean Robertson?",
		"To: Lee and Law":                "one addressee",
		"To: Hood":                       "yourself",
		"To: Law To: Lee":                "twice",
		"From: Hood":                     "no addressee",
		"To: Law Sent: 2pm and be swift": "not a time",
		"Too: Law":                       "mistyped header",
		"IVPO\nTo: Robertson":            "mistyped header",
		"To: Law\nForm: Hood":            "mistyped header",
		"To: Law\nHold.\n\nTo Lee":       "mistyped header",
		"To: Law\nHold.\nOrder To: Lee":  "mistyped header",
		"TO: <name>":                     "<name> is still",
	} {
		tb := atHeadquarters(t, "")
		a := tb.Refused("Hood", header+"\nMove to Cemetery Hill\nEND", reason)
		if got := asUnderstood(a); got != "" || len(a.Refused) != 1 {
			t.Errorf("%q was answered with\n%s", header, a)
		}
	}
}

func TestOtherRefusalsToAGeneral(t *testing.T) {
	tb := atHeadquarters(t, "")
	tb.Refused("Hood", "To: Law\nEND", "no text")
	tb.Refused("Hood", "MOVE TO (99,5)", "off the map")
	tb.Refused("Hood", "MOVE TO Cemetry Hill", "Did you mean Cemetery Hill?")
	tb.Refused("Hood", "MOVE TO Law", "STAY WITH Law")
	tb.Refused("Hood", "STAY WITH Meade", "No Confederate commander")
	tb.Refused("Hood", "PASS UNTIL ARRIVAL", "on the map already")
	tb.Order("Ewell", "PASS UNTIL ARRIVAL")
	tb.Refused("Confederate Aide 1", "To: Hood\nAttack.", "An aide")
	tb.Refused("Confederate Aide 1", "MOVE TO (1,1)", "An aide")
	tb.Order("Confederate Aide 1", "To: Lee\nCoffee, sir?")
}

func TestCommandPointsPayForCouriersOnly(t *testing.T) {
	tb := atHeadquarters(t, "")
	a := tb.Refused("Lee", "To: Nobody\nOne.\nTo: Hood\nTwo.\nTo: Hood\nTwo.\nTo: Law\nThree.\nTo: Escort (Lee)\nFour.", "No command point is left")
	if got, want := asUnderstood(a), "To: Hood\nTwo.\nEND\nTo: Hood\nTwo.\nEND\nTo: Escort (Lee)\nFour.\nEND"; got != want {
		t.Errorf("filed %q, want %q", got, want)
	}
	suite.Contains(t, tb.Receipt("Lee"), "left: 0 of 2")
	tb.Order("Lee", "To: Hood\nTwo.")
	suite.Contains(t, tb.Receipt("Lee"), "left: 1 of 2")
}

func TestTheReceiptExplainsADispatch(t *testing.T) {
	tb := atHeadquarters(t, "")
	tb.Order("Hood", "To: Law\n"+strings.Repeat("on ", 19))
	suite.Contains(t, tb.Receipt("Hood"), "19 words")
	suite.Lacks(t, tb.Receipt("Hood"), "complicated", "chain of command", "Censored")
	tb.Order("Hood", "To: Alexander\n"+strings.Repeat("on ", 17)+"\nMOVE TO (29,48)")
	suite.Contains(t, tb.Receipt("Hood"), "20 words", "complicated", "not in your chain of command", "Censored: 1 hex number", "is part of this dispatch")
}

func TestAWordInPersonWakesItsHearer(t *testing.T) {
	tb := atHeadquarters(t, "")
	tb.Order("Longstreet", "PASS UNTIL MESSAGE")
	tb.Resolve()
	if a := tb.Order("Lee", "To: Longstreet\nThe hill at (10,11)."); a.Ready {
		t.Error("a word in person made its speaker ready")
	}
	suite.Contains(t, tb.Notices("Longstreet"), "Lee says", "The hill at (10,11).")
	suite.Contains(t, words.And(tb.Awaited()), "Longstreet")
	tb.Send("Longstreet", "PASS")
	tb.Order("Lee", "To: Longstreet\nWell?")
	suite.Contains(t, words.And(tb.Awaited()), "Longstreet")
}

func TestTheTurnReportHasEveryPart(t *testing.T) {
	tb := atHeadquarters(t, "")
	tb.Order("Lee", "To: Longstreet\nGood morning.")
	tb.Order("Longstreet", "To: Hood\nCome here.\nTo: Law\nHold.\n\nSTAY WITH Lee")
	tb.Resolve()
	if got := tb.View("Longstreet").Report().Subject; got != "GB - Turn 2" {
		t.Errorf("the subject is %q", got)
	}
	suite.Contains(t, tb.Report("Longstreet"), "Turn 2: 7:20am, 1 July 1863", "3 command points", "STAY WITH Lee", "Reports",
		"Lee to Longstreet, sent 7:00am, in person", "Longstreet to Hood, sent 7:00am", "Longstreet to Law, sent 7:00am",
		"Robertson (under Hood) at (10,20) near The Wheatfield; morale A", "sketch.png")
	suite.Contains(t, tb.Report("Ewell"), "off the map", "(10,0) in turn 4, 8:00am")
}

func TestAUnitCannotBeginWithAnotherCommandersName(t *testing.T) {
	tb := atHeadquarters(t, "")
	for _, to := range []string{"Hood Send me the reserve (Law)", "general hood, send the reserve (Law)", "R. H. Anderson Come up (Law)"} {
		tb.Refused("Lee", "To: "+to+"\nAt once.", "starts with one commander")
	}
	tb.Order("Lee", "To: Hood's escort (Law)\nHold.\nTo: Law skirmishers (Law)\nHold.")
}
