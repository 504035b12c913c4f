package civilwar

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
	"example.org/umpire/rules/words"
)

// A succession is RENAME: another man takes over a command.
type succession struct{ who, successor rules.Seat }

func (succession) Slot() rules.Slot { return rules.Setting() }
func (s succession) String() string { return fmt.Sprintf("RENAME %s TO %s", s.who, s.successor) }

func (m moderator) readRename(l *rules.Line) ([]rules.Order, error) {
	c, err := m.lookUp(l.Get("name"))
	if err != nil {
		return nil, err
	}
	successor, err := m.readName(l.Get("successor"))
	if err != nil {
		return nil, err
	}
	return []rules.Order{succession{c.Name, successor}}, nil
}

func (s succession) apply(g *game, _ rules.Env) (rules.Outcome, error) {
	c := g.Commanders.find(s.who)
	switch {
	case c.Aide:
		return rules.Outcome{}, words.Refuse("%s is a spare player, with no command to hand over.", c.Name)
	case c.Eliminated:
		return rules.Outcome{}, errEliminated(c)
	case c.Name == s.successor:
		return answered("That was so already.")
	}
	others := slices.DeleteFunc(slices.Clone(g.Commanders), func(other commander) bool { return other.Name == c.Name })
	if err := others.checkNewName(s.successor); err != nil {
		return rules.Outcome{}, err
	}
	c.Replacement = true
	s.rename(g)
	said := fmt.Sprintf("%s commands as a replacement leader. Dispatches to %s still find him.", s.successor, s.who)
	if c.Seat {
		said += fmt.Sprintf(" He has the seat, which is still called %s, and its player stays.", c.seat())
	}
	return answered(said)
}

// rename changes the name wherever the state goes by it. Letters that have been delivered keep theirs.
func (s succession) rename(g *game) {
	lists := []commanders{g.Commanders, g.Listed}
	if g.Opening != nil {
		lists = append(lists, g.Opening.Commanders)
		s.inSightings(g.Opening.Sightings)
	}
	for _, cs := range lists {
		for i := range cs {
			s.inCommander(&cs[i])
		}
	}
	s.inSightings(g.Sightings)
	s.inMail(g)
	renameKey(g.Initiative, s)
	if closed := g.Closed; closed != nil {
		s.inMoves(closed.Moves, closed.Silent, closed.Arriving)
		renameKey(closed.Located, s)
		if closed.Run != nil {
			s.inMoves(closed.Run.Moves, closed.Run.Arrived)
		}
	}
}

func (s succession) in(names ...*rules.Seat) {
	for _, name := range names {
		if *name == s.who {
			*name = s.successor
		}
	}
}

func renameKey[V any](m map[rules.Seat]V, s succession) {
	if v, ok := m[s.who]; ok {
		delete(m, s.who)
		m[s.successor] = v
	}
}

func (s succession) inCommander(c *commander) {
	if c.Name == s.who {
		if c.Seat {
			c.SeatName = c.seat()
		}
		if !c.knownAs(s.who) {
			c.Aliases = append(slices.Clip(c.Aliases), string(s.who))
		}
	}
	s.in(&c.Name, &c.ReportsTo, &c.StayWith)
}

func (s succession) inSightings(ss sightings) {
	for i := range ss {
		s.in(&ss[i].Between[0], &ss[i].Between[1])
	}
}

func (s succession) inMoves(moves []move, lists ...[]rules.Seat) {
	for i := range moves {
		s.in(&moves[i].Who)
	}
	for _, names := range lists {
		for i := range names {
			s.in(&names[i])
		}
	}
}

func (s succession) inLetter(l *letter) { s.in(&l.From, &l.To) }

func (s succession) inMail(g *game) {
	renameKey(g.Post, s)
	renameKey(g.Filed, s)
	for _, filed := range g.Filed {
		for i := range filed.Letters {
			s.inLetter(&filed.Letters[i])
		}
		if filed.Ride != nil {
			s.in(&filed.Ride.With)
		}
	}
	for i := range g.Talk {
		s.inLetter(&g.Talk[i])
	}
	for i := range g.Dispatches {
		s.inLetter(&g.Dispatches[i].letter)
	}
	for i := range g.Reports {
		s.inLetter(&g.Reports[i].letter)
	}
	inForce := g.InForce
	g.InForce = nil
	for _, o := range inForce {
		s.inLetter(&o.letter)
		saved.Put(&g.InForce, o.formation(), o)
	}
}
