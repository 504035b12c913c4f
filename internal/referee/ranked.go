package referee

import (
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

type ranked struct{}

func (t *table) needsOpponent() error                          { return nil }
func (t *table) stakes(bool) string                            { return "" }
func (t *table) rankedDuel() bool                              { return false }
func (t *table) endedBy(leaver) (result, bool)                 { return result{}, false }
func (t *table) recordLeaver(leaver)                           {}
func (t *table) mayBeRanked(rules.Seat, scenario.Person) error { return nil }
func (t *table) recordSuccessor(rules.Seat, *chair, scenario.Person) ([]rules.Seat, error) {
	return nil, nil
}
