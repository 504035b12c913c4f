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
		paste, found := finder.FindPaste(unseen)
		if !found {
			break
		}
		if clear(unseen[paste.First:paste.End]); isInFreeText(run, lines, paste) {
			continue
		}
		clear(lines[paste.First:paste.End])
		lines[paste.First], unseen[paste.First] = paste.Beside, paste.Beside
		name := fmt.Sprintf("what you pasted at line %d", paste.First+1)
		run.Input.Text, lifted = strings.Join(lines, "\n"), true
		run.Input.Files = append(slices.Clip(run.Input.Files), rules.File{Name: name, Type: "text/plain", Data: []byte(paste.Text)})
	}
	return lifted
}

// isInFreeText reports whether a paste stands among words for another reader.
func isInFreeText(run *Run, lines []string, paste rules.Paste) bool {
	request, line := interpretRequest(run, run.forms()), paste.First+1
	request.Text = strings.Join(slices.Concat(lines[:paste.First], []string{paste.Beside + " some words"}, lines[paste.End:]), "\n")
	request.HasFiles = true
	return slices.ContainsFunc(interpret.Read(request), func(p interpret.Piece) bool {
		unclosed := p.Kind == interpret.Refusal && !p.Puzzled && p.First < line
		return p.First <= line && line <= p.Last && (p.FreeText || unclosed)
	})
}
