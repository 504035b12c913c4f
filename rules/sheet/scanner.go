package sheet

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

// A scanner cuts text into rows. Package csv will not do: it either
// refuses the quotes in `"Ace" Lee`, or lets an unclosed one swallow rows.
type scanner struct {
	text, separator string
	line            int
}

var quotedCell = lazy.Regexp(`^ *"((?:[^"]|"")*)" *`)

// row returns the next row, and whether all its quotes were closed.
func (s *scanner) row() (row Row, closed bool) {
	row.Line, closed = s.line, true
	for more := true; more; {
		end := s.cellEnd(0)
		cell := s.text[:end]
		if strings.HasPrefix(strings.TrimLeft(cell, " "), `"`) {
			if m := quotedCell().FindStringSubmatch(s.text); m != nil && s.cellEnd(len(m[0])) == len(m[0]) {
				cell, end = strings.ReplaceAll(m[1], `""`, `"`), len(m[0]) // RFC 4180, 2.7
			} else if strings.Count(cell, `"`)%2 == 1 {
				closed = false
			}
		}
		row.Cells = append(row.Cells, strings.TrimSpace(cell))
		s.line += strings.Count(cell, "\n")
		s.text, more = strings.CutPrefix(s.text[end:], s.separator)
	}
	s.text = strings.TrimPrefix(s.text, "\n")
	s.line++
	return row, closed
}

func (s *scanner) cellEnd(from int) int {
	if i := strings.IndexAny(s.text[from:], s.separator+"\n"); i >= 0 {
		return from + i
	}
	return len(s.text)
}
