package fullthrust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/fullthrust/internal/layout"
	"example.org/umpire/rules/fullthrust/internal/space"
	"example.org/umpire/rules/words"
)

// summaryLines leaves room, in 25, for the heading and the referee's deadline.
const summaryLines = 18

// summary answers "what happened, and what now?" for a player.
func (v *view) summary() (d rules.Document) {
	d.Heading("%s in brief", turnLabel(v.Turn))
	news := v.lastTurn()
	var items []layout.Item
	add := func(lead string, list ...string) {
		if len(list) > 0 {
			items = append(items, layout.Item{Lead: lead, List: list})
		}
	}
	add("You lost", news.lost...)
	add("Enemy ships lost:", news.killed...)
	add("Fleets:", news.flags...)
	items = append(items, layout.Item{Lead: v.scoreLine()}, layout.Item{Lead: v.roleLine()})
	add("Danger:", v.dangers()...)
	add("Damage taken:", news.taken...)
	add("Damage done:", news.done...)
	add("Orders that lapsed:", news.lapsed...)
	add("Nearest foe:", v.nearestContact()...)
	add("Others lost", news.elsewhere...)
	d.List(layout.Summary(summaryLines, items...)...)
	return d
}

// A turnNews is what the last turn did, as phrases.
type turnNews struct{ lost, killed, elsewhere, taken, done, flags, lapsed []string }

func (v *view) lastTurn() (n turnNews) {
	taken, done := map[unitID]int{}, map[unitID]int{}
	for _, e := range v.Log {
		ours := e.Target.seat() == v.me
		switch name := v.label(e.Target); {
		case (e.Kind == evDestroyed || e.Kind == evHulk) && v.ship(e.Target) != nil:
			if name += when(e.Kind == evHulk, " (a hulk)"); ours {
				n.lost = append(n.lost, name)
			} else if v.foughtWith(e.Target) {
				n.killed = append(n.killed, name)
			} else {
				n.elsewhere = append(n.elsewhere, name)
			}
		case e.Kind == evDamaged && ours:
			taken[e.Target] += e.Amount
		case e.Kind == evDamaged && e.Actor.seat() == v.me:
			done[e.Target] += e.Amount
		case e.Kind == evDefeated:
			n.flags = append(n.flags, string(e.Seat)+" is out")
		case e.Kind == evFlagTaken:
			n.flags = append(n.flags, fmt.Sprintf("%s takes %s's flag", e.By, e.Seat))
		case e.Kind == evBlackFlag && e.Seat == v.me:
			n.flags = append(n.flags, fmt.Sprintf("you get a Black Flag (%s)", name))
		case e.Kind == evLapsed && !slices.Contains(n.lapsed, e.Actor.name()):
			n.lapsed = append(n.lapsed, e.Actor.name())
		}
	}
	n.taken, n.done = v.spellDamage(taken), v.spellDamage(done)
	return n
}

// foughtWith reports whether a ship is a foe's, or was hit by the reader last turn.
func (v *view) foughtWith(u unitID) bool {
	return v.mayAttack(v.me, u.seat()) ||
		slices.ContainsFunc(v.Log, func(e event) bool { return e.Kind == evDamaged && e.Target == u && e.Actor.seat() == v.me })
}

// spellDamage lists the ships that have survived some damage, the worst hit first.
func (v *view) spellDamage(points map[unitID]int) (phrases []string) {
	hit := slices.DeleteFunc(slices.Clone(v.Ships), func(s *ship) bool { return points[s.ID] == 0 || s.Destroyed })
	slices.SortStableFunc(hit, func(a, b *ship) int { return points[b.ID] - points[a.ID] })
	for _, s := range hit {
		phrases = append(phrases, fmt.Sprintf("%s %d%s", v.label(s.ID), points[s.ID], when(s.ID.seat() == v.me, fmt.Sprintf(" (hull %d/%d)", s.Hull, s.Design.Hull))))
	}
	return phrases
}

