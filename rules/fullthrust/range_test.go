package fullthrust

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
)

// A mooring is a target boat on the proving range, heading up.
type mooring struct {
	id       unitID
	x, y     float64
	velocity int
	// fit is five mass of systems, in place of a beam and two PDS.
	fit string
}

// A target boat has 20 hull boxes and, as it comes, costs 161 points.
const targetBoat = `
  - {name: %s, mass: 50, hull_boxes: 20, thrust: 6, ftl: true, systems: [
      {type: beam, count: 1, class: 2, arcs: [F, FS, AS, A, AP, FP]}, {type: pds, count: 1}, {type: fire_control, count: 1}, %s]}`

// boatScenario lays out boats, each of a class named after it: Kirovclass.
func boatScenario(keys string, boats ...mooring) suite.Setup {
	scenario, files := keys+"\nseats:", fstest.MapFS{}
	for len(boats) > 0 {
		owner, designs, ships := boats[0].id.seat(), "designs:", "\nships:"
		scenario += fmt.Sprintf("\n  - name: %s\n    fleet: %[1]s.yaml\n    start:", owner)
		for ; len(boats) > 0 && boats[0].id.seat() == owner; boats = boats[1:] {
			b := boats[0]
			if b.fit == "" {
				b.fit = "{type: beam, count: 1, class: 2, arcs: [F, FS, AS, A, AP, FP]}, {type: pds, count: 2}"
			}
			scenario += fmt.Sprintf("\n      %s: {x: %v, y: %v, velocity: %d}", b.id.name(), b.x, b.y, b.velocity)
			designs += fmt.Sprintf(targetBoat, b.id.name()+"class", b.fit)
			ships += fmt.Sprintf("\n  - {name: %s, design: %[1]sclass}", b.id.name())
		}
		files[string(owner)+".yaml"] = &fstest.MapFile{Data: []byte("name: Boats\n" + designs + ships)}
	}
	return suite.Setup{System: System{}, Scenario: scenario, Beside: files, Seed: "range", Live: true}
}

func boatAt(id unitID, x, y float64) mooring { return mooring{id: id, x: x, y: y} }

func moorBoats(t *testing.T, keys string, boats ...mooring) (*suite.Table, *game) {
	t.Helper()
	table := suite.Open(t, boatScenario(keys, boats...))
	return table, truthOf(table)
}

func truthOf(table *suite.Table) *game {
	g, _ := table.Game().(*game)
	return g
}

func onFile(table *suite.Table, seat rules.Seat) string {
	var spelled []string
	for _, o := range table.View(seat).Filed() {
		spelled = append(spelled, o.String())
	}
	return strings.Join(spelled, " | ")
}
