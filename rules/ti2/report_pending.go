package ti2

import "example.org/umpire/rules"

func (v *view) printWaitingCards(d *rules.Document) {}

func (v *view) printInstructions(d *rules.Document, r *race, whose string) {}
