package pages

import (
	"context"
	"errors"
	"math"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A BlankForm is what a seat needs at hand to write orders.
type BlankForm struct {
	Place
	Status   store.Status
	Step     string
	Standing rules.Document
	// Current is set if the link is the open step's, and Late if it is that of
	// the step under review. No other can file.
	Current   bool
	Late      bool
	TakesFile bool // the game reads an attachment
	Practice  bool // it has no moderator to write to
	Template  []string
	Guide     rules.Document // the hints and examples that go with Template
	Help      rules.Document
}

// CanFile reports whether the link can file orders, on time or late.
func (b BlankForm) CanFile() bool { return b.Current || b.Late }

// Idle reports whether there is neither anything to order nor anybody to write to.
func (b BlankForm) Idle() bool { return b.Practice && b.Status == store.Finished }

// BlankForm returns the order form that a link opens.
func (p Private) BlankForm(ctx context.Context, token string) (BlankForm, error) {
	return view(ctx, p.Club, token, visitor.blankForm)
}

func (v visitor) blankForm() (BlankForm, error) {
	g, p := v.game, v.holder
	if err := g.Load(); err != nil {
		return BlankForm{}, err
	}
	run, _, err := lobby.ReadOrders(g, p, orders.Input{})
	if err != nil {
		return BlankForm{}, err
	}
	b := BlankForm{
		Place: v.place(), Status: g.Status, Step: g.Step, Standing: game.Standing(g, p),
		Current: v.isCurrent(), Late: v.isLate(), Practice: g.Practice, Help: orders.ListAll(run),
	}
	if g.UnderWay() {
		b.Template, b.Guide = game.Template(g, p), game.Guide(g, p).Document()
		seen := g.View(p)
		_, reads := seen.(rules.FileReader)
		asker, choosy := seen.(rules.FileAsker)
		b.TakesFile = reads && (!choosy || asker.AsksForFile())
	}
	return b, nil
}

// A SeatPage is all that a seat's page shows.
type SeatPage struct {
	BlankForm
	OnFile    rules.Document
	Latest    *PastReport
	History   History
	Moderator *ModeratorPage
}

// SeatPage returns the page that a link opens. It draws nothing: the report is
// the one that was mailed.
func (p Private) SeatPage(ctx context.Context, token string) (SeatPage, error) {
	const recent = 10
	return view(ctx, p.Club, token, func(v visitor) (page SeatPage, err error) {
		if page.BlankForm, err = v.blankForm(); err != nil {
			return page, err
		}
		page.OnFile = game.OnFile(v.game, v.holder)
		if page.History, err = v.history(math.MaxInt, recent); err != nil {
			return page, err
		}
		if entries := page.History.HistoryEntries; len(entries) > 0 {
			if page.Latest, err = v.latestReport(entries[0].N); err != nil {
				return page, err
			}
		}
		if v.holder.Moderates() {
			page.Moderator, err = v.moderatorPage()
		}
		return page, err
	})
}

// latestReport returns the last that shows the situation or, while the seat has
// had only notices, its newest mail.
func (v visitor) latestReport(newest int) (*PastReport, error) {
	n, err := v.game.Tx.Store.LatestSituation(v.game.Tx.Ctx, v.game.ID, v.holder.Seat)
	if errors.Is(err, store.ErrNotFound) {
		n = newest
	} else if err != nil {
		return nil, err
	}
	report, err := v.pastReport(n)
	return &report, err
}
