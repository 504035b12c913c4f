package fullthrust_test

import (
	"strings"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/internal/suite"
)

func fleetsStep(t *testing.T) *suite.Table {
	t.Helper()
	return suite.Open(t, suite.Setup{System: fullthrust.System{}, Scenario: "points: 1000\ndefeat_at: 600\nseats: [{name: Red}, {name: Blue}]"})
}

func TestEnlistingKeepsTheFleetLegal(t *testing.T) {
	table := fleetsStep(t)
	suite.Contains(t, table.Report("Red"), "up to 1000 points", "Lancer | 166", "stock-designs.yaml")
	fleetsStep(t).Refused("Red", "ENLIST Resolute AS Lancre", "Did you mean Lancer?")
	fleetsStep(t).Refused("Red", "ENLIST Big AS Citadel", "needs 2 x 1 = 2 of mass 4 to 99, but has 0")
	fleetsStep(t).Refused("Red", "ENLIST Ark AS Lancer WITH heavy", "0 fighter bays")
	fleetsStep(t).Refused("Red", "ENLIST Ark AS Wisp\nENLIST ark AS Dirk", "already has a ship called Ark")
	fleetsStep(t).Refused("Red", "ENLIST One AS Halberd\nENLIST Two AS Halberd\nENLIST Three AS Rookery", "1049 points, 49 over")

	// 166 + (313 + 30 + 36) + 405
	table.Order("Red", "enlist Iron Duke as lancer\nENLIST Ark AS Rookery WITH heavy and torpedo\nENLIST Big AS Sunhammer")
	suite.Contains(t, table.Receipt("Red"), "legal: 950 points of the 1000", "2 empty bays")
	suite.Lacks(t, table.Everything("Blue"), "Iron Duke")

	table.Resolve()
	suite.Contains(t, table.JSON(rules.Moderator), "Iron Duke", "Kestrel") // Blue sent nothing, and has a stock fleet
}

func TestAFleetByMail(t *testing.T) {
	const fleet = `designs:
  - {name: Gunboat, mass: 50, hull: strong, thrust: 6, ftl: true, systems: [{type: beam, count: 3, class: 2, arcs: all}, {type: fcs}]}
ships:
  - {name: Resolute, design: Gunboat}
`
	table := fleetsStep(t)
	faulty := strings.NewReplacer("thrust: 6", "thrust: 8", "Resolute", "All").Replace(fleet)
	answer := table.Send("Red", "", rules.File{Name: "red.yaml", Data: []byte(faulty)})
	suite.Contains(t, answer.String(), "Mend 2 faults", "line 2: Gunboat: The mass is 50, but the parts add up to 55", "line 4: The name")

	table.Order("Red", "ENLIST Picket AS Wisp", rules.File{Name: "red.yaml.txt", Data: []byte(fleet)})
	suite.Contains(t, table.Receipt("Red"), "Total | 50 | 161", "legal: 207 points")

	table.Resolve()
	suite.Contains(t, table.JSON(rules.Moderator), "Resolute", "Picket")
	suite.Contains(t, table.Send("Red", "", rules.File{Name: "red.yaml", Data: []byte(fleet)}).String(), "already chosen")
}
