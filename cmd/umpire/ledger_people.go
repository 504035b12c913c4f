package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/rules/ranking"
	"example.org/umpire/rules/words"
)

func ledgerRegisterCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.Register}
	return o.recording(&cobra.Command{
		Use:     "register NAME ADDR",
		Short:   "Register a player or moderator, at 0 points",
		Example: `  umpire ledger register "Ann Lee" ann@example.org`,
		Args:    takes("NAME", "ADDR"),
	}, &e, func(args []string) error {
		e.Name, e.Who = args[0], args[1]
		return nil
	})
}

func ledgerNoteCommand(o *options) *cobra.Command {
	var e ranking.Entry
	cmd := &cobra.Command{
		Use:   "note ADDR still-here|back",
		Short: "Record a note that keeps someone active, or brings them back",
		Example: `  umpire ledger note ann@example.org still-here
  umpire ledger note bob@example.org back --explanation "moved house"`,
		Args: takes("ADDR", "still-here or back"),
	}
	cmd.Flags().StringVar(&e.Why, "explanation", "", "why they left a game without notice, as `TEXT`")
	return o.recording(cmd, &e, func(args []string) error {
		e.Who = args[0]
		switch words.Fold(args[1]) {
		case words.Fold("back"):
			e.Kind = ranking.Back
		case words.Fold("still-here"):
			e.Kind = ranking.StillHere
		default:
			return wrongCall("a note is still-here or back, not %.60q", args[1])
		}
		if e.Why != "" && e.Kind != ranking.Back {
			return wrongCall("only a back note takes --explanation")
		}
		return nil
	})
}

func ledgerAddressCommand(o *options) *cobra.Command {
	e := ranking.Entry{Kind: ranking.ChangeAddress}
	return o.recording(&cobra.Command{
		Use:     "address ADDR NEW-ADDR",
		Short:   "Change someone's address, keeping their points and games",
		Example: "  umpire ledger address ann@example.org ann@example.net",
		Args:    takes("ADDR", "NEW-ADDR"),
	}, &e, func(args []string) error {
		e.Who, e.Address = args[0], args[1]
		return nil
	})
}
