package intake

import (
	"fmt"

	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
)

// whyNotConfirmed says what is wrong with a CONFIRM that answers no live notice.
func whyNotConfirmed(run *orders.Run) string {
	switch ref := run.Input.Mail.Ref; {
	case ref.Purpose != txn.ForHolding || ref.Epoch != run.Writer.Epoch:
		return "The mail you answered asks for no confirmation. Reply to the notice that shows the held orders."
	case ref.Serial != run.Game.Serial:
		return "That notice lapsed when its step closed. Send the orders again if you still want them."
	case ref.Filings != run.Writer.Orders.Filings:
		return "That notice has lapsed, as you have filed orders since. Send the held ones again if you still want them."
	}
	return ""
}

// confirmed returns the run of the held mail that another confirms. If there is
// none it returns that other, whose CONFIRM does nothing.
func confirmed(run *orders.Run) (*orders.Run, error) {
	if why := whyNotConfirmed(run); why != "" {
		// Nothing was wrong with the orders on file, so the seat stays ready.
		run.Receipt.Note("CONFIRM did nothing. " + why)
		return run, nil
	}
	g := run.Game
	stored, err := g.Tx.Store.Letter(g.Tx.Ctx, run.Input.Mail.Ref.Letter)
	if err != nil {
		return nil, err
	}
	held, err := Unpack(g.Set, stored)
	if err != nil {
		return nil, err
	}
	g.Tx.Change.Release(stored.ID)
	held.Ref = referenceFor(run.Writer, held.Ref)
	in := orders.MailInput(held)
	in.Arrived = run.Input.Arrived
	released, _, err := lobby.ReadOrders(g, run.Writer, in)
	if err != nil {
		return nil, err
	}
	released.Released = true
	run.Writer.Orders.Filings++
	released.Receipt.Note("The held mail is confirmed.")
	if run.DoesAnything() || len(run.Receipt.Refusals()) > 0 {
		released.Receipt.Note("The other orders in the mail that said CONFIRM were not carried out. Send them again if you want them.")
	}
	return released, nil
}

// confirmAlias proves a CONFIRM from an unknown address, and makes that an alias,
// if the held mail came from there: only the registered address was sent the
// notice. It returns what to say of that.
func confirmAlias(run *orders.Run) (string, error) {
	g, p, m := run.Game, run.Writer, run.Input.Mail
	if m.From.Address == p.Address || !run.Has(orders.Confirm) || run.Has(orders.Check) || g.IsSeated(m.From.Address) || whyNotConfirmed(run) != "" {
		return "", nil
	}
	if held, err := g.Tx.Store.Letter(g.Tx.Ctx, m.Ref.Letter); err != nil || !mailaddr.Same(held.Sender, m.From.Address) {
		return "", err
	}
	p.Aliases, run.Proven = append(p.Aliases, m.From.Address), true
	m.SentFrom, m.From.Address = m.From.Address, p.Address
	return fmt.Sprintf("From now on you can also reply, or use your key, from %s. All mail still goes to %s. NEW KEY undoes that.", m.SentFrom, p.Address), nil
}
