package orders

import (
	"fmt"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A forecast is what a preview says of a command that would not be refused. It
// is made just before the command is tried, and tells no roll and no result of play.

func (a admit) forecast(*Run) string {
	return fmt.Sprintf("The late orders of %s would be entered, and you would be sent a fresh report.", a.seat)
}

func (announcement) forecast(*Run) string { return "It would be sent at once." }

func (concede) forecast(run *Run) string {
	if run.Game.HasConceded(run.Writer) {
		return "You have already conceded, so nothing would change."
	}
	return onceConfirmed(run, "You would give the game up as lost, and everyone would be told.")
}

func (resign) forecast(run *Run) string { return onceConfirmed(run, "You would leave the game.") }

func onceConfirmed(run *Run, then string) string {
	if run.Input.Mail == nil {
		return then
	}
	return "The whole mail would be held until you answered CONFIRM. " + then
}

func (d drop) forecast(*Run) string {
	return fmt.Sprintf("Whoever holds %s would be out of the game, and would be told.", d.seat)
}

func (d setDeadline) forecast(run *Run) string {
	return fmt.Sprintf("The deadline would move to %s.", run.Game.Spell(d.at))
}

func (x extend) forecast(run *Run) string {
	return setDeadline{at: game.Extended(run.Game, x.by)}.forecast(run)
}

func (m moreTime) forecast(run *Run) string {
	if why := whyModeratorDecides(run, m); why != "" {
		return why + ", so the moderator would only be asked. Until you heard otherwise, the deadline would stand."
	}
	left := game.AllowanceLeft(run.Game, run.Writer.Address) - m.by.Nominal()
	return fmt.Sprintf("It would be granted at once. %s Allowance then left: %s.", extend{by: m.by}.forecast(run), game.SpellSpan(left))
}

func (finish) forecast(*Run) string {
	return "The game would end, and everyone would be told and sent the seed."
}

func (f forSeat) forecast(*Run) string {
	return fmt.Sprintf("The orders would be entered for %s, whose player would be told.", f.seat)
}

func (handout) forecast(*Run) string { return "It would go with their next report." }

func (note) forecast(*Run) string { return "It would go to the moderator at once." }

func (pause) forecast(run *Run) string {
	if run.Game.Status == store.Paused {
		return "The game is paused already, so nothing would change."
	}
	return "The clock would stop, and the players would be told."
}

func (resume) forecast(run *Run) string {
	if run.Game.Status == store.Playing {
		return "The game is not paused, so nothing would change."
	}
	return "The clock would start again with a fresh deadline, and the players would be told."
}

func (p press) forecast(*Run) string { return "It would be sent to " + words.And(p.to) + " at once." }

func (r readdress) forecast(run *Run) string {
	if old := run.Game.Holder(r.seat); run.trial && old != nil && old.Address == r.address {
		return "That is already the seat's address, so nothing would change."
	}
	return "The seat's mail would go to the new address, and its old key and links would stop working."
}

func (r replace) forecast(run *Run) string {
	if r.seat == rules.Moderator {
		return "The game would pass to the new moderator, who would be mailed."
	}
	if old := run.Game.Holder(r.seat); run.trial && old != nil && old.Person == r.person {
		return "That is already the seat's player, so nothing would change."
	}
	if r.person.Computer {
		return "The computer would play the seat, and the players would be told."
	}
	return "The seat would pass to the new player, with all that it has been told."
}

func (r resolve) forecast(run *Run) string {
	if r.turns > 0 {
		return fmt.Sprintf("%s would close, and up to %s would be played.", run.Game.Step, words.Count(r.turns, "turn"))
	}
	return run.Game.Step + " would close, after all the other lines."
}

func (roll) forecast(*Run) string {
	return "The dice would be rolled, and everyone would be told what they show."
}

// The game is a copy in which the rollback has been done.
func (rollback) forecast(run *Run) string {
	return "ROLLBACK would reopen " + run.Game.Step + ". Everyone would be told."
}

func (s staffing) forecast(*Run) string {
	if s.adds {
		return "The new moderator would be mailed."
	}
	return s.person.Address + " would no longer moderate this game."
}

func (start) forecast(*Run) string { return "The game would begin." }

// untriedForecast is that of a command that a preview may not try.
func untriedForecast(run *Run, c command) string {
	switch c.(type) {
	case forSeat, rollback: // each has had a trial of its own
		return c.forecast(run)
	}
	return c.forecast(run) + " A preview cannot try this line here, so filing may yet refuse it."
}

// forecastFlags tells of the flags that would change something.
func forecastFlags(run *Run) (deeds []Deed) {
	tell := func(f Flag, applies bool, forecast string) {
		if applies && run.Has(f) {
			deeds = append(deeds, Deed{Order: string(f), Forecast: forecast})
		}
	}
	open := run.Game.UnderWay() && !run.Game.Current.Review
	tell(Cancel, open, "The orders now on file would be withdrawn.")
	tell(Cancel, run.Writer.Orders.Late != "", "Your late orders would be withdrawn.")
	tell(Pass, open && !run.Receipt.hasRefusals(), "You would be done for this step.")
	tell(Wait, open, run.Game.Step+" would not close before its deadline.")
	tell(NoWait, open, run.Game.Step+" would no longer be kept open for you.")
	tell(NewKey, true, "You would be mailed a new key, and your old key, links and replies to older mails would stop working.")
	return deeds
}
