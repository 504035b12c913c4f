package sfb

import (
	"cmp"
	"slices"

	"example.org/umpire/rules"
)

var _ rules.Finisher = (*game)(nil)

func (g *game) Finished() rules.Game {
	ended := *g
	ended.finished, ended.Bulletins, ended.lastWords = true, nil, g.Bulletins
	ended.Break, ended.Rebid = nil, nil
	b := g.atTheEnd()
	ended.Told, ended.Positions = b.conditions, b.positions
	return &ended
}

// atTheEnd is the battle after the moderator's changes, but no ship changes hands any more.
func (g *game) atTheEnd() battle {
	b := g.actual()
	for name, c := range g.Changes {
		c.Side, c.Captor = g.Told[name].Side, ""
		b.conditions[name] = c
	}
	return b
}

// Undelivered is a ship's share of the sitreps that will now never go: the
// bulletins, the messages of a step under review, what became of the ship, and the map.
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
	end, view := g.atTheEnd(), g.captainsView(me)
	last.Arrived = end.arrivedSince(g.told())
	last.write(&d, view)
	if change, changed := g.Changes[me]; changed {
		now := end.conditionAsKnown(me)
		now.Captor = change.Captor
		d.Text("%s at the end: %s.", me, cmp.Or(commas(now.words()), "nothing amiss"))
	}
	if final := end.chart(ofSide(g.Told[me].Side), g.pictures); !final.looksLike(view.chart) {
		final.writeMap(&d)
	}
	return d
}

// readsAtTheEnd goes by the sides as the captains know them, since no ship
// changes hands any more. Wrecks read too: their players get a last mail.
func (g *game) readsAtTheEnd(me rules.Seat, n bulletin) bool {
	return n.coversSide(g.Told[me].Side) ||
		slices.ContainsFunc(n.Ships, func(named rules.Seat) bool { return g.readerFor(named) == me })
}

// readerFor returns who reads what is written to a ship by name: for a prize
// that has yet to be handed over, its captor.
func (g *game) readerFor(name rules.Seat) rules.Seat {
	return cmp.Or(g.Changes[name].Captor, name)
}
