package letter

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	// blocks are the elements that stand on lines of their own.
	blocks = []atom.Atom{
		atom.Address, atom.Article, atom.Blockquote, atom.Caption, atom.Center, atom.Dd, atom.Div, atom.Dl, atom.Dt,
		atom.Figcaption, atom.Figure, atom.Footer, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header,
		atom.Li, atom.Main, atom.Ol, atom.P, atom.Pre, atom.Section, atom.Table, atom.Tr, atom.Ul,
	}
	// paragraphs have margins unless a style takes them away.
	paragraphs = []atom.Atom{atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}
	voids      = []atom.Atom{atom.Area, atom.Base, atom.Br, atom.Col, atom.Hr, atom.Img, atom.Input, atom.Link, atom.Meta, atom.Source, atom.Wbr}
	unseen     = []atom.Atom{atom.Script, atom.Style, atom.Template, atom.Title}
	strikes    = []atom.Atom{atom.S, atom.Strike, atom.Del}
)

// inherited is what an element hands down to all that is inside it.
type inherited struct {
	depth     int // of quotation
	lists     int // around it
	signature bool
	hidden    bool
	tiny      bool
	struck    bool
	pre       bool
	unlisted  bool
	wrapper   bool // it has counted the blockquote that it is about to hold
	inCell    bool
	wordMark  bool // it is the bullet or number that Word writes out before an item
	logos     bool // a picture here is a link, or part of Outlook's signature
}

func (in inherited) unseen() bool { return in.hidden || in.tiny }

// An element is an open tag.
type element struct {
	inherited
	tag          atom.Atom
	block        bool
	above, below bool // its margin shows a blank line
	gmail        bool // a div.gmail_quote
	from         int  // the number of lines before it
	numbering    numbering
	link         string // where an anchor leads
}

// child starts an element inside e.
func (e *element) child(tag atom.Atom, a attributes, s style) element {
	c := element{inherited: e.inherited, tag: tag, block: slices.Contains(blocks, tag)}
	c.takeStyle(s)
	c.takeRole(a, s)
	switch tag {
	case atom.Ol, atom.Ul:
		c.lists, c.numbering = c.lists+1, newNumbering(tag, a)
	case atom.Table, atom.Tr:
		c.inCell = false
	case atom.Td, atom.Th:
		c.inCell = true
	case atom.A:
		c.link, c.logos = a.address, c.logos || a.address != ""
	default:
	}
	c.hidden = c.hidden || a.hidden
	c.wordMark = c.wordMark || a.styled("mso-list:ignore")
	c.logos = c.logos || a.styled("_mailautosig")
	return c
}

func (e *element) takeStyle(s style) {
	inherit := func(value *bool, own setting) { *value = own == on || *value && own == unset }
	e.hidden = e.hidden || s.hidden == on || slices.Contains(unseen, e.tag)
	e.struck = e.struck || s.struck == on || s.struck == unset && slices.Contains(strikes, e.tag)
	e.pre = e.pre || e.tag == atom.Pre
	inherit(&e.pre, s.pre)
	inherit(&e.tiny, s.tiny)
	inherit(&e.unlisted, s.unlisted)
	if e.lists == 0 && slices.Contains(paragraphs, e.tag) {
		e.above, e.below = s.above != off, s.below != off
	}
}

// takeRole finds the marks that programs put on quotes and signatures.
func (e *element) takeRole(a attributes, s style) {
	switch {
	case e.tag == atom.Blockquote && a.indents(s):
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
}

// attributes holds those that matter to a reader of text. All but address and
// alt are in lower case.
type attributes struct {
	names   string // id and classes
	style   string
	packed  string // the style without white space
	kind    string
	number  string // of a list's first item, or of an item
	address string // href or src
	alt     string
	height  string
	hidden  bool
}

func readAttributes(z *html.Tokenizer, more bool) (a attributes) {
	const longest = 2048
	for more {
		var key, value []byte
		key, value, more = z.TagAttr()
		value = value[:min(len(value), longest)]
		switch string(key) {
		case "id", "class":
			a.names = a.names[:min(len(a.names), longest)] + " " + strings.ToLower(string(value))
		case "style":
			a.style = strings.ToLower(string(value))
			a.packed = strings.Join(strings.Fields(a.style), "")
		case "type":
			a.kind = strings.ToLower(string(value))
		case "start", "value":
			a.number = string(value)
		case "href", "src":
			a.address = strings.TrimSpace(string(value))
		case "alt":
			a.alt = string(value)
		case "height":
			a.height = strings.ToLower(string(value))
		case "hidden":
			a.hidden = true
		}
	}
	return a
}

// named matches by substring, as webmail adds prefixes to ids and classes.
func (a attributes) named(names ...string) bool { return containsAny(a.names, names) }

func (a attributes) styled(declarations ...string) bool { return containsAny(a.packed, declarations) }

func containsAny(text string, pieces []string) bool {
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(text, piece) })
}

func (a attributes) opensOutlookQuote() bool {
	return a.named("divrplyfwdmsg", "appendonsend", "mail-editor-reference-message-container") ||
		a.styled("border-top:solid#e1e1e1", "border-top:solid#b5c4df")
}

// indents reports whether a blockquote is only the indent of Gmail's or Outlook's editor.
func (a attributes) indents(s style) bool {
	if a.kind == "cite" || a.named("quote") || a.styled("border-left") {
		return false
	}
	return a.styled("border:none") || s.above == off && a.styled("margin-top:0") && a.styled("margin-bottom:0")
}
