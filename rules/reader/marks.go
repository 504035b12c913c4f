package reader

import (
	"slices"
	"strings"

	"example.org/umpire/rules/words"
)

// omitted stands in a GameText for lines that were left out. No block crosses it.
const omitted = "| (not for the game)"

// verbatim starts a line that is somebody's words, whatever it looks like.
const verbatim = "¦ "

// Verbatim marks a line of free text, so that no reader takes it for an order,
// a heading, END or a quotation.
func Verbatim(line string) string { return verbatim + line }

func isVerbatim(line string) bool { return strings.HasPrefix(line, verbatim) }

// AsTyped returns order text without the marks that Umpire put in it.
func AsTyped(gameText string) string {
	lines := slices.DeleteFunc(strings.Split(gameText, "\n"), func(line string) bool { return line == omitted || line == "|" })
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, verbatim)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func isQuoted(line string) bool {
	line = words.Trimmed(line)
	return strings.HasPrefix(line, "|") || strings.HasPrefix(line, ">")
}

// IsEnd reports whether a line is the END of a block.
func IsEnd(line string) bool {
	return strings.EqualFold(strings.TrimFunc(line, func(r rune) bool { return r == '.' || r == '*' || words.IsBlank(r) }), "END")
}
