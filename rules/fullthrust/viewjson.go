package fullthrust

import (
	"encoding/json"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
)

// A listing is a view as programs read it: lengths in tu, angles in degrees
// and damage in points.
type listing struct {
	setup
	Phase    phase         `json:"phase"`
	Turn     int           `json:"turn"`
	Seats    []listedSeat  `json:"seats"`
	Ships    []listedShip  `json:"ships"`
	Decoys   []listedShip  `json:"decoys,omitempty"` // those known to be so
	Ordnance []listedRound `json:"ordnance,omitempty"`
	Log      []listedEvent `json:"log,omitempty"`
}

type listedSeat struct {
	Name       rules.Seat `json:"name"`
	Fleet      string     `json:"fleet,omitempty"`
	Target     rules.Seat `json:"target"`
	Flags      int        `json:"flags"`
	BlackFlags int        `json:"black_flags"`
	Score      float64    `json:"score"`
	Damage     *float64   `json:"damage,omitempty"`
	Inflicted  float64    `json:"damage_by_you,omitempty"`
	Out        bool       `json:"out"`
	Orders     []string   `json:"orders,omitempty"`
}

type listedPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func listPoint(p space.Point) listedPoint { return listedPoint{p.X.Float(), p.Y.Float()} }

type listedShip struct {
	Name string     `json:"name"`
	Seat rules.Seat `json:"seat"`
	listedPoint
	Velocity  int          `json:"velocity"`
	Course    float64      `json:"course"`
	Facing    space.Facing `json:"facing"`
	Hull      *int         `json:"hull,omitempty"`
	Armour    int          `json:"armour,omitempty"`
	Destroyed bool         `json:"destroyed"`
	InFTL     bool         `json:"in_ftl,omitempty"`
	Outside   int          `json:"turns_outside,omitempty"`
	Withdrawn bool         `json:"withdrawn,omitempty"`
	Class     string       `json:"class,omitempty"`
	Band      string       `json:"mass_band,omitempty"`
	Scanned   []string     `json:"scanned,omitempty"`
	Design    yard.Design  `json:"design,omitzero"`
	Systems   []condition  `json:"systems,omitempty"`
	Drive     condition    `json:"drive,omitzero"`
	Core      core         `json:"core,omitzero"`
}

type listedRound struct {
	Kind string     `json:"kind"`
	Name string     `json:"name,omitempty"`
	Seat rules.Seat `json:"seat"`
	listedPoint
	Strength int  `json:"strength,omitempty"`
	Aboard   bool `json:"aboard,omitempty"`
}

type listedEvent struct {
	event
	At listedPoint `json:"at,omitzero"`
}

func (v *view) MarshalJSON() ([]byte, error) {
	l := listing{setup: v.setup, Phase: v.Phase, Turn: v.Turn, Ships: []listedShip{}, Ordnance: v.listOrdnance()}
	for _, s := range v.Seats {
		l.Seats = append(l.Seats, v.listSeat(s))
	}
	for _, s := range v.Ships {
		if s.Decoy != nil {
			l.Decoys = append(l.Decoys, v.listShip(s))
		} else {
			l.Ships = append(l.Ships, v.listShip(s))
		}
	}
	for _, e := range v.Log {
		l.Log = append(l.Log, listedEvent{e, listPoint(e.At)})
	}
	return json.Marshal(l)
}

func (v *view) listSeat(s *seat) listedSeat {
	listed := listedSeat{
		Name: s.Name, Fleet: s.Fleet, Target: v.target(s.Name), Flags: s.flags(), BlackFlags: s.BlackFlags, Score: s.score(), Out: s.Out,
	}
	if v.me == rules.Moderator || v.me == s.Name {
		listed.Damage = new(s.suffered().points())
	} else {
		listed.Inflicted = s.suffered().points()
	}
	for _, o := range s.Orders {
		listed.Orders = append(listed.Orders, o.String())
	}
	return listed
}

func (v *view) listShip(s *ship) listedShip {
	listed := listedShip{
		Name: s.ID.name(), Seat: s.ID.seat(), listedPoint: listPoint(s.At), Velocity: s.Velocity, Course: s.Course.Float(), Facing: s.Facing,
		Armour: s.Armour, Destroyed: s.Destroyed, InFTL: !s.Entered, Outside: s.Outside, Withdrawn: s.Withdrawn,
		Class: s.Class, Band: s.Band, Scanned: s.Dossier[v.me].Facts, Design: s.Design, Systems: s.Systems, Drive: s.Drive, Core: s.Core,
	}
	if s.Design.Hull > 0 {
		listed.Hull = &s.Hull
	}
	return listed
}

func (v *view) listOrdnance() []listedRound {
	var rounds []listedRound
	round := func(kind string, u unitID, at space.Point) listedRound {
		return listedRound{Kind: kind, Name: u.name(), Seat: u.seat(), listedPoint: listPoint(at)}
	}
	for _, f := range v.Groups {
		if listed := round("fighters", f.ID, f.At); f.Strength > 0 {
			listed.Strength, listed.Aboard = f.Strength, !f.Flying
			rounds = append(rounds, listed)
		}
	}
	for _, m := range v.Missiles {
		rounds = append(rounds, round("missile", m.ID, m.At))
	}
	for _, s := range v.Salvos {
		rounds = append(rounds, round("salvo", s.ID, s.At))
	}
	for _, m := range v.Mines {
		rounds = append(rounds, round("mine", idOf(m.From.seat(), ""), m.At))
	}
	for _, n := range v.Novas {
		rounds = append(rounds, round("nova", idOf(n.From.seat(), ""), n.Origin))
	}
	return rounds
}
