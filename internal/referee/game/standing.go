package game

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Role says in a sentence who a participant is.
func Role(g *Game, p *Participant) string {
	if p.Moderates() {
		return fmt.Sprintf("You are the moderator of game %s, %s.", g.ID, g.Title)
	}
	return fmt.Sprintf("You play %s in game %s, %s.", p.Seat, g.ID, g.Title)
}

// Standing says where the game and a participant stand.
func Standing(g *Game, p *Participant) (doc rules.Document) {
	if g.IsClosing() {
		doc.Text("%s closes as soon as Umpire has looked in its mailbox for orders that came in time.", g.Step)
		return doc
	}
	switch g.Status {
	case store.Forming:
		return standingWhileForming(g, p)
	case store.Finished:
		doc.Text("%s", strings.TrimSpace("The game is over. "+g.Result.Outcome()))
	case store.Paused:
		doc.Text("The game is paused at %s. Orders are still taken, and there will be a new deadline when it resumes.", g.Step)
	case store.Playing:
		doc.Text("%s", clockLine(g, p))
		if g.Clock.MovedForAbsence() {
			doc.Text("That is later than usual, to allow for an absence.")
		}
	}
	if !p.Moderates() || g.Current.Review {
		return doc
	}
	if awaited := g.AwaitedAsKnownTo(p); len(awaited) > 0 {
		doc.Text("Awaited: %s.", words.And(awaited))
	}
	return doc
}

func standingWhileForming(g *Game, p *Participant) (doc rules.Document) {
	open := g.OpenSeats()
	if len(open) == 0 {
		doc.Text("Every seat has a player. Once the game can be ranked, the moderator begins it with START.")
		return doc
	}
	if open = g.AsKnownTo(p.Seat, open); len(open) == 0 {
		doc.Text("The game starts when the moderator has finished seating it.")
		return doc
	}
	doc.Text("The game starts when these seats have players: %s.", words.And(open))
	who := "The moderator"
	if p.Moderates() {
		who = "You"
		doc.Text("Fill one with a line such as: REPLACE %s WITH ann@example.org", open[0])
		offered := g.AsKnownTo(rules.Public, open)
		if secret := slices.DeleteFunc(slices.Clone(open), func(s rules.Seat) bool { return slices.Contains(offered, s) }); len(secret) > 0 {
			doc.Text("Only you can fill %s, as other sides must not hear of such a seat.", words.And(secret))
		}
		if !g.Settings.ByInvitation && len(offered) > 0 {
			doc.Text("Or let players sign themselves up, by mailing %s the line: %s", g.Tx.Config.Address, JoinLine(g.ID, nil))
		}
	}
	if terms := g.Rules.Terms(); terms.ShortHanded && len(terms.Seats) > 2 {
		doc.Text("%s can also begin without them, with the order START.", who)
	}
	return doc
}

func clockLine(g *Game, p *Participant) string {
	due := g.Spell(g.Clock.Deadline)
	if left := g.Clock.Deadline.Sub(g.Tx.Now); left >= time.Hour {
		due += fmt.Sprintf(" (in %s)", words.Span(left.Truncate(time.Hour)))
	}
	switch {
	case g.Current.Review && p.Moderates():
		return fmt.Sprintf("The players are waiting for you to resolve %s, by %s if you can.", g.Step, due)
	case g.Current.Review:
		return "Orders are closed, and the moderator is at work on them."
	case g.Current.Held && g.Awaits(p):
		return fmt.Sprintf("Your orders for %s are awaited. It is on hold for the moderator, and otherwise the deadline is %s.", g.Step, due)
	case g.Current.Held:
		return fmt.Sprintf("%s is on hold for the moderator. Orders are still taken.", g.Step)
	case g.Tx.Now.After(g.Clock.Deadline):
		return fmt.Sprintf("The deadline for %s has passed: it was %s. Orders are taken until the step closes, which may be at any moment.", g.Step, due)
	case p.Moderates() || !g.Expects(p):
		return fmt.Sprintf("The deadline for %s is %s.", g.Step, due)
	case !p.Orders.Ready:
		return fmt.Sprintf("Your orders for %s are awaited. The deadline is %s.", g.Step, due)
	case g.Practice && g.Current.Answerable:
		return fmt.Sprintf("You are ready, but %s waits for your answer until %s.", g.Step, g.Spell(g.Current.NotBefore))
	case g.Practice && !p.Orders.Waits && !g.Clock.Reopened:
		return fmt.Sprintf("%s closes now. Your next report follows: reply to that.", g.Step)
	case g.Settings.Resolve == scenario.WhenReady && !p.Orders.Waits && !g.Clock.Reopened:
		return fmt.Sprintf("You are ready, and can change your orders for %s until it closes. It closes when everyone is ready, or at the deadline: %s.", g.Step, due)
	}
	return fmt.Sprintf("You are ready. You can change your orders for %s until the deadline: %s.", g.Step, due)
}
