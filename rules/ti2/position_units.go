package ti2

import (
	"slices"

	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
)

// listedUnits are a line of a position's units. At is a planet or a hex.
type listedUnits struct {
	At, Type string
	Count    int
}

// A unitLine is such a line, understood.
type unitLine struct {
	state.Lot
	line   string // its path in the file
	system *state.System
	planet *state.Planet // nil if it names a hex
}

const mostUnits = 5000

func (s positionReader) readUnitLines(at string, lines []listedUnits) []unitLine {
	var read []unitLine
	for i, listed := range lines {
		p := unitLine{line: item(at, i), Lot: state.Lot{Count: listed.Count}}
		if !s.file.Has(p.line + ".count") {
			p.Count = 1
		}
		var badType, badPlace error
		p.Kind, badType = state.FindKind(listed.Type)
		p.system, badPlace = s.FindSystem(listed.At)
		sound := []bool{s.ok(p.line+".type", badType), s.ok(p.line+".at", badPlace), s.within(p.line+".count", p.Count, 0, state.MostInLot)}
		if slices.Contains(sound, false) {
			continue
		}
		if named, err := s.FindPlanet(listed.At); err == nil && named.Hex == p.system.Hex {
			p.planet = named
		}
		read = append(read, p)
	}
	return read
}

// station puts a race's units on the board, those that hold others first.
func (s positionReader) station(at string, r *state.Race, lines []listedUnits) {
	postings := s.readUnitLines(at, lines)
	for _, k := range []box.UnitType{box.SpaceDock, box.Dreadnought, box.Carrier, box.Cruiser, box.PDS, box.GroundForce, box.Fighter} {
		for _, p := range find.All(postings, func(p unitLine) bool { return p.Kind == k && p.Count > 0 }) {
			switch {
			case len(s.Units)+p.Count > mostUnits:
				s.file.Fault(p.line, "A position holds at most %d units.", mostUnits)
				return
			case p.system.Asteroids || p.system.Supernova:
				s.file.Fault(p.line, "Nothing can stay in hex %d, which is an asteroid field or a supernova.", p.system.Hex)
			case state.IsShip(k):
				s.AddUnits(r, p.Lot, p.system.Hex, "", "")
			case k == box.Fighter:
				s.stationFighters(r, p)
			default:
				s.stationOnGround(r, p)
			}
		}
	}
}

// stationOnGround puts units on the race's own planet, if that is named. At a
// hex, or at another's planet, troops are aboard its ships if there is room.
func (s positionReader) stationOnGround(r *state.Race, p unitLine) {
	own := find.All(p.system.Planets, func(w *state.Planet) bool { return w.Owner == r.Seat && (p.planet == nil || w == p.planet) })
	for _, u := range s.AddUnits(r, p.Lot, p.system.Hex, "", "") {
		switch {
		case (p.planet == nil || len(own) == 0) && s.stow(u):
		case len(own) != 1:
			s.file.Fault(p.line, `%s has nowhere in hex %d to put %s. Name one of its "planets" or, for troops, give it room aboard a ship there.`,
				r, p.system.Hex, p.Lot)
			return
		case u.Kind == box.SpaceDock && len(s.Garrison(own[0], box.SpaceDock)) > 0:
			s.file.Fault(p.line, "%s can have only one Space Dock.", own[0].Name)
			return
		default:
			u.Planet = own[0].Name
		}
	}
}

// stationFighters fills the docks first at a planet, and the ships first at a hex.
func (s positionReader) stationFighters(r *state.Race, p unitLine) {
	here := s.UnitsIn(r, p.system.Hex)
	docked := len(find.All(here, func(u *state.Unit) bool { return u.Kind == box.Fighter && u.Aboard == 0 }))
	free := len(state.OfKind(here, box.SpaceDock))*s.Box.Unit(box.SpaceDock).Capacity - docked
	for _, u := range s.AddUnits(r, p.Lot, p.system.Hex, "", "") {
		if p.planet != nil && free > 0 || !s.stow(u) {
			free--
		}
	}
	if free < 0 {
		s.file.Warn(p.line, "%s has no room for %s in hex %d. Fighters without a Carrier or a dock are lost.",
			r, state.Lot{Kind: box.Fighter, Count: -free}, p.system.Hex)
	}
}

// stow puts a unit aboard the first ship with room for it, if there is one.
func (s positionReader) stow(u *state.Unit) bool {
	ship := find.First(s.Units, func(ship *state.Unit) bool {
		return ship.Owner == u.Owner && ship.Hex == u.Hex && s.Room(ship, u.Kind) > 0
	})
	if ship != nil {
		u.Aboard = ship.ID
	}
	return ship != nil
}

func (s positionReader) layPurchases(at string, r *state.Race, lines []listedUnits) {
	for _, p := range s.readUnitLines(at, lines) {
		if p.planet == nil || p.planet.Owner != r.Seat {
			s.file.Fault(p.line+".at", `A purchase is "at" one of %s's planets, by name.`, r)
		} else if p.Count > 0 {
			s.Purchases = append(s.Purchases, state.Purchase{Owner: r.Seat, Planet: p.planet.Name, Kind: p.Kind, Count: p.Count})
		}
	}
}
