package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/report"
)

func gameOrdersCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "orders ID SEAT [FILE]",
		Short: "Enter orders for a seat, and print the receipt",
		Long: `Enter order text, from FILE or standard input, for a seat or for "moderator".
The journal says that the operator entered it. If any line is refused, the good
lines stand and the exit code is 1.`,
		Example: `  umpire game orders g1 "Star League" orders.txt
  echo "EXTEND 2d" | umpire game orders g1 moderator`,
		Args: takes("ID", "SEAT", "[FILE]"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			text, err := readInput(cmd, args[2:], int64(c.config.Limits.Text))
			if err != nil {
				return err
			}
			receipt, err := c.referee.Orders(cmd.Context(), args[0], args[1], text)
			cmd.Print(report.Plain(receipt.Document))
			if err == nil && receipt.Refused {
				return errors.New("not every line was accepted; the receipt says why")
			}
			return err
		}),
	}
}

func gameResolveCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "resolve ID",
		Short: "Close the open step now, as its deadline would",
		Long: `Close the open step now, as its deadline would. If umpire.yaml names a mailbox,
the step closes once serve has read it: within seconds if the daemon is running,
and otherwise at the next "umpire serve --once".`,
		Example: "  umpire game resolve g1",
		Args:    takes("ID"),
		RunE: o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
			summary, err := c.referee.Resolve(cmd.Context(), args[0])
			if err == nil {
				printStanding(cmd, summary)
			}
			return err
		}),
	}
}
