package civilwar_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar"
	"example.org/umpire/rules/internal/suite"
	"example.org/umpire/scenarios"
)

// A campaign is the shipped Gettysburg, played by script.
type campaign struct {
	*suite.Table
	armies [][]rosterLine
}

// A rosterLine is what the script knows of a commander, straight from the YAML.
type rosterLine struct {
	Name      rules.Seat
	Player    bool
	Points    int        `yaml:"command_points"`
	ReportsTo rules.Seat `yaml:"reports_to"`
}

// A loggedDispatch is a dispatch as the moderator's JSON has it.
type loggedDispatch struct {
	From, To rules.Seat
	Text     string
	Sent     int
	Due      *int
	Rolls    []struct {
		Table                 string
		Dice, Modifier, Total int
	}
}

// Each scripted dispatch carries a serial, by which it can be traced.
var dispatchSerial = regexp.MustCompile(`ref\d+x\d+x\d+x`)

func openGettysburg(t testing.TB, live bool) campaign {
	t.Helper()
	text, err := scenarios.Files.ReadFile("gettysburg.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Sides []struct{ Commanders []rosterLine }
	}
	if err := yaml.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	c := campaign{Table: suite.Open(t, suite.Setup{System: civilwar.System{}, Scenario: string(text), Seed: "july", Live: live})}
	for _, side := range file.Sides {
		c.armies = append(c.armies, side.Commanders)
	}
	return c
}

func generalsOf(army []rosterLine) []rosterLine {
	return slices.DeleteFunc(slices.Clone(army), func(l rosterLine) bool { return !l.Player })
}

// write has each general pass or, once in so many turns, spend every point: one
// on his superior, and the rest on leaders all over his army. Some of those
// share his hex, which is free, so he writes on until he is refused. It returns
// the points that each should have spent.
func (c campaign) write(t testing.TB, onceIn int) map[rules.Seat]int {
	t.Helper()
	turn, spent := c.Step().Turn, map[rules.Seat]int{}
	goals := []string{"Cemetery Hill", "Oak Hill", "Peach Orchard"}
	for _, army := range c.armies {
		for i, general := range army {
			if !general.Player {
				continue
			}
			if (turn+i)%onceIn != 0 {
				c.Order(general.Name, "PASS")
				continue
			}
			spent[general.Name] = general.Points
			dispatch := func(n int) string {
				to := army[(i+7*turn+31*n)%len(army)].Name
				if n == 0 && general.ReportsTo != "" {
					to = general.ReportsTo
				}
				if to == general.Name {
					to = army[(i+1)%len(army)].Name
				}
				return fmt.Sprintf("To: %s\nAttack the ridge at (31,57) with 5,000 men, ref%dx%dx%dx.\nEND\n", to, turn, len(army)*1000+i, n)
			}
			mail := "MOVE TO " + goals[(i+turn/6)%len(goals)] + "\n\n"
			for n := range general.Points + 1 {
				mail += dispatch(n)
			}
			answer := c.Send(general.Name, mail).String()
			for n := general.Points + 1; !strings.Contains(answer, "No command point is left"); n++ {
				if n > 60 {
					t.Fatalf("turn %d: %s never runs out of points: %s", turn, general.Name, answer)
				}
				answer = c.Send(general.Name, "ALSO\n"+dispatch(n)).String()
			}
		}
	}
	return spent
}

// battleNews is the moderator's half of some turns of the first day.
var battleNews = map[int]string{
	4:  "SET Gamble fatigue yellow, casualties 20\nREPORT FROM Gamble TO Buford\nInfantry on the pike.\nEND",
	11: "SET Archer casualties 35, isolated\nFALLEN Archer",
	14: "ASSIGN Howard TO Reynolds\nASSIGN Sickles TO Reynolds",
	26: "SET Barlow casualties 50, disorganized 85, fatigue max",
}

func (c campaign) log(t testing.TB) []loggedDispatch {
	t.Helper()
	var view struct{ Dispatches []loggedDispatch }
	if err := json.Unmarshal([]byte(c.known(t, rules.Moderator)), &view); err != nil {
		t.Fatal(err)
	}
	return view.Dispatches
}

