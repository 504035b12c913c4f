package orders

import (
	"fmt"
	"slices"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// moreTime is a player's EXTEND.
type moreTime struct {
	onceAStep
	by calendar.Length
}

var moreTimeForm = rules.Form{
	Pattern: "EXTEND [BY] <length>", Help: "I need more time, such as 2d or 12h. Beyond my allowance the moderator is asked.",
	Read: func(l *rules.Line) ([]rules.Order, error) {
		by, err := readLength(l)
		if err != nil {
			return nil, err
		}
		return One(moreTime{by: by})
	},
}

func (m moreTime) String() string { return "EXTEND " + m.by.String() }

func (m moreTime) obey(run *Run) (string, error) {
	if why := whyNoMoreTime(run, m); why != "" {
		return "", declined(fmt.Sprintf("%s %s nothing, and cost you nothing. %s", m, run.tense("did", "would do"), why))
	}
	run.Writer.Orders.Extended = append(run.Writer.Orders.Extended, markOf(m))
	by, left := m.by.Nominal(), game.AllowanceLeft(run.Game, run.Writer.Address)
	if why := whyModeratorDecides(run, m); why != "" {
		news := fmt.Sprintf("asks for %s more for %s. Allowance left: %s.", m.by, run.Game.Step, game.SpellSpan(left))
		if !isExpected(run) {
			news = fmt.Sprintf("asks for %s more, though %s expects no orders from them.", m.by, run.Game.Step)
		}
		game.AskForTime(run.Game, run.Writer, news, store.Request{Answer: m.String(), Until: game.Extended(run.Game, m.by)})
		return why + ", so the moderator has been asked. Until you hear otherwise, the deadline stands.", nil
	}
	game.Charge(run.Game, run.Writer.Address, by)
	game.Extend(run.Game, m.by)
	// Who is still at work may be a secret, so the players are told no seat.
	game.AnnounceDeadline(run.Game, "The deadline has been extended by "+m.by.String()+" at a player's request.", run.Game.PlayersAt(run.Writer.Address)...)
	game.TellOfPlayer(run.Game, run.Writer, "new deadline", fmt.Sprintf("has extended the deadline by %s. Allowance left: %s.", m.by, game.SpellSpan(left-by)))
	return fmt.Sprintf("Granted, and everyone has been told the new deadline. Allowance left in this game: %s.", game.SpellSpan(left-by)), nil
}

// isExpected reports whether the step is for any of the writer's seats.
func isExpected(run *Run) bool {
	return slices.ContainsFunc(run.Game.PlayersAt(run.Writer.Address), run.Game.Expects)
}

// whyModeratorDecides is empty if the time is the writer's to take.
func whyModeratorDecides(run *Run, m moreTime) string {
	switch left := game.AllowanceLeft(run.Game, run.Writer.Address); {
	case !isExpected(run):
		return "This step expects no orders from you"
	case m.by.Nominal() > left:
		return fmt.Sprintf("That is beyond your allowance (left: %s)", game.SpellSpan(left))
	}
	return ""
}

func whyNoMoreTime(run *Run, m moreTime) string {
	asked := func(c *game.Participant) bool { return slices.Contains(c.Orders.Said, markOf(m)) }
	switch {
	case !run.Game.UnderWay():
		return "No step is open."
	case run.Game.Status == store.Paused:
		return "The game is paused, and there will be a fresh deadline when it resumes."
	case run.Game.Practice && m.by.Nominal() > game.AllowanceLeft(run.Game, run.Writer.Address):
		return "It is beyond your allowance (left: " + game.SpellSpan(game.AllowanceLeft(run.Game, run.Writer.Address)) + "), and a practice game has no moderator to ask."
	case run.Game.Current.Review:
		return "The step has closed, and no deadline is running for you."
	case !run.Has(Also) && slices.ContainsFunc(run.Game.PlayersAt(run.Writer.Address), asked):
		return "You have asked for it already, from another seat. To ask for as much again, add a line that says ALSO."
	case run.AnswersClosedStep() && !run.Released:
		return "Your mail answers a step that has closed. If you need more time for " + run.Game.Step + ", ask in reply to this mail."
	}
	return ""
}
