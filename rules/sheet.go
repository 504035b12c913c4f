package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Heading is a column that the reader of a sheet wants.
type Heading struct {
	Name     string
	Also     []string // its other spellings, the likeliest first
	Optional bool
}

// A Sheet is a table that was saved from a spreadsheet, pasted or typed.
type Sheet struct {
	Rows   []SheetRow
	Unread []string // the columns that hold something, but were not wanted
}

// A SheetRow has one cell for each wanted Heading, in the same order, without
// the spaces around it. The cells of a column that is absent are empty.
type SheetRow struct {
	Line  int
	Cells []string
}

var separatorLine = regexp.MustCompile(`(?i)^"?sep=([^"\n])"?[,;\t ]*\n`)

// ReadSheet reads a table in any common encoding, with commas, semicolons, tabs
// or bars between its cells. It passes over titles above the header, blank
// rows and repeats of the header. Its error is a Faults; the sound rows come
// with it, so that the caller can add their faults to the list.
func ReadSheet(data []byte, wanted ...Heading) (Sheet, error) {
	text := PlainText(data)
	if kind := foreignKind(data, text); kind != "" {
		return Sheet{}, Faults{{Message: "This is " + kind + ", not CSV. Open it in a spreadsheet and save it as CSV UTF-8."}}
	}
	separators := []string{",", ";", "\t", "|"}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		separators = []string{m[1]}
	}
	var best sheetHeader
	for _, separator := range separators {
		if h := findHeader(sheetScanner{text, separator, 1}, wanted); h.beats(best) {
			best = h
		}
	}
	switch {
	case strings.TrimSpace(text) == "":
		return Sheet{}, Faults{{Message: "The file is empty."}}
	case best.found == 0:
		return Sheet{}, Faults{{Message: fmt.Sprintf("No row names the columns. Put a header above the rest, with %s.", And(matchHeader(SheetRow{}, wanted).missing))}}
	case len(best.missing) > 0:
		return Sheet{}, Faults{{best.Line, fmt.Sprintf("The header has no column called %s. Add or rename one.", Or(best.missing))}}
	case best.twice != "":
		return Sheet{}, Faults{{best.Line, fmt.Sprintf(`Two columns could be "%s". Remove or rename one.`, best.twice)}}
	}
	return best.readRows()
}

// foreignKind names a file that is not plain text.
func foreignKind(data []byte, text string) string {
	zipped := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	switch {
	case zipped && bytes.Contains(data, []byte("opendocument.spreadsheet")):
		return "an OpenDocument spreadsheet (.ods)"
	case zipped && bytes.Contains(data, []byte("xl/")):
		return "an Excel workbook (.xlsx)"
	case zipped, bytes.HasPrefix(data, []byte("\x1f\x8b")):
		return "a compressed file"
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "an Excel workbook (.xls)"
	case strings.Contains(text, "\x00"):
		return "a binary file"
	}
	return ""
}

// A sheetHeader is a row taken as the names of the columns.
type sheetHeader struct {
	SheetRow
	places  []int // of each wanted column, or -1
	found   int
	missing []string
	twice   string
	below   sheetScanner
}

func (h sheetHeader) beats(other sheetHeader) bool {
	return h.found > 0 && (other.found == 0 || cmp.Or(len(other.missing)-len(h.missing), h.found-other.found) > 0)
}

// findHeader returns the first row that names every needed column, or else the
// one that comes closest.
func findHeader(s sheetScanner, wanted []Heading) (best sheetHeader) {
	const mostTitleRows = 200
	for n := 0; n <= mostTitleRows && s.text != "" && (best.found == 0 || len(best.missing) > 0); n++ {
		row, _ := s.row()
		if h := matchHeader(row, wanted); h.beats(best) {
			best, best.below = h, s
		}
	}
	return best
}

var (
	headingRemark = regexp.MustCompile(`\s*[(\[][^%]*[)\]]$`)
	headingSigns  = strings.NewReplacer("%", "percent", " #", "number") // "Wins %" is not "Wins"
)

func matchHeader(row SheetRow, wanted []Heading) sheetHeader {
	places := map[string][]int{}
	for i, cell := range row.Cells {
		name := Fold(headingSigns.Replace(headingRemark.ReplaceAllString(cell, "")))
		places[name] = append(places[name], i)
	}
	h := sheetHeader{SheetRow: row}
	for _, heading := range wanted {
		var at []int
		for _, name := range append([]string{heading.Name}, heading.Also...) {
			if at = places[Fold(name)]; at != nil {
				h.found++
				break
			}
		}
		if len(at) > 1 {
			h.twice = heading.Name
		} else if at == nil && !heading.Optional {
			h.missing = append(h.missing, `"`+heading.Name+`"`)
		}
		h.places = append(h.places, append(at, -1)[0])
	}
	return h
}

