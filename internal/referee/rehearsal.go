package referee

import (
	"slices"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// rehearse tries the paper on a copy of the game, with dice that mean nothing.
func (e *errand) rehearse() {
	e.receipt.preview = true
	for _, c := range e.commands {
		if entered, ok := c.command.(forSeat); ok {
			entered.rehearse(e)
		}
	}
	if e.underWay() {
		e.rehearseOrders()
	}
	e.rehearseCommands()
}

func (e *errand) rehearseOrders() {
	if e.comesLate() {
		e.receipt.refused = append(e.receipt.refused, e.tryLate(e.chair.Seat, e.gameText).Refused...)
		e.receipt.notes = append(e.receipt.notes, "The step has closed, so these orders would count only if the moderator admitted them.")
		return
	}
	game, s := e.copyOfGame(), e.submission()
	s.Preview = true
	e.receipt.take(rules.Submit(game, *s, rules.Env{Dice: rules.NewDice(""), Arrived: e.arrived, Now: e.now, Deadline: e.Clock.Deadline}))
	e.receipt.view = game.View(e.chair.Seat)
}

// understudy returns the errand at a copy of its table as last stored, of
// which nothing is ever committed. It is nil if the sitting has failed.
func (e *errand) understudy() *errand {
	look := e.aside()
	trial := *e
	if trial.table = look.open(e.ID, e.by); e.fail(look.err) {
		return nil
	}
	if trial.chair = trial.chairWhere(func(c *chair) bool { return c.Epoch == e.chair.Epoch }); trial.Version != e.Version {
		e.fail(store.ErrConflict)
		return nil
	}
	trial.answer = func(rules.Document) {}
	return &trial
}

// rehearseCommands finds which commands would be refused, and lists the rest.
// What they would come to is never shown.
func (e *errand) rehearseCommands() {
	tried := e.tryCommands()
	e.receipt.repeats, e.receipt.withheld = append(e.receipt.repeats, tried.repeats...), tried.withheld
	e.receipt.refused = append(e.receipt.refused, tried.refused...)
	skipped := slices.Concat(tried.repeats, tried.withheld)
	var deeds []deed
	for _, c := range e.commands {
		if i := slices.Index(skipped, c.String()); i >= 0 {
			skipped = slices.Delete(skipped, i, i+1)
		} else if !slices.ContainsFunc(tried.refused, func(p rules.Problem) bool { return p.Line == c.passage.Line }) {
			deeds = append(deeds, deed{order: c.String()})
		}
	}
	e.receipt.done = append(deeds, e.receipt.done...)
}

func (e *errand) tryCommands() receipt {
	// After a ROLLBACK the table is already a copy, and unlike the stored one.
	if !e.proven || e.rolledBack.from != "" || !slices.ContainsFunc(e.commands, func(c typed) bool { return e.mayTry(c.command) }) {
		return receipt{}
	}
	trial := e.understudy()
	if trial == nil || trial.chair == nil {
		return receipt{}
	}
	trial.Seed, trial.rehearsal, trial.released = "", true, true
	trial.receipt, trial.enclosed = receipt{refused: slices.Clone(e.receipt.refused)}, nil
	trial.obey(func(c command) bool { return e.mayTry(c) && !closes(c) })
	trial.obey(func(c command) bool { return e.mayTry(c) && closes(c) })
	e.fail(trial.err)
	trial.receipt.refused = trial.receipt.refused[len(e.receipt.refused):]
	return trial.receipt
}

// mayTry reports whether a command's refusal would be both true and no secret.
func (e *errand) mayTry(c command) bool {
	switch c.(type) {
	case forSeat:
		return false // it has a rehearsal of its own
	case announcement, extend, pause, resolve, resume, roll, setDeadline:
		return true
	}
	// The rest speak of seats, which a moderator's orders to the game may
	// change, and which one who plays must not probe unseen.
	return !e.chair.moderates() || !e.blind(e.chair) && e.gameText == ""
}
