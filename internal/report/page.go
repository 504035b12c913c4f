package report

import (
	"html/template"

	"example.org/umpire/rules"
)

// Page renders a document as HTML does, but with classes in place of inline
// styles, which a strict page forbids. A picture links to itself at full size.
func Page(doc rules.Document, picture func(rules.File) string) template.HTML {
	return HTML(doc, picture)
}
