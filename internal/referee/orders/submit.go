package orders

import (
	"time"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/deadline"
	"example.org/umpire/internal/referee/game"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

func submission(run *Run) *reader.Submission {
	status := run.Writer.Orders
	return &reader.Submission{
		Seat: run.Writer.Seat, Text: run.gameText, Files: maskFiles(run.Game, run.GameFiles()), Cancel: run.Has(Cancel), Pass: run.Has(Pass),
		Also: run.Has(Also), Mending: status.Mending, Stale: run.stale, Done: status.Done, Faulty: run.Receipt.hasRefusals(),
	}
}

// submit hands the game its part of the input.
func submit(run *Run) (rules.Outcome, error) {
	g, status := run.Game, &run.Writer.Orders
	if !run.FilesOrders() || !g.UnderWay() {
		return rules.Outcome{}, nil
	}
	if run.ComesLate() {
		return rules.Outcome{}, keepLate(run)
	}
	entry := &record.Entry{Kind: record.Orders, Orders: submission(run), Arrived: run.Input.Arrived}
	if run.forSeat {
		entry.By = game.ByModerator
	}
	verdict, err := g.Play(entry)
	if err != nil {
		return rules.Outcome{}, err
	}
	enterVerdict(run, verdict)
	status.Done = append(status.Done, verdict.Done...)
	if run.Has(Cancel) {
		status.Filed, status.Ready, status.Waits = false, false, false
	}
	status.Waits = (status.Waits || run.Has(Wait)) && !run.Has(NoWait)
	if verdict.Ready && !run.Writer.Moderates() {
		status.Filed, status.Ready, status.Mending = true, true, false
	}
	if verdict.Ready || run.Has(Cancel) || len(verdict.Filed) > 0 {
		status.Filings++
		// New orders have a new receipt, which needs its own time to be read.
		if g.Settings.Settle > 0 {
			g.Clock.ReadyAt = time.Time{}
		}
		dateOrders(run)
	}
	return verdict.Outcome, nil
}

// submitToCopy tries orders on a copy of the rules' game, with dice that mean nothing.
func submitToCopy(g *game.Game, s reader.Submission, arrived time.Time) (rules.Game, reader.Verdict, error) {
	copied, err := g.CopyOfRules()
	if err != nil {
		return nil, reader.Verdict{}, err
	}
	return copied, reader.Submit(copied, s, rules.Env{Dice: rules.NewDice(""), Arrived: arrived, Now: g.Tx.Now, Deadline: g.Clock.Deadline}), nil
}

// dateOrders notes when the input was written, so that an older mail cannot undo it.
func dateOrders(run *Run) {
	if status, in := &run.Writer.Orders, run.Input; in.Mail != nil {
		status.Dated = deadline.Later(status.Dated, in.Mail.Dated())
	} else if run.Game.By == game.ByWeb && !run.forSeat {
		status.Dated = deadline.Later(status.Dated, in.Arrived.Truncate(time.Second))
	}
}