// known is all that a seat knows: its reports are drawn from nothing else.
func (c campaign) known(t testing.TB, seat rules.Seat) string {
	t.Helper()
	data, err := json.Marshal(c.View(seat))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (d loggedDispatch) byCourier() bool { return len(d.Rolls) > 0 && d.Rolls[0].Table == "courier" }

func TestGettysburgSeatsThirteenAndEleven(t *testing.T) {
	c := openGettysburg(t, true)
	if north, south := len(generalsOf(c.armies[0])), len(generalsOf(c.armies[1])); south != 13 || north != 11 || len(c.Seats()) != 24 {
		t.Errorf("%d Confederate and %d Union generals in %d seats", south, north, len(c.Seats()))
	}
}

func TestGettysburgKnowsItsGeneralsByTheirOtherNames(t *testing.T) {
	c := openGettysburg(t, true)
	c.Order("Longstreet", "To: Porter Alexander\nBring up the guns.\n\nTo: General Tige Anderson\nFollow Law.\n\nTo: Lee\nWe are coming.")
	suite.Contains(t, c.Receipt("Longstreet"), "Alexander", "G. T. Anderson")
	c.Refused("Lee", "To: Anderson\nHalt.", "G. T. Anderson", "R. H. Anderson")
	c.Order("Hancock", "To: Hays\nHold the wall.") // Each army has a Hays.
	c.Order("Early", "To: Hays\nTake the wall.")
}

func TestTheFirstDayOfGettysburg(t *testing.T) {
	const turns = 39 + 4 // 07:00 to 20:00 by day, then by the hour to midnight
	c := openGettysburg(t, true)
	generals := generalsOf(slices.Concat(c.armies...))
	sent, read := map[string]loggedDispatch{}, map[string]bool{}
	for turn := 1; turn <= turns; turn++ {
		budget := c.write(t, 5)
		c.Resolve()
		spent := map[rules.Seat]int{}
		for _, d := range c.log(t) {
			checkLoggedRolls(t, d)
			sent[dispatchSerial.FindString(d.Text)] = d
			if d.Sent == turn && d.byCourier() {
				spent[d.From]++
			}
		}
		if news := battleNews[turn]; news != "" {
			c.Order(rules.Moderator, news)
		}
		c.Resolve()

		due := map[rules.Seat]int{}
		for serial, d := range sent {
			if d.byCourier() && d.Due != nil && *d.Due <= turn+1 && !read[serial] {
				due[d.To]++
			}
		}
		for _, g := range generals {
			if spent[g.Name] != budget[g.Name] {
				t.Errorf("%s sent %d couriers on %d points", g.Name, spent[g.Name], budget[g.Name])
			}
			fresh := lettersRead(t, g.Name, c.known(t, g.Name), turn+1, sent)
			maps.DeleteFunc(fresh, func(serial string, _ bool) bool { return read[serial] })
			if len(fresh) != min(3, due[g.Name]) {
				t.Errorf("%s read %d of the %d messages that were due", g.Name, len(fresh), due[g.Name])
			}
			maps.Copy(read, fresh)
		}
		// Drawing is slow, so the generals take turns.
		reader := generals[turn%len(generals)].Name
		suite.Contains(t, c.Report(reader), fmt.Sprintf("GB - Turn %d", turn+1))
		if t.Failed() {
			t.Fatalf("in turn %d", turn)
		}
	}
	if len(read) < turns*len(generals)/10 {
		t.Errorf("only %d messages were read all day", len(read))
	}
}

func checkLoggedRolls(t *testing.T, d loggedDispatch) {
	t.Helper()
	for _, roll := range d.Rolls {
		if roll.Dice < 2 || roll.Dice > 12 || roll.Total != min(12, max(2, roll.Dice+roll.Modifier)) {
			t.Errorf("a roll does not add up: %+v", d)
		}
	}
	if !d.byCourier() {
		return
	}
	if lost := d.Rolls[0].Total <= 3; lost != (d.Due == nil) {
		t.Errorf("a courier is lost on 2 or 3, and only then: %+v", d)
	}
	if strings.Contains(d.Text, "31,57") || !strings.Contains(d.Text, "5,000 men") {
		t.Errorf("a courier's text is wrongly censored: %q", d.Text)
	}
}

// lettersRead returns the serials of the courier messages in what a general
// knows, and fails the test if he knows of a dispatch that he should not.
func lettersRead(t *testing.T, seat rules.Seat, known string, turn int, sent map[string]loggedDispatch) map[string]bool {
	t.Helper()
	suite.Lacks(t, known, `"dice"`, `"modifier"`)
	letters := map[string]bool{}
	for _, serial := range dispatchSerial.FindAllString(known, -1) {
		switch d := sent[serial]; {
		case d.From == seat || !d.byCourier() && (d.To == seat || d.To == ""): // his own, or said to his face
		case d.To != seat || d.Due == nil || *d.Due > turn:
			t.Errorf("%s knows of %+v", seat, d)
		default:
			letters[serial] = true
		}
	}
	return letters
}

// BenchmarkGettysburgTurn times both halves of a turn in which every point was
// spent: the game loaded, resolved and stored, and the worklist and all 24
// reports drawn. MB-held is all the memory that the process took from the system.
func BenchmarkGettysburgTurn(b *testing.B) {
	c := openGettysburg(b, true)
	for _, turn := range []int{1, 150} {
		for c.write(b, 1); c.Step().Turn < turn; c.write(b, 1) {
			c.Resolve()
			c.Resolve()
		}
		b.Run(fmt.Sprint("turn", turn), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				table := c.Fork()
				table.Resolve()
				table.View(rules.Moderator).Report()
				table.Resolve()
				table.State()
				for _, seat := range table.Seats() {
					table.View(seat).Report()
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB-held")
			b.ReportMetric(float64(len(c.State()))/1e3, "kB-state")
		})
		c.Resolve()
		c.Resolve()
	}
}
