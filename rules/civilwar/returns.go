package civilwar

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/sheet"
	"example.org/umpire/rules/words"
	"example.org/umpire/rules/yamlfile"
)

// The returns are the table of every leader's place and condition, which the
// moderator gets with the worklist and may send back edited.
const returnsFile = "commanders.csv"

const mostReturnsBytes = 1 << 20

// The columns before the attributes'. A hex is written as two numbers, since a
// spreadsheet would take (14,31) for a negative amount.
const (
	nameColumn = iota
	sideColumn
	colColumn
	rowColumn
	turnColumn
	attributeColumns
)

var returnsHeadings = func() []sheet.Heading {
	headings := []sheet.Heading{
		nameColumn: {Name: "name", Also: []string{"commander", "leader", "general", "unit"}},
		sideColumn: {Name: "side", Optional: true},
		colColumn:  {Name: "column", Also: []string{"col", "x"}, Optional: true},
		rowColumn:  {Name: "row", Also: []string{"y"}, Optional: true},
		turnColumn: {Name: "turn", Optional: true},
	}
	for _, a := range attributes {
		headings = append(headings, sheet.Heading{Name: a.name, Also: append([]string{a.name + " percent"}, a.also...), Optional: true})
	}
	return headings
}()

func (g *game) returns() rules.File {
	shown := slices.DeleteFunc(slices.Clone(attributes), func(a *attribute) bool { return a == hexAttribute })
	rows := [][]string{{"name", "side", "column", "row", "turn"}}
	for _, a := range shown {
		rows[0] = append(rows[0], a.name)
	}
	for _, c := range g.Commanders.where(func(c *commander) bool { return !c.Aide }) {
		col, row, _ := strings.Cut(strings.Trim(showHex(g, c), "()"), ",")
		cells := []string{string(c.Name), c.Side, col, row, strconv.Itoa(g.lastClosed())}
		for _, a := range shown {
			cells = append(cells, a.show(g, c))
		}
		rows = append(rows, cells)
	}
	return rules.File{Name: returnsFile, Type: "text/csv", Data: sheet.Write(rows)}
}

// ReadFile claims every spreadsheet, even one that it cannot read: left loose,
// both armies' returns could go to a player along with a report.
func (m moderator) ReadFile(f rules.File) ([]rules.Order, error) {
	if isSaveAsText(f) { // or Umpire would offer to announce it
		return nil, errSaveAsText
	}
	if !slices.Contains([]string{".csv", ".tsv", ".xls", ".xlsx", ".ods"}, strings.ToLower(path.Ext(f.Name))) {
		return nil, rules.ErrOther
	}
	if f.Name == inForceFile { // some mail programs attach it again to a reply
		return nil, nil
	}
	if len(f.Data) > mostReturnsBytes {
		return nil, words.Refuse("A table has at most 1 MB. Save just the leaders' rows as CSV UTF-8.")
	}
	return m.readReturns(f.Data)
}

var (
	cellBreak = lazy.Regexp(`[,;\t|]|  +`)
	wideSpace = lazy.Regexp(`  +`)
	bareHex   = lazy.Regexp(`(?m)(^|,) *([(\[] *\d+ *, *\d+ *[)\]])`)
)

// readPasted reads a header and the rows below it, across empty lines.
func (m moderator) readPasted(l *rules.Line) ([]rules.Order, error) {
	if !headsReturns(l.Text) {
		return nil, rules.ErrOther
	}
	lines := []string{l.Text}
	for ahead, gap := *l, []string{}; ; {
		line, ok := ahead.Peek()
		if ok && strings.TrimSpace(line) == "" {
			gap = append(gap, "")
			ahead.Take()
			continue
		}
		if !ok || !cellBreak().MatchString(line) || ahead.AtOrder() || len(gap) > 0 && !m.startsWithName(line) {
			break
		}
		ahead.Take()
		*l, lines, gap = ahead, append(append(lines, gap...), line), nil
	}
	if !strings.ContainsAny(l.Text, ",;\t|") {
		// Tabs that became spaces: only a full row shows which cell is which.
		for i, line := range lines {
			lines[i] = wideSpace().ReplaceAllString(strings.TrimSpace(line), "\t")
			if line != "" && strings.Count(lines[i], "\t") != strings.Count(lines[0], "\t") {
				return nil, words.Refuse("The columns of this table are parted by spaces, and %.40q does not fill them all. Part the cells with commas.", line)
			}
		}
	}
	return m.readReturns([]byte(strings.Join(lines, "\n")))
}

