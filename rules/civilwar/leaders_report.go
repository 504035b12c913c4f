package civilwar

import (
	"fmt"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/wording"
	"example.org/umpire/rules/words"
)

// A leadersReport is REPORT: a non-player's word, without a roll (section 6).
type leadersReport struct {
	from, to rules.Seat
	seat     rules.Seat // of the reader
	text     string
}

func (leadersReport) Slot() rules.Slot         { return rules.AtOnce() }
func (r leadersReport) Audience() []rules.Seat { return []rules.Seat{r.seat} }

func (r leadersReport) String() string {
	return fmt.Sprintf("REPORT FROM %s TO %s\n%s\nEND", r.from, r.to, r.text)
}

func (m moderator) readReport(l *rules.Line) ([]rules.Order, error) {
	from, err := m.lookUp(l.Get("leader"))
	if err != nil {
		return nil, err
	}
	to, err := m.lookUp(l.Get("player"))
	switch {
	case err != nil:
		return nil, err
	case from.Side != to.Side:
		return nil, words.Refuse("%s and %s are on different sides, so the report was not sent.", from.Name, to.Name)
	case !to.player():
		return nil, words.Refuse("%s has no player to read a report.", to.Name)
	}
	return []rules.Order{leadersReport{from.Name, to.Name, to.seat(), l.Body}}, nil
}

func (r leadersReport) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	l := letter{From: r.from, To: r.to, Text: r.text, Sent: g.Turn}
	said := fmt.Sprintf("It goes in %s's report for turn %d.", r.to, g.Turn+1)
	if !g.Commanders.find(r.from).with(g.Commanders.find(r.to)) { // section 8
		if l.Text, l.Censored = wording.Censor(l.Text); l.Censored > 0 {
			said += fmt.Sprintf(" As the two are not in one hex, it goes without its %s.", words.Count(l.Censored, "hex number"))
		}
	}
	g.Reports = append(g.Reports, report{letter: l, Due: g.Turn + 1})
	return answered(said)
}
