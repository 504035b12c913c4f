package referee

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/pages"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A Summary is where a game stands, as one seat knows it.
type Summary struct {
	ID       string       `json:"id"`
	System   string       `json:"system"`
	Title    string       `json:"title"`
	Status   store.Status `json:"status"`
	Step     string       `json:"step"`
	Deadline *time.Time   `json:"deadline"` // in the game's zone; nil unless play is on
	Awaiting []rules.Seat `json:"awaiting"`
	Closing  bool         `json:"closing,omitempty"` // as soon as the daemon has read the mailbox
	Finished bool         `json:"finished"`
	Winner   string       `json:"winner,omitempty"`
	Number   int          `json:"number,omitempty"` // of a ranked game
}

func summarise(g *game.Game, p *game.Participant) Summary {
	s := Summary{
		ID: g.ID, System: g.System, Title: g.Title, Status: g.Status, Step: g.Step, Number: g.Number(),
		Awaiting: append([]rules.Seat{}, g.AwaitedAsKnownTo(p)...), Finished: g.Status == store.Finished,
	}
	if g.UnderWay() {
		s.Deadline, s.Closing = new(g.Settings.Local(g.Clock.Deadline)), g.IsClosing()
	}
	if g.Result != nil {
		s.Winner = g.Result.Winner
	}
	return s
}

// A SeatView is a game as one seat sees it. As JSON it is "game show --json".
type SeatView struct {
	Summary
	State  json.RawMessage `json:"state"`
	Report rules.Document  `json:"-"`
}

// Show returns a seat's view of a game or, for no seat, the moderator's. The
// report, which may be slow to draw, is left out unless it is asked for.
func (r *Referee) Show(ctx context.Context, id, seat string, report bool) (SeatView, error) {
	return txn.View(ctx, r.Club, func(tx *txn.Tx) (shown SeatView, err error) {
		var g *game.Game
		// The operator can read everything anyway, even if the moderator plays.
		p := &game.Participant{Seat: rules.Moderator}
		if seat == "" {
			g, err = game.NewSet(tx).Open(id, game.ByOperator)
		} else {
			g, p, err = openAs(game.NewSet(tx), id, seat)
		}
		if err != nil {
			return shown, err
		}
		shown.Summary = summarise(g, p)
		if shown.State, err = json.Marshal(g.View(p)); err != nil || !report {
			return shown, tx.Fault(err)
		}
		shown.Report, err = game.Status(g, p)
		shown.Report.Heading("What next")
		shown.Report.Append(game.Standing(g, p))
		return shown, err
	})
}

// Export returns a game's record as JSON. It has the seed once the game is over.
// The operator must always be able to audit, so an address in it only draws a warning.
func (r *Referee) Export(ctx context.Context, id string) ([]byte, error) {
	return txn.View(ctx, r.Club, func(tx *txn.Tx) ([]byte, error) {
		g, err := game.NewSet(tx).OpenMetadata(id, game.ByOperator)
		if err != nil {
			return nil, err
		}
		data, addresses, err := pages.ExportRecord(g)
		for _, address := range addresses {
			if p := g.Find(func(p *game.Participant) bool { return !p.Moderates() && strings.EqualFold(p.Address, address) }); p != nil {
				tx.Log.Warn("the record holds a player's address, and would not replay without it; do not publish it", "game", g.ID, "seat", p.Seat)
			}
		}
		return data, err
	})
}
