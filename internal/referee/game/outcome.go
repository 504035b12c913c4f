package game

import (
	"slices"

	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// CarryOut does what the rules ask for, and then lets the computer answer it.
func CarryOut(g *Game, outcome rules.Outcome) error {
	if err := doAsAsked(g, outcome); err != nil {
		return err
	}
	if err := letComputersPlay(g, outcome); err != nil {
		return err
	}
	if g.Practice && g.UnderWay() && isLeftToComputers(g) {
		return finish(g, Result{Why: "You are out of play, so the practice ends here."})
	}
	return nil
}

func doAsAsked(g *Game, outcome rules.Outcome) error {
	for _, p := range g.Participants {
		if slices.Contains(outcome.Reawait, p.Seat) {
			p.Orders.Ready = false
		}
	}
	if g.Clock.Postpone(outcome.Deadline) {
		g.Note("The rules moved the deadline to %s.", g.Spell(g.Clock.Deadline))
	}
	ends := g.Current.Over && g.UnderWay()
	if ends {
		g.Status, g.Result = store.Finished, &Result{Winner: g.Current.Winner, Drawn: g.Current.Winner == ""}
	}
	sendNotices(g, outcome)
	// A seat changes hands before its report goes, which the old player must not see.
	welcomed, err := handOver(g, outcome.Handovers)
	if err != nil {
		return err
	}
	for _, p := range followersFirst(g.Participants) {
		if slices.Contains(outcome.Reports, p.Seat) && !slices.Contains(welcomed, p) {
			if err := sendReport(g, p); err != nil {
				return err
			}
		}
	}
	if len(outcome.Reports) > 0 || ends {
		publish(g)
	}
	if ends {
		return finish(g, *g.Result)
	}
	return nil
}

func sendNotices(g *Game, outcome rules.Outcome) {
	for _, notice := range outcome.Notices {
		staying := slices.Clone(notice.To)
		for _, h := range outcome.Handovers {
			// Whoever is losing a seat must not be asked for its orders.
			if p := g.Holder(h.Seat); p != nil && slices.Contains(staying, h.Seat) {
				staying = slices.DeleteFunc(staying, func(seat rules.Seat) bool { return seat == h.Seat })
				addToHistory(g, p, notice.Document)
				g.Send(p, notice.Document, txn.MailInfo{})
			}
		}
		g.Notify(staying, notice.Document, txn.MailInfo{})
	}
}
