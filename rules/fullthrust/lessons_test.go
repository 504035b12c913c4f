package fullthrust

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

func TestEachLessonTeachesAnOrderThatIsAccepted(t *testing.T) {
	shipped := func(name, keys string) suite.Setup {
		return suite.Setup{System: System{}, Scenario: keys + shippedScenario(t, name), Beside: scenarios.Files, Live: true}
	}
	for name, c := range map[string]struct {
		setup suite.Setup
		want  [rules.Lessons]string
	}{
		"duel":           {shipped("duel", ""), [...]string{"Resolute: MOVE TO 100,85", "Resolute: FIRE ALL AT", "ALWAYS FIRE"}},
		"cinematic duel": {shipped("duel", "movement: cinematic\n"), [...]string{"Resolute: MOVE TO 100,85", "Resolute: FIRE ALL AT", "ALWAYS FIRE"}},
		"no fleet":       {suite.Setup{System: System{}, Scenario: "seats: [{name: Red}, {name: Blue}]"}, [...]string{"ENLIST", "ENTER AROUND", "MOVE TO"}},
		"fewest points":  {suite.Setup{System: System{}, Scenario: "points: 50\narena: 50\nseats: [{name: Red}, {name: Blue}]"}, [...]string{"AS Wisp", "ENTER AROUND", "MOVE TO"}},
		"in FTL":         {dealArmoury(t, rand.New(rand.NewPCG(1, 6)), 2, 11, ""), [...]string{"ENTER AROUND", "MOVE TO", "ALWAYS FIRE"}},
		"far apart":      {boatScenario("", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 400, 100)), [...]string{"MOVE TO 100,103", "FACE Kirov", "ALWAYS FIRE"}},
	} {
		t.Run(name, func(t *testing.T) {
			table := suite.Open(t, c.setup)
			for i, want := range c.want {
				lesson := truthOf(table).viewFor("Red").Lesson(i + 1)
				example := strings.Join(lesson.Blocks[len(lesson.Blocks)-1].Lines, "\n")
				suite.Contains(t, suite.Text(lesson), fmt.Sprintf("Lesson %d of 3", i+1))
				suite.Contains(t, example, want)
				if answer := table.Order("Red", example); !answer.Ready {
					t.Errorf("the example orders nothing:\n%s", example)
				}
				table.PlayStep(map[rules.Seat]suite.Player{"Blue": System{}.Play})
			}
		})
	}
}

func TestAnOnlookerHasNoLessonAndNoOrders(t *testing.T) {
	table, g := moorBoats(t, "", boatAt("Red/Resolute", 100, 100), boatAt("Blue/Kirov", 100, 120))
	if lesson, orders := g.viewFor(rules.Public).Lesson(1), (System{}).Play(table.View(rules.Public)); len(lesson.Blocks) > 0 || orders != "" {
		t.Errorf("got the lesson %q and the orders %q", suite.Text(lesson), orders)
	}
}
