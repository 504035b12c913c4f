package box

import (
	_ "embed" // for the standard box
	"fmt"
	"slices"
	"strconv"
	"sync"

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

// Read returns the standard box with the changes under a scenario's "box" key,
// and records what is wrong with them as the scenario's faults. Call it before
// the scenario's Decode, which then leaves that key alone.
func Read(y *yamlfile.YAML) *Box {
	if !y.Has("box") {
		(&Box{}).overlay(y) // so that a misspelt key is answered with this one
		return Standard()
	}
	b := unpack()
	b.overlay(y)
	inspector{b, y}.inspect()
	return b
}

// A sheet is a box as a file spells it: each component under its name.
type sheet struct {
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
