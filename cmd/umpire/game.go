package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/referee"
	"example.org/umpire/rules/words"
)

func gameCommand(o *options) *cobra.Command {
	return group("game", "Start, play, inspect and audit games",
		gameNewCommand(o), gameListCommand(o), gameShowCommand(o), gameOrdersCommand(o),
		gameResolveCommand(o), gameResumeCommand(o), gameExportCommand(o), gameVerifyCommand())
}

// printStanding says where a game is after a command has moved it.
func printStanding(cmd *cobra.Command, s referee.Summary) {
	if s.Finished {
		cmd.Printf("%s is finished.\n", s.ID)
		return
	}
	cmd.Printf("%s is at step %s.\n", s.ID, s.Step)
	if s.Closing {
		cmd.Println(`It closes once "umpire serve" has read the mailbox, where an order may be waiting.`)
		return
	}
	if s.Deadline != nil {
		cmd.Printf("Deadline: %s.\n", calendar.Spell(*s.Deadline))
	}
	if len(s.Awaiting) > 0 {
		cmd.Printf("Awaiting: %s.\n", words.And(s.Awaiting))
	}
}
