package report

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
)

// A table is a table block with clean cells, and as many in every row.
type table struct {
	headings []string // nil if it has none
	rows     [][]string
	columns  []column
}

type column struct {
	width   int
	numeric bool
}

func newTable(b rules.Block) table {
	count := len(b.Lines)
	for _, row := range b.Rows {
		count = max(count, len(row))
	}
	t := table{columns: make([]column, count)}
	if slices.ContainsFunc(b.Lines, func(heading string) bool { return heading != "" }) {
		t.headings = t.measure(b.Lines)
	}
	for _, row := range b.Rows {
		t.rows = append(t.rows, t.measure(row))
	}
	for i := range t.columns {
		t.columns[i].numeric = t.holdsNumbers(i)
	}
	return t
}

// measure cleans a row and widens the columns to hold it.
func (t table) measure(row []string) []string {
	cells := make([]string, len(t.columns))
	for i, cell := range row {
		cells[i] = Line(cell)
		t.columns[i].width = max(t.columns[i].width, width(cells[i]))
	}
	return cells
}

// holdsNumbers accepts figures such as -3, 1,200, 4/6 and 50%, among blanks
// and dashes.
func (t table) holdsNumbers(i int) bool {
	figures := false
	for _, row := range t.rows {
		if strings.Trim(row[i], "0123456789+-−–—.,/%") != "" {
			return false
		}
		figures = figures || strings.ContainsAny(row[i], "0123456789")
	}
	return figures
}

// label names a column before one of its cells, in a stacked record.
func (t table) label(i int) string {
	if t.headings == nil || t.headings[i] == "" {
		return ""
	}
	return t.headings[i] + ": "
}
