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
	patterns []*compiled  // one for each form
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
var anyLine = &compiled{open: true}

func (p *page) readBy(forms []Form) {
	p.forms, p.patterns = forms, make([]*compiled, len(forms))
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

// verbatim starts a line that is somebody's words, whatever it looks like.
const verbatim = "¦ "

// Verbatim marks a line of free text, so that no reader takes it for an order,
// a heading, END or a quotation.
func Verbatim(line string) string { return verbatim + line }

func isVerbatim(line string) bool { return strings.HasPrefix(line, verbatim) }

// AsTyped returns order text without the marks that Umpire put in it.
func AsTyped(gameText string) string {
	lines := slices.DeleteFunc(strings.Split(gameText, "\n"), func(line string) bool { return line == fence || line == "|" })
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, verbatim)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// isBlank is true of spaces, and of the invisible marks that editors leave.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// Trimmed is strings.TrimSpace for typed text, which has invisible marks too.
func Trimmed(line string) string { return strings.TrimFunc(line, isBlank) }

func isQuoted(line string) bool {
	line = Trimmed(line)
	return strings.HasPrefix(line, "|") || strings.HasPrefix(line, ">")
}

// IsEnd reports whether a line is the END of a block.
func IsEnd(line string) bool {
	return strings.EqualFold(strings.TrimFunc(line, func(r rune) bool { return r == '.' || r == '*' || isBlank(r) }), "END")
}
