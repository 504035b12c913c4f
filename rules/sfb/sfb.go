// Package sfb runs Star Fleet Battles by email: the ordinary duel, and the
// communication rules (PBC1 to PBC7) by Jeff Tonglet and David Crew.
//
// It is the moderator's clerk in a duel, and in a fleet battle the radio room
// too. The moderator flies the ships, and says where and in what state they
// are. Files that hold a rule are named for its number.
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
	return rules.Edition{Name: "sfb", Title: "Star Fleet Battles", Format: 1, Revision: 2}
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
	g := newGame()
	if err := saved.Open(s.Edition(), format, setup, state, &g.setup, &g.state); err != nil {
		return nil, err
	}
	return g, nil
}
