package scenario

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// ComputerWord stands for a player's address in a seat that the computer is to play.
const ComputerWord = "computer"

// IsComputerWord reports whether what was typed for an address names the computer.
func IsComputerWord(typed string) bool {
	return !strings.Contains(typed, "@") && strings.TrimPrefix(words.Fold(typed), "the") == ComputerWord
}

// ParsePlayer is ParsePerson for a seat that the computer may take.
func ParsePlayer(text string, seat rules.Seat) (Person, error) {
	if IsComputerWord(text) {
		return computerIn(seat), nil
	}
	return ParsePerson(text)
}

func computerIn(seat rules.Seat) Person {
	return Person{Name: "The computer", Address: ComputerWord + " in " + string(seat), Computer: true}
}

// NeedsComputer refuses a rule system that only people can play.
func NeedsComputer(system rules.System) error {
	if _, plays := system.(rules.Computer); !plays {
		return words.Refuse("The computer cannot play %s, where a person judges the orders.", system.Edition().Title)
	}
	return nil
}
