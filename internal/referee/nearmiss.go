package referee

import (
	"regexp"
	"strings"

	"example.org/umpire/rules"
)

// These are no forms, as a form would cut short a message whose last line is "help?".
var (
	queryLine = regexp.MustCompile(`(?i)^[\s*]*(help|status)\s*\?[\s*?!]*$`)
	undoLine  = regexp.MustCompile(`(?i)^[\s*]*undo[\s*.!]*$`)
)

// queried returns the flag that a passage such as "status?" asks for, or "".
func queried(p rules.Passage) flag {
	if word := queryLine.FindStringSubmatch(p.Lines[0]); word != nil && len(p.Lines) == 1 {
		return flag(strings.ToUpper(word[1]))
	}
	return ""
}

// takeNearMiss deals with a lone word that is no order, but is meant for the referee.
func (e *errand) takeNearMiss(p rules.Passage) (taken bool) {
	switch asked := queried(p); {
	case e.forSeat, len(p.Orders) > 0:
	case p.Form == nil && e.mail != nil && e.mail.ref.Purpose == forPress: // words for another player
	case asked != "":
		e.flags = append(e.flags, asked)
		return true
	case p.Form == nil && undoLine.MatchString(p.Lines[0]):
		advice := "To withdraw your orders for this step, write CANCEL. Only the moderator can reopen a step that has closed."
		if e.chair.moderates() {
			advice = "To undo the last close, write ROLLBACK."
		}
		e.receipt.refuse(p, rules.Refuse("There is no order UNDO. %s", advice))
		return true
	}
	return false
}
