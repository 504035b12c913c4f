package wording

import (
	"slices"
	"strings"
	"testing"
)

func TestCount(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "Hold.": 1, "Hold - at all\ncosts !": 4, "Go—now": 2, "Take 5,000 men to (29,48).": 5, "re-form the line": 3,
	} {
		if got := Count(text); got != want {
			t.Errorf("Count(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestIsAttack(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {"ATTACK!", "Go round by the left and take the woods.", "A final assault will do it.", "Do not wait, charge.", "Drive them\noff.", "Dislodge the enemy",
			"Take that hill if practicable.", "Do not wait. Charge!"},
		false: {"Hold the line.", "Do not attack.", "Don’t engage", "Hold if they attack.", "Take charge of the wagons.", "Repel any assault.",
			"Take the road north.", "Take the Emmitsburg road.", "Take up a position behind the wall and repel any attack.",
			"I am attaching your guns to Pickett."},
	} {
		for _, text := range texts {
			if IsAttack(text) != want {
				t.Errorf("IsAttack(%q) is not %v", text, want)
			}
		}
	}
}

func TestUntitled(t *testing.T) {
	for name, want := range map[string]string{
		"General Hood": "Hood", "maj. gen. A. P. Hill": "A. P. Hill", "Gen.Lee": "Lee", "Gen'l Lee": "Lee", "General": "General", "Colquitt": "Colquitt",
	} {
		if got := Untitled(name); got != want {
			t.Errorf("Untitled(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestCensor(t *testing.T) {
	for _, hex := range []string{
		"(29,48)", "( 29, 48 )", "29,48", "29, 48", "29,\n48", "hex 29/48", "Hex 29-48", "hex 2948", "[29,148]", "29,148", "29,100",
		"29/48", "column 29, row 48", "x=29 y=48", "(5,7)", "（29，48）",
	} {
		want := "Take 5,000 men to " + Mark + ". Start by 2:30pm."
		if got, n := Censor(strings.Replace(want, Mark, hex, 1)); got != want || n != 1 {
			t.Errorf("%q became %q, with %d hexes", hex, got, n)
		}
	}
	if got, n := Censor("By 29,48, 30,49."); got != "By "+Mark+"." || n != 2 {
		t.Errorf("a route became %q, with %d hexes", got, n)
	}
	for _, text := range []string{
		"5,000 men", "(5,000)", "I have 12,500.", "up to 1,234 men", "At 2:30, 40 guns open.", "July 1, 1863", "1/2 mile", "the 20th, 44th and 83rd",
		"1,000,000", "Companies 1, 2, 3", "a 50/50 chance", "(2:30)",
	} {
		if got, n := Censor(text); got != text || n != 0 {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestFields(t *testing.T) {
	for line, want := range map[string][]Field{
		"\u00a0  IPVM    To:  Longstreet\tFrom: Lee": {{IPVM, ""}, {To, "Longstreet"}, {From, "Lee"}},
		"sent: 2:00pm, FROM : Lee, to:Hood":          {{Sent, "2:00pm"}, {From, "Lee"}, {To, "Hood"}},
		"Sent 9:45am *To:* 20th Maine (Vincent)":     {{Sent, "9:45am"}, {To, "20th Maine (Vincent)"}},
		"Send it to: Hood":                           nil,
		"Tomorrow: march":                            nil,
	} {
		if got := fieldsOn(line); !slices.Equal(got, want) {
			t.Errorf("fieldsOn(%q) = %v, want %v", line, got, want)
		}
	}
}

func TestSlip(t *testing.T) {
	for line, want := range map[string]Label{
		"Too: Hood": To, "To Hood": To, "T0: Hood": To, "To; Hood": To, "ot: Hood": To, "Form: Hood To: Law": From, "IVPM To: Hood": IPVM,
		"Snet: 2:00pm To: Hood": Sent, "To Hood From: Lee": To, "To Hood: Attack at once.": To,
		"To the hill!": "", "Form line": "", "From Hood": "", "Go Hood": "", "Send 2 guns": "", "PS: Hood": "",
	} {
		if got, _ := slipOn(line, func(name string) bool { return name == "Hood" }); got != want {
			t.Errorf("slipOn(%q) = %q, want %q", line, got, want)
		}
	}
}
