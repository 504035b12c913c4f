package fullthrust

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/words"
)

// A scenarioFile is what a moderator writes.
type scenarioFile struct {
	Arena       int                 `yaml:"arena"`
	Points      int                 `yaml:"points"`
	DefeatAt    int                 `yaml:"defeat_at"`
	RetireAfter int                 `yaml:"retire_after"`
	Movement    string              `yaml:"movement"`
	Teams       map[string][]string `yaml:"teams"`
	Seats       []seatEntry         `yaml:"seats"`
}

type seatEntry struct {
	Name  rules.Seat            `yaml:"name"`
	Fleet string                `yaml:"fleet"`
	Start map[string]startEntry `yaml:"start"`
}

type startEntry struct {
	X        float64 `yaml:"x"`
	Y        float64 `yaml:"y"`
	Velocity int     `yaml:"velocity"`
	Course   float64 `yaml:"course"`
	Facing   int     `yaml:"facing"`
}

// Bounds that keep a turn quick and the geometry exact.
const (
	smallestArena, largestArena = 50, 10_000
	fewestPoints, mostPoints    = 50, 25_000
	mostSeats                   = 40
	fastestStart                = 500
)

// openTable seats a scenario that names nobody, for players to sign up to.
var openTable = []rules.Seat{"Red", "Blue", "Green", "Gold", "Violet", "Orange", "Teal", "Silver"}

func readScenario(s *rules.Scenario) *game {
	file := scenarioFile{Arena: 500, Points: 2500, DefeatAt: 1675} // 2.4, 1.2, 2.5
	s.Decode(&file)
	file.checkFigures(s)
	g := &game{
		setup: setup{Title: s.Title, Arena: file.Arena, Points: file.Points, DefeatAt: file.DefeatAt, RetireAfter: file.RetireAfter, Movement: file.style(s)},
		state: state{Phase: phaseFleets},
	}
	entries, key := file.seating(s)
	if len(entries) < 2 || len(entries) > mostSeats {
		s.Fault(key, "The exercise needs from 2 to %d seats, and this scenario has %d.", mostSeats, len(entries))
		return g
	}
	for i, entry := range entries {
		g.readSeat(s, fmt.Sprintf("%s.%d", key, i), entry)
	}
	g.readTeams(s, file.Teams)
	g.openIfReady()
	return g
}

func (f scenarioFile) style(s *rules.Scenario) helm.Style {
	switch words.Fold(f.Movement) {
	case "", "vector":
	case string(helm.Cinematic):
		return helm.Cinematic
	default:
		s.Fault("movement", "The movement must be vector or cinematic, not %.40q.", f.Movement)
	}
	return helm.Vectored
}

func (f scenarioFile) checkFigures(s *rules.Scenario) {
	if f.Arena < smallestArena || f.Arena > largestArena {
		s.Fault("arena", "The arena's side must be from %d to %d tu, not %d.", smallestArena, largestArena, f.Arena)
	}
	if f.Points < fewestPoints || f.Points > mostPoints {
		s.Fault("points", "The points limit must be from %d to %d, not %d.", fewestPoints, mostPoints, f.Points)
	} else if f.DefeatAt > f.Points {
		s.Warn("defeat_at", "No fleet of %d points can suffer %d of damage, so each will fight to its last ship. Two thirds would be defeat_at: %d.",
			f.Points, f.DefeatAt, f.Points*2/3)
	}
	if f.DefeatAt < 1 || f.DefeatAt > mostPoints {
		s.Fault("defeat_at", "defeat_at is the damage that puts a fleet out: from 1 to %d points, not %d.", mostPoints, f.DefeatAt)
	}
	if f.RetireAfter < 0 {
		s.Fault("retire_after", "retire_after counts missed turns, so it cannot be %d. Leave it out for never.", f.RetireAfter)
	}
}

// seating returns the seats, and the key that they came from.
func (f scenarioFile) seating(s *rules.Scenario) (entries []seatEntry, key string) {
	if s.Has("seats") {
		return f.Seats, "seats"
	}
	names := s.Players
	if len(names) == 0 {
		names = openTable
	}
	for _, name := range names {
		entries = append(entries, seatEntry{Name: name})
	}
	return entries, "players"
}

