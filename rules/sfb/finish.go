package sfb

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
)

var _ rules.Finisher = (*game)(nil)

func (g *game) Finished() rules.Game {
	ended := *g
	ended.finished, ended.Bulletins = true, nil
	return &ended
}

// Undelivered is a ship's share of the sitreps that will now never go: the
// bulletins, the messages of a step under review, and what became of the ship.
func (g *game) Undelivered(me rules.Seat) (d rules.Document) {
	b := g.actual()
	var last sitrep
	// A prize stays with its old crew, who must not hear what its captor would have.
	if g.Closed != nil && b.conditions[me].Captor == "" {
		traffic := b.sitrep(new(b.communicate(*g.Closed)), me)
		last.Received, last.Sent = traffic.Received, traffic.Sent
	}
	if len(last.Received) > 0 {
		last.Clock = g.Closed.Clock
	}
	for _, n := range g.Bulletins {
		if g.readsAtTheEnd(me, n) {
			last.News = append(last.News, n.news)
		}
	}
	last.write(&d, g.captainsView(me))
	if now, changed := g.Changes[me]; changed && len(now.words()) > 0 {
		d.Text("%s at the end: %s.", me, commas(now.words()))
	} else if changed {
		d.Text("%s at the end: nothing amiss.", me)
	}
	return d
}

// readsAtTheEnd goes by the sides as the captains know them, since no ship
// changes hands any more. Wrecks read too: their players get a last mail.
func (g *game) readsAtTheEnd(me rules.Seat, n bulletin) bool {
	return len(n.Sides)+len(n.Ships) == 0 || slices.Contains(n.Sides, g.Told[me].Side) ||
		slices.ContainsFunc(n.Ships, func(named rules.Seat) bool { return g.readerFor(named) == me })
}

// readerFor returns who reads what is written to a ship by name: for a prize
// that has yet to be handed over, its captor.
func (g *game) readerFor(name rules.Seat) rules.Seat {
	return cmp.Or(g.Changes[name].Captor, name)
}
