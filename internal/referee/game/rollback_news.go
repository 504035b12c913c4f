package game

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// A returnedOrder was filed in an undone step, and goes back to its author.
type returnedOrder struct {
	*reader.Submission
	step   string
	author scenario.Person // nobody, if it is the moderator's
	// due is set if it came late for the very step that is open again.
	due bool
}

// findAuthors must come before the step opens and seats are handed back.
func (r *rollback) findAuthors() {
	var closes int
	for _, e := range r.entries {
		if e.Kind == record.Resolve {
			closes++
		}
		if e.Orders != nil && (reader.AsTyped(e.Orders.Text) != "" || len(e.Orders.Files) > 0) {
			r.orders = append(r.orders, returnedOrder{e.Orders, e.Step, holderAt(r.game, e.Orders.Seat, e.N), e.Orders.Late && closes == 1})
		}
	}
	for _, p := range r.game.Participants {
		if p.Orders.Late != "" {
			r.orders = append(r.orders, returnedOrder{&reader.Submission{Seat: p.Seat, Text: p.Orders.Late}, r.from, p.Person, closes == 1})
		}
	}
}

// awaitLatecomers keeps a seat awaited, and so reminded, whose late orders must be
// sent again, and says so after a space.
func (r *rollback) awaitLatecomers() string {
	var seats []rules.Seat
	for _, o := range r.orders {
		if p := r.game.Holder(o.Seat); o.due && p != nil {
			if p.Orders.Ready = false; !slices.Contains(seats, p.Seat) {
				seats = append(seats, p.Seat)
			}
		}
	}
	if len(seats) == 0 {
		return ""
	}
	return fmt.Sprintf(" The late orders of %s are not on file, even if you admitted them. They have been mailed back, to be sent again.", words.And(seats))
}

func (r *rollback) news() string {
	if r.ended {
		return fmt.Sprintf("The moderator has reopened the game at %s. Its ending no longer counts.", r.game.Step)
	}
	return fmt.Sprintf("The moderator has rolled the game back from %s to %s.", r.from, r.game.Step)
}

// announce mails every seat the reopened step. Seats that have just been
// handed back get a first mail too, for its key.
func (r *rollback) announce(returned []*Participant) error {
	g := r.game
	if err := welcome(g, followersFirst(returned)); err != nil {
		return err
	}
	for _, p := range followersFirst(g.Participants) {
		if err := r.tell(p, returned); err != nil {
			return err
		}
	}
	// What is left was written by someone for a seat that is no longer theirs.
	for _, o := range slices.Clone(r.orders) {
		orders := r.takeOrders(func(other returnedOrder) bool { return other.author.Address == o.author.Address }, false)
		if len(orders.Blocks) > 0 && o.author.Address != "" {
			doc := rules.Document{Subject: g.ID + ": your orders come back"}
			doc.Text("%s", r.news())
			doc.Append(orders)
			g.Tx.Post(o.author, doc, txn.MailInfo{})
		}
	}
	return nil
}

func (r *rollback) tell(p *Participant, returned []*Participant) error {
	g := r.game
	orders := r.takeOrders(func(o returnedOrder) bool {
		if p.Moderates() {
			// One moderator's orders may hold secrets from another who plays.
			return o.Seat == p.Seat && (!g.IsBlind(p) || r.moderatedAlone(p))
		}
		return o.Seat == p.Seat && o.author.Address == p.Address
	}, p.Moderates())
	if p.Follows != "" && !g.Expects(p) && len(orders.Blocks) == 0 {
		return nil
	}
	doc := r.notice(p, orders)
	if !g.IsBlind(p) {
		if p.Moderates() {
			for _, back := range returned {
				doc.Text("The rules had handed %s on. It goes back to %s.", back.Seat, back.Address)
			}
		}
		pending, err := g.Pending.of(p, r.past.meta.Serial)
		if err != nil {
			return err
		}
		doc.Append(g.View(p).Report())
		doc.Append(pending)
	}
	doc.Append(orders)
	addToHistory(g, p, doc)
	doc.Append(OnFile(g, p))
	doc.Append(Footer(g, p))
	g.Send(p, doc, txn.MailInfo{Urgent: g.Expects(p)})
	return nil
}

// moderatedAlone reports whether someone is the only moderator, and was in the reopened step.
func (r *rollback) moderatedAlone(p *Participant) bool {
	then := r.past.meta.Moderators()
	return len(r.game.Moderators()) == 1 && len(then) == 1 && p.wasAt(then[0].Address)
}

func (r *rollback) notice(p *Participant, orders rules.Document) rules.Document {
	g := r.game
	doc := rules.Document{Subject: "rolled back to " + g.Step}
	doc.Alert("%s", r.news())
	doc.Text("%s is open again, with the orders that were then on file. Any report of a later step no longer counts.", g.Step)
	if len(orders.Blocks) > 0 {
		doc.Text("What you had sent since then comes back to you below.")
	}
	if !g.Current.Review {
		doc.Text("Unless the moderator closes it, the step stays open until its deadline, even if everyone is ready.")
	}
	if slices.Contains(r.conceders, p.Seat) && !g.HasConceded(p) {
		doc.Text("Your concession is undone too. If you still mean it, send CONCEDE again.")
	}
	if !r.ended {
		doc.Text("The dice are the same as before.")
		return doc
	}
	if r.ledgerNews != "" {
		doc.Text("%s", r.ledgerNews[1:])
	}
	doc.Text("The old seed is public, so from here on the dice come from a new one, which the last mail will reveal. Its SHA-256 is")
	doc.Code(record.Hash([]byte(g.Seed)))
	return doc
}

// takeOrders writes out some of the orders to return. Unless they are shared,
// they then count as returned.
func (r *rollback) takeOrders(which func(returnedOrder) bool, shared bool) (doc rules.Document) {
	for _, o := range r.orders {
		if !which(o) {
			continue
		}
		if len(doc.Blocks) == 0 {
			doc.Heading("Orders that no longer stand")
			doc.Text("These were sent for steps that are undone. If you still want them, send them again when their step comes.")
		}
		caption := fmt.Sprintf("%s, for %s:", o.Seat, o.step)
		if o.due {
			doc.Alert("These came late for %s and are not on file. As it is open again, send them now if you want them.", r.game.Step)
			caption = fmt.Sprintf("%s, for %s:", o.Seat, r.game.Step)
		}
		if text := reader.AsTyped(o.Text); text != "" {
			doc.Quote(caption, text)
		}
		for _, file := range o.Files {
			doc.Text("%s the attached %s", caption, file.Name)
			doc.Files = append(doc.Files, file)
		}
	}
	if !shared {
		r.orders = slices.DeleteFunc(r.orders, which)
	}
	return doc
}
