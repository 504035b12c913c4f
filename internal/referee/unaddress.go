package referee

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/publicsuffix"

	"example.org/umpire/internal/secret"
	"example.org/umpire/rules"
	"example.org/umpire/rules/reader"
)

// The record is sealed and will be public, so mail addresses are taken out of
// orders before the rules see them.

// unaddress masks what is surely an address: one at the table, or one in a real
// top-level domain. Shorthand such as "ph1@Kongo.Then" must stay as it is.
func (t *table) unaddress(text, mask string) string {
	return secret.MaskAddresses(text, mask, func(found string) bool {
		lower := strings.ToLower(found)
		_, icann := publicsuffix.PublicSuffix(lower[strings.LastIndexByte(lower, '.')+1:])
		seated := t.chairWhere(func(c *chair) bool { return c.Address != "" && strings.Contains(lower, strings.ToLower(c.Address)) }) != nil
		return t.isOurs(found) || !icann && !seated
	})
}

// unaddressOrders masks the game's text, unless that would change how it reads.
func (e *errand) unaddressOrders(passages []reader.Passage) {
	if !strings.Contains(e.gameText, "@") {
		return
	}
	lines := strings.Split(e.gameText, "\n")
	for i, line := range lines {
		// A form that wants an address blanks it by itself.
		if !slices.ContainsFunc(passages, func(p reader.Passage) bool { return p.Line == i+1 && p.Form.Blank != nil }) {
			lines[i] = e.unaddress(line, secret.Masked)
		}
	}
	if masked := strings.Join(lines, "\n"); masked != e.gameText && slices.Equal(e.outline(masked), e.outline(e.gameText)) {
		e.gameText = masked
		e.receipt.notes = append(e.receipt.notes, "A mail address in the orders has become "+secret.Masked+
			", as the game's record will be public. If it was no address, send the orders again with a space after the @.")
	}
}

// outline says how the game would divide and take some text.
func (e *errand) outline(text string) (passages []string) {
	reader := e.reader(text, nil)
	for p, ok := reader.Next(); ok; p, ok = reader.Next() {
		var pattern string
		if p.Form != nil {
			pattern = p.Form.Pattern
		}
		passages = append(passages, fmt.Sprint(p.Line, len(p.Lines), len(p.Orders), p.Err == nil, pattern))
	}
	return passages
}

// unaddressFiles masks text files with a bare word, which no format takes for syntax.
func (t *table) unaddressFiles(files []rules.File) []rules.File {
	for i, f := range files {
		if bytes.ContainsRune(f.Data, '@') && utf8.Valid(f.Data) && !bytes.ContainsRune(f.Data, 0) {
			files[i].Data = []byte(t.unaddress(string(f.Data), "ADDRESS"))
		}
	}
	return files
}
