package reader

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// mistyped tells a failed order from chat. It is an order if it starts with a
// keyword in capitals, or if mending a slip in its first word would make it one.
func (c *cursor) mistyped(text string, tokens []token, heading string) Passage {
	if len(tokens) == 0 {
		return Passage{}
	}
	first := tokens[0]
	if forms := c.input.formsFor(first.text); len(forms) > 0 {
		if !words.Shouted(text) {
			return Passage{}
		}
		c.skipBody(forms[0], heading)
		return Passage{Form: forms[0], Err: words.Refuse("This is not how that order is written. Write %s.", usages(forms))}
	}
	typed := text[first.start:first.end]
	var resembled Passage
	for _, keyword := range c.input.keywordsLike(typed) {
		mended := keyword + text[first.end:]
		reason := words.Refuse(`There is no order "%s". Did you mean %s?`, typed, strings.ToUpper(keyword))
		form, t := c.bestTry(mended, tokenize(mended), heading)
		if t.meant() && !form.Free {
			c.at = t.at
			return Passage{Form: form, Err: reason, slip: true}
		}
		// "NOT NOW" is no slip for NOTE, while "RESOLV NOW" is one for RESOLVE.
		if words.Shouted(text) && len(keyword) > 4 && resembled.Form == nil {
			resembled = Passage{Form: c.input.formsFor(keyword)[0], Err: reason, slip: t.rank() > 0}
		}
	}
	if resembled.Form != nil {
		c.skipBody(resembled.Form, heading)
	}
	return resembled
}

// skipBody lets a refused header take its body with it.
func (c *cursor) skipBody(f *rules.Form, heading string) {
	if f.Body != rules.NoBody && !c.probing {
		c.block(f.Body, heading)
	}
}

func usages(forms []*rules.Form) string {
	var shown, all []string
	for _, f := range forms {
		if all = append(all, f.Usage()); f.Help != "" {
			shown = append(shown, f.Usage())
		}
	}
	if len(shown) == 0 {
		return all[0]
	}
	return strings.Join(shown, ", or ")
}

// keywordsLike returns the keywords that a word may be a slip for.
func (in *input) keywordsLike(typed string) []string {
	const longest = 20
	if len(typed) > longest {
		return nil
	}
	var like []string
	word := words.Fold(typed)
	for _, pattern := range in.patterns {
		for _, keyword := range pattern.keywords {
			if isSlip(typed, word, keyword) && !slices.Contains(like, keyword) {
				like = append(like, keyword)
			}
		}
	}
	return like
}

// isSlip allows a letter dropped, doubled or swapped in any word, but a wrong
// letter only in a word of one case: Chuck and Walt are signatures.
func isSlip(typed, word, keyword string) bool {
	if len(word) > len(keyword)+2 || len(word) < len(keyword)-2 {
		return false
	}
	if len(keyword) < 3 {
		// Nearly any short word is one slip from TO.
		return (words.Swapped(word, keyword) || doubled(word, keyword)) && typed == strings.ToUpper(typed) ||
			strings.ReplaceAll(word, "0", "o") == keyword
	}
	switch {
	case len(word) < 3 || word == keyword:
		return false
	case words.Swapped(word, keyword), doubled(word, keyword):
		return true
	case word[0] != keyword[0] && (word[len(word)-1] != keyword[len(keyword)-1] || typed != strings.ToUpper(typed)):
		return false
	}
	slips := levenshtein.ComputeDistance(word, keyword)
	if slips == 1 && len(word) < len(keyword) {
		return true
	}
	if typed == strings.ToUpper(typed) {
		return slips == 1 || slips == 2 && len(keyword) > 6
	}
	return slips == 1 && typed == strings.ToLower(typed)
}

// doubled reports whether a is b with one letter typed twice.
func doubled(a, b string) bool {
	for i := 1; i < len(a) && len(a) == len(b)+1; i++ {
		if a[i] == a[i-1] && a[:i]+a[i+1:] == b {
			return true
		}
	}
	return false
}
