package fullthrust

import (
	"math/rand/v2"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

// Damage, fighters and salvos come later than the suite's few turns.
func TestExamplesAreAcceptedAsABattleWearsOn(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 6))
	table := suite.Open(t, dealArmoury(t, r, 2, 11, "arena: 100"))
	for turn := 0; turn < 12 && !table.Step().Over; turn++ {
		for _, seat := range table.Awaited() {
			table.CheckGuide(seat)
			table.Send(seat, captainsMail(r, table, seat))
		}
		table.Resolve()
	}
}
