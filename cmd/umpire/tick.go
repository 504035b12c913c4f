package main

import "github.com/spf13/cobra"

func tickCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "tick",
		Short: "Do what the clock calls for: reminders and deadlines",
		Long: `Do what the clock calls for, and delete old mail. This uses no network: it goes
with deliver. If umpire.yaml names a mailbox, where an order may be waiting, it
leaves reminders and deadlines to serve.`,
		Example: "  umpire --now 2027-03-04T12:01:00Z tick",
		Args:    takes(),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, _ []string) error {
			if c.config.HasMailbox() {
				cmd.Println(`This club has a mailbox, so reminders and deadlines are left to "umpire serve".`)
			}
			return c.referee.Tick(cmd.Context())
		}),
	}
}
