package referee

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A rollback is the order to undo some closes, or all since a named step.
type rollback struct {
	repeatable
	steps int
	to    string
}

var rollbackForms = []rules.Form{
	{Pattern: "ROLLBACK TO <step>", Help: "Go back to a step that has closed.", Read: readRollbackTo},
	{Pattern: "ROLLBACK [<number of steps>]", Help: "Undo the last close or several, or reopen a finished game. The lines below it are for the reopened step.", Read: readRollback},
	{Pattern: "ROLL BACK TO <step>", Read: readRollbackTo},
	{Pattern: "ROLL BACK [<number of steps>]", Read: readRollback},
}

var stepsShape = regexp.MustCompile(`(?i)^(?:by\s+)?(\d{1,6})(?:\s*steps?)?$`)

func readRollback(l *rules.Line) ([]rules.Order, error) {
	parts := stepsShape.FindStringSubmatch(cmp.Or(trimStop(l.Get("number of steps")), "1"))
	const advice = "Write ROLLBACK alone to undo the last close, ROLLBACK 3 to undo three, or ROLLBACK TO and a step's name."
	if parts == nil {
		return nil, words.Doubt(advice)
	}
	steps, _ := strconv.Atoi(parts[1]) // the pattern allows only a few digits
	if steps == 0 {
		return nil, words.Refuse(advice)
	}
	return one(rollback{steps: steps})
}

func readRollbackTo(l *rules.Line) ([]rules.Order, error) {
	return one(rollback{to: trimStop(l.Get("step"))})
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
func (rollback) obey(e *errand) (string, error) { return e.rolledBack.said, nil }

// rolledBack is what an errand knows once its ROLLBACK is done.
type rolledBack struct {
	from string // the step that the paper answers
	said string
}

func isRollback(c typed) bool {
	_, ok := c.command.(rollback)
	return ok
}

// mustRollBack reports whether the paper has a ROLLBACK that is yet to be done.
func (e *errand) mustRollBack() bool {
	return e.proven && !e.muddled && e.rolledBack.from == "" && slices.ContainsFunc(e.commands, isRollback)
}

// runRollback carries out a paper with a ROLLBACK, whole or not at all. Its
// other lines can only be judged in the reopened step, so it is first tried
// on a copy of the game.
func (e *errand) runRollback() {
	trial := e.understudy()
	if trial == nil {
		return
	}
	trial.rollBackFirst()
	switch {
	case e.fail(trial.err):
	case e.has(check):
		e.receipt = trial.receipt
		e.receipt.preview, e.receipt.view = true, nil
		e.answer(e.writeReceipt())
	case len(trial.receipt.refusals()) > 0:
		e.receipt = receipt{account: fate.Open(e.text), notRolledBack: true}
		for _, refused := range trial.receipt.refusals() {
			e.receipt.account.Enter(refused)
		}
		e.receipt.abandon()
		e.answer(e.writeReceipt())
	default:
		e.rollBackFirst()
	}
}

// rollBackFirst rolls back, and then reads and runs the paper in the reopened step.
func (e *errand) rollBackFirst() {
	i := slices.IndexFunc(e.commands, isRollback)
	line, from := e.commands[i], e.Step
	order, _ := line.command.(rollback)
	e.receipt = receipt{spans: e.receipt.spans, onPage: e.receipt.onPage}
	var said string
	err := cmp.Or(e.mayRollBack(order), e.standsFirst(i))
	if err == nil {
		said, err = e.rollBack(order)
	}
	if err != nil {
		e.receipt.refuse(line.passage, err)
	}
	if err != nil || e.err != nil {
		return
	}
	if e.rolledBack = (rolledBack{from, said}); e.has(check) {
		e.receipt.notes = append(e.receipt.notes, "ROLLBACK would reopen "+e.Step+".")
	}
	e.stale = false
	e.flags, e.flagged, e.commands, e.visit = slices.Clip(e.flags), nil, nil, e.newVisit(e.chair.Person, e.mail)
	e.findGameFiles() // a finished game reads none
	e.read(e.forms())
	e.run()
}

// mayRollBack refuses a paper that might undo a step which its writer did not mean.
func (e *errand) mayRollBack(r rollback) error {
	if e.stale && !e.outlivesItsStep(r) {
		return words.Refuse("The step that your mail answers has since closed or been rolled back. If you still mean it, send it in reply to this mail.")
	}
	if e.mail == nil || e.mail.ref.Seat != "" || e.released || e.namesStep || r.to != "" {
		return nil
	}
	if e.mail.dated().Before(e.Clock.Opened.Truncate(time.Second)) || e.Clock.Reopened || e.now.Before(e.RolledBack.Add(24*time.Hour)) {
		return words.Refuse("The game has just moved, and your mail does not say which step it is for. If you still mean it, send it in reply to this mail.")
	}
	return nil
}

// outlivesItsStep reports whether a ROLLBACK in reply to an old mail is clear
// all the same. It cannot be a repeat, and it either names its step, or comes
// well after the last close and has no orders to put in the wrong step.
func (e *errand) outlivesItsStep(r rollback) bool {
	if e.mail.ref.Serial < e.Reopening || e.mail.ref.At.Before(e.RolledBack) {
		return false
	}
	alone := e.gameText == "" && !slices.ContainsFunc(e.commands, isForStep)
	return r.to != "" || alone && !e.mail.dated().Before(e.Clock.Opened.Add(time.Hour))
}

// standsFirst refuses a ROLLBACK below lines that would read as being for the undone step.
func (e *errand) standsFirst(i int) error {
	if slices.ContainsFunc(e.commands[i+1:], isRollback) {
		return words.Refuse("Write ROLLBACK once in a mail. ROLLBACK 2 undoes two closes.")
	}
	above := strings.SplitN(e.gameText, "\n", e.commands[i].passage.Line)
	above = above[:min(len(above), e.commands[i].passage.Line-1)]
	if reader.AsTyped(strings.Join(above, "\n")) != "" || slices.ContainsFunc(e.commands[:i], isForStep) {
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
