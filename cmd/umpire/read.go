package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/letter"
)

func readCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "read FILE",
		Short: "Print the newly written text of a raw mail",
		Long: `Print the newly written text of a raw mail as the order reader would get it,
and then its signature. This needs no data folder. FILE may be - for standard
input.

A line that begins with > is shown unless the mail itself makes it a quote. The
referee also leaves out those that it finds in earlier mail.`,
		Example: "  umpire read reply.eml",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			limits := config.DefaultLimits()
			raw, err := readInput(cmd, args, limits.Mail)
			if err != nil {
				return err
			}
			l, err := letter.Read(raw, letter.Limits{Mail: limits.Mail, Text: limits.Text, Nesting: limits.Nesting})
			if err != nil {
				return err
			}
			l.Unquote("")
			for _, text := range []string{l.Text, l.Signature} {
				if text != "" {
					cmd.Println(text)
				}
			}
			return nil
		},
	}
}
