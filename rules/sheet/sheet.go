// Package sheet reads tables as people save them from spreadsheets, and writes
// CSV that is safe to open in one.
//
// What is wrong with a table comes back as yamlfile.Faults, each with its line.
// A bad row costs only itself; a bad header costs the table.
package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// A Heading is a column that the reader of a sheet wants.
type Heading struct {
	Name     string
	Also     []string // its other spellings, the likeliest first
	Optional bool
}

// A Table is the rows of a sheet that was saved from a spreadsheet, pasted or typed.
type Table struct {
	Rows   []Row
	Unread []string // the columns that hold something, but were not wanted
}

// A Row has one cell for each wanted Heading, in the same order, without
// the spaces around it. The cells of a column that is absent are empty.
type Row struct {
	Line  int
	Cells []string
}

var separatorLine = lazy.Regexp(`(?i)^"?sep=([^"\n])"?[,;\t ]*\n`)

// Read reads a table in any common encoding, with commas, semicolons, tabs
// or bars between its cells. It passes over titles above the header, blank
// rows and repeats of the header. Its error is a Faults; the sound rows come
// with it, so that the caller can add their faults to the list.
func Read(data []byte, wanted ...Heading) (Table, error) {
	text := words.PlainText(data)
	if kind := foreignKind(data, text); kind != "" {
		return Table{}, yamlfile.Faults{{Message: "This is " + kind + ", not CSV. Open it in a spreadsheet and save it as CSV UTF-8."}}
	}
	separators := []string{",", ";", "\t", "|"}
	if m := separatorLine().FindStringSubmatch(text); m != nil {
		separators = []string{m[1]}
	}
	var best header
	for _, separator := range separators {
		if h := findHeader(scanner{text, separator, 1}, wanted); h.beats(best) {
			best = h
		}
	}
	switch {
	case strings.TrimSpace(text) == "":
		return Table{}, yamlfile.Faults{{Message: "The file is empty."}}
	case best.found == 0:
		return Table{}, yamlfile.Faults{{Message: fmt.Sprintf("No row names the columns. Put a header above the rest, with %s.", words.And(matchHeader(Row{}, wanted).missing))}}
	case len(best.missing) > 0:
		return Table{}, yamlfile.Faults{{Line: best.Line, Message: fmt.Sprintf("The header has no column called %s. Add or rename one.", words.Or(best.missing))}}
	case best.twice != "":
		return Table{}, yamlfile.Faults{{Line: best.Line, Message: fmt.Sprintf(`Two columns could be "%s". Remove or rename one.`, best.twice)}}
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

// A header is a row taken as the names of the columns.
type header struct {
	Row
	places  []int // of each wanted column, or -1
	found   int
	missing []string
	twice   string
	below   scanner
}

func (h header) beats(other header) bool {
	return h.found > 0 && (other.found == 0 || cmp.Or(len(other.missing)-len(h.missing), h.found-other.found) > 0)
}

// findHeader returns the first row that names every needed column, or else the
// one that comes closest.
func findHeader(s scanner, wanted []Heading) (best header) {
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
	headingRemark = lazy.Regexp(`\s*[(\[][^%]*[)\]]$`)
	headingSigns  = strings.NewReplacer("%", "percent", " #", "number") // "Wins %" is not "Wins"
)

func matchHeader(row Row, wanted []Heading) header {
	places := map[string][]int{}
	for i, cell := range row.Cells {
		name := words.Fold(headingSigns.Replace(headingRemark().ReplaceAllString(cell, "")))
		places[name] = append(places[name], i)
	}
	h := header{Row: row}
	for _, heading := range wanted {
		var at []int
		for _, name := range append([]string{heading.Name}, heading.Also...) {
			if at = places[words.Fold(name)]; at != nil {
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
	blankRow    = lazy.Regexp("^([-:+]*---[-:+]*|```\\w*)?$") // or Markdown's rule or fence
	splitNumber = lazy.Regexp(`(^|,)[1-9]\d{0,2},\d{3}(,|$)`)
)

// overflows reports whether a row is wider than the header. Empty cells at its
// end do not count, unless a bare 1,234 may have pushed them there.
func (h header) overflows(row Row) bool {
	return len(row.Cells) > len(h.Cells) && (strings.Join(row.Cells[len(h.Cells):], "") != "" ||
		splitNumber().MatchString(strings.Join(row.Cells, h.below.separator)))
}

func (h header) readRows() (table Table, err error) {
	var faults yamlfile.Faults
	filled := make([]bool, len(h.Cells))
	for h.below.text != "" {
		row, closed := h.below.row()
		switch all := strings.Join(row.Cells, ""); {
		case blankRow().MatchString(all), slices.Equal(row.Cells, h.Cells):
		case !closed:
			faults = append(faults, yamlfile.Fault{Line: row.Line, Message: "A quotation mark is opened and never closed. Close it or remove it."})
		case h.overflows(row):
			faults = append(faults, yamlfile.Fault{Line: row.Line, Message: fmt.Sprintf("This row has %d cells, but the header has %d. Put quotation marks around any cell that holds %q.", len(row.Cells), len(h.Cells), h.below.separator)})
		default:
			for i, cell := range row.Cells {
				if cell != "" {
					filled[i] = true
				}
			}
			table.Rows = append(table.Rows, h.pick(row))
		}
	}
	for i, name := range h.Cells {
		if filled[i] && !slices.Contains(h.places, i) {
			table.Unread = append(table.Unread, cmp.Or(words.Clip(name), fmt.Sprint("column ", i+1)))
		}
	}
	if faults != nil {
		return table, faults
	}
	return table, nil
}

// pick keeps the wanted cells of a row.
func (h header) pick(row Row) Row {
	cells := make([]string, len(h.places))
	for i, place := range h.places {
		if place >= 0 && place < len(row.Cells) {
			cells[i] = defusedFormula().ReplaceAllString(row.Cells[place], "$1$2")
		}
	}
	return Row{row.Line, cells}
}
