package main

import "github.com/spf13/cobra"

func tickCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "tick",
		Short: "Do what the clock calls for: reminders and deadlines",
		Long: `Do what the clock calls for, taking it that all mail is in. This uses no
network: it goes with deliver. With a mailbox, use serve instead.`,
		Example: "  umpire --now 2027-03-04T12:01:00Z tick",
		Args:    takes(),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, _ []string) error {
			return c.referee.Tick(cmd.Context())
		}),
	}
}
