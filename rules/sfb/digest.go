package sfb

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Report is the digest: all that the moderator needs to play a step out.
func (m *moderator) Report() rules.Document {
	var d rules.Document
	switch l := m.Digest; {
	case l == nil || l.Clock.Phase == briefing:
		d.Subject = m.Game + " ORDER OF BATTLE"
		d.Heading("%s: order of battle", m.Title)
		m.writeChains(&d)
	case m.finished:
		d.Subject = fmt.Sprintf("%s.%s LAST DIGEST", m.Game, l.Clock.stamp())
		d.Heading("Last digest, for %s", l.Clock)
		m.writeLogbook(&d, "Messages, as they went")
	case m.UnderReview:
		if d.Subject = fmt.Sprintf("%s.%s DIGEST", m.Game, l.Clock.stamp()); l.Clock.Rebid > 0 {
			d.Subject += fmt.Sprintf(", rebid %d", l.Clock.Rebid)
		}
		d.Heading("Digest for %s", l.Clock)
		d.Alert("The captains are waiting for you. Reply with what happened, and RESOLVE to send the sitreps.")
		m.writeLogbook(&d, "Messages, as they would go now")
	case m.battle.Review:
		d.Subject = fmt.Sprintf("%s.%s SITREPS SENT", m.Game, l.Clock.stamp())
		d.Heading("Sitreps sent for %s", l.Clock)
		m.writeLogbook(&d, "Messages, as they went")
	default:
		d.Subject = fmt.Sprintf("%s.%s DIGEST", m.Game, l.Clock.stamp())
		d.Heading("Digest for %s", l.Clock)
		d.Text("The sitreps have gone. What you send now goes with the next ones.")
		m.writeLogbook(&d, "Messages, as they went")
	}
	m.writeMap(&d)
	m.writeShips(&d)
	m.writeBulletins(&d)
	m.writeCalledBreak(&d)
	if !m.UnderReview && !m.finished {
		m.writeOpenStep(&d)
	}
	return d
}

// Receipt shows all that waits for the next sitreps, and its effect on the radios.
func (m *moderator) Receipt() rules.Document {
	var d rules.Document
	if slices.ContainsFunc(m.Ships, func(s shipStatus) bool { return s.Changed }) {
		m.writeShips(&d)
	}
	if m.moved {
		m.writeMap(&d)
	}
	m.writeBulletins(&d)
	m.writeCalledBreak(&d)
	if m.UnderReview {
		m.writeTraffic(&d, "Messages, as they would go now")
	}
	return d
}

func (m *moderator) writeChains(d *rules.Document) {
	if m.Duel {
		return
	}
	for _, s := range m.battle.Sides {
		d.Subheading("%s", s.Name)
		d.List(m.battle.chain(s).lines()...)
	}
}

func (m *moderator) writeCalledBreak(d *rules.Document) {
	if m.Break != nil {
		d.Subheading("The break")
		d.Text("%s", m.battle.describeBreak(*m.Break, m.Clock))
	}
}

func (m *moderator) writeLogbook(d *rules.Document, trafficHeading string) {
	for _, p := range m.Digest.Plans {
		d.Subheading("%s, %s", m.battle.ship(p.Ship).title(), m.battle.conditions[p.Ship].Side)
		p.write(d, m.Digest.Clock, m.Duel)
	}
	m.writeTraffic(d, trafficHeading)
	writeStrip(d, m.Digest.Strip)
}

func (p plan) write(d *rules.Document, step clock, duel bool) {
	switch {
	case p.NewEAF:
		d.Quote("Energy form for the turn, CHANGED in this step", p.EAF)
	case p.EAF != "":
		d.Quote("Energy form for the turn", p.EAF)
	case step.Phase == energy:
		d.Text("No energy form.")
	}
	switch {
	case p.StandsFrom != "" && step.Rebid > 0:
		d.Quote("No new SOP, so the latest stands (from "+p.StandsFrom+")", p.SOP)
	case p.StandsFrom != "":
		d.Quote("No new SOP, so the turn's first stands (from "+p.StandsFrom+")", p.SOP)
	case p.SOP != "" && step.Rebid > 0:
		d.Quote("New SOP, from the break", p.SOP)
	case p.SOP != "":
		d.Quote("SOP", p.SOP)
	case step.Phase == impulses && duel:
		d.Text("No SOP for this half turn.")
	case step.Phase == impulses:
		d.Text("No SOP this turn.")
	}
}

