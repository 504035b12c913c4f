package letter

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.org/umpire/rules/lazy"
)

// maxOpen is as deep as browsers nest elements.
const maxOpen = 512

var metaTag = lazy.Regexp(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// metaCharset is the charset that a page claims for itself.
func metaCharset(data []byte) string {
	m := metaTag().FindSubmatch(data[:min(len(data), 4096)])
	if m == nil || bytes.HasPrefix(bytes.ToLower(m[1]), []byte("utf-16")) { // the tag was just read as ASCII
		return ""
	}
	return string(m[1])
}

// withoutPastedPictures empties data URLs, which may run to megabytes.
func withoutPastedPictures(data []byte) []byte {
	var kept []byte
	for {
		before, after, found := bytes.Cut(data, []byte(`src="data:`))
		_, rest, closed := bytes.Cut(after, []byte(`"`))
		if !found || !closed {
			break
		}
		kept, data = append(kept, before...), rest
	}
	if kept == nil {
		return data
	}
	return append(kept, data...)
}

// A renderer lays HTML out in the lines that its writer saw. It reads tokens,
// not a tree, so that memory follows the text kept and not the markup.
type renderer struct {
	page   *page
	styles styleSheet
	open   []element // never empty

	// The line so far.
	text   []byte
	struck []byte // the words struck out since the last that were not
	extras *extras
	style  inherited

	// What is due before the next word.
	space   bool
	mark    string // of a list item
	newLine bool   // in a cell, where the next cell may yet cancel it
	gap     bool   // a blank line

	emptyCell bool
	anchor    []byte // the text of the open link
	lastQuote int    // the number of lines up to the last quoted one
}

func (pg *page) readHTML(r io.Reader) {
	out := renderer{page: pg, styles: styleSheet{}, open: []element{{}}}
	z := html.NewTokenizer(r)
	z.SetMaxBuf(maxLine)
	for !pg.full {
		switch z.Next() {
		case html.ErrorToken:
			out.endLine()
			pg.full = pg.full || !errors.Is(z.Err(), io.EOF)
			return
		case html.TextToken:
			out.take(z.Text())
		case html.StartTagToken, html.SelfClosingTagToken:
			out.start(z)
		case html.EndTagToken:
			name, _ := z.TagName()
			out.end(atom.Lookup(name))
		case html.CommentToken, html.DoctypeToken:
		}
	}
}

func (r *renderer) top() *element { return &r.open[len(r.open)-1] }

// take deals with the text between two tags.
func (r *renderer) take(text []byte) {
	switch e := r.top(); {
	case e.tag == atom.Style:
		r.styles.read(string(text))
	case e.unseen(), r.page.skips(e.depth):
	case e.wordMark:
		if mark := strings.TrimSpace(string(text)); mark != "" {
			r.mark = wordMark(mark)
		}
	default:
		if len(r.anchor) < maxPhrase {
			r.anchor = append(r.anchor, text...)
		}
		r.write(text)
	}
}

func (r *renderer) write(text []byte) {
	style := r.top().inherited
	for _, b := range text {
		switch {
		case r.page.full:
			return
		case style.pre && b == '\n':
			r.lineBreak()
		case !style.pre && (b == ' ' || b == '\t' || b == '\n' || b == '\f'):
			r.space = r.space || !style.struck || len(r.text) > 0
			if len(r.struck) > 0 {
				r.struck = append(r.struck, ' ')
			}
		case style.struck:
			r.begin()
			r.struck = append(r.struck, b)
		default:
			r.put(b)
		}
		r.page.full = r.page.full || len(r.text)+len(r.struck) > maxLine
	}
}

// put adds a byte of visible text.
func (r *renderer) put(b byte) {
	r.begin()
	r.endStruck()
	if len(r.text) == 0 {
		r.text, r.mark = append(r.text, r.mark...), ""
	} else if r.space {
		r.text = append(r.text, ' ')
	}
	r.text, r.space = append(r.text, b), false
}

// started reports whether the line has anything on it.
func (r *renderer) started() bool { return len(r.text) > 0 || len(r.struck) > 0 || r.extras != nil }

// begin makes the breaks that are due before something is put on the line.
func (r *renderer) begin() {
	if r.newLine {
		r.endLine()
	}
	if r.emptyCell = false; r.started() {
		return
	}
	if r.gap && r.page.blanks == 0 && len(r.page.lines) > 0 {
		r.breakLine()
	}
	r.style, r.gap = r.top().inherited, false
}

func (r *renderer) endStruck() {
	if len(r.struck) == 0 {
		return
	}
	if words := strings.Join(strings.Fields(clean(string(r.struck))), " "); words != "" {
		r.extras = r.extras.withStruck(words)
	}
	r.struck = r.struck[:0]
}

// breakLine ends the line, even an empty one.
func (r *renderer) breakLine() {
	if !r.started() {
		r.style = r.top().inherited
	}
	r.endStruck()
	whole := bytes.ReplaceAll(r.text, []byte("\u00a0"), []byte(" "))
	text, marks := cutQuoteMarks(whole, false)
	ln := line{text: string(text), extras: r.extras}
	if r.space && ln.text == "--" {
		ln.text += " "
	}
	if r.style.signature {
		ln.kind = signed
	}
	if marks > 0 && r.style.depth == 0 {
		ln.mark = string(whole[:len(whole)-len(text)])
	}
	r.page.add(ln, r.style.depth+marks)
	if r.style.depth+marks > 0 {
		r.lastQuote = len(r.page.lines)
	}
	r.text, r.extras, r.space, r.newLine = r.text[:0], nil, false, false
}

func (r *renderer) endLine() {
	if r.newLine = false; r.started() {
		r.breakLine()
	}
}

// lineBreak is <br>. Editors leave one at the end of a cell, where it shows nothing.
func (r *renderer) lineBreak() {
	switch {
	case !r.top().inCell || !r.started():
		r.breakLine()
	case r.newLine:
		r.breakLine()
		r.breakLine()
	default:
		r.newLine = true
	}
}

// edge is the start or end of a block. Outlook wraps the text of each cell in
// one, and a row is still one line.
func (r *renderer) edge(e element, margin bool) {
	switch {
	case e.unseen():
	case !e.inCell:
		r.endLine()
		r.gap = margin || r.gap && e.tag != atom.Tr
	case !r.emptyCell:
		r.newLine, r.gap = true, r.gap || margin
	}
}

// startCell goes on with the row's line, unless a cell has already broken it.
func (r *renderer) startCell() {
	if len(r.page.lines) > r.top().from {
		r.endLine()
	}
	r.space, r.emptyCell, r.newLine, r.gap = true, true, false, false
}

func (r *renderer) start(z *html.Tokenizer) {
	name, hasAttributes := z.TagName()
	tag, a := atom.Lookup(name), readAttributes(z, hasAttributes)
	if r.top().tag == tag && (tag == atom.P || tag == atom.Li || tag == atom.Td) {
		r.end(tag) // its end tag is optional
	}
	e := r.top().child(tag, a, r.styles.styleOf(tag.String(), a))
	if slices.Contains(voids, tag) {
		r.void(e, a)
		return
	}
	if opens := a.opensOutlookQuote(); opens || e.gmail || e.depth != r.top().depth {
		r.endLine()
		r.page.opens = r.page.opens || opens
	}
	if e.block {
		r.edge(e, e.above)
	}
	switch e.from = len(r.page.lines); {
	case e.hidden:
	case tag == atom.Td, tag == atom.Th:
		r.startCell()
	case tag == atom.Li && !e.unlisted:
		r.mark = strings.Repeat("  ", min(max(e.lists-1, 0), 4)) + r.top().numbering.mark(a)
	case tag == atom.A:
		r.anchor = r.anchor[:0]
	}
	if len(r.open) < maxOpen || e.depth > 0 && r.top().depth == 0 {
		r.open = append(r.open, e)
	}
}

// void deals with an element that holds nothing.
func (r *renderer) void(e element, a attributes) {
	switch {
	case e.tag == atom.Img:
		r.image(e, a)
	case e.hidden:
	case e.tag == atom.Br:
		r.lineBreak()
	case e.tag == atom.Hr:
		r.endLine()
		r.breakLine()
	}
}

func (r *renderer) image(e element, a attributes) {
	if isEmoji(a.alt) && !e.unseen() {
		r.write([]byte(a.alt))
	}
	if p, ok := pictureOf(e, a); ok {
		r.begin()
		r.extras = r.extras.withPicture(p)
	}
}

func (r *renderer) end(tag atom.Atom) {
	block := slices.Contains(blocks, tag)
	for i := len(r.open) - 1; i > 0; i-- {
		if r.open[i].tag == tag {
			r.finish(r.open[i], r.open[i-1])
			r.open = r.open[:i]
			return
		}
		if r.open[i].block && !block {
			return // a stray </span> closes no quote
		}
	}
	if block {
		r.endLine()
	}
}

func (r *renderer) finish(e, parent element) {
	if e.depth == 0 && !e.unseen() && !e.struck && hidesAddress(string(r.anchor), e.link) {
		r.write([]byte(" <" + e.link + ">"))
	}
	if e.gmail || e.depth != parent.depth {
		r.endLine()
	}
	if e.block {
		r.edge(e, e.below)
	}
	if e.tag == atom.Li || e.tag == atom.P {
		r.mark = "" // of an empty item
	}
	// Beside a blockquote, a div.gmail_quote also holds what the player typed
	// between quoted lines; without one it is all history.
	if e.gmail && r.lastQuote <= e.from {
		markHistory(r.page.lines[e.from:], quoted)
		r.lastQuote = len(r.page.lines)
	}
}

// hidesAddress reports whether a link's words would be no use without its
// address. Programs make links by themselves of addresses, numbers and streets.
func hidesAddress(words, address string) bool {
	if !strings.HasPrefix(address, "http") || strings.Contains(address, "entry=gmail") {
		return false
	}
	words = strings.TrimSpace(words)
	return words != "" && (strings.Contains(words, " ") || !strings.Contains(strings.TrimRight(words, "."), "."))
}
