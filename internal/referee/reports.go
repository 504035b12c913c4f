package referee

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

// sendReport mails a chair its situation.
func (t *table) sendReport(c *chair) {
	if t.blind(c) {
		return
	}
	doc := t.freshReport(c)
	doc.Append(t.footer(c))
	t.send(c, doc, postmark{urgent: slices.Contains(t.expected(), c)})
}

// freshReport returns a chair's report with its parcels, and keeps it.
func (t *table) freshReport(c *chair) rules.Document {
	if t.blind(c) {
		return rules.Document{}
	}
	doc := t.view(c).Report()
	doc.Append(t.takeParcels(c))
	if t.keep(c, doc) {
		t.change.MarkSituation(t.ID, c.Seat)
	}
	return doc
}

// status returns a chair's report and orders on file, again.
func (t *table) status(c *chair) rules.Document {
	var doc rules.Document
	if view := t.view(c); view != nil && !t.blind(c) {
		doc = view.Report()
		doc.Append(t.parcelsOf(c, t.Serial))
		if c.moderates() {
			doc.Append(t.parcelsOf(c, 0))
		}
		doc.Append(t.onFile(c, view))
	}
	return doc
}

// onFile shows a chair's orders as the rules understand them.
func (t *table) onFile(c *chair, view rules.View) rules.Document {
	return t.ordersIn(view, c, "On file")
}

func (t *table) ordersIn(view rules.View, c *chair, heading string) (doc rules.Document) {
	if !t.underWay() || t.blind(c) {
		return doc
	}
	if receipt := view.Receipt(); len(receipt.Blocks) > 0 {
		doc.Heading("%s for %s", heading, t.Step)
		doc.Append(receipt)
	}
	return doc
}

func (t *table) role(c *chair) string {
	if c.moderates() {
		return fmt.Sprintf("You are the moderator of game %s, %s.", t.ID, t.Title)
	}
	return fmt.Sprintf("You play %s in game %s, %s.", c.Seat, t.ID, t.Title)
}

// standing says where the game and the chair stand.
func (t *table) standing(c *chair) (doc rules.Document) {
	if t.closing() {
		doc.Text("%s closes as soon as Umpire has looked in its mailbox for orders that came in time.", t.Step)
		return doc
	}
	switch t.Status {
	case store.Forming:
		if len(t.openSeats()) == 0 {
			doc.Text("Every seat has a player. Once the game can be ranked, the moderator begins it with START.")
			break
		}
		doc.Text("The game starts when these seats have players: %s.", words.And(t.openSeats()))
		if c.moderates() {
			doc.Text("Fill one with a line such as: REPLACE %s WITH ann@example.org", t.openSeats()[0])
			if !t.Charter.ByInvitation {
				doc.Text("Or let players sign themselves up, by mailing %s the line: %s", t.cfg.Address, t.joinLine(nil))
			}
		}
		if terms := t.game.Terms(); terms.ShortHanded && len(terms.Seats) > 2 {
			who := "The moderator"
			if c.moderates() {
				who = "You"
			}
			doc.Text("%s can also begin without them, with the order START.", who)
		}
	case store.Finished:
		doc.Text("%s", strings.TrimSpace("The game is over. "+t.outcome()))
	case store.Paused:
		doc.Text("The game is paused at %s. Orders are still taken, and there will be a new deadline when it resumes.", t.Step)
	case store.Playing:
		doc.Text("%s", t.clockLine(c))
		if lull := t.Clock.Lull; lull.Moved.Equal(t.Clock.Deadline) && lull.Moved.After(lull.Plain) {
			doc.Text("That is later than usual, to allow for an absence.")
		}
	}
	if !c.moderates() {
		return doc
	}
	if awaited := t.awaitedAsKnownTo(c); len(awaited) > 0 && !t.game.Step().Review {
		doc.Text("Awaited: %s.", words.And(awaited))
	}
	return doc
}

func (t *table) outcome() string {
	if t.Result.Winner == "" && !t.Result.Drawn {
		return ""
	}
	return t.Result.String()
}

func (t *table) clockLine(c *chair) string {
	due := t.spell(t.Clock.Deadline)
	if left := t.Clock.Deadline.Sub(t.now); left >= time.Hour {
		due += fmt.Sprintf(" (in %s)", words.Span(left.Truncate(time.Hour)))
	}
	switch step := t.currentStep(); {
	case step.Review && c.moderates():
		return fmt.Sprintf("The players are waiting for you to resolve %s, by %s if you can.", t.Step, due)
	case step.Review:
		return "Orders are closed, and the moderator is at work on them."
	case t.now.After(t.Clock.Deadline):
		return fmt.Sprintf("The deadline for %s has passed: it was %s. Orders are taken until the step closes, which may be at any moment.", t.Step, due)
	case c.moderates() || !slices.Contains(t.Chairs, c) || !slices.Contains(step.Awaited, c.Seat) || t.conceded(c):
		return fmt.Sprintf("The deadline for %s is %s.", t.Step, due)
	case !c.Slate.Ready:
		return fmt.Sprintf("Your orders for %s are awaited. The deadline is %s.", t.Step, due)
	case t.Charter.Resolve == scenario.WhenReady && !c.Slate.Waits && !t.Clock.Reopened:
		return fmt.Sprintf("You are ready, and can change your orders for %s until it closes. It closes when everyone is ready, or at the deadline: %s.", t.Step, due)
	}
	return fmt.Sprintf("You are ready. You can change your orders for %s until the deadline: %s.", t.Step, due)
}
