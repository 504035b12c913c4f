package cards

import (
	"testing"

	"example.org/umpire/rules/ti2/internal/box"
)

func TestEveryCardInTheBoxHasARule(t *testing.T) {
	cards := box.Standard().Actions
	for _, card := range cards {
		if _, known := cardRules()[card.Effect]; !known {
			t.Errorf("%s has no rule", card.Name)
		}
	}
	if len(cards) != 22 {
		t.Errorf("the box has %d cards, want 22", len(cards))
	}
}
