package game

import (
	"slices"
	"time"

	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/store"
)

// ExtendForOutage moves the deadline by the time that Umpire has cost the players.
func ExtendForOutage(g *Game) error {
	if !canLoseTime(g) {
		return nil
	}
	delays, err := g.Tx.Store.SendDelays(g.Tx.Ctx, g.ID, g.Clock.UnamendedSince())
	if err != nil {
		return err
	}
	delays = slices.DeleteFunc(delays, func(d store.SendDelay) bool { return !slices.ContainsFunc(g.At(d.To), g.Awaits) })
	var lost deadline.Lost
	lost.Unsent, lost.Stuck = g.Clock.TimeUnsent(delays, g.Tx.Now)
	if lost.Unread, err = timeUnread(g); err != nil {
		return err
	}
	if moved := g.Clock.ExtendForOutage(lost, g.Tx.Now); moved > 0 {
		news := "Umpire could not read or send its mail for a time. So that nobody loses a turn, the deadline has moved by " +
			SpellSpan(moved) + ". Orders on file stand."
		AnnounceDeadline(g, news)
		g.TellModerators("new deadline", "%s", news)
	}
	return nil
}

func canLoseTime(g *Game) bool {
	return g.Status == store.Playing && !g.Current.Review && len(g.Awaited()) > 0
}

func timeUnread(g *Game, unrecorded ...store.Outage) (time.Duration, error) {
	outages, err := g.Tx.Store.Outages(g.Tx.Ctx, g.Clock.LastDayBegins())
	return g.Clock.TimeUnread(append(outages, unrecorded...), lastMoment(g)), err
}

// WillBeExtended reports whether ExtendForOutage will move the deadline for an
// outage that is not over yet. It never moves a timer of the rules.
func WillBeExtended(g *Game, ongoing store.Outage) (bool, error) {
	if wake := g.Current.WakeAt; !wake.IsZero() && g.Clock.Timer(wake).Before(g.Tx.Now) || !canLoseTime(g) {
		return false, nil
	}
	unread, err := timeUnread(g, ongoing)
	return unread > deadline.MostUnread, err
}

// CatchUp is UpdateDue after a letter or a form. An outage may have made the
// game due, which that alone would forget.
func CatchUp(g *Game) (err error) {
	if g.Status == store.Playing && !g.Due.After(g.Tx.Now) {
		err = ExtendForOutage(g)
	}
	g.UpdateDue()
	return err
}
