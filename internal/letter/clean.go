package letter

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/umpire/rules/words"
)

const bom = "\ufeff"

// clean makes a line read as it looks: composed, with plain spaces and nothing
// invisible.
func clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' }) {
		return s
	}
	var b strings.Builder
	var last rune
	for _, r := range words.Uncolour(s) {
		switch {
		case r == '\t':
		case unicode.IsSpace(r):
			r = ' '
		case joins(last, r):
		case r == '\ufffc', r == '\u034f', unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			continue
		}
		b.WriteRune(r)
		last = r
	}
	return norm.NFC.String(b.String())
}

// joins reports whether r is an invisible character that an emoji or a script
// needs after last.
func joins(last, r rune) bool {
	switch {
	case r == '\u200c', r == '\u200d', unicode.Is(unicode.Variation_Selector, r):
		return beyondASCII(last) && !unicode.In(last, unicode.Latin, unicode.Cf) || r == '\ufe0f' && strings.ContainsRune("#*0123456789", last)
	case r >= 0xe0020 && r <= 0xe007f: // the tags that spell a regional flag
		return last == '🏴' || last >= 0xe0020 && last < 0xe007f
	}
	return false
}

func beyondASCII(r rune) bool { return r >= utf8.RuneSelf }
