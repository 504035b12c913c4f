package sfb

import (
	"fmt"
	"slices"
	"strconv"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A breakCall stops the step under review at an impulse, so that some ships
// may send new orders from there. With no impulse it withdraws the last call.
type breakCall struct {
	Impulse int `json:"impulse"`
	party
}

// A rebid is the step that follows a break.
type rebid struct {
	Ships []rules.Seat `json:"ships"`
	// Plans are those of the step that broke. Each stands until its ship sends another.
	Plans []plan `json:"plans,omitempty"`
}

func (breakCall) Slot() rules.Slot { return rules.Setting() }
func (breakCall) StepBound()       {}

func (k breakCall) String() string {
	if k.Impulse == 0 {
		return "NO BREAK"
	}
	return fmt.Sprintf("BREAK %d FOR %s", k.Impulse, k.names())
}

func (k breakCall) apply(g *game) (string, error) {
	if k.Impulse == 0 {
		g.Break = nil
		return fmt.Sprintf("Play runs on to the end of %s.", g.Clock), nil
	}
	b := g.actual()
	for _, name := range k.Ships {
		switch c := b.conditions[name]; {
		case c.Destroyed:
			return "", words.Refuse("%s is destroyed, so it cannot rebid.", name)
		case !c.inBattle():
			return "", words.Refuse(`%s is not in the battle, so it cannot rebid. If it comes in now, write "SET %[1]s arrived" above this line.`, name)
		}
	}
	if len(b.rebidders(k)) == 0 {
		return "", words.Refuse("No ship of those is in the battle, so none could rebid.")
	}
	g.Break = &k
	return b.describeBreak(k, g.Clock), nil
}

func (b battle) rebidders(k breakCall) []rules.Seat {
	return b.shipsWhere(func(name rules.Seat) bool {
		c := b.conditions[name]
		return c.inBattle() && (k.coversSide(c.Side) || slices.Contains(k.Ships, name))
	})
}

func (b battle) describeBreak(k breakCall, now clock) string {
	return fmt.Sprintf("Play stops at impulse %d. %s", k.Impulse, whoRebids(b.rebidders(k), now.brokenAt(k.Impulse)))
}

func whoRebids(ships []rules.Seat, step clock) string {
	switch len(ships) {
	case 0:
		return "No ship is left to rebid."
	case 1:
		return fmt.Sprintf("%s rebids for %s.", ships[0], step)
	}
	return fmt.Sprintf("%s rebid for %s.", words.And(ships), step)
}

// awaitedToRebid leaves out a craft whose player is awaited for its base.
func (b battle) awaitedToRebid(r *rebid, name rules.Seat) bool {
	return slices.Contains(r.Ships, name) && b.conditions[name].inBattle() &&
		(!b.silent(name) || !slices.Contains(r.Ships, b.ship(name).Base))
}

// standingPlan returns what a ship flies by in a rebid, if it sends no new SOP.
func (g *game) standingPlan(name rules.Seat) plan {
	if g.Rebid != nil {
		if i := slices.IndexFunc(g.Rebid.Plans, func(p plan) bool { return p.Ship == name }); i >= 0 {
			return g.Rebid.Plans[i]
		}
	}
	return plan{}
}

// openRebid follows a break. A prize does not keep its old crew's SOP.
func (g *game) openRebid(k breakCall, plans []plan) {
	g.Rebid = &rebid{Ships: g.told().rebidders(k)}
	for _, p := range plans {
		if p.SOP == "" || slices.Contains(g.Last.Prizes, p.Ship) {
			continue
		}
		if p.StandsFrom == "" {
			p.StandsFrom = g.Clock.label()
		}
		g.Rebid.Plans = append(g.Rebid.Plans, plan{Ship: p.Ship, SOP: p.SOP, StandsFrom: p.StandsFrom})
	}
	g.Last.Clock.Last = k.Impulse
	g.Clock = g.Clock.brokenAt(k.Impulse)
}

func (m *moderator) closedToBreaks() error {
	switch {
	case !m.battle.Review:
		return words.Refuse(`This game has no review, so a step's sitreps go before you could stop it. A break needs "review: true".`)
	case !m.UnderReview:
		return words.Refuse("The captains are still writing their orders. Call a break in your reply to the digest.")
	case m.Clock.Phase != impulses:
		return words.Refuse("No impulse is played in this step, which is for energy forms, so it cannot break.")
	}
	return nil
}

func (m *moderator) breakForms() []rules.Form {
	closed := m.closedToBreaks()
	return []rules.Form{{
		Pattern: "BREAK <impulse> FOR <ships or sides>", Read: m.readBreak,
		Help: helpUnless(closed, "Stops play at that impulse. Those named, or ALL, send a new SOP from there to the end of the step."),
	}, {
		Pattern: "{BREAK|BREAKS} <impulse...>", Read: m.readBreak,
	}, {
		Pattern: "NO BREAK", Help: helpUnless(closed, "Withdraws the break."),
		Read: func(*rules.Line) ([]rules.Order, error) {
			if !m.UnderReview {
				return nil, closed
			}
			return []rules.Order{breakCall{}}, nil
		},
	}}
}

// moment is "9", "at impulse 9" or, with its turn, "1.09".
var moment = lazy.Regexp(`(?i)^[:\s]*(?:(?:at|on|after)\s+)?(?:imp(?:ulse|\.)?\s*)?#?(?:(\d{1,4})\.)?(-?\d{1,4})[,\s]*$`)

func (m *moderator) readBreak(l *rules.Line) ([]rules.Order, error) {
	when := moment().FindStringSubmatch(singleSpaced(l.Get("impulse")))
	if when == nil {
		return nil, words.Doubt(`Give the impulse and who rebids, as in "BREAK %d FOR %s".`, max(m.Clock.First, 1), m.Ships[0].Name)
	}
	if err := m.closedToBreaks(); err != nil {
		return nil, err
	}
	turn, _ := strconv.Atoi(when[1])
	impulse, _ := strconv.Atoi(when[2])
	if when[1] != "" && turn != m.Clock.Turn || impulse < m.Clock.First || impulse > m.Clock.Last {
		return nil, words.Refuse("A break must lie within this step, which is %s.", m.Clock)
	}
	who, named, err := m.readParty(l.Get("ships or sides"))
	switch {
	case err != nil:
		return nil, err
	case !named:
		return nil, words.Refuse(`Say who rebids: ships, sides or ALL, as in "BREAK %d FOR %s".`, impulse, m.Ships[0].Name)
	}
	return []rules.Order{breakCall{impulse, who}}, nil
}
