package reader

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// A source is the rules.LineSource of a line that fits a pattern.
type source struct {
	input    *input
	probing  bool
	captures []capture
}

func (s source) cursorAt(at int) *cursor { return &cursor{input: s.input, at: at, probing: s.probing} }

func (s source) Get(placeholder string) string {
	for _, c := range s.captures {
		if c.placeholder == placeholder {
			return c.text
		}
	}
	return ""
}

func (s source) Has(keyword string) bool {
	return slices.Contains(s.captures, capture{literal: strings.ToLower(keyword)})
}

func (s source) Clause(clause, heading string, forms []rules.Form) ([]rules.Order, error) {
	inner := cursor{input: newInput([]string{clause}, forms), probing: s.probing}
	if passage := inner.read(&heading); passage.Form != nil {
		return passage.Orders, passage.Err
	}
	return nil, rules.ErrOther
}

// Clause is a Line's Clause for text that is in no mail, and under no heading.
func Clause(clause string, forms []rules.Form) ([]rules.Order, error) {
	return source{}.Clause(clause, "", forms)
}

func (s source) Len() int { return len(s.input.lines) }

func (s source) Peek(at int) (string, bool) { return s.cursorAt(at).peek() }

func (s source) AtOrder(at int, heading string) bool { return s.cursorAt(at).atOrder(heading) }

func (s source) Words(at int) []string {
	var lines []string
	for ; at < s.Len() && isVerbatim(s.input.lines[at]); at++ {
		lines = append(lines, strings.TrimPrefix(s.input.lines[at], verbatim))
	}
	return lines
}

func (s source) Paragraph(at int, heading string) []string {
	lines := s.Words(at)
	for at += len(lines); ; at++ {
		next, ok := s.Peek(at)
		if next = words.Trimmed(next); !ok || next == "" || s.probing {
			return lines
		}
		if !wrapped(s.input.lines[at-1], next) && s.AtOrder(at, heading) {
			return lines
		}
		lines = append(lines, next)
	}
}

// wrapped reports whether a line is the tail of a sentence that overran the
// line before, though it reads "wait." or "help".
func wrapped(before, line string) bool {
	const narrowestWrap = 70
	word, _, _ := strings.Cut(line, " ")
	before = strings.TrimSpace(before)
	return len(before)+1+len(word) > narrowestWrap && !strings.ContainsAny(before[len(before)-min(1, len(before)):], ".!?") &&
		word == strings.ToLower(word) && !strings.Contains(line, ":")
}
