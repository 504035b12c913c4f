package referee

import (
	"context"
	"errors"
	"math"
	"slices"

	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Place is whose page a link opens.
type Place struct {
	Game, Title string
	Seat        rules.Seat
}

// Moderates reports whether it is the moderator's.
func (p Place) Moderates() bool { return p.Seat == rules.Moderator }

// A Blank is what a chair needs at hand to write orders.
type Blank struct {
	Place
	Status   store.Status
	Step     string
	Standing rules.Document
	// Current is set if the link is the open step's, and Late if it is that of
	// the step under review. No other can file.
	Current   bool
	Late      bool
	TakesFile bool // the game reads an attachment
	Template  []string
	Guide     rules.Document // the hints and examples that go with Template
	Help      rules.Document
}

// CanFile reports whether the link can file orders, on time or late.
func (b Blank) CanFile() bool { return b.Current || b.Late }

// A SeatPage is all that a chair's page shows.
type SeatPage struct {
	Blank
	OnFile  rules.Document
	Latest  *Kept
	History History
	Desk    *Desk // the moderator's alone
}

// A Kept is a report from a seat's history. Its files have names, but no data.
type Kept struct {
	Place
	store.HistoryEntry
	Document rules.Document
}

// A History is a stretch of a seat's reports, newest first.
type History struct {
	Place
	HistoryEntries []store.HistoryEntry
	Older          int // the number that the next stretch lies below, if there is one
}

func (c caller) place() Place { return Place{Game: c.ID, Title: c.Title, Seat: c.chair.Seat} }

func (c caller) blank() Blank {
	b := Blank{
		Place: c.place(), Status: c.Status, Step: c.Step, Standing: c.standing(c.chair),
		Current: c.current(), Late: c.late(), Help: c.newErrand(c.chair, paper{}).orderList(),
	}
	if c.underWay() {
		b.Template, b.Guide = c.template(c.chair), c.guide(c.chair).Document()
		view := c.view(c.chair)
		_, reads := view.(rules.FileReader)
		asker, choosy := view.(rules.FileAsker)
		b.TakesFile = reads && !c.chair.moderates() && (!choosy || asker.AsksForFile())
	}
	return b
}

// Blank returns the order form that a link opens.
func (r *Referee) Blank(ctx context.Context, token string) (Blank, error) {
	return glance(ctx, r, token, func(c caller) Blank {
		if !c.load() {
			return Blank{}
		}
		return c.blank()
	})
}

// SeatPage returns the page that a link opens. It draws nothing: the report is
// the one that was mailed.
func (r *Referee) SeatPage(ctx context.Context, token string) (SeatPage, error) {
	const recent = 10
	return glance(ctx, r, token, func(c caller) SeatPage {
		if !c.load() {
			return SeatPage{}
		}
		p := SeatPage{Blank: c.blank(), OnFile: c.onFile(c.chair, c.view(c.chair)), History: c.history(math.MaxInt, recent)}
		if len(p.History.HistoryEntries) > 0 {
			n, err := c.store.LatestSituation(c.ctx, c.ID, c.chair.Seat)
			if errors.Is(err, store.ErrNotFound) { // kept before there were pages
				n, err = p.History.HistoryEntries[0].N, nil
			}
			c.fail(err)
			p.Latest = new(c.kept(n))
		}
		if c.chair.moderates() {
			p.Desk = new(c.desk())
		}
		return p
	})
}

// History returns the reports of a link's seat that lie below a number.
func (r *Referee) History(ctx context.Context, token string, below int) (History, error) {
	const stretch = 50
	return glance(ctx, r, token, func(c caller) History { return c.history(below, stretch) })
}

func (c caller) history(below, most int) History {
	h := History{Place: c.place()}
	if c.blind(c.chair) {
		return h
	}
	folios, err := c.store.HistoryEntries(c.ctx, c.ID, c.chair.Seat, below, most)
	c.fail(err)
	for _, f := range folios {
		f.At = c.Charter.Local(f.At)
		h.HistoryEntries = append(h.HistoryEntries, f)
	}
	if len(folios) == most && folios[most-1].N > 1 {
		h.Older = folios[most-1].N
	}
	return h
}

// Kept returns the nth report of a link's seat.
func (r *Referee) Kept(ctx context.Context, token string, n int) (Kept, error) {
	return glance(ctx, r, token, func(c caller) Kept { return c.kept(n) })
}

func (c caller) kept(n int) Kept {
	folio, doc, err := c.store.HistoryEntry(c.ctx, c.ID, c.chair.Seat, n)
	if errors.Is(err, store.ErrNotFound) || c.blind(c.chair) {
		err = ErrNoPage
	}
	if c.fail(err) {
		return Kept{}
	}
	folio.At = c.Charter.Local(folio.At)
	return Kept{Place: c.place(), HistoryEntry: folio, Document: doc}
}

// KeptPicture returns the ith picture, from 0, in the nth report of a link's seat.
func (r *Referee) KeptPicture(ctx context.Context, token string, n, i int) (rules.File, error) {
	return glance(ctx, r, token, func(c caller) rules.File {
		var pictures []rules.File
		for _, block := range c.kept(n).Document.Blocks {
			if block.Picture != nil {
				pictures = append(pictures, *block.Picture)
			}
		}
		return c.fetch(pictures, i)
	})
}

// KeptFile returns the ith attachment, from 0, of the nth report of a link's seat.
func (r *Referee) KeptFile(ctx context.Context, token string, n, i int) (rules.File, error) {
	return glance(ctx, r, token, func(c caller) rules.File { return c.fetch(c.kept(n).Document.Files, i) })
}

// fetch loads one of a stored document's files.
func (c caller) fetch(files []rules.File, i int) rules.File {
	if i < 0 || i >= len(files) {
		c.fail(ErrNoPage)
		return rules.File{}
	}
	doc := rules.Document{Files: slices.Clone(files[i : i+1])}
	c.fail(c.store.LoadFiles(c.ctx, &doc))
	return doc.Files[0]
}
