package rules

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// A Passage is the lines of a mail that make one order, or one line of chat.
type Passage struct {
	Line   int // of its first line, from 1
	Lines  []string
	Form   *Form // the form that it has or resembles; nil for chat
	Orders []Order
	Err    error

	fits bool // Form read it, well or ill
	slip bool // Form would read it, but for a slip in its keyword
}

// Problem describes a refusal of the passage.
func (p Passage) Problem(err error) Problem {
	return Problem{Line: p.Line, Text: strings.TrimSpace(p.Lines[0]), Reason: err.Error()}
}

// A Reader goes through a mail passage by passage.
type Reader struct {
	cursor
	heading      string
	own          int // where the view's forms start
	placeholders []string
}

var placeholder = regexp.MustCompile(`<[^<>]+>`)

// NewReader reads text by the referee's own forms, then by the view's, if
// there is a view. Lines of the template that were not edited order nothing.
func NewReader(text string, common []Form, view View, template []string) *Reader {
	r := &Reader{own: len(common)}
	r.page = &page{lines: strings.Split(text, "\n"), forms: slices.Clip(common), unfilled: map[int]bool{}}
	if view != nil {
		r.page.forms = append(r.page.forms, view.Forms()...)
	}
	if !strings.Contains(text, "<") {
		return r
	}
	if view != nil {
		template = append(slices.Clip(template), view.Template()...)
	}
	unedited := map[string]bool{}
	for _, line := range template {
		if found := placeholder.FindAllString(line, -1); found != nil && !isQuoted(line) {
			r.placeholders = append(r.placeholders, found...)
			unedited[Fold(line)] = true
		}
	}
	for i, line := range r.page.lines {
		r.page.unfilled[i] = placeholder.MatchString(line) && unedited[Fold(line)]
	}
	return r
}

// Next returns the next order, refusal or line of chat.
func (r *Reader) Next() (Passage, bool) {
	for r.at < len(r.page.lines) {
		line := r.page.lines[r.at]
		switch {
		case strings.TrimSpace(line) == "", isQuoted(line), isEnd(line):
			r.at++
		case r.page.unfilled[r.at]:
			if passage, ok := r.unfilled(); ok {
				return passage, true
			}
		default:
			passage := r.read(&r.heading)
			if left := r.leftIn(passage); left != "" && passage.Form != nil {
				passage.Orders, passage.Err, passage.fits = nil, errUnfilled(left), false
			}
			return passage, true
		}
	}
	return Passage{}, false
}

// AtEnd reports whether the next thing to read is an END that closes no
// passage, and the number of its line.
func (r *Reader) AtEnd() (line int, ok bool) {
	for at := r.at; at < len(r.page.lines); at++ {
		if text := r.page.lines[at]; strings.TrimSpace(text) != "" && !isQuoted(text) {
			return at + 1, isEnd(text)
		}
	}
	return 0, false
}

// unfilled passes an unedited line of the template. If it opens a block whose
// body was filled in, that is refused.
func (r *Reader) unfilled() (Passage, bool) {
	first := r.at
	r.at++
	header := strings.TrimSpace(r.page.lines[first])
	tokens := tokenize(header)
	forms := r.page.formsFor(tokens[0].text)
	if len(forms) == 0 || forms[0].Body == NoBody || !shouted(header) {
		return Passage{}, false
	}
	body, _ := r.block(forms[0].Body, r.heading)
	err := errUnfilled(placeholder.FindString(header))
	return Passage{Line: first + 1, Lines: r.page.lines[first:r.at], Form: forms[0], Err: err}, body != ""
}

// leftIn returns a placeholder of the template that is still in an edited line.
func (r *Reader) leftIn(p Passage) string {
	for _, left := range r.placeholders {
		if strings.Contains(p.Lines[0], left) {
			return left
		}
	}
	return ""
}

func errUnfilled(placeholder string) error {
	return Refuse("%s is still in this line. Put your own words in its place, without the angle brackets.", placeholder)
}

// ForGame reports whether a passage is the game's to carry out or refuse.
func (r *Reader) ForGame(p Passage) bool {
	if !p.fits || errors.Is(p.Err, errUnclosed) {
		return false
	}
	for i := range r.own {
		if p.Form == &r.page.forms[i] {
			return false
		}
	}
	return true
}

// GameText returns the mail with nothing left in it but the given passages,
// each on its own line still. The game reads this, and the record keeps it.
func (r *Reader) GameText(passages []Passage) string {
	var lines []string
	for _, p := range passages {
		for len(lines) < p.Line-1 {
			lines = append(lines, "|")
		}
		for i, line := range p.Lines {
			if r.page.unfilled[p.Line-1+i] {
				line = ""
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
