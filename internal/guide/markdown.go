package guide

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
)

// A pageReader makes a guide of a page of Markdown.
//
// Comments are hidden, and one such as <!-- also: combat, guns --> gives the
// heading above it more names. A paragraph with a link is for the manual's
// reader only, as nobody else could follow it.
type pageReader struct {
	folder fs.FS
	source []byte
	guide  Guide
}

func parse(folder fs.FS, page string) (*Guide, error) {
	source, err := fs.ReadFile(folder, page)
	if err != nil {
		return nil, err
	}
	r := pageReader{folder: folder, source: source}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	for _, block := range children(root) {
		if err := r.block(block); err != nil {
			return nil, err
		}
	}
	if opening := r.guide.Opening.Blocks; r.guide.Title == "" || len(opening) == 0 || opening[0].Kind != rules.TextBlock {
		return nil, errors.New("it does not begin with a title and a paragraph")
	}
	return &r.guide, nil
}

var (
	aliasComment = lazy.Regexp(`^<!-- also: (.*) -->`)
	keyword      = lazy.Regexp(`\b[A-Z]{2,}\b`)
)

func (r *pageReader) block(n ast.Node) error {
	doc, aliases := &r.guide.Opening, &r.guide.Aliases
	if s := r.section(); s != nil {
		doc, aliases = &s.Document, &s.Aliases
	}
	switch n := n.(type) {
	case *ast.Heading:
		if title := r.text(n); n.Level == 1 {
			r.guide.Title = title
		} else {
			r.guide.Sections = append(r.guide.Sections, Section{Title: title})
			r.section().Document.Heading("%s", title)
		}
	case *ast.Paragraph:
		return r.paragraph(doc, n)
	case *ast.List:
		doc.List(r.texts(n)...)
	case *east.Table:
		var rows [][]string
		for _, row := range children(n) {
			rows = append(rows, r.texts(row))
		}
		doc.Table(rows[0], rows[1:])
	case *ast.FencedCodeBlock:
		code := r.lines(n)
		r.noteKeywords(code)
		doc.Code(strings.Split(code, "\n")...)
	case *ast.HTMLBlock:
		if found := aliasComment().FindStringSubmatch(r.lines(n)); found != nil {
			*aliases = append(*aliases, strings.Split(found[1], ", ")...)
		}
	default:
		return fmt.Errorf("a document has no place for a %s", n.Kind())
	}
	return nil
}

func (r *pageReader) paragraph(doc *rules.Document, n *ast.Paragraph) error {
	for _, part := range children(n) {
		switch part := part.(type) {
		case *ast.Link:
			return nil
		case *ast.Image:
			png, err := fs.ReadFile(r.folder, string(part.Destination))
			doc.Picture(string(part.Destination), r.text(part), png)
			return err
		}
	}
	doc.Text("%s", r.text(n))
	return nil
}

// section returns the one being read, or nil in the opening.
func (r *pageReader) section() *Section {
	if len(r.guide.Sections) == 0 {
		return nil
	}
	return &r.guide.Sections[len(r.guide.Sections)-1]
}

func (r *pageReader) noteKeywords(code string) {
	if s := r.section(); s != nil {
		s.Keywords = append(s.Keywords, keyword().FindAllString(code, -1)...)
	}
}

func (r *pageReader) lines(n ast.Node) string {
	return strings.TrimSuffix(string(n.Lines().Value(r.source)), "\n")
}

// text returns a node's words without their markup, which a document cannot hold.
func (r *pageReader) text(n ast.Node) string {
	if leaf, ok := n.(*ast.Text); ok {
		words := leaf.Value(r.source)
		if !leaf.IsRaw() {
			words = util.UnescapePunctuations(words)
		}
		if leaf.SoftLineBreak() {
			return string(words) + " "
		}
		return string(words)
	}
	words := strings.Join(r.texts(n), "")
	if n.Kind() == ast.KindCodeSpan {
		r.noteKeywords(words)
	}
	return words
}

func (r *pageReader) texts(parent ast.Node) (texts []string) {
	for _, n := range children(parent) {
		texts = append(texts, r.text(n))
	}
	return texts
}

func children(parent ast.Node) (all []ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		all = append(all, n)
	}
	return all
}
