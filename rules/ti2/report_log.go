package ti2

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// printLog tells all that has happened since the last step closed, phase by phase.
func (v *view) printLog(d *rules.Document) {
	if len(v.Log) == 0 {
		return
	}
	d.Heading("What has happened")
	for _, e := range v.Log {
		if e.Kind == evLapsed && v.me != nil {
			d.Alert("%s", e.Text)
		}
	}
	told := filter(v.Log, func(e event) bool {
		played := e.Kind == evCard && e.Text == causePlay // the next event tells of it
		return !played && (e.Kind != evLapsed || v.me == nil)
	})
	for _, chapter := range eventRuns(told, func(a, b event) bool { return a.Turn == b.Turn && a.Phase == b.Phase }) {
		title := momentOf(chapter[0].Turn, chapter[0].Phase)
		if p := chapter[0].Phase; p != phaseBattle && p != phaseInvasion {
			titledList(d, title, v.tellEvents(chapter))
			continue
		}
		// Fights go on side by side, but are easier to follow one at a time.
		slices.SortStableFunc(chapter, func(a, b event) int { return cmp.Compare(uint(a.Hex), uint(b.Hex)) })
		for _, fight := range eventRuns(chapter, func(a, b event) bool { return a.Hex == b.Hex }) {
			if hex := fight[0].Hex; hex != nowhere {
				titledList(d, title+" at "+v.address(hex), v.tellEvents(fight))
			} else {
				titledList(d, title, v.tellEvents(fight))
			}
		}
	}
}

// eventRuns cuts events into runs of neighbours that are alike.
func eventRuns(events []event, alike func(a, b event) bool) [][]event {
	var runs [][]event
	for start, end := 0, 1; start < len(events); end++ {
		if end == len(events) || !alike(events[start], events[end]) {
			runs, start = append(runs, events[start:end]), end
		}
	}
	return runs
}

// sameEntry reports whether two of the ledger's events read as one sentence.
func sameEntry(a, b event) bool {
	return (a.Kind == evUnits || a.Kind == evCard) && a.Kind == b.Kind && a.Race == b.Race &&
		a.Hex == b.Hex && a.Planet == b.Planet && a.Text == b.Text && a.Round == b.Round && (a.Amount < 0) == (b.Amount < 0)
}

func (v *view) tellEvents(events []event) []string {
	var lines []string
	for _, run := range eventRuns(events, sameEntry) {
		line := v.tellEvent(run)
		if secret := run[0].Secret; secret != "" && v.me == nil {
			line = fmt.Sprintf("To %s only: %s", v.nameOf(secret), line)
		}
		lines = append(lines, line)
	}
	return lines
}

// tellEvent puts a run into words. Any kind but the ledger's brings its own.
func (v *view) tellEvent(run []event) string {
	e := run[0]
	var what string
	switch e.Kind {
	case evCredits:
		what = words.Count(max(e.Amount, -e.Amount), "credit")
	case evUnits:
		var units force
		for _, part := range run {
			units = units.plus(part.Unit, max(part.Amount, -part.Amount))
		}
		what = units.String() + " at " + cmp.Or(e.Planet, v.place(e.Hex))
	case evCard:
		what = tellCards(run)
	default:
		return e.Text + tellDice(e)
	}
	verb := "gains"
	if e.Amount < 0 {
		verb = map[eventKind]string{evCredits: "pays", evUnits: "loses", evCard: "gives up"}[e.Kind]
	}
	return fmt.Sprintf("%s %s %s (%s).", v.nameOf(e.Race), verb, what, e.Text)
}

func tellCards(run []event) string {
	var names []string
	for _, e := range run {
		if e.Card == "" {
			return words.Count(len(run), "action card")
		}
		names = append(names, e.Card)
	}
	return words.And(names)
}

// tellDice shows each die of an event, with the hits in brackets.
func tellDice(e event) string {
	switch {
	case len(e.Dice) > 0:
	case e.Kind != evRoll:
		return ""
	case e.Amount > 0:
		return fmt.Sprintf(" It cannot miss: %s.", words.Count(e.Amount, "hit"))
	default:
		return fmt.Sprintf(" Needing %d, it cannot hit.", e.Need)
	}
	faces := make([]string, len(e.Dice))
	for i, die := range e.Dice {
		if faces[i] = strconv.Itoa(die); e.Need > 0 && die >= e.Need {
			faces[i] = "[" + faces[i] + "]"
		}
	}
	if e.Need == 0 {
		return " Rolled: " + strings.Join(faces, " ") + "."
	}
	return fmt.Sprintf(" Needing %d: %s, %s.", e.Need, strings.Join(faces, " "), words.Count(e.Amount, "hit"))
}
