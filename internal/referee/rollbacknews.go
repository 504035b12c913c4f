package referee

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// An undoing is one rollback, and what people must be told of it.
type undoing struct {
	*table
	past       *past
	from       string
	ended      bool
	conceders  []rules.Seat // before the rollback
	ledgerNews string

	entries []record.Entry // those that it takes back
	orders  []returnedOrder
}

// A returnedOrder was filed in an undone step, and goes back to its author.
type returnedOrder struct {
	*reader.Submission
	step   string
	author scenario.Person // nobody, if it is the moderator's
	// due is set if it came late for the very step that is open again.
	due bool
}

// readJournal finds the moves since the past that no earlier rollback undid.
func (u *undoing) readJournal() {
	since := record.Record{Journal: u.journalFrom(u.past.books.Entries+1, u.Entries)}
	for i, undone := range since.Undone() {
		if e := since.Journal[i]; e.Moves() && !undone {
			u.entries = append(u.entries, e)
		}
	}
}

// findAuthors must come before slates are wiped and seats handed back.
func (u *undoing) findAuthors() {
	var closes int
	for _, e := range u.entries {
		if e.Kind == record.Resolve {
			closes++
		}
		if e.Orders != nil && (reader.AsTyped(e.Orders.Text) != "" || len(e.Orders.Files) > 0) {
			u.orders = append(u.orders, returnedOrder{e.Orders, e.Step, u.holderAt(e.Orders.Seat, e.N), e.Orders.Late && closes == 1})
		}
	}
	for _, c := range u.chairsWhere(func(c *chair) bool { return c.Slate.Late != "" }) {
		u.orders = append(u.orders, returnedOrder{&reader.Submission{Seat: c.Seat, Text: c.Slate.Late}, u.from, c.Person, closes == 1})
	}
}

// awaitLatecomers keeps a seat awaited, and so reminded, whose late orders must be
// sent again, and says so after a space.
func (u *undoing) awaitLatecomers() (said string) {
	var seats []rules.Seat
	for _, o := range u.orders {
		if c := u.chair(o.Seat); o.due && c != nil {
			if c.Slate.Ready = false; !slices.Contains(seats, c.Seat) {
				seats = append(seats, c.Seat)
			}
		}
	}
	if len(seats) == 0 {
		return ""
	}
	return fmt.Sprintf(" The late orders of %s are not on file, even if you admitted them. They have been mailed back, to be sent again.", words.And(seats))
}

func (u *undoing) news() string {
	if u.ended {
		return fmt.Sprintf("The moderator has reopened the game at %s. Its ending no longer counts.", u.Step)
	}
	return fmt.Sprintf("The moderator has rolled the game back from %s to %s.", u.from, u.Step)
}

// announce mails every seat the reopened step. Seats that have just been
// handed back get a first mail too, for its key.
func (u *undoing) announce(returned []*chair) {
	for _, c := range followersFirst(returned) {
		u.welcome(c)
	}
	for _, c := range followersFirst(u.Chairs) {
		orders := u.takeOrders(func(o returnedOrder) bool {
			if c.moderates() {
				// One moderator's orders may hold secrets from another who plays.
				return o.Seat == c.Seat && (!u.blind(c) || u.moderatedAlone(c))
			}
			return o.Seat == c.Seat && o.author.Address == c.Address
		}, c.moderates())
		expected := slices.Contains(u.expected(), c)
		if c.Follows != "" && !expected && len(orders.Blocks) == 0 {
			continue
		}
		doc := u.notice(c, orders)
		if c.moderates() && !u.blind(c) {
			for _, back := range returned {
				doc.Text("The rules had handed %s on. It goes back to %s.", back.Seat, back.Address)
			}
		}
		if !u.blind(c) {
			doc.Append(u.view(c).Report())
			doc.Append(u.parcelsOf(c, u.past.books.Serial))
		}
		doc.Append(orders)
		u.keep(c, doc)
		doc.Blocks = slices.Clip(doc.Blocks)
		doc.Append(u.onFile(c, u.view(c)))
		doc.Append(u.footer(c))
		u.send(c, doc, postmark{urgent: expected})
	}
	// What is left was written by someone for a seat that is no longer theirs.
	for _, o := range slices.Clone(u.orders) {
		orders := u.takeOrders(func(other returnedOrder) bool { return other.author.Address == o.author.Address }, false)
		if len(orders.Blocks) > 0 && o.author.Address != "" {
			doc := rules.Document{Subject: u.ID + ": your orders come back"}
			doc.Text("%s", u.news())
			doc.Append(orders)
			u.post(o.author, doc, postmark{})
		}
	}
}

