package suite

import (
	"slices"

	"example.org/umpire/rules"
)

// A Player writes a seat's orders from its view, as a rules.Computer does.
type Player func(rules.View) string

// mostRounds is how often the players of one step may make each other answer.
const mostRounds = 20

// PlayStep lets the players Answer, and then closes the step.
func (tb *Table) PlayStep(players map[rules.Seat]Player) {
	tb.t.Helper()
	tb.Answer(players)
	tb.runOut()
}

// Answer has each awaited seat's player order and pass, and again whenever the
// seat is awaited anew or is sent a notice. Every line must be accepted. A seat
// with no player is silent.
func (tb *Table) Answer(players map[rules.Seat]Player) {
	tb.t.Helper()
	for round := 0; tb.playRound(players); round++ {
		if round == mostRounds {
			tb.t.Fatalf("step %s: the players never finish answering each other", tb.Step().Label)
		}
	}
}

func (tb *Table) playRound(players map[rules.Seat]Player) (played bool) {
	tb.t.Helper()
	for _, seat := range tb.Seats() {
		s, player := tb.seats[seat], players[seat]
		awaited := slices.Contains(tb.Awaited(), seat)
		if player == nil || tb.Step().Over || !awaited && !s.hasNews {
			continue
		}
		tb.seats[seat] = standing{ready: s.ready}
		if text := player(tb.View(seat)); text != "" || awaited {
			tb.Order(seat, text+"\nPASS")
			played = true
		}
	}
	return played
}

// noteNews marks the seats that an outcome gives something to answer.
func (tb *Table) noteNews(outcome rules.Outcome) {
	for _, seat := range outcome.Told() {
		s := tb.seats[seat]
		s.hasNews = true
		tb.seats[seat] = s
	}
}
