package fullthrust

import (
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func readingRange(t *testing.T) *suite.Table {
	t.Helper()
	table, _ := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Red/Valiant", 110, 100),
		boatAt("Blue/Kirov", 100, 110), boatAt("Green/Kirov", 110, 110))
	return table
}

func TestWaysOfWritingTheSameOrders(t *testing.T) {
	const want = "Resolute: TP3 MD6 | Resolute: FIRE ALL AT Blue/Kirov"
	for _, text := range []string{
		"Resolute: TP3 MD6; FIRE ALL AT Blue/Kirov",
		"resolute : tp3 md6;fire all at blue/kirov;",
		"Red/Resolute:\r\n  TP3 MD6\r\n  FIRE ALL AT Blue/Kirov",
		"Resolute\n- TP3 MD6\n- FIRE ALL AT Blue/Kirov",
		"Resolute TP3 MD6; FIRE ALL AT Blue/Kirov",
		"Res: TP3; FIRE ALL AT Blue/Kirov; MD6",
		"Resolute: TP3\nMD6\n\nFIRE ALL AT Blue/Kirov",
	} {
		table := readingRange(t)
		if table.Order("Red", text); onFile(table, "Red") != want {
			t.Errorf("%q was filed as %q", text, onFile(table, "Red"))
		}
	}
}

func TestUnclearOrdersAreRefused(t *testing.T) {
	for text, reason := range map[string]string{
		"Resolute: FIRE ALL AT Kirov":      "Blue/Kirov or Green/Kirov",
		"Resolute: FRIE ALL AT Kirov":      "Did you mean FIRE?",
		"Resolute: dance":                  "no order",
		"Resolute: ENTER AT 10,10":         "already in the arena",
		"Resolute: SHADOW Blue/Kirov":      "is a ship",
		"Resolute: ECM ON":                 "no working ECM",
		"Resloute: MD2":                    "Did you mean Resolute?",
		"Valiant:\nKirov:\nMD2":            "No unit of yours",
		"MD2":                              "which unit",
		"FIRE ALL AT Blue/Kirov":           "which unit",
		"Resolute: MD4; TP2; PS1":          "push",
		"Valiant:\nThanks!\nSCAN Potemkin": "Potemkin",
	} {
		table := readingRange(t)
		if table.Refused("Red", text, reason); onFile(table, "Red") != "" {
			t.Errorf("%q filed %q", text, onFile(table, "Red"))
		}
	}
}

func TestASlipOfANameEndsTheOrdersAboveIt(t *testing.T) {
	table := readingRange(t)
	answer := table.Send("Red", "Resolute: MD2\nValient: go left\nTP1\nFIRE ALL AT Blue/Kirov")
	if got := onFile(table, "Red"); got != "Resolute: MD2" || len(answer.Refused) != 3 {
		t.Fatalf("filed %q, and refused %v", got, answer.Refused)
	}
	for _, problem := range answer.Refused {
		suite.Contains(t, problem.Reason, "Did you mean Valiant?")
	}

	table = readingRange(t)
	table.Refused("Red", "Resolute: MD2\nVal: go left\nTP1", "no order that Valiant")
	if got := onFile(table, "Red"); got != "Resolute: MD2 | Valiant: TP1" {
		t.Errorf("under a short name, filed %q", got)
	}
}

func TestGoodClausesStandBesideABadOne(t *testing.T) {
	table := readingRange(t)
	table.Refused("Red", "Resolute: MD2; SCAN Potemkin", `"SCAN Potemkin"`)
	if got := onFile(table, "Red"); got != "Resolute: MD2" {
		t.Errorf("filed %q", got)
	}
}

func TestChatOrdersNothing(t *testing.T) {
	table := readingRange(t)
	answer := table.Send("Red", "Here are my orders:\nResolute: MD2\nRe: last turn, well played\nPS: see you\n-\nAnn")
	if got := onFile(table, "Red"); got != "Resolute: MD2" || len(answer.Refused) > 0 {
		t.Errorf("filed %q, and refused %v", got, answer.Refused)
	}
}

func TestALaterMailReplacesOneUnitsOrders(t *testing.T) {
	table := readingRange(t)
	table.Order("Red", "Resolute: MD2; SCAN Blue/Kirov\nValiant: MD1")
	table.Order("Red", "Resolute: PS1")
	if got := onFile(table, "Red"); got != "Valiant: MD1 | Resolute: PS1" {
		t.Errorf("filed %q", got)
	}
}
