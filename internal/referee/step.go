package referee

import (
	"slices"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// openStep starts the clock on the game's current step. A deadline counts
// from now, not from the last one, so a wrong clock costs one step at most.
func (t *table) openStep() {
	t.endLeaves()
	t.Serial++
	t.Clock = watch{Opened: t.now, Deadline: t.Charter.Deadline(t.game.Step(), t.now)}
	for _, c := range t.Chairs {
		c.Slate = slate{}
	}
	t.Vacated = nil
	t.change.RereadEarly(t.ID)
	t.refer(t.grantLeaves())
	t.openChapter()
}

// closeStep resolves the open step and mails what came of it.
func (t *table) closeStep() {
	t.returnLate()
	t.change.Snapshot(t.ID, t.Serial, t.position())
	closing := &record.Entry{Kind: record.Resolve, Silent: seatsOf(t.silent())}
	outcome := t.play(closing).Outcome
	t.openStep()
	outcome.Reports = append(outcome.Reports, t.game.Step().Awaited...)
	t.carryOut(outcome)
	if t.underWay() && !slices.Contains(outcome.Reports, rules.Moderator) {
		t.tellClosed(closing)
	}
}

// tellClosed gives moderators whom the rules send no report a mail of the new
// step to reply to. One who plays has a player's report, which must stay the last mail.
func (t *table) tellClosed(closing *record.Entry) {
	for _, c := range t.moderators() {
		if t.blind(c) {
			continue
		}
		// One who wrote RESOLVE is about to be mailed its receipt, which has no room for the players' remarks.
		parcels := t.takeParcels(c)
		if (t.by == byMail || t.by == byWeb) && len(parcels.Blocks) == 0 {
			continue
		}
		doc := rules.Document{Subject: t.Step + " is open"}
		doc.Text("%s has closed.", closing.Step)
		if len(closing.Silent) > 0 {
			doc.Text("Nothing had come from %s.", words.And(closing.Silent))
		}
		doc.Append(t.standing(c))
		doc.Append(parcels)
		doc.Text("You need not answer. STATUS sends your report, and ROLLBACK undoes the close.")
		t.send(c, doc, postmark{})
	}
}

// carryOut does what the rules ask for.
func (t *table) carryOut(outcome rules.Outcome) {
	for _, c := range t.Chairs {
		if slices.Contains(outcome.Reawait, c.Seat) {
			c.Slate.Ready = false
		}
	}
	if t.postpone(outcome.Deadline) {
		t.note("The rules moved the deadline to %s.", t.spell(t.Clock.Deadline))
	}
	step := t.game.Step()
	ends := step.Over && t.underWay()
	if ends {
		t.Status, t.Result = store.Finished, &result{Winner: step.Winner, Drawn: step.Winner == ""}
	}
	for _, notice := range outcome.Notices {
		staying := slices.Clone(notice.To)
		for _, h := range outcome.Handovers {
			// Whoever is losing a seat must not be asked for its orders.
			if c := t.chair(h.Seat); c != nil && slices.Contains(staying, h.Seat) {
				staying = slices.DeleteFunc(staying, func(seat rules.Seat) bool { return seat == h.Seat })
				t.keep(c, notice.Document)
				t.send(c, notice.Document, postmark{})
			}
		}
		t.notify(staying, notice.Document, postmark{})
	}
	// A seat changes hands before its report goes, which the old player must not see.
	var welcomed []*chair
	if len(outcome.Handovers) > 0 {
		welcomed = t.handOver(outcome.Handovers)
	}
	for _, c := range followersFirst(t.Chairs) {
		if slices.Contains(outcome.Reports, c.Seat) && !slices.Contains(welcomed, c) {
			t.sendReport(c)
		}
	}
	if len(outcome.Reports) > 0 || ends {
		t.publish()
	}
	if ends {
		t.finish(*t.Result)
	}
}
