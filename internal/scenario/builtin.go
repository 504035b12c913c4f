package scenario

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/config"
	"example.org/umpire/rules"
	"example.org/umpire/scenarios"
)

// BuiltInNames lists the scenarios that come with the program.
func BuiltInNames() []string {
	names, _ := fs.Glob(scenarios.Files, "*.yaml") // fails only on a bad pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}

// Catalogue returns a row for each built-in scenario: its name, system, number
// of seats and title.
func Catalogue(systems []rules.System) (rows [][]string, err error) {
	for _, name := range BuiltInNames() {
		s, err := readBuiltIn(scenarios.Files, name, systems)
		if err != nil {
			return nil, err
		}
		rows = append(rows, []string{name, s.System.Edition().Name, strconv.Itoa(len(s.Game.Terms().Seats)), s.Title})
	}
	return rows, nil
}

// Copy returns a built-in scenario's file, and then those that it names.
func Copy(name string, systems []rules.System) ([]rules.File, error) {
	folder := &copier{}
	_, err := readBuiltIn(folder, name, systems)
	return folder.files, err
}

func readBuiltIn(folder fs.FS, name string, systems []rules.System) (*Scenario, error) {
	data, err := fs.ReadFile(folder, name+".yaml")
	if err != nil {
		return nil, err
	}
	s, err := Read(Request{Data: data, Beside: folder}, systems, config.DefaultLimits())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s, nil
}

// A copier is the built-in folder, and keeps each file that is opened: only
// a rule system knows which of its keys name files.
type copier struct{ files []rules.File }

func (c *copier) Open(name string) (fs.File, error) {
	kept := slices.ContainsFunc(c.files, func(f rules.File) bool { return f.Name == path.Base(name) })
	if data, err := scenarios.Files.ReadFile(name); err == nil && !kept {
		c.files = append(c.files, yamlFile(path.Base(name), data))
	}
	return scenarios.Files.Open(name)
}

func yamlFile(name string, data []byte) rules.File {
	return rules.File{Name: name, Type: "application/yaml", Data: data}
}

// Box returns the components of a game, for its system's name and "-box".
func Box(name string, systems []rules.System) (file rules.File, ok bool) {
	for _, system := range systems {
		own := system.Edition().Name + "-box"
		if boxed, has := system.(interface{ Box() string }); has && strings.EqualFold(name, own) {
			return yamlFile(own+".yaml", []byte(boxed.Box())), true
		}
	}
	return rules.File{}, false
}
