package game

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Target is where a rollback leads: so many closes back, or else to a named step.
type Target struct {
	Steps int
	To    string
}

func (t Target) find(g *Game) (none snapshot, _ error) {
	serials, err := g.Tx.Store.Snapshots(g.Tx.Ctx, g.ID)
	switch {
	case err != nil:
		return none, err
	case len(serials) == 0:
		return none, words.Refuse("There is nothing to roll back: no step stands closed.")
	case t.Steps > len(serials):
		return none, words.Refuse("This game can go back %s at most.", words.Count(len(serials), "step"))
	case t.To == "":
		return loadSnapshot(g, serials[t.Steps-1])
	case g.UnderWay() && namesStep(t.To, g.Step):
		return none, words.Refuse("%s is the open step, so there is nothing to roll back.", g.Step)
	}
	const mostNamed = 6
	var labels []string
	for _, serial := range serials {
		past, err := loadSnapshot(g, serial)
		if err != nil || namesStep(t.To, past.rules.Step().Label) {
			return past, err
		}
		labels = append(labels, past.rules.Step().Label)
	}
	return none, words.Refuse("No closed step is called %q. Going back from here, they are %s.", t.To, words.And(labels[:min(len(labels), mostNamed)]))
}

func namesStep(typed, label string) bool {
	typed, label = words.Fold(typed), words.Fold(label)
	return typed == label || typed == "step"+label || "turn"+typed == label
}

// A rollback is one going back, and what people must be told of it.
type rollback struct {
	game       *Game
	past       snapshot
	from       string       // the step that was open
	ended      bool         // the game was over
	conceders  []rules.Seat // before the rollback
	ledgerNews string       // after a space

	entries []record.Entry // the moves that it takes back
	orders  []returnedOrder
}

// RollBack reopens an earlier step, tells everyone, and returns what to tell the moderator.
func RollBack(g *Game, target Target) (string, error) {
	past, err := target.find(g)
	if err != nil {
		return "", err
	}
	r := &rollback{game: g, past: past, from: g.Step, ended: g.Status == store.Finished, conceders: g.Conceded}
	if r.ended {
		if r.ledgerNews, err = voidResult(g); err != nil {
			return "", err
		}
	}
	if err := r.findUndoneMoves(); err != nil {
		return "", err
	}
	r.restoreState()
	r.findAuthors()
	g.Pending.withdraw()
	openStep(g)
	g.Reopening = g.Serial
	g.Tx.Change.RollBack(g.ID, past.meta.Serial, past.meta.Entries, g.Serial)
	returned, err := handBack(g, &past.meta)
	if err != nil {
		return "", err
	}
	r.restoreOrders()
	late := r.awaitLatecomers()
	outcome, err := r.updateRoster()
	if err != nil {
		return "", err
	}
	r.restartClock()
	if err := r.announce(returned); err != nil {
		return "", err
	}
	files, err := r.restorePending()
	if err != nil {
		return "", err
	}
	said := fmt.Sprintf("%s is open again, and everyone has been told.", g.Step) + late + r.ledgerNews + files
	if err := CarryOut(g, outcome); err != nil {
		return "", err
	}
	g.before, err = g.position()
	return said, err
}

// findUndoneMoves finds those since the snapshot that no earlier rollback undid.
func (r *rollback) findUndoneMoves() error {
	entries, err := StoredEntries(r.game, r.past.meta.Entries+1, r.game.Entries)
	since := record.Record{Journal: entries}
	for i, undone := range since.Undone() {
		if e := entries[i]; e.Moves() && !undone {
			r.entries = append(r.entries, e)
		}
	}
	return err
}

// restoreState names all that goes back at once: the rest of the metadata stands.
func (r *rollback) restoreState() {
	g, past := r.game, r.past
	g.Rules = past.rules
	g.readStep()
	g.State, g.Format, g.Step = past.position.State, past.position.Format, g.Current.Label
	g.Conceded, g.Result, g.Quiet, g.RolledBack = past.meta.Conceded, nil, 0, g.Tx.Now
	entry := &record.Entry{Kind: record.Rollback, Undoes: past.meta.Entries + 1, Text: r.news(), State: record.Hash(g.State), Format: g.Format}
	if r.ended {
		reopen(g)
		entry.SeedHash = record.Hash([]byte(g.Seed))
	}
	g.Record(entry)
}

