//go:build servers

package main

import (
	"testing"

	"example.org/umpire/rules"
)

func TestANoteAndARequestForTimeReachTheDesk(t *testing.T) {
	e := openEvening(t, "fullthrust")
	deadline := e.summary().Deadline
	e.visit("Blue")
	e.write("NOTE\nMy ship is in dry dock.\nEND\nEXTEND 20d")
	e.press("Preview the receipt")
	e.sees("It would go to the moderator at once.", "the moderator would only be asked")
	e.misses("done at once")
	e.shoot("preview")
	e.press("File these orders")
	e.sees("the moderator has been asked")

	e.visit("Red")
	e.misses("dry dock", "20 days")
	e.visit(rules.Moderator)
	e.sees("Blue writes:", "My ship is in dry dock.", "The player of Blue asks for 20 days more")
	e.shoot("desk")
	e.write("ANNOUNCE\nBlue has more time.\nEND")
	e.press("EXTEND 20 days")
	e.sees("The deadline would move to", "Blue has more time.")
	e.press("File these orders")
	e.press("Back to your page")
	e.sees("dry dock")
	e.misses("Waiting for your answer")
	if moved := e.summary().Deadline; moved == deadline {
		t.Errorf("the deadline is still %v", moved)
	}
}
