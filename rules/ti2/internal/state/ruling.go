package state

import "example.org/umpire/rules"

// AskRuling holds the step for a card that Umpire cannot carry out, and tells
// the moderator what has happened (General Guidelines 13).
func AskRuling(g *Game, card, text, happened string) {
	g.Held = true
	notice := rules.Notice{To: []rules.Seat{rules.Moderator}, Document: rules.Document{Subject: "a ruling is needed on " + card}}
	notice.Text("%s It has no automated effect, so the step is on hold for your ruling.", happened)
	notice.Quote(card, text)
	notice.Text("Carry it out with SET, GIVE, TAKE, ADD, REMOVE or EFFECT, and end your mail with a line RULED. HELP has the forms.")
	g.Out.Notices = append(g.Out.Notices, notice)
}

// StaysOpen reports whether the step must open, or stay so, though it awaits
// nobody: it is on hold, or a card waits for an answer.
func StaysOpen(g *Game) bool { return g.Held || len(g.PlaysAt(PlayWaiting)) > 0 }
