package civilwar_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/umpire/internal/report"
	"example.org/umpire/rules"
)

// TestTheModeratorsWorkload measures turns 100 to 110 of Gettysburg, in which a
// third of the seats send a dispatch, as they have since turn 90. It counts the
// worklist's lines of plain text, and the most that the moderator can be asked
// to type: a LOCATE for every position wanted, a FILE for each side, and RESOLVE.
func TestTheModeratorsWorkload(t *testing.T) {
	c := openGettysburg(t, true)
	everyone := slices.Concat(c.armies...)
	generals := generalsOf(everyone)
	goals := [][]string{{"Cemetery Hill", "Culp's Hill", "Cemetery Ridge", "Little Round Top"}, {"Oak Hill", "Seminary Ridge", "Benner's Hill", "Gettysburg"}}
	for i, g := range generals {
		side := slices.IndexFunc(c.armies, func(army []rosterLine) bool { return slices.Contains(army, g) })
		c.Order(g.Name, "MOVE TO "+goals[side][i%4])
	}
	for c.Step().Turn < 90 {
		c.ResolveTurns(90 - c.Step().Turn)
	}
	var read, typed []int
	for turn := 90; turn <= 110; turn++ {
		for i, g := range generals {
			c.Order(g.Name, turnsMail(everyone, g, turn, i))
		}
		if c.Resolve(); turn >= 100 {
			worklist := report.Plain(c.View(rules.Moderator).Report())
			read, typed = append(read, strings.Count(worklist, "\n")), append(typed, len(ledgerOf(t, c.Table).Wanted)+len(c.armies)+1)
		}
		c.Resolve()
	}
	slices.Sort(read)
	slices.Sort(typed)
	t.Logf("lines to read: %v; to type: %v", read, typed)
	if median := len(read) / 2; read[median] > 48 || typed[median] > 10 {
		t.Error("the median turn has over a screen of 48 lines to read, or over 10 to type")
	}
}

// turnsMail is a dispatch in every third turn. Two in three of those are
// orders, if the general has a non-player to give them to.
func turnsMail(everyone []rosterLine, g rosterLine, turn, place int) string {
	const message = "To: %s\nThe enemy is in force before me. What are your wishes?"
	juniors := slices.DeleteFunc(slices.Clone(everyone), func(l rosterLine) bool { return l.ReportsTo != g.Name })
	leaders := slices.DeleteFunc(slices.Clone(juniors), func(l rosterLine) bool { return l.Player })
	switch {
	case (turn+place)%3 != 0:
		return "PASS"
	case len(leaders) > 0 && (turn/3+place/3)%3 != 0:
		return fmt.Sprintf("To: %s\nAdvance to the ridge in your front and hold it.", leaders[turn/3%len(leaders)].Name)
	case g.ReportsTo == "":
		return fmt.Sprintf(message, generalsOf(juniors)[0].Name)
	}
	return fmt.Sprintf(message, g.ReportsTo)
}
