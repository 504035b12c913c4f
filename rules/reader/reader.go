package reader

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Passage is the lines of a mail that make one order, or one line of chat.
type Passage struct {
	Line   int // of its first line, from 1
	Lines  []string
	Form   *rules.Form // the form that it has or resembles; nil for chat
	Orders []rules.Order
	Err    error
	// These are the Line's, once it has been read.
	Heading            string
	Presumed, Headless bool

	fits bool // Form read it, well or ill
	slip bool // Form would read it, but for a slip in its keyword
}

// A Problem is a refused line, or a refused attachment if Line is 0.
type Problem struct {
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

// Problem describes a refusal of the passage. It holds all the lines, as those
// below the first are refused with it and are shown nowhere else.
func (p Passage) Problem(err error) Problem {
	lines := p.Lines
	if errors.Is(err, ErrTooMany) { // which itself speaks for the rest
		lines = lines[:1]
	}
	return Problem{Line: p.Line, Text: strings.TrimSpace(strings.Join(lines, "\n")), Reason: err.Error()}
}

// A Reader goes through a mail passage by passage.
type Reader struct {
	cursor
	heading      string
	count        int // passages so far, chat aside
	own          int // where the view's forms start
	placeholders []blank
	unedited     map[string]bool // the template's lines, folded
	headings     map[int]bool    // unedited lines of the template that set the heading
}

// A blank is a placeholder of a template.
type blank struct {
	text  string
	games bool // the game's template has it, not just the referee's
}

var placeholder = lazy.Regexp(`<[^<>]+>`)

// New reads text by the referee's own forms, then by the view's, if
// there is a view. Lines of the template that were not edited order nothing.
func New(text string, common []rules.Form, view rules.View, template []string) *Reader {
	r := &Reader{own: len(common), headings: map[int]bool{}}
	forms := slices.Clip(common)
	if view != nil {
		forms = append(forms, view.Forms()...)
	}
	r.input = newInput(strings.Split(words.UnixLines(text), "\n"), forms)
	if !slices.ContainsFunc(r.input.lines, mayBeTemplate) {
		return r
	}
	r.unedited = map[string]bool{}
	if view != nil {
		r.learn(view.Template(), true)
	}
	r.learn(template, false)
	r.input.unfilled = map[int]bool{}
	for i, line := range r.input.lines {
		if r.Untouched(line) {
			r.input.unfilled[i] = true
		}
	}
	return r
}

// mayBeTemplate reports whether a line has a placeholder or is set as a hint.
func mayBeTemplate(line string) bool {
	return line != omitted && !isVerbatim(line) && (strings.HasPrefix(words.Trimmed(line), "| ") || strings.Contains(line, "<") && placeholder().MatchString(line))
}

func (r *Reader) learn(template []string, games bool) {
	for _, line := range template {
		if mayBeTemplate(line) && words.Fold(line) != "" {
			r.unedited[words.Fold(line)] = true
		}
		for _, text := range placeholder().FindAllString(line, -1) {
			if b := (blank{text, games}); !isQuoted(line) && !slices.Contains(r.placeholders, b) {
				r.placeholders = append(r.placeholders, b)
			}
		}
	}
}

// MostInMail bounds the orders of one mail, good or bad, and so the work of
// carrying it out and the length of its receipt.
const MostInMail = 2000

// ErrTooMany refuses all that follows the last order that a mail can hold.
var ErrTooMany = words.Refuse("A mail can hold at most %d orders. Nothing was read from here on.", MostInMail)

// Next returns the next order, refusal or line of chat.
func (r *Reader) Next() (Passage, bool) {
	p, ok := r.next()
	if p.Form == nil {
		return p, ok
	}
	if r.count++; r.count > MostInMail {
		r.at = len(r.input.lines)
		p = Passage{Line: p.Line, Lines: r.input.lines[p.Line-1:], Form: p.Form, Err: ErrTooMany}
	}
	return p, true
}

func (r *Reader) next() (Passage, bool) {
	for r.at < len(r.input.lines) {
		line := r.input.lines[r.at]
		switch {
		case words.Trimmed(line) == "", isQuoted(line), IsEnd(line):
			r.at++
		case r.input.unfilled[r.at]:
			if passage, ok := r.unfilled(); ok {
				return passage, true
			}
		default:
			passage := r.read(&r.heading)
			if left := r.leftIn(passage); left != "" && passage.Form != nil {
				passage.Orders, passage.Err, passage.fits = nil, errUnfilled(left), r.ForGame(passage)
			}
			return passage, true
		}
	}
	return Passage{}, false
}

// AtEnd reports whether the next thing to read is an END that closes no
// passage, and the number of its line.
func (r *Reader) AtEnd() (line int, ok bool) {
	for at := r.at; at < len(r.input.lines); at++ {
		if text := r.input.lines[at]; words.Trimmed(text) != "" && !isQuoted(text) {
			return at + 1, IsEnd(text)
		}
	}
	return 0, false
}

// unfilled passes an unedited line of the template. If it opens a block whose
// body was filled in, that is refused.
func (r *Reader) unfilled() (Passage, bool) {
	first, heading := r.at, r.heading
	// What is written below "Valiant: <orders>" is not for the ship above it.
	if trial := (cursor{input: r.input, at: first, probing: true}); trial.read(&heading).fits && heading != r.heading {
		r.heading, r.headings[first] = heading, true
	}
	r.at++
	header := words.Trimmed(r.input.lines[first])
	tokens := tokenize(header)
	forms := r.input.formsFor(tokens[0].text)
	if len(forms) == 0 || forms[0].Body == rules.NoBody || !words.Shouted(header) {
		return Passage{}, false
	}
	body, _ := r.block(forms[0].Body, r.heading)
	err := errUnfilled(placeholder().FindString(header))
	return Passage{Line: first + 1, Lines: r.input.lines[first:r.at], Form: forms[0], Err: err}, body != ""
}

// leftIn returns a placeholder of the template that is still in an edited line.
// The game's lines answer to the game's template alone, as they do in Submit.
func (r *Reader) leftIn(p Passage) string {
	for _, left := range r.placeholders {
		if strings.Contains(p.Lines[0], left.text) && (left.games || !r.ForGame(p)) {
			return left.text
		}
	}
	return ""
}

func errUnfilled(placeholder string) error {
	return words.Refuse("%s is still in this line. Put your own words in its place, without the angle brackets.", placeholder)
}

// ForGame reports whether a passage is the game's to carry out or refuse.
func (r *Reader) ForGame(p Passage) bool {
	if !p.fits || errors.Is(p.Err, errUnclosed) || errors.As(p.Err, new(runOnError)) {
		return false
	}
	return !r.IsCommon(p.Form)
}

// GameText returns the mail with nothing left in it but the given passages,
// each on its own line still. The game reads this, and the record keeps it.
func (r *Reader) GameText(passages []Passage) string {
	var lines []string
	for _, p := range passages {
		for filler := omitted; len(lines) < p.Line-1; {
			if at := len(lines); r.headings[at] || filler == omitted && words.Trimmed(r.input.lines[at]) == "" {
				lines = append(lines, r.input.lines[at])
			} else {
				lines, filler = append(lines, filler), "|"
			}
		}
		for i, line := range p.Lines {
			if r.input.unfilled[p.Line-1+i] {
				line = ""
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
