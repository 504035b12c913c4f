package orders

import (
	"maps"
	"slices"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/store"
)

// preview tries the input on a copy of the game.
func preview(run *Run) error {
	run.Receipt.Preview = true
	for _, block := range run.forSeats() {
		if err := block.preview(run); err != nil {
			return err
		}
	}
	if run.Game.UnderWay() {
		if err := previewOrders(run); err != nil {
			return err
		}
	} else if run.hasOrders() {
		run.Receipt.Note("No step is open, so there would be nothing to file.")
	}
	return previewCommands(run)
}

// Preview is Do for a page that shows what filing the input would come to.
func (run *Run) Preview(answer Answer) error {
	run.flags, run.Receipt.OnPage = append(slices.Clip(run.flags), Check), true
	return run.Do(answer)
}

func previewOrders(run *Run) error {
	if run.ComesLate() {
		verdict, err := tryLate(run, run.gameText)
		if err != nil {
			return err
		}
		settleGame(run, verdict)
		run.Receipt.Note("The step has closed, so these orders would count only if the moderator admitted them.")
		return nil
	}
	s := submission(run)
	s.Preview = true
	copied, verdict, err := submitToCopy(run.Game, *s, run.Input.Arrived)
	if err != nil {
		return err
	}
	enterVerdict(run, verdict)
	run.Receipt.view = copied.View(run.Writer.Seat)
	return nil
}

// onCopy returns the run in a copy of its game as last stored, of which nothing is ever committed.
func onCopy(run *Run) (*Run, error) {
	g, err := run.Game.Set.Scratch().Open(run.Game.ID, run.Game.By)
	if err != nil {
		return nil, err
	}
	if g.Version != run.Game.Version {
		return nil, store.ErrConflict
	}
	copied := *run
	copied.Game, copied.Writer, copied.enclosed = g, g.InEpoch(run.Writer.Epoch), maps.Clone(run.enclosed)
	return &copied, nil
}

// previewCommands finds which commands would be refused, and says what the rest would do.
func previewCommands(run *Run) error {
	tried, err := tryCommands(run)
	if err != nil {
		return err
	}
	r, found := &run.Receipt, &tried.Receipt
	r.repeats, r.withheld = append(r.repeats, found.repeats...), found.withheld
	for _, kind := range []fate.Kind{fate.Refused, fate.PassedOn, fate.Courtesy, fate.Obeyed} {
		for _, entry := range found.Account.Settled(kind) {
			r.Account.Enter(entry)
		}
	}
	maps.Copy(run.enclosed, tried.enclosed)
	r.notes = append(r.notes, found.notes...)
	deeds := found.Done
	for _, c := range run.commands {
		if !tried.trial || !mayTry(run, c.command) {
			deeds = append(deeds, Deed{Order: c.String(), Forecast: untriedForecast(run, c.command)})
			r.Settle(c.passage, fateOf(c.command))
		}
	}
	r.Done = slices.Concat(deeds, r.Done, forecastFlags(run))
	if !run.Writer.Moderates() {
		settleChat(run)
	}
	for _, file := range run.looseFiles() {
		r.Account.SettleFile(file.Name, fate.Obey())
	}
	return nil
}

// tryCommands obeys what it can on a copy of the game. The Run is empty if that is nothing.
func tryCommands(run *Run) (*Run, error) {
	anyToTry := len(run.Input.Files) > 0 || slices.ContainsFunc(run.commands, func(c typed) bool { return mayTry(run, c.command) })
	// After a ROLLBACK the game is already a copy, and unlike the stored one.
	if !run.Proven || run.rolledBack.from != "" || !anyToTry {
		return new(Run), nil
	}
	tried, err := onCopy(run)
	if err != nil || tried.Writer == nil {
		return new(Run), err
	}
	tried.Game.Seed, tried.trial = "", true
	tried.Receipt = Receipt{Account: run.Receipt.Account.Clone(), spans: run.Receipt.spans, acts: run.Receipt.acts, read: run.Receipt.read}
	tried.enclosed = map[string]bool{}
	if err := tried.obey(func(c command) bool { return mayTry(run, c) && !closes(c) }); err != nil {
		return nil, err
	}
	if tried.Writer.Moderates() {
		if err := passOnFiles(tried); err != nil {
			return nil, err
		}
	}
	return tried, tried.obey(func(c command) bool { return mayTry(run, c) && closes(c) })
}

// tense picks the words for what has been done or, in a trial, what would be.
func (run *Run) tense(done, foreseen string) string {
	if run.trial {
		return foreseen
	}
	return done
}

// mayTry reports whether a command's refusal would be both true and no secret.
func mayTry(run *Run, c command) bool {
	switch c.(type) {
	case forSeat:
		return false // it has a preview of its own
	case announcement, extend, handout, pause, resolve, resume, roll, setDeadline:
		return true
	}
	// The rest speak of seats, which a moderator's orders to the game may
	// change, and which one who plays must not probe unseen.
	return !run.Writer.Moderates() || !run.Game.IsBlind(run.Writer) && run.gameText == ""
}
