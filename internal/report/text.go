// Package report turns a document into plain text, HTML and a mail.
//
// Every string in a document is taken for hostile: it can add words, but never
// a line, a tag or a header field. Rendering cannot fail. Only a mail whose
// own addresses or Message-ID are unusable is an error.
package report

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const firstBidiControl = '\u061c'

// oneLine makes s safe to print within a line. Whatever a reader might take
// for a line break becomes a space; controls, which could drive a terminal or
// reorder the words around them, are dropped.
func oneLine(s string) string {
	if printableASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', isLineBreak(r):
			return ' '
		case unicode.IsControl(r), r >= firstBidiControl && unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, s)
}

// isLineBreak knows Unicode's line breaks (UAX 14), and the separators at
// which some programs split lines too.
func isLineBreak(r rune) bool {
	switch r {
	case '\n', '\v', '\f', '\r', '\x1c', '\x1d', '\x1e', '\u0085', '\u2028', '\u2029':
		return true
	}
	return false
}

// Line makes any text one line with single spaces, fit to print on a terminal.
func Line(s string) string {
	if s = strings.Trim(oneLine(s), " "); !strings.Contains(s, "  ") {
		return s
	}
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' }), " ")
}

// typedLines splits a person's words into the lines that they typed.
func typedLines(words string) []string {
	words = strings.Map(func(r rune) rune {
		if isLineBreak(r) {
			return '\n'
		}
		return r
	}, strings.ReplaceAll(words, "\r\n", "\n"))
	lines := strings.Split(strings.Trim(words, "\n"), "\n")
	for i, line := range lines {
		lines[i] = fixedLine(line)
	}
	return lines
}

// fixedLine is oneLine for text whose spacing matters.
func fixedLine(s string) string {
	return strings.TrimRight(oneLine(strings.ReplaceAll(s, "\t", "    ")), " ")
}

func printableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// width counts the columns that s takes in a fixed-width font.
func width(s string) int {
	if printableASCII(s) {
		return len(s)
	}
	return uniseg.StringWidth(s)
}

// wrap breaks a line at spaces to fit the columns. Spacing is kept, but for
// that at a break. A word too long for a line is cut, unless it is a link and
// links are to be kept whole.
func wrap(line string, columns int, wholeLinks bool) []string {
	var lines []string
	for {
		end := fitting(line, columns)
		if end == len(line) {
			return append(lines, line)
		}
		if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 && strings.TrimLeft(line[:space], " ") != "" {
			end = space
		} else if word, _, _ := strings.Cut(line, " "); wholeLinks && strings.Contains(word, "://") {
			end = len(word)
		}
		lines = append(lines, strings.TrimRight(line[:end], " "))
		if line = strings.TrimLeft(line[end:], " "); line == "" {
			return lines
		}
	}
}

// fitting returns the length of the longest start of s that fits the columns.
// It is at least one character.
func fitting(s string, columns int) int {
	if printableASCII(s[:min(len(s), columns+1)]) {
		return min(len(s), columns)
	}
	end, state := 0, -1
	for end < len(s) {
		cluster, _, w, next := uniseg.FirstGraphemeClusterInString(s[end:], state)
		if columns -= w; columns < 0 && end > 0 {
			break
		}
		end, state = end+len(cluster), next
	}
	return end
}

// clip shortens s to at most n bytes, between characters.
func clip(s string, n int) string {
	if len(s) <= n {
		return s
	}
	for n > 0 && !utf8.RuneStart(s[n]) {
		n--
	}
	return s[:n]
}
