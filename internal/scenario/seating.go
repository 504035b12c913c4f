package scenario

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// Seating is who is at a table.
type Seating struct {
	Moderators []Person
	Players    map[rules.Seat]Person
}

// SeatNames returns the names that a game's seats answer to.
func SeatNames(terms rules.Terms) words.Names[rules.Seat] {
	var names words.Names[rules.Seat]
	for _, seat := range terms.Seats {
		names.Add(seat.Name, string(seat.Name))
		names.Add(seat.Name, seat.Aliases...)
	}
	return names
}

// SeatOrModeratorNames is SeatNames with the moderator's seat too.
func SeatOrModeratorNames(terms rules.Terms) words.Names[rules.Seat] {
	names := SeatNames(terms)
	names.Add(rules.Moderator, string(rules.Moderator))
	return names
}

// Allows refuses to seat someone where they would learn what they should not.
func (s Seating) Allows(seat rules.Seat, person Person, terms rules.Terms, settings Settings) error {
	if terms.Review && slices.ContainsFunc(s.Moderators, func(m Person) bool { return m.Address == person.Address }) {
		return words.Refuse(`%s moderates this game and is shown everyone's orders, so cannot play in it too. That takes a scenario with "review: false".`, person.Address)
	}
	own := slices.IndexFunc(terms.Seats, func(t rules.SeatTerms) bool { return t.Name == seat })
	for _, other := range terms.Seats {
		opposed := other.Name != seat && (own < 0 || other.Side == "" || other.Side != terms.Seats[own].Side)
		if opposed && s.Players[other.Name].Address == person.Address && !settings.SharedAddresses {
			return words.Refuse(`%s already plays %s, which opposes %s. Use another address, or a scenario with "shared_addresses: true".`, person.Address, other.Name, seat)
		}
	}
	return nil
}

// A place is a seat as it was typed, and its player if it has one.
type place struct {
	seat   string
	person Person
	path   string // in the file; "" if it came from the command line
}

func (k keys) places(y *yamlfile.YAML, flags []string) []place {
	var places []place
	add := func(seat, who, path string) {
		p := place{seat: strings.TrimSpace(seat), path: path}
		if who != "" {
			var err error
			if p.person, err = ParsePlayer(who, rules.Seat(p.seat)); err != nil {
				y.Fault(path, "%v", err)
			}
		}
		places = append(places, p)
	}
	for _, seat := range y.Keys("players") {
		add(seat, k.Players[strings.TrimSpace(seat)], "players."+seat)
	}
	for _, flag := range flags {
		if seat, who, ok := strings.Cut(flag, "="); ok {
			add(seat, who, "")
		} else {
			y.Fault("", `--player "%s" needs the form SEAT=ADDRESS.`, flag)
		}
	}
	return places
}

func (k keys) moderators(y *yamlfile.YAML, flag string) []Person {
	listed, path := k.Moderator, "moderator"
	if flag != "" {
		listed, path = []string{flag}, ""
	}
	var people []Person
	for _, who := range listed {
		if person, err := ParsePerson(who); err != nil {
			y.Fault(path, "%v", err)
		} else if !slices.ContainsFunc(people, func(p Person) bool { return p.Address == person.Address }) {
			people = append(people, person)
		}
	}
	return people
}

func (s *Scenario) seat(y *yamlfile.YAML, places []place, terms rules.Terms, practice bool) {
	names := SeatNames(terms)
	for _, seat := range terms.Seats {
		if name := words.Fold(string(seat.Name)); name == string(rules.Moderator) || name == "all" || name == "" {
			y.Fault("", `A seat cannot be called "%s". Give it another name.`, seat.Name)
		}
	}
	chosen := map[rules.Seat]place{}
	for _, p := range places {
		seat, err := names.Find("seat", p.seat)
		switch earlier, again := chosen[seat]; {
		case err != nil:
			y.Fault(p.path, "%v", err)
		case again && (earlier.path == "") == (p.path == ""):
			y.Fault(p.path, "%s is given twice. Keep one of the two.", seat)
		default:
			chosen[seat] = p
		}
	}
	s.Seating.Players = map[rules.Seat]Person{}
	for _, seat := range terms.Seats {
		p := chosen[seat.Name]
		if p.person.Computer || p.person.Address == "" && practice {
			if err := NeedsComputer(s.System); err != nil {
				y.Fault(p.path, "%v", err)
			}
			p.person = computerIn(seat.Name)
		}
		if p.person.Address == "" {
			continue
		}
		if err := s.Seating.Allows(seat.Name, p.person, terms, s.Settings); err != nil {
			y.Fault(p.path, "%v", err)
		}
		for _, other := range terms.Seats {
			if terms.OneSeatEach != "" && s.Seating.Players[other.Name].Is(p.person) && seat.With != other.Name && other.With != seat.Name {
				y.Warn(p.path, "%s plays both %s and %s. %s", p.person.Address, other.Name, seat.Name, terms.OneSeatEach)
				break
			}
		}
		s.Seating.Players[seat.Name] = p.person
	}
}
