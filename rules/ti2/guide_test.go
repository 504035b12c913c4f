package ti2

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.org/umpire/rules/internal/suite"
)

// Battles, invasions and most cards come later than the suite's few steps.
func TestExamplesAreAcceptedThroughWholeGames(t *testing.T) {
	for seed := range 2 {
		table := suite.Open(t, suite.Setup{System: System{}, Scenario: []string{"", "pace: quick\n"}[seed] + galaxyFor(3+seed, "random"), Seed: fmt.Sprint(seed), Live: true})
		whim := rand.New(rand.NewPCG(uint64(seed), 0))
		for !table.Step().Over {
			for _, seat := range table.Awaited() {
				table.CheckGuide(seat)
				table.Send(seat, regentWrites(whim, table, seat, roundByRound))
			}
			if !table.Step().Over {
				table.Resolve()
			}
		}
	}
}

func TestMovementGuide(t *testing.T) {
	tb := openLanes(t, "1 carrier@0; 2 GF@0; 1 cruiser@Arnor", "")
	suite.Contains(t, tb.Guide("Sol"), "Name each system on a path.", "Example: 1 Carrier, 2 Ground Forces, Mecatol Rex->Arnor\n")
	tb.CheckGuide("Sol")
}
