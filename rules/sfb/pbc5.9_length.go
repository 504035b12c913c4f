package sfb

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

const (
	longestMessage = 128 // characters (PBC5.9)
	layoutWidth    = 64  // of the rulebook's two-line layout
)

func (m message) length() int { return utf8.RuneCountInString(m.Text) }

func (m message) checkLength() error {
	switch n := m.length(); {
	case n == 0:
		return words.Refuse("This message is empty. Write its text after the colon.")
	case n > longestMessage:
		return words.Refuse("This message has %d characters, and the most is %d (PBC5.9). Cut %d, or split it in two. "+
			"If the lines below it are not part of it, put a blank line between.", n, longestMessage, n-longestMessage)
	}
	return nil
}

var (
	ruler      = lazy.Regexp(`^(?:(?:1234567890){6}\d*|1 {5,}2 +3 +4 +5 +6)$`)
	brokenWord = lazy.Regexp(`\pL-$`)
)

// rejoin makes one line of a message that was wrapped by a mail program, or
// laid out as in PBC5.9. An accented letter is one character however typed.
func rejoin(lines []string) string {
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" || len(lines) > 1 && ruler().MatchString(line) })
	width := func(line string) int { return utf8.RuneCountInString(norm.NFC.String(line)) }
	var text strings.Builder
	for i, line := range lines {
		laidOut := len(lines) == 2 && (width(line) == layoutWidth || width(line) == layoutWidth+1)
		switch {
		case i == len(lines)-1:
		case brokenWord().MatchString(line) && laidOut:
			line = strings.TrimSuffix(line, "-") // "rea-" and "rm"
		case brokenWord().MatchString(line): // "anti-" and "drone"
		case laidOut && width(line) == layoutWidth && width(lines[1]) == layoutWidth: // a full grid has no room for a space
		default:
			line += " "
		}
		text.WriteString(line)
	}
	return norm.NFC.String(text.String())
}
