package suite

import "example.org/umpire/rules"

// A Player writes a seat's orders from its view, as a rules.Computer does.
type Player func(rules.View) string

// mostRounds is how often the players of one step may make each other answer.
const mostRounds = 20

// PlayStep has each awaited seat's player order and pass, and again whenever the
// seat is awaited anew, and then closes the step. Every line must be accepted.
// A seat with no player is silent.
func (tb *Table) PlayStep(players map[rules.Seat]Player) {
	tb.t.Helper()
	for round := 0; tb.playRound(players); round++ {
		if round == mostRounds {
			tb.t.Fatalf("step %s: the players never finish answering each other", tb.Step().Label)
		}
	}
	tb.runOut()
}

func (tb *Table) playRound(players map[rules.Seat]Player) (played bool) {
	tb.t.Helper()
	for _, seat := range tb.Awaited() {
		if player := players[seat]; player != nil && !tb.Step().Over {
			tb.Order(seat, player(tb.View(seat))+"\nPASS")
			played = true
		}
	}
	return played
}
