package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/report"
	"example.org/umpire/rules/fullthrust"
	"example.org/umpire/rules/words"
)

func fleetCommand() *cobra.Command {
	var points int
	cmd := group("fleet", "Check a Full Thrust fleet, or list the stock designs", fleetCheckCommand(&points), fleetStockCommand(&points))
	cmd.PersistentFlags().IntVar(&points, "points", fullthrust.FleetPoints, "the `LIMIT` on a fleet's cost")
	return cmd
}

func fleetCheckCommand(points *int) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check FILE",
		Short:   "Price a fleet, and name every rule that it breaks",
		Example: "  umpire fleet check red.yaml --points 1500",
		Args:    takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := readInput(cmd, args, config.DefaultLimits().Scenario)
			check := fullthrust.CheckFleet(data, *points)
			if err != nil {
				if !asJSON {
					return err
				}
				check.Problems = []string{err.Error()}
			}
			if asJSON {
				err = printJSON(cmd, check)
			} else {
				_, err = io.WriteString(cmd.OutOrStdout(), report.Plain(check.Report))
			}
			if err == nil && len(check.Problems) > 0 {
				return fmt.Errorf("%s has %s", args[0], words.Count(len(check.Problems), "fault"))
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, whether or not the fleet is legal")
	return cmd
}

func fleetStockCommand(points *int) *cobra.Command {
	var asYAML bool
	cmd := &cobra.Command{
		Use:     "stock",
		Short:   "List the stock designs, and a fleet made of them",
		Example: "  umpire fleet stock --yaml > red.yaml",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			doc, text := fullthrust.StockDesigns(*points)
			if !asYAML {
				text = report.Plain(doc)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	cmd.Flags().BoolVar(&asYAML, "yaml", false, "print the designs as a fleet file, to start your own from")
	return cmd
}
