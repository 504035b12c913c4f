// Package roster brings the spreadsheet that a club kept by hand into the
// ranking ledger. If any row is at fault, every fault is named with its line
// and no row is taken.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/umpire/internal/calendar"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules/sheet"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// MaxSize is the most bytes that a roster may have.
const MaxSize = 4 << 20

// A Roster is a club's list of members.
type Roster struct {
	Members []Member
	Remarks []string // what was left out or assumed, for staff to check
}

// A Member is one row.
type Member struct {
	scenario.Person
	Line                        int
	Points, Wins, Losses, Draws int
	LastActive                  time.Time // zero if not given
	Status                      string    // as the sheet has it; the ledger works out its own
}

const (
	nameCell = iota
	emailCell
	pointsCell
	winsCell
	lossesCell
	drawsCell
	activeCell
	statusCell
)

var headings = []sheet.Heading{
	nameCell:   {Name: "name", Also: []string{"full name", "player name", "member name", "player", "member"}},
	emailCell:  {Name: "email", Also: []string{"email address", "mail address", "mail", "address"}},
	pointsCell: {Name: "points", Also: []string{"total points", "ranking points", "rank points", "pts", "score"}},
	winsCell:   {Name: "wins", Also: []string{"games won", "won", "win", "w"}, Optional: true},
	lossesCell: {Name: "losses", Also: []string{"games lost", "lost", "loss", "l"}, Optional: true},
	drawsCell:  {Name: "draws", Also: []string{"games drawn", "drawn", "draw", "ties", "tied", "d"}, Optional: true},
	activeCell: {Name: "last active", Also: []string{"last activity", "last active date", "last played", "last game", "last seen"}, Optional: true},
	statusCell: {Name: "status", Optional: true},
}

// Read reads a roster. The order of its dates may be zero, to go by the dates
// themselves. Its error is a yamlfile.Faults, and comes with the members whose
// rows are sound.
func Read(data []byte, today time.Time, order calendar.Order) (Roster, error) {
	table, err := sheet.Read(data, headings...)
	r := reader{lineOf: map[string]int{}}
	r.faults, _ = errors.AsType[yamlfile.Faults](err)
	if len(table.Unread) > 0 {
		r.Remarks = append(r.Remarks, "Columns not imported: "+words.And(table.Unread)+".")
	}
	var dates []string
	for _, row := range table.Rows {
		dates = append(dates, row.Cells[activeCell])
	}
	r.dates = calendar.ColumnOf(dates, today)
	r.dates.Order = cmp.Or(order, r.dates.Order)
	for _, row := range table.Rows {
		if r.isTotal(row) {
			r.remark(row, "Left out as a row of totals.")
		} else {
			r.member(row)
		}
	}
	if len(r.Members) == 0 && len(r.faults) == 0 {
		return Roster{}, yamlfile.Faults{{Message: "Nobody is listed under the header."}}
	}
	return r.Roster, inOrder(r.faults)
}

// inOrder sorts faults by line. With none, it returns nil.
func inOrder(faults yamlfile.Faults) error {
	if len(faults) == 0 {
		return nil
	}
	slices.SortStableFunc(faults, func(a, b yamlfile.Fault) int { return a.Line - b.Line })
	return faults
}

type reader struct {
	Roster
	faults yamlfile.Faults
	dates  calendar.Column
	lineOf map[string]int // by address
	points int            // the sum so far
}

func (r *reader) fault(row sheet.Row, format string, args ...any) {
	r.faults = append(r.faults, yamlfile.Fault{Line: row.Line, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) remark(row sheet.Row, format string, args ...any) {
	r.Remarks = append(r.Remarks, remarkOn(row.Line, format, args...))
}

func remarkOn(line int, format string, args ...any) string {
	return fmt.Sprintf("Line %d: ", line) + fmt.Sprintf(format, args...)
}

var totalWords = []string{"total", "totals", "grandtotal", "subtotal", "sum", "average", "mean"}

// isTotal reports whether a row has no address, and either is labelled as a
// total or, having no name, holds the sum of the points above it.
func (r *reader) isTotal(row sheet.Row) bool {
	name, email := row.Cells[nameCell], row.Cells[emailCell]
	if name == "" && email == "" {
		n, err := wholeNumber(row.Cells[pointsCell])
		return err == nil && n == r.points && len(r.Members) > 0
	}
	return !strings.Contains(name+email, "@") && slices.Contains(totalWords, words.Fold(cmp.Or(name, email)))
}

func (r *reader) member(row sheet.Row) {
	before := len(r.faults)
	m := Member{
		Person: r.person(row), Line: row.Line, Status: row.Cells[statusCell],
		Points: r.count(row, pointsCell), Wins: r.count(row, winsCell), Losses: r.count(row, lossesCell), Draws: r.count(row, drawsCell),
	}
	if cell := row.Cells[activeCell]; !blank(cell) {
		var err error
		if m.LastActive, err = r.dates.Parse(cell); err != nil {
			r.fault(row, "Last active: %v", err)
		}
	}
	if r.points += m.Points; len(r.faults) == before {
		r.Members = append(r.Members, m)
	}
}

func (r *reader) person(row sheet.Row) scenario.Person {
	const longestName = 100
	email := row.Cells[emailCell]
	p, err := scenario.ParsePerson(strings.TrimPrefix(strings.ToLower(email), "mailto:"))
	p.Name = strings.Join(strings.Fields(norm.NFC.String(row.Cells[nameCell])), " ")
	switch {
	case p.Name == "":
		r.fault(row, "The name is missing. Fill it in, or remove the row.")
	case strings.Contains(row.Cells[nameCell], "\n") && strings.Contains(p.Name, "@"):
		r.fault(row, "The name runs on into the rows below. Look for a stray quotation mark.")
	case utf8.RuneCountInString(p.Name) > longestName:
		r.fault(row, `The name "%.30s..." is too long. Shorten it to %d letters.`, p.Name, longestName)
	}
	switch first := r.lineOf[p.Address]; {
	case email == "":
		r.fault(row, "The address is missing. Fill it in, or remove the row.")
	case err != nil:
		r.fault(row, "%v", err)
	case first != 0:
		r.fault(row, "%s is also on line %d. Keep one row for each address.", p.Address, first)
	default:
		r.lineOf[p.Address] = row.Line
	}
	return p
}

func (r *reader) count(row sheet.Row, column int) int {
	cell := row.Cells[column]
	if blank(cell) {
		if column == pointsCell {
			r.remark(row, "No points are given, so they are 0.")
		}
		return 0
	}
	n, err := wholeNumber(cell)
	if err != nil {
		r.fault(row, "Under %s, %v.", headings[column].Name, err)
	} else if oneMark().MatchString(cell) {
		r.remark(row, `Under %s, "%s" is read as %d.`, headings[column].Name, cell, n)
	}
	return n
}

// blank reports whether a cell is empty, or says that it is.
func blank(cell string) bool {
	return slices.Contains([]string{"", "-", "--", "n/a", "na", "none", "null", "never"}, strings.ToLower(words.Straighten(cell)))
}
