package letter

import (
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
)

// answered finds the sender's own mail that l is a reply to, if it is to one.
func (l *Letter) answered(earlier []*Letter) *Letter {
	for _, e := range earlier {
		if slices.Contains(l.InReplyTo, e.MessageID) {
			return e
		}
	}
	// Some providers send a mail under another ID than the copy that they keep.
	i := slices.IndexFunc(l.lines, func(ln line) bool { return ln.kind == heading && anAddress().MatchString(ln.text) })
	if i >= 0 && len(earlier) > 0 && labelOf(l.lines[i].text)&^fromLabel == 0 && slices.Equal(findAddresses(l.lines[i].text), []string{l.From.Address}) {
		return earlier[0]
	}
	return nil
}

// allText is all that some letters show, as a reply would quote it.
func allText(letters ...*Letter) string {
	var b strings.Builder
	for _, l := range letters {
		for _, ln := range l.lines {
			if ln.loose && comparison().MatchString(ln.text) {
				b.WriteString(ln.mark)
			}
			b.WriteString(ln.text)
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func (l *Letter) asOriginal() *original { return newOriginal(allText(l), "") }

// sign is punctuation that changes an order, though a key leaves it out.
var sign = lazy.Regexp(`[-+]\d|[<>]=? ?\d`)

// edited marks the lines of the quote that are not as the sender's own mail had
// them. A program may wrap that mail anew, but changes none of its words.
func (m quoteMatcher) edited(own *Letter) []bool {
	signs := func(text string) string { return strings.Join(sign().FindAllString(text, -1), "") }
	keys, signed := map[string]bool{}, map[[2]string]bool{}
	for _, ln := range own.lines {
		key := keyOf(ln.text)
		keys[key], signed[[2]string{key, signs(ln.text)}] = true, true
	}
	typed := make([]bool, len(m.lines))
	cursor, last := 0, -1 // last is the line that ended at the cursor
	for i, ln := range m.lines {
		key := m.keys[i]
		if ln.kind != quoted || key == "" {
			continue
		}
		at := m.find(key, cursor)
		if last >= 0 && at != cursor && !m.breaks[cursor] {
			typed[last] = true // its end was deleted
		}
		if at < 0 {
			typed[i], last = (cursor > 0 || !introduces(ln.text)) && !isFooter(ln.text), -1
			continue
		}
		typed[i] = at != cursor && !m.breaks[at] || keys[key] && !signed[[2]string{key, signs(ln.text)}]
		cursor, last = at+len(key), i
	}
	if last >= 0 && !m.breaks[cursor] {
		typed[last] = true
	}
	return typed
}
