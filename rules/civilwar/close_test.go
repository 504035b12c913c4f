package civilwar

import (
	"fmt"
	"slices"
	"testing"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/internal/suite"
)

// On the drill ground a turn's ride is 12 hexes.
const drillGround = `code: GB
start: 1863-07-01 07:00
night: {from: "20:00", until: "05:00"}
review: false
map: {columns: 40, rows: 60, cost: 2, sight: 3}
sides:
  - name: Confederate
    aides: 1
    commanders:
      - {name: Lee, player: true, command_points: 8, hex: [10, 10]}
      - {name: Hood, player: true, command_points: 5, reports_to: Lee, hex: [10, 22]}
      - {name: Ewell, player: true, command_points: 6, reports_to: Lee, hex: [10, 40]}
      - {name: Law, reports_to: Hood}
      - {name: Early, reports_to: Ewell, hex: [10, 35], morale: a}
      - {name: Pickett, player: true, command_points: 4, reports_to: Lee, hex: [10, 0], arrives: 1863-07-01 08:00, distance: 30}
      - {name: Kemper, reports_to: Pickett}
  - name: Union
    commanders:
      - {name: Meade, player: true, command_points: 9, hex: [30, 55]}
`

// A drill plays turns without mail, and saves and loads the game after each.
type drill struct {
	*game
	t    *testing.T
	seed string
}

func newDrill(t *testing.T, seed int) *drill {
	t.Helper()
	g, _, err := suite.Setup{System: System{}, Scenario: drillGround}.New()
	if err != nil {
		t.Fatal(err)
	}
	g.Muster(rules.Roster{"Lee": 1, "Hood": 2, "Ewell": 3, "Pickett": 4, "Meade": 5}, rules.Env{})
	return &drill{g.(*game), t, fmt.Sprint(seed)}
}

func (d *drill) who(name rules.Seat) *commander { return d.Commanders.find(name) }

func (d *drill) write(from rules.Seat, to ...rules.Seat) {
	filed := d.Filed[from]
	for i, name := range to {
		filed.Letters = append(filed.Letters, letter{To: name, Text: fmt.Sprint("Number ", i), InPerson: d.who(from).with(d.who(name))})
	}
	saved.Put(&d.Filed, from, filed)
}

func (d *drill) resolve(times int) {
	for range times {
		d.Resolve(rules.Env{Dice: rules.NewDice(d.seed)})
		setup, _ := d.Setup()
		state, _ := d.State()
		g, err := System{}.Load(1, setup, state)
		if err != nil {
			d.t.Fatal(err)
		}
		d.game = g.(*game)
	}
}

func (d *drill) wantAt(name rules.Seat, col, row int) {
	d.t.Helper()
	if got := d.who(name).Hex; got != (hex.Hex{Col: col, Row: row}) {
		d.t.Errorf("turn %d: %s is at %v, want (%d,%d)", d.Turn, name, got, col, row)
	}
}

func TestCouriersAreScheduledByTheRide(t *testing.T) {
	d := newDrill(t, 1)
	d.write("Lee", "Hood", "Early", "Ewell", "Pickett")
	d.resolve(1)
	// 24 points, 50, 60, and 20 with 30 beyond the map.
	for i, want := range []int{1, 3, 3, 3} {
		if got := d.Dispatches[i]; got.Ride != want {
			t.Errorf("to %s: %d turns, want %d", got.To, got.Ride, want)
		}
	}
	// An enemy on the only straight line makes 12 hexes 13.
	d.who("Meade").Hex = hex.Hex{Col: 10, Row: 15}
	d.write("Lee", "Hood")
	d.resolve(1)
	if got := d.Dispatches[len(d.Dispatches)-1].Ride; got != 2 {
		t.Errorf("round the enemy: %d turns, want 2", got)
	}
}

