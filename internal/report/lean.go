package report

import "example.org/umpire/rules"

// Lean markup styles a whole block, and not each of its lines or cells. It is
// plainer to look at, and a fraction of the size.
var (
	leanQuoteStyle = style{"", "margin:4px 0 14px;padding:8px 10px;background:rgba(74,134,216,.1);white-space:pre-wrap"}
	leanCodeStyle  = style{"", codeBox + ";white-space:pre-wrap"}
)

// leanBlock writes a block in lean markup, and reports whether its kind has any.
func (p *htmlPage) leanBlock(b rules.Block) bool {
	switch b.Kind {
	case rules.SubheadingBlock:
		p.bare("h3", b.Text)
	case rules.TextBlock:
		p.bare("p", b.Text)
	case rules.QuoteBlock:
		if b.Caption != "" {
			p.element("p", captionStyle, b.Caption)
		}
		p.leanLines(leanQuoteStyle, bar, typedLines(b.Text))
	case rules.ListBlock:
		p.markup("<ul>")
		for _, item := range b.Lines {
			p.bare("li", item)
		}
		p.close("ul")
	case rules.CodeBlock:
		p.leanLines(leanCodeStyle, "", b.Lines)
	case rules.TableBlock:
		p.leanTable(newTable(b))
	default:
		return false
	}
	return true
}

func (p *htmlPage) bare(tag, text string) {
	p.markup("<", tag, ">")
	p.text(Line(text))
	p.close(tag)
}

func (p *htmlPage) leanLines(s style, prefix string, lines []string) {
	p.open("div", s)
	for _, line := range lines {
		p.text(prefix + fixedLine(line))
		p.markup("<br>")
	}
	p.close("div")
}

func (p *htmlPage) leanTable(t table) {
	p.open("div", scrollerStyle)
	p.markup(`<table rules="rows" cellpadding="6" style="`, tableStyle.inline, `;text-align:left">`)
	if t.headings != nil {
		p.leanRow(t, "th", t.headings)
	}
	for _, row := range t.rows {
		p.leanRow(t, "td", row)
	}
	p.close("table")
	p.close("div")
}

func (p *htmlPage) leanRow(t table, tag string, cells []string) {
	p.markup("<tr>")
	for i, cell := range cells {
		if t.columns[i].numeric {
			p.markup("<", tag, " align=right>")
		} else {
			p.markup("<", tag, ">")
		}
		p.text(cell)
		p.markup("</", tag, ">")
	}
	p.close("tr")
}
