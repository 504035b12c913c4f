package ti2

import "example.org/umpire/rules"

func (v *view) printWaitingCards(d *rules.Document) {
	titledList(d, "Action cards waiting to act", v.cardsOnTable())
}

func (v *view) printInstructions(d *rules.Document, r *race, whose string) {}
