package orders

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A command is an order that every game has.
type command interface {
	rules.Order
	// obey carries it out, and says what was done. An error refuses it, unless it is a failure.
	obey(*Run) (string, error)
	// forecast says what obey would do, if it did not refuse.
	forecast(*Run) string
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
func (run *Run) obey(which func(command) bool) error {
	for _, c := range run.commands {
		if !which(c.command) {
			continue
		}
		said := markWithFiles(run, c.command)
		once := c.Slot() == rules.AtOnce()
		if once && !run.Has(Also) && slices.Contains(run.Writer.Orders.Said, said) {
			run.Receipt.repeats = append(run.Receipt.repeats, c.String())
			run.Receipt.Settle(c.passage, fate.LeaveAside("done already"))
			continue
		}
		if closes(c.command) && run.Receipt.hasRefusals() {
			run.Receipt.withheld = append(run.Receipt.withheld, c.String())
			run.Receipt.Settle(c.passage, fate.Refuse(notCarriedOut))
			continue
		}
		var forecast string
		if run.trial {
			forecast = c.forecast(run)
		}
		result, err := obeyWithinLimits(run, c.command)
		if txn.Failed(err) {
			return err
		}
		if why, ok := errors.AsType[declined](err); ok {
			run.Receipt.Note(string(why))
			run.Receipt.Settle(c.passage, fate.Refuse(notCarriedOut))
			continue
		}
		if err != nil {
			run.Receipt.Refuse(c.passage, err)
			continue
		}
		run.addDeed(c.command, result, forecast)
		run.Receipt.Settle(c.passage, fateOf(c.command))
		if once {
			run.Writer.Orders.Said = append(run.Writer.Orders.Said, said)
		}
	}
	return nil
}

// addDeed enters a command in the receipt. What came of a trial is never shown.
func (run *Run) addDeed(c command, result, forecast string) {
	deed := Deed{Order: c.String(), Result: result}
	if run.trial {
		deed.Result, deed.Forecast = "", forecast
	}
	run.Receipt.Done = append(run.Receipt.Done, deed)
}

// markOf stands for the words of a command, whatever their case and spacing.
func markOf(c command) string {
	return record.Hash([]byte(strings.ToLower(strings.Join(strings.Fields(c.String()), " "))))[:16]
}

// markWithFiles is markOf, but the same words with another file are no repeat.
func markWithFiles(run *Run, c command) string {
	mark := markOf(c)
	if _, speaks := c.(rules.Addressed); speaks && len(run.Input.Files) > 0 {
		return record.Hash([]byte(mark + run.attached.hash()))[:len(mark)]
	}
	return mark
}

// A declined command is not refused, so the seat stays as ready as it was.
type declined string

func (d declined) Error() string { return string(d) }
