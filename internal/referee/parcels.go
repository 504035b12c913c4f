package referee

import (
	"slices"
	"strings"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// leave puts something by for a seat's next report.
func (t *table) leave(seat rules.Seat, doc rules.Document) {
	parcel := store.PendingDocument{Seat: seat, Document: doc}
	t.parcels = append(t.parcels, parcel)
	t.change.AddPending(t.ID, parcel)
	if t.Status == store.Finished && t.stored.Status != store.Finished {
		t.sendAfterEnding(seat)
	}
}

// leaveRemarks keeps for the moderator what came with a seat's orders, since
// orders for the moderator's eyes are often written with no markers.
func (t *table) leaveRemarks(c *chair, chat []string, files []rules.File) {
	if len(chat)+len(files) == 0 || c.moderates() {
		return
	}
	var doc rules.Document
	if len(chat) > 0 {
		doc.Quote(string(c.Seat)+" wrote:", strings.Join(chat, "\n"))
	}
	for _, file := range files {
		file.Name = string(c.Seat) + " " + file.Name
		doc.Text("%s attached a file: %s", c.Seat, file.Name)
		doc.Files = append(doc.Files, file)
	}
	t.leave(rules.Moderator, doc)
}

// takeParcels returns what waits for a chair, and counts it as sent.
func (t *table) takeParcels(c *chair) rules.Document {
	return t.countAsSent(c, t.parcelsOf(c, 0), t.Serial)
}

// takeLastParcels is takeParcels for the mail that ends a game. It files them
// where a rollback of the ending will find them.
func (t *table) takeLastParcels(c *chair) rules.Document {
	serial := withEnding(t.Serial)
	if t.endedByClose() {
		serial = t.Serial
	}
	if n, reported := t.parcelsTaken[c]; reported {
		// The store does not know yet that the others have gone.
		return t.countAsSent(c, t.present(c, parcelsFor(c.Seat, t.parcels[n:])), serial)
	}
	return t.countAsSent(c, t.parcelsOf(c, 0), serial)
}

func (t *table) countAsSent(c *chair, parcels rules.Document, serial int) rules.Document {
	if t.parcelsTaken == nil {
		t.parcelsTaken = map[*chair]int{}
	}
	t.parcelsTaken[c] = len(t.parcels)
	if len(parcels.Blocks) > 0 {
		t.change.MarkPendingSent(t.ID, c.Seat, serial)
	}
	return parcels
}

// withEnding is the serial of the parcels that went with a game's last mail,
// when it was ended in the middle of a step. No step has it, nor is it the -1
// of parcels that never go.
func withEnding(serial int) int { return -2 - serial }

// parcelsOf returns a chair's parcels of one step or, for 0, those that wait.
func (t *table) parcelsOf(c *chair, serial int) rules.Document {
	parcels := t.storedParcels(c.Seat, serial)
	if serial == 0 {
		parcels = t.stillWaiting(c.Seat, parcels)
	}
	return t.present(c, parcels)
}

// present writes out as much of some parcels as a chair may have.
func (t *table) present(c *chair, parcels []store.PendingDocument) rules.Document {
	switch {
	case t.err != nil, t.blind(c):
		return rules.Document{}
	case c.moderates():
		return remarks(parcels)
	}
	return t.enclosures(c, parcels)
}

func parcelsFor(seat rules.Seat, parcels []store.PendingDocument) []store.PendingDocument {
	return slices.DeleteFunc(slices.Clone(parcels), func(p store.PendingDocument) bool { return p.Seat != seat })
}

// stillWaiting brings a seat's stored parcels up to date with this sitting.
func (t *table) stillWaiting(seat rules.Seat, stored []store.PendingDocument) []store.PendingDocument {
	if t.parcelsWithdrawn && seat != rules.Moderator {
		stored = nil
	}
	return append(stored, parcelsFor(seat, t.parcels)...)
}

// outdatedBy names the file that waits for a seat, and that another would keep from it.
func (t *table) outdatedBy(file rules.File, seat rules.Seat) string {
	if !t.guarded(file) {
		return ""
	}
	for _, p := range slices.Backward(t.parcels) {
		if i := slices.IndexFunc(p.Files, t.guarded); p.Seat == seat && i >= 0 {
			return p.Files[i].Name
		}
	}
	if t.parcelsWithdrawn {
		return ""
	}
	stored, err := t.store.PendingWithoutFiles(t.ctx, t.ID, seat, 0)
	t.fail(err)
	for _, p := range slices.Backward(stored) {
		if t.fail(t.store.LoadFiles(t.ctx, &p.Document)) {
			break
		}
		if i := slices.IndexFunc(p.Files, t.guarded); i >= 0 {
			return p.Files[i].Name
		}
	}
	return ""
}

func remarks(parcels []store.PendingDocument) (doc rules.Document) {
	if len(parcels) > 0 {
		doc.Heading("Also in the players' mail")
	}
	for _, p := range parcels {
		doc.Append(p.Document)
	}
	return doc
}

// enclosures returns the moderator's files, as the rules let the chair have them.
func (t *table) enclosures(c *chair, parcels []store.PendingDocument) (doc rules.Document) {
	var names []string
	encloser, choosy := t.shown().(rules.Encloser)
	for _, file := range t.currentFiles(parcels) {
		allowed := true
		if choosy {
			file, allowed = encloser.Enclose(c.Seat, file)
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
	} else if len(parcels) > 0 {
		// Withheld files must not wait for a later report.
		t.change.MarkPendingSent(t.ID, c.Seat, -1)
	}
	return doc
}

// currentFiles leaves out all guarded files but the newest: each is a side's
// picture of the game, which the next outdates.
func (t *table) currentFiles(parcels []store.PendingDocument) (files []rules.File) {
	last := -1
	for _, p := range parcels {
		for _, file := range p.Files {
			if t.guarded(file) {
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
