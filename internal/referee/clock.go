package referee

import (
	"slices"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// An alarm is something that the clock will do at a time.
type alarm struct {
	at   time.Time
	ring func()
	// binding is set if mail that arrives later must not be applied first.
	binding bool
}

// alarms returns what the clock has in store. Of several that are due, the
// first counts: nobody is reminded of a step that is closing.
func (t *table) alarms() []alarm {
	if t.Status == store.Paused {
		return append(t.closeAlarms(), t.offerAlarms()...) // it may be paused for want of that very player
	}
	if t.Status != store.Playing {
		return nil
	}
	var alarms []alarm
	step := t.game.Step()
	byHand := step.Review || t.Charter.Resolve == scenario.ByModerator
	closes := later(t.lastMoment(), step.NotBefore)
	if !step.WakeAt.IsZero() && (byHand || !step.WakeAt.After(closes)) {
		alarms = append(alarms, alarm{later(step.WakeAt, t.Clock.Hushed), t.wake, true})
	}
	alarms = append(alarms, t.closeAlarms()...)
	ready := !t.Clock.ReadyAt.IsZero()
	if !byHand {
		alarms = append(alarms, alarm{closes, t.closeAtDeadline, true})
		waits := t.Clock.Reopened || t.chairWhere(func(c *chair) bool { return c.Slate.Waits }) != nil
		if ready && !waits && t.Charter.Resolve == scenario.WhenReady {
			settled := t.Clock.ReadyAt.Add(time.Duration(t.Charter.Settle))
			alarms = append(alarms, alarm{at: later(settled, step.NotBefore), ring: t.closeStep})
		}
	}
	if byHand && ready && !t.Clock.ToldReady {
		alarms = append(alarms, alarm{at: t.Clock.ReadyAt, ring: t.tellReady})
	}
	if byHand && !ready && !t.Clock.ToldLate {
		alarms = append(alarms, alarm{at: t.Clock.Deadline, ring: t.tellLate})
	}
	if !ready && !t.Clock.Reminded {
		alarms = append(alarms, alarm{at: t.reminderTime(), ring: t.remind})
	}
	return append(alarms, t.offerAlarms()...)
}

func (t *table) reminderTime() time.Time {
	return t.Clock.Deadline.Add(-min(t.Clock.Deadline.Sub(t.Clock.Opened)/3, 24*time.Hour))
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// lastMoment is the deadline, with grace while a seat is silent.
func (t *table) lastMoment() time.Time {
	if len(t.silent()) > 0 {
		return t.Clock.Deadline.Add(time.Duration(t.Charter.Grace))
	}
	return t.Clock.Deadline
}

// windClock brings the game's listing up to date with its books.
func (t *table) windClock() {
	if t.game == nil && t.underWay() {
		return // only the books are open, and the clock runs on as it was
	}
	t.Due, t.Deadline = time.Time{}, time.Time{}
	if t.game == nil || !t.underWay() {
		return
	}
	// A step that expects nobody runs to its deadline, unless only the rules' own timer held it open.
	idle := len(t.expected()) == 0 && t.game.Step().NotBefore.IsZero() && t.Clock.ReadyAt.IsZero()
	if idle || len(t.awaited()) > 0 {
		t.Clock.ReadyAt = time.Time{}
	} else if t.Clock.ReadyAt.IsZero() {
		t.Clock.ReadyAt = t.now
	}
	if t.Status == store.Playing {
		t.Deadline = t.Clock.Deadline
	}
	for _, a := range t.alarms() {
		if t.Due.IsZero() || a.at.Before(t.Due) {
			t.Due = a.at
		}
	}
}

// closable reports whether nobody is awaited and the clock can act on that now.
func (t *table) closable() bool {
	return !t.Clock.ReadyAt.IsZero() && !t.Due.IsZero() && !t.Due.After(t.now)
}

// ringAlarm does the first thing that was due by a time, if there is one.
func (t *table) ringAlarm(by time.Time) bool {
	alarms := t.alarms()
	i := slices.IndexFunc(alarms, func(a alarm) bool { return !a.at.After(by) })
	if i >= 0 {
		alarms[i].ring()
	}
	return i >= 0
}

// overtaken returns the time of a deadline or timer that came before a mail
// did, and so must be dealt with first.
func (t *table) overtaken(arrived time.Time) (time.Time, bool) {
	for _, a := range t.alarms() {
		if a.binding && a.at.Before(arrived) {
			return a.at, true
		}
	}
	return time.Time{}, false
}

func (t *table) wake() {
	t.carryOut(t.play(&record.Entry{Kind: record.Wake, Arrived: t.game.Step().WakeAt}).Outcome)
}

// closeAtDeadline closes the step, and stops a game that everyone has left.
func (t *table) closeAtDeadline() {
	atHome := slices.ContainsFunc(t.expected(), func(c *chair) bool { return !t.isAway(c, t.Clock.Deadline) })
	if !t.Clock.Heard && atHome {
		t.Quiet++
	}
	deserted := t.Quiet >= 2
	if deserted {
		t.Status, t.Quiet = store.Paused, 0
	}
	t.closeStep()
	if deserted && t.Status == store.Paused {
		t.note("Paused: two deadlines passed with nothing from any player.")
		t.tellModerators("paused, as nobody is playing",
			"Two deadlines in a row have passed with nothing from any player, so the game is paused. "+
				"Reply RESUME to go on, REPLACE to bring in new players, or FINISH to end it.")
	}
}

func (t *table) remind() {
	t.Clock.Reminded = true
	for _, c := range t.awaited() {
		if t.isAway(c, t.now) && t.isAway(c, t.Clock.Deadline) {
			continue
		}
		doc := rules.Document{Subject: "reminder: " + t.Step + " is waiting for you"}
		doc.Text("%s", t.role(c))
		doc.Append(t.footer(c))
		t.send(c, doc, postmark{})
	}
}

func (t *table) tellReady() {
	t.Clock.ToldReady = true
	t.tellModerators("everyone is ready", "All orders for %s are in. Reply RESOLVE to close the step.", t.Step)
}

func (t *table) tellLate() {
	t.Clock.ToldLate, t.Clock.Reminded = true, true
	if !t.game.Step().Review {
		t.tellModerators("the deadline has passed", "The deadline for %s has passed. Reply RESOLVE to close the step, or EXTEND 2d to give more time.", t.Step)
		return
	}
	t.tellStaff(t.ID+": the moderator is overdue", "Game %s (%s) has waited for its moderator, %s, since %s. "+
		"It will not go on by itself. To close the step as it stands, run: umpire game resolve %s",
		t.ID, t.Title, t.moderators()[0].Address, t.spell(t.Clock.Opened), t.ID)
}

// postpone moves the deadline to a time, if that is later.
func (t *table) postpone(to time.Time) bool {
	if !to.After(t.Clock.Deadline) {
		return false
	}
	t.Clock.Deadline, t.Clock.ToldLate = to.UTC(), false
	return true
}

// giveTime is postpone with another reminder, if the time for one is still to come.
func (t *table) giveTime(to time.Time) bool {
	moved := t.postpone(to)
	if moved && t.reminderTime().After(t.now) {
		t.Clock.Reminded = false
	}
	return moved
}

// announceDeadline tells the players of a new deadline, and why.
func (t *table) announceDeadline(why string, except ...*chair) {
	t.note("%s The deadline is now %s.", why, t.spell(t.Clock.Deadline))
	if !t.game.Step().Review {
		t.announce("new deadline", why, except...)
	}
}

// announce tells the players some news about the running of the game.
func (t *table) announce(subject, news string, except ...*chair) {
	expected := t.expected()
	for _, c := range t.players() {
		if !slices.Contains(except, c) && (c.Follows == "" || slices.Contains(expected, c)) {
			doc := rules.Document{Subject: subject}
			doc.Text("%s", news)
			doc.Append(t.standing(c))
			t.send(c, doc, postmark{})
		}
	}
}

// spell writes a time on the game's clock.
func (t *table) spell(at time.Time) string { return calendar.Spell(t.Charter.Local(at)) }
