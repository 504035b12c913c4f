package sfb

import (
	"cmp"
	"slices"
	"time"

	"example.org/umpire/rules"
	"example.org/umpire/rules/internal/saved"
)

// A logbook is one closed step: what the captains sent, the dice, and in the
// end what came of it. Digest and sitreps are both read from it.
type logbook struct {
	Clock clock  `json:"clock"`
	Plans []plan `json:"plans,omitempty"`
	// Traffic is numbered from 1 for the moderator. It is only ever added to.
	Traffic []signal           `json:"traffic,omitempty"`
	Lots    map[rules.Seat]int `json:"lots,omitempty"`
	Strip   []int              `json:"combat_dice,omitempty"`

	// Heard holds places in Traffic, in the order that each ship took them.
	Heard     map[rules.Seat][]int `json:"heard,omitempty"`
	Voided    []rules.Seat         `json:"voided,omitempty"`
	Prizes    []rules.Seat         `json:"prizes,omitempty"`
	Bulletins []bulletin           `json:"bulletins,omitempty"`
	Arrived   []rules.Seat         `json:"arrived,omitempty"`
}

// A plan is what the moderator flies a ship by.
type plan struct {
	Ship rules.Seat `json:"ship"`
	EAF  string     `json:"eaf,omitempty"`
	SOP  string     `json:"sop,omitempty"`
	// StandsFrom is the step that the SOP was sent for, if that is an earlier one.
	StandsFrom string `json:"stands_from,omitempty"`
	// NewEAF is set if the energy form has replaced one that play has begun on.
	NewEAF bool `json:"new_eaf,omitempty"`
}

func (g *game) Step() rules.Step {
	step := rules.Step{Label: g.Clock.label(), Kind: string(g.Clock.Phase), Turn: g.Clock.Turn}
	if g.Yielded || g.finished {
		step.Over, step.Winner = true, g.victor()
		return step
	}
	if g.Closed != nil {
		step.Label, step.Kind, step.Review = step.Label+" review", review, true
		step.Awaited = []rules.Seat{rules.Moderator}
		return step
	}
	if g.Clock.Phase == briefing {
		step.Length = time.Duration(g.Briefing)
	}
	b := g.told()
	step.Awaited = g.shipsWhere(func(s rules.Seat) bool { return g.awaits(b, s) && !slices.Contains(g.Vacant, s) })
	if len(step.Awaited) == 0 {
		// With no captain left, only the moderator can say what happens next.
		step.Awaited = []rules.Seat{rules.Moderator}
	}
	return step
}

func (g *game) awaits(b battle, name rules.Seat) bool {
	if g.Rebid != nil {
		return b.awaitedToRebid(g.Rebid, name)
	}
	return b.manned(name) && (b.conditions[name].inBattle() || g.Clock.Phase == briefing)
}

func (g *game) Resolve(env rules.Env) rules.Outcome {
	if g.Closed == nil {
		g.closeStep(env.Dice)
		if g.Review && g.Clock.Phase != briefing {
			return rules.Outcome{Reports: []rules.Seat{rules.Moderator}}
		}
	}
	return g.sendSitreps()
}

// closeStep takes in the orders and rolls all the step's dice, so that
// nothing the moderator then does can change them.
func (g *game) closeStep(dice *rules.Dice) {
	g.Closed = &logbook{Clock: g.Clock}
	if g.Clock.Phase == briefing {
		return
	}
	for _, s := range g.Ships {
		if g.Told[s.Name].inBattle() {
			g.enter(s.Name, g.Filed[s.Name])
		}
	}
	g.Filed = nil
	if g.Clock.Phase == impulses && !g.Duel {
		g.Closed.Lots = g.drawLots(dice)
	}
	const dicePerShip, fewestDice = 10, 60
	g.Closed.Strip = dice.Cup(g.Clock.label(), "combat", "").Dice(max(dicePerShip*len(g.Ships), fewestDice), 6)
}

// enter writes one ship's orders into the closed step.
func (g *game) enter(name rules.Seat, o orders) {
	lasting := g.Standing[name]
	p := plan{Ship: name, EAF: cmp.Or(o.EAF, lasting.EAF), SOP: o.SOP}
	p.NewEAF, lasting.EAF = lasting.EAF != "" && p.EAF != lasting.EAF, p.EAF
	switch broken := g.standingPlan(name); {
	case o.SOP == "" && broken.SOP != "":
		p.SOP, p.StandsFrom = broken.SOP, broken.StandsFrom
	case o.SOP == "":
		p.SOP, p.StandsFrom = lasting.SOP, lasting.SOPStep
	case lasting.SOP == "" && !g.Duel: // a duellist's lapses with its half turn
		lasting.SOP, lasting.SOPStep = o.SOP, g.Clock.label()
	}
	if lasting != (standing{}) {
		saved.Put(&g.Standing, name, lasting)
	}
	g.Closed.Plans = append(g.Closed.Plans, p)
	for i, m := range o.Messages {
		g.Closed.Traffic = append(g.Closed.Traffic, signal{From: name, Place: i + 1, message: m})
	}
}

// sendSitreps holds the communications step (PBC3.3) under the moderator's
// changes, makes those known, and opens the next step.
func (g *game) sendSitreps() rules.Outcome {
	before, b := g.told(), g.actual()
	log := b.communicate(*g.Closed)
	log.Bulletins, log.Arrived = b.address(g.Bulletins, before), b.arrivedSince(before)
	plans, called := log.Plans, g.Break
	if g.Review {
		log.Plans, log.Strip = nil, nil // the moderator has had them
	}
	log.Lots = nil
	g.Told, g.Positions, g.Last = b.conditions, b.positions, &log
	g.Moves, g.Break, g.Rebid = nil, nil, nil
	g.Closed, g.Changes, g.Bulletins, g.Written = nil, nil, nil, 0
	if g.Clock.Phase == impulses {
		g.voidCloaks(log.Voided)
	}
	outcome := g.handOverPrizes()
	if called != nil {
		g.openRebid(*called, plans)
	} else if g.Clock = g.stepAfter(g.Clock); g.Clock.Turn != log.Clock.Turn {
		g.Standing = nil
	}
	// A wreck, or a flight whose player has the base's sitrep, is written to
	// only if there is something for it alone.
	outcome.Reports = g.shipsWhere(func(s rules.Seat) bool { return before.manned(s) || b.manned(s) || log.singlesOut(s) })
	// With no radio result to learn, the moderator of a duel has read it all in the digest.
	if !g.Duel || !g.Review {
		outcome.Reports = append(outcome.Reports, rules.Moderator)
	}
	return outcome
}

func (l *logbook) singlesOut(name rules.Seat) bool {
	return slices.ContainsFunc(l.Traffic, func(s signal) bool { return s.From == name }) ||
		slices.ContainsFunc(l.Bulletins, func(n bulletin) bool { return slices.Contains(n.Ships, name) })
}
