package web

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.org/umpire/internal/report"
)

//go:embed templates
var templateFolder embed.FS

// templates holds each file of the folder, set in layout.html, by its name
// without ".html". A file defines "main". What pages share is defined in files
// whose names end in ".part.html". {{document DOC PICTURE}} renders a document,
// given a func(rules.File) string for the address of each picture.
var templates = sync.OnceValue(parseTemplates)

func parseTemplates() map[string]*template.Template {
	shared := must(template.New("layout.html").Funcs(template.FuncMap{"document": report.Page, "when": when}).
		ParseFS(templateFolder, "templates/layout.html", "templates/*.part.html"))
	byName := map[string]*template.Template{}
	for _, file := range must(fs.Glob(templateFolder, "templates/*.html")) {
		if name := strings.TrimSuffix(path.Base(file), ".html"); name != "layout" && path.Ext(name) != ".part" {
			byName[name] = must(must(shared.Clone()).ParseFS(templateFolder, file))
		}
	}
	return byName
}

// A page is what a template sees as its dot.
type page struct {
	Template string // "club" for templates/club.html
	Title    string // for the browser's tab; the template writes its own h1
	Root     string // the way from the page to the site's root, such as "../../"
	Private  bool
	Exported bool // read from a folder, where each page is an index.html
	Alone    bool // exported without the club's other pages
	Body     any  // the template's own struct

	linked func(path string) // if set, is told where each link leads
}

// rootOf is the Root of the page or file at a path such as "games/abc".
func rootOf(path string) string {
	return cmp.Or(strings.Repeat("../", strings.Count(strings.TrimPrefix(path, "/"), "/")), "./")
}

// fileOf names the exported file of the page at a path.
func fileOf(page string) string { return path.Join(page, "index.html") }

// Link leads to the page whose path has these parts; with none, to the club's.
func (p page) Link(parts ...any) string {
	if p.Exported {
		return p.Root + fileOf(p.noted(parts))
	}
	return p.File(parts...)
}

// File leads to something that is not a page, such as a picture.
func (p page) File(parts ...any) string { return p.Root + p.noted(parts) }

func (p page) noted(parts []any) string {
	target := joined(parts)
	if p.linked != nil {
		p.linked(target)
	}
	return target
}

func joined(parts []any) string {
	escaped := make([]string, len(parts))
	for i, part := range parts {
		escaped[i] = url.PathEscape(fmt.Sprint(part))
	}
	return strings.Join(escaped, "/")
}

func (p page) render(w io.Writer) error {
	t, ok := templates()[p.Template]
	if !ok {
		return fmt.Errorf("there is no template %q", p.Template)
	}
	return t.Execute(w, p)
}

// when writes a time for people and for machines.
func when(t time.Time) template.HTML {
	return template.HTML(`<time datetime="` + t.Format(time.RFC3339) + `">` + //nolint:gosec // the zone's name is escaped, and the rest is ours
		template.HTMLEscapeString(t.Format("Mon 2 Jan 2006, 15:04 MST")) + `</time>`)
}

// answer sends a page whole or not at all. Root follows from the request
// unless it is set.
func (s *Site) answer(w http.ResponseWriter, r *http.Request, status int, p page) {
	p.Root = cmp.Or(p.Root, rootOf(r.URL.EscapedPath()))
	var text bytes.Buffer
	if err := p.render(&text); err != nil {
		s.logFailure(r, err)
		http.Error(w, "This page could not be written.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(text.Len()))
	w.WriteHeader(status)
	_, _ = text.WriteTo(w) // fails only if the reader has gone
}
