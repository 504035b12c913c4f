package civilwar

import (
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/phrase"
)

func TestAModeratorsGuessIsAskedAbout(t *testing.T) {
	m, _ := moderated(t, "").Game().View(rules.Moderator).(phrase.Speaker)
	grammar := phrase.New(func(string) bool { return false }, m.Vocabulary())
	for line, guess := range map[string]bool{
		"I think Cutler is dead":             true,
		"Cutler is dead. Probably.":          true,
		"Cutler will move to 5,5":            true,
		"Cutler would like to see Wadsworth": true,
		"Cutler is dead":                     false,
		"Cutler has moved to 5,5":            false,
		"Cutler can see Wadsworth":           false,
	} {
		reading, err := grammar.Read(line, phrase.Context{})
		if err != nil || (reading.Doubt != "") != guess {
			t.Errorf("%q: doubt %q, error %v", line, reading.Doubt, err)
		}
	}
}
