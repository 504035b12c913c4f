package game

import (
	"encoding/json"
	"errors"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A snapshot is a game as it stood just before a close, or before its end.
type snapshot struct {
	position store.Position
	meta     Metadata
	rules    rules.Game
}

func takeSnapshot(g *Game) error {
	position, err := g.position()
	if err == nil {
		g.Tx.Change.Snapshot(g.ID, g.Serial, position)
	}
	return err
}

// keepEnding lets a rollback undo the end of the game, and nothing more.
func keepEnding(g *Game) error {
	switch {
	case g.stored.Status == store.Forming, g.Version == 0:
	case endedByClose(g): // the close has its own snapshot
	case g.Current.Over || g.lastMove == record.Concede:
		g.Tx.Change.Snapshot(g.ID, g.Serial, g.before)
	default:
		return takeSnapshot(g)
	}
	return nil
}

func readSnapshot(g *Game, serial int) (s snapshot, err error) {
	if s.position, err = g.Tx.Store.Snapshot(g.Tx.Ctx, g.ID, serial); err != nil {
		return s, err
	}
	err = json.Unmarshal(s.position.Meta, &s.meta)
	return s, g.Tx.Fault(err)
}

// loadSnapshot is readSnapshot with the rules loaded.
func loadSnapshot(g *Game, serial int) (snapshot, error) {
	s, err := readSnapshot(g, serial)
	if err != nil {
		return s, err
	}
	s.rules, err = g.system.Load(s.position.Format, g.Setup, s.position.State)
	return s, g.Tx.Fault(err)
}

// MetadataAtClose returns how a step stood as it closed, or nothing if it has been rolled back.
func MetadataAtClose(g *Game, serial int) (Metadata, error) {
	s, err := readSnapshot(g, serial)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return s.meta, err
}
