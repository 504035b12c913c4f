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

const (
	maxToken = 32 << 20 // a pasted picture may be one long attribute
	maxOpen  = 256      // elements nested deeper than this change nothing
)

var metaTag = regexp.MustCompile(`(?i)<meta[^>]+charset\s*=\s*["']?([\w-]+)`)

// metaCharset is the charset that a page claims for itself.
func metaCharset(data []byte) string {
	m := metaTag.FindSubmatch(data[:min(len(data), 4096)])
	if m == nil || bytes.HasPrefix(bytes.ToLower(m[1]), []byte("utf-16")) { // the tag was just read as ASCII
		return ""
	}
	return string(m[1])
}

// An element is an open tag and the style that it gives to the text inside.
type element struct {
	tag       atom.Atom
	depth     int // of quotation
	signature bool
	hidden    bool
	pre       bool
	wrapper   bool // it has counted the blockquote that it is about to hold
	item      int  // the number last given in an ordered list
}

// A renderer lays HTML out in lines. It reads tokens, not a tree, so that
// memory follows the text kept and not the markup.
type renderer struct {
	page  *page
	open  []element // never empty
	text  []byte    // the line so far
	style element   // of the line so far
	space bool      // a collapsed space is due before the next word
}

func (pg *page) readHTML(r io.Reader) {
	out := renderer{page: pg, open: []element{{}}}
	z := html.NewTokenizer(r)
	z.SetMaxBuf(maxToken)
	for !pg.full {
		switch z.Next() {
		case html.ErrorToken:
			out.endLine()
			pg.full = pg.full || !errors.Is(z.Err(), io.EOF)
			return
		case html.TextToken:
			if len(z.Raw()) > maxLine && !out.top().pre && out.top().depth == 0 && !out.top().hidden {
				pg.full = true
			} else if !out.top().hidden && !pg.skips(out.top().depth) {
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
	voids  = []atom.Atom{atom.Area, atom.Base, atom.Col, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Source, atom.Wbr}
	unseen = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Title}
)

func (r *renderer) start(z *html.Tokenizer) {
	name, hasAttributes := z.TagName()
	e := *r.top()
	e.tag, e.item = atom.Lookup(name), 0
	switch {
	case e.tag == atom.Br && !e.hidden:
		r.breakLine()
		return
	case e.tag == atom.Hr && !e.hidden:
		r.endLine()
		r.breakLine()
		return
	case e.tag == atom.Br, e.tag == atom.Hr, slices.Contains(voids, e.tag):
		return
	case (e.tag == atom.P || e.tag == atom.Li) && r.top().tag == e.tag:
		r.end(e.tag) // its end tag is optional
		e = *r.top()
		e.tag, e.item = atom.Lookup(name), 0
	}
	e.hidden = e.hidden || slices.Contains(unseen, e.tag)
	e.pre = e.pre || e.tag == atom.Pre
	if hasAttributes || e.tag == atom.Blockquote {
		e.apply(readAttributes(z, hasAttributes))
	}
	if slices.Contains(blocks, e.tag) || e.depth != r.top().depth {
		r.endLine()
	}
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
	if slices.Contains(blocks, tag) {
		r.endLine()
	}
	for i := len(r.open) - 1; i > 0; i-- {
		if r.open[i].tag == tag {
			r.open = r.open[:i]
			return
		}
		if slices.Contains(blocks, r.open[i].tag) && !slices.Contains(blocks, tag) {
			return // a stray </span> closes no quote
		}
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

// apply reads an element's role from its attributes. Names are matched by
// substring, as webmail adds prefixes to them. Outlook's quote has no wrapper to
// trust, and is found by its From/Sent block, as in plain text.
func (e *element) apply(a attributes) {
	named := func(names ...string) bool {
		return slices.ContainsFunc(names, func(n string) bool { return strings.Contains(a.names, n) })
	}
	switch {
	// Gmail indents with a blockquote that has no border. Its div.gmail_quote is
	// no guide: it also holds what the player types between quoted lines.
	case e.tag == atom.Blockquote && a.kind != "cite" && !named("quote") && strings.Contains(a.style, "border:none") && !strings.Contains(a.style, "border-left"):
	case e.tag == atom.Blockquote && e.wrapper:
		e.wrapper = false
	case e.tag == atom.Blockquote:
		e.depth++
	case named("yahoo_quoted", "protonmail_quote") && !e.wrapper:
		e.depth, e.wrapper = e.depth+1, true
	case named("signature") && !named("empty"):
		e.signature = true
	}
	e.hidden = e.hidden || strings.Contains(a.style, "display:none")
	e.pre = e.pre || strings.Contains(a.style, "white-space:pre")
	if n, err := strconv.Atoi(a.start); err == nil {
		e.item = n - 1
	}
}