func (m moderator) startsWithName(line string) bool {
	return slices.ContainsFunc(cellBreak().Split(strings.TrimSpace(line), 3), func(cell string) bool {
		return m.everyone().exactly(cell) != nil
	})
}

// headsReturns reports whether a line has the name column and another.
func headsReturns(line string) bool {
	cells := cellBreak().Split(line, 40)
	if len(cells) < 2 {
		return false
	}
	has := func(h sheet.Heading) bool {
		return slices.ContainsFunc(cells, func(cell string) bool {
			cell = words.Fold(cell)
			return cell == words.Fold(h.Name) || slices.Contains(h.Also, cell)
		})
	}
	return has(returnsHeadings[nameColumn]) && slices.ContainsFunc(returnsHeadings[colColumn:], has)
}

// readReturns makes an order of each row that changes something or is at fault.
func (m moderator) readReturns(data []byte) ([]rules.Order, error) {
	table, err := sheet.Read(bareHex().ReplaceAll(data, []byte(`$1"$2"`)), returnsHeadings...)
	faults, _ := errors.AsType[yamlfile.Faults](err)
	if len(table.Rows) == 0 && err != nil {
		return nil, words.Refuse("%v", err)
	}
	if len(table.Rows) == 0 {
		return nil, words.Refuse("This table has no rows under its header. A pasted row must not start with | or >.")
	} else if len(table.Rows) > mostCommanders {
		return nil, words.Refuse("A table has at most %d rows.", mostCommanders)
	}
	for _, row := range table.Rows {
		if err := m.game.checkCopy(row.Cells[turnColumn]); err != nil {
			return nil, err
		}
	}
	all, seen := m.everyone(), map[rules.Seat]int{}
	var orders []rules.Order
	for _, row := range table.Rows {
		order, err := m.readRow(all, row.Cells)
		if first := seen[order.who]; err == nil && first > 0 {
			err = words.Refuse("Row %d is for him too, and stands. Keep one row for each leader.", first)
		}
		if err != nil {
			faults = append(faults, yamlfile.Fault{Line: row.Line, Message: fmt.Sprintf("%.60s: %v", row.Cells[nameColumn], err)})
			continue
		}
		if seen[order.who] = row.Line; len(order.values) > 0 {
			orders = append(orders, order)
		}
	}
	orders = append(orders, returnsRead{len(table.Rows), len(orders), table.Unread})
	slices.SortStableFunc(faults, func(a, b yamlfile.Fault) int { return a.Line - b.Line })
	for _, fault := range faults {
		orders = append(orders, faultyRow(fault))
	}
	return orders, nil
}

func (m moderator) readRow(all *directory, cells []string) (order amendment, err error) {
	c, err := all.lookUpWhole(cells[nameColumn])
	if err != nil {
		return order, err
	}
	order.who, order.listed = c.Name, cells[turnColumn] != ""
	sent := c
	if order.listed {
		sent = cmp.Or(m.game.Listed.find(c.Name), c)
	}
	for i, a := range attributes {
		typed := cells[attributeColumns+i]
		if col, row := cells[colColumn], cells[rowColumn]; a == hexAttribute && col+row != "" {
			if typed != "" {
				return order, words.Refuse("Give a hex, or a column and row, but not both.")
			}
			typed = "(" + withoutDecimals(col) + "," + withoutDecimals(row) + ")"
		}
		if v := (attributeValue{a, typed}); typed != "" && v.differs(m.game, sent) && v.differs(m.game, c) {
			order.values = append(order.values, v)
		}
	}
	_, order.values, err = order.tried(m.game)
	return order, err
}

// returnsRead accounts for a table in the receipt, even if it changed nothing.
type returnsRead struct {
	rows, changed int
	unread        []string
}

func (returnsRead) Slot() rules.Slot { return rules.Setting() }
func (r returnsRead) String() string { return "A table of " + words.Count(r.rows, "row") }

func (r returnsRead) apply(*game, rules.Env) (rules.Outcome, error) {
	said := words.Count(r.changed, "leader") + " changed."
	if len(r.unread) > 0 {
		said += " These columns mean nothing to Umpire and were not read: " + words.And(r.unread) + "."
	}
	return answered(said)
}

// A faultyRow is refused by itself, so that the other rows stand.
type faultyRow yamlfile.Fault

func (faultyRow) Slot() rules.Slot { return rules.Setting() }
func (f faultyRow) String() string { return fmt.Sprintf("Row %d of the table", f.Line) }

func (f faultyRow) apply(*game, rules.Env) (rules.Outcome, error) { //nolint:unparam // every act has this signature
	return rules.Outcome{}, words.Refuse("%s, counting from its top, was not used. %s", f, f.Message)
}
