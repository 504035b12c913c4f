package computer

import (
	"slices"

	"example.org/umpire/rules/fullthrust/internal/gunnery"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

const tu = space.TU

// A Battle is what one seat knows when a turn opens. Names are as orders spell them.
type Battle struct {
	Turn        int
	Flag, Seats int // the seat's number from 1, and how many there are
	Side        space.Length
	Movement    helm.Style
	SalvoRadius space.Length

	Ships    []*Ship  // those under control
	Groups   []*Group // aboard or in flight
	Missiles []Missile
	// Harmless is set if the fleet cannot bring a weapon to a foe, even once repaired.
	Harmless bool

	Foes      []Contact // in the arena
	FoeGroups []Contact
	// Bystanders are the places of the ships of allies and third parties.
	Bystanders []helm.Vector
	// Friends are those of the fleet's own ships and decoys, under control or not.
	Friends []helm.Vector
	// Novas are the sweeps of next turn.
	Novas []Swath
}

// A Ship is one of the seat's own.
type Ship struct {
	Name string
	helm.Vector
	InFTL    bool
	Thrust   int
	HasDecoy bool
	Systems  []System // those that work, and have something left to fire
}

// A System has its arcs as they now lie and, if it fires salvos, the extended ones that are left.
type System struct {
	yard.System
	Name    string
	Charged bool // a wave gun that is ready
}

// A Group is some of the seat's fighters.
type Group struct {
	Name    string
	At      space.Point
	Type    yard.Fighter
	Speed   space.Length
	Carrier string
	Flying  bool
	Ready   bool // it is aboard, and can launch
	Spent   bool // it must be rearmed before it is of use
	Broken  bool // it goes home by itself, and never fights again
}

// A Missile is one of the seat's own, in flight.
type Missile struct {
	Name   string
	At     space.Point
	Target string
}

// A Contact is a foe's ship, decoy or fighter group.
type Contact struct {
	Name string
	helm.Vector
	Quarry  bool // its fleet's flag can be won
	Twinned bool // it is either a ship or that ship's decoy
	// These are what it has shown so far.
	Weapons []yard.Kind
	Burn    int
	Damage  int
}

// A Swath is the ground that a nova or a wave covers.
type Swath struct {
	From, To space.Point
	Radius   space.Length
}

// SwathOf lays out one sweep of a shot that was fired from a point.
func SwathOf(origin space.Point, heading space.Angle, sweep gunnery.Sweep) Swath {
	along := func(n int) space.Point { return origin.Move(heading, space.Length(n)*tu) }
	return Swath{along(sweep.From), along(sweep.To), space.Length(sweep.Diameter) * tu / 2}
}

func (w Swath) covers(p space.Point, margin space.Length) bool {
	return p.DistanceToPath(w.From, w.To) <= w.Radius+margin
}

// fitted lists the ship's systems of some kinds.
func (s *Ship) fitted(kinds ...yard.Kind) []System {
	return slices.DeleteFunc(slices.Clone(s.Systems), func(sys System) bool { return !slices.Contains(kinds, sys.Kind) })
}

func (s *Ship) has(kinds ...yard.Kind) bool { return len(s.fitted(kinds...)) > 0 }

func (b Battle) drive(s *Ship) helm.Drive { return helm.Drive{Style: b.Movement, Thrust: s.Thrust} }

func (b Battle) centre() space.Point { return space.Point{X: b.Side / 2, Y: b.Side / 2} }

// beyond is how far a point is from lying a margin inside the arena.
func (b Battle) beyond(p space.Point, margin space.Length) space.Length {
	off := func(l space.Length) space.Length { return max(margin-l, l-(b.Side-margin), 0) }
	return off(p.X) + off(p.Y)
}

func (b Battle) inside(p space.Point, margin space.Length) bool { return b.beyond(p, margin) == 0 }

// velocity is what a drift adds to a place.
func velocity(v helm.Vector) space.Point { return v.Drifted().Sub(v.At) }

// resized returns a vector of the same direction and another length.
func resized(p space.Point, length space.Length) space.Point {
	was := max(p.Length(), 1)
	return space.Point{X: p.X * length / was, Y: p.Y * length / was}
}
