package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/cards"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// printLog tells all that has happened since the last report, phase by phase.
func printLog(v *state.View, d *rules.Document) {
	if len(v.Log) == 0 {
		return
	}
	d.Heading("What has happened")
	for _, e := range v.Log {
		if e.Kind == state.EventLapsed && v.Me != nil {
			d.Alert("%s", e.Text)
		}
	}
	told := find.All(v.Log, func(e state.Event) bool {
		played := e.Kind == state.EventCard && e.Text == cards.CausePlay // the next event tells of it
		return !played && (e.Kind != state.EventLapsed || v.Me == nil)
	})
	for _, chapter := range eventRuns(told, func(a, b state.Event) bool { return a.Turn == b.Turn && a.Phase == b.Phase }) {
		title := phaseTitle(chapter[0].Turn, chapter[0].Phase)
		if p := chapter[0].Phase; p != state.PhaseBattle && p != state.PhaseInvasion {
			titledList(d, title, tellEvents(v, chapter))
			continue
		}
		// Fights go on side by side, but are easier to follow one at a time.
		slices.SortStableFunc(chapter, func(a, b state.Event) int { return cmp.Compare(uint(a.Hex), uint(b.Hex)) })
		for _, fight := range eventRuns(chapter, func(a, b state.Event) bool { return a.Hex == b.Hex }) {
			if hex := fight[0].Hex; hex != state.Nowhere {
				titledList(d, title+" at "+placeAndHex(v.Game, hex), tellEvents(v, fight))
			} else {
				titledList(d, title, tellEvents(v, fight))
			}
		}
	}
}

// eventRuns cuts events into runs of neighbours that are alike.
func eventRuns(events []state.Event, alike func(a, b state.Event) bool) [][]state.Event {
	var runs [][]state.Event
	for start, end := 0, 1; start < len(events); end++ {
		if end == len(events) || !alike(events[start], events[end]) {
			runs, start = append(runs, events[start:end]), end
		}
	}
	return runs
}

// sameEntry reports whether two of the ledger's events read as one sentence.
func sameEntry(a, b state.Event) bool {
	return (a.Kind == state.EventUnits || a.Kind == state.EventCard) && a.Kind == b.Kind && a.Race == b.Race &&
		a.Hex == b.Hex && a.Planet == b.Planet && a.Text == b.Text && a.Round == b.Round && (a.Amount < 0) == (b.Amount < 0)
}

func tellEvents(v *state.View, events []state.Event) []string {
	var lines []string
	for _, run := range eventRuns(events, sameEntry) {
		line := tellEvent(v, run)
		if secret := run[0].Secret; secret != "" && v.Me == nil {
			line = fmt.Sprintf("To %s only: %s", v.NameOf(secret), line)
		}
		lines = append(lines, line)
	}
	return lines
}

// tellEvent puts a run into words. Any kind but the ledger's brings its own.
func tellEvent(v *state.View, run []state.Event) string {
	e := run[0]
	var what string
	switch e.Kind {
	case state.EventCredits:
		what = words.Count(max(e.Amount, -e.Amount), "credit")
	case state.EventUnits:
		var units state.Force
		for _, part := range run {
			units = units.Plus(part.Unit, max(part.Amount, -part.Amount))
		}
		what = units.String() + " at " + cmp.Or(e.Planet, v.Place(e.Hex))
	case state.EventCard:
		what = tellCards(run)
	default:
		return e.Text + tellDice(e)
	}
	verb := "gains"
	if e.Amount < 0 {
		verb = map[state.EventKind]string{state.EventCredits: "pays", state.EventUnits: "loses", state.EventCard: "gives up"}[e.Kind]
	}
	return fmt.Sprintf("%s %s %s (%s).", v.NameOf(e.Race), verb, what, e.Text)
}

func tellCards(run []state.Event) string {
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
func tellDice(e state.Event) string {
	switch {
	case len(e.Dice) > 0:
	case e.Kind != state.EventRoll:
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
