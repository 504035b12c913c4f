package reader_test

import (
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

func reads(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		equal(t, text, read(text), want)
	}
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct{ pattern, line, want string }{
		{"MOVE [TO] <a>", "move to Big  Round Top.", "[Big  Round Top,,true]"},
		{"MOVE [TO] <a>", "Move (29,48)", "[(29,48),,false]"},
		{"{MOVE|GO} TO <a> [BY <b>]", "GO TO x BY y!", "[x,y,true]"},
		{"[P1] TO <a>: <b...>", "p1 to x:  a: b *c* ", "[x,a: b *c*,true]"},
		{"[P1] TO <a>: <b...>", "TO x：", "[x,,true]"},
		{"[<a>] TO <b>", "x to y", "[x,y,true]"},
		{"<a> -> <b>", "Jord → Lor", "[Jord,Lor,false]"},
		{"<a> -> <b>", "Jord–>Lor", "[Jord,Lor,false]"},
		{"NOLOCK <a> TO <b>", "NOLOCK Road to Glory TO Kongo", "[Road to Glory,Kongo,true]"},
		{"ÉCLAIR <a>", "eclair x", "[x,,false]"},
		{"MOVE TO <a>", "move tomorrow", "chat"},
		{"MOVE {UP|DOWN} [TO <a>]", "MOVE", "1-1: This is not how that order is written. Write MOVE UP|DOWN [TO <a>]."},
	} {
		form := rules.Form{Pattern: c.pattern, Read: func(l *rules.Line) ([]rules.Order, error) {
			if l.Get("a") == "Road" {
				return nil, words.Refuse("No such ship.")
			}
			return echoed("%s,%s,%v", l.Get("a"), l.Get("b"), l.Has("TO"))
		}}
		equal(t, c.line, describe(passages(reader.New(c.line, []rules.Form{form}, nil, nil))), c.want)
	}
}

func TestOrdersAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"PASS", "pass", "  Pass.", "*PASS*", "PASS…", "- PASS", "1. PASS", "\ufeffPASS\u200b", "\u00a0PASS\r\n", "\n\nPASS\nEND"} {
		equal(t, text, read(text), "[PASS]")
	}
	reads(t, map[string]string{"> PASS\n | PASS": "", "2) to xer: Hi": "[TO Xerxes Hi]"})
}

func TestChat(t *testing.T) {
	for _, text := range []string{
		"Wait for Pickett", "Thanks", "THANKS!", "Chuck", "Walt", "James", "Game on", "Note that...", "Pass my regards", "Hi all,",
		"Jon Smith", "Not now", "NOT NOW", "To be honest: no", "Press to the left", "Too bad: he ran", "Help me out here", "--", "Pat",
		"Sent from my phone", "Star League", "OK", "I PASS", "Check out https://example.org", "Play well", "So: onward", "Post office",
	} {
		equal(t, text, read(text), "chat")
	}
}

func TestSlipsAreRefusedWithTheFix(t *testing.T) {
	for text, fix := range map[string]string{
		"PAS": "PASS", "Pss": "PASS", "Passs": "PASS", "chek": "CHECK", "CHEKC": "CHECK", "XHECK": "CHECK", "ALOS": "ALSO", "RESOLV": "RESOLVE",
		"RESOLV NOW": "RESOLVE", "T0 Xerxes: hi": "TO", "OT Xerxes: hi": "TO", "GMAE g12": "GAME", "spnd 3": "SPEND",
	} {
		equal(t, text, read(text), `1-1: There is no order "`+strings.Fields(text)[0]+`". Did you mean `+fix+"?")
	}
	reads(t, map[string]string{
		"PRES TO x\nCANCEL\nEND\nPASS":     `1-3: There is no order "PRES". Did you mean PRESS? [PASS]`,
		"pres to Bob\nCANCEL\nEND\nPASS":   `1-3: There is no order "pres". Did you mean PRESS? [PASS]`,
		"T0 Xerxes: hi\nthere\nPASS":       `1-2: There is no order "T0". Did you mean TO? [PASS]`,
		"to Xerxs: hi\nthere":              `1-2: No general is called "Xerxs". Did you mean Xerxes?`,
		"TO Xerxes hi":                     "1-1: This is not how that order is written. Write TO <seat>: <text>.",
		"PRESS Xerxes\nCANCEL\nEND\nPASS":  "1-3: This is not how that order is written. Write PRESS TO <name> ... END. [PASS]",
		"Press to Bob\nCANCEL\nEND\nPASS":  `1-3: No one is called "Bob". Choose from Kongo or Xerxes. [PASS]`,
		"Valiant: FIER AT Kirov\nSPEND it": "1-1: That is no order for a ship. 2-2: Give the troops as a number.",
	})
}

