package sheet

import (
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A formula may start a cell or, for a spreadsheet that expects another
// separator, any part of one.
const cellStart, formulaStart = `(^|[;\t\n])`, `(['"\pZ]*[-=+@＝＋－＠])`

var (
	liveFormula    = lazy.Regexp(cellStart + formulaStart)
	defusedFormula = lazy.Regexp(cellStart + `'` + formulaStart)
	signedNumber   = lazy.Regexp(`^[-+]\d+(\.\d+)?$`)
)

// Write writes CSV that spreadsheets open with its accents intact. Text
// that they would run as a formula gets an apostrophe in front, which Read
// takes off again. Spaces around a cell are dropped.
func Write(rows [][]string) []byte {
	out := []byte("\ufeff") // without it, Excel assumes a Windows code page
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				out = append(out, ',')
			}
			if cell = strings.TrimSpace(words.UnixLines(cell)); !signedNumber().MatchString(cell) {
				cell = liveFormula().ReplaceAllString(cell, "$1'$2")
			}
			if strings.ContainsAny(cell, "\",;|\t\n") {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			out = append(out, cell...)
		}
		out = append(out, "\r\n"...)
	}
	return out
}
