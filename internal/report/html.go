package report

import (
	"html"
	"html/template"
	"strings"

	"example.org/umpire/rules"
)

// Styles are inline, as webmail drops style sheets. They set no colour of text
// or page, and tint only translucently, so they suit light and dark alike.
const (
	accent    = "#4a86d8"
	hairline  = "1px solid rgba(128,128,128,.3)"
	fixedFont = "font-family:ui-monospace,Menlo,Consolas,monospace;"

	pageStyle       = "max-width:680px;font-family:system-ui,-apple-system,Roboto,Arial,sans-serif;font-size:16px;line-height:1.45;overflow-wrap:break-word"
	headingStyle    = "margin:26px 0 12px;padding-bottom:5px;border-bottom:2px solid " + accent + ";font-size:20px;line-height:1.25"
	subheadingStyle = "margin:22px 0 8px;font-size:17px;line-height:1.25"
	textStyle       = "margin:12px 0"
	alertStyle      = "margin:14px 0;padding:10px 12px;border:1px solid #d9922e;border-radius:6px;background:rgba(240,160,40,.15);font-weight:600"
	captionStyle    = "margin:14px 0 4px;font-size:14px;font-weight:600;opacity:.75"
	quoteStyle      = "margin:4px 0 14px;padding:8px 10px 8px 12px;border-left:4px solid " + accent + ";background:rgba(74,134,216,.1)"
	quoteLineStyle  = "text-indent:-16px;white-space:pre-wrap"
	barStyle        = "display:inline-block;width:16px;text-indent:0;color:" + accent
	listStyle       = "margin:12px 0;padding-left:22px"
	itemStyle       = "margin:3px 0"
	codeStyle       = "margin:12px 0;padding:10px 12px;border-radius:6px;background:rgba(128,128,128,.13);" + fixedFont + "font-size:13px;line-height:1.5"
	codeLineStyle   = "padding-left:2ch;text-indent:-2ch;white-space:pre-wrap"
	hintStyle       = codeLineStyle + ";opacity:.7"
	scrollerStyle   = "margin:12px 0;overflow-x:auto"
	tableStyle      = "border-collapse:collapse;font-size:14px;line-height:1.35;color:inherit;font-variant-numeric:tabular-nums"
	headStyle       = "padding:6px;background:rgba(128,128,128,.13)"
	cellStyle       = "padding:6px;border-bottom:" + hairline
	pictureStyle    = "display:block;max-width:100%;height:auto;border-radius:6px"
	legendStyle     = "margin:4px 0 14px;font-size:14px;opacity:.75"
	footerStyle     = "margin:26px 0 0;padding-top:8px;border-top:" + hairline + ";" + fixedFont + "font-size:12px;opacity:.65"
)

// HTML renders a document's blocks as a fragment for a mail or a page. It asks
// picture for the address of each picture in turn; one that has no address is
// named instead.
func HTML(doc rules.Document, picture func(rules.File) string) template.HTML {
	return template.HTML(fragment(doc, picture, "")) //nolint:gosec // htmlPage escapes every string of the document
}

func fragment(doc rules.Document, picture func(rules.File) string, footer string) string {
	p := htmlPage{source: picture}
	p.open("div", pageStyle)
	for _, block := range doc.Blocks {
		p.block(block)
	}
	if footer != "" {
		p.element("p", footerStyle, footer)
	}
	p.close("div")
	return p.String()
}

type htmlPage struct {
	strings.Builder
	source func(rules.File) string
}

func (p *htmlPage) block(b rules.Block) {
	switch b.Kind {
	case rules.HeadingBlock:
		p.element("h2", headingStyle, b.Text)
	case rules.SubheadingBlock:
		p.element("h3", subheadingStyle, b.Text)
	case rules.TextBlock:
		p.element("p", textStyle, b.Text)
	case rules.AlertBlock:
		p.element("p", alertStyle, b.Text)
	case rules.QuoteBlock:
		p.quote(b.Caption, b.Text)
	case rules.ListBlock:
		p.open("ul", listStyle)
		for _, item := range b.Lines {
			p.element("li", itemStyle, item)
		}
		p.close("ul")
	case rules.CodeBlock:
		p.code(b.Lines)
	case rules.TableBlock:
		p.table(newTable(b))
	case rules.PictureBlock:
		p.picture(b)
	}
}

func (p *htmlPage) markup(parts ...string) {
	for _, part := range parts {
		p.WriteString(part)
	}
}

func (p *htmlPage) open(tag, style string) { p.markup("<", tag, ` style="`, style, `">`) }
func (p *htmlPage) close(tag string)       { p.markup("</", tag, ">\n") }
func (p *htmlPage) text(s string)          { p.WriteString(html.EscapeString(s)) }

func (p *htmlPage) element(tag, style, text string) {
	p.open(tag, style)
	p.text(Line(text))
	p.close(tag)
}

// quote starts each line with a real bar, laid over the border, so that the
// words are still barred when a reply turns them back into text. A blockquote
// would be folded away as the history of a thread.
func (p *htmlPage) quote(caption, words string) {
	if caption != "" {
		p.element("p", captionStyle, caption)
	}
	p.open("div", quoteStyle)
	for _, line := range typedLines(words) {
		p.open("div", quoteLineStyle)
		p.markup(`<span aria-hidden="true" style="`, barStyle, `">`, bar, "</span>")
		p.text(line)
		p.close("div")
	}
	p.close("div")
}

// code gives each line an element, so that one too long for a phone hangs and
// is not taken for two.
func (p *htmlPage) code(lines []string) {
	p.open("div", codeStyle)
	for _, line := range lines {
		line = fixedLine(line)
		if strings.HasPrefix(line, bar) {
			p.open("div", hintStyle)
		} else {
			p.open("div", codeLineStyle)
		}
		p.text(line)
		if line == "" {
			p.markup("<br>")
		}
		p.close("div")
	}
	p.close("div")
}

func (p *htmlPage) table(t table) {
	p.open("div", scrollerStyle)
	p.open("table", tableStyle)
	if t.headings != nil {
		p.row(t, "th", headStyle, t.headings)
	}
	for _, row := range t.rows {
		p.row(t, "td", cellStyle, row)
	}
	p.close("table")
	p.close("div")
}

func (p *htmlPage) row(t table, tag, style string, cells []string) {
	p.markup(`<tr valign="top">`)
	for i, cell := range cells {
		align := "left"
		if t.columns[i].numeric {
			align = "right"
		}
		p.markup("<", tag, ` align="`, align, `" style="`, style, wrapping(t.columns[i], cell), `">`)
		p.text(cell)
		p.close(tag)
	}
	p.close("tr")
}

// wrapping keeps a narrow screen from squeezing a column to one word a line.
func wrapping(c column, cell string) string {
	const widestName = 14
	switch {
	case !strings.Contains(cell, " "):
		return ""
	case c.width <= widestName:
		return ";white-space:nowrap"
	}
	return ";min-width:9em"
}

func (p *htmlPage) picture(b rules.Block) {
	caption, src := Line(pictureCaption(b)), ""
	if b.Picture != nil && p.source != nil {
		src = p.source(*b.Picture)
	}
	if src == "" {
		p.element("p", legendStyle, "[Picture: "+caption+"]")
		return
	}
	p.markup(`<img src="`, html.EscapeString(src), `" alt="`, html.EscapeString(caption), `" style="`, pictureStyle, `">`)
	if b.Caption != "" {
		p.element("p", legendStyle, b.Caption)
	}
}
