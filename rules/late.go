package rules

// A Reviewer is a Game that can still take a seat's sealed orders while the
// moderator reviews the step that they missed.
type Reviewer interface {
	// LateView is the seat's view as if that step were open, with nothing on file.
	LateView(Seat) View
	// TakeLate adds orders to the closed step. A refusal changes nothing.
	TakeLate(Seat, []Order, Env) error
}

// A reopened game shows the clerk the step under review, and keeps what is filed.
type reopened struct {
	Game
	reviewer Reviewer
	filed    []Order
}

func (r *reopened) View(seat Seat) View         { return r.reviewer.LateView(seat) }
func (r *reopened) File(_ Seat, orders []Order) { r.filed = orders }

func (*reopened) Act(Seat, Order, Env) (Outcome, error) {
	return Outcome{}, Refuse("The step has closed, and this would act at once, so it cannot be taken late.")
}

// submitLate is Submit for the step under review.
func submitLate(game Game, s Submission, env Env) Verdict {
	reviewer, ok := game.(Reviewer)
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
	verdict.Outcome.Reports = []Seat{Moderator}
	return verdict
}
