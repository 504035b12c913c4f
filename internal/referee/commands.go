package referee

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
)

// A command is an order that every game has.
type command interface {
	rules.Order
	// obey carries it out, and says what was done.
	obey(*errand) (string, error)
}

// Commands travel as orders, so a slip in one's methods would drop it in silence.
var _ = []command{
	concede{}, drop{}, resign{},
	admit{}, moreTime{}, readdress{}, staffing{},
	announcement{}, extend{}, finish{}, forSeat{}, handout{}, note{}, pause{},
	press{}, replace{}, resolve{}, resume{}, roll{}, rollback{}, setDeadline{}, start{},
}

// A typed is a command and where it stood.
type typed struct {
	command
	passage rules.Passage
}

// obey carries out some of the commands, in the order written.
func (e *errand) obey(which func(command) bool) {
	for _, c := range e.commands {
		if !which(c.command) {
			continue
		}
		said := markOf(c.command)
		once := c.Slot() == rules.AtOnce()
		if once && !e.has(also) && slices.Contains(e.chair.Slate.Said, said) {
			e.receipt.repeats = append(e.receipt.repeats, c.String())
			continue
		}
		if closes(c.command) && len(e.receipt.refused) > 0 {
			e.receipt.withheld = append(e.receipt.withheld, c.String())
			continue
		}
		result, err := c.obey(e)
		if why, declined := errors.AsType[demurral](err); declined {
			e.receipt.notes = append(e.receipt.notes, string(why))
			continue
		}
		if err != nil {
			e.receipt.refuse(c.passage, err)
			continue
		}
		e.receipt.done = append(e.receipt.done, deed{c.String(), result})
		if once {
			e.chair.Slate.Said = append(e.chair.Slate.Said, said)
		}
	}
}

// markOf stands for the words of a command, whatever their case and spacing.
func markOf(c command) string {
	return record.Hash([]byte(strings.ToLower(strings.Join(strings.Fields(c.String()), " "))))[:16]
}
