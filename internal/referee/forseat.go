package referee

import (
	"slices"
	"strings"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/interpret"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// forSeat is orders that the moderator enters on a player's behalf.
type forSeat struct {
	repeatable
	seat  rules.Seat
	lines []string
	line  int // of the script, where the block starts
}

func (e *errand) readFor(l *rules.Line) ([]rules.Order, error) {
	seat, err := scenario.SeatNames(e.game.Terms()).Find("seat", l.Get("seat"))
	if err != nil && !strings.HasPrefix(l.Text, "FOR") {
		return nil, err // "For now, hold on."
	}
	var view rules.View
	if err == nil && e.underWay() {
		view = e.viewForReading(seat)
	}
	lines, closed := takeOrders(l, view)
	switch {
	case err != nil:
		return nil, err
	case !e.underWay():
		return nil, e.needsPlay()
	case e.blind(e.chair):
		return nil, words.Refuse("As you also play, you cannot order for another seat. Whoever runs the server can.")
	case e.books.chair(seat) == nil:
		return nil, words.Refuse("%s has no player.", seat)
	case !closed:
		return nil, words.Refuse("Close %s's orders with a line that says just END. None of them was entered.", seat)
	}
	return one(forSeat{seat: seat, lines: lines})
}

func (e *errand) viewForReading(seat rules.Seat) rules.View {
	if e.seatViews == nil {
		e.seatViews = map[rules.Seat]rules.View{}
	}
	if e.seatViews[seat] == nil {
		e.seatViews[seat] = e.game.View(seat)
	}
	return e.seatViews[seat]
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

// addForSeat adds a block to the paper's commands, unless they have too many such.
func (e *errand) addForSeat(f forSeat, p reader.Passage) {
	if len(e.forSeats()) == mostForSeats {
		e.receipt.refuse(p, words.Refuse("A mail can hold at most %d FOR blocks. Send this one again in another.", mostForSeats))
		return
	}
	f.line = p.Line
	e.commands = append(e.commands, typed{f, p})
}

func (e *errand) forSeats() (blocks []forSeat) {
	for _, c := range e.commands {
		if f, ok := c.command.(forSeat); ok {
			blocks = append(blocks, f)
		}
	}
	return blocks
}

func (f forSeat) String() string { return "FOR " + string(f.seat) }

// enter runs the lines as the seat's own errand, and folds its receipt into
// the moderator's.
func (f forSeat) enter(e *errand, flags ...flag) *errand {
	inner := &errand{table: e.table, chair: e.books.chair(f.seat), proven: true, forSeat: true, flags: flags, visit: new(visit)}
	inner.paper = paper{text: strings.Join(f.lines, "\n"), arrived: e.arrived}
	inner.read(filingForms)
	for _, p := range inner.pieces {
		if p.Kind == interpret.Chat {
			inner.receipt.account.Settle(p.Span, fate.Refuse("These words are no order, and would reach nobody."))
		}
	}
	if e.has(also) {
		inner.flags = append(inner.flags, also)
	}
	return inner
}

func (f forSeat) report(e, inner *errand) {
	inner.closeAccount()
	header := e.receipt.spanAt(f.line, "").First
	for _, refused := range inner.receipt.refusals() {
		refused.First, refused.Last = refused.First+header, refused.Last+header
		e.receipt.account.Enter(refused)
	}
	e.receipt.notes = append(e.receipt.notes, inner.receipt.notes...)
	inner.writeReadings(&e.receipt.more)
	if f.isOutdated(e) {
		return
	}
	view, heading := inner.receipt.view, "Would be on file"
	if view == nil {
		view, heading = e.game.View(f.seat), "On file"
	}
	e.receipt.more.Heading("%s for %s", heading, f.seat)
	e.receipt.more.Append(view.Receipt())
}

// isOutdated reports whether so many blocks for the seat follow that there is
// no use in listing its orders yet. The lists would grow with every block.
func (f forSeat) isOutdated(e *errand) bool {
	const mostListed = 5
	later := slices.DeleteFunc(e.forSeats(), func(other forSeat) bool { return other.seat != f.seat || other.line <= f.line })
	return len(later) >= mostListed
}

func (f forSeat) rehearse(e *errand) {
	inner := f.enter(e, check)
	inner.rehearse()
	f.report(e, inner)
}

func (f forSeat) obey(e *errand) (string, error) {
	if e.stale {
		return "", words.Refuse("The step that your mail answers has closed. To enter these orders for %s, send them in reply to this mail.", e.Step)
	}
	inner := f.enter(e)
	if inner.muddled || !inner.files() {
		inner.receipt.void = true
		f.report(e, inner)
		return "", words.Refuse("Nothing was entered for %s.", f.seat)
	}
	e.Clock.Heard, e.Quiet = true, 0
	outcome := inner.submit()
	f.report(e, inner)
	inner.settleSlate()

	doc := rules.Document{Subject: "the moderator has entered orders for you"}
	doc.Text("The moderator has entered orders on your behalf. Your own mail can still replace them.")
	inner.receipt.writeDeeds(&doc)
	if !f.isOutdated(e) {
		doc.Append(e.onFile(inner.chair, e.view(inner.chair)))
	}
	doc.Heading("What next")
	doc.Append(e.standing(inner.chair))
	e.send(inner.chair, doc, postmark{})
	e.carryOut(outcome)
	return "The player has been told.", nil
}