var (
	blankRow    = regexp.MustCompile("^([-:+]*---[-:+]*|```\\w*)?$") // or Markdown's rule or fence
	splitNumber = regexp.MustCompile(`(^|,)[1-9]\d{0,2},\d{3}(,|$)`)
)

// overflows reports whether a row is wider than the header. Empty cells at its
// end do not count, unless a bare 1,234 may have pushed them there.
func (h sheetHeader) overflows(row SheetRow) bool {
	return len(row.Cells) > len(h.Cells) && (strings.Join(row.Cells[len(h.Cells):], "") != "" ||
		splitNumber.MatchString(strings.Join(row.Cells, h.below.separator)))
}

func (h sheetHeader) readRows() (sheet Sheet, err error) {
	var faults Faults
	filled := make([]bool, len(h.Cells))
	for h.below.text != "" {
		row, closed := h.below.row()
		switch all := strings.Join(row.Cells, ""); {
		case blankRow.MatchString(all), slices.Equal(row.Cells, h.Cells):
		case !closed:
			faults = append(faults, Fault{row.Line, "A quotation mark is opened and never closed. Close it or remove it."})
		case h.overflows(row):
			faults = append(faults, Fault{row.Line, fmt.Sprintf("This row has %d cells, but the header has %d. Put quotation marks around any cell that holds %q.", len(row.Cells), len(h.Cells), h.below.separator)})
		default:
			for i, cell := range row.Cells {
				if cell != "" {
					filled[i] = true
				}
			}
			sheet.Rows = append(sheet.Rows, h.pick(row))
		}
	}
	for i, name := range h.Cells {
		if filled[i] && !slices.Contains(h.places, i) {
			sheet.Unread = append(sheet.Unread, cmp.Or(clip(name), fmt.Sprint("column ", i+1)))
		}
	}
	if faults != nil {
		return sheet, faults
	}
	return sheet, nil
}

// pick keeps the wanted cells of a row.
func (h sheetHeader) pick(row SheetRow) SheetRow {
	cells := make([]string, len(h.places))
	for i, place := range h.places {
		if place >= 0 && place < len(row.Cells) {
			cells[i] = defusedFormula.ReplaceAllString(row.Cells[place], "$1$2")
		}
	}
	return SheetRow{row.Line, cells}
}

// A sheetScanner cuts text into rows. Package csv will not do: it either
// refuses the quotes in `"Ace" Lee`, or lets an unclosed one swallow rows.
type sheetScanner struct {
	text, separator string
	line            int
}

var quotedCell = regexp.MustCompile(`^ *"((?:[^"]|"")*)" *`)

// row returns the next row, and whether all its quotes were closed.
func (s *sheetScanner) row() (row SheetRow, closed bool) {
	row.Line, closed = s.line, true
	for more := true; more; {
		end := s.cellEnd(0)
		cell := s.text[:end]
		if strings.HasPrefix(strings.TrimLeft(cell, " "), `"`) {
			if m := quotedCell.FindStringSubmatch(s.text); m != nil && s.cellEnd(len(m[0])) == len(m[0]) {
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

func (s *sheetScanner) cellEnd(from int) int {
	if i := strings.IndexAny(s.text[from:], s.separator+"\n"); i >= 0 {
		return from + i
	}
	return len(s.text)
}

// A formula may start a cell or, for a spreadsheet that expects another
// separator, any part of one.
const cellStart, formulaStart = `(^|[;\t\n])`, `(['"\pZ]*[-=+@＝＋－＠])`

var (
	liveFormula    = regexp.MustCompile(cellStart + formulaStart)
	defusedFormula = regexp.MustCompile(cellStart + `'` + formulaStart)
	signedNumber   = regexp.MustCompile(`^[-+]\d+(\.\d+)?$`)
)

// WriteSheet writes CSV that spreadsheets open with its accents intact. Text
// that they would run as a formula gets an apostrophe in front, which ReadSheet
// takes off again. Spaces around a cell are dropped.
func WriteSheet(rows [][]string) []byte {
	out := []byte("\ufeff") // without it, Excel assumes a Windows code page
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				out = append(out, ',')
			}
			if cell = strings.TrimSpace(lineEnds.Replace(cell)); !signedNumber.MatchString(cell) {
				cell = liveFormula.ReplaceAllString(cell, "$1'$2")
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
