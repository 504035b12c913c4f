package game

import (
	"bytes"
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// Expects reports whether the open step is for a participant, ready or not.
func (g *Game) Expects(p *Participant) bool {
	return g.UnderWay() && g.Has(p) && slices.Contains(g.Current.Awaited, p.Seat) && !g.HasConceded(p)
}

// Expected lists those that it Expects.
func (g *Game) Expected() []*Participant { return g.Filter(g.Expects) }

// Awaits reports whether the open step still waits for a participant. It never waits for the computer.
func (g *Game) Awaits(p *Participant) bool { return !p.Orders.Ready && !p.Computer && g.Expects(p) }

// Awaited lists those that it Awaits.
func (g *Game) Awaited() []*Participant { return g.Filter(g.Awaits) }

// seemsToAwait is Awaits as far as other players can tell. A deadline that all
// can see must go by this.
func (g *Game) seemsToAwait(p *Participant) bool {
	return g.Awaits(p) || !p.Orders.Ready && !p.Computer && g.Has(p) && slices.Contains(g.Current.SeemAwaited, p.Seat)
}

// silent lists the expected players who have neither filed nor passed.
func (g *Game) silent() []*Participant {
	return slices.DeleteFunc(g.Expected(), func(p *Participant) bool { return p.Orders.Filed || p.Moderates() })
}

// AwaitedAsKnownTo returns the awaited seats that a participant may know of.
func (g *Game) AwaitedAsKnownTo(p *Participant) []rules.Seat {
	seats := slices.Compact(Seats(g.Awaited()))
	if !g.UnderWay() || p.Moderates() && !g.IsBlind(p) {
		return seats
	}
	if seats = slices.DeleteFunc(g.Current.SeenAwaited(p.Seat, seats), g.IsComputer); len(seats) == 0 {
		return nil
	}
	known := g.View(p).Company().Known
	return slices.DeleteFunc(seats, func(seat rules.Seat) bool {
		return seat != p.Seat && seat != rules.Moderator && !slices.Contains(known, seat)
	})
}

// openStep starts the clock on the rules' current step. A deadline counts
// from now, not from the last one, so a wrong clock costs one step at most.
func openStep(g *Game) {
	endExtensions(g)
	g.Serial++
	g.Clock = deadline.Clock{Opened: g.Tx.Now, Deadline: freshDeadline(g)}
	for _, p := range g.Participants {
		p.Orders = OrderStatus{}
	}
	g.Vacated = nil
	g.Tx.Change.RereadEarly(g.ID)
	referExtensions(g, grantExtensions(g))
	// A step's record opens with the entry that closed the one before, since its reports tell of that entry's dice.
	g.Tx.Change.AddStepRecord(g.ID, store.StepRecord{Serial: g.Serial, Label: g.Step, Opened: g.Tx.Now, Entry: g.Entries})
	g.published = nil
	publish(g)
}

// publish keeps the onlooker's report, whose map is too slow to draw for a page.
func publish(g *Game) {
	if !bytes.Equal(g.published, g.State) {
		g.published = g.State
		addReport(g, rules.Public, g.Shown().View(rules.Public).Report())
	}
}

// closeStep resolves the open step and mails what came of it.
func closeStep(g *Game) error {
	returnLate(g)
	if err := takeSnapshot(g); err != nil {
		return err
	}
	closing := &record.Entry{Kind: record.Resolve, Silent: Seats(g.silent()), Turns: g.Clock.TurnsAsked}
	missing := countMisses(g)
	verdict, err := g.Play(closing)
	if err != nil {
		return err
	}
	openStep(g)
	tellOfMissing(g, missing)
	outcome := verdict.Outcome
	outcome.Reports = append(outcome.Reports, g.Current.Awaited...)
	if err := CarryOut(g, outcome); err != nil || !g.UnderWay() || slices.Contains(outcome.Reports, rules.Moderator) {
		return err
	}
	return tellClosed(g, closing)
}

// tellClosed gives moderators whom the rules send no report a mail of the new
// step to reply to. One who plays has a player's report, which must stay the last mail.
func tellClosed(g *Game, closing *record.Entry) error {
	for _, p := range slices.DeleteFunc(g.Moderators(), g.IsBlind) {
		remarks, err := g.Pending.take(p)
		if err != nil {
			return err
		}
		// One who wrote RESOLVE is about to be mailed its receipt, which has no room for the players' remarks.
		if (g.By == ByMail || g.By == ByWeb) && len(remarks.Blocks) == 0 {
			continue
		}
		doc := rules.Document{Subject: g.Step + " is open"}
		doc.Text("%s has closed.", closing.Step)
		if len(closing.Silent) > 0 {
			doc.Text("Nothing had come from %s.", words.And(closing.Silent))
		}
		doc.Append(Standing(g, p))
		doc.Append(remarks)
		doc.Text("You need not answer. STATUS sends your report, and ROLLBACK undoes the close.")
		g.Send(p, doc, txn.MailInfo{})
	}
	return nil
}
