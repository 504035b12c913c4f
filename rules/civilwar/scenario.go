package civilwar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/civilwar/internal/tiller"
	"example.org/umpire/rules/internal/hex"
	"example.org/umpire/rules/words"
)

type scenarioFile struct {
	Code        string      `yaml:"code"`
	Start       moment      `yaml:"start"`
	TurnMinutes int         `yaml:"turn_minutes"`
	Night       *night      `yaml:"night"`
	Review      bool        `yaml:"review"`
	Tiller      *gameFiles  `yaml:"tiller"`
	Map         ground.Spec `yaml:"map"`
	Sides       []sideEntry `yaml:"sides"`
}

type sideEntry struct {
	Name       string           `yaml:"name"`
	Nations    []string         `yaml:"nations"`
	Aides      int              `yaml:"aides"`
	Commanders []commanderEntry `yaml:"commanders"`
}

type commanderEntry struct {
	Name          rules.Seat  `yaml:"name"`
	OOB           tiller.Path `yaml:"oob"`
	Aliases       []string    `yaml:"aliases"`
	Command       string      `yaml:"command"`
	Player        bool        `yaml:"player"`
	CommandPoints *int        `yaml:"command_points"`
	ReportsTo     string      `yaml:"reports_to"`
	// Without Hex, a commander follows the one he reports to.
	Hex          *hex.Hex `yaml:"hex"`
	Arrives      *moment  `yaml:"arrives"`
	Distance     *int     `yaml:"distance"`
	Isolated     bool     `yaml:"isolated"`
	Replacement  bool     `yaml:"replacement"`
	Morale       string   `yaml:"morale"`
	Fatigue      string   `yaml:"fatigue"`
	Casualties   int      `yaml:"casualties"`
	Disorganized int      `yaml:"disorganized"`
}

const (
	mostCommanders    = 1000
	mostCommandPoints = 99
	mostAides         = 20
	// marchRate gives a distance, in hexes a turn, to an arrival that has none.
	marchRate = 6
)

// An adjutant builds a game from its scenario, and notes every fault on the way.
type adjutant struct {
	*rules.Scenario
	game    *game
	entries map[rules.Seat]enrolment
}

// An enrolment is a commander's entry, with its hex on the Map.
type enrolment struct {
	commanderEntry
	path string // of the entry, for its faults
}

func readScenario(s *rules.Scenario) *game {
	file := scenarioFile{TurnMinutes: 20, Review: true}
	s.Decode(&file)
	g := &game{state: state{Turn: 1}, setup: setup{
		Title: s.Title, Code: cmp.Or(file.Code, s.ID), Review: file.Review, Map: file.Map,
		Calendar: calendar{Start: file.Start.at, TurnMinutes: file.TurnMinutes, Night: file.Night},
	}}
	a := adjutant{Scenario: s, game: g, entries: map[rules.Seat]enrolment{}}
	if len(file.Code) > 40 || strings.ContainsAny(file.Code, "\r\n") {
		a.Fault("code", "The code heads every subject line, so keep it to one line of 40 characters, such as GB.")
	}
	var imported *importer
	if file.Tiller != nil {
		if imported = openImport(s, g, *file.Tiller); imported == nil {
			return g
		}
	}
	a.checkCalendar()
	restore := s.Withhold()
	if g.Map.Check(s.YAML, "map"); s.Err() == nil {
		g.Map.Landmarks = imported.withLabels(g.Map.Landmarks)
		g.ground = ground.New(g.Map)
	}
	restore()
	if len(file.Sides) == 0 {
		a.Fault("sides", `The scenario needs "sides": a list of armies, each with a name and commanders.`)
	}
	armies := make([][]enrolment, len(file.Sides))
	for i, side := range file.Sides {
		armies[i] = a.listed(fmt.Sprintf("sides.%d", i), side, imported != nil)
	}
	if imported != nil && !imported.addLeaders(file.Sides, armies) {
		return g
	}
	for i, side := range file.Sides {
		a.enrol(fmt.Sprintf("sides.%d", i), side, armies[i])
	}
	for i := range g.Commanders {
		a.subordinate(&g.Commanders[i])
	}
	for i := range g.Commanders {
		a.post(&g.Commanders[i])
	}
	for i, side := range file.Sides {
		a.appointAides(fmt.Sprintf("sides.%d.aides", i), side)
	}
	if len(g.Commanders) > 0 && len(g.Terms().Seats) == 0 {
		a.Fault("sides", `Nobody has a seat. Give at least one commander "player: true".`)
	}
	return g
}

