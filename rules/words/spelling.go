package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"
)

// Letters that carry their accent inside, where decomposing does not reach.
var plainLetters = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'þ': "th", 'ı': "i"}

// Fold reduces a name to what tells it from others: its letters and digits,
// in lower case and without accents.
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf || !IsWordy(r) }) {
		return strings.ToLower(name)
	}
	var b strings.Builder
	b.Grow(len(name))
	for _, r := range norm.NFKD.String(name) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		r = unicode.ToLower(r)
		if r >= utf8.RuneSelf && plainLetters[r] != "" {
			b.WriteString(plainLetters[r])
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

var (
	autocorrected = strings.NewReplacer(
		"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "‚", "'",
		"‐", "-", "‑", "-", "–", "-", "—", "-", "−", "-", "…", "...",
		"→", "->", "⟶", "->", "➔", "->", "➜", "->", "➝", "->", "⇒", "->", "🡪", "->", "\uf0e0", "->",
		"：", ":", "，", ",", "；", ";", "（", "(", "）", ")", "\u00a0", " ", "\u202f", " ")
	longArrow = regexp.MustCompile(`(-+|=+) ?>`)
)

// Straighten undoes autocorrect: quotes, dashes and arrows become ASCII, every
// arrow "->". It is for the syntax of an order, not for people's words.
func Straighten(line string) string {
	line = autocorrected.Replace(line)
	if !strings.Contains(line, ">") {
		return line
	}
	return longArrow.ReplaceAllString(line, "->")
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainText decodes a text file as people save it, with any line ending.
func PlainText(data []byte) string { return Uncolour(lineEnds.Replace(Decode(data))) }

// Decode reads text that has no charset label: UTF-8, UTF-16 with a byte order
// mark, or Windows-1252.
func Decode(data []byte) string {
	// DetermineEncoding looks no further than this, and ignores a last letter.
	const sampleSize = 1024
	first := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })
	if first < 0 {
		return string(data)
	}
	sample := slices.Concat(data[first:min(first+sampleSize, len(data))], []byte("\n"))
	encoding, _, _ := charset.DetermineEncoding(sample, "")
	text, _ := encoding.NewDecoder().Bytes(data) // it replaces what it cannot read
	return strings.ToValidUTF8(strings.TrimPrefix(string(text), "\ufeff"), "\ufffd")
}

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*[mK]")

// Uncolour takes out the colour codes in text saved from a terminal, which
// would turn an order into chat.
func Uncolour(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return colourCode.ReplaceAllString(text, "")
}
