package sfb

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/sfb/internal/starmap"
	"example.org/umpire/rules/words"
)

type scenarioFile struct {
	Briefing        words.Span   `yaml:"briefing"`
	Review          bool         `yaml:"review"`
	Codes           string       `yaml:"codes"`
	ImpulsesPerStep *int         `yaml:"impulses_per_step"`
	EnergyStep      *bool        `yaml:"energy_step"`
	Duel            bool         `yaml:"duel"`
	Map             starmap.Size `yaml:"map"`
	Sides           []sideEntry  `yaml:"sides"`
}

type sideEntry struct {
	Name            string          `yaml:"name"`
	Flagship        string          `yaml:"flagship"`
	CommandSquadron bool            `yaml:"command_squadron"`
	Ships           []shipEntry     `yaml:"ships"`
	Squadrons       []squadronEntry `yaml:"squadrons"`
}

type shipEntry struct {
	Name          rules.Seat `yaml:"name"`
	Class         string     `yaml:"class"`
	Kind          string     `yaml:"kind"`
	Rating        *int       `yaml:"command_rating"`
	Base          string     `yaml:"base"`
	Cloaked       bool       `yaml:"cloaked"`
	Uncontrolled  bool       `yaml:"uncontrolled"`
	Position      string     `yaml:"position"`
	Reinforcement bool       `yaml:"reinforcement"`
}

type squadronEntry struct {
	Name   string   `yaml:"name"`
	Leader string   `yaml:"leader"`
	Ships  []string `yaml:"ships"`
}

// A dockyard builds a game from its scenario, and notes every fault on the way.
type dockyard struct {
	*rules.Scenario
	game  *game
	named map[string]string // folded name to what already has it
	ships words.Names[rules.Seat]
}

func readScenario(s *rules.Scenario) *game {
	file := scenarioFile{Review: true, Codes: spoken, Map: starmap.Standard}
	s.Decode(&file)
	g := newGame()
	d := dockyard{Scenario: s, game: g, named: map[string]string{}}
	g.ID, g.Title, g.Briefing, g.Review, g.Duel = s.ID, s.Title, file.Briefing, file.Review, file.Duel
	g.Codes = d.oneOf("codes", "code rule", file.Codes, spoken, codemeister)
	d.pace(file)
	d.layMap(file.Map)
	if len(file.Sides) == 0 {
		d.Fault("sides", `The scenario needs "sides": a list of fleets, each with a name, a flagship and ships.`)
	}
	// Every ship is launched before any is looked up, so that one from the
	// wrong side can be called that.
	for i, entry := range file.Sides {
		d.launch(fmt.Sprintf("sides.%d", i), entry)
	}
	for i, entry := range file.Sides {
		d.organize(fmt.Sprintf("sides.%d", i), entry)
	}
	d.game.Clock = d.game.firstStep()
	return d.game
}

// pace sets the steps of a turn. A duel has one for energy, and one for each half.
func (d *dockyard) pace(file scenarioFile) {
	const usual = 4
	g := d.game
	if g.EnergyStep, g.ImpulsesPerStep = g.Duel, usual; g.Duel {
		g.ImpulsesPerStep = halfTurn
	}
	g.EnergyStep = *cmp.Or(file.EnergyStep, &g.EnergyStep)
	g.ImpulsesPerStep = *cmp.Or(file.ImpulsesPerStep, &g.ImpulsesPerStep)
	switch n := g.ImpulsesPerStep; {
	case g.Duel && n != halfTurn:
		d.Fault("impulses_per_step", "A duel is played in half turns of %d impulses. Leave this key out.", halfTurn)
	case n < 1 || n > impulsesPerTurn:
		d.Fault("impulses_per_step", "A step has from 1 to %d impulses, not %d. The usual number is %d.", impulsesPerTurn, n, usual)
	case impulsesPerTurn%n != 0:
		d.Warn("impulses_per_step", "%d does not divide %d, so each turn's last step will be short.", n, impulsesPerTurn)
	}
}

