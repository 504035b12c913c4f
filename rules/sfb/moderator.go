package sfb

import (
	"maps"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// The moderator's view holds everything, with the changes not yet announced.
type moderator struct {
	common
	Ships     []shipStatus          `json:"ships"`
	Squadrons []squadron            `json:"squadrons,omitempty"`
	Orders    map[rules.Seat]orders `json:"orders,omitempty"`
	Bulletins []bulletin            `json:"bulletins,omitempty"`
	// Digest is the step under review as it would now come out, or else the
	// last step as it did.
	Digest *logbook   `json:"digest,omitempty"`
	Break  *breakCall `json:"break,omitempty"`

	moved  bool // a position waits for the next sitreps
	battle battle
	ships  words.Names[rules.Seat]
}

type shipStatus struct {
	ship
	condition
	Radios  int  `json:"radios"`
	Silent  bool `json:"silent,omitempty"`
	Changed bool `json:"changed,omitempty"`
}

func (g *game) moderatorsView() *moderator {
	b := g.actual()
	m := &moderator{
		common: g.commonKnowledge(b, ofEverySide), Squadrons: g.Squadrons, Orders: maps.Clone(g.Filed), Bulletins: g.Bulletins,
		Digest: g.Last, Break: g.Break, moved: len(g.Moves) > 0, battle: b,
	}
	for _, s := range g.Ships {
		_, changed := g.Changes[s.Name]
		m.Ships = append(m.Ships, shipStatus{s, b.conditions[s.Name], b.radios(s.Name), b.silent(s.Name), changed})
		m.ships.Add(s.Name, string(s.Name))
	}
	if g.Closed != nil {
		m.Digest = new(b.communicate(*g.Closed))
	}
	return m
}

func (*moderator) Filed() []rules.Order { return nil }

func (m *moderator) Company() rules.Company {
	all := m.battle.shipsWhere(func(rules.Seat) bool { return true })
	return rules.Company{Known: all, Press: all}
}

func (m *moderator) Forms() []rules.Form {
	return slices.Concat(m.positionForms(), m.breakForms(), []rules.Form{m.setForm()}, m.lockForms(), m.blockForms(), m.bulletinForms(),
		[]rules.Form{m.aboardForm(), m.captureForm()})
}

// pair reads the two ships that an order names. If either is known, the line
// is surely an order.
func (m *moderator) pair(l *rules.Line, first, second string) (one, other rules.Seat, err error) {
	one, errOne := m.ships.Find("ship", l.Get(first))
	other, errOther := m.ships.Find("ship", l.Get(second))
	switch {
	case errOne != nil && errOther != nil:
		err = errOne
	case errOne != nil:
		err = surely(errOne)
	case errOther != nil:
		err = surely(errOther)
	}
	return one, other, err
}
