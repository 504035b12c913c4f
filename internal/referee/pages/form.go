package pages

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Form is orders as typed into a seat's page.
type Form struct {
	Text  string
	Files []rules.File
	// Nonce tells a form that was sent twice from the same orders given twice.
	Nonce     string
	Confirmed bool // the writer has read the preview's warning, and means it
}

// Empty reports whether there is nothing in it to lose.
func (f Form) Empty() bool { return strings.TrimSpace(f.Text) == "" && len(f.Files) == 0 }

// Digest stands for what the form orders.
func (f Form) Digest() string {
	parts := []string{f.Text}
	for _, file := range f.Files {
		parts = append(parts, file.Name, record.Hash(file.Data))
	}
	return record.Hash(fmt.Appendf(nil, "%q", parts))
}

// A FormError is why a whole form was not taken, in words for its writer.
type FormError string

func (e FormError) Error() string { return string(e) }

const (
	errStale       FormError = "This link is for a step that has closed, so it cannot file. Use the link in your newest mail, and see first whether these orders still make sense."
	errEmpty       FormError = "The form is empty. Write your orders, one a line."
	errUnconfirmed FormError = "This cannot be taken back, so tick the box to confirm it."
)

// readForm reads a form as the visitor's orders. While a daemon serves, it
// refuses one that must wait for the clock.
func (v visitor) readForm(f Form, served bool) (*orders.Run, error) {
	g := v.game
	if err := g.Load(); err != nil {
		return nil, err
	}
	in := orders.FormInput(f.Text, f.Files, g.Tx.Now)
	switch most := g.Tx.Config.Limits.Text; {
	case !v.isCurrent() && !v.isLate():
		return nil, errStale
	case len(in.Text) > most:
		return nil, FormError(fmt.Sprintf("The orders, with any .txt file, are over the limit of %d KB. Shorten them, or file them in parts with ALSO.", most>>10))
	case f.Empty():
		return nil, errEmpty
	}
	run, _, err := lobby.ReadOrders(g, v.holder, in)
	if err != nil {
		return nil, err
	}
	for _, file := range f.Files {
		name := secret.Scrub(file.Name)
		if !v.holder.Moderates() && !slices.ContainsFunc(run.GameFiles(), func(read rules.File) bool { return read.Name == name }) {
			return nil, FormError(fmt.Sprintf("The game does not read %s as orders. Leave it out, or attach it to a mail.", name))
		}
	}
	if run.Has(orders.Confirm) {
		run.Receipt.Note("CONFIRM does nothing here. To confirm a held mail, reply to the notice that shows it.")
	}
	if served {
		err = mayGoBeforeClock(run)
	}
	return run, err
}

// warning says what a form would do that must be confirmed, if anything.
func warning(run *orders.Run) string {
	if run.Game.Status == store.Finished || run.Has(orders.Check) {
		return ""
	}
	return run.LeavingWarning()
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

// PreviewForm answers a form as CHECK would. Its transaction must be thrown away.
func PreviewForm(tx *txn.Tx, token string, f Form, served bool) (Preview, error) {
	v, err := followLive(tx, token)
	if err != nil {
		return Preview{}, err
	}
	run, err := v.readForm(f, served)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Void: run.Muddled, Check: run.Has(orders.Check), Chat: run.IsChat(), Warning: warning(run)}
	err = run.Preview(func(doc rules.Document, _ txn.MailInfo) error {
		p.Receipt = doc
		return nil
	})
	p.Refused = run.CountRefused()
	return p, err
}
