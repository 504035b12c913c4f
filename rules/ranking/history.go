package ranking

import (
	"fmt"
	"slices"
)

// A Line is one event in a person's history. The lines' Points add up to the
// person's.
type Line struct {
	Day    Day
	Entry  int // 0 for what the calendar did
	Game   int // or 0
	Points int // the change
	Total  int
	Rule   string // why, in whole sentences

	wipes   bool
	private bool // it names addresses
}

// PublicHistory returns the lines that anybody may read.
func (p *Person) PublicHistory() []Line {
	return slices.DeleteFunc(slices.Clone(p.History), func(l Line) bool { return l.private })
}

func (p *Person) write(l Line) { p.History = append(p.History, l) }

// record notes the points that an entry calls for; tally has the last word.
func (p *Person) record(e *Entry, points int, rule string) {
	p.write(Line{Day: e.Day, Entry: e.Number, Game: e.Game, Points: points, Rule: rule})
}

// tally adds up a history. It waits until every entry is in, because a lost
// page changes what each later loss could cost.
func (p *Person) tally(games map[int]*Game) {
	for i := range p.History {
		l := &p.History[i]
		switch {
		case l.wipes:
			l.Points = -p.Points
		case l.Points < 0 && p.Points <= ranks[0].Points:
			l.Points = 0
			l.Rule += " Nothing is deducted: a loss never takes a total below 1."
		case l.Points > 0 && games[l.Game] != nil && games[l.Game].Forfeited != 0: // eligibility 4
			l.Rule += fmt.Sprintf(" The award of %d is taken back: the page was lost without notice on %s.", l.Points, games[l.Game].Forfeited)
			l.Points = 0
		}
		p.Points += l.Points
		l.Total = p.Points
	}
}
