package referee

import (
	"context"
	"errors"

	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// Preview answers a form as CHECK would, and changes nothing.
func (r *Referee) Preview(ctx context.Context, token string, f pages.Form) (pages.Preview, error) {
	horizon, err := r.horizon()
	if err != nil {
		return pages.Preview{}, err
	}
	return txn.View(ctx, r.Club, func(tx *txn.Tx) (pages.Preview, error) { return pages.PreviewForm(tx, token, f, horizon.IsZero()) })
}

// File carries out a form as a mail that arrived now would be, once however
// often it is sent. An error means that nothing was filed, unless the store failed.
func (r *Referee) File(ctx context.Context, token string, f pages.Form) (none pages.ReceiptLink, _ error) {
	if _, err := r.Club.Store.Link(ctx, token); errors.Is(err, store.ErrNotFound) {
		return none, pages.ErrNoPage
	} else if err != nil {
		return none, err
	}
	// Mail that is already here came first.
	if err := r.readAlone(ctx); err != nil {
		return none, err
	}
	horizon, err := r.horizon()
	if err != nil {
		return none, err
	}
	for {
		result, err := txn.Update(ctx, r.Club, func(tx *txn.Tx) (pages.FormResult, error) { return pages.FileForm(tx, token, f, horizon.IsZero()) })
		switch {
		case err != nil:
			return none, err
		case result.OvertakenAt.IsZero():
			return r.followForm(ctx, result, f.Key()), nil
		case result.OvertakenAt.After(horizon):
			return none, pages.ErrOvertaken // it ran out a moment ago
		}
		if err := r.runClock(ctx, result.Game, result.OvertakenAt); err != nil {
			return none, err
		}
	}
}

// followForm is followUp that leads the writer on to the next step, if the form has closed its own.
func (r *Referee) followForm(ctx context.Context, result pages.FormResult, key string) pages.ReceiptLink {
	link := pages.ReceiptLink{Token: result.Onward, Key: key}
	onward, err := link.Token, r.followUp(ctx, result.Game, result.Ready, result.Closing)
	if err == nil && result.Closes && !result.Closing {
		err = r.awaitDaemon(ctx, result.Game)
	}
	if err == nil && result.Closes {
		onward, err = txn.Update(ctx, r.Club, func(tx *txn.Tx) (string, error) { return pages.AfterClosing(tx, link) })
	}
	if err != nil {
		r.Club.Log.Error("the form is filed, and the step will close later", "game", result.Game, "cause", err)
		return link
	}
	return pages.ReceiptLink{Token: onward, Key: key}
}
