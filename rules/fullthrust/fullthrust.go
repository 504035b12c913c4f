// Package fullthrust judges Brian Bell's Cygnus Fleet Proving Exercise, a
// game of Ground Zero Games' Full Thrust for any number of fleets.
//
// Comments cite the exercise's rules by number (2.10), and the base game by
// book: FT, MT and FB1.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Resolving a turn cannot fail: an order that
// events have overtaken lapses.
package fullthrust

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
)

// System is the rule system that scenarios call "fullthrust".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "fullthrust", Title: "Full Thrust: the Cygnus exercise", Format: 1, Revision: 3}
}

// New sets up the exercise that a scenario describes.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := readScenario(s)
	if err := s.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// Load opens a saved exercise.
func (s System) Load(format int, setup, state []byte) (rules.Game, error) {
	g := &game{}
	if err := saved.Open(s.Edition(), format, setup, state, &g.setup, &g.state); err != nil {
		return nil, err
	}
	return g, nil
}
