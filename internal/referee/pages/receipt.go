package pages

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// A FormReceipt is the receipt for a form, and how things stand since.
type FormReceipt struct {
	Receipt   rules.Document
	At        time.Time
	Refused   string     // the form's text, if a line of it was
	BlankForm *BlankForm // nil if the form ended its own link

	Closed   string         // the step that the receipt speaks of, if that is no longer open
	Outdated bool           // the step is open, but the seat has filed again
	OnFile   rules.Document // if so
	Past     bool           // it no longer holds, and is not the news of a moment ago
}

// FormReceipt returns the one that a link is for.
func (p Private) FormReceipt(ctx context.Context, link ReceiptLink) (FormReceipt, error) {
	return txn.View(ctx, p.Club, func(tx *txn.Tx) (FormReceipt, error) {
		v, err := follow(tx, link.Token)
		if err != nil {
			return FormReceipt{}, err
		}
		filing, err := v.filing(link.Key)
		if err != nil {
			return FormReceipt{}, err
		}
		shown := FormReceipt{Receipt: filing.Receipt, At: v.game.Settings.Local(filing.At), Refused: filing.Refused}
		if err := tx.Store.LoadFiles(ctx, &shown.Receipt); err != nil || v.holder == nil {
			return shown, err
		}
		blank, err := v.blankForm()
		if err != nil {
			return shown, err
		}
		shown.BlankForm = &blank
		err = v.addNews(&shown, filing)
		movedOn := shown.Closed != "" || v.game.Status == store.Finished
		justDone := (filing.Closes || v.holder.Moderates() || v.game.Ended.Equal(filing.At)) && tx.Now.Sub(filing.At) < onwardWindow
		shown.Past = shown.Outdated || movedOn && !justDone
		return shown, err
	})
}

// addNews says what has happened since a filing.
func (v visitor) addNews(shown *FormReceipt, filing store.Filing) error {
	g := v.game
	switch serial := cmp.Or(filing.Serial, v.link.Serial); {
	case serial != g.Serial && serial > 0:
		step, err := g.Tx.Store.StepRecord(g.Tx.Ctx, g.ID, serial)
		shown.Closed = step.Label
		return err
	case g.UnderWay() && filing.OnFile != markOnFile(v.holder):
		shown.Outdated, shown.Refused, shown.OnFile = true, "", game.OnFile(g, v.holder)
		if late := v.holder.Orders.Late; late != "" {
			shown.OnFile.Quote("Late, and awaiting the moderator:", reader.AsTyped(late))
		}
	}
	return nil
}

// markOnFile changes whenever a seat files in a step, by any route.
func markOnFile(p *game.Participant) string {
	return record.Hash(fmt.Appendf(nil, "%d %s", p.Orders.Filings, p.Orders.Late))
}