func (d *dockyard) layMap(size starmap.Size) {
	if min(size.Columns, size.Rows) < 1 || max(size.Columns, size.Rows) > starmap.Longest {
		d.Fault("map", "A map has from 1 to %d columns and rows, not %d by %d.", starmap.Longest, size.Columns, size.Rows)
		size = starmap.Size{Columns: starmap.Longest, Rows: starmap.Longest} // so that no position is blamed for it
	}
	d.game.Map = size
}

func (d *dockyard) place(path string, entry shipEntry) {
	if entry.Position == "" {
		return
	}
	p, err := d.game.Map.Read(entry.Position, 0)
	if err != nil {
		d.Fault(path, "%v", err)
	}
	saved.Put(&d.game.Positions, entry.Name, p)
}

func (d *dockyard) oneOf(path, kind, typed string, choices ...string) string {
	choice, err := words.NamesOf(choices...).Find(kind, typed)
	if err != nil {
		d.Fault(path, "%v", err)
	}
	return choice
}

// christen reports whether orders could tell a name from every other.
func (d *dockyard) christen(path, kind, name string) bool {
	const longest = 60
	folded := words.Fold(name)
	switch {
	case folded == "":
		d.Fault(path, `This %s needs a "name".`, kind)
	case len([]rune(name)) > longest:
		d.Fault(path, "A %s's name has at most %d characters. Shorten this one.", kind, longest)
	case strings.ContainsAny(name, ":,<>|\n"):
		d.Fault(path, "Orders could not name %q. Leave out colons, commas, bars and angle brackets.", name)
	case slices.Contains(reservedNames, folded) || priorityMark().MatchString(name):
		d.Fault(path, "%q has a meaning of its own in orders. Give the %s another name.", name, kind)
	case d.named[folded] != "":
		d.Fault(path, "There is already a %s called %s. Give this %s another name.", d.named[folded], name, kind)
	default:
		d.named[folded] = kind
		return true
	}
	return false
}

func (d *dockyard) launch(path string, fleet sideEntry) {
	const suggested = 5 // PBC2.0
	d.christen(path+".name", "side", fleet.Name)
	starships := 0
	for i, entry := range fleet.Ships {
		at := fmt.Sprintf("%s.ships.%d", path, i)
		s := ship{Name: entry.Name, Class: entry.Class, Reinforcement: entry.Reinforcement}
		s.Kind = d.oneOf(at+".kind", "kind", cmp.Or(entry.Kind, starship), starship, fighters, pfs, shuttle)
		if s.Kind == starship {
			starships++
		}
		s.Rating = d.rating(at, s.Kind, entry)
		if d.christen(at+".name", "ship", string(s.Name)) {
			d.game.Ships = append(d.game.Ships, s)
			d.ships.Add(s.Name, string(s.Name))
			saved.Put(&d.game.Told, s.Name, condition{
				Side: fleet.Name, Cloaked: entry.Cloaked, Uncontrolled: entry.Uncontrolled, Waiting: entry.Reinforcement,
			})
			d.place(at+".position", entry)
		}
	}
	switch {
	case len(fleet.Ships) == 0:
		d.Fault(path+".ships", `This side needs "ships", such as: - {name: Kongo, class: CA, command_rating: 8}`)
	case starships < suggested && !d.game.Duel:
		d.Warn(path+".ships", "%s has %s. These rules work best with at least five a side (PBC2.0).",
			fleet.Name, words.Count(starships, "ship"))
	}
}

func (d *dockyard) rating(path, kind string, entry shipEntry) int {
	const highest = 99
	path += ".command_rating"
	switch {
	case kind != starship && kind != "" && entry.Rating != nil:
		d.Warn(path, "Fighters, PFs and shuttles have %d radios whatever their rating (PBC5.1).", fewestRadios)
	case kind != starship, entry.Rating == nil && d.game.Duel:
	case entry.Rating == nil:
		d.Fault(path, `%s needs a "command_rating", which is its number of radios (PBC5.1).`, cmp.Or(entry.Name, "This ship"))
	case *entry.Rating < 0 || *entry.Rating > highest:
		d.Fault(path, "A command rating is from 0 to %d, not %d. A dreadnought has 10, a frigate 3.", highest, *entry.Rating)
	default:
		return *entry.Rating
	}
	return 0
}

