package civilwar

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/civilwar/internal/ground"
	"example.org/umpire/rules/civilwar/internal/tiller"
	"example.org/umpire/rules/words"
)

// gameFiles are the computer game's own, beside the scenario.
type gameFiles struct {
	Scenario      string `yaml:"scn"`
	OrderOfBattle string `yaml:"oob"`
	Map           string `yaml:"map"`
}

// A source is what a battle keeps of those files, to read its saves by.
type source struct {
	tiller.OrderOfBattle
	// Name is what the .scn calls the order of battle, as its saves will.
	Name string `json:"name"`
	// Read tells the moderator what was made of the files.
	Read string `json:"read"`
}

// gameSight is the range of sight on the computer game's map, unless the scenario gives one.
const gameSight = 40

// An importer fills a scenario in from the computer game's files.
type importer struct {
	*rules.Scenario
	game      *game
	files     gameFiles
	order     *tiller.OrderOfBattle
	battle    *tiller.Battle
	standings map[tiller.Path]tiller.Standing
	labels    []ground.Landmark
}

// openImport gives a game its start and its map. It returns nil after a fault.
func openImport(s *rules.Scenario, g *game, files gameFiles) *importer {
	im := &importer{Scenario: s, game: g, files: files}
	im.order = readGameFile(s, "oob", files.OrderOfBattle, tiller.ReadOrderOfBattle)
	im.battle = readGameFile(s, "scn", files.Scenario, tiller.ReadBattle)
	if im.order == nil || im.battle == nil {
		return nil
	}
	var unknown []tiller.Path
	if im.standings, unknown = im.order.Standings(im.battle); len(unknown) > 0 {
		s.Fault("tiller.oob", "%s places entries that %s does not have: %s. It was made for %s.",
			files.Scenario, files.OrderOfBattle, listSome(unknown), im.battle.OrderOfBattle)
		return nil
	}
	g.Source = &source{OrderOfBattle: *im.order, Name: im.battle.OrderOfBattle}
	if !s.Has("start") {
		g.Calendar.Start = im.battle.Time
	}
	g.Map.GameNumbers = len(g.Map.Align) == 0
	if files.Map != "" && !im.readMap() {
		return nil
	}
	return im
}

// readGameFile returns nil after a fault.
func readGameFile[T any](s *rules.Scenario, key, name string, read func([]byte) (*T, error)) *T {
	if name == "" {
		s.Fault("tiller", `"tiller" needs "%s": the name of the computer game's .%[1]s file.`, key)
		return nil
	}
	data, err := fs.ReadFile(s.Imports, path.Clean(name))
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrInvalid):
		s.Fault("tiller."+key, "There is no file %q. Put it beside the scenario, or attach it to the same mail.", name)
		return nil
	case err != nil:
		s.Fault("tiller."+key, "%s cannot be read: %v.", name, err)
		return nil
	}
	file, err := read(data)
	if err != nil {
		s.Fault("tiller."+key, "%s was not read. %v", name, err)
	}
	return file
}

func (im *importer) readMap() bool {
	spec := &im.game.Map
	m := readGameFile(im.Scenario, "map", im.files.Map, func(data []byte) (*tiller.Map, error) { return tiller.ReadMap(data, im.battle.Bridges) })
	switch {
	case m == nil:
		return false
	case len(spec.Align) > 0:
		im.Fault("map.align", `%s gives the computer game's own hex numbers. Take "align" out.`, im.files.Map)
		return false
	case cmp.Or(spec.Columns, m.Columns) != m.Columns || cmp.Or(spec.Rows, m.Rows) != m.Rows:
		im.Warn("map", `%s has %d columns and %d rows, so "columns" and "rows" are not used.`, im.files.Map, m.Columns, m.Rows)
	}
	if len(m.Strange) > 0 {
		im.Warn("tiller.map", "%s has cover that Umpire does not know, and takes for clear ground: %s.", im.files.Map, words.And(m.Strange))
	}
	spec.Columns, spec.Rows, spec.Grid, im.labels = m.Columns, m.Rows, &m.Grid, m.Landmarks
	if !im.Has("map.sight") {
		spec.Sight = gameSight
	}
	return true
}

// withLabels adds the map's labels to the scenario's own landmarks. im may be nil.
func (im *importer) withLabels(own []ground.Landmark) []ground.Landmark {
	if im == nil {
		return own
	}
	named := map[string]bool{}
	for _, l := range own {
		named[words.Fold(l.Name)] = true
	}
	return append(own, slices.DeleteFunc(im.labels, func(l ground.Landmark) bool { return named[words.Fold(l.Name)] })...)
}

// summarise says what was read, where the moderator will see it.
func (im *importer) summarise(sides []sideEntry, armies [][]enrolment) {
	counts := make([]string, len(sides))
	for i, army := range armies {
		var placed, arriving int
		for _, e := range army {
			if s, ok := im.standings[e.OOB]; ok && s.OnMap() {
				placed++
			} else if ok {
				arriving++
			}
		}
		counts[i] = fmt.Sprintf("%s, %s on the map and %d to arrive", sides[i].Name, words.Count(placed, "leader"), arriving)
	}
	read := fmt.Sprintf("Read from %s: %q, %s; %s.", im.files.Scenario, words.Clip(im.battle.Title), im.battle.Time.Format(dateLayout), strings.Join(counts, "; "))
	if spec := im.game.Map; spec.Grid != nil {
		read += fmt.Sprintf(" From %s: %d columns, %d rows and %s.", im.files.Map, spec.Columns, spec.Rows, words.Count(len(spec.Landmarks), "landmark"))
	}
	im.game.Source.Read = read + " Compare this with the computer game: only Napoleonic files have been tried."
	im.Warn("tiller", "%s", im.game.Source.Read)
}

// listSome names the first few of many things.
func listSome[S ~string](things []S) string {
	const most = 12
	if len(things) <= most {
		return words.And(things)
	}
	return words.And(append(things[:most:most], S(fmt.Sprint(len(things)-most, " more"))))
}
