package game

import (
	"cmp"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Result is how a game ended. It may be neither won nor drawn.
type Result struct {
	Winner string `json:"winner,omitempty"`
	Drawn  bool   `json:"drawn,omitempty"`
	Why    string `json:"why,omitempty"` // a sentence, unless play ran its course
}

// Outcome is a sentence on who won, or nothing if the game had no result.
func (r Result) Outcome() string {
	switch {
	case r.Winner != "":
		return "The winner is " + r.Winner + "."
	case r.Drawn:
		return "The game is a draw."
	}
	return ""
}

func (r Result) String() string { return cmp.Or(r.Outcome(), "The game has ended with no result.") }

// Finish ends the game at the moderator's word. A ranked game refuses a result that the ledger cannot take.
func Finish(g *Game, r Result) error {
	r, err := rankedResult(g, r)
	if err != nil {
		return err
	}
	return finish(g, r)
}

// finish ends the game, and sends everyone a last mail.
func finish(g *Game, r Result) error {
	if err := keepEnding(g); err != nil {
		return err
	}
	g.Status, g.Result, g.Ended = store.Finished, &r, g.Tx.Now
	g.Tx.Change.RereadEarly(g.ID)
	g.Record(&record.Entry{Kind: record.Finish, Text: r.String()})
	if _, changes := g.Rules.(rules.Finisher); changes && g.stored.Status != store.Forming {
		g.Step, g.published = g.Shown().Step().Label, nil
		publish(g)
	}
	var outcome rules.Document
	outcome.Heading("Game over")
	if r.Why != "" {
		outcome.Text("%s", r.Why)
	}
	outcome.Text("%s Thank you for playing.", r.String())
	points, err := recordResult(g, r)
	if err != nil {
		return err
	}
	played, err := computersOrders(g)
	if err != nil {
		return err
	}
	outcome.Append(points)
	outcome.Append(played)
	outcome.Append(practiceAgain(g))
	return sendLastMails(g, outcome)
}

func sendLastMails(g *Game, outcome rules.Document) error {
	seed, err := revealSeed(g)
	if err != nil {
		return err
	}
	owed := map[*Participant]leftovers{}
	for _, p := range g.Participants {
		if owed[p], err = takeLeftovers(g, p); err != nil {
			return err
		}
	}
	for _, p := range followersFirst(g.Participants) {
		doc := rules.Document{Subject: g.Title + ": game over"}
		doc.Append(outcome)
		doc.Append(owed[p].document())
		doc.Append(seed)
		// Unless the last close gave it one, the seat's latest report still asks for orders.
		if addToHistory(g, p, doc) && !endedByClose(g) {
			g.Tx.Change.MarkSituation(g.ID, p.Seat)
		}
		// A seat that goes with another is told through that one, if that tells all.
		if p.Follows == "" || !owed[g.Holder(p.Follows)].include(owed[p]) {
			g.Send(p, doc, txn.MailInfo{})
		}
	}
	return nil
}

// endedByClose reports whether the rules ended the game as they resolved a step.
func endedByClose(g *Game) bool { return g.Current.Over && g.lastMove == record.Resolve }

func revealSeed(g *Game) (doc rules.Document, _ error) {
	if err := g.sealJournal(); err != nil {
		return doc, err
	}
	doc.Heading("Checking the dice")
	rolls, committed := "Every roll", "your first mail"
	if len(g.SpentSeeds) > 0 {
		rolls, committed = "Every roll since the game was reopened", "the mail that reopened it"
	}
	doc.Text("%s came from the seed below, whose SHA-256 was in %s. "+
		"The game's record is now open: ask for it from whoever runs the server (umpire game export %s). "+
		"Anyone can replay it with umpire game verify, which must end on this seal.", rolls, committed, g.ID)
	doc.Code("Seed: "+g.Seed, "Seal: "+g.Seal)
	return doc, nil
}

// leftovers are what was waiting for a seat's next report when the game ended.
type leftovers struct {
	news    rules.Document
	pending rules.Document
}

func takeLeftovers(g *Game, p *Participant) (l leftovers, err error) {
	if finisher, ok := g.Rules.(rules.Finisher); ok && !p.Moderates() {
		l.news = finisher.Undelivered(p.Seat)
	}
	if p.Orders.Late != "" {
		l.news.Text("The game ended before your late orders were admitted.")
	}
	l.pending, err = g.Pending.takeLast(p)
	return l, err
}

func (l leftovers) document() (doc rules.Document) {
	if len(l.news.Blocks) > 0 {
		doc.Heading("The last news")
	}
	doc.Append(l.news)
	doc.Append(l.pending)
	return doc
}

// include reports whether the other's words and files are all among these.
func (l leftovers) include(other leftovers) bool {
	for _, b := range other.news.Blocks {
		if !slices.ContainsFunc(l.news.Blocks, func(own rules.Block) bool { return own.Caption == b.Caption && own.Text == b.Text }) {
			return false
		}
	}
	for _, f := range other.pending.Files {
		if !slices.ContainsFunc(l.pending.Files, func(own rules.File) bool { return own.Name == f.Name && slices.Equal(own.Data, f.Data) }) {
			return false
		}
	}
	return true
}
