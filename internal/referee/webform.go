package referee

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Form is orders as typed into a chair's page.
type Form struct {
	Text string
	File *rules.File
	// Nonce tells a form that was sent twice from the same orders given twice.
	Nonce     string
	Confirmed bool // the writer has read the preview's warning, and means it
}

// Digest stands for what the form orders.
func (f Form) Digest() string {
	parts := []string{f.Text}
	if f.File != nil {
		parts = append(parts, f.File.Name, record.Hash(f.File.Data))
	}
	return record.Hash(fmt.Appendf(nil, "%q", parts))
}

// filingID cannot be guessed without the nonce, and fits one holder only.
func filingID(link store.Link, key string) string {
	return record.Hash(fmt.Appendf(nil, "%s %d %s", link.Game, link.Epoch, key))
}

// A Rebuff is why a whole form was not taken, in words for its writer.
type Rebuff string

func (r Rebuff) Error() string { return string(r) }

const (
	rebuffStale       Rebuff = "This link is for a step that has closed, so it cannot file. Use the link in your newest mail, and see first whether these orders still make sense."
	rebuffEmpty       Rebuff = "The form is empty. Write your orders, one a line."
	rebuffUnconfirmed Rebuff = "This cannot be taken back, so tick the box to confirm it."
)

// errandFor reads a form as the caller's paper, or fails the sitting with a Rebuff.
func (c caller) errandFor(f Form) *errand {
	if !c.load() {
		return nil
	}
	var rebuff Rebuff
	switch most := c.cfg.Limits.Text; {
	case !c.current() && !c.late():
		rebuff = rebuffStale
	case len(f.Text) > most:
		rebuff = Rebuff(fmt.Sprintf("The orders are over the limit of %d KB. Shorten them, or file them in parts with ALSO.", most>>10))
	case strings.TrimSpace(f.Text) == "" && f.File == nil:
		rebuff = rebuffEmpty
	}
	if rebuff != "" {
		c.fail(rebuff)
		return nil
	}
	p := paper{text: secret.Scrub(words.PlainText([]byte(f.Text))), arrived: c.now}
	if f.File != nil {
		p.attach(*f.File)
	}
	e := c.newErrand(c.chair, p)
	if f.File != nil && len(e.gameFiles()) == 0 {
		c.fail(Rebuff(fmt.Sprintf("The game does not read %s as orders. Leave it out, or attach it to a mail.", secret.Scrub(f.File.Name))))
		return nil
	}
	if e.has(confirm) {
		e.receipt.notes = append(e.receipt.notes, "CONFIRM does nothing here. To confirm a held mail, reply to the notice that shows it.")
	}
	return e
}

// warning says what a form would do that must be confirmed, if anything.
func (e *errand) warning() string {
	if f := e.leaving(); f != nil && e.Status != store.Finished && !e.has(check) {
		return f.warning(e)
	}
	return ""
}

// A Preview is what filing a form would come to.
type Preview struct {
	Receipt rules.Document
	Refused int    // lines
	Void    bool   // none of it would be carried out
	Check   bool   // it says CHECK, so filing it would change nothing
	Chat    bool   // it holds no orders
	Warning string // to be confirmed
}

// Preview answers a form as CHECK would, and changes nothing.
func (r *Referee) Preview(ctx context.Context, token string, f Form) (Preview, error) {
	horizon, err := r.horizon()
	if err != nil {
		return Preview{}, err
	}
	return glance(ctx, r, token, func(c caller) (p Preview) {
		e := c.errandFor(f)
		if e == nil || horizon.IsZero() && !e.mayJumpClock() {
			return p
		}
		p = Preview{Void: e.muddled, Check: e.has(check), Chat: e.isChat(), Warning: e.warning()}
		e.flags = append(slices.Clip(e.flags), check)
		e.receipt.onPage = true
		e.answer = func(doc rules.Document) { p.Receipt = doc }
		e.run()
		p.Refused = len(e.receipt.refusals()) + len(e.visit.outcome.refusals())
		return p
	})
}

// A Slip says where the receipt for a form is to be read.
type Slip struct {
	Token string // of the link to go on with
	Key   string
}

