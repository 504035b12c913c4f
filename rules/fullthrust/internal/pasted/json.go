package pasted

import (
	"strings"

	"example.org/umpire/rules/lazy"
)

// sentence fits a line that cannot be JSON.
var sentence = lazy.Regexp(`^\s*\p{Lu}`)

var uncurled = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)

// takeJSON returns the value that starts at a place in the first of some lines,
// what follows it on its last, and how many it takes. One that never closes runs
// to the last line that looks like part of it.
func takeJSON(lines []string, start int) (text, after string, taken int) {
	var s scanner
	hard, curled := wrapWidth(lines), false
	for i, line := range lines {
		line, start = strings.ReplaceAll(line[start:], "\u00a0", " "), 0
		if curled = curled || !s.quoted && curlsOutside(line); curled {
			line = uncurled.Replace(line)
		}
		if line == "\f" || !s.quoted && sentence().MatchString(line) {
			break
		}
		// The builder writes no spaces but in names, so that is where a line is wrapped, unless it is cut at a width.
		if s.quoted && line != "" && len(lines[taken-1]) != hard {
			s.WriteByte(' ')
		}
		if after = s.scan(line); strings.TrimSpace(line) != "" {
			taken = i + 1
		}
		if s.depth <= 0 && taken > 0 {
			break
		}
		// A line break may stand wherever a space may.
		if !s.quoted && !s.mayGoOn() {
			s.WriteByte('\n')
		}
	}
	return s.String(), after, taken
}

// curlsOutside reports whether the first quotation mark of a line is a curled one.
func curlsOutside(line string) bool {
	at := strings.IndexAny(line, `"“”„`)
	return at >= 0 && line[at] != '"'
}

// wrapWidth is the length at which the first lines were cut without regard to words, or -1.
func wrapWidth(lines []string) int {
	const longestSoft = 900 // no mail program wraps words so wide
	if len(lines[0]) > longestSoft && len(lines) > 1 && !strings.HasSuffix(lines[0], " ") || len(lines) > 2 && len(lines[0]) == len(lines[1]) {
		return len(lines[0])
	}
	return -1
}

// A scanner copies JSON, and knows how deep in it it is.
type scanner struct {
	strings.Builder
	depth           int
	quoted, escaped bool
}

// scan copies a line as far as the value goes, and returns the rest.
func (s *scanner) scan(line string) (rest string) {
	if s.quoted && strings.HasSuffix(s.String(), " ") {
		line = strings.TrimLeft(line, " ")
	}
	for at, r := range line {
		switch s.WriteRune(r); {
		case s.escaped:
			s.escaped = false
		case s.quoted:
			s.quoted, s.escaped = r != '"', r == '\\'
		case r == '"':
			s.quoted = true
		case r == '{' || r == '[':
			s.depth++
		case r == '}' || r == ']':
			if s.depth--; s.depth == 0 {
				return line[at+1:]
			}
		}
	}
	return ""
}

// mayGoOn reports whether the text so far may stop in the middle of a number, or of true or false.
func (s *scanner) mayGoOn() bool {
	text := s.String()
	return text != "" && strings.TrimRight(text[len(text)-1:], "0123456789.abcdefghijklmnopqrstuvwxyz") == ""
}
