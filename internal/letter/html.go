package letter

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxOpen is as deep as browsers nest elements.
const maxOpen = 512

var metaTag = regexp.MustCompile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// metaCharset is the charset that a page claims for itself.
func metaCharset(data []byte) string {
	m := metaTag.FindSubmatch(data[:min(len(data), 4096)])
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

// An element is an open tag and the style that it gives to the text inside.
type element struct {
	tag       atom.Atom
	depth     int // of quotation
	block     bool
	signature bool
	hidden    bool
	pre       bool
	wrapper   bool // it has counted the blockquote that it is about to hold
	gmail     bool // a div.gmail_quote
	from      int  // the number of lines before it
	item      int  // the number last given in an ordered list
}

// child starts an element with the style that it inherits from e.
func (e *element) child(tag atom.Atom) element {
	return element{tag: tag, block: slices.Contains(blocks, tag), depth: e.depth, signature: e.signature, hidden: e.hidden, pre: e.pre, wrapper: e.wrapper}
}

// A renderer lays HTML out in lines. It reads tokens, not a tree, so that
// memory follows the text kept and not the markup.
type renderer struct {
	page  *page
	open  []element // never empty
	text  []byte    // the line so far
	style element   // of the line so far
	space bool      // a collapsed space is due before the next word

	lastQuote int // the number of lines up to the last quoted one
}

func (pg *page) readHTML(r io.Reader) {
	out := renderer{page: pg, open: []element{{}}}
	z := html.NewTokenizer(r)
	z.SetMaxBuf(maxLine)
	for !pg.full {
		switch z.Next() {
		case html.ErrorToken:
			out.endLine()
			pg.full = pg.full || !errors.Is(z.Err(), io.EOF)
			return
		case html.TextToken:
			if !out.top().hidden && !pg.skips(out.top().depth) {
				out.write(z.Text())
			}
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

func (r *renderer) write(text []byte) {
	style := *r.top()
	for _, b := range text {
		switch {
		case r.page.full:
			return
		case style.pre && b == '\n':
			r.breakLine()
		case !style.pre && (b == ' ' || b == '\t' || b == '\n' || b == '\f'):
			r.space = len(r.text) > 0
		default:
			if len(r.text) == 0 {
				r.style = style
			} else if r.space {
				r.text = append(r.text, ' ')
			}
			r.text, r.space = append(r.text, b), false
			r.page.full = len(r.text) > maxLine
		}
	}
}

// breakLine ends the line, even an empty one.
func (r *renderer) breakLine() {
	if len(r.text) == 0 {
		r.style = *r.top()
	}
	kind := written
	if r.style.signature {
		kind = signed
	}
	text, marks := cutQuoteMarks(bytes.ReplaceAll(r.text, []byte("\u00a0"), []byte(" ")), false)
	if r.space && string(text) == "--" {
		text = append(text, ' ')
	}
	r.page.add(string(text), r.style.depth+marks, kind)
	if r.style.depth+marks > 0 {
		r.lastQuote = len(r.page.lines)
	}
	r.text, r.space = r.text[:0], false
}

func (r *renderer) endLine() {
	if len(r.text) > 0 {
		r.breakLine()
	}
}

// blocks are the elements that stand on lines of their own. A paragraph gets no
// blank line: Outlook makes one of every line typed.
var blocks = []atom.Atom{
	atom.Address, atom.Article, atom.Blockquote, atom.Caption, atom.Center, atom.Dd, atom.Div, atom.Dl, atom.Dt,
	atom.Figcaption, atom.Figure, atom.Footer, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header,
	atom.Li, atom.Main, atom.Ol, atom.P, atom.Pre, atom.Section, atom.Table, atom.Tr, atom.Ul,
}

var (
	voids  = []atom.Atom{atom.Area, atom.Base, atom.Br, atom.Col, atom.Hr, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Source, atom.Wbr}
	unseen = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Title}
)

func (r *renderer) start(z *html.Tokenizer) {
	name, hasAttributes := z.TagName()
	e := r.top().child(atom.Lookup(name))
	switch {
	case e.tag == atom.Br && !e.hidden:
		r.breakLine()
		return
	case e.tag == atom.Hr && !e.hidden:
		r.endLine()
		r.breakLine()
		return
	case slices.Contains(voids, e.tag):
		return
	case (e.tag == atom.P || e.tag == atom.Li) && r.top().tag == e.tag:
		r.end(e.tag) // its end tag is optional
		e = r.top().child(e.tag)
	}
	e.hidden = e.hidden || slices.Contains(unseen, e.tag)
	e.pre = e.pre || e.tag == atom.Pre
	a := readAttributes(z, hasAttributes)
	if hasAttributes || e.tag == atom.Blockquote {
		e.apply(a)
	}
	if e.block || e.depth != r.top().depth {
		r.endLine()
	}
	e.from = len(r.page.lines)
	r.page.opens = r.page.opens || hasAttributes && a.opensOutlookQuote()
	r.space = r.space || len(r.text) > 0 && (e.tag == atom.Td || e.tag == atom.Th)
	if list := r.top(); e.tag == atom.Li && list.tag == atom.Ol && !e.hidden {
		list.item++ // the player typed this number, and the editor made a list of it
		r.write([]byte(strconv.Itoa(list.item) + ". "))
	}
	if len(r.open) < maxOpen || e.depth > 0 && r.top().depth == 0 {
		r.open = append(r.open, e)
	}
}

func (r *renderer) end(tag atom.Atom) {
	block := slices.Contains(blocks, tag)
	if block {
		r.endLine()
	}
	for i := len(r.open) - 1; i > 0; i-- {
		if r.open[i].tag == tag {
			r.settle(r.open[i])
			r.open = r.open[:i]
			return
		}
		if r.open[i].block && !block {
			return // a stray </span> closes no quote
		}
	}
}

// settle decides what a div.gmail_quote held. Beside a blockquote it also holds
// what the player typed between quoted lines; without one it is all history.
func (r *renderer) settle(e element) {
	if e.gmail && r.lastQuote <= e.from {
		markHistory(r.page.lines[e.from:], quoted)
		r.lastQuote = len(r.page.lines)
	}
}

// attributes holds, in lower case, those that matter to a reader of text.
type attributes struct{ names, style, kind, start string }

func readAttributes(z *html.Tokenizer, more bool) (a attributes) {
	for more {
		var key, value []byte
		key, value, more = z.TagAttr()
		value = value[:min(len(value), 2048)]
		switch string(key) {
		case "id", "class":
			a.names = a.names[:min(len(a.names), 2048)] + " " + strings.ToLower(string(value))
		case "style":
			a.style = strings.ToLower(strings.ReplaceAll(string(value), " ", ""))
		case "type":
			a.kind = strings.ToLower(string(value))
		case "start":
			a.start = string(value)
		}
	}
	return a
}

// named matches by substring, as webmail adds prefixes to ids and classes.
func (a attributes) named(names ...string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.Contains(a.names, n) })
}

func (a attributes) opensOutlookQuote() bool {
	return a.named("divrplyfwdmsg", "appendonsend", "mail-editor-reference-message-container") ||
		strings.Contains(a.style, "border-top:solid#e1e1e1") || strings.Contains(a.style, "border-top:solid#b5c4df")
}

// apply reads an element's role from its attributes.
func (e *element) apply(a attributes) {
	switch {
	// Gmail indents with a blockquote that has no border.
	case e.tag == atom.Blockquote && a.kind != "cite" && !a.named("quote") && strings.Contains(a.style, "border:none") && !strings.Contains(a.style, "border-left"):
	case e.tag == atom.Blockquote && e.wrapper:
		e.wrapper = false
	case e.tag == atom.Blockquote:
		e.depth++
	case a.named("yahoo_quoted", "protonmail_quote") && !e.wrapper:
		e.depth, e.wrapper = e.depth+1, true
	case a.named("gmail_quote"):
		e.gmail = true
	// iOS leaves its signature's id on lines that the player types.
	case a.named("signature") && !a.named("applemailsignature"):
		e.signature = true
	}
	e.hidden = e.hidden || strings.Contains(a.style, "display:none")
	e.pre = e.pre || strings.Contains(a.style, "white-space:pre")
	if a.start != "" {
		n, _ := strconv.Atoi(a.start)
		e.item = max(n, 1) - 1
	}
}
