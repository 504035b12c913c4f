package referee

import (
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// finish ends the game, and sends everyone a last mail.
func (t *table) finish(r result) {
	t.keepEnding()
	t.Status, t.Result, t.Ended = store.Finished, &r, t.now
	t.change.RereadEarly(t.ID)
	t.play(&record.Entry{Kind: record.Finish, Text: r.String()})
	if _, changes := t.game.(rules.Finisher); changes && t.stored.Status != store.Forming {
		t.Step, t.published = t.shown().Step().Label, nil
		t.publish()
	}
	outcome, seed := t.announceResult(r), t.revealSeed()
	owed := map[*chair]leftovers{}
	for _, c := range t.Chairs {
		owed[c] = t.takeLeftovers(c)
	}
	for _, c := range followersFirst(t.Chairs) {
		doc := rules.Document{Subject: t.Title + ": game over"}
		doc.Append(outcome)
		doc.Append(owed[c].document())
		doc.Append(seed)
		// Unless the last close gave it one, the seat's latest report still asks for orders.
		if t.keep(c, doc) && !t.endedByClose() {
			t.change.MarkSituation(t.ID, c.Seat)
		}
		// A seat that goes with another is told through that one, if that tells all.
		if c.Follows == "" || !owed[t.chair(c.Follows)].include(owed[c]) {
			t.send(c, doc, postmark{})
		}
	}
}

// endedByClose reports whether the rules ended the game as they resolved a step.
func (t *table) endedByClose() bool { return t.game.Step().Over && t.lastMove == record.Resolve }

// shown returns the game that reports are drawn from.
func (t *table) shown() rules.Game {
	if finisher, ok := t.game.(rules.Finisher); ok && t.Status == store.Finished {
		return finisher.Finished()
	}
	return t.game
}

// announceResult enters a ranked result in the ledger, and says how the game came out.
func (t *table) announceResult(r result) (doc rules.Document) {
	doc.Heading("Game over")
	if r.Why != "" {
		doc.Text("%s", r.Why)
	}
	doc.Text("%s Thank you for playing.", r.String())
	doc.Append(t.recordResult(r))
	return doc
}

func (t *table) revealSeed() (doc rules.Document) {
	doc.Heading("Checking the dice")
	rolls, committed := "Every roll", "your first mail"
	if len(t.SpentSeeds) > 0 {
		rolls, committed = "Every roll since the game was reopened", "the mail that reopened it"
	}
	doc.Text("%s came from the seed below, whose SHA-256 was in %s. "+
		"The game's record is now open: ask for it from whoever runs the server (umpire game export %s). "+
		"Anyone can replay it with umpire game verify, which must end on this seal.", rolls, committed, t.ID)
	doc.Code("Seed: "+t.Seed, "Seal: "+t.Seal)
	return doc
}

// leftovers are what was waiting for a seat's next report when the game ended.
type leftovers struct {
	news    rules.Document
	parcels rules.Document
}

func (t *table) takeLeftovers(c *chair) (l leftovers) {
	if finisher, ok := t.game.(rules.Finisher); ok && !c.moderates() {
		l.news = finisher.Undelivered(c.Seat)
	}
	if c.Slate.Late != "" {
		l.news.Text("The game ended before your late orders were admitted.")
	}
	l.parcels = t.takeLastParcels(c)
	return l
}

func (l leftovers) document() (doc rules.Document) {
	if len(l.news.Blocks) > 0 {
		doc.Heading("The last news")
	}
	doc.Append(l.news)
	doc.Append(l.parcels)
	return doc
}

// include reports whether the other's words and files are all among these.
func (l leftovers) include(other leftovers) bool {
	for _, b := range other.news.Blocks {
		if !slices.ContainsFunc(l.news.Blocks, func(own rules.Block) bool { return own.Caption == b.Caption && own.Text == b.Text }) {
			return false
		}
	}
	for _, f := range other.parcels.Files {
		if !slices.ContainsFunc(l.parcels.Files, func(own rules.File) bool { return own.Name == f.Name && slices.Equal(own.Data, f.Data) }) {
			return false
		}
	}
	return true
}

// sendAfterEnding mails what was left for a seat by the very mail that ended
// the game, such as the words below a CONCEDE.
func (t *table) sendAfterEnding(seat rules.Seat) {
	for _, c := range t.chairsWhere(func(c *chair) bool { return c.Seat == seat }) {
		if doc := t.takeLastParcels(c); len(doc.Blocks) > 0 {
			doc.Subject = "this came as the game ended"
			t.keep(c, doc)
			t.sendNotice(c, doc, postmark{})
		}
	}
}

func (r result) String() string {
	switch {
	case r.Winner != "":
		return "The winner is " + r.Winner + "."
	case r.Drawn:
		return "The game is a draw."
	}
	return "The game has ended with no result."
}
