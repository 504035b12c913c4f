package report

import (
	"html"
	"html/template"
	"strings"

	"example.org/umpire/rules"
)

// A mail's styles are inline, as webmail drops style sheets. They set no colour
// of text or page, and tint only translucently, so they suit light and dark alike.
const (
	accent    = "#4a86d8"
	hairline  = "1px solid rgba(128,128,128,.3)"
	fixedFont = "font-family:ui-monospace,Menlo,Consolas,monospace;"
	codeBox   = "margin:12px 0;padding:10px 12px;border-radius:6px;background:rgba(128,128,128,.13);" + fixedFont + "font-size:13px;line-height:1.5"
	codeLine  = "padding-left:2ch;text-indent:-2ch;white-space:pre-wrap"
)

// A style is a class in a page, and is written out in a mail.
type style struct{ class, inline string }

var (
	pageStyle       = style{"document", "max-width:680px;font-family:system-ui,-apple-system,Roboto,Arial,sans-serif;font-size:16px;line-height:1.45;overflow-wrap:break-word"}
	headingStyle    = style{"", "margin:26px 0 12px;padding-bottom:5px;border-bottom:2px solid " + accent + ";font-size:20px;line-height:1.25"}
	subheadingStyle = style{"", "margin:22px 0 8px;font-size:17px;line-height:1.25"}
	textStyle       = style{"", "margin:12px 0"}
	alertStyle      = style{"alert warn", "margin:14px 0;padding:10px 12px;border:1px solid #d9922e;border-radius:6px;background:rgba(240,160,40,.15);font-weight:600"}
	captionStyle    = style{"caption", "margin:14px 0 4px;font-size:14px;font-weight:600;opacity:.75"}
	quoteStyle      = style{"quote", "margin:4px 0 14px;padding:8px 10px 8px 12px;border-left:4px solid " + accent + ";background:rgba(74,134,216,.1)"}
	quoteLineStyle  = style{"", "text-indent:-16px;white-space:pre-wrap"}
	barStyle        = style{"", "display:inline-block;width:16px;text-indent:0;color:" + accent}
	listStyle       = style{"", "margin:12px 0;padding-left:22px"}
	itemStyle       = style{"", "margin:3px 0"}
	codeStyle       = style{"code", codeBox}
	codeLineStyle   = style{"", codeLine}
	hintStyle       = style{"muted", codeLine + ";opacity:.7"}
	scrollerStyle   = style{"", "margin:12px 0;overflow-x:auto"}
	tableStyle      = style{"", "border-collapse:collapse;font-size:14px;line-height:1.35;color:inherit;font-variant-numeric:tabular-nums"}
	headStyle       = style{"", "padding:6px;background:rgba(128,128,128,.13)"}
	cellStyle       = style{"", "padding:6px;border-bottom:" + hairline}
	pictureStyle    = style{"", "display:block;max-width:100%;height:auto;border-radius:6px"}
	legendStyle     = style{"legend", "margin:4px 0 14px;font-size:14px;opacity:.75"}
	linkStyle       = style{"", "margin:26px 0 0;font-size:14px;overflow-wrap:anywhere"}
	footerStyle     = style{"", "margin:26px 0 0;padding-top:8px;border-top:" + hairline + ";" + fixedFont + "font-size:12px;opacity:.65"}
)

// HTML renders a document's blocks as a fragment for a mail. It asks
// picture for the address of each picture in turn; one that has no address is
// named instead.
func HTML(doc rules.Document, picture func(rules.File) string) template.HTML {
	p := htmlPage{source: picture}
	return template.HTML(p.document(doc, "")) //nolint:gosec // htmlPage escapes every string of the document
}

type htmlPage struct {
	strings.Builder
	source func(rules.File) string
	web    bool   // for a page, which has a style sheet
	lean   bool   // for a long mail: see lean.go
	link   string // to the reader's private page
	limit  int    // if set, writing stops soon after so many bytes
}

func (p *htmlPage) full() bool { return p.limit > 0 && p.Len() > p.limit }

func (p *htmlPage) document(doc rules.Document, footer string) string {
	p.open("div", pageStyle)
	for _, block := range doc.Blocks {
		p.block(block)
	}
	if p.link != "" {
		// The address is also the text, so that it can be found in a reply that quotes it.
		link := html.EscapeString(p.link)
		p.open("p", linkStyle)
		p.markup(LinkCaption, `<br><a href="`, link, `">`, link, "</a>")
		p.close("p")
	}
	if footer != "" {
		p.element("p", footerStyle, footer)
	}
	p.close("div")
	return p.String()
}

func (p *htmlPage) block(b rules.Block) {
	if p.full() || p.lean && p.leanBlock(b) {
		return
	}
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
	if p.full() {
		return
	}
	for _, part := range parts {
		p.WriteString(part)
	}
}

func (p *htmlPage) open(tag string, s style) {
	switch {
	case !p.web:
		p.markup("<", tag, ` style="`, s.inline, `">`)
	case s.class != "":
		p.markup("<", tag, ` class="`, s.class, `">`)
	default:
		p.markup("<", tag, ">")
	}
}

func (p *htmlPage) close(tag string) { p.markup("</", tag, ">\n") }
func (p *htmlPage) text(s string)    { p.markup(html.EscapeString(s)) }

func (p *htmlPage) element(tag string, s style, text string) {
	p.open(tag, s)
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
		if !p.web {
			p.markup(`<span aria-hidden="true" style="`, barStyle.inline, `">`, bar, "</span>")
		}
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
	if p.web {
		p.webTable(t)
		return
	}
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

func (p *htmlPage) row(t table, tag string, s style, cells []string) {
	p.markup(`<tr valign="top">`)
	for i, cell := range cells {
		align := "left"
		if t.columns[i].numeric {
			align = "right"
		}
		p.markup("<", tag, ` align="`, align, `" style="`, s.inline, wrapping(t.columns[i], cell).inline, `">`)
		p.text(cell)
		p.close(tag)
	}
	p.close("tr")
}

// wrapping keeps a narrow screen from squeezing a column to one word a line.
func wrapping(c column, cell string) style {
	const widestName = 14
	switch {
	case !strings.Contains(cell, " "):
		return style{}
	case c.width <= widestName:
		return style{"name", ";white-space:nowrap"}
	}
	return style{"prose", ";min-width:9em"}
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
	if p.web {
		p.webPicture(src, caption)
	} else {
		p.markup(`<img src="`, html.EscapeString(src), `" alt="`, html.EscapeString(caption), `" style="`, pictureStyle.inline, `">`)
	}
	if b.Caption != "" {
		p.element("p", legendStyle, b.Caption)
	}
}