// moderatedAlone reports whether a chair's holder is the only moderator, and was in the reopened step.
func (u *undoing) moderatedAlone(c *chair) bool {
	then := u.past.books.moderators()
	return len(u.moderators()) == 1 && len(then) == 1 && c.wasAt(then[0].Address)
}

func (u *undoing) notice(c *chair, orders rules.Document) rules.Document {
	doc := rules.Document{Subject: "rolled back to " + u.Step}
	doc.Alert("%s", u.news())
	doc.Text("%s is open again, with the orders that were then on file. Any report of a later step no longer counts.", u.Step)
	if len(orders.Blocks) > 0 {
		doc.Text("What you had sent since then comes back to you below.")
	}
	if !u.game.Step().Review {
		doc.Text("Unless the moderator closes it, the step stays open until its deadline, even if everyone is ready.")
	}
	if slices.Contains(u.conceders, c.Seat) && !u.conceded(c) {
		doc.Text("Your concession is undone too. If you still mean it, send CONCEDE again.")
	}
	if !u.ended {
		doc.Text("The dice are the same as before.")
		return doc
	}
	if u.ledgerNews != "" {
		doc.Text("%s", u.ledgerNews[1:])
	}
	doc.Text("The old seed is public, so from here on the dice come from a new one, which the last mail will reveal. Its SHA-256 is")
	doc.Code(record.Hash([]byte(u.Seed)))
	return doc
}

// takeOrders writes out some of the orders to return. Unless they are shared,
// they then count as returned.
func (u *undoing) takeOrders(which func(returnedOrder) bool, shared bool) (doc rules.Document) {
	for _, o := range u.orders {
		if !which(o) {
			continue
		}
		if len(doc.Blocks) == 0 {
			doc.Heading("Orders that no longer stand")
			doc.Text("These were sent for steps that are undone. If you still want them, send them again when their step comes.")
		}
		caption := fmt.Sprintf("%s, for %s:", o.Seat, o.step)
		if o.due {
			doc.Alert("These came late for %s and are not on file. As it is open again, send them now if you want them.", u.Step)
			caption = fmt.Sprintf("%s, for %s:", o.Seat, u.Step)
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
		u.orders = slices.DeleteFunc(u.orders, which)
	}
	return doc
}

// repack lets the parcels that the undone close or ending sent wait for the next one,
// withdraws files left for later reports, and says so after a space.
func (u *undoing) repack() (said string) {
	var again, withdrawn []string
	seats := []rules.Seat{rules.Moderator}
	for _, seat := range u.game.Terms().Seats {
		seats = append(seats, seat.Name)
	}
	for _, seat := range seats {
		if seat != rules.Moderator {
			withdrawn = append(withdrawn, filesIn(u.storedParcels(seat, 0))...)
		}
		sent := append(u.storedParcels(seat, u.past.books.Serial+1), u.storedParcels(seat, withEnding(u.past.books.Serial))...)
		for _, p := range sent {
			u.leave(seat, p.Document)
		}
		again = append(again, filesIn(sent)...)
	}
	if len(again) > 0 {
		said += fmt.Sprintf(" These will go again with the next reports: %s.", words.And(again))
	}
	if len(withdrawn) > 0 {
		said += fmt.Sprintf(" These were waiting for a later report, and will not be sent: %s.", words.And(withdrawn))
	}
	return said
}

// withdrawParcels keeps files that were left for an undone step's reports from going with any other.
func (t *table) withdrawParcels() {
	t.parcelsWithdrawn = true
	for _, seat := range t.game.Terms().Seats {
		t.change.MarkPendingSent(t.ID, seat.Name, -1)
	}
}

func (t *table) storedParcels(seat rules.Seat, serial int) []store.PendingDocument {
	parcels, err := t.store.Pending(t.ctx, t.ID, seat, serial)
	t.fail(err)
	return parcels
}

// filesIn names the moderator's files among some parcels.
func filesIn(parcels []store.PendingDocument) (names []string) {
	for _, p := range parcels {
		for _, file := range p.Files {
			if p.Seat != rules.Moderator {
				names = append(names, fmt.Sprintf("%s for %s", file.Name, p.Seat))
			}
		}
	}
	return names
}
