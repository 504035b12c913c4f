package fullthrust

import (
	"slices"

	"example.org/umpire/rules"
)

var _ rules.Conceder = (*game)(nil)

// A defeat is a fleet that is going out, and why.
type defeat struct {
	*seat
	cause string
}

// reckon ends a turn: it finds the beaten fleets and settles their flags.
func (g *game) reckon(silent []rules.Seat) {
	g.forgetDecoys()
	for _, s := range g.Ships {
		if !s.Withdrawn {
			g.book(s, hit{}) // whatever was lost without a shot
		}
	}
	var beaten []defeat
	for _, s := range g.Seats {
		if s.Out {
			continue
		}
		if s.Missed++; !slices.Contains(silent, s.Name) {
			s.Missed = 0
		}
		if cause := g.causeOfDefeat(s); cause != "" {
			beaten = append(beaten, defeat{s, cause})
		}
	}
	g.retire(beaten...)
}

func (g *game) causeOfDefeat(s *seat) string {
	switch {
	case s.suffered() >= tenths(10*g.DefeatAt): // 2.5
		return "damage"
	case !slices.ContainsFunc(g.Ships, func(sh *ship) bool { return sh.ID.seat() == s.Name && sh.crewed() }):
		return "no ships"
	case g.RetireAfter > 0 && s.Missed >= g.RetireAfter:
		return "silence"
	}
	return ""
}

// retire takes fleets out together. Their flags are all awarded before the
// ring closes, so a fleet can take a flag in the turn that it loses its own.
func (g *game) retire(beaten ...defeat) {
	for _, d := range beaten {
		g.record(event{Kind: evDefeated, Seat: d.Name, What: d.cause, Public: true})
		if hunter := g.seat(g.hunter(d.Name)); hunter != nil && d.beatenBy(hunter.Name) {
			hunter.Captured = append(hunter.Captured, d.Name)
			g.record(event{Kind: evFlagTaken, Seat: d.Name, By: hunter.Name, Public: true})
		}
	}
	for _, d := range beaten {
		d.Out, d.Orders = true, nil
		g.withdraw(d.Name)
	}
	if len(g.contenders()) < 2 { // 2.2
		g.Phase = phaseOver
		g.record(event{Kind: evGameOver, Public: true})
	}
}

// beatenBy reports whether the hunter did some of the fleet's damage, and no
// other player did more.
func (s *seat) beatenBy(hunter rules.Seat) bool {
	for by, done := range s.Damage {
		if by != "" && by != s.Name && done > s.Damage[hunter] {
			return false
		}
	}
	return s.Damage[hunter] > 0
}

// contenders lists the seats that are still in the ring.
func (g *game) contenders() []rules.Seat {
	var in []rules.Seat
	for _, s := range g.Seats {
		if !s.Out {
			in = append(in, s.Name)
		}
	}
	return in
}

// withdraw takes a fleet off the table, with its ordnance.
func (g *game) withdraw(owner rules.Seat) {
	for _, s := range g.Ships {
		if s.ID.seat() == owner && !s.Destroyed {
			s.Withdrawn, s.Hushed = true, 0
		}
	}
	g.Ships = slices.DeleteFunc(g.Ships, func(s *ship) bool { return s.Withdrawn && s.Decoy != nil })
	g.Groups = slices.DeleteFunc(g.Groups, func(f *group) bool { return f.ID.seat() == owner })
	g.Missiles = slices.DeleteFunc(g.Missiles, func(m *missile) bool { return m.ID.seat() == owner })
	g.Salvos = slices.DeleteFunc(g.Salvos, func(s *salvo) bool { return s.ID.seat() == owner })
	g.Mines = slices.DeleteFunc(g.Mines, func(m *mine) bool { return m.From.seat() == owner })
	g.Novas = slices.DeleteFunc(g.Novas, func(n *nova) bool { return n.From.seat() == owner })
}

// lastWords asks for the reports of those who are no longer awaited: a fleet
// that has just gone out and, at the end, everyone.
func (g *game) lastWords() rules.Outcome {
	var outcome rules.Outcome
	for _, s := range g.Seats {
		if g.Phase == phaseOver || slices.ContainsFunc(g.Log, func(e event) bool {
			return e.Kind == evDefeated && e.Seat == s.Name && e.What != byConcession
		}) {
			outcome.Reports = append(outcome.Reports, s.Name)
		}
	}
	return outcome
}

const byConcession = "concession"

// concessions returns the events of those who conceded since the last turn was
// told. They open the next log, or no report would tell of them.
func (g *game) concessions() []event {
	var untold []event
	for _, e := range g.Log {
		// A concession comes after all else in the log.
		if untold != nil || e.Kind == evDefeated && e.What == byConcession && e.Step == stepReckoning {
			if g.Phase != phaseFleets { // which has no Tattle of its own
				e.Step = stepOrders
			}
			untold = append(untold, e)
		}
	}
	return untold
}

// Concede retires a fleet at once. Its flag goes as if it had been beaten.
func (g *game) Concede(name rules.Seat, _ rules.Env) rules.Outcome {
	s := g.seat(name)
	if s == nil || s.Out || g.Phase == phaseOver {
		return rules.Outcome{}
	}
	g.step = stepReckoning
	if len(g.contenders()) == 2 {
		// The open turn is the last, and this is all that happens in it.
		g.Log = g.concessions()
		g.Turn++
	}
	hunter := g.hunter(name)
	if g.retire(defeat{s, byConcession}); g.Phase == phaseOver {
		return g.lastWords()
	}
	news := rules.Document{Subject: string(name) + " has left the exercise"}
	if slices.Contains(g.seat(hunter).Captured, name) {
		news.Text("%s has conceded, and its fleet has withdrawn. %s takes its flag.", name, hunter)
	} else {
		news.Text("%s has conceded, and its fleet has withdrawn. Its flag leaves play.", name)
	}
	news.Text("%s now hunts %s. Orders on file stand, but any aimed at the departed fleet will lapse.", hunter, g.target(hunter))
	return rules.Outcome{Notices: []rules.Notice{{To: g.contenders(), Document: news}}}
}
