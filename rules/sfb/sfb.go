// Package sfb judges the play-by-email communication rules of Star Fleet
// Battles (PBC1 to PBC7), by Jeff Tonglet and David Crew.
//
// It is the fleets' radio room and the moderator's clerk. The moderator flies
// the ships and says what state they are in. Files that hold a rule are named
// for its number.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Closing a step cannot fail.
package sfb

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
)

// System is the rule system that scenarios call "sfb".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "sfb", Title: "Star Fleet Battles fleet communications", Format: 1, Revision: 1}
}

// New sets up the battle that a scenario describes.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := readScenario(s)
	if err := s.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// Load opens a saved battle.
func (s System) Load(format int, setup, state []byte) (rules.Game, error) {
	g := &game{}
	if err := saved.Open(s.Edition(), format, setup, state, &g.setup, &g.state); err != nil {
		return nil, err
	}
	return g, nil
}
