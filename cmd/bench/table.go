package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// A row is one figure in the table.
type row struct {
	figure, own, against string
	ratio                float64 // 0 if there is none
	target, verdict      string
	note                 string // for below the table
}

// A unit formats a quantity.
type unit func(float64) string

func perSecond(rate float64) string { return fmt.Sprintf("%.0f/s", rate) }

func timeTaken(seconds float64) string {
	switch {
	case seconds < 0.1:
		return fmt.Sprintf("%.2f ms", seconds*1000)
	case seconds < 1:
		return fmt.Sprintf("%.0f ms", seconds*1000)
	}
	return fmt.Sprintf("%.1f s", seconds)
}

func compare(figure string, own, against float64, format unit) row {
	return row{figure: figure, own: format(own), against: format(against), ratio: own / against}
}

func (r row) atLeast(ratio float64) row { return r.judged(fmt.Sprint("≥ ", ratio), r.ratio >= ratio) }

func (r row) atMost(ratio float64) row { return r.judged(fmt.Sprint("≤ ", ratio), r.ratio <= ratio) }

func (r row) judged(target string, met bool) row {
	if r.target, r.verdict = target, "missed"; met {
		r.verdict = "met"
	}
	return r
}

// writeTable writes Markdown that also lines up in a terminal.
func writeTable(out io.Writer, rows []row) error {
	w := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	line := func(cells ...string) { fmt.Fprintf(w, "| %s\t|\n", strings.Join(cells, "\t| ")) }
	line("Figure", "Umpire", "Baseline", "Ratio", "Target", "Verdict")
	line("---", "---", "---", "---", "---", "---")
	for _, r := range rows {
		ratio := ""
		if r.ratio != 0 {
			ratio = fmt.Sprintf("%.2f", r.ratio)
		}
		line(r.figure, r.own, r.against, ratio, r.target, r.verdict)
	}
	gap := "\n"
	for _, r := range rows {
		if r.note != "" {
			fmt.Fprintf(w, "%s- %s\n", gap, r.note)
			gap = ""
		}
	}
	return w.Flush()
}
