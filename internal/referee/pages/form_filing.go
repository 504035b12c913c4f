package pages

import (
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A ReceiptLink says where the receipt for a form is to be read.
type ReceiptLink struct {
	Token string // of the link to go on with
	Key   string
}

// Key is the same each time that one form is sent.
func (f Form) Key() string { return record.Hash([]byte(f.Nonce + f.Digest()))[:32] }

// filingID cannot be guessed without the nonce, and fits one holder only.
func filingID(link store.Link, key string) string {
	return record.Hash(fmt.Appendf(nil, "%s %d %s", link.Game, link.Epoch, key))
}

// A FormResult is what became of a form.
type FormResult struct {
	Game string
	// OvertakenAt is set if nothing was filed, as a deadline or timer came first.
	OvertakenAt time.Time
	Ready       bool   // nobody is awaited now
	Closing     bool   // the step waits only for a scan of the mailbox
	Closes      bool   // the form brought either about, so AfterClosing may lead on
	Onward      string // the token of the link to go on with
}

// FileForm carries a form out, once however often it is sent.
func FileForm(tx *txn.Tx, token string, f Form, served bool) (FormResult, error) {
	v, err := follow(tx, token)
	if err != nil {
		return FormResult{}, err
	}
	g := v.game
	if earlier, err := v.filing(f.Key()); !errors.Is(err, ErrNoPage) || v.holder == nil {
		tx.Discard()
		// A double click must lead where the first would have.
		closes := earlier.Closes && earlier.Onward == token && tx.Now.Sub(earlier.At) < onwardWindow
		return FormResult{Game: g.ID, Closes: closes, Onward: earlier.Onward}, err
	}
	run, err := v.readForm(f, served)
	if err != nil {
		return FormResult{}, err
	}
	if at, late := g.Overtaken(tx.Now); late && !served {
		tx.Discard()
		return FormResult{Game: g.ID, OvertakenAt: at}, nil
	}
	if warning(run) != "" && !f.Confirmed {
		return FormResult{}, errUnconfirmed
	}
	filing := store.Filing{ID: filingID(v.link, f.Key()), At: tx.Now}
	mayClose := v.isCurrent() && (v.holder.Moderates() || run.FilesOrders())
	err = run.Do(func(doc rules.Document, info txn.MailInfo) error {
		filing.Receipt = doc
		return v.mailReceipt(doc, info)
	})
	if err != nil {
		return FormResult{}, err
	}
	filing.Serial, filing.OnFile = g.Serial, markOnFile(v.holder)
	if err := game.CatchUp(g); err != nil {
		return FormResult{}, err
	}
	if len(run.Receipt.Refusals()) > 0 {
		filing.Refused = secret.Scrub(f.Text)
	}
	filing.Onward, filing.Last = token, holderOf(g, v.link) == nil
	if mayClose {
		filing.Onward = v.onward()
		filing.Closes = !filing.Last && (!v.isCurrent() || g.IsClosable() || g.IsClosing())
	}
	tx.Change.AddFiling(filing)
	tx.Log.Info("form read", "game", g.ID, "seat", v.link.Seat, "result", run.Receipt.Summary())
	return FormResult{Game: g.ID, Ready: g.IsClosable(), Closing: g.IsClosing(), Closes: filing.Closes, Onward: filing.Onward}, nil
}

// mailReceipt keeps the last mail true to what is on file.
func (v visitor) mailReceipt(receipt rules.Document, info txn.MailInfo) error {
	allowed, err := v.game.Tx.Allow(v.game.Tx.ProvenLimit(v.holder.Address))
	if allowed {
		doc := rules.Document{Subject: "receipt for the form on your page"}
		doc.Append(receipt)
		v.game.Send(v.holder, doc, info)
	}
	return err
}

// filing finds a form that the visitor has sent before, or returns ErrNoPage. One that
// ended its own link is found for a while yet, or its writer would never see the receipt.
func (v visitor) filing(key string) (store.Filing, error) {
	const lastLook = time.Hour
	tx := v.game.Tx
	filed, err := tx.Store.Filing(tx.Ctx, filingID(v.link, key))
	if errors.Is(err, store.ErrNotFound) || err == nil && v.holder == nil && (!filed.Last || tx.Now.Sub(filed.At) >= lastLook) {
		return store.Filing{}, ErrNoPage
	}
	return filed, err
}