func (m *moderator) writeTraffic(d *rules.Document, heading string) {
	l := m.Digest
	if l.Clock.Phase != impulses || m.Duel {
		return
	}
	d.Subheading("%s", heading)
	if len(l.Traffic) == 0 {
		d.Text("None.")
	}
	censor := m.battle.censor()
	for i, s := range l.Traffic {
		d.Quote(fmt.Sprintf("%d. %s %s", i+1, s.From, s.route()), s.Text)
		d.Text("%s", s.result(m.battle.shipsWhere(func(name rules.Seat) bool { return slices.Contains(l.Heard[name], i) })))
		if s.Blocked != "" {
			d.Quote("Your reason", s.Blocked)
		} else if m.Codes == spoken {
			if suspects := censor.suspects(s.Text); len(suspects) > 0 {
				d.Quote(fmt.Sprintf("Possible code in message %d (PBC6.11)", i+1), commas(suspects))
			}
		}
	}
	if len(l.Voided) > 0 {
		d.Alert("Cloak voided by sending (PBC5.6): %s.", words.And(l.Voided))
	}
}

func (s signal) result(heard []rules.Seat) string {
	if s.Fate != wentOut {
		return "Not sent: " + s.Fate.reason() + "."
	}
	result := "Sent, but heard by nobody."
	if len(heard) > 0 {
		result = "Heard by " + words.And(heard) + "."
	}
	if len(s.Missed) > 0 {
		result += " No radio free on " + words.Or(s.Missed) + "."
	}
	return result
}

func writeStrip(d *rules.Document, strip []int) {
	const perRow = 10
	if len(strip) == 0 {
		return
	}
	d.Subheading("Dice for the combat")
	d.Text("Use them in order. They come from the game's seed, so anyone can check them when it is over.")
	var rows []string
	for row := range slices.Chunk(strip, perRow) {
		first := len(rows)*perRow + 1
		rows = append(rows, fmt.Sprintf("%7s:  %s", fmt.Sprintf("%d-%d", first, first+len(row)-1), strings.Trim(fmt.Sprint(row), "[]")))
	}
	d.Code(rows...)
}

func (m *moderator) writeShips(d *rules.Document) {
	columns := func(ship, side, radios, condition string) []string {
		if m.Duel {
			return []string{ship, side, condition}
		}
		return []string{ship, side, radios, condition}
	}
	d.Subheading("Ships")
	var rows [][]string
	for _, s := range m.Ships {
		words := s.words()
		if s.Silent {
			words = append(words, "silent")
		}
		if s.Changed && !m.finished {
			words = append(words, "not yet told")
		}
		rows = append(rows, columns(s.title(), s.Side, strconv.Itoa(s.Radios), commas(words)))
	}
	d.Table(columns("Ship", "Side", "Radios", "Condition"), rows)
}

func (m *moderator) writeBulletins(d *rules.Document) {
	if len(m.Bulletins) > 0 {
		d.Subheading("Bulletins for the next sitreps")
	}
	for _, n := range m.Bulletins {
		kind := "Sitrep"
		if n.Topic != "" {
			kind = n.caption()
		}
		d.Quote(fmt.Sprintf("Bulletin %d. %s to %s", n.Number, kind, n.names()), n.Text)
	}
}

func (m *moderator) writeOpenStep(d *rules.Document) {
	d.Subheading("Next")
	d.Text("The captains are now at %s.", m.Clock)
	m.writeBreak(d)
	for _, s := range m.Ships {
		if o, filed := m.Orders[s.Name]; filed {
			d.Subheading("On file from %s", s.Name)
			o.write(d)
		}
	}
}