func (a *adjutant) within(path string, n, least, most int) {
	if n < least || n > most {
		a.Fault(path, "%q is from %d to %d, not %d.", path[strings.LastIndex(path, ".")+1:], least, most, n)
	}
}

func (a *adjutant) checkCalendar() {
	const day = 24 * 60
	c := &a.game.Calendar
	if !a.Has("start") && a.game.Source == nil {
		a.Fault("start", `The scenario needs "start": the date and time of turn 1, such as 1863-07-01 07:00.`)
	}
	a.within("turn_minutes", c.TurnMinutes, 1, day)
	if c.Night == nil {
		return
	}
	if !a.Has("night.from") || !a.Has("night.until") {
		a.Fault("night", `The night needs "from" and "until", such as {from: "20:00", until: "05:00", turn_minutes: 60}.`)
	}
	if !a.Has("night.turn_minutes") {
		c.Night.TurnMinutes = 60
	}
	a.within("night.turn_minutes", c.Night.TurnMinutes, 1, day)
}

// listed returns the commanders whom the file itself gives a side.
func (a *adjutant) listed(path string, side sideEntry, importing bool) (army []enrolment) {
	for i, e := range side.Commanders {
		at := fmt.Sprintf("%s.commanders.%d", path, i)
		if e.OOB != "" && !importing {
			a.Fault(at+".oob", `An "oob" path needs the computer game's files, as in: tiller: {scn: battle.scn, oob: battle.oob}`)
		}
		if typed, m := e.Hex, a.game.ground; typed != nil && m != nil {
			if e.Hex = new(m.Place(*typed)); !m.Contains(*e.Hex) {
				a.Fault(at+".hex", "[%d, %d] is off the map. Hexes are [column, row], counted from 0.", typed.Col, typed.Row)
			}
		}
		army = append(army, enrolment{e, at})
	}
	return army
}

func (a *adjutant) enrol(path string, side sideEntry, army []enrolment) {
	g := a.game
	switch folded := words.Fold(side.Name); {
	case folded == "":
		a.Fault(path+".name", `This side needs a "name".`)
	case slices.ContainsFunc(g.Sides, func(other string) bool { return words.Fold(other) == folded }):
		a.Fault(path+".name", "There is already a side called %s. Give this one another name.", side.Name)
	}
	g.Sides = append(g.Sides, side.Name)
	if len(army) == 0 {
		a.Fault(path+".commanders", `This side needs "commanders", such as: - {name: Lee, player: true, command_points: 8, hex: [10, 10]}`)
	}
	for _, e := range army {
		at := e.path
		if err := g.Commanders.checkName(e.Name); err != nil {
			if a.Fault(at+".name", "%v", err); len(g.Commanders) >= mostCommanders {
				return
			}
			continue
		}
		c := commander{Name: e.Name, OOB: e.OOB, Aliases: e.Aliases, Command: e.Command, Side: side.Name, Seat: e.Player, condition: a.condition(at, e.commanderEntry)}
		if e.CommandPoints != nil {
			c.CommandPoints = *e.CommandPoints
			a.within(at+".command_points", c.CommandPoints, 0, mostCommandPoints)
		} else if e.Player {
			a.Fault(at, `%s is a player, and needs "command_points": the couriers he may send in a turn.`, e.Name)
		}
		g.Commanders, a.entries[e.Name] = append(g.Commanders, c), e
	}
}

