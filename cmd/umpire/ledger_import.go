package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/ledger"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/roster"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

var dateOrders = map[string]calendar.Order{"": 0, "day-first": calendar.DayFirst, "month-first": calendar.MonthFirst}

func ledgerImportCommand(o *options) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Take in a club's roster, saved from a spreadsheet as CSV",
		Long: `Take in a club's roster, saved from a spreadsheet as CSV. It needs the columns
name, email and points, and may have wins, losses, draws and last active.
All rows go in or none, and importing a file twice changes nothing.`,
		Example: "  umpire ledger import roster.csv --dry-run",
		Args:    takes("FILE"),
	}
	on := cmd.Flags().String("on", "today", "the `DATE` on which the roster stood so")
	dates := cmd.Flags().String("dates", "", "the `ORDER` of dates such as 3/4/2026: day-first or month-first")
	dry := cmd.Flags().Bool("dry-run", false, "show what would be recorded, and record nothing")
	cmd.RunE = o.atClub(func(cmd *cobra.Command, c *club, args []string) error {
		order, known := dateOrders[*dates]
		if !known {
			return wrongCall("--dates is day-first or month-first")
		}
		now := o.now.clock()
		day, err := pastDay(*on, now)
		if err != nil {
			return err
		}
		data, err := readInput(cmd, args, roster.MaxSize)
		if err != nil {
			return err
		}
		var plan roster.Plan
		err = ledger.Update(cmd.Context(), c.store, func(l *ledger.Ledger, change *store.Change) (err error) {
			if plan, err = roster.Import(data, order, l.Entries(), day, ledger.Today(now)); err != nil {
				return fmt.Errorf("nothing was imported:\n%w", err)
			}
			if !*dry && len(plan.Entries) > 0 {
				_, err = l.Record(change, now, ledger.Operator, plan.Entries...)
			}
			return err
		})
		if err == nil {
			printImport(cmd, plan, *dry)
		}
		return err
	})
	return cmd
}

func printImport(cmd *cobra.Command, plan roster.Plan, dry bool) {
	for _, remark := range plan.Remarks {
		cmd.PrintErrln("note:", report.Line(remark))
	}
	verb := "Imported"
	if dry {
		verb = "Would import"
		for _, entry := range plan.Entries {
			cmd.Println(report.Line(entry.String()))
		}
	}
	cmd.Printf("%s %s; the ledger already had %d.\n", verb, words.Count(len(plan.Entries), "member"), plan.Known)
}
