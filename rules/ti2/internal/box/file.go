package box

import (
	_ "embed" // for the standard box
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// Text is the standard box as it is written, comments and all.
//
//go:embed box.yaml
var Text string

// Standard returns the box that no scenario has changed.
func Standard() *Box { return standard() }

var standard = sync.OnceValue(unpack)

// unpack returns a standard box that nobody shares.
func unpack() *Box {
	y, err := yamlfile.Parse([]byte(Text))
	b := &Box{}
	if err == nil {
		b.overlay(y)
		err = y.Err()
	}
	if err != nil {
		panic(fmt.Sprintf("the built-in box is faulty: %v", err))
	}
	return b
}

// Read returns the standard box with the changes that a scenario's "box" key
// holds or names, and records what is wrong with them as the scenario's faults.
// Call it before the scenario's Decode, which then leaves that key alone. It
// returns nil if a file gives no box at all.
func Read(s *rules.Scenario) *Box {
	given := survey(s.YAML)
	switch {
	case !s.Has("box"):
		return Standard()
	case given.file != "":
		return readFile(s, given.file)
	}
	return changed(s.YAML, given.Replace)
}

// An entry is what stands under "box": the changes, or the name of their file.
type entry struct {
	sheet `yaml:",inline"`
	file  string
}

func (e *entry) UnmarshalText(name []byte) error {
	e.file = strings.TrimSpace(string(name))
	return nil
}

// survey reads a file's "box" by itself, for what must be known before it is laid over another.
func survey(y *yamlfile.YAML) entry {
	var file struct{ Box entry }
	y.DecodeSome(&file)
	return file.Box
}

func readFile(s *rules.Scenario, name string) *Box {
	data, err := fs.ReadFile(s.Beside, path.Clean(name))
	if err != nil {
		s.Fault("box", "The box file %s cannot be read: %v. It must come with the scenario: in the same folder, or attached to the same mail.", name, err)
		return nil
	}
	var b *Box
	y, err := yamlfile.Parse(data)
	if err == nil {
		if given := survey(y); given.file != "" || !y.Has("box") {
			y.Fault("box", `A box file has a line "box:", and its sections indented below that.`)
		} else {
			y.Decode(&struct{}{}) // any other key is a fault
			b = changed(y, given.Replace)
		}
		for _, warning := range y.Warnings() {
			s.Warn("box", "%s: %s", name, warning)
		}
		err = y.Err()
	}
	faults, _ := errors.AsType[yamlfile.Faults](err)
	for _, fault := range faults {
		s.Fault("box", "%s: %s", name, fault)
	}
	return b
}

// changed returns the standard box with some sections emptied, and a file laid over it.
func changed(y *yamlfile.YAML, replace []string) *Box {
	in := inspector{Box: unpack(), y: y, replaced: replace}
	in.empty()
	in.overlay(y)
	in.inspect()
	return in.Box
}

// A sheet is a box as a file spells it: each component under its name.
type sheet struct {
	Replace      []string
	Figures      *Figures
	Units        map[string]Unit
	Technologies map[string]Technology
	Races        map[string]Race
	Tiles        map[string]Tile
	Layouts      map[string]Layout
	Political    map[string]PoliticalCard
	Actions      map[string]ActionCard
	Progression  map[string]Rank
}

// overlay reads a file's components over those that b already holds.
func (b *Box) overlay(y *yamlfile.YAML) {
	var file struct{ Box sheet }
	s := &file.Box
	s.Figures = &b.Figures
	numbered := func(key string) int {
		n, err := strconv.Atoi(key)
		if err != nil {
			return -1
		}
		return n
	}
	shelves := []func(){
		lend(y, "units", &b.Units, &s.Units, func(k string) Unit { return Unit{Type: UnitType(k)} }),
		lend(y, "technologies", &b.Technologies, &s.Technologies, func(k string) Technology { return Technology{Name: k} }),
		lend(y, "races", &b.Races, &s.Races, func(k string) Race { return Race{Name: k, Title: k} }),
		lend(y, "tiles", &b.Tiles, &s.Tiles, func(k string) Tile { return Tile{Number: numbered(k)} }),
		lend(y, "layouts", &b.Layouts, &s.Layouts, func(k string) Layout { return Layout{Players: numbered(k)} }),
		lend(y, "political", &b.Political, &s.Political, func(k string) PoliticalCard { return PoliticalCard{Name: k, Copies: 1} }),
		lend(y, "actions", &b.Actions, &s.Actions, func(k string) ActionCard { return ActionCard{Name: k, Copies: 1} }),
		lend(y, "progression", &b.Progression, &s.Progression, func(k string) Rank { return Rank{Name: k} }),
	}
	y.DecodeSome(&file)
	for _, putBack := range shelves {
		putBack()
	}
}

// lend puts each component that a section of the file names into the map that
// the section is read into, so that what the file leaves out keeps its value.
func lend[K comparable, C component[K]](y *yamlfile.YAML, section string, list *[]C, into *map[string]C, fresh func(key string) C) (putBack func()) {
	*into = map[string]C{}
	places := map[string]int{}
	for _, typed := range y.Keys("box." + section) {
		want := words.Fold(typed)
		i := slices.IndexFunc(*list, func(c C) bool { return words.Fold(fmt.Sprint(c.key())) == want })
		if i < 0 && len(*list) >= mostComponents {
			y.Fault("box."+section, "A box holds at most %d of these.", mostComponents)
			break
		}
		if i < 0 {
			i, *list = len(*list), append(*list, fresh(typed))
		}
		places[typed], (*into)[typed] = i, (*list)[i]
	}
	return func() {
		for _, typed := range y.Keys("box." + section) {
			if i, lent := places[typed]; lent {
				(*list)[i] = (*into)[typed]
			}
		}
	}
}
