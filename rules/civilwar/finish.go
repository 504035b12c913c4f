package civilwar

import "example.org/umpire/rules"

var _ rules.Finisher = (*game)(nil)

func (g *game) Finished() rules.Game {
	ended := *g
	ended.finished, ended.Reviewing = true, false
	return &ended
}

// Undelivered quotes the leaders' reports that a general's next turn report
// would have had. Couriers who are still on the road never arrive.
func (g *game) Undelivered(seat rules.Seat) (d rules.Document) {
	for _, r := range g.Reports {
		if r.To == g.Commanders.nameIn(seat) && r.dueAfter(g.Turn) {
			d.Quote(r.caption(g.Calendar.date(r.Sent)), r.Text)
		}
	}
	return d
}
