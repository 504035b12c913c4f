package main

import (
	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/doctor"
)

func doctorCommand(o *options) *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Try the mail settings and say what to mend",
		Long:  "Log in to both mail servers, send the game address a mail, read it back, and\nsay what to mend.",
		Args:  takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.Load(o.data)
			if err != nil {
				return err
			}
			for _, warning := range append(cfg.Exposed(o.data), cfg.Web.Warnings()...) {
				cmd.Println("WARN ", warning)
			}
			return doctor.Run(cmd.Context(), cfg, cmd.OutOrStdout())
		},
	}
}
