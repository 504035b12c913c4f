package sfb

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

var _ rules.Reviewer = (*game)(nil)

func (g *game) LateView(seat rules.Seat) rules.View {
	c := g.captainsView(seat)
	c.UnderReview = false
	return c
}

// TakeLate lets a late SOP or EAF replace the ship's. Late messages follow
// those that came on time, whose numbers the moderator may have used.
func (g *game) TakeLate(seat rules.Seat, list []rules.Order, _ rules.Env) error {
	log := g.Closed
	i := slices.IndexFunc(log.Plans, func(p plan) bool { return p.Ship == seat })
	if i < 0 {
		return words.Refuse("%s has no part in this step.", seat)
	}
	g.File(seat, list)
	late := g.Filed[seat]
	g.Filed = nil

	if onTime := log.Plans[i]; late.SOP == "" && onTime.StandsFrom == "" {
		late.SOP = onTime.SOP
	}
	newEAF := log.Plans[i].NewEAF
	if lasting := g.Standing[seat]; lasting.SOP != "" && lasting.SOPStep == g.Clock.label() {
		lasting.SOP = late.SOP
		g.Standing[seat] = lasting
	}
	g.enter(seat, orders{EAF: late.EAF, SOP: late.SOP})
	last := len(log.Plans) - 1
	log.Plans[i], log.Plans = log.Plans[last], log.Plans[:last]
	log.Plans[i].NewEAF = log.Plans[i].NewEAF || newEAF

	var sent []string
	for _, s := range log.Traffic {
		if s.From == seat {
			sent = append(sent, s.message.String())
		}
	}
	for _, m := range late.Messages {
		if !slices.Contains(sent, m.String()) {
			sent = append(sent, m.String())
			log.Traffic = append(log.Traffic, signal{From: seat, Place: len(sent), message: m})
		}
	}
	return nil
}