func (a *adjutant) condition(path string, e commanderEntry) condition {
	choose := func(key, typed string, choices ...string) string {
		choice, ok := words.NamesOf(choices...).Exact(typed)
		if !ok && typed != "" {
			a.Fault(path+"."+key, "%q is %s, not %.40q.", key, words.Or(choices), typed)
		}
		return choice
	}
	a.within(path+".casualties", e.Casualties, 0, 100)
	a.within(path+".disorganized", e.Disorganized, 0, 100)
	return condition{
		Isolated: e.Isolated, Replacement: e.Replacement, Casualties: e.Casualties, Disorganized: e.Disorganized,
		Morale:  choose("morale", e.Morale, "A", "B", "C", "D", "E", "F"),
		Fatigue: cmp.Or(choose("fatigue", e.Fatigue, fresh, yellow, spent), fresh),
	}
}

func (a *adjutant) subordinate(c *commander) {
	e, all := a.entries[c.Name], a.game.Commanders
	if e.ReportsTo == "" {
		return
	}
	var names words.Names[rules.Seat]
	for _, other := range all.where(func(other *commander) bool { return other.Side == c.Side }) {
		names.Add(other.Name, string(other.Name))
	}
	superior, exact := names.Exact(e.ReportsTo)
	var err error
	if !exact {
		for _, other := range all.where(func(other *commander) bool { return other.Side == c.Side }) {
			names.Add(other.Name, other.Aliases...)
		}
		superior, err = names.Find(c.Side+" commander", e.ReportsTo)
	}
	switch {
	case err != nil:
		a.Fault(e.path+".reports_to", "%v", err)
	case superior == c.Name || all.commands(c.Name, superior):
		a.Fault(e.path+".reports_to", "%s cannot report to %s: the chain of command would run in a circle.", c.Name, superior)
	default:
		c.ReportsTo = superior
	}
}

// post puts a commander on the map or on the road to it. One who has no hex
// shares that of his nearest superior with one, and his march too.
func (a *adjutant) post(c *commander) {
	g, own := a.game, a.entries[c.Name]
	e := own
	for _, name := range g.Commanders.superiors(c.Name) {
		if above := a.entries[name]; e.Hex == nil {
			e.Hex = above.Hex
			if e.Arrives == nil {
				e.Arrives, e.Distance = above.Arrives, cmp.Or(e.Distance, above.Distance)
			}
		}
	}
	if e.Hex == nil {
		if e.ReportsTo == "" {
			a.Fault(e.path, `%s needs a "hex", such as [12, 30]: where he starts or enters the map.%s`, c.Name, a.orPath())
		}
		return
	}
	c.Hex, c.Follows = *e.Hex, own.Hex == nil && own.Arrives == nil && own.Distance == nil
	c.Began = new(c.Hex)
	if own.Distance != nil {
		a.within(e.path+".distance", *own.Distance, 0, 100000)
		if e.Arrives == nil {
			a.Fault(e.path+".distance", `A distance off the map needs "arrives", such as 1863-07-01 10:00.`)
		}
	}
	// A faulty calendar or date has been named already.
	if e.Arrives == nil || g.Calendar.Start.IsZero() || g.Calendar.TurnMinutes < 1 {
		return
	}
	if turn := g.Calendar.turnAt(e.Arrives.at); turn >= lastTurn && own.Arrives != nil {
		a.Fault(e.path+".arrives", "%s would arrive more than %d turns after the start. Check the date.", c.Name, lastTurn)
	} else if turn > 1 {
		c.Arrival = &arrival{Turn: turn, Distance: *cmp.Or(e.Distance, new(marchRate*(turn-1)))}
	}
}

func (a *adjutant) orPath() string {
	if a.game.Source == nil {
		return ""
	}
	return ` Or give the "oob" path of a leader whom the .scn places.`
}

func (a *adjutant) appointAides(path string, side sideEntry) {
	g := a.game
	a.within(path, side.Aides, 0, mostAides)
	for n := 0; n < min(side.Aides, mostAides) && g.Commanders.senior(side.Name) != nil; n++ {
		if aide, err := g.Commanders.aideFor(side.Name); err != nil {
			a.Fault(path, "%v", err)
		} else {
			g.Commanders = append(g.Commanders, aide)
		}
	}
}
