package pages

import (
	"time"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
)

// A link files orders for one step, so an old one that leaks can only read. The
// one way to the next step's link, other than by mail, is to close the open step
// with a form. That link is in the answer to that form and on no page; it dies
// with the same key; and the form's receipt is mailed to the seat's own address.

// onwardWindow is how long after a form the close of its step counts as its doing.
const onwardWindow = time.Minute

// AfterClosing returns the token of the link to go on with, once the daemon has
// had time to close the step of a form that left nothing to wait for.
func AfterClosing(tx *txn.Tx, link ReceiptLink) (string, error) {
	v, err := follow(tx, link.Token)
	if err != nil {
		return "", err
	}
	if v.holder == nil { // the close took the seat, as a capture does
		tx.Change.MarkFilingLast(filingID(v.link, link.Key))
		return link.Token, nil
	}
	filing, err := v.filing(link.Key)
	if err != nil || filing.Onward != link.Token {
		return filing.Onward, err
	}
	if err := v.game.Load(); err != nil {
		return "", err
	}
	onward := v.onward()
	if onward != link.Token {
		tx.Change.SetFilingOnward(filingID(v.link, link.Key), onward)
	}
	return onward, nil
}

// onward returns the token of the link to go on with, for a visitor whose link
// was the open step's when their form came. The game must be loaded.
func (v visitor) onward() string {
	g := v.game
	holder := holderOf(g, v.link)
	// A player has nothing to order during review or after the end.
	if holder == nil || v.isCurrent() || !holder.Moderates() && (g.Current.Review || !g.UnderWay()) {
		return v.link.Token
	}
	return g.Tx.NewLink(store.Link{Game: g.ID, Seat: holder.Seat, Epoch: holder.Epoch, Serial: g.Serial})
}
