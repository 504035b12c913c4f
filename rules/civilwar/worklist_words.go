package civilwar

import (
	"fmt"
	"strings"

	"example.org/umpire/rules/lazy"
)

// fate says what is to become of a dispatch, as of a turn's close.
func (d *dispatch) fate(turn int) string {
	switch {
	case d.Due == nil:
		return "lost"
	case d.carriedOut(turn) && d.Anticipated:
		return "to be carried out now, if beneficial"
	case d.carriedOut(turn):
		return "to be carried out now"
	case *d.Due > turn:
		return fmt.Sprintf("due in turn %d", *d.Due)
	case !d.Order:
		return "arrived"
	case d.Effect > turn:
		return fmt.Sprintf("to be carried out in turn %d", d.Effect)
	case d.Effect == 0 && d.roll(acceptanceTable) != nil:
		return d.roll(acceptanceTable).Result
	}
	return "arrived"
}

// ends names a letter's sender and addressee, and tells an order from a message.
func (l letter) ends() string {
	if l.Order {
		return fmt.Sprintf("%s orders %s", l.From, l.addressee())
	}
	return fmt.Sprintf("%s to %s", l.From, l.addressee())
}

func rollLines(d *dispatch) string {
	lines := make([]string, len(d.Rolls))
	for i, r := range d.Rolls {
		lines[i] = rollLine(r, d.Attack)
	}
	return strings.Join(lines, " ")
}

// rollLine spells a roll, both ways where an attack would matter.
func rollLine(r roll, attack bool) string {
	line := strings.ToUpper(r.Table[:1]) + r.Table[1:] + " " + spellRoll(r)
	switch {
	case r.Otherwise != nil && attack:
		line += " That takes it for an attack. If it is none: " + spellRoll(*r.Otherwise)
	case r.Otherwise != nil:
		line += " That takes it for no attack. If it is one: " + spellRoll(*r.Otherwise)
	}
	return line
}

// spellRoll gives the sum and what it means: "7, -2 isolated = 5: wavers."
func spellRoll(r roll) string {
	terms := []string{fmt.Sprint(r.Dice)}
	for _, m := range r.Modifiers {
		terms = append(terms, fmt.Sprintf("%+d %s", m.By, m.Why))
	}
	sum := strings.Join(terms, ", ")
	if len(r.Modifiers) > 0 {
		sum += fmt.Sprintf(" = %d", r.Total)
	}
	return sum + ": " + impliedVerb().ReplaceAllString(strings.TrimSuffix(r.Result, "."), "") + "."
}

// impliedVerb is the word of a result that the name of its table has said.
var impliedVerb = lazy.Regexp(`^(?:arrives|implemented|executed) `)
