package referee

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
	"example.org/umpire/rules/words"
)

// openChapter notes where a new step begins. Its chapter opens with the entry
// that closed the step before, since its reports tell of that entry's dice.
func (t *table) openChapter() {
	t.change.AddStepRecord(t.ID, store.StepRecord{Serial: t.Serial, Label: t.Step, Opened: t.now, Entry: t.Entries})
	t.published = nil
	t.publish()
}

// publish keeps the onlooker's report, whose map is too slow to draw for a page.
func (t *table) publish() {
	if !bytes.Equal(t.published, t.State) {
		t.published = t.State
		t.change.AddReport(t.ID, store.Report{Seat: rules.Public, Serial: t.Serial, Entry: t.Entries, At: t.now, Document: t.shown().View(rules.Public).Report()})
	}
}

func (t *table) chapter(serial int) store.StepRecord {
	ch, err := t.store.StepRecord(t.ctx, t.ID, serial)
	if errors.Is(err, store.ErrNotFound) {
		ch, err = t.unnotedChapter(serial), nil
	}
	t.fail(err)
	if serial == 1 {
		ch.Entry = 1 // with all that happened while the game was forming
	}
	ch.Label, ch.Opened = t.Veil(ch.Label), t.Charter.Local(ch.Opened)
	return ch
}

// unnotedChapter works out a step that an early release opened.
func (t *table) unnotedChapter(serial int) store.StepRecord {
	ch := store.StepRecord{Serial: serial, Label: t.Step, Opened: t.Clock.Opened, Entry: t.Entries + 1}
	if before, ok := t.booksAtClose(serial - 1); ok {
		ch.Entry = before.Entries + 1
	}
	if own, ok := t.booksAtClose(serial); ok {
		ch.Opened = own.Clock.Opened
		for _, closing := range t.journalFrom(own.Entries+1, own.Entries+1) {
			ch.Label = closing.Step
		}
	}
	return ch
}

func (t *table) booksAtClose(serial int) (b books, ok bool) {
	position, err := t.store.Snapshot(t.ctx, t.ID, serial)
	if errors.Is(err, store.ErrNotFound) || t.fail(err) {
		return b, false
	}
	ok = !t.broke(json.Unmarshal(position.Meta, &b))
	return b, ok
}

func (t *table) journalFrom(first, last int) []record.Entry {
	stored, err := t.store.JournalEntries(t.ctx, t.ID, first, last)
	t.fail(err)
	entries := make([]record.Entry, len(stored))
	for i, data := range stored {
		t.broke(json.Unmarshal(data, &entries[i]))
	}
	return entries
}

// chronicle tells what happened in a step: all of it once the game is over,
// and until then what everybody at the table was told.
func (t *table) chronicle(ch store.StepRecord) (doc rules.Document) {
	last := t.Entries
	if ch.Serial < t.Serial {
		last = t.chapter(ch.Serial+1).Entry - 1
	}
	seats := t.game.Terms().Seats
	for _, e := range t.journalFrom(ch.Entry, last) {
		at := t.Charter.Local(e.At).Format("2 Jan 15:04")
		switch announced := e.Kind == record.Press && e.From == rules.Moderator && toAll(e.To, seats); {
		case announced:
			doc.Quote(at+", the moderator to everyone:", e.Text)
		case e.Kind == record.Roll && len(e.Rolls) > 0:
			doc.Quote(fmt.Sprintf("%s, the moderator's roll %d shows %s:", at, e.Throw.Number, faces(e.Rolls[0])), e.Text)
		case t.Status == store.Finished, e.Kind == record.Rollback:
			doc.Append(tellEntry(at, e))
		}
	}
	return t.veilDocument(doc)
}

// toAll goes by name, since a rollback can take a seat away.
func toAll(to []rules.Seat, seats []rules.SeatTerms) bool {
	return !slices.ContainsFunc(seats, func(seat rules.SeatTerms) bool { return !slices.Contains(to, seat.Name) })
}

func tellEntry(at string, e record.Entry) (doc rules.Document) {
	switch e.Kind {
	case record.Orders:
		doc.Quote(fmt.Sprintf("%s, orders from %s:", at, e.Orders.Seat), asSent(e.Orders))
	case record.Press:
		doc.Quote(fmt.Sprintf("%s, %s to %s:", at, e.From, words.And(e.To)), e.Text)
	case record.Resolve:
		doc.Text("%s. %s closed.", at, e.Step)
		if len(e.Silent) > 0 {
			doc.Text("Nothing had come from %s.", words.And(e.Silent))
		}
	case record.Concede:
		doc.Text("%s. %s conceded.", at, e.From)
	default:
		if e.Text != "" {
			doc.Text("%s. %s", at, e.Text)
		}
	}
	var rows [][]string
	for _, roll := range e.Rolls {
		rows = append(rows, []string{roll.Purpose, roll.Actor, faces(roll)})
	}
	doc.Table([]string{"Roll", "For", "Dice"}, rows)
	return doc
}

// asSent puts back the commands that a Submission keeps as flags.
func asSent(s *reader.Submission) string {
	var lines []string
	if s.Cancel {
		lines = append(lines, "CANCEL")
	}
	if s.Also {
		lines = append(lines, "ALSO")
	}
	if text := reader.AsTyped(s.Text); text != "" {
		lines = append(lines, text)
	}
	if s.Pass {
		lines = append(lines, "PASS")
	}
	for _, file := range s.Files {
		lines = append(lines, "[attached: "+file.Name+"]")
	}
	return strings.Join(lines, "\n")
}

func faces(roll rules.Roll) string {
	shown := make([]string, len(roll.Faces))
	for i, face := range roll.Faces {
		shown[i] = strconv.Itoa(face)
	}
	return strings.Join(shown, ", ")
}
