package sfb_test

import (
	"strings"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

func TestMessagesAsPeopleTypeThem(t *testing.T) {
	long := "Close on their flagship at best speed and hold your fire, then go"
	full := strings.Repeat("x", 64)
	for typed, want := range map[string]string{
		"to xerxes: Go":                                "TO Xerxes: Go",
		"To MOWE : Go":                                 "TO Möwe: Go",
		"TO star: Go":                                  "TO Star League: Go",
		"*TO Xerxes*: Go":                              "TO Xerxes: Go",
		"TO Xerxes: At 5: go":                          "TO Xerxes: At 5: go",
		"TO Road to Glory: Go":                         "TO Road to Glory: Go",
		"TO the fleet: Go":                             "TO FLEET: Go",
		"TO Red squadron: Go":                          "TO SQUADRON: Go",
		"TO P1 Xerxes: Go":                             "TO Xerxes PRIORITY ONE: Go",
		"TO Xerxes (p1): Go":                           "TO Xerxes PRIORITY ONE: Go",
		"TO Xerxes, priority 1: Go":                    "TO Xerxes PRIORITY ONE: Go",
		"TO PRIORITY ONE FLEET: Go":                    "TO FLEET PRIORITY ONE: Go",
		"P1 TO Xerxes: Go":                             "TO Xerxes PRIORITY ONE: Go",
		"Priority One: to clear: Go":                   "TO CLEAR PRIORITY ONE: Go",
		"TO Xerxes: Go\nnow.":                          "TO Xerxes: Go now.",
		"TO Xerxes: Use anti-\ndrones":                 "TO Xerxes: Use anti-drones",
		"TO Xerxes: Go\n> quoted":                      "TO Xerxes: Go",
		"TO Xerxes: " + long + "\nto Hermes now.":      "TO Xerxes: " + long + " to Hermes now.",
		"TO Xerxes:\n" + full + "\n" + full:            "TO Xerxes: " + full + full,
		"TO Xerxes: " + strings.Repeat("e\u0301", 128): "TO Xerxes: " + strings.Repeat("é", 128),
	} {
		if a := suite.Open(t, battle(t)).Order("Kongo", typed); len(a.Filed) != 1 || a.Filed[0].String() != want {
			t.Errorf("%q is read as %q, want %q", typed, a.Filed, want)
		}
	}
}

func TestFaultyMessagesAreRefusedWithTheFix(t *testing.T) {
	for typed, fix := range map[string]string{
		"TO Xerxs: Go":                           "Did you mean Xerxes?",
		"to Enterprise: hello\nand more":         `No ship is called "Enterprise"`,
		"TO G: Go":                               "Gold or Galileo",
		"TO Kongo: Go":                           "your own ship",
		"TO Xerxes, Hermes: Go":                  "one addressee",
		"To all: Go":                             "TO FLEET for your own side",
		"TO Klingon: Go":                         "TO CLEAR",
		"To the moderator: Go":                   "NOTE",
		"TO P1: Go":                              "no addressee",
		"TO Xerxes:":                             "empty",
		"TO Xerxes stay close":                   `"TO Xerxes: your words"`,
		"to star league, stay close":             `"TO Star League: your words"`,
		"TO FLEET P1 break left":                 `"TO FLEET PRIORITY ONE: your words"`,
		"P1 TO FLEET break left":                 `"TO FLEET PRIORITY ONE: your words"`,
		"TO Xerxes go at 12:30":                  "Did you mean Xerxes?",
		"To Xerxes go to hex 2215 at 1:30":       "colon",
		"TO: Xerxes":                             "TO <addressee>: <message>",
		"TO Xerxes: " + strings.Repeat("é", 129): "129 characters",
	} {
		if a := suite.Open(t, battle(t)).Refused("Kongo", typed, fix); len(a.Filed)+len(a.Chat) > 0 {
			t.Errorf("part of %q was not refused:\n%s", typed, a)
		}
	}
}

func TestTalkIsNotAMessage(t *testing.T) {
	for _, typed := range []string{
		"To be honest, I am lost.",
		"To be clear: I am away on Friday.",
		"To clear things up, I am away.",
		"To sum up: not much.",
		"To anyone who has read this far: thanks",
		"To: Kongo",
		"P1 fires at the drone",
		"Sop up the gravy",
	} {
		if a := suite.Open(t, battle(t)).Send("Kongo", typed); a.String() != "Chat: "+typed+"\n" {
			t.Errorf("%q is not chat:\n%s", typed, a)
		}
	}
}
