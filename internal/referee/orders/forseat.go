package orders

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// forSeat is orders that the moderator enters on a player's behalf.
type forSeat struct {
	Repeatable
	seat  rules.Seat
	lines []string
	line  int // of the script, where the block starts
}

func (run *Run) readFor(l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(run.Game.Rules.Terms()).Find("seat", l.Get("seat"))
	if err != nil && !strings.HasPrefix(l.Text, "FOR") {
		return nil, err // "For now, hold on."
	}
	var view rules.View
	if err == nil && run.Game.UnderWay() {
		view = viewForReading(run, seat)
	}
	lines, closed := takeOrders(l, view)
	switch {
	case err != nil:
		return nil, err
	case !run.Game.UnderWay():
		return nil, run.Game.NeedsPlay()
	case run.Game.IsBlind(run.Writer):
		return nil, words.Refuse("As you also play, you cannot order for another seat. Whoever runs the server can.")
	case run.Game.Holder(seat) == nil:
		return nil, words.Refuse("%s has no player.", seat)
	case !closed:
		return nil, words.Refuse("Close %s's orders with a line that says just END. None of them was entered.", seat)
	}
	return One(forSeat{seat: seat, lines: lines})
}

func viewForReading(run *Run, seat rules.Seat) rules.View {
	if run.seatViews == nil {
		run.seatViews = map[rules.Seat]rules.View{}
	}
	if run.seatViews[seat] == nil {
		run.seatViews[seat] = run.Game.Rules.View(seat)
	}
	return run.seatViews[seat]
}

// takeOrders takes a seat's orders and their END. They may hold blocks with
// ENDs of their own, so the seat's reader has to say which END is the last.
func takeOrders(l *rules.Line, view rules.View) (lines []string, closed bool) {
	const mostLines = 500
	var moderators []bool // whether the line would be an order of the moderator's
	for ahead := *l; len(lines) < mostLines; ahead.Take() {
		line, ok := ahead.Peek()
		if !ok || strings.HasPrefix(strings.TrimSpace(line), "FOR ") && ahead.AtOrder() {
			break
		}
		lines, moderators = append(lines, line), append(moderators, ahead.AtOrder())
	}
	limit := len(lines)
	for r := reader.New(strings.Join(lines, "\n"), filingForms, view, nil); ; {
		if end, ok := r.AtEnd(); ok && view != nil {
			limit = end
			break
		}
		p, ok := r.Next()
		if !ok {
			break
		}
		if len(p.Orders) == 0 && moderators[p.Line-1] {
			limit = p.Line - 1
			break
		}
	}
	end := limit
	for end > 0 && !strings.EqualFold(strings.Trim(lines[end-1], " \t.*"), "END") {
		end--
	}
	if closed = end > 0; !closed {
		end = limit
	}
	for range end {
		l.Take()
	}
	return lines[:end], closed
}

// addForSeat adds a block to the input's commands, unless they have too many such.
func addForSeat(run *Run, f forSeat, p reader.Passage) {
	if len(run.forSeats()) == mostForSeats {
		run.Receipt.Refuse(p, words.Refuse("A mail can hold at most %d FOR blocks. Send this one again in another.", mostForSeats))
		return
	}
	f.line = p.Line
	run.commands = append(run.commands, typed{f, p})
}

func (run *Run) forSeats() (blocks []forSeat) {
	for _, c := range run.commands {
		if f, ok := c.command.(forSeat); ok {
			blocks = append(blocks, f)
		}
	}
	return blocks
}

func (f forSeat) String() string { return "FOR " + string(f.seat) }

// read reads the lines as the seat's own.
func (f forSeat) read(run *Run, flags ...Flag) (*Run, error) {
	inner := &Run{
		Game: run.Game, Writer: run.Game.Holder(f.seat), Input: Input{Text: strings.Join(f.lines, "\n"), Arrived: run.Input.Arrived},
		Proven: true, forSeat: true, flags: flags, club: run.club.Fresh(run.Game.Set),
	}
	if inner.Writer == nil { // a line above has emptied the seat
		return nil, words.Refuse("%s has no player.", f.seat)
	}
	if err := inner.read(filingForms); err != nil {
		return nil, err
	}
	for _, p := range inner.pieces {
		if p.Kind == interpret.Chat {
			inner.Receipt.Account.Settle(p.Span, fate.Refuse("These words are no order, and would reach nobody."))
		}
	}
	if run.Has(Also) {
		inner.flags = append(inner.flags, Also)
	}
	return inner, nil
}

// report folds the seat's receipt into the moderator's.
func (f forSeat) report(run, inner *Run) {
	closeAccount(inner)
	header := run.Receipt.spanAt(f.line, "").First
	for _, refused := range inner.Receipt.Refusals() {
		refused.First, refused.Last = refused.First+header, refused.Last+header
		run.Receipt.Account.Enter(refused)
	}
	run.Receipt.notes = append(run.Receipt.notes, inner.Receipt.notes...)
	writeReadings(inner, &run.Receipt.More)
	if f.isOutdated(run) {
		return
	}
	view, heading := inner.Receipt.view, "Would be on file"
	if view == nil {
		view, heading = run.Game.Rules.View(f.seat), "On file"
	}
	run.Receipt.More.Heading("%s for %s", heading, f.seat)
	run.Receipt.More.Append(view.Receipt())
}

// isOutdated reports whether so many blocks for the seat follow that there is
// no use in listing its orders yet. The lists would grow with every block.
func (f forSeat) isOutdated(run *Run) bool {
	const mostListed = 5
	later := slices.DeleteFunc(run.forSeats(), func(other forSeat) bool { return other.seat != f.seat || other.line <= f.line })
	return len(later) >= mostListed
}

func (f forSeat) preview(run *Run) error {
	inner, err := f.read(run, Check)
	if err != nil {
		return err
	}
	if err := preview(inner); err != nil {
		return err
	}
	f.report(run, inner)
	return nil
}

func (f forSeat) obey(run *Run) (string, error) {
	if run.stale {
		return "", words.Refuse("The step that your mail answers has closed. To enter these orders for %s, send them in reply to this mail.", run.Game.Step)
	}
	inner, err := f.read(run)
	if err != nil {
		return "", err
	}
	if inner.Muddled || !inner.FilesOrders() {
		inner.Receipt.Void = true
		f.report(run, inner)
		return "", words.Refuse("Nothing was entered for %s.", f.seat)
	}
	run.Game.Clock.Heard, run.Game.Quiet = true, 0
	outcome, err := submit(inner)
	if err != nil {
		return "", err
	}
	f.report(run, inner)
	updateStatus(inner)

	doc := rules.Document{Subject: "the moderator has entered orders for you"}
	doc.Text("The moderator has entered orders on your behalf. Your own mail can still replace them.")
	inner.Receipt.writeDeeds(&doc)
	if !f.isOutdated(run) {
		doc.Append(game.OnFile(run.Game, inner.Writer))
	}
	doc.Heading("What next")
	doc.Append(game.Standing(run.Game, inner.Writer))
	run.Game.Send(inner.Writer, doc, txn.MailInfo{})
	return "The player has been told.", game.CarryOut(run.Game, outcome)
}