func TestCourierModifiersComeFromTheField(t *testing.T) {
	near := func(d *drill, row int) { d.who("Hood").Hex.Row, d.who("Hood").Began.Row = row, row }
	for name, c := range map[string]struct {
		to      rules.Seat
		prepare func(*drill)
		want    int
	}{
		"turn 1":            {"Hood", func(*drill) {}, 0},
		"stayed":            {"Hood", func(d *drill) { d.resolve(1) }, +1},
		"non-player stayed": {"Law", func(d *drill) { d.resolve(1) }, 0},
		"moved":             {"Hood", func(d *drill) { d.resolve(1); d.who("Hood").Goal = &hex.Hex{Col: 10, Row: 11} }, -1},
		"moved last turn":   {"Hood", func(d *drill) { d.who("Hood").Goal = &hex.Hex{Col: 10, Row: 23}; d.resolve(1) }, 0},
		"both isolated":     {"Hood", func(d *drill) { d.who("Hood").Isolated, d.who("Lee").Isolated = true, true }, -5},
		"in sight":          {"Hood", func(d *drill) { near(d, 13) }, +1},
		"at night":          {"Hood", func(d *drill) { near(d, 13); d.Turn = 40 }, 0},
		"neighbours":        {"Hood", func(d *drill) { near(d, 11); d.Sightings = d.Sightings.with("Lee", "Hood", false) }, +2},
		"NOSIGHT":           {"Hood", func(d *drill) { near(d, 13); d.Sightings = d.Sightings.with("Lee", "Hood", false) }, 0},
		"SIGHT":             {"Law", func(d *drill) { d.Sightings = d.Sightings.with("Law", "Lee", true); d.resolve(2) }, +1},
		"SIGHT, then moved": {"Law", func(d *drill) {
			d.Sightings = d.Sightings.with("Law", "Lee", true)
			d.resolve(1)
			d.who("Law").Hex.Row++
		}, 0},
	} {
		d := newDrill(t, 1)
		c.prepare(d)
		d.write("Lee", c.to)
		d.resolve(1)
		if got := d.Dispatches[0].Rolls[0]; got.Modifier != c.want {
			t.Errorf("%s: got %+v, want %+d", name, got, c.want)
		}
	}
}

// TestOrdersKeepTheTablesTime follows orders over a three-turn ride until
// every row of the first two tables has come up.
func TestOrdersKeepTheTablesTime(t *testing.T) {
	shift := map[int]int{4: 2, 5: 1, 12: -1}
	seen := map[string]bool{}
	for seed := 0; len(seen) < 22; seed++ {
		if seed == 1000 {
			t.Fatalf("only these came up: %v", seen)
		}
		d := newDrill(t, seed)
		d.write("Lee", "Early")
		var last dispatch
		var accepted, executed, verified, lost int
		for turn := 1; turn <= 10; turn++ {
			d.Resolve(rules.Env{Dice: rules.NewDice(d.seed)})
			for _, last = range d.Dispatches {
				if accepted == 0 && last.roll(acceptanceTable) != nil {
					accepted = turn
				}
				if last.carriedOut(turn) && last.roll(executionTable).Modifier == +1 {
					executed = turn
				}
			}
			verified += len(d.Post["Lee"].Reports) * d.Turn
			lost += len(d.Post["Lee"].Lost) * d.Turn
		}
		var want [4]int // the turns of acceptance, execution, and news of each mishap
		courier := last.Rolls[0].Total
		seen[fmt.Sprint("courier", courier)] = true
		if due := 4 + shift[courier]; courier > 3 {
			acceptance := last.Rolls[1].Total
			seen[fmt.Sprint("acceptance", acceptance)] = true
			if want[0] = due - 1; acceptance > 3 {
				want[1] = due + shift[acceptance]
			} else if acceptance == 3 {
				want[2] = due + 3
			}
		} else if courier == 3 {
			want[3] = 2
		}
		if got := [4]int{accepted, executed, verified, lost}; got != want || d.InForce["Early"].Since != executed || len(d.Dispatches) > 0 {
			t.Fatalf("seed %d, %+v: got %v, want %v; %d left", seed, last.Rolls, got, want, len(d.Dispatches))
		}
	}
}

