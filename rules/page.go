package rules

import (
	"slices"
	"strings"
	"unicode"
)

// A page is the lines of one mail and the forms to read them by.
type page struct {
	lines    []string
	forms    []Form
	patterns []*pattern   // one for each form
	unfilled map[int]bool // lines of the template, sent back as they were

	// These keep the time for reading in proportion to the mail.
	searched struct{ from, to int } // lines that neither end nor open a block
	peeks    int
	probes   []probe // by line
	era      int     // counts changes of forms, each of which voids the probes
}

func newPage(lines []string, forms []Form) *page {
	p := &page{lines: lines}
	p.readBy(forms)
	return p
}

// anyLine is the pattern of a Free form.
var anyLine = &pattern{open: true}

func (p *page) readBy(forms []Form) {
	p.forms, p.patterns = forms, make([]*pattern, len(forms))
	p.era++
	for i, f := range forms {
		if f.Free {
			p.patterns[i] = anyLine
		} else {
			p.patterns[i] = compile(f.Pattern)
		}
	}
}

// formsFor returns the forms that can start with a word.
func (p *page) formsFor(keyword string) []*Form {
	var forms []*Form
	for i, pattern := range p.patterns {
		if slices.Contains(pattern.keywords, keyword) {
			forms = append(forms, &p.forms[i])
		}
	}
	return forms
}

// overread reports whether forms have looked ahead far more than any honest
// mail calls for.
func (p *page) overread() bool { return p.peeks > 20_000+len(p.lines) }

// fence stands in a GameText for lines that were left out. No block crosses it.
const fence = "| (not for the game)"

// AsTyped returns a GameText without the marks that stand for other lines.
func AsTyped(gameText string) string {
	lines := slices.DeleteFunc(strings.Split(gameText, "\n"), func(line string) bool { return line == fence || line == "|" })
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// isBlank is true of spaces, and of the invisible marks that editors leave.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func trimmed(line string) string { return strings.TrimFunc(line, isBlank) }

func isQuoted(line string) bool {
	line = trimmed(line)
	return strings.HasPrefix(line, "|") || strings.HasPrefix(line, ">")
}

func isEnd(line string) bool {
	return strings.EqualFold(strings.TrimFunc(line, func(r rune) bool { return r == '.' || r == '*' || isBlank(r) }), "END")
}
