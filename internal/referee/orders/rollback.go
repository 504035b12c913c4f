package orders

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A rollback is the order to undo some closes, or all since a named step.
type rollback struct {
	Repeatable
	steps int
	to    string
}

var rollbackForms = []rules.Form{
	{Pattern: "ROLLBACK TO <step>", Help: "Go back to a step that has closed.", Read: readRollbackTo},
	{Pattern: "ROLLBACK [<number of steps>]", Help: "Undo the last close or several, or reopen a finished game. The lines below it are for the reopened step.", Read: readRollback},
	{Pattern: "ROLL BACK TO <step>", Read: readRollbackTo},
	{Pattern: "ROLL BACK [<number of steps>]", Read: readRollback},
}

var stepsShape = lazy.Regexp(`(?i)^(?:by\s+)?(\d{1,6})(?:\s*steps?)?$`)

func readRollback(l *rules.Line) ([]rules.Order, error) {
	parts := stepsShape().FindStringSubmatch(cmp.Or(TrimStop(l.Get("number of steps")), "1"))
	const advice = "Write ROLLBACK alone to undo the last close, ROLLBACK 3 to undo three, or ROLLBACK TO and a step's name."
	if parts == nil {
		return nil, words.Doubt(advice)
	}
	steps, _ := strconv.Atoi(parts[1]) // the pattern allows only a few digits
	if steps == 0 {
		return nil, words.Refuse(advice)
	}
	return One(rollback{steps: steps})
}

func readRollbackTo(l *rules.Line) ([]rules.Order, error) {
	return One(rollback{to: TrimStop(l.Get("step"))})
}

func (r rollback) String() string {
	switch {
	case r.to != "":
		return "ROLLBACK TO " + r.to
	case r.steps > 1:
		return "ROLLBACK " + strconv.Itoa(r.steps)
	}
	return "ROLLBACK"
}

// obey only reports, as rollBackFirst has done the work.
func (rollback) obey(run *Run) (string, error) { return run.rolledBack.said, nil }

// rolledBack is what a run knows once its ROLLBACK is done.
type rolledBack struct {
	from string // the step that the input answers
	said string
}

func isRollback(c typed) bool {
	_, ok := c.command.(rollback)
	return ok
}

// doWithRollback carries out an input with a ROLLBACK, whole or not at all. Its
// other lines can only be judged in the reopened step, so it is first tried on
// a copy of the game.
func doWithRollback(run *Run, answer Answer) error {
	tried, err := onCopy(run)
	if err != nil {
		return err
	}
	if err := rollBackFirst(tried, func(rules.Document, txn.MailInfo) error { return nil }); err != nil {
		return err
	}
	switch refusals := tried.Receipt.Refusals(); {
	case run.Has(Check):
		run.Receipt = tried.Receipt
		run.Receipt.Preview, run.Receipt.view = true, nil
	case len(refusals) > 0:
		run.Receipt = Receipt{Account: fate.Open(run.Input.Text), notRolledBack: true}
		for _, refused := range refusals {
			run.Receipt.Account.Enter(refused)
		}
		run.Receipt.abandon()
	default:
		return rollBackFirst(run, answer)
	}
	return sendReceipt(run, answer)
}

// rollBackFirst rolls back, and then reads and runs the input in the reopened step.
func rollBackFirst(run *Run, answer Answer) error {
	i := slices.IndexFunc(run.commands, isRollback)
	line, from := run.commands[i], run.Game.Step
	order, _ := line.command.(rollback)
	run.Receipt = Receipt{spans: run.Receipt.spans, OnPage: run.Receipt.OnPage}
	var said string
	err := cmp.Or(mayRollBack(run, order), standsFirst(run, i))
	if err == nil {
		said, err = game.RollBack(run.Game, game.Target{Steps: order.steps, To: order.to})
	}
	if txn.Failed(err) {
		return err
	} else if err != nil {
		run.Receipt.Refuse(line.passage, err)
		return nil
	}
	run.rolledBack, run.stale = rolledBack{from, said}, false
	run.flags, run.flagged, run.commands, run.club = slices.Clip(run.flags), nil, nil, run.club.Fresh(run.Game.Set)
	findGameFiles(run) // a finished game reads none
	if err := run.read(run.forms()); err != nil {
		return err
	}
	return run.carryOut(answer)
}

// mayRollBack refuses an input that might undo a step which its writer did not mean.
func mayRollBack(run *Run, r rollback) error {
	if run.stale && !outlivesItsStep(run, r) {
		return words.Refuse("The step that your mail answers has since closed or been rolled back. If you still mean it, send it in reply to this mail.")
	}
	if run.Input.Mail == nil || run.Input.Mail.Ref.Seat != "" || run.Released || run.NamesStep || r.to != "" {
		return nil
	}
	if run.Input.Mail.Dated().Before(run.Game.Clock.Opened.Truncate(time.Second)) || run.Game.Clock.Reopened || run.Game.Tx.Now.Before(run.Game.RolledBack.Add(24*time.Hour)) {
		return words.Refuse("The game has just moved, and your mail does not say which step it is for. If you still mean it, send it in reply to this mail.")
	}
	return nil
}

// outlivesItsStep reports whether a ROLLBACK in reply to an old mail is clear
// all the same. It cannot be a repeat, and it either names its step, or comes
// well after the last close and has no orders to put in the wrong step.
func outlivesItsStep(run *Run, r rollback) bool {
	if run.Input.Mail.Ref.Serial < run.Game.Reopening || run.Input.Mail.Ref.At.Before(run.Game.RolledBack) {
		return false
	}
	alone := run.gameText == "" && !slices.ContainsFunc(run.commands, isForStep)
	return r.to != "" || alone && !run.Input.Mail.Dated().Before(run.Game.Clock.Opened.Add(time.Hour))
}

// standsFirst refuses a ROLLBACK below lines that would read as being for the undone step.
func standsFirst(run *Run, i int) error {
	if slices.ContainsFunc(run.commands[i+1:], isRollback) {
		return words.Refuse("Write ROLLBACK once in a mail. ROLLBACK 2 undoes two closes.")
	}
	above := strings.SplitN(run.gameText, "\n", run.commands[i].passage.Line)
	above = above[:min(len(above), run.commands[i].passage.Line-1)]
	if reader.AsTyped(strings.Join(above, "\n")) != "" || slices.ContainsFunc(run.commands[:i], isForStep) {
		return words.Refuse("An order above this line would be undone by it. Write ROLLBACK first, and below it what is for the reopened step.")
	}
	return nil
}

func isForStep(c typed) bool {
	switch c.command.(type) {
	case forSeat, handout:
		return true
	}
	return closes(c.command)
}
