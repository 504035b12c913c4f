package referee

import (
	"context"
	"errors"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/referee/intake"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
)

// halt stops the clock of a game that breaks the code.
func (r *Referee) halt(ctx context.Context, f *txn.Fault) error {
	cause := secret.Scrub(f.Cause)
	r.Club.Log.Error("game halted", "game", f.Game, "cause", cause, "stack", string(f.Stack))
	err := r.do(ctx, func(games *game.Set) error {
		if err := game.PauseForFault(games, f.Game, "Umpire met a fault of its own in this game."); err != nil {
			return err
		}
		games.Tx.TellStaff(f.Game+": halted by a fault", "Game %s is paused: %s. The log has more. Nothing is lost, and other games go on.", f.Game, cause)
		return nil
	})
	if _, again := errors.AsType[*txn.Fault](err); again {
		// Not even its metadata can be read.
		return r.Club.Store.StopClock(ctx, f.Game)
	}
	return err
}

// setAside gives up on a letter that breaks the code, and says so to all who
// might otherwise wait for it.
func (r *Referee) setAside(ctx context.Context, l store.Letter, f *txn.Fault) error {
	l.Status, l.Note, l.Game = store.LetterSetAside, secret.Scrub(f.Cause), f.Game
	r.Club.Log.Error("letter set aside", "letter", l.ID, "game", f.Game, "cause", l.Note, "stack", string(f.Stack))
	err := r.do(ctx, func(games *game.Set) error { return closeBroken(games, l, true) })
	if _, again := errors.AsType[*txn.Fault](err); again {
		return r.do(ctx, func(games *game.Set) error { return closeBroken(games, l, false) })
	}
	return err
}

func closeBroken(games *game.Set, l store.Letter, apologise bool) error {
	if now, err := games.Tx.Store.Letter(games.Tx.Ctx, l.ID); err != nil || now.Status != store.LetterWaiting {
		return err
	}
	if apologise {
		if err := intake.Apologise(games, &l); err != nil {
			return err
		}
	}
	intake.SetAside(games.Tx, l)
	return nil
}
