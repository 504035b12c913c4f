package game

import (
	"fmt"
	"slices"
	"time"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
)

// AllowanceLeft is how far a player can still put deadlines off. Time granted
// for an absence is set aside until it is known how much was used.
func AllowanceLeft(g *Game, address string) time.Duration {
	left := g.Settings.Allowed() - spentBy(g, address)
	for _, e := range g.Clock.Absences.Granted {
		if e.Address == address {
			left -= e.Length()
		}
	}
	return max(left, 0)
}

func spentBy(g *Game, address string) (spent time.Duration) {
	for _, p := range g.PlayersAt(address) {
		spent = max(spent, p.Spent)
	}
	return spent
}

// Charge writes the total on each of a player's seats, as any may be taken away.
func Charge(g *Game, address string, d time.Duration) {
	spent := spentBy(g, address) + d
	for _, p := range g.PlayersAt(address) {
		p.Spent = spent
	}
}

// NoteAbsences gives the game someone's new absences, of whose effect they are told in another way.
func NoteAbsences(g *Game, address string, stays []calendar.Stay) {
	for _, p := range g.At(address) {
		p.Away = stays
	}
	heedAbsences(g, g.At(address)...)
}

func backBy(g *Game, p *Participant, at time.Time) (time.Time, bool) {
	if len(p.Away) == 0 {
		return time.Time{}, false
	}
	return deadline.BackBy(p.Away, g.Settings.Local(at))
}

func isAway(g *Game, p *Participant, at time.Time) bool {
	_, away := backBy(g, p, at)
	return away
}

const cameForward = "The deadline has come forward again, as the step no longer waits for someone who was away."

// heedAbsences fits the deadline to who is away and still awaited, and tells
// everyone but the informed if that moves it. Doing it twice changes nothing.
func heedAbsences(g *Game, informed ...*Participant) {
	if g.Rules == nil || len(g.Clock.Absences.Granted) == 0 && g.Find(func(p *Participant) bool { return len(p.Away) > 0 }) == nil {
		return
	}
	if g.Status != store.Playing {
		endExtensions(g)
		return
	}
	was := g.Clock.Deadline
	trimExtensions(g)
	referred := grantExtensions(g)
	if !g.Clock.Deadline.Equal(was) {
		why := cameForward
		if g.Clock.Deadline.After(was) {
			why = "The deadline has moved, as it fell while someone is away. The step can still close sooner."
		}
		if AnnounceDeadline(g, why, informed...); !g.Current.Review {
			g.TellModerators("new deadline", "%s", why)
		}
	}
	referExtensions(g, referred)
}

// grantExtensions moves the deadline past each absence that it falls in, and
// returns those that no allowance covers.
func grantExtensions(g *Game) (referred []deadline.Extension) {
	clock := &g.Clock
	for moved := g.Status == store.Playing; moved; {
		moved = false
		for _, p := range g.Filter(g.seemsToAwait) {
			until, away := backBy(g, p, clock.Deadline)
			e := deadline.Extension{Address: p.Address, From: clock.Deadline, Until: until}
			switch {
			case !away, slices.ContainsFunc(clock.Absences.Referred, e.SameAbsence):
			case p.Moderates() && slices.ContainsFunc(g.Moderators(), func(m *Participant) bool { return !isAway(g, m, e.From) }):
			case p.Moderates():
				moved = clock.GiveTime(until, g.Tx.Now)
			case e.Length() > AllowanceLeft(g, p.Address):
				clock.Absences.Referred, referred = append(clock.Absences.Referred, e), append(referred, e)
			default:
				moved = clock.Grant(e, g.Tx.Now)
			}
		}
	}
	return referred
}

// referExtensions asks the moderators for those that the deadline still falls short of.
func referExtensions(g *Game, extensions []deadline.Extension) {
	for _, e := range extensions {
		if e.Until.After(g.Clock.Deadline) {
			news := fmt.Sprintf("is away at the deadline for %s. To wait would take %s. Allowance left: %s.",
				g.Step, SpellSpan(e.Length()), SpellSpan(AllowanceLeft(g, e.Address)))
			answer := "DEADLINE " + g.Settings.Local(e.Until).Format("2 January 2006 15:04")
			AskForTime(g, g.PlayersAt(e.Address)[0], news, store.Request{Answer: answer, Until: e.Until.Truncate(time.Minute)})
		}
	}
}

// trimExtensions ends or shortens those that are no longer needed, and brings the deadline back.
func trimExtensions(g *Game) {
	awaited := g.Filter(g.seemsToAwait)
	ended, trimmed := g.Clock.Trim(g.Tx.Now, func(e deadline.Extension) (time.Time, bool) {
		i := slices.IndexFunc(awaited, func(p *Participant) bool { return p.Address == e.Address })
		if i < 0 {
			return time.Time{}, false
		}
		back, _ := backBy(g, awaited[i], e.From)
		return back, true
	})
	chargeUsed(g, ended)
	if closing := len(g.Awaited()) == 0 && g.Settings.Resolve == scenario.WhenReady && !g.someoneWaits(); trimmed && !closing {
		g.Clock.BringForward(g.Tx.Now)
	}
}

func endExtensions(g *Game) {
	chargeUsed(g, g.Clock.Absences.Granted)
	g.Clock.Absences.Granted = nil
}

func chargeUsed(g *Game, ended []deadline.Extension) {
	for _, e := range ended {
		Charge(g, e.Address, e.Used(g.Tx.Now))
	}
}