// own finds the ship that is to fill a post on a side, or faults and returns "".
func (d *dockyard) own(path, post, sideName, typed string) rules.Seat {
	name, err := d.ships.Find("ship", typed)
	switch {
	case err != nil:
		d.Fault(path, "%v", err)
	case d.game.Told[name].Side != sideName:
		d.Fault(path, "%s is on the %s side. The %s must be one of %s's own ships.", name, d.game.Told[name].Side, post, sideName)
	default:
		return name
	}
	return ""
}

func (d *dockyard) organize(path string, fleet sideEntry) {
	s := side{Name: fleet.Name, CommandSquadron: fleet.CommandSquadron}
	if fleet.Flagship != "" {
		s.Flagship = d.own(path+".flagship", "flagship", s.Name, fleet.Flagship)
	} else if !d.game.Duel {
		d.Fault(path+".flagship", `This side needs a "flagship": the name of one of its ships.`)
	}
	d.game.Sides = append(d.game.Sides, s)
	for i, entry := range fleet.Ships {
		if entry.Base != "" {
			d.embark(fmt.Sprintf("%s.ships.%d.base", path, i), s.Name, entry)
		}
	}
	for i, entry := range fleet.Squadrons {
		d.formSquadron(fmt.Sprintf("%s.squadrons.%d", path, i), s.Name, entry)
	}
}

func (d *dockyard) embark(path, sideName string, entry shipEntry) {
	base := d.own(path, "base", sideName, entry.Base)
	i := slices.IndexFunc(d.game.Ships, func(s ship) bool { return s.Name == entry.Name })
	switch {
	case base == "" || i < 0:
	case d.game.Ships[i].Kind == starship:
		d.Fault(path, `Only small craft have a base. Give %s a "kind": fighters, pfs or shuttle.`, entry.Name)
	case d.game.ship(base).Kind != starship:
		d.Fault(path, "%s is no starship, so it cannot launch %s. Name the carrier or tender.", base, entry.Name)
	default:
		d.game.Ships[i].Base = base
		craft := d.game.Told[entry.Name]
		craft.Waiting = craft.Waiting || d.game.Told[base].Waiting
		d.game.Told[entry.Name] = craft
	}
}

func (d *dockyard) formSquadron(path, sideName string, entry squadronEntry) {
	q := squadron{Name: entry.Name, Side: sideName}
	if err := checkSquadronName(q.Name); err != nil {
		d.Fault(path+".name", "%v", err)
	} else if slices.ContainsFunc(d.game.Squadrons, q.namesake) {
		d.Fault(path+".name", "%s already has a squadron called %s. Give this one another name.", sideName, q.Name)
	}
	allFound := true
	enrol := func(at, post, typed string) {
		name := d.own(at, post, sideName, typed)
		other := slices.IndexFunc(d.game.Squadrons, func(o squadron) bool { return o.has(name) })
		if other >= 0 && !q.has(name) {
			d.Fault(at, "%s is already in %s squadron, and no ship may be in two (PBC4.3). Take it out of one.", name, d.game.Squadrons[other].Name)
		}
		if allFound = allFound && name != ""; name != "" && !q.has(name) {
			q.Ships = append(q.Ships, name)
		}
	}
	if entry.Leader != "" {
		enrol(path+".leader", "leader", entry.Leader)
	}
	for i, typed := range entry.Ships {
		enrol(fmt.Sprintf("%s.ships.%d", path, i), "member", typed)
	}
	if allFound && len(q.Ships) < 2 {
		d.Fault(path+".ships", "%v", errSquadronOfOne)
	}
	d.game.Squadrons = append(d.game.Squadrons, q)
}