// reopen puts a finished game back in play. Its seed is public, so it gets another.
func reopen(g *Game) {
	g.Status, g.Ended = store.Playing, time.Time{}
	g.SpentSeeds = append(g.SpentSeeds, g.Seed)
	g.Seed, g.SeedChosen = newSeed(), false
	// Someone whose leaving ended the game was never unseated, and plays on.
	g.Leavers = slices.DeleteFunc(g.Leavers, func(l Leaver) bool {
		_, ended := endedBy(g, l)
		return ended
	})
	if l := stopper(g); l != nil {
		g.Status, l.Paused = store.Paused, true
	}
}

// restoreOrders gives each seat back what it had done in the step. Someone
// who has taken a seat since finds its orders on file, and is awaited.
func (r *rollback) restoreOrders() {
	then := &r.past.meta
	for _, p := range r.game.Participants {
		if old := then.Find(func(old *Participant) bool { return old.Seat == p.Seat && p.wasAt(old.Address) }); old != nil {
			o := old.Orders
			// The deadline is a fresh one, so the same EXTEND is no repeat.
			said := slices.DeleteFunc(o.Said, func(mark string) bool { return slices.Contains(o.Extended, mark) })
			p.Orders = OrderStatus{Filed: o.Filed, Ready: o.Ready, Mending: o.Mending, Done: o.Done, Said: said}
		} else if old := then.Holder(p.Seat); old != nil {
			p.Orders = OrderStatus{Filed: old.Orders.Filed, Done: old.Orders.Done}
		}
	}
}

// restartClock keeps a reopened step from running off before its players have seen it.
func (r *rollback) restartClock() {
	g, now := r.game, r.game.Tx.Now
	g.Clock.Reopened, g.Clock.Heard = true, r.past.meta.Clock.Heard
	g.Clock.ToldReady = len(g.Awaited()) == 0
	if !g.Current.WakeAt.IsZero() {
		g.Clock.TimersHeld = now.Add(min(24*time.Hour, g.Clock.Deadline.Sub(now)))
	}
}

// updateRoster tells the restored game of the players who have come and gone since.
func (r *rollback) updateRoster() (outcome rules.Outcome, _ error) {
	roster := r.game.roster()
	current := maps.Equal(roster, r.past.meta.roster())
	for _, e := range r.entries {
		if e.Kind == record.Muster && roster[e.From] != 0 {
			more, err := updateRoster(r.game, e.From)
			if err != nil {
				return outcome, err
			}
			outcome.Add(more)
			current = true
		}
	}
	if current {
		return outcome, nil
	}
	return updateRoster(r.game, "")
}

// restorePending lets the documents that the undone close or ending sent wait for
// the next one, and says after a space which files go again, and which never will.
func (r *rollback) restorePending() (said string, _ error) {
	pending, serial := &r.game.Pending, r.past.meta.Serial
	seats := []rules.Seat{rules.Moderator}
	for _, seat := range r.game.Rules.Terms().Seats {
		seats = append(seats, seat.Name)
	}
	var again, withdrawn []string
	for _, seat := range seats {
		for _, of := range []int{waiting, serial + 1, withEnding(serial)} {
			docs, err := pending.stored(seat, of)
			if err != nil {
				return "", err
			}
			if of == waiting {
				withdrawn = append(withdrawn, filesIn(docs)...)
				continue
			}
			again = append(again, filesIn(docs)...)
			for _, d := range docs {
				if err := pending.Add(seat, d.Document); err != nil {
					return "", err
				}
			}
		}
	}
	if len(again) > 0 {
		said += fmt.Sprintf(" These will go again with the next reports: %s.", words.And(again))
	}
	if len(withdrawn) > 0 {
		said += fmt.Sprintf(" These were waiting for a later report, and will not be sent: %s.", words.And(withdrawn))
	}
	return said, nil
}

// filesIn names the moderator's files among some pending documents.
func filesIn(docs []store.PendingDocument) (names []string) {
	for _, d := range docs {
		for _, file := range d.Files {
			if d.Seat != rules.Moderator {
				names = append(names, fmt.Sprintf("%s for %s", file.Name, d.Seat))
			}
		}
	}
	return names
}
