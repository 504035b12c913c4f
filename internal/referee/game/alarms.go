package game

import (
	"slices"
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// An alarm is something that the clock will do at a time.
type alarm struct {
	at   time.Time
	ring func(*Game) error
	// binding is set if mail that arrives later must not be applied first.
	binding bool
}

// alarms returns what the clock has in store. Of several that are due, the
// first counts: nobody is reminded of a step that is closing.
func (g *Game) alarms() (alarms []alarm) {
	if !g.UnderWay() {
		return nil
	}
	step, clock, playing := g.Current, g.Clock, g.Status == store.Playing
	byHand := step.Review || step.Held || g.Settings.Resolve == scenario.ByModerator
	closes := deadline.Later(lastMoment(g), step.NotBefore)
	if playing && !step.WakeAt.IsZero() && (byHand || !step.WakeAt.After(closes)) {
		alarms = append(alarms, alarm{clock.Timer(step.WakeAt), wake, true})
	}
	if g.IsClosing() {
		alarms = append(alarms, alarm{at: clock.CloseAsked, ring: closeStep})
	}
	if !playing {
		return append(alarms, offerAlarms(g)...) // it may be paused for want of that very player
	}
	ready := !clock.ReadyAt.IsZero()
	if !byHand {
		alarms = append(alarms, alarm{closes, closeAtDeadline, true})
		if ready && !clock.Reopened && !g.someoneWaits() && g.Settings.Resolve == scenario.WhenReady {
			settled := clock.ReadyAt.Add(time.Duration(g.Settings.Settle))
			alarms = append(alarms, alarm{at: deadline.Later(settled, step.NotBefore), ring: closeStep})
		}
	}
	if byHand && !step.Held && ready && !clock.ToldReady {
		alarms = append(alarms, alarm{at: clock.ReadyAt, ring: tellReady})
	}
	if byHand && (step.Held || !ready) && !clock.ToldLate {
		alarms = append(alarms, alarm{at: clock.Deadline, ring: tellLate})
	}
	if !ready && !clock.Reminded {
		alarms = append(alarms, alarm{at: clock.ReminderTime(), ring: remind})
	}
	return append(alarms, offerAlarms(g)...)
}

// lastMoment is the deadline, with grace while a seat is silent.
func lastMoment(g *Game) time.Time {
	if len(g.silent()) > 0 {
		return g.Clock.Deadline.Add(time.Duration(g.Settings.Grace))
	}
	return g.Clock.Deadline
}

// UpdateDue brings the game's listing up to date with its clock.
func (g *Game) UpdateDue() {
	if g.Rules == nil && g.UnderWay() {
		return // only the metadata is open, and the clock runs on as it was
	}
	g.Due, g.Deadline = time.Time{}, time.Time{}
	if !g.UnderWay() {
		return
	}
	// A step that expects nobody runs to its deadline, unless only the rules' own timer or hold kept it open.
	idle := len(g.Expected()) == 0 && g.Current.NotBefore.IsZero() && !g.Current.Held && g.Clock.ReadyAt.IsZero()
	if idle || len(g.Awaited()) > 0 || isLeftToComputers(g) {
		g.Clock.ReadyAt = time.Time{}
	} else if g.Clock.ReadyAt.IsZero() {
		g.Clock.ReadyAt = g.Tx.Now
	}
	if g.Status == store.Playing {
		g.Deadline = g.Clock.Deadline
	}
	for _, a := range g.alarms() {
		if g.Due.IsZero() || a.at.Before(g.Due) {
			g.Due = a.at
		}
	}
}

// IsDue reports whether the clock had something to do by a time, as of the last UpdateDue.
func (g *Game) IsDue(by time.Time) bool { return !g.Due.IsZero() && !g.Due.After(by) }

// IsClosable reports whether nobody is awaited and the clock can act on that now.
func (g *Game) IsClosable() bool { return !g.Clock.ReadyAt.IsZero() && g.IsDue(g.Tx.Now) }

// RingAlarm does the first thing that was due by a time, if there is one.
func RingAlarm(g *Game, by time.Time) (rang bool, _ error) {
	alarms := g.alarms()
	i := slices.IndexFunc(alarms, func(a alarm) bool { return !a.at.After(by) })
	if i < 0 {
		return false, nil
	}
	return true, alarms[i].ring(g)
}

// Overtaken returns the time of a deadline or timer that came before a mail
// did, and so must be dealt with first.
func (g *Game) Overtaken(arrived time.Time) (time.Time, bool) {
	for _, a := range g.alarms() {
		if a.binding && a.at.Before(arrived) {
			return a.at, true
		}
	}
	return time.Time{}, false
}

func wake(g *Game) error {
	verdict, err := g.Play(&record.Entry{Kind: record.Wake, Arrived: g.Current.WakeAt})
	if err != nil {
		return err
	}
	return CarryOut(g, verdict.Outcome)
}

// closeAtDeadline closes the step, and stops a game that everyone has left.
func closeAtDeadline(g *Game) error {
	atHome := slices.ContainsFunc(g.Expected(), func(p *Participant) bool { return !p.Computer && !isAway(g, p, g.Clock.Deadline) })
	if !g.Clock.Heard && atHome {
		g.Quiet++
	}
	deserted := g.Quiet >= 2
	if deserted && g.Practice {
		return finish(g, Result{Why: "Two deadlines in a row have passed with nothing from you, so the practice ends here."})
	}
	if deserted {
		g.Status, g.Quiet = store.Paused, 0
	}
	if err := closeStep(g); err != nil {
		return err
	}
	if deserted && g.Status == store.Paused {
		g.Note("Paused: two deadlines passed with nothing from any player.")
		g.TellModerators("paused, as nobody is playing",
			"Two deadlines in a row have passed with nothing from any player, so the game is paused. "+
				"Reply RESUME to go on, REPLACE to bring in new players, or FINISH to end it.")
	}
	return nil
}

func remind(g *Game) error {
	g.Clock.Reminded = true
	for _, p := range g.Awaited() {
		if isAway(g, p, g.Tx.Now) && isAway(g, p, g.Clock.Deadline) {
			continue
		}
		doc := rules.Document{Subject: "reminder: " + g.Step + " is waiting for you"}
		doc.Text("%s", Role(g, p))
		doc.Append(Footer(g, p))
		g.Send(p, doc, txn.MailInfo{})
	}
	return nil
}

func tellReady(g *Game) error {
	g.Clock.ToldReady = true
	g.TellModerators("everyone is ready", "All orders for %s are in. Reply RESOLVE to close the step.", g.Step)
	return nil
}

func tellLate(g *Game) error {
	g.Clock.ToldLate, g.Clock.Reminded = true, true
	if g.Current.Held {
		g.TellModerators("the players wait for you", "The deadline for %s has passed, and the step is still on hold.", g.Step)
		return nil
	}
	if !g.Current.Review {
		g.TellModerators("the deadline has passed", "The deadline for %s has passed. Reply RESOLVE to close the step, or EXTEND 2d to give more time.", g.Step)
		return nil
	}
	g.Tx.TellStaff(g.ID+": the moderator is overdue", "Game %s (%s) has waited for its moderator, %s, since %s. "+
		"It will not go on by itself. To close the step as it stands, run: umpire game resolve %s",
		g.ID, g.Title, g.Moderators()[0].Address, g.Spell(g.Clock.Opened), g.ID)
	return nil
}
