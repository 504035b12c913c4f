// Package atlas draws the galaxy of Twilight Imperium from plain, public
// facts. Nothing fails: a name too long for its place is cut short, a system
// too crowded for its hex says how many fleets are left out, and a hex number
// that is not on the board is passed over.
package atlas

import (
	"fmt"
	"slices"
	"sync"
)

// A Scene is all that the picture shows.
type Scene struct {
	Title, Subtitle string
	Races           []Race // in the order that gives them their colours
	Systems         []System
	Moves           []Move
}

// A Move is a path that some of a race's ships have flown.
type Move struct {
	Race    string
	Path    []int // hexes, the start first
	Retreat bool
}

// A Race is an entry in the legend.
type Race struct {
	Name string
	Note string // such as its rank
}

// Terrain is what fills a hex, besides planets and wormholes.
type Terrain int

// The terrains. Vacant and Open hexes have no tile yet; an Open one may take the next.
const (
	Space Terrain = iota
	Asteroids
	Supernova
	Vacant
	Open
)

// A System is one hex.
type System struct {
	Hex      int
	Terrain  Terrain
	Home     string // whose home system it is
	Wormhole string
	Battle   bool
	Planets  []Planet
	Fleets   []Fleet
}

// A Planet is a world and what stands on it.
type Planet struct {
	Name                 string
	Resources, Influence int
	Specialty            string // red, green, blue or yellow
	Owner                string
	GroundForces, PDS    int
	Dock                 bool
}

// A Fleet is one race's ships in a hex, and their cargo.
type Fleet struct {
	Race                                       string
	Dreadnoughts, Carriers, Cruisers, Fighters int
	GroundForces, PDS                          int
}

// latest is the picture last drawn. All the reports of a step show the same one.
var latest struct {
	sync.Mutex
	scene string
	png   []byte
}

// PNG returns the picture. The same scene gives the same bytes.
func (s Scene) PNG() []byte {
	key := fmt.Sprintf("%#v", s)
	latest.Lock()
	defer latest.Unlock()
	if latest.scene != key {
		latest.scene, latest.png = key, s.draw().PNG()
	}
	return slices.Clone(latest.png)
}
