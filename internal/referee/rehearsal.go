package referee

import (
	"maps"
	"slices"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// rehearse tries the paper on a copy of the game, with dice that mean nothing.
func (e *errand) rehearse() {
	e.receipt.preview = true
	for _, entered := range e.forSeats() {
		entered.rehearse(e)
	}
	if e.underWay() {
		e.rehearseOrders()
	}
	e.rehearseCommands()
}

func (e *errand) rehearseOrders() {
	if e.comesLate() {
		e.settleGame(e.tryLate(e.chair.Seat, e.gameText))
		e.receipt.notes = append(e.receipt.notes, "The step has closed, so these orders would count only if the moderator admitted them.")
		return
	}
	game, s := e.copyOfGame(), e.submission()
	s.Preview = true
	e.take(reader.Submit(game, *s, rules.Env{Dice: rules.NewDice(""), Arrived: e.arrived, Now: e.now, Deadline: e.Clock.Deadline}))
	e.receipt.view = game.View(e.chair.Seat)
}

// understudy returns the errand at a copy of its table as last stored, of
// which nothing is ever committed. It is nil if the sitting has failed.
func (e *errand) understudy() *errand {
	look := e.aside()
	trial := *e
	trial.enclosed = maps.Clone(e.enclosed)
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
	for _, kind := range []fate.Kind{fate.Refused, fate.PassedOn, fate.Courtesy} {
		for _, entry := range tried.account.Settled(kind) {
			e.receipt.account.Enter(entry)
		}
	}
	maps.Copy(e.enclosed, tried.enclosed)
	skipped, refused := slices.Concat(tried.repeats, tried.withheld), tried.refusals()
	var deeds []deed
	for _, c := range e.commands {
		span := e.receipt.spanAt(c.passage.Line, "")
		if i := slices.Index(skipped, c.String()); i >= 0 {
			skipped = slices.Delete(skipped, i, i+1)
		} else if !slices.ContainsFunc(refused, func(entry fate.Entry) bool { return entry.Span == span }) {
			deeds = append(deeds, deed{order: c.String()})
			e.receipt.settle(c.passage, fateOf(c.command))
		}
	}
	e.receipt.done = append(deeds, e.receipt.done...)
	if !e.chair.moderates() {
		e.settleChat()
	}
	for _, file := range e.looseFiles() {
		e.receipt.account.SettleFile(file.Name, fate.Obey())
	}
}

// A trial is what came of a paper's commands on a copy of the game.
type trial struct {
	receipt
	enclosed map[string]bool
}

func (e *errand) tryCommands() trial {
	// After a ROLLBACK the table is already a copy, and unlike the stored one.
	if !e.proven || e.rolledBack.from != "" || len(e.paper.files) == 0 && !slices.ContainsFunc(e.commands, func(c typed) bool { return e.mayTry(c.command) }) {
		return trial{}
	}
	double := e.understudy()
	if double == nil || double.chair == nil {
		return trial{}
	}
	double.Seed, double.rehearsal, double.released = "", true, true
	double.receipt = receipt{account: e.receipt.account.Clone(), spans: e.receipt.spans, acts: e.receipt.acts, read: e.receipt.read}
	double.enclosed = map[string]bool{}
	double.obey(func(c command) bool { return e.mayTry(c) && !closes(c) })
	double.passOnFiles()
	double.obey(func(c command) bool { return e.mayTry(c) && closes(c) })
	e.fail(double.err)
	return trial{double.receipt, double.enclosed}
}

// mayTry reports whether a command's refusal would be both true and no secret.
func (e *errand) mayTry(c command) bool {
	switch c.(type) {
	case forSeat:
		return false // it has a rehearsal of its own
	case announcement, extend, handout, pause, resolve, resume, roll, setDeadline:
		return true
	}
	// The rest speak of seats, which a moderator's orders to the game may
	// change, and which one who plays must not probe unseen.
	return !e.chair.moderates() || !e.blind(e.chair) && e.gameText == ""
}
