package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsBlank is true of spaces, and of the invisible marks that editors leave.
func IsBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

// Trimmed is strings.TrimSpace for typed text, which has invisible marks too.
func Trimmed(line string) string { return strings.TrimFunc(line, IsBlank) }

// IsWordy is true of what words are made of: letters, digits and accents.
func IsWordy(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

// Shouted reports whether a line's first word is in capitals.
func Shouted(line string) bool {
	line = strings.TrimLeft(line, "* \t")
	word := line[:len(line)-len(strings.TrimLeftFunc(line, IsWordy))]
	return len(word) > 1 && word == strings.ToUpper(word) && strings.ContainsFunc(word, unicode.IsUpper)
}

// UnixLines turns the line endings of Windows and old Macs into "\n".
func UnixLines(text string) string { return lineEnds.Replace(text) }
