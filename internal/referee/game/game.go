// Package game keeps one game's seats and steps around its rules.
//
// A Game lives in one transaction, whose commit saves it. A function that
// returns a refusal has changed nothing, Create apart; after any other error
// the transaction must be given up.
package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A Game is a stored game in the hands of a transaction.
type Game struct {
	store.Game
	Metadata

	Tx  *txn.Tx
	Set *Set
	// By says in the journal who caused what is being done.
	By string
	// Rules is nil, and Current zero, if only the metadata is open.
	Rules   rules.Game
	Current rules.Step
	Pending Pending

	system rules.System
	stored store.Game // as it was read
	// unsealed are the journal's entries that the Change does not have yet.
	unsealed []*record.Entry
	lastMove record.Kind
	// before is the game as it was before the work in hand.
	before store.Position
	// published is the state whose public report this transaction last kept.
	published []byte
	// historyAt says where a seat's history is to be read, if this transaction has changed it.
	historyAt map[rules.Seat]int

	reseated      bool
	offersChanged bool
}

// The causes of journal entries.
const (
	ByMail      = "mail"
	ByOperator  = "operator"
	ByModerator = "moderator"
	ByClock     = "clock"
	ByWeb       = "web"
	ByComputer  = "computer"
)

// Load hands the stored state to the rules, unless they have it.
func (g *Game) Load() error {
	if g.Rules != nil {
		return nil
	}
	i := slices.IndexFunc(g.Tx.Systems, func(system rules.System) bool { return system.Edition().Name == g.System })
	if i < 0 {
		return g.Tx.Fault(fmt.Errorf("this Umpire has no rule system %q", g.System))
	}
	g.system = g.Tx.Systems[i]
	loaded, err := g.CopyOfRules()
	if err == nil {
		g.Rules = loaded
		g.readStep()
	}
	return err
}

// readStep brings Current up to date with the rules. A practice game has nobody
// to end a hold, and waits out a timer only if its one person can use the time.
func (g *Game) readStep() {
	g.Current = g.Rules.Step()
	if !g.Practice {
		return
	}
	g.Current.Held = false
	if !g.Current.Answerable {
		g.Current.NotBefore = time.Time{}
	}
}

// CopyOfRules returns the rules' game as last journaled, to try things on.
func (g *Game) CopyOfRules() (rules.Game, error) {
	loaded, err := g.system.Load(g.Format, g.Setup, g.State)
	return loaded, g.Tx.Fault(err)
}

// position is all that changes in the game, as it now stands.
func (g *Game) position() (store.Position, error) {
	if err := g.sealJournal(); err != nil {
		return store.Position{}, err
	}
	data, err := json.Marshal(g.Metadata)
	return store.Position{Format: g.Format, Meta: data, State: g.State}, g.Tx.Fault(err)
}

// save adds the game to the transaction's Change, if anything in it has moved.
func (g *Game) save() (err error) {
	g.UpdateDue()
	if g.Position, err = g.position(); err != nil {
		return err
	}
	change := &g.Tx.Change
	if g.Version > 0 && g.Listing == g.stored.Listing && bytes.Equal(g.Meta, g.stored.Meta) {
		if g.Tx.Writes() {
			change.Expect(g.Listing)
		}
		return nil
	}
	change.SaveGame(g.Game)
	if err := saveVacancy(g); err != nil || !g.reseated {
		return err
	}
	if g.Version > 0 && g.stored.Status != store.Forming {
		change.RememberHolders(g.ID)
	}
	var holdings []store.Holding
	for _, p := range g.Participants {
		if !p.Computer {
			holdings = append(holdings, store.Holding{Address: p.Address, Seat: p.Seat})
		}
	}
	change.SetHoldings(g.ID, holdings)
	return nil
}

// UnderWay reports whether the game has begun and not ended.
func (g *Game) UnderWay() bool { return g.Status == store.Playing || g.Status == store.Paused }

// NeedsPlay refuses a command in a game that has no open step.
func (g *Game) NeedsPlay() error {
	switch {
	case g.UnderWay():
		return nil
	case g.Status == store.Forming:
		return words.Refuse("The game has not started.")
	}
	return words.Refuse("The game is over.")
}

// Shown returns the game that reports are drawn from.
func (g *Game) Shown() rules.Game {
	if finisher, ok := g.Rules.(rules.Finisher); ok && g.Status == store.Finished {
		return finisher.Finished()
	}
	return g.Rules
}

// View returns what a participant may see, which is nothing before the game begins.
func (g *Game) View(p *Participant) rules.View {
	switch {
	case g.Status == store.Forming:
		return nil
	case g.IsBlind(p):
		return g.Shown().View(rules.Public)
	}
	return g.Shown().View(p.Seat)
}

// Edition names the game's rule system.
func (g *Game) Edition() rules.Edition { return g.system.Edition() }
