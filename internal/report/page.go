package report

import (
	"cmp"
	"html"
	"html/template"
	"strings"

	"example.org/umpire/rules"
)

// Page renders a document as HTML does, but with classes in place of inline
// styles, which a strict page forbids.
func Page(doc rules.Document, picture func(rules.File) string) template.HTML {
	p := htmlPage{source: picture, web: true}
	return template.HTML(p.document(doc, "")) //nolint:gosec // htmlPage escapes every string of the document
}

// webTable takes the focus, so that the arrow keys can scroll it.
func (p *htmlPage) webTable(t table) {
	label := cmp.Or(strings.Trim(strings.Join(t.headings, ", "), ", "), "Table")
	p.markup(`<div class="scroller" tabindex="0" role="group" aria-label="`, html.EscapeString(label), `"><table>`)
	if t.headings != nil {
		p.markup("<thead>")
		p.webRow(t, "th", t.headings)
		p.close("thead")
	}
	p.markup("<tbody>")
	for _, row := range t.rows {
		p.webRow(t, "td", row)
	}
	p.markup("</tbody></table></div>\n")
}

func (p *htmlPage) webRow(t table, tag string, cells []string) {
	p.markup("<tr>")
	for i, cell := range cells {
		if t.columns[i].numeric {
			p.element(tag, style{class: "number"}, cell)
		} else {
			p.element(tag, wrapping(t.columns[i], cell), cell)
		}
	}
	p.close("tr")
}

// webPicture links a picture to itself at full size, if a browser would follow the link.
func (p *htmlPage) webPicture(src, caption string) {
	src = html.EscapeString(src)
	if strings.HasPrefix(src, "data:") {
		p.markup(`<p><img src="`, src, `" alt="`, html.EscapeString(caption), `"></p>`)
		return
	}
	p.markup(`<a class="picture" href="`, src, `"><img src="`, src, `" alt="`, html.EscapeString(caption), `">`,
		`<span>Tap or click to open at full size</span></a>`)
}
