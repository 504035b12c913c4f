package ti2

import (
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
)

// answerOwed reports whether some card waits for the reader's answer.
func (v *view) answerOwed() bool {
	return slices.ContainsFunc(v.playsAt(playWaiting), func(p *play) bool { return slices.Contains(p.Unheard, v.seat) })
}

// timelyCards names the cards in the reader's hand whose time it is.
func (v *view) timelyCards() []string {
	return filter(slices.Compact(slices.Sorted(slices.Values(v.me.Hand))), func(name string) bool {
		card, _ := v.cardRule(name)
		return v.suits(card) && (card.Timing != box.InAnswer || v.answerOwed())
	})
}

func (v *view) mayTransit() bool { return v.Phase == phaseMovement && len(v.transitUses(v.me)) > 0 }

func (v *view) cardsTemplate() []string {
	var lines []string
	for _, name := range v.timelyCards() {
		if _, rule := v.cardRule(name); rule.aim.hint != "" {
			lines = append(lines, "PLAY "+name+" ON "+rule.aim.hint)
		}
	}
	if v.mayTransit() {
		lines = append(lines, "USE Transit Diodes "+transitHint)
	}
	return lines
}

func (v *view) cardsGuide() (g rules.Guide) {
	if v.answerOwed() {
		g.Hint("Write ALLOW to let the waiting cards act without delay.")
	}
	for _, name := range v.timelyCards() {
		if _, rule := v.cardRule(name); rule.aim.hint == "" {
			g.Hint("You may write PLAY %s, which needs no target.", name)
		} else {
			g.Append(v.example(v.samplePlays(name, rule.aim)...))
		}
	}
	if v.mayTransit() {
		g.Append(v.example(v.sampleTransits()...))
	}
	for _, p := range v.offersTo(v.me) {
		g.Hint("Write ACCEPT %s or DECLINE %[1]s to answer the offer of a trade agreement.", v.nameOf(p.By))
	}
	return g
}

// samplePlays aims a card at each target that it might have.
func (v *view) samplePlays(card string, aim cardAim) []rules.Order {
	var plays []rules.Order
	for _, typed := range aim.samples(v) {
		if t, err := aim.read(v.game, typed); err == nil {
			plays = append(plays, playOrder{card, t})
		}
	}
	return plays
}

func (v *view) sampleTransits() []rules.Order {
	var transits []rules.Order
	own := v.planetsOf(v.me)
	for _, from := range own {
		if to := first(own, func(p *planet) bool { return p != from }); to != nil && len(v.garrison(from, groundForce)) > 0 {
			transits = append(transits, transitOrder{1, from.Name, to.Name})
		}
	}
	return transits
}

// The samples of a cardAim are targets as a player would write them. The
// reader's own planets come last, since most cards do harm.

func (v *view) sampleRaces() (typed []string) {
	for _, r := range v.rivals() {
		typed = append(typed, r.String())
	}
	return typed
}

func (v *view) samplePlanets() []string {
	var others, own []string
	for _, p := range v.planets() {
		if p.Owner == v.seat {
			own = append(own, p.Name)
		} else {
			others = append(others, p.Name)
		}
	}
	return append(others, own...)
}

func (v *view) sampleSystems() []string {
	typed := v.samplePlanets()
	for _, s := range v.systemsWithShips() {
		typed = append(typed, v.place(s.Hex))
	}
	return typed
}

func (v *view) sampleFleets() (typed []string) {
	for _, s := range v.Systems {
		for _, r := range v.fleetsIn(s.Hex) {
			typed = append(typed, r.String()+" at "+v.place(s.Hex))
		}
	}
	return typed
}

func (v *view) sampleShips() (typed []string) {
	for _, s := range v.Systems {
		for _, r := range v.fleetsIn(s.Hex) {
			for _, l := range forceOf(v.fleet(r, s.Hex)) {
				typed = append(typed, r.String()+" "+kindName(l.Kind)+" at "+v.place(s.Hex))
			}
		}
	}
	return typed
}

func (v *view) sampleRetreats() (typed []string) {
	for _, b := range v.myBattles() {
		for _, to := range v.destinations(b.Hex) {
			typed = append(typed, v.place(b.Hex)+" to "+v.place(to.Hex))
		}
	}
	return typed
}

func (v *view) sampleAgendas() (typed []string) {
	for _, c := range v.Box.Political {
		typed = append(typed, c.Name)
	}
	return typed
}

// sampleWaitingCards gives each one's number too, for when two have one name.
func (v *view) sampleWaitingCards() (typed []string) {
	for _, p := range v.playsAt(playWaiting) {
		typed = append(typed, p.Card, "card "+strconv.Itoa(p.Number))
	}
	return typed
}