func TestBlocks(t *testing.T) {
	const unclosed = "This goes to other people, so it must end with a line that says just END. None of it was sent, and none of it was read as orders."
	reads(t, map[string]string{
		"SOP\n\n 5: go \n\nPASS\n| 6 | 7 |\nend.\nWAIT":      "[SOP  5: go\n\nPASS\n| 6 | 7 |] [WAIT]",
		"SOP\r\n5: go\r\n6: on\r\nEND\u00a0\r\nBye":          "[SOP 5: go\n6: on] chat",
		"SOP\n5: go\nthe END\nPASS":                          "[SOP 5: go\nthe END] [PASS]",
		"SOP\n5: go\nNOTE\nhello\nEND":                       "[SOP 5: go] [NOTE hello]",
		"SOP\n5: go\n> old\nBye":                             "[SOP 5: go] chat",
		"SOP\nEND":                                           "[]",
		"SOP\nPASS":                                          "1-1: Nothing follows this line. Write the text below it, then END. [PASS]",
		"PRESS TO Kongo\nhello\nPASS":                        "1-3: " + unclosed,
		"PRESS TO Kongo\nhello\nPRESS TO Xerxes\nhush\nEND":  "1-2: " + unclosed + " [PRESS Xerxes hush]",
		"PRESS TO Kongo\nhello\nPRES TO Xerxes\nhush\nEND":   "1-2: " + unclosed + ` 3-5: There is no order "PRES". Did you mean PRESS?`,
		"PRESS TO Kongo\nhello\nPRES TO Bob\nhush\nEND":      "1-2: " + unclosed + ` 3-5: There is no order "PRES". Did you mean PRESS?`,
		"PRESS TO Kongo\nPress to the left\nNote that.\nEND": "[PRESS Kongo Press to the left\nNote that.]",
	})
	r := reader.New("PASS\n\n> old\nEND", common, nil, nil)
	_, before := r.AtEnd()
	r.Next()
	line, after := r.AtEnd()
	equal(t, "AtEnd", []any{before, line, after}, []any{false, 4, true})
}

func TestPressNeverRunsOnIntoASpoiltBlock(t *testing.T) {
	for _, header := range []string{
		"PRESS Xerxes", "PRESS TO", "NOTE to the moderator", "Note for the GM:", "SOP for turn 3", "*SOP* 5: go", "- SOP for turn 3", "REPORRT at once",
		"LETTER", // takes its own END
	} {
		equal(t, header, read("PRESS TO Kongo\nhello\n"+header+"\nhush\nEND\nPASS"),
			`1-5: "`+header+`" looks like the start of another block, so none of this was sent, and none of it was read as orders. `+
				"Put END above that line or, if it is part of your words, reword it. [PASS]")
	}
	reads(t, map[string]string{
		"PRESS TO Kongo\n> SOP for turn 3\nPASS\nFIRE AT will\nEND": "[PRESS Kongo > SOP for turn 3\nPASS\nFIRE AT will]",
		"SOP\nNOTE the mines\nEND":                                  "[SOP NOTE the mines]",
	})
}

func TestParagraphs(t *testing.T) {
	long := "Hold the ridge until the guns come up on your left and then you should"
	reads(t, map[string]string{
		"TO Xerxes:\nStay\nclose.\n\nAnn":  "[TO Xerxes Stay close.] chat",
		"TO Xerxes: Stay\nwait":            "[TO Xerxes Stay] [WAIT]",
		"TO Xerxes: " + long + "\nwait.":   "[TO Xerxes " + long + " wait.]",
		"TO Xerxes: " + long + "\nWAIT":    "[TO Xerxes " + long + "] [WAIT]",
		"TO Xerxes: a\nto kongo: b\n> old": "[TO Xerxes a] [TO Kongo b]",
	})
}

func TestTemplates(t *testing.T) {
	const left = " is still in this line. Put your own words in its place, without the angle brackets."
	reads(t, map[string]string{
		strings.Join(append(kongo.Template(), commonTemplate...), "\n"): "[]",

		"SOP\n<your plan>\n5: go\nEND":                                "[SOP 5: go]",
		"PRESS TO Kongo\n| Be polite.\n<words>\nEND":                  "[]",
		"PRESS TO <seat>\nCANCEL\nEND":                                "1-3: <seat>" + left,
		"TO Xerxes: <message>":                                        "1-1: <message>" + left,
		"TO Xerxes: a <b> c\nPOST <troops> AT <place>\nAnn":           "[TO Xerxes a <b> c] chat",
		"Valiant: FIRE AT Kirov\nResolute: <orders>\nFIRE AT Minsk\n": "[Valiant fires at Kirov] [Resolute fires at Minsk]",
	})
}
