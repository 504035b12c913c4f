package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/fate"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/signet"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// signed reports whether the sender's domain vouches for a player's ordinary
// orders. A signed mail can be sent again by anyone who has it, so it must be
// addressed to Umpire and dated within the step.
func (e *errand) signed(w writer) bool {
	m := e.mail
	if m.From.Address != w.Address || w.moderates() || e.has(confirm) || e.has(newKey) || e.leaving() != nil || wants[newAddress](e.visit) || wants[award](e.visit) {
		return false
	}
	return e.vouchedFor(m, e.Clock.Opened)
}

// vouchedFor reports whether a mail to Umpire, written since a time, has its domain's signature.
func (s *sitting) vouchedFor(m *incoming, since time.Time) bool {
	// The signature is that of the domain in the header.
	if s.DNS == nil || m.sentFrom != "" || !slices.ContainsFunc(m.Recipients, s.isOurs) || m.Date.Before(since.Truncate(time.Second)) {
		return false
	}
	err := signet.Check(s.ctx, s.DNS, m.raw, m.From.Address)
	if err != nil && !errors.Is(err, signet.ErrUnsigned) {
		s.log.Info("a signature proves nothing", "letter", m.stored.ID, "cause", secret.Scrub(shorten(err.Error(), 400)))
	}
	s.fail(s.ctx.Err()) // a lookup cut short by shutdown is no verdict
	return err == nil
}

// whyHold says why a mail must be confirmed before it counts, if it must.
func (e *errand) whyHold(w writer) string {
	const outdated = "It was written before the mail that is now on file, and would undo that one."
	m := e.mail
	switch {
	case m.From.Address != w.Address:
		why := fmt.Sprintf("It came from %s, which is not the address of your seat.", m.From.Address)
		if f := e.leaving(); f != nil {
			why += " " + f.warning(e)
		}
		return why
	case e.onlyAsks():
		return ""
	case e.leaving() != nil && e.Status != store.Finished:
		return e.leaving().warning(e)
	case w.proof == unproven:
		return "Nothing in it proves that it came from you: it answers none of your current mails, and has no valid KEY line."
	case !e.files() || w.moderates() || !e.underWay():
		// The moderator's orders are for any step; those that are not refuse themselves.
		return ""
	case e.comesLate() && e.outdatedInReview():
		return outdated
	case e.comesLate() && e.isUnderReview(m.ref.Serial):
		return "" // it answers the step under review, and will wait for the moderator
	case e.answersClosedStep():
		return "It answers a step that has closed, and might not be what you want now."
	case m.ref.Seat == "" && !e.namesStep && !e.comesLate() && e.Serial > 1 && e.arrived.Before(e.Clock.Opened.Add(time.Hour)):
		return "It came just as a step closed, and does not say which step it is for."
	case m.ref.Seat == "" && !e.namesStep && e.mayHaveClosedOnce():
		return "Umpire has gone back to a backup, and your mail does not say which step it is for."
	case m.dated().Before(w.Slate.Dated):
		return outdated
	}
	return ""
}

func (e *errand) answersClosedStep() bool {
	return e.mail != nil && e.mail.ref.Seat != "" && e.mail.ref.Serial != e.Serial
}

// hold shows a mail to the seat's registered address, and waits to hear that it is meant.
func (e *errand) hold(why string) {
	m := e.mail
	e.noteHeld(why)
	if stranger := m.From.Address; stranger != e.chair.Address && e.mayAnswer(stranger, m, false) {
		var doc rules.Document
		doc.Text("Your mail is for a seat that has another address, so it was not carried out. " +
			"If that address is yours too, a notice has gone there. Answer that notice, not this mail.")
		e.post(scenario.Person{Address: stranger}, doc, postmark{answers: m})
	}
	// The answer to a question of ours proves no seat, but it is no forger's.
	asked := m.ref.Seat == "" && m.ref.To == e.chair.Address && m.From.Address == e.chair.Address
	if !e.mayAnswer(e.chair.Address, m, e.proven || asked) {
		return
	}
	var doc rules.Document
	seat := string(e.chair.Seat)
	if e.chair.moderates() {
		seat = "the moderator's seat"
	}
	doc.Alert("This mail for %s is being held. None of it has been carried out.", seat)
	doc.Text("%s", why)
	doc.Quote("The mail:", excerpt(strings.Split(e.text, "\n")))
	for _, file := range e.paper.files {
		doc.Text("It has a file attached: %s", file.Name)
	}
	for _, file := range e.withheld {
		if file.fate.Kind() == fate.Refused {
			doc.Text("%s", file.fate.Reason())
		}
	}
	if e.comesLate() {
		doc.Text("The step has closed, and only the moderator can still admit orders. If it is yours and you want that asked, reply with the one word CONFIRM.")
	} else {
		doc.Text("If it is yours and you mean it%s, reply with the one word CONFIRM. If not, do nothing.", e.forStep())
	}
	if other := m.From.Address; other != e.chair.Address && !e.isSeated(other) {
		doc.Text("If you always write from %s, send that CONFIRM from there. It then counts as your address too, in replies and with your key.", other)
	}
	doc.Append(e.standing(e.chair))
	p := postmark{answers: m, urgent: e.proven}
	p.Purpose, p.Letter = forHolding, m.stored.ID
	e.send(e.chair, doc, p)
}

func (e *errand) forStep() string {
	if !e.underWay() {
		return ""
	}
	return " for " + e.Step
}

// whyNotConfirmed refuses a CONFIRM that answers no live notice.
func (e *errand) whyNotConfirmed() error {
	switch ref := e.mail.ref; {
	case ref.Purpose != forHolding || ref.Epoch != e.chair.Epoch:
		return words.Refuse("The mail you answered asks for no confirmation. Reply to the notice that shows the held orders.")
	case ref.Serial != e.Serial:
		return words.Refuse("That notice lapsed when its step closed. Send the orders again if you still want them.")
	case ref.Filings != e.chair.Slate.Filings:
		return words.Refuse("That notice has lapsed, as you have filed orders since. Send the held ones again if you still want them.")
	}
	return nil
}

// confirmed returns the errand of the held mail that this one confirms. If
// there is none it returns this one, with its CONFIRM refused.
func (e *errand) confirmed() *errand {
	ref := e.mail.ref
	if err := e.whyNotConfirmed(); err != nil {
		// Nothing was wrong with the orders on file, so the seat stays ready.
		e.receipt.notes = append(e.receipt.notes, "CONFIRM did nothing. "+err.Error())
		return e
	}
	stored, err := e.store.Letter(e.ctx, ref.Letter)
	if e.fail(err) {
		return e
	}
	held := e.unpack(stored)
	if held == nil {
		return e
	}
	e.change.Release(ref.Letter)
	p := held.paper()
	p.arrived = e.arrived
	released := e.newErrand(e.chair, p)
	released.released, released.proven = true, true
	e.chair.Slate.Filings++
	released.receipt.notes = []string{"The held mail is confirmed."}
	if e.files() || len(e.commands) > 0 || len(e.visit.requests) > 0 || len(e.receipt.refusals()) > 0 {
		released.receipt.notes = append(released.receipt.notes,
			"The other orders in the mail that said CONFIRM were not carried out. Send them again if you want them.")
	}
	return released
}
