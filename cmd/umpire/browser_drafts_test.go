//go:build servers

package main

import (
	"strings"
	"testing"

	"example.org/umpire/rules"
)

func TestTheDesksButtonsKeepASitrep(t *testing.T) {
	e := openEvening(t, "sfb")
	for !strings.HasSuffix(e.summary().Step, "review") {
		e.resolve()
	}
	step := e.summary().Step
	e.visit(rules.Moderator)
	e.write("SITREP\nA comet passes.")
	e.shoot("typed")
	e.press("RESOLVE")
	e.holds("RESOLVE\n\nSITREP\nA comet passes.")
	e.sees("would be refused", "RESOLVE would not be done")
	e.shoot("unfinished")

	e.write("SITREP\nA comet passes.\nEND")
	for range 2 {
		e.press("RESOLVE")
		e.holds("RESOLVE\n\nSITREP\nA comet passes.\nEND")
	}
	e.sees("Every line is understood")
	e.shoot("preview")
	if now := e.summary().Step; now != step {
		t.Fatalf("a button moved the game from %s to %s", step, now)
	}
	e.press("File these orders")
	e.sees(step + " is closed.")
	e.visit("Xerxes")
	e.sees("A comet passes.")

	e.visit(rules.Moderator)
	e.write("SITREP\nThe comet strikes.\nEND\nFINISH DRAW")
	e.press("Preview the receipt")
	e.press("File these orders")
	e.visit("Xerxes")
	e.sees("The game is a draw.", "The comet strikes.")
	e.shoot("finished")
}

func TestAFreshLinkKeepsTheDraft(t *testing.T) {
	const typed = "NOTE\nA long and careful letter.\nEND"
	e := openEvening(t, "sfb")
	e.visit("Xerxes")
	e.write(typed)
	e.resolve()
	e.press("Preview the receipt")
	e.sees("a step that has closed")
	e.holds(typed)
	e.shoot("stale")

	e.write(typed + "\nSTATUS")
	e.press("Mail me a fresh link")
	e.sees("on its way")
	e.holds(typed + "\nSTATUS")
	e.shoot("asked")

	e.visit("Xerxes")
	e.sees("What you wrote before")
	e.holds(typed + "\nSTATUS")
	e.shoot("restored")
	e.press("Preview the receipt")
	e.press("File these orders")
	e.sees("Receipt", "A long and careful letter.")
	e.press("Back to your page")
	e.holds("")
}

// resolve closes the step, as the operator.
func (e *evening) resolve() {
	e.t.Helper()
	e.operate("game", "resolve", gameID)
}

// holds checks the page's text box.
func (b *browser) holds(want string) {
	b.t.Helper()
	if got := ask[string](b, `document.querySelector("textarea").value`); got != want {
		b.t.Fatalf("the form holds %q, want %q", got, want)
	}
}
