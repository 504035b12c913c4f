// Package civilwar judges command by courier in the battles of the American
// Civil War, by Jess Norris after an idea of Jean Tessier's.
//
// The moderator fights the battle in a computer game. This package is the
// armies' staff: it counts command points, sends the couriers, rolls on the
// three tables and writes each general's report. Comments cite the rulebook
// by section.
//
// A faulty scenario is refused with every fault, and a faulty order with its
// reason; neither changes a game. Closing a turn cannot fail.
package civilwar

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/internal/saved"
)

// System is the rule system that scenarios call "civilwar".
type System struct{}

// Edition names the system.
func (System) Edition() rules.Edition {
	return rules.Edition{Name: "civilwar", Title: "Civil War command by courier", Format: 1, Revision: 4}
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
	g.ground = ground.New(g.Map)
	return g, nil
}