// File carries out a form as a mail that arrived now would be, once however
// often it is sent. An error means that nothing was filed, unless the store failed.
func (r *Referee) File(ctx context.Context, token string, f Form) (Slip, error) {
	link, err := r.store.Link(ctx, token)
	if errors.Is(err, store.ErrNotFound) {
		return Slip{}, ErrNoPage
	} else if err != nil {
		return Slip{}, err
	}
	// Mail that is already here came first.
	if err := r.readAlone(ctx); err != nil {
		return Slip{}, err
	}
	horizon, err := r.horizon()
	if err != nil {
		return Slip{}, err
	}
	slip := Slip{Key: record.Hash([]byte(f.Nonce + f.Digest()))[:32]}
	for {
		result, err := sit(ctx, r, func(s *sitting) formResult { return s.linked(token).file(f, slip.Key, horizon.IsZero()) })
		switch {
		case err != nil:
			return Slip{}, err
		case result.overtakenAt.After(horizon):
			return Slip{}, rebuffOvertaken // it ran out a moment ago
		case !result.overtakenAt.IsZero():
			if err := r.runClock(ctx, link.Game, result.overtakenAt); err != nil {
				return Slip{}, err
			}
			continue
		}
		slip.Token = result.onward
		if err := r.followForm(ctx, result.left, &slip); err != nil {
			r.log.Error("the form is filed, and the step will close later", "game", link.Game, "cause", err)
		}
		return slip, nil
	}
}

// followForm is followUp that leads a moderator on, if the daemon has closed the step.
func (r *Referee) followForm(ctx context.Context, left aftermath, slip *Slip) error {
	if err := r.followUp(ctx, left); err != nil || !left.closing {
		return err
	}
	onward, err := sit(ctx, r, func(s *sitting) string { return s.linked(slip.Token).onward() })
	if err == nil {
		slip.Token = onward
	}
	return err
}

// onward returns the link to go on with after a form. Whoever has just been
// proven the moderator may go on into the step that they opened.
func (c caller) onward() string {
	if c.table == nil {
		return ""
	}
	if holder := c.holderOf(c.link); holder != nil && holder.moderates() && !c.current() {
		return c.newLink(store.Link{Game: c.ID, Seat: holder.Seat, Epoch: holder.Epoch, Serial: c.Serial})
	}
	return c.link.Token
}

type formResult struct {
	overtakenAt time.Time
	left        aftermath
	onward      string
}

func (c caller) file(f Form, key string, served bool) formResult {
	if c.table == nil {
		return formResult{}
	}
	if filed, found := c.filing(key); found {
		c.discard()
		return formResult{onward: filed.Onward}
	}
	if !c.live() {
		return formResult{}
	}
	e := c.errandFor(f)
	if e == nil || served && !e.mayJumpClock() {
		return formResult{}
	}
	if at, late := c.overtaken(c.now); late && !served {
		c.discard()
		return formResult{overtakenAt: at}
	}
	if e.warning() != "" && !f.Confirmed {
		c.fail(rebuffUnconfirmed)
		return formResult{}
	}
	filing := store.Filing{ID: filingID(c.link, key), At: c.now}
	e.answer = func(doc rules.Document) {
		filing.Receipt = doc
		c.mailReceipt(doc, e.receiptMark())
	}
	e.run()
	c.catchUp()
	if len(e.receipt.refusals()) > 0 {
		filing.Refused = e.text
	}
	filing.Onward, filing.Last = c.onward(), c.holderOf(c.link) == nil
	c.change.AddFiling(filing)
	c.log.Info("form read", "game", c.ID, "seat", c.link.Seat, "result", e.receipt.summary())
	return formResult{left: c.aftermath(), onward: filing.Onward}
}

// mailReceipt keeps the last mail true to what is on file.
func (c caller) mailReceipt(receipt rules.Document, mark postmark) {
	if c.ration("proven "+c.chair.Address, c.cfg.Limits.ProvenPerHour, time.Hour) {
		doc := rules.Document{Subject: "receipt for the form on your page"}
		doc.Append(receipt)
		c.send(c.chair, doc, mark)
	}
}

// filing finds a form that the caller has sent before. One that ended its own
// link is found for a while yet, or its writer would never see the receipt.
func (c caller) filing(key string) (store.Filing, bool) {
	const lastLook = time.Hour
	filed, err := c.store.Filing(c.ctx, filingID(c.link, key))
	if errors.Is(err, store.ErrNotFound) || c.fail(err) {
		return filed, false
	}
	return filed, c.chair != nil || filed.Last && c.now.Sub(filed.At) < lastLook
}

// A Filed is the receipt for a form, and how things stand since.
type Filed struct {
	Receipt rules.Document
	Refused string // the form's text, if a line of it was
	Blank   *Blank // nil if the form ended its own link
}

// Filed returns the receipt that a Slip is for.
func (r *Referee) Filed(ctx context.Context, slip Slip) (Filed, error) {
	return peek(ctx, r, func(s *sitting) Filed {
		c := s.linked(slip.Token)
		if c.table == nil {
			return Filed{}
		}
		filing, found := c.filing(slip.Key)
		if !found {
			s.fail(ErrNoPage)
			return Filed{}
		}
		s.fail(s.store.LoadFiles(ctx, &filing.Receipt))
		filed := Filed{Receipt: filing.Receipt, Refused: filing.Refused}
		if c.chair != nil && c.load() {
			filed.Blank = new(c.blank())
		}
		return filed
	})
}
