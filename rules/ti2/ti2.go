// Package ti2 judges Twilight Imperium, Second Edition, by Christian T.
// Petersen (Fantasy Flight Games), under its play-by-email rules.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Resolving a step cannot fail: an order that
// events have overtaken lapses, and the log says why.
package ti2

import (
	"encoding/json"
	"fmt"

	"example.org/umpire/rules"
)

// System is the rule system that scenarios call "ti2".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "ti2", Title: "Twilight Imperium II", Format: 1, Revision: 1}
}

// New sets up the game that a scenario describes.
func (System) New(s *rules.Scenario) (rules.Game, error) {
	g := readScenario(s)
	if err := s.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// Load opens a saved game.
func (s System) Load(format int, setup, state []byte) (rules.Game, error) {
	if known := s.Edition().Format; format < 1 || format > known {
		return nil, fmt.Errorf("this game has format %d, but this version of Umpire reads only up to %d", format, known)
	}
	g := &game{}
	if err := json.Unmarshal(setup, &g.setup); err != nil {
		return nil, fmt.Errorf("reading the box: %w", err)
	}
	if err := json.Unmarshal(state, &g.state); err != nil {
		return nil, fmt.Errorf("reading the board: %w", err)
	}
	return g, nil
}
