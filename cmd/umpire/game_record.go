package main

import (
	"strings"

	"github.com/spf13/cobra"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/record"
)

func gameExportCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "export ID",
		Short: "Write a game's record to standard output",
		Long: `Write a game's record, as JSON, to standard output. It holds every seat's
orders, so keep it from the players until the game is over. Only then does it
hold the seed, with which anyone can replay it.`,
		Example: "  umpire game export g1 > g1.json",
		Args:    takes("ID"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			data, err := c.referee.Export(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(data)
			return err
		}),
	}
}

func gameVerifyCommand() *cobra.Command {
	const largestRecord = 1 << 30
	return &cobra.Command{
		Use:   "verify FILE",
		Short: "Replay a game's record and report any difference",
		Long: `Check a record's seals and replay it from its seed. Any difference, even one
word of one order, gives exit code 1. This needs no data folder.`,
		Example: "  umpire game verify g1.json\n  umpire game export g1 | umpire game verify -",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := readInput(cmd, args, largestRecord)
			if err != nil {
				return err
			}
			finding, err := record.Verify(data, systems.All)
			if err == nil {
				cmd.Println(strings.TrimSpace(finding))
			}
			return err
		},
	}
}
