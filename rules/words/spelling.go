package words

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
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

// PlainText decodes a text file as people save it: UTF-8 or UTF-16, with or
// without a byte order mark, or else Windows-1252, with any line ending.
func PlainText(data []byte) string {
	var charset encoding.Encoding
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), len(data) > 3 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		charset = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), len(data) > 3 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		charset = utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	case !utf8.Valid(data):
		data = mendUTF8(data)
	}
	if charset != nil {
		// These decoders replace what they cannot read, and never fail.
		data, _ = charset.NewDecoder().Bytes(data)
	}
	return Uncolour(lineEnds.Replace(strings.TrimPrefix(string(data), "\ufeff")))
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

// mendUTF8 takes each byte that is not UTF-8 as Windows-1252, so that one stray
// byte does not garble the rest.
func mendUTF8(data []byte) []byte {
	text := make([]byte, 0, len(data))
	for len(data) > 0 {
		r, n := utf8.DecodeRune(data)
		if r == utf8.RuneError && n == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text, data = utf8.AppendRune(text, r), data[n:]
	}
	return text
}
