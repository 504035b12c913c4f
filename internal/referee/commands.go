package referee

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/record"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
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
	passage reader.Passage
}

// obey carries out some of the commands, in the order written.
func (e *errand) obey(which func(command) bool) {
	for _, c := range e.commands {
		if !which(c.command) {
			continue
		}
		said := e.markWithFiles(c.command)
		once := c.Slot() == rules.AtOnce()
		if once && !e.has(also) && slices.Contains(e.chair.Slate.Said, said) {
			e.receipt.repeats = append(e.receipt.repeats, c.String())
			e.receipt.settle(c.passage, fate.LeaveAside("done already"))
			continue
		}
		if closes(c.command) && e.receipt.hasRefusals() {
			e.receipt.withheld = append(e.receipt.withheld, c.String())
			e.receipt.settle(c.passage, fate.Refuse(notCarriedOut))
			continue
		}
		result, err := e.obeyWithinLimits(c.command)
		if why, declined := errors.AsType[demurral](err); declined {
			e.receipt.notes = append(e.receipt.notes, string(why))
			e.receipt.settle(c.passage, fate.Refuse(notCarriedOut))
			continue
		}
		if err != nil {
			e.receipt.refuse(c.passage, err)
			continue
		}
		e.receipt.done = append(e.receipt.done, deed{c.String(), result})
		e.receipt.settle(c.passage, fateOf(c.command))
		if once {
			e.chair.Slate.Said = append(e.chair.Slate.Said, said)
		}
	}
}

// markOf stands for the words of a command, whatever their case and spacing.
func markOf(c command) string {
	return record.Hash([]byte(strings.ToLower(strings.Join(strings.Fields(c.String()), " "))))[:16]
}

// markWithFiles is markOf, but the same words with another file are no repeat.
func (e *errand) markWithFiles(c command) string {
	mark := markOf(c)
	if _, speaks := c.(rules.Addressed); speaks && len(e.paper.files) > 0 {
		return record.Hash([]byte(mark + e.attached.hash()))[:len(mark)]
	}
	return mark
}
