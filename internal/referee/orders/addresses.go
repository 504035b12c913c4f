package orders

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/publicsuffix"

	"example.org/umpire/internal/referee/game"
	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// The record is sealed and will be public, so mail addresses are taken out of
// orders before the rules see them.

// mask takes out what is surely an address: one in the game, or one in a real
// top-level domain. Shorthand such as "ph1@Kongo.Then" must stay as it is.
func mask(g *game.Game, text, with string) string {
	return secret.MaskAddresses(text, with, func(found string) bool {
		lower := strings.ToLower(found)
		_, icann := publicsuffix.PublicSuffix(lower[strings.LastIndexByte(lower, '.')+1:])
		seated := g.Find(func(c *game.Participant) bool {
			return c.Address != "" && strings.Contains(lower, strings.ToLower(c.Address))
		}) != nil
		return g.Tx.Config.IsOwn(found) || !icann && !seated
	})
}

// maskOrders masks the game's text, unless that would change how it reads.
func maskOrders(run *Run) {
	if !strings.Contains(run.gameText, "@") {
		return
	}
	lines := strings.Split(run.gameText, "\n")
	for i, line := range lines {
		// A form that wants an address blanks it by itself.
		if !slices.ContainsFunc(run.forGame, func(p reader.Passage) bool { return p.Line == i+1 && p.Form.Blank != nil }) {
			lines[i] = mask(run.Game, line, secret.Masked)
		}
	}
	if masked := strings.Join(lines, "\n"); masked != run.gameText && slices.Equal(outlineOf(run, masked), outlineOf(run, run.gameText)) {
		run.gameText = masked
		run.Receipt.Note("A mail address in the orders has become " + secret.Masked +
			", as the game's record will be public. If it was no address, send the orders again with a space after the @.")
	}
}

// outlineOf says how the game would divide and take some text.
func outlineOf(run *Run, text string) (passages []string) {
	reader := run.reader(text, nil)
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		var pattern string
		if p.Form != nil {
			pattern = p.Form.Pattern
		}
		passages = append(passages, fmt.Sprint(p.Line, len(p.Lines), len(p.Orders), p.Err == nil, pattern))
	}
	return passages
}

// maskFiles masks text files with a bare word, which no format takes for syntax.
func maskFiles(g *game.Game, files []rules.File) []rules.File {
	for i, f := range files {
		if bytes.ContainsRune(f.Data, '@') && utf8.Valid(f.Data) && !bytes.ContainsRune(f.Data, 0) {
			files[i].Data = []byte(mask(g, string(f.Data), "ADDRESS"))
		}
	}
	return files
}