func (v *view) scoreLine() string {
	me := v.seat(v.me)
	if me.Out {
		return fmt.Sprintf("Your fleet is out of the exercise. Your score of %g stands.", me.score())
	}
	return fmt.Sprintf("Your score is %g. Damage has cost your fleet %s points, and it is out at %d.", me.score(), me.suffered(), v.DefeatAt)
}

// roleLine says whom the player is after.
func (v *view) roleLine() string {
	switch foes := v.foes(v.me); {
	case v.seat(v.me).Out:
		return "You will be sent the Tattle each turn. NO TATTLE stops it."
	case v.Teams != nil:
		return fmt.Sprintf("You command %s, in team %s. You may fire on any other team.", v.me, v.teamOf(v.me))
	case len(foes) == 1:
		return fmt.Sprintf("You command %s. You and %s are hunting each other.", v.me, foes[0])
	}
	return fmt.Sprintf("You command %s. Your target is %s, and %s is hunting you; you may fire on these two only.", v.me, v.target(v.me), v.hunter(v.me))
}

// dangers lists what cannot wait, the gravest first.
func (v *view) dangers() []string {
	var grave, lesser []string
	for _, c := range v.comingSweeps() {
		for _, u := range v.caught(c) {
			if u.seat() == v.me {
				grave = append(grave, fmt.Sprintf("%s is in a nova's path on turn %d", u.name(), c.turn))
			}
		}
	}
	for _, s := range v.shipsOf(v.me) {
		if !s.inPlay() || !s.crewed() {
			continue
		}
		if what := cmp.Or(s.emergency(), v.edgeDanger(s)); what != "" {
			grave = append(grave, s.ID.name()+what)
		}
		if near := v.ordnanceNear(s); len(near) > 0 {
			lesser = append(lesser, fmt.Sprintf("%s is in reach of %s", s.ID.name(), strings.Join(near, ", ")))
		}
	}
	return append(grave, lesser...)
}

// emergency ends a sentence that begins with the ship's name, if its core systems are hit.
func (s *ship) emergency() string {
	switch {
	case s.Core.PowerHit:
		return "'s power core may explode"
	case s.Core.LifeSupport > 0:
		return "'s life support fails in " + words.Count(s.Core.LifeSupport, "turn")
	case s.Core.Bridge > 0:
		return " is out of control"
	}
	return ""
}

func (v *view) edgeDanger(s *ship) string {
	switch {
	case s.Outside > 0:
		return " has been outside the arena for " + words.Count(s.Outside, "turn")
	case !v.encloses(s.Drifted()):
		return " is drifting out of the arena"
	case v.inescapableEdge(s.After(nil), s.thrust()) != "":
		return " is too fast to drift so near the edge"
	}
	return ""
}

// ordnanceNear names the other fleets' fighters, missiles and salvos that could attack a ship this turn.
func (v *view) ordnanceNear(s *ship) (near []string) {
	for _, u := range v.live(forGroups | forMissiles | forSalvos) {
		reach, hostile := strikeRange, v.mayAttack(v.me, u.seat())
		if v.salvo(u) != nil {
			reach, hostile = v.salvoRadius(), u.seat() != v.me
		}
		if hostile && s.inArena() && s.At.Distance(v.ordnanceAt(u)) <= reach {
			near = append(near, v.label(u))
		}
	}
	return near
}

func (v *view) nearestContact() []string {
	var own, foe *ship
	var least space.Length
	for _, s := range v.shipsOf(v.me) {
		if other := v.nearestOf(s.At, v.foes(v.me)...); s.inPlay() && s.Decoy == nil && other != nil && (own == nil || s.At.Distance(other.At) < least) {
			own, foe, least = s, other, s.At.Distance(other.At)
		}
	}
	if own == nil {
		return nil
	}
	return []string{fmt.Sprintf("%s, %s tu from %s, and %s once both drift", v.label(foe.ID),
		spellRange(least, foe.exact()), own.ID.name(), spellRange(own.Drifted().Distance(v.next(foe)), foe.exact()))}
}
