package ti2

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

func TestAViewAdmitsAMoveWhateverItPlannedBefore(t *testing.T) {
	g := galaxyOf(openLanes(t, "3 carrier@Arnor; 3 cruiser@Arnor; 6 GF@Arnor; 3 fighter@Arnor; 2 GF@Jord; +Transit Diodes; +Shuttle Logistics", ""))
	var all []rules.Order
	for _, p := range readAhead(g, g.Race("Sol"), `Carrier, 2 GF, Arnor->Mecatol Rex
		Carrier, 1 Fighter, Arnor->Lor
		2 Cruisers, Arnor->Resculon->Jord
		1 Cruiser, Arnor->Lor
		2nd Phase: 1 Cruiser, Lor->Quann
		1st Phase: 3 GF, Arnor->Carrier
		USE Transit Diodes 2 GF, Jord->Arnor
		USE SHUTTLE 2 GF FROM Arnor TO Resculon`) {
		if p.Err != nil || len(p.Orders) != 1 {
			t.Fatalf("%q is not read: %v", p.Lines, p.Err)
		}
		all = append(all, p.Orders...)
	}
	rapid.Check(t, func(t *rapid.T) {
		used := viewOf(g, "Sol")
		var standing []rules.Order
		for _, next := range rapid.SliceOfN(rapid.SampledFrom(all), 1, 15).Draw(t, "orders") {
			got, want := used.Admit(standing, next), viewOf(g, "Sol").Admit(standing, next)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s after %v: %v, want %v", next, standing, got, want)
			}
			if got == nil {
				standing = append(standing, next)
			} else if len(standing) > 0 && rapid.Bool().Draw(t, "withdraw one") {
				standing = standing[1:]
			}
		}
	})
}

// BenchmarkMoves sends each of 400 ships off with a line of its own.
func BenchmarkMoves(b *testing.B) {
	table := suite.Open(b, suite.Setup{System: System{}, Scenario: fmt.Sprintf(starLanes, "", laneRace("400 cruiser@Arnor"), laneRace(""))})
	for _, lines := range []int{100, 200, 400} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			text := strings.Repeat("1 Cruiser, Arnor->Mecatol Rex\n", lines)
			for b.Loop() {
				if filed := table.Fork().Send("Sol", text).Filed; len(filed) != lines {
					b.Fatalf("%d moves are filed", len(filed))
				}
			}
		})
	}
}
