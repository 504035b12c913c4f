package referee

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/lobby"
	"example.org/umpire/internal/referee/orders"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Created is a new game.
type Created struct {
	Summary
	Open     []rules.Seat // the seats that it waits for
	Warnings yamlfile.Faults
}

// NewGame sets a game up, and starts it if every seat is filled. The seed is
// random unless one is chosen. A faulty scenario creates nothing.
func (r *Referee) NewGame(ctx context.Context, request scenario.Request, seed string) (Created, error) {
	return update(ctx, r, func(games *game.Set) (Created, error) {
		g, warnings, err := games.Create(request, seed, game.ByOperator)
		if err != nil {
			return Created{}, err
		}
		return Created{Summary: summarise(g, g.Moderators()[0]), Open: g.OpenSeats(), Warnings: warnings}, nil
	})
}

// A Receipt is the answer to orders that did not come by mail.
type Receipt struct {
	rules.Document
	Refused bool // some line was
}

// Orders enters order text for a seat or for "moderator", as the operator.
func (r *Referee) Orders(ctx context.Context, id, seat string, text []byte, files ...rules.File) (Receipt, error) {
	if most := r.Club.Config.Limits.Text; len(text) > most {
		return Receipt{}, fmt.Errorf("the orders are over the limit of %d KB", most>>10)
	}
	if err := r.readAlone(ctx); err != nil {
		return Receipt{}, err
	}
	var receipt Receipt
	g, err := update(ctx, r, func(games *game.Set) (*game.Game, error) {
		g, p, err := openAs(games, id, seat)
		if err != nil {
			return nil, err
		}
		run, _, err := lobby.ReadOrders(g, p, orders.Input{Text: secret.Scrub(words.PlainText(text)), Files: files, Arrived: g.Tx.Now})
		if err != nil {
			return nil, err
		}
		err = run.Do(func(doc rules.Document, _ txn.MailInfo) error {
			receipt.Document = doc
			return nil
		})
		unheard := !g.UnderWay() && run.IsChat() && len(run.Receipt.Chat) > 0
		receipt.Refused = len(run.Receipt.Refusals()) > 0 || run.Receipt.Late || unheard
		return g, err
	})
	if err != nil {
		return Receipt{}, err
	}
	if err := r.followUp(ctx, g.ID, g.IsClosable(), g.IsClosing()); err != nil || !g.IsClosing() {
		return receipt, err
	}
	return txn.View(ctx, r.Club, func(tx *txn.Tx) (Receipt, error) {
		now, err := game.NewSet(tx).OpenMetadata(g.ID, game.ByOperator)
		if err != nil {
			return receipt, err
		}
		return Receipt{game.UpdateReceipt(now, g.Closing(), receipt.Document), receipt.Refused}, nil
	})
}

// openAs opens a game for the operator, and finds who has a seat in it.
func openAs(games *game.Set, id, seat string) (*game.Game, *game.Participant, error) {
	g, err := games.Open(id, game.ByOperator)
	if err != nil {
		return nil, nil, err
	}
	names := scenario.SeatOrModeratorNames(g.Rules.Terms())
	found, err := names.Find("seat", seat)
	if err == nil && g.Holder(found) == nil {
		err = fmt.Errorf("%s has no player", found)
	}
	return g, g.Holder(found), err
}

// openInPlay opens a game for the operator, unless it cannot go on.
func openInPlay(games *game.Set, id string) (*game.Game, error) {
	g, err := games.Open(id, game.ByOperator)
	if err != nil {
		return nil, err
	}
	return g, cmp.Or(g.NeedsPlay(), g.NeedsOpponent())
}

// Resolve closes a game's open step, and returns the game as it then is. With a
// mailbox the step may still be Closing.
func (r *Referee) Resolve(ctx context.Context, id string) (Summary, error) {
	// Mail that is already here was on time.
	if _, err := r.ReadLetters(ctx, time.Time{}); err != nil {
		return Summary{}, err
	}
	closed, err := update(ctx, r, func(games *game.Set) (bool, error) {
		g, err := openInPlay(games, id)
		if err != nil {
			return false, err
		}
		return game.Close(g, g.Tx.Now, 0)
	})
	if err != nil {
		return Summary{}, err
	}
	if err := r.followUp(ctx, id, false, !closed); err != nil {
		return Summary{}, err
	}
	shown, err := r.Show(ctx, id, "", false)
	return shown.Summary, err
}

// Resume starts a paused game's clock again, as the operator.
func (r *Referee) Resume(ctx context.Context, id string) (Summary, error) {
	return update(ctx, r, func(games *game.Set) (Summary, error) {
		g, err := openInPlay(games, id)
		if err != nil {
			return Summary{}, err
		}
		if g.Status == store.Paused {
			game.Resume(g, "The operator has resumed the game.")
			g.TellModerators("play resumes", "The operator has resumed the game.")
		}
		return summarise(g, g.Moderators()[0]), nil
	})
}
