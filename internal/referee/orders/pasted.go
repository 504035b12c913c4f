package orders

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/interpret"
	"example.org/umpire/rules"
)

// liftPastes turns the game's files that stand in the text into attachments,
// and reports whether there were any. Their lines are left blank, so that the
// others keep their numbers.
func liftPastes(run *Run) (lifted bool) {
	const mostPastes = 10
	if !run.Game.UnderWay() || run.Writer.Moderates() {
		return false
	}
	finder, finds := run.Game.Rules.View(run.Writer.Seat).(rules.PasteFinder)
	if !finds {
		return false
	}
	lines := strings.Split(run.Input.Text, "\n")
	unseen := slices.Clone(lines)
	for range mostPastes {
		data, first, end := finder.FindPaste(unseen)
		if end == 0 {
			break
		}
		if clear(unseen[first:end]); isInFreeText(run, lines, first, end) {
			continue
		}
		clear(lines[first:end])
		name := fmt.Sprintf("what you pasted at line %d", first+1)
		run.Input.Text, lifted = strings.Join(lines, "\n"), true
		run.Input.Files = append(slices.Clip(run.Input.Files), rules.File{Name: name, Type: "text/plain", Data: data})
	}
	return lifted
}

// isInFreeText reports whether some lines stand among words for another reader.
func isInFreeText(run *Run, lines []string, first, end int) bool {
	request := interpretRequest(run, run.forms())
	request.Text, request.HasFiles = strings.Join(slices.Concat(lines[:first], []string{"some words"}, lines[end:]), "\n"), true
	return slices.ContainsFunc(interpret.Read(request), func(p interpret.Piece) bool {
		return p.First <= first && first < p.Last && (p.FreeText || p.Kind == interpret.Refusal && !p.Puzzled)
	})
}
