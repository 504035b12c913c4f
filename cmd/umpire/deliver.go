package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

func deliverCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "deliver [FILE]",
		Short: "Take one raw mail as if it had just arrived",
		Long: `Take one raw mail, from FILE or standard input, as if it had just arrived.

The exit code is 0 once the mail is stored, whatever it held. It is 75 if the
mail could not be stored, which asks a mail server to try again later.`,
		Example: `  umpire deliver reply.eml
  "|/usr/local/bin/umpire --data /var/lib/umpire deliver"    in a .forward file`,
		Args: takes("[FILE]"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := o.atClub(deliver)(cmd, args); err != nil {
				return exitError{exitTryLater, fmt.Errorf("the mail was not stored: %w", err)}
			}
			return nil
		},
	}
}

// deliver sets no limit: a mail that is too big is kept, and its sender told.
func deliver(cmd *cobra.Command, c *club, args []string) error {
	input, err := openInput(cmd, args)
	if err != nil {
		return err
	}
	defer input.Close()
	raw, err := io.ReadAll(input)
	if err != nil {
		return err
	}
	return c.referee.Deliver(cmd.Context(), raw)
}
