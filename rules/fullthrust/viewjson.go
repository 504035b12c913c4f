package fullthrust

import (
	"encoding/json"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/fullthrust/internal/yard"
	"example.org/umpire/rules/internal/saved"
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
	Ordnance []listedRound `json:"ordnance"`
	Forecast []listedSight `json:"forecast,omitzero"` // in a player's view
	Log      []listedEvent `json:"log,omitempty"`
}

type listedSeat struct {
	Name       rules.Seat             `json:"name"`
	Fleet      string                 `json:"fleet,omitempty"`
	Target     rules.Seat             `json:"target"`
	Flags      int                    `json:"flags"`
	BlackFlags int                    `json:"black_flags"`
	Score      float64                `json:"score"`
	Damage     *float64               `json:"damage,omitempty"`
	DamageBy   map[rules.Seat]float64 `json:"damage_by,omitempty"` // in the moderator's view
	Team       string                 `json:"team,omitempty"`
	Out        bool                   `json:"out"`
	Orders     []string               `json:"orders,omitempty"`
	Standing   []string               `json:"standing_orders,omitempty"`
	Squadrons  []string               `json:"squadrons,omitempty"`
}

type listedSight struct {
	From    string  `json:"from"`
	To      string  `json:"to"`
	Range   float64 `json:"range"`
	Bearing float64 `json:"bearing"`
	Arc     string  `json:"arc"`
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
	Next      listedPoint  `json:"next"`
	Seen      *sightings   `json:"seen,omitempty"`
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
	Strength int   `json:"strength,omitempty"`
	Aboard   *bool `json:"aboard,omitempty"`
}

type listedEvent struct {
	event
	At listedPoint `json:"at,omitzero"`
}

func (v *view) MarshalJSON() ([]byte, error) {
	if v.Phase == phaseOver {
		v = &view{v.game, rules.Moderator}
	}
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
	if v.seat(v.me) != nil {
		l.Forecast = []listedSight{}
	}
	for _, s := range v.sights(v.next) {
		l.Forecast = append(l.Forecast, listedSight{s.from.ID.name(), v.label(s.to.ID), s.distance.Float(), s.bearing.Float(), s.arc})
	}
	for _, e := range v.Log {
		l.Log = append(l.Log, listedEvent{e, listPoint(e.At)})
	}
	return json.Marshal(l)
}

func (v *view) listSeat(s *seat) listedSeat {
	listed := listedSeat{
		Name: s.Name, Fleet: s.Fleet, Target: v.target(s.Name), Flags: s.flags(), BlackFlags: s.BlackFlags, Score: s.score(), Out: s.Out,
		Team: v.teamOf(s.Name),
	}
	if v.me == rules.Moderator || v.me == s.Name || v.allied(v.me, s.Name) {
		listed.Damage = new(s.suffered().points())
	}
	for by, done := range s.Damage {
		if v.me == rules.Moderator && by != "" {
			saved.Put(&listed.DamageBy, by, done.points())
		}
	}
	for _, o := range s.Always {
		listed.Standing = append(listed.Standing, o.Ship.name()+": ALWAYS "+o.clause())
	}
	for _, q := range s.Squadrons {
		listed.Squadrons = append(listed.Squadrons, squadronOrder{squadron: q}.String())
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
	if listed.Next = listPoint(v.next(s)); s.ID.seat() != v.me {
		listed.Seen = &sightings{append([]yard.Kind{}, s.Seen.Weapons...), s.Seen.Burn, s.Seen.Damage}
	}
	if s.Design.Hull > 0 {
		listed.Hull = &s.Hull
	}
	return listed
}

func (v *view) listOrdnance() []listedRound {
	rounds := []listedRound{}
	round := func(kind string, u unitID, at space.Point) listedRound {
		return listedRound{Kind: kind, Name: u.name(), Seat: u.seat(), listedPoint: listPoint(at)}
	}
	for _, f := range v.Groups {
		at, _ := v.sortie(f) // its carrier's place, if it is aboard
		if listed := round("fighters", f.ID, at); f.Strength > 0 {
			listed.Strength, listed.Aboard = f.Strength, new(!f.Flying)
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