func TestChainOfCommandRunsThroughEveryLevel(t *testing.T) {
	for sender, want := range map[rules.Seat]int{"Lee": 0, "Hood": 0, "Ewell": -1} {
		d := newDrill(t, 1)
		d.who(sender).Hex = d.who("Law").Hex
		d.write(sender, "Law")
		d.resolve(1)
		if got := d.Dispatches[0].Rolls[0]; got.Table != acceptanceTable || got.Modifier != 2+want {
			t.Errorf("from %s: %+v", sender, got)
		}
	}
}

func TestAnOlderOrderThatOvertakesIsFlagged(t *testing.T) {
	d := newDrill(t, 1)
	d.Turn = 3
	d.InForce = map[string]orderInForce{"Law": {letter: letter{From: "Hood", To: "Law", Text: "Halt.", Sent: 2}, Serial: 2}}
	d.Dispatches = []dispatch{{
		letter: letter{From: "Lee", To: "Law", Text: "March.", Sent: 1, Order: true},
		Serial: 1, Due: new(3), Effect: 3, Rolls: []roll{orderAcceptance.read(7, nil)},
	}}
	d.resolve(1)
	if got := d.InForce["Law"]; got.Text != "March." || got.Overtook == nil || got.Overtook.Text != "Halt." {
		t.Errorf("in force: %+v", got)
	}
}

func TestThreeMessagesAreReadOldestFirst(t *testing.T) {
	d := newDrill(t, 1)
	for n := range 5 {
		d.log(letter{From: "Lee", To: "Hood", Text: fmt.Sprint(n)})
	}
	d.Talk = []letter{{From: "Ewell", To: "Hood"}}
	d.Reports = []report{{letter: letter{From: "Law", To: "Hood"}, Due: 2}}
	d.resolve(1)
	if bag := d.Post["Hood"]; len(bag.Messages) != 3 || bag.Messages[0].Text != "0" || bag.Waiting != 2 || len(bag.Heard) != 1 || len(bag.Reports) != 1 {
		t.Fatalf("turn 2: %+v", bag)
	}
	d.resolve(1)
	if bag := d.Post["Hood"]; len(bag.Messages) != 2 || bag.Messages[0].Text != "3" || bag.Waiting+len(bag.Heard)+len(bag.Reports) != 0 {
		t.Errorf("turn 3: %+v", bag)
	}
}

func TestAnOpenSeatTakesOrdersUntilSomeoneJoins(t *testing.T) {
	d := newDrill(t, 1)
	d.Muster(rules.Roster{"Lee": 1}, rules.Env{})
	d.write("Lee", "Ewell", "Ewell", "Ewell")
	d.resolve(1)
	riding := len(slices.DeleteFunc(slices.Clone(d.Dispatches), func(d dispatch) bool { return !d.Order || d.Due == nil }))
	if awaited := d.Step().Awaited; riding == 0 || !slices.Equal(awaited, []rules.Seat{"Lee"}) {
		t.Fatalf("%d orders under way; awaited %v", riding, awaited)
	}
	d.Muster(rules.Roster{"Lee": 1, "Ewell": 2}, rules.Env{})
	for range 5 {
		d.resolve(1)
		riding -= len(d.Post["Ewell"].Messages)
	}
	if riding != 0 || len(d.InForce) != 0 {
		t.Errorf("%d were never read; in force: %v", riding, d.InForce)
	}
}

func TestGeneralsRideOnUntilTheyArrive(t *testing.T) {
	d := newDrill(t, 1)
	saved.Put(&d.Filed, "Lee", orders{Ride: &ride{To: hex.Hex{Col: 10, Row: 30}}})
	d.resolve(1)
	d.wantAt("Lee", 10, 22)
	d.wantAt("Confederate Aide 1", 10, 22)
	d.resolve(1)
	d.wantAt("Lee", 10, 30)
}

