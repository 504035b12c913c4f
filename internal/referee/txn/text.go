package txn

import (
	"fmt"
	"slices"
	"strings"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// MaskAddresses takes out whatever looks like a mail address, but the club's own.
func MaskAddresses(cfg *config.Config, text string) string {
	return secret.MaskAddresses(text, secret.Masked, cfg.IsOwn)
}

// Redact makes text that someone typed fit for anybody to read.
func Redact(cfg *config.Config, text string) string { return MaskAddresses(cfg, secret.Scrub(text)) }

// Quotable makes a server's words, or an error's, fit to show to others.
func Quotable(reason string) string { return Shorten(secret.Scrub(reason), 300) }

// Shorten cuts text after so many letters.
func Shorten(text string, most int) string {
	if len(text) > most {
		if runes := []rune(text); len(runes) > most {
			return string(runes[:most]) + "…"
		}
	}
	return text
}

// Excerpt joins lines that are shown back to their writer, up to a limit.
func Excerpt(lines []string) string {
	const mostLines, mostLetters = 200, 20_000
	text := Shorten(strings.Join(lines[:min(len(lines), mostLines)], "\n"), mostLetters)
	if more := len(lines) - mostLines; more > 0 {
		text += fmt.Sprintf("\n(and %s more)", words.Count(more, "line"))
	}
	return text
}

var subjectWord = lazy.Regexp(`[A-Za-z0-9][A-Za-z0-9_-]*`)

// SubjectWords returns the first so many words of a subject that could be a game's id.
func SubjectWords(subject string, most int) []string {
	return subjectWord().FindAllString(subject, most)
}

// NamesGame reports whether a subject has a game's id in it.
func NamesGame(subject, id string) bool { return ContainsFolded(SubjectWords(subject, 100), id) }

// ContainsFolded is slices.Contains in any letter case.
func ContainsFolded(texts []string, text string) bool {
	return slices.ContainsFunc(texts, func(other string) bool { return strings.EqualFold(other, text) })
}
