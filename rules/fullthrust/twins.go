package fullthrust

import (
	"fmt"
	"maps"
	"slices"

	"example.org/umpire/rules/words"
)

// unlabelled ends the ID of a decoy in the turn of its launch.
const unlabelled = "/decoy"

// twin adds a decoy on its parent's vector. Both get their new labels when
// movement is over.
func (g *game) twin(parent *ship, d decoy) *ship {
	d.Parent, parent.DecoyUsed = parent.ID, true
	double := &ship{
		ID: parent.ID + unlabelled, Vector: parent.Vector, Entered: true, Outside: parent.Outside,
		Identified: parent.Identified, Class: parent.Class, Band: parent.Band, Seen: parent.Seen, Dossier: maps.Clone(parent.Dossier), Decoy: &d,
	}
	g.Ships = append(g.Ships, double)
	g.record(event{Kind: evDecoyLaunched, Actor: parent.ID, Public: true})
	return double
}

// decoyOf returns a ship's decoy, if that is still in play.
func (g *game) decoyOf(parent unitID) *ship {
	return first(g.Ships, func(s *ship) bool { return s.Decoy != nil && s.Decoy.Parent == parent && s.inPlay() })
}

// dropDecoy takes a decoy out of play, for all to see. Its cause is "scanned",
// "hit" or "expired". The decoy stays listed, as Destroyed, until the turn ends.
func (g *game) dropDecoy(s *ship, by unitID, cause string) {
	s.Destroyed = true
	g.record(event{Kind: evDecoyGone, Actor: by, Target: s.ID, What: cause, Public: true})
}

// forgetDecoys strikes off the decoys that are gone, and with them the reason
// for keeping their parents' Black Flags quiet.
func (g *game) forgetDecoys() {
	g.Ships = slices.DeleteFunc(g.Ships, func(s *ship) bool { return s.Decoy != nil && s.Destroyed })
	for _, s := range g.Ships {
		if s.Hushed > 0 && g.decoyOf(s.ID) == nil {
			s.Hushed = 0
		}
	}
}

// relabelDecoys gives each new decoy and its parent a label, at random.
func (g *game) relabelDecoys() {
	for _, double := range g.Ships {
		if double.Decoy == nil || double.ID != double.Decoy.Parent+unlabelled {
			continue
		}
		old, labels := double.Decoy.Parent, g.freeLabels(double.Decoy.Parent)
		toss := g.cup("decoy label", old).Die(2) - 1
		g.relabel(double.ID, labels[1-toss], labels[1-toss])
		// Whatever others had aimed at the ship follows the first label, which is
		// as likely to be the decoy's.
		g.relabel(old, labels[toss], labels[0])
	}
}

// freeLabels returns Kirov-1 and Kirov-2, or the next pair if the fleet has a
// unit that would be mistaken for one of them.
func (g *game) freeLabels(u unitID) [2]unitID {
	taken := func(label unitID) bool {
		return slices.ContainsFunc(g.Ships, func(s *ship) bool { return words.Fold(string(s.ID)) == words.Fold(string(label)) })
	}
	for n := 1; ; n += 2 {
		pair := [2]unitID{unitID(fmt.Sprintf("%s-%d", u, n)), unitID(fmt.Sprintf("%s-%d", u, n+1))}
		if !taken(pair[0]) && !taken(pair[1]) {
			return pair
		}
	}
}

// relabel changes every mention of a ship: to truth among its own fleet, and
// to guess among the others. What it did before movement keeps the old name.
func (g *game) relabel(old, truth, guess unitID) {
	mend := func(holder unitID, mentions ...*unitID) {
		for _, u := range mentions {
			switch {
			case *u != old:
			case holder.seat() == old.seat():
				*u = truth
			default:
				*u = guess
			}
		}
	}
	for _, s := range g.Ships {
		if mend(s.ID, &s.ID, &s.CarriedBy, &s.Escorting); s.Decoy != nil {
			mend(s.ID, &s.Decoy.Parent)
		}
	}
	for _, f := range g.Groups {
		mend(f.ID, &f.Carrier, &f.Shadowing, &f.Screening)
	}
	for _, m := range g.Missiles {
		mend(m.ID, &m.From, &m.Target)
	}
	for _, s := range g.Salvos {
		mend(s.ID, &s.From)
	}
	for _, m := range g.Mines {
		mend(m.From, &m.From)
	}
	for _, n := range g.Novas {
		mend(n.From, &n.From)
	}
	for _, s := range g.Seats {
		s.relabel(func(mention *unitID) { mend(idOf(s.Name, ""), mention) })
	}
	for i := range g.Log {
		if e := &g.Log[i]; e.Step == stepMovement {
			mend(old, &e.Actor, &e.Target)
		}
	}
}
