package sfb

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A party is the sides and ships that an order names, or everyone if it names none.
type party struct {
	Sides []string     `json:"sides,omitempty"`
	Ships []rules.Seat `json:"ships,omitempty"`
}

func (p party) isEveryone() bool { return len(p.Sides)+len(p.Ships) == 0 }

// coversSide reports whether the party takes in a whole side.
func (p party) coversSide(name string) bool { return p.isEveryone() || slices.Contains(p.Sides, name) }

func (p party) names() string {
	if p.isEveryone() {
		return "ALL"
	}
	names := slices.Clone(p.Sides)
	for _, name := range p.Ships {
		names = append(names, string(name))
	}
	return commas(names)
}

// readParty reads a list of ships and sides, or ALL. It reports whether the list had anything in it.
func (m *moderator) readParty(typed string) (p party, named bool, _ error) {
	type member struct {
		side string
		ship rules.Seat
	}
	var names words.Names[member]
	names.Add(member{}, "ALL", "everyone")
	for _, f := range m.Fleets {
		names.Add(member{side: f.Side}, f.Side)
		for _, name := range f.Ships {
			names.Add(member{ship: name}, string(name))
		}
	}
	members, err := findAll(names, "ship or side", typed)
	if err != nil {
		return p, false, surely(err)
	}
	if slices.Contains(members, member{}) {
		return p, true, nil
	}
	for _, one := range members {
		if one.side != "" {
			p.Sides = append(p.Sides, one.side)
		} else {
			p.Ships = append(p.Ships, one.ship)
		}
	}
	return p, len(members) > 0, nil
}
