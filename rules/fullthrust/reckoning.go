package fullthrust

import (
	"fmt"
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
	g.mindDeadlock()
}

// longestDeadlock is in turns. The rulebook has no end for fleets that can neither
// move nor reach each other.
const longestDeadlock = 30

func (g *game) mindDeadlock() {
	mobile := slices.ContainsFunc(g.Ships, func(s *ship) bool { return s.crewed() && s.thrust()+s.Velocity > 0 })
	if g.Deadlocked++; mobile || slices.ContainsFunc(g.Log, func(e event) bool { return e.Kind == evDamaged }) {
		g.Deadlocked = 0
	}
	if g.Deadlocked >= longestDeadlock && g.Phase != phaseOver {
		g.Phase = phaseOver
		g.record(event{Kind: evGameOver, Note: fmt.Sprintf("for %d turns no ship could move, and none was harmed", longestDeadlock), Public: true})
	}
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
		if taker := g.flagTaker(d.seat); taker != nil {
			taker.Captured = append(taker.Captured, d.Name)
			g.record(event{Kind: evFlagTaken, Seat: d.Name, By: taker.Name, Public: true})
		}
	}
	for _, d := range beaten {
		d.Out, d.Orders, d.Always, d.Squadrons = true, nil, nil, nil
		g.withdraw(d.Name)
	}
	if len(g.sides(g.contenders())) < 2 { // 2.2
		g.Phase = phaseOver
		g.record(event{Kind: evGameOver, Public: true})
	}
}

// flagTaker returns the seat that a beaten fleet's flag goes to, or nil.
func (g *game) flagTaker(beaten *seat) *seat {
	if hunter := g.seat(g.hunter(beaten.Name)); hunter != nil && beaten.beatenBy(hunter.Name) {
		return hunter
	}
	var taker *seat
	var most tenths
	for _, s := range g.Seats {
		if done := beaten.Damage[s.Name]; g.Teams != nil && g.sideOf(s.Name) != g.sideOf(beaten.Name) && done > most {
			taker, most = s, done
		}
	}
	return taker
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

// lastWords asks for the reports of those who are not awaited: the Tattle for
// each fleet that is out and, at the end, the final account for everyone.
func (g *game) lastWords() rules.Outcome {
	var outcome rules.Outcome
	for _, s := range g.Seats {
		if g.Phase == phaseOver || g.justBeaten(s.Name) || s.Out && !s.NoTattle && g.Turn > 1 {
			outcome.Reports = append(outcome.Reports, s.Name)
		}
	}
	return outcome
}

// justBeaten reports whether the last turn put a fleet out.
func (g *game) justBeaten(name rules.Seat) bool {
	return slices.ContainsFunc(g.Log, func(e event) bool { return e.Kind == evDefeated && e.Seat == name && e.What != byConcession })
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
	if len(g.sides(slices.DeleteFunc(g.contenders(), func(other rules.Seat) bool { return other == name }))) < 2 {
		// The open turn is the last, and this is all that happens in it.
		g.Log = g.concessions()
		g.Turn++
	}
	hunter, taker := g.hunter(name), g.flagTaker(s)
	if g.retire(defeat{s, byConcession}); g.Phase == phaseOver {
		return g.lastWords()
	}
	news := rules.Document{Subject: string(name) + " has left the exercise"}
	if taker != nil {
		news.Text("%s has conceded, and its fleet has withdrawn. %s takes its flag.", name, taker.Name)
	} else {
		news.Text("%s has conceded, and its fleet has withdrawn. Its flag leaves play.", name)
	}
	news.Text("%sOrders on file stand, but any aimed at the departed fleet will lapse.", when(hunter != "", fmt.Sprintf("%s now hunts %s. ", hunter, g.target(hunter))))
	return rules.Outcome{Notices: []rules.Notice{{To: g.contenders(), Document: news}}}
}
