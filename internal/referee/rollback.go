package referee

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A past is a game as it stood just before a close, or before its end.
type past struct {
	store.Position
	books books
	game  rules.Game
}

// keepEnding lets a rollback undo the end of the game, and nothing more.
func (t *table) keepEnding() {
	switch {
	case t.stored.Status == store.Forming, t.Version == 0:
	case t.endedByClose(): // the close has its own snapshot
	case t.game.Step().Over || t.lastMove == record.Concede:
		t.change.Snapshot(t.ID, t.Serial, t.footing)
	default:
		t.change.Snapshot(t.ID, t.Serial, t.position())
	}
}

func (t *table) pastAt(serial int) (p *past, err error) {
	p = new(past)
	if p.Position, err = t.store.Snapshot(t.ctx, t.ID, serial); t.fail(err) {
		return nil, err
	}
	if err = json.Unmarshal(p.Meta, &p.books); err == nil {
		p.game, err = t.system.Load(p.Format, t.Setup, p.State)
	}
	t.broke(err)
	return p, err
}

// findPast returns where a rollback leads.
func (t *table) findPast(r rollback) (*past, error) {
	serials, err := t.store.Snapshots(t.ctx, t.ID)
	switch {
	case t.fail(err):
		return nil, err
	case len(serials) == 0:
		return nil, words.Refuse("There is nothing to roll back: no step stands closed.")
	case r.steps > len(serials):
		return nil, words.Refuse("This game can go back %s at most.", words.Count(len(serials), "step"))
	case r.to == "":
		return t.pastAt(serials[r.steps-1])
	case t.underWay() && namesStep(r.to, t.Step):
		return nil, words.Refuse("%s is the open step, so there is nothing to roll back.", t.Step)
	}
	const mostNamed = 6
	var labels []string
	for _, serial := range serials {
		p, err := t.pastAt(serial)
		if err != nil || namesStep(r.to, p.game.Step().Label) {
			return p, err
		}
		labels = append(labels, p.game.Step().Label)
	}
	return nil, words.Refuse("No closed step is called %q. Going back from here, they are %s.", r.to, words.And(labels[:min(len(labels), mostNamed)]))
}

func namesStep(typed, label string) bool {
	typed, label = words.Fold(typed), words.Fold(label)
	return typed == label || typed == "step"+label || "turn"+typed == label
}

// rollBack reopens an earlier step, tells everyone, and returns what to tell
// the moderator. It names all that goes back: the rest of the books stands.
func (t *table) rollBack(r rollback) (string, error) {
	p, err := t.findPast(r)
	if err != nil {
		return "", err
	}
	u := &undoing{table: t, past: p, from: t.Step, ended: t.Status == store.Finished, conceders: t.Conceded}
	if u.ended {
		if u.ledgerNews, err = t.voidResult(); err != nil {
			return "", err
		}
	}
	u.readJournal()
	t.game, t.State, t.Format, t.Step = p.game, p.State, p.Format, p.game.Step().Label
	t.Conceded, t.Result, t.Quiet, t.RolledBack = p.books.Conceded, nil, 0, t.now
	entry := &record.Entry{Kind: record.Rollback, Undoes: p.books.Entries + 1, Text: u.news(), State: record.Hash(t.State), Format: t.Format}
	if u.ended {
		t.reopen()
		entry.SeedHash = record.Hash([]byte(t.Seed))
	}
	t.play(entry)

	u.findAuthors()
	t.withdrawParcels()
	t.openStep()
	t.Reopening = t.Serial
	t.change.RollBack(t.ID, p.books.Serial, p.books.Entries, t.Serial)
	returned := t.handBack(&p.books)
	t.restoreSlates(&p.books)
	late := u.awaitLatecomers()
	outcome := u.muster()
	t.restartClock(p.books.Clock)
	u.announce(returned)
	said := fmt.Sprintf("%s is open again, and everyone has been told.", t.Step) + late + u.ledgerNews + u.repack()
	t.carryOut(outcome)
	t.footing = t.position()
	return said, nil
}

// reopen puts a finished game back in play. Its seed is public, so it gets another.
func (t *table) reopen() {
	t.Status, t.Ended = store.Playing, time.Time{}
	t.SpentSeeds = append(t.SpentSeeds, t.Seed)
	t.Seed, t.SeedChosen = newSeed(), false
	// Someone whose leaving ended the game was never unseated, and plays on.
	t.Leavers = slices.DeleteFunc(t.Leavers, func(l leaver) bool {
		_, ended := t.endedBy(l)
		return ended
	})
	if l, stopped := t.stopper(); stopped {
		t.Status, t.Leavers[t.leaverOf(l.Seats[0])].Paused = store.Paused, true
	}
}

func newSeed() string { return strings.ToLower(rand.Text()) }

// restoreSlates gives each seat back what it had done in the step. Someone
// who has taken a seat since finds its orders on file, and is awaited.
func (t *table) restoreSlates(then *books) {
	for _, c := range t.Chairs {
		if old := then.chairWhere(func(old *chair) bool { return old.Seat == c.Seat && c.wasAt(old.Address) }); old != nil {
			s := old.Slate
			// The deadline is a fresh one, so the same EXTEND is no repeat.
			said := slices.DeleteFunc(s.Said, func(mark string) bool { return slices.Contains(s.Extended, mark) })
			c.Slate = slate{Filed: s.Filed, Ready: s.Ready, Mending: s.Mending, Done: s.Done, Said: said}
		} else if old := then.chair(c.Seat); old != nil {
			c.Slate = slate{Filed: old.Slate.Filed, Done: old.Slate.Done}
		}
	}
}

// restartClock keeps a reopened step from running off before its players have seen it.
func (t *table) restartClock(then watch) {
	t.Clock.Reopened, t.Clock.Heard = true, then.Heard
	t.Clock.ToldReady = len(t.awaited()) == 0
	if !t.game.Step().WakeAt.IsZero() {
		t.Clock.Hushed = t.now.Add(min(24*time.Hour, t.Clock.Deadline.Sub(t.now)))
	}
}

// muster tells the restored game of the players who have come and gone since.
func (u *undoing) muster() (outcome rules.Outcome) {
	roster := u.roster()
	current := maps.Equal(roster, u.past.books.roster())
	for _, e := range u.entries {
		if e.Kind == record.Muster && roster[e.From] != 0 {
			outcome.Add(u.play(&record.Entry{Kind: record.Muster, Roster: roster, From: e.From}).Outcome)
			current = true
		}
	}
	if !current {
		outcome = u.play(&record.Entry{Kind: record.Muster, Roster: roster}).Outcome
	}
	return outcome
}
