package game

import (
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Pending is what goes with the seats' next reports: the moderator's files for
// the players, and the players' remarks for the moderator.
type Pending struct {
	game  *Game
	added []store.PendingDocument // by this transaction, so not yet in the store
	// taken has each participant that this transaction has sent its documents:
	// all in the store, and so many of those added since.
	taken map[*Participant]int
	// withdrawn is set once those that wait for players in the store are void.
	withdrawn bool
}

// Besides a step's, a pending document has one of these serials.
const (
	waiting   = 0
	neverSent = -1
)

// withEnding is the serial of the documents that went with a game's last mail,
// when it was ended in the middle of a step.
func withEnding(serial int) int { return -2 - serial }

// Add puts a document by for a seat's next report.
func (q *Pending) Add(seat rules.Seat, doc rules.Document) error {
	g, pending := q.game, store.PendingDocument{Seat: seat, Document: doc}
	q.added = append(q.added, pending)
	g.Tx.Change.AddPending(g.ID, pending)
	if g.Status == store.Finished && g.stored.Status != store.Finished {
		return q.sendAfterEnding(seat)
	}
	return nil
}

// sendAfterEnding mails what was left for a seat by the very mail that ended
// the game, such as the words below a CONCEDE.
func (q *Pending) sendAfterEnding(seat rules.Seat) error {
	g := q.game
	for _, p := range g.Filter(func(p *Participant) bool { return p.Seat == seat }) {
		doc, err := q.takeLast(p)
		if err != nil {
			return err
		}
		if len(doc.Blocks) > 0 {
			doc.Subject = "this came as the game ended"
			addToHistory(g, p, doc)
			sendNotice(g, p, doc, txn.MailInfo{})
		}
	}
	return nil
}

// take returns what waits for a participant, and counts it as sent.
func (q *Pending) take(p *Participant) (rules.Document, error) {
	doc, err := q.of(p, waiting)
	return q.countAsSent(p, doc, q.game.Serial), err
}

// takeLast is take for the mail that ends a game. It files the documents where
// a rollback of the ending will find them.
func (q *Pending) takeLast(p *Participant) (rules.Document, error) {
	serial := withEnding(q.game.Serial)
	if endedByClose(q.game) {
		serial = q.game.Serial
	}
	if n, reported := q.taken[p]; reported {
		// The store does not know yet that the others have gone.
		return q.countAsSent(p, q.present(p, forSeat(p.Seat, q.added[n:])), serial), nil
	}
	doc, err := q.of(p, waiting)
	return q.countAsSent(p, doc, serial), err
}

func (q *Pending) countAsSent(p *Participant, doc rules.Document, serial int) rules.Document {
	if q.taken == nil {
		q.taken = map[*Participant]int{}
	}
	q.taken[p] = len(q.added)
	if len(doc.Blocks) > 0 {
		q.game.Tx.Change.MarkPendingSent(q.game.ID, p.Seat, serial)
	}
	return doc
}

// of returns a participant's documents of one serial.
func (q *Pending) of(p *Participant, serial int) (rules.Document, error) {
	docs, err := q.stored(p.Seat, serial)
	if err != nil {
		return rules.Document{}, err
	}
	if serial == waiting {
		if q.withdrawn && !p.Moderates() {
			docs = nil
		}
		docs = append(docs, forSeat(p.Seat, q.added)...)
	}
	return q.present(p, docs), nil
}

func (q *Pending) stored(seat rules.Seat, serial int) ([]store.PendingDocument, error) {
	return q.game.Tx.Store.Pending(q.game.Tx.Ctx, q.game.ID, seat, serial)
}

func forSeat(seat rules.Seat, docs []store.PendingDocument) []store.PendingDocument {
	return slices.DeleteFunc(slices.Clone(docs), func(d store.PendingDocument) bool { return d.Seat != seat })
}

// withdraw keeps files that were left for an undone step's reports from going with any other.
func (q *Pending) withdraw() {
	q.withdrawn = true
	for _, seat := range q.game.Rules.Terms().Seats {
		q.game.Tx.Change.MarkPendingSent(q.game.ID, seat.Name, neverSent)
	}
}

// present writes out as much of some documents as a participant may have.
func (q *Pending) present(p *Participant, docs []store.PendingDocument) rules.Document {
	switch {
	case q.game.IsBlind(p):
		return rules.Document{}
	case p.Moderates():
		return Remarks(docs)
	}
	return q.enclosures(p, docs)
}

// Remarks writes out what waits for the moderator.
func Remarks(docs []store.PendingDocument) (doc rules.Document) {
	if len(docs) > 0 {
		doc.Heading("Also in the players' mail")
	}
	for _, d := range docs {
		doc.Append(d.Document)
	}
	return doc
}

// enclosures returns the moderator's files, as the rules let a player have them.
func (q *Pending) enclosures(p *Participant, docs []store.PendingDocument) (doc rules.Document) {
	var names []string
	encloser, choosy := q.game.Shown().(rules.Encloser)
	for _, file := range q.currentFiles(docs) {
		allowed := true
		if choosy {
			file, allowed = encloser.Enclose(p.Seat, file)
		}
		// A file given again under the same name is a correction.
		if i := slices.Index(names, file.Name); allowed && i >= 0 {
			doc.Files[i] = file
		} else if allowed {
			names, doc.Files = append(names, file.Name), append(doc.Files, file)
		}
	}
	if len(names) > 0 {
		doc.Text("Attached by the moderator: %s.", words.And(names))
	} else if len(docs) > 0 {
		// Withheld files must not wait for a later report.
		q.game.Tx.Change.MarkPendingSent(q.game.ID, p.Seat, neverSent)
	}
	return doc
}

// Guards reports whether a file shows what one side knows, and so may go to players by a FILE line alone.
func (g *Game) Guards(f rules.File) bool {
	guardian, ok := g.Rules.(rules.Guardian)
	return ok && guardian.Guards(f)
}

// currentFiles leaves out all guarded files but the newest: each is a side's
// picture of the game, which the next outdates.
func (q *Pending) currentFiles(docs []store.PendingDocument) (files []rules.File) {
	last := -1
	for _, d := range docs {
		for _, file := range d.Files {
			if q.game.Guards(file) {
				if last >= 0 {
					files = slices.Delete(files, last, last+1)
				}
				last = len(files)
			}
			files = append(files, file)
		}
	}
	return files
}

// OutdatedBy names the file that waits for a seat, and that another would keep from it.
func (q *Pending) OutdatedBy(file rules.File, seat rules.Seat) (string, error) {
	g := q.game
	if !g.Guards(file) {
		return "", nil
	}
	for _, d := range slices.Backward(q.added) {
		if i := slices.IndexFunc(d.Files, g.Guards); d.Seat == seat && i >= 0 {
			return d.Files[i].Name, nil
		}
	}
	if q.withdrawn {
		return "", nil
	}
	stored, err := g.Tx.Store.PendingWithoutFiles(g.Tx.Ctx, g.ID, seat, waiting)
	for _, d := range slices.Backward(stored) {
		if err := g.Tx.Store.LoadFiles(g.Tx.Ctx, &d.Document); err != nil {
			return "", err
		}
		if i := slices.IndexFunc(d.Files, g.Guards); i >= 0 {
			return d.Files[i].Name, nil
		}
	}
	return "", err
}
