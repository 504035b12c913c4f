package report

import (
	"cmp"
	"strings"

	"example.org/umpire/rules"
)

const (
	columns = 72
	bar     = "| " // before people's words, which are then never read as orders
)

// Plain renders a document's blocks as text of 72 columns. Only code lines
// and links may be longer.
func Plain(doc rules.Document) string {
	var p plainPage
	for _, block := range doc.Blocks {
		if p.Len() > 0 && !block.Tight {
			p.line("")
		}
		p.block(block)
	}
	return p.String()
}

type plainPage struct{ strings.Builder }

func (p *plainPage) block(b rules.Block) {
	switch b.Kind {
	case rules.HeadingBlock:
		p.heading(b.Text, "=")
	case rules.SubheadingBlock:
		p.heading(b.Text, "-")
	case rules.TextBlock:
		p.paragraph("", "", b.Text)
	case rules.AlertBlock:
		p.paragraph("! ", "! ", b.Text)
	case rules.QuoteBlock:
		p.quote(b.Caption, b.Text)
	case rules.ListBlock:
		for _, item := range b.Lines {
			p.paragraph("- ", "  ", item)
		}
	case rules.CodeBlock:
		for _, line := range b.Lines {
			p.line(fixedLine(line))
		}
	case rules.TableBlock:
		p.table(newTable(b))
	case rules.PictureBlock:
		p.paragraph("", " ", "[Picture: "+pictureCaption(b)+"]")
	}
}

func (p *plainPage) line(s string) {
	p.WriteString(strings.TrimRight(s, " "))
	p.WriteByte('\n')
}

// paragraph wraps text behind one prefix on its first line and another on the rest.
func (p *plainPage) paragraph(first, rest, text string) {
	for _, line := range wrap(Line(text), columns-max(len(first), len(rest)), true) {
		p.line(first + line)
		first = rest
	}
}

func (p *plainPage) heading(text, rule string) {
	widest := len("---") // two dashes would start a signature
	for _, line := range wrap(Line(text), columns, false) {
		p.line(line)
		widest = max(widest, width(line))
	}
	p.line(strings.Repeat(rule, widest))
}

// quote cuts even links to fit: a mail program that wrapped one of these lines
// would leave its tail unbarred.
func (p *plainPage) quote(caption, words string) {
	if caption != "" {
		p.paragraph("", "", caption)
	}
	for _, typed := range typedLines(words) {
		for _, line := range wrap(typed, columns-len(bar), false) {
			p.line(bar + line)
		}
	}
}

const gutter = "  "

func (p *plainPage) table(t table) {
	total := -len(gutter)
	for _, c := range t.columns {
		total += len(gutter) + c.width
	}
	if total > columns {
		p.records(t)
		return
	}
	if t.headings != nil {
		p.row(t, t.headings)
		dashes := make([]string, len(t.columns))
		for i, c := range t.columns {
			dashes[i] = strings.Repeat("-", c.width)
		}
		p.row(t, dashes)
	}
	for _, row := range t.rows {
		p.row(t, row)
	}
}

func (p *plainPage) row(t table, cells []string) {
	padded := make([]string, len(cells))
	for i, cell := range cells {
		padding := strings.Repeat(" ", t.columns[i].width-width(cell))
		if t.columns[i].numeric {
			padded[i] = padding + cell
		} else {
			padded[i] = cell + padding
		}
	}
	p.line(strings.Join(padded, gutter))
}

// records sets a table that is too wide as one stack of fields for each row.
func (p *plainPage) records(t table) {
	for n, row := range t.rows {
		if n > 0 && len(row) > 2 {
			p.line("")
		}
		indent := ""
		for i, cell := range row {
			if cell == "" {
				continue
			}
			p.paragraph(indent, "    ", t.label(i)+cell)
			indent = "  "
		}
	}
}

func pictureCaption(b rules.Block) string {
	if b.Picture == nil {
		return b.Caption
	}
	return cmp.Or(b.Caption, b.Picture.Name)
}