func (g *game) readSeat(s *rules.Scenario, at string, entry seatEntry) {
	name := rules.Seat(strings.TrimSpace(string(entry.Name)))
	folded := words.Fold(string(name))
	switch {
	case folded == "":
		s.Fault(at, "This seat needs a name, such as Red.")
	case folded == string(rules.Moderator):
		s.Fault(at+".name", "A seat cannot be called %s. Choose another name.", name)
	case strings.ContainsAny(string(name), "/:;,<>\n"):
		s.Fault(at+".name", "The name %q could not be written in an order. Leave out / : ; , < and >.", name)
	case slices.ContainsFunc(g.Seats, func(other *seat) bool { return words.Fold(string(other.Name)) == folded }):
		s.Fault(at+".name", "Two seats are called %s. Rename one.", name)
	default:
		owner := &seat{Name: name, Flag: len(g.Seats) + 1}
		g.Seats = append(g.Seats, owner)
		if entry.Fleet == "" && len(entry.Start) > 0 {
			s.Fault(at+".start", "%s has starting places but no fleet. Add a fleet file, or leave out start.", name)
		} else if fleet, ok := g.readFleetFile(s, at+".fleet", entry.Fleet); ok {
			g.commission(owner, fleet)
			g.readStarts(s, at+".start", name, entry.Start)
		}
	}
}

func (g *game) readFleetFile(s *rules.Scenario, at, name string) (yard.Fleet, bool) {
	if name == "" {
		return yard.Fleet{}, false
	}
	data, err := fs.ReadFile(s.Beside, path.Clean(name))
	if err != nil {
		s.Fault(at, "The fleet file %s cannot be read. It must come with the scenario: in the same folder, or attached to the same mail.", name)
		return yard.Fleet{}, false
	}
	check := yard.Read(data, g.Points)
	for _, fault := range check.Faults() {
		s.Fault(at, "%s: %s", name, fault)
	}
	return check.Fleet, len(check.Problems) == 0
}

func (g *game) readStarts(s *rules.Scenario, at string, owner rules.Seat, starts map[string]startEntry) {
	var names words.Names[*ship]
	for _, sh := range g.Ships {
		if sh.ID.seat() == owner {
			names.Add(sh, sh.ID.name())
		}
	}
	for _, name := range s.Keys(at) {
		where := at + "." + name
		sh, err := names.Find("ship of "+string(owner), name)
		switch start := starts[strings.TrimSpace(name)]; {
		case err != nil:
			s.Fault(where, "%s", err)
		case sh.Entered:
			s.Fault(where, "%s has two starting places. Remove one.", sh.ID.name())
		case start.check(s, where, g.Arena):
			sh.Vector, sh.Entered, sh.CarriedBy = start.vector(), true, ""
			if g.Movement == helm.Cinematic && s.Has(where+".course") && sh.Course != sh.Facing.Angle() {
				s.Fault(where+".course", "In cinematic movement a ship faces its course. With facing %d, the course must be %s.", sh.Facing, sh.Facing.Angle())
			} else if g.Movement == helm.Cinematic {
				sh.Course = sh.Facing.Angle()
			}
		}
	}
}

func (e startEntry) check(s *rules.Scenario, at string, arena int) bool {
	within := func(value float64, most int) bool { return value >= 0 && value <= float64(most) }
	sound := true
	need := func(ok bool, key, format string, args ...any) {
		if !ok {
			s.Fault(at+"."+key, format, args...)
			sound = false
		}
	}
	need(s.Has(at+".x") && s.Has(at+".y"), "x", "A starting place needs both x and y.")
	need(within(e.X, arena) && within(e.Y, arena), "x", "%v,%v is outside the arena, which runs from 0 to %d.", e.X, e.Y, arena)
	need(e.Velocity >= 0 && e.Velocity <= fastestStart, "velocity", "Velocity must be from 0 to %d, not %d.", fastestStart, e.Velocity)
	need(within(e.Course, 360), "course", "A course is from 0 to 360 degrees, not %v.", e.Course)
	need(e.Facing >= 1 && e.Facing <= 12 || !s.Has(at+".facing"), "facing", "A facing is a clock point from 1 to 12, not %d.", e.Facing)
	return sound
}

// vector is the start, facing along its course unless it says otherwise.
func (e startEntry) vector() helm.Vector {
	length := func(tu float64) space.Length { return space.Length(math.Round(tu * float64(space.TU))) }
	course := space.Angle(math.Round(e.Course * float64(space.Degree))).Normal()
	return helm.Vector{
		At: space.Point{X: length(e.X), Y: length(e.Y)}, Velocity: e.Velocity,
		Course: course, Facing: cmp.Or(space.Facing(e.Facing), course.Facing()),
	}
}
