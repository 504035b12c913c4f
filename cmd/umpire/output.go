package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"example.org/umpire/internal/report"
)

// printTable prints one row a line, however wide, for grep's sake. With no rows
// it says none instead, on standard error, so that a script reads nothing.
func printTable(cmd *cobra.Command, headings string, rows [][]string, none string) error {
	if len(rows) == 0 {
		cmd.PrintErrln(none)
		return nil
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, headings)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = report.Line(cell)
		}
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	return w.Flush()
}

func printJSON(cmd *cobra.Command, v any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// stamp writes a time as --now reads it.
func stamp(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.UTC().Format(time.RFC3339)
}
