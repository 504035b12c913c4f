package fullthrust

import (
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/helm"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// A unitID is a unit's seat and name, as in "Blue/Kirov". It is all that
// identifies a unit, so there is no hidden number to give a decoy away.
type unitID string

func idOf(owner rules.Seat, name string) unitID { return unitID(string(owner) + "/" + name) }

func (u unitID) seat() rules.Seat {
	owner, _, _ := strings.Cut(string(u), "/")
	return rules.Seat(owner)
}

func (u unitID) name() string {
	_, name, _ := strings.Cut(string(u), "/")
	return name
}

// A ship is a ship, a wreck or a decoy. Of another seat's ships, a view keeps
// only the first two paragraphs of fields, and what Dossier allows.
type ship struct {
	ID unitID `json:"id"`
	helm.Vector
	Entered bool `json:"entered,omitempty"` // it has come out of FTL
	Outside int  `json:"outside,omitempty"` // turns ended outside the arena, in a row
	// Destroyed ships stay listed, as do the Withdrawn ships of a beaten fleet.
	Destroyed bool `json:"destroyed,omitempty"`
	Withdrawn bool `json:"withdrawn,omitempty"`

	// Identified ships show everyone their Class and Band (2.16).
	Identified bool   `json:"identified,omitempty"`
	Class      string `json:"class,omitempty"`
	Band       string `json:"band,omitempty"` // of mass: "4-99", "100-199"
	// Seen is what it has shown to all, identified or not.
	Seen sightings `json:"seen,omitzero"`

	Design yard.Design `json:"design,omitzero"`
	Hull   int         `json:"hull,omitempty"`   // boxes left
	Armour int         `json:"armour,omitempty"` // boxes left
	Crew   int         `json:"crew,omitempty"`   // factors left, each a repair party
	// Systems has the condition of each of Design.Systems, in the same order.
	Systems   []condition `json:"systems,omitempty"`
	Core      core        `json:"core,omitzero"`
	Drive     condition   `json:"drive,omitzero"`
	FTLDrive  condition   `json:"ftl_drive,omitzero"`
	Rolled    bool        `json:"rolled,omitempty"` // port and starboard are swapped
	CarriedBy unitID      `json:"carried_by,omitempty"`
	Escorting unitID      `json:"escorting,omitempty"`
	DecoyUsed bool        `json:"decoy_used,omitempty"`
	Decoy     *decoy      `json:"decoy,omitempty"`  // set if this is no ship at all
	Booked    tenths      `json:"booked,omitempty"` // damage value charged to its fleet so far
	// Hushed counts its Black Flags that others have not been told of, as they
	// would show which of it and its decoy is real.
	Hushed int `json:"hushed,omitempty"`
	// Dossier holds what each seat's better sensors have learned of it.
	Dossier map[rules.Seat]dossier `json:"dossier,omitempty"`
	// Track has x and y, in whole tu, of each place that it has been in.
	Track  [][2]int `json:"track,omitempty"`
	LostOn int      `json:"lost_on,omitempty"` // the turn in which it became a wreck or a hulk
}

// A condition is the state of one system.
type condition struct {
	Hits    int `json:"hits,omitempty"`    // one knocks it out; the main drive takes two
	Needled int `json:"needled,omitempty"` // those of Hits that are past repair
	Spent   int `json:"spent,omitempty"`   // shots, standard salvos or mines used
	SpentER int `json:"spent_er,omitempty"`
	Charge  int `json:"charge,omitempty"` // of a wave gun
}

// A core is the state of a ship's core systems (FB1 p.5).
type core struct {
	Bridge      int  `json:"bridge,omitempty"`       // turns still out of control
	LifeSupport int  `json:"life_support,omitempty"` // if hit, turns until it fails
	PowerHit    bool `json:"power_hit,omitempty"`
	Abandoned   int  `json:"abandoned,omitempty"` // turns since the crew left, from 1
	Hulk        bool `json:"hulk,omitempty"`      // it drifts for good, and counts as lost

	// Who hit life support and the power core, and in which turn.
	LifeSupportBy unitID `json:"life_support_by,omitempty"`
	LifeSupportOn int    `json:"life_support_on,omitempty"`
	PowerBy       unitID `json:"power_by,omitempty"`
	PowerOn       int    `json:"power_on,omitempty"`
}

// A decoy is what its owner knows of a false ship (2.15).
type decoy struct {
	Parent unitID      `json:"parent"`
	Thrust int         `json:"thrust"` // the parent's, at launch
	Plan   []helm.Move `json:"plan"`   // the moves still to make
}

// A dossier is the best result of a seat's scans of a ship (MT p.6).
type dossier struct {
	Score int      `json:"score"`
	Turn  int      `json:"turn"`
	Facts []string `json:"facts"` // as phrases for a report
}

// inPlay reports whether the ship is in space, inside the arena or out.
func (s *ship) inPlay() bool { return s.Entered && !s.Destroyed && !s.Withdrawn }

// inArena reports whether the ship can fire and be fired on, as far as its
// whereabouts go.
func (s *ship) inArena() bool { return s.inPlay() && s.Outside == 0 }

// crewed reports whether this is a real ship with living hands aboard.
func (s *ship) crewed() bool {
	return s.Decoy == nil && !s.Destroyed && !s.Withdrawn && !s.Core.Hulk && s.Core.Abandoned == 0
}

// inControl reports whether the ship can carry out orders.
func (s *ship) inControl() bool { return s.crewed() && s.Core.Bridge == 0 }

// A group is up to six fighters. Of another seat's groups, a view keeps those
// in flight, with the first paragraph of fields.
type group struct {
	ID       unitID      `json:"id"`
	At       space.Point `json:"at"`
	Strength int         `json:"strength"` // 0 once it is wiped out
	Flying   bool        `json:"flying,omitempty"`

	Type      yard.Fighter `json:"type,omitempty"`
	Carrier   unitID       `json:"carrier,omitempty"`
	Bay       int          `json:"bay,omitempty"` // its place in the carrier's Systems
	Endurance int          `json:"endurance,omitempty"`
	Struck    bool         `json:"struck,omitempty"`   // its torpedoes are gone
	ReadyOn   int          `json:"ready_on,omitempty"` // the first turn in which it may launch
	Balked    int          `json:"balked,omitempty"`   // morale failures in a row; see broken
	Shadowing unitID       `json:"shadowing,omitempty"`
	Screening unitID       `json:"screening,omitempty"`
}

// A missile is an MT missile in flight. Other seats know the first paragraph.
type missile struct {
	ID      unitID      `json:"id"`
	At      space.Point `json:"at"`
	Heading space.Angle `json:"heading"`

	From    unitID       `json:"from,omitempty"`
	Warhead yard.Warhead `json:"warhead,omitempty"`
	Target  unitID       `json:"target,omitempty"`
	System  string       `json:"system,omitempty"` // what a needle warhead is aimed at
	Moves   int          `json:"moves,omitempty"`  // still to make
}

// A salvo is a marker that attacks next turn. Other seats know ID and At.
type salvo struct {
	ID   unitID      `json:"id"`
	At   space.Point `json:"at"`
	From unitID      `json:"from,omitempty"`
}

// A mine is known to its owner alone.
type mine struct {
	From unitID      `json:"from"` // its layer
	At   space.Point `json:"at"`
	Laid int         `json:"laid"` // the turn
}

// A nova is a nova cannon's shot on its way. Everyone can see it.
type nova struct {
	From    unitID      `json:"from"`
	Origin  space.Point `json:"origin"`
	Heading space.Angle `json:"heading"`
	Sweeps  int         `json:"sweeps"` // made so far, of three
}

// ship returns the ship or decoy with that ID, or nil.
func (g *game) ship(u unitID) *ship { return first(g.Ships, func(s *ship) bool { return s.ID == u }) }

// group returns the fighter group with that ID, or nil.
func (g *game) group(u unitID) *group {
	return first(g.Groups, func(f *group) bool { return f.ID == u })
}

// missile returns the missile with that ID, or nil.
func (g *game) missile(u unitID) *missile {
	return first(g.Missiles, func(m *missile) bool { return m.ID == u })
}

// salvo returns the salvo with that ID, or nil.
func (g *game) salvo(u unitID) *salvo {
	return first(g.Salvos, func(s *salvo) bool { return s.ID == u })
}