func TestStayWithFollowsTheModeratorsMoves(t *testing.T) {
	d := newDrill(t, 1)
	d.Review = true
	saved.Put(&d.Filed, "Hood", orders{Ride: &ride{With: "Law"}})
	saved.Put(&d.Filed, "Lee", orders{Ride: &ride{With: "Hood"}})
	d.resolve(1)
	d.who("Law").place(hex.Hex{Col: 10, Row: 38})
	if step := d.Step(); !step.Review || step.Turn != 1 || d.told().Commanders.find("Lee").Hex.Row != 10 {
		t.Errorf("under review: %+v", step)
	}
	d.resolve(1)
	d.wantAt("Hood", 10, 38)
	d.wantAt("Lee", 10, 22) // one turn's ride, not two
}

func TestArrivalsAndRests(t *testing.T) {
	d := newDrill(t, 1)
	saved.Put(&d.Filed, "Pickett", orders{Until: untilArrival})
	saved.Put(&d.Filed, "Hood", orders{Until: untilMessage})
	saved.Put(&d.Filed, "Meade", orders{Until: untilMessage})
	woke := map[rules.Seat]int{}
	for d.Turn < 11 {
		if d.Turn == 5 {
			d.Reports = []report{{letter: letter{From: "Law", To: "Hood"}, Due: 6}}
		}
		d.resolve(1)
		if kemper := d.who("Kemper"); kemper.onMap() != (d.Turn >= 4) || kemper.distance(d.Turn) != max(0, 40-10*d.Turn) {
			t.Errorf("turn %d: Kemper is %d hexes off", d.Turn, kemper.distance(d.Turn))
		}
		for _, seat := range d.Step().Awaited {
			if woke[seat] == 0 {
				woke[seat] = d.Turn
			}
		}
	}
	if woke["Pickett"] != 4 || woke["Hood"] != 6 || woke["Meade"] != 11 || !d.Post["Meade"].RollCall {
		t.Errorf("awaited again in turns %v", woke)
	}
}

func TestADayHasFiftyFourTurns(t *testing.T) {
	c := newDrill(t, 1).Calendar
	for turn, want := range map[int]string{39: "7:40pm", 40: "8:00pm", 41: "9:00pm", 49: "5:00am", 50: "5:20am", 55: "7:00am"} {
		if got := c.hour(turn); got != want || c.turnAt(c.time(turn)) != turn || c.dark(turn) != (turn == 40 || turn == 41) {
			t.Errorf("turn %d: %s, dark %v; want %s", turn, got, c.dark(turn), want)
		}
	}
}

func TestTheStateDoesNotGrow(t *testing.T) {
	d := newDrill(t, 1)
	for range 150 {
		d.write("Lee", "Hood", "Ewell", "Law", "Early")
		d.Resolve(rules.Env{Dice: rules.NewDice(d.seed)})
	}
	// The slowest order rides 3 turns, and is 2 late twice over.
	if oldest := d.Dispatches[0].Sent; oldest < 150-7 || len(d.Reports) > 6 || len(d.InForce) != 2 {
		t.Errorf("kept: a dispatch of turn %d, %d reports, %d orders in force", oldest, len(d.Reports), len(d.InForce))
	}
}

func TestAnUnreadMessageKeepsOnlyItsWords(t *testing.T) {
	d := newDrill(t, 1)
	arriving, read := 0, 0
	for turn := 1; turn <= 40; turn++ {
		if turn <= 10 {
			d.write("Lee", slices.Repeat([]rules.Seat{"Hood"}, 8)...)
		}
		d.resolve(1)
		read += len(d.Post["Hood"].Messages)
		for _, m := range d.Dispatches {
			if m.Sent == turn && m.Due != nil {
				arriving++
			}
			if old := m.Due != nil && turn-*m.Due >= 3; old != (len(m.Rolls) == 0) {
				t.Fatalf("turn %d keeps %+v", turn, m)
			}
		}
		if turn == 12 {
			suite.Contains(t, suite.Text(d.View(rules.Moderator).Report()), "Hood is behind with")
		}
	}
	if read != arriving || read < 60 {
		t.Errorf("Hood read %d of %d messages", read, arriving)
	}
}
