// Package yard builds Full Thrust fleets: it reads a fleet file, prices each
// design by the Fleet Book's construction rules (FB1 pp.10-11) and applies the
// Cygnus limits. A fleet that breaks a rule is never half accepted: the caller
// gets every fault, each with its line and the sums behind it.
package yard

import "slices"

// A Fleet is one player's designs and the ships built to them.
type Fleet struct {
	Name    string   `json:"name,omitempty"`
	Designs []Design `json:"designs,omitempty"`
	Ships   []Ship   `json:"ships,omitempty"`
}

// A Ship is one hull. In a fleet that passed its check, Design and CarriedBy
// are spelled exactly as the design and the carrier spell their own names.
type Ship struct {
	Name      string    `json:"name"`
	Design    string    `json:"design"`
	Fighters  []Fighter `json:"fighters,omitempty"` // one for each group of six
	CarriedBy string    `json:"carried_by,omitempty"`
}

// A Design is a class of ship as built.
type Design struct {
	Name     string   `json:"name"`
	Mass     int      `json:"mass"`
	Hull     int      `json:"hull"` // boxes
	Armour   int      `json:"armour,omitempty"`
	Thrust   int      `json:"thrust,omitempty"`
	FTL      bool     `json:"ftl,omitempty"`
	Points   int      `json:"points"` // without fighters
	Merchant bool     `json:"merchant,omitempty"`
	Systems  []System `json:"systems,omitempty"`
}

// A System is one box that a threshold roll can knock out. The two drives and
// the core systems are not listed: Thrust and FTL stand for the drives.
type System struct {
	Kind  Kind `json:"kind"`
	Class int  `json:"class,omitempty"` // of a beam
	// Level is the most that the ship's screen gives, 1 or 2. Each generator is
	// a System of its own, so the level in force is min(Level, working generators).
	Level int `json:"level,omitempty"`
	// Arcs is set for every weapon that has to bear.
	Arcs Arcs `json:"arcs,omitempty"`
	// Loads counts the standard salvos of a magazine or rack, a layer's mines,
	// and the one shot of a submunition pack or missile.
	Loads int `json:"loads,omitempty"`
	// Extended counts the extended-range salvos of a magazine or rack.
	Extended int `json:"extended,omitempty"`
	// Magazine says which of the ship's magazines feeds a launcher, from 1.
	Magazine int     `json:"magazine,omitempty"`
	Warhead  Warhead `json:"warhead,omitempty"`
	// Capacity is the mass that a hold space, tender bay or tug drive takes.
	Capacity int `json:"capacity,omitempty"`
	Mass     int `json:"mass,omitempty"`
}

// A Kind is a type of system, spelled as in a fleet file.
type Kind string

// The systems that a ship may carry.
const (
	Beam            Kind = "beam"
	PulseTorpedo    Kind = "pulse_torpedo"
	NeedleBeam      Kind = "needle_beam"
	Submunition     Kind = "submunition"
	SalvoLauncher   Kind = "salvo_launcher"
	SalvoMagazine   Kind = "salvo_magazine"
	SalvoRack       Kind = "salvo_rack"
	Missile         Kind = "mt_missile"
	Minelayer       Kind = "minelayer"
	Minesweeper     Kind = "minesweeper"
	NovaCannon      Kind = "nova_cannon"
	WaveGun         Kind = "wave_gun"
	Ortillery       Kind = "ortillery"
	Screen          Kind = "screen"
	ReflexField     Kind = "reflex_field"
	FireControl     Kind = "fire_control"
	ADFC            Kind = "adfc"
	PDS             Kind = "pds"
	FighterBay      Kind = "fighter_bay"
	EnhancedSensors Kind = "enhanced_sensors"
	SuperiorSensors Kind = "superior_sensors"
	ECM             Kind = "ecm"
	AreaECM         Kind = "area_ecm"
	Hold            Kind = "hold"
	TenderBay       Kind = "tender_bay"
	TugDrive        Kind = "tug_drive"
)

// A Warhead is what an MT missile carries.
type Warhead string

// The warheads (MT p.3).
const (
	NormalWarhead Warhead = "normal"
	EMPWarhead    Warhead = "emp"
	NeedleWarhead Warhead = "needle"
)

// A Fighter is a type of fighter group.
type Fighter string

// The fighter types (FB1 p.6).
const (
	Standard    Fighter = "standard"
	Interceptor Fighter = "interceptor"
	Fast        Fighter = "fast"
	Attack      Fighter = "attack"
	LongRange   Fighter = "long_range"
	Heavy       Fighter = "heavy"
	Torpedo     Fighter = "torpedo"
)

var fighterPoints = map[Fighter]int{
	Standard: 18, Interceptor: 18, Fast: 24, Attack: 24, LongRange: 24, Heavy: 30, Torpedo: 36,
}

// Points is the price of a group of six.
func (f Fighter) Points() int { return fighterPoints[f] }

// Design finds a design by its exact name.
func (f Fleet) Design(name string) (Design, bool) {
	i := slices.IndexFunc(f.Designs, func(d Design) bool { return d.Name == name })
	if i < 0 {
		return Design{}, false
	}
	return f.Designs[i], true
}

// Points is the price of the whole fleet, fighters included (Cygnus 1.2).
func (f Fleet) Points() int {
	total := 0
	for _, s := range f.Ships {
		d, _ := f.Design(s.Design)
		total += d.Points + s.fighterPoints()
	}
	return total
}

func (s Ship) fighterPoints() int {
	total := 0
	for _, group := range s.Fighters {
		total += group.Points()
	}
	return total
}

// Count is how many systems of a kind the design has.
func (d Design) Count(kind Kind) int {
	n := 0
	for _, s := range d.Systems {
		if s.Kind == kind {
			n++
		}
	}
	return n
}

// Crew is the number of crew factors, each of them a damage control party.
func (d Design) Crew() int {
	if d.Merchant {
		return (d.Mass + 49) / 50
	}
	return (d.Mass + 19) / 20
}

// Carrier reports whether the design has more mass in fighter bays than in
// offensive weapons, and so launches two groups a turn (Cygnus 2.15).
func (d Design) Carrier() bool {
	balance := 0
	for _, s := range d.Systems {
		switch {
		case s.Kind == FighterBay:
			balance += s.Mass
		case slices.Contains(offensive, s.Kind):
			balance -= s.Mass
		}
	}
	return balance > 0
}

var offensive = []Kind{
	Beam, PulseTorpedo, NeedleBeam, Submunition, SalvoLauncher, SalvoMagazine, SalvoRack,
	Missile, Minelayer, NovaCannon, WaveGun, Ortillery,
}
