package wording

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// A Label names a field of a dispatch's header (sections 4 and 5).
type Label string

// The labels. IPVM and IPVO, for a message or an order in person, stand alone.
const (
	To   Label = "To"
	From Label = "From"
	Sent Label = "Sent"
	IPVM Label = "IPVM"
	IPVO Label = "IPVO"
)

// A Field is a label and what was typed after it.
type Field struct {
	Label Label
	Value string
}

var (
	// The rulebook's own reports write "Sent 9:45am" without the colon.
	label  = lazy.Regexp(`(?i)\b(?:(to|from|sent)\s*:|(ipvm|ipvo)\b:?|(sent)\s+(\d{1,2}[:.]\d\d))`)
	bullet = lazy.Regexp(`^(?:[-•·]|\d{1,2}[.)])\s+`)
	// strayTo is an addressee with other words before it: "Order To: Law".
	strayTo = lazy.Regexp(`\b(?:To|TO)\s*:(.*)`)
	// anyLabel is a word where a label would stand.
	anyLabel = lazy.Regexp(`^([\pL\d]{1,5})\b\s*([:;]?)\s*(.*)`)
)

func bare(line string) string {
	return strings.TrimFunc(strings.ReplaceAll(words.Straighten(line), "*", ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
	})
}

// fieldsOn returns the fields on a line of a header, in the order typed. A line
// that does not start with a label has none.
func fieldsOn(line string) []Field {
	line = bullet().ReplaceAllString(bare(line), "")
	if line == "" || !strings.ContainsAny(line[:1], "TtFfSsIi") {
		return nil
	}
	found := label().FindAllStringSubmatchIndex(line, -1)
	if len(found) == 0 || found[0][0] > 0 {
		return nil
	}
	fields := make([]Field, len(found))
	for i, at := range found {
		start, end := at[1], len(line)
		if timeAt := at[8]; timeAt >= 0 {
			start = timeAt
		}
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		fields[i] = Field{labelOf(line[at[0]:start]), strings.Trim(line[start:end], " \t,;|-")}
	}
	return fields
}

var labels = []Label{To, From, Sent, IPVM, IPVO}

func labelOf(typed string) Label {
	return labels[slices.IndexFunc(labels, func(l Label) bool { return words.Fold(string(l)) == words.Fold(typed) })]
}

// slipOn reports whether a line that has no fields was meant to: "Too: Hood",
// "To Hood", "IVPM To: Hood". It returns the label meant. isName tells a
// commander's name from other words.
func slipOn(line string, isName func(string) bool) (meant Label, ok bool) {
	line = bare(line)
	if meant, ok = misspelled(line, isName); ok {
		return meant, true
	}
	if stray := strayTo().FindStringSubmatch(line); stray != nil {
		if name, _ := firstValue(stray[1]); isName(name) {
			return To, true
		}
	}
	return "", false
}

// firstValue returns the words before the next label, and whether there is one.
func firstValue(rest string) (value string, more bool) {
	if at := label().FindStringIndex(rest); at != nil {
		rest, more = rest[:at[0]], true
	}
	return strings.TrimSpace(rest), more
}

func misspelled(line string, isName func(string) bool) (meant Label, ok bool) {
	parts := anyLabel().FindStringSubmatch(line)
	if parts == nil {
		return "", false
	}
	word, mark := strings.ToLower(parts[1]), parts[2]
	value, more := firstValue(parts[3])
	for _, l := range labels {
		spelling := strings.ToLower(string(l))
		if !resembles(word, spelling) {
			continue
		}
		switch l {
		case IPVM, IPVO:
			ok = value == "" && (word[0] == 'i' || more)
		case Sent:
			ok = (mark != "" || more) && value != "" && unicode.IsDigit(rune(value[0])) && (more || len(value) <= len("12:00 p.m."))
		case To:
			// "To Hood" is a header; "Go Hood" and "To Hood, my thanks" are not.
			// So is "To Hood: attack", or it would pass for chat or for another's text.
			name, _, _ := strings.Cut(value, ":")
			ok = (mark != "" || word == spelling) && (isName(name) || more && value != "" && len(strings.Fields(value)) <= 3)
		case From:
			// Alone and without its colon, it is a signature.
			ok = (mark != "" || more) && isName(value)
		}
		if ok {
			return l, true
		}
	}
	return "", false
}

// resembles allows one wrong letter, or the right ones in the wrong order.
func resembles(word, spelling string) bool {
	sorted := func(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }
	return levenshtein.ComputeDistance(word, spelling) <= 1 || slices.Equal(sorted(word), sorted(spelling))
}
