package ti2

import "slices"

// listedUnits are a line of a position's units. At is a planet or a hex.
type listedUnits struct {
	At, Type string
	Count    int
}

// A posting is such a line, understood.
type posting struct {
	lot
	line   string // its path in the file
	system *system
	planet *planet // nil if it names a hex
}

const mostUnits = 5000

func (s surveyor) postings(at string, lines []listedUnits) []posting {
	var read []posting
	for i, listed := range lines {
		p := posting{line: item(at, i), lot: lot{Count: listed.Count}}
		if !s.file.Has(p.line + ".count") {
			p.Count = 1
		}
		var badType, badPlace error
		p.Kind, badType = findKind(listed.Type)
		p.system, badPlace = s.findSystem(listed.At)
		sound := []bool{s.ok(p.line+".type", badType), s.ok(p.line+".at", badPlace), s.within(p.line+".count", p.Count, 0, mostInLot)}
		if slices.Contains(sound, false) {
			continue
		}
		if named, err := s.findPlanet(listed.At); err == nil && named.Hex == p.system.Hex {
			p.planet = named
		}
		read = append(read, p)
	}
	return read
}

// station puts a race's units on the board, those that hold others first.
func (s surveyor) station(at string, r *race, lines []listedUnits) {
	postings := s.postings(at, lines)
	for _, k := range []kind{spaceDock, dreadnought, carrier, cruiser, pds, groundForce, fighter} {
		for _, p := range filter(postings, func(p posting) bool { return p.Kind == k && p.Count > 0 }) {
			switch {
			case len(s.Units)+p.Count > mostUnits:
				s.file.Fault(p.line, "A position holds at most %d units.", mostUnits)
				return
			case p.system.Asteroids || p.system.Supernova:
				s.file.Fault(p.line, "Nothing can stay in hex %d, which is an asteroid field or a supernova.", p.system.Hex)
			case isShip(k):
				s.addUnits(r, p.lot, p.system.Hex, "", "")
			case k == fighter:
				s.stationFighters(r, p)
			default:
				s.stationOnGround(r, p)
			}
		}
	}
}

// stationOnGround puts units on the race's own planet, if that is named. At a
// hex, or at another's planet, troops are aboard its ships if there is room.
func (s surveyor) stationOnGround(r *race, p posting) {
	own := filter(p.system.Planets, func(w *planet) bool { return w.Owner == r.Seat && (p.planet == nil || w == p.planet) })
	for _, u := range s.addUnits(r, p.lot, p.system.Hex, "", "") {
		switch {
		case (p.planet == nil || len(own) == 0) && s.stow(u):
		case len(own) != 1:
			s.file.Fault(p.line, `%s has nowhere in hex %d to put %s. Name one of its "planets" or, for troops, give it room aboard a ship there.`,
				r, p.system.Hex, p.lot)
			return
		case u.Kind == spaceDock && len(s.garrison(own[0], spaceDock)) > 0:
			s.file.Fault(p.line, "%s can have only one Space Dock.", own[0].Name)
			return
		default:
			u.Planet = own[0].Name
		}
	}
}

// stationFighters fills the docks first at a planet, and the ships first at a hex.
func (s surveyor) stationFighters(r *race, p posting) {
	here := s.unitsIn(r, p.system.Hex)
	docked := len(filter(here, func(u *unit) bool { return u.Kind == fighter && u.Aboard == 0 }))
	free := len(ofKind(here, spaceDock))*s.Box.Unit(spaceDock).Capacity - docked
	for _, u := range s.addUnits(r, p.lot, p.system.Hex, "", "") {
		if p.planet != nil && free > 0 || !s.stow(u) {
			free--
		}
	}
	if free < 0 {
		s.file.Warn(p.line, "%s has no room for %s in hex %d. Fighters without a Carrier or a dock are lost.", r, lot{fighter, -free}, p.system.Hex)
	}
}

// stow puts a unit aboard the first ship with room for it, if there is one.
func (s surveyor) stow(u *unit) bool {
	ship := first(s.Units, func(ship *unit) bool { return ship.Owner == u.Owner && ship.Hex == u.Hex && s.room(ship, u.Kind) > 0 })
	if ship != nil {
		u.Aboard = ship.ID
	}
	return ship != nil
}

func (s surveyor) layPurchases(at string, r *race, lines []listedUnits) {
	for _, p := range s.postings(at, lines) {
		if p.planet == nil || p.planet.Owner != r.Seat {
			s.file.Fault(p.line+".at", `A purchase is "at" one of %s's planets, by name.`, r)
		} else if p.Count > 0 {
			s.Purchases = append(s.Purchases, purchase{Owner: r.Seat, Planet: p.planet.Name, Kind: p.Kind, Count: p.Count})
		}
	}
}
