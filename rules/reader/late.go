package reader

import (
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A reopened game shows the submitter the step under review, and keeps what is filed.
type reopened struct {
	rules.Game
	reviewer rules.Reviewer
	filed    []rules.Order
}

func (r *reopened) View(seat rules.Seat) rules.View         { return r.reviewer.LateView(seat) }
func (r *reopened) File(_ rules.Seat, orders []rules.Order) { r.filed = orders }

func (*reopened) Act(rules.Seat, rules.Order, rules.Env) (rules.Outcome, error) {
	return rules.Outcome{}, words.Refuse("The step has closed, and this would act at once, so it cannot be taken late.")
}

// submitLate is Submit for the step under review.
func submitLate(game rules.Game, s Submission, env rules.Env) Verdict {
	reviewer, ok := game.(rules.Reviewer)
	if !ok || !game.Step().Review {
		return Verdict{Text: s.Text, Refused: []Problem{{Text: s.Text, Reason: "Late orders are taken only during review."}}}
	}
	step := &reopened{Game: game, reviewer: reviewer}
	verdict := Submit(step, Submission{Seat: s.Seat, Text: s.Text, Files: s.Files}, env)
	if len(step.filed) == 0 {
		return verdict
	}
	if err := reviewer.TakeLate(s.Seat, step.filed, env); err != nil {
		verdict.Refused = append(verdict.Refused, Problem{Text: step.filed[0].String(), Reason: err.Error()})
		verdict.Filed = nil
		return verdict
	}
	verdict.Outcome.Reports = []rules.Seat{rules.Moderator}
	return verdict
}
