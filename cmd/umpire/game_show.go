package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/report"
)

func gameListCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the games",
		Args:  takes(),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, _ []string) error {
			games, err := c.store.Games(cmd.Context())
			if err != nil {
				return err
			}
			var rows [][]string
			for _, g := range games {
				rows = append(rows, []string{g.ID, g.System, string(g.Status), cmp.Or(g.Step, "-"), stamp(g.Deadline), g.Title})
			}
			return printTable(cmd, "ID\tSYSTEM\tSTATUS\tSTEP\tDEADLINE\tTITLE", rows, "There are no games.")
		}),
	}
}

func gameShowCommand(o *options) *cobra.Command {
	var (
		seat   string
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "show ID [--as SEAT] [--json]",
		Short: "Show a game as the moderator or a seat sees it",
		Example: `  umpire game show g1
  umpire game show g1 --as Kongo --json`,
		Args: takes("ID"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			// A script's empty variable must not open the moderator's secrets.
			if cmd.Flags().Changed("as") && seat == "" {
				return wrongCall("--as needs the name of a seat")
			}
			shown, err := c.referee.Show(cmd.Context(), args[0], seat, !asJSON)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, shown)
			}
			cmd.Print(report.Plain(shown.Report))
			return nil
		}),
	}
	cmd.Flags().StringVar(&seat, "as", "", "show only what `SEAT` may know")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON: id, system, step, deadline, awaiting, finished and state")
	return cmd
}
