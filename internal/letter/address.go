package letter

import (
	"net/mail"
	"slices"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// addresses lists the distinct addresses in the named fields.
func (h header) addresses(names ...string) []string {
	var list []string
	seen := map[string]bool{}
	for _, name := range names {
		for _, value := range h[name] {
			for _, a := range findAddresses(value) {
				if !seen[a] {
					seen[a] = true
					list = append(list, a)
				}
			}
		}
	}
	return list
}

var (
	// asideOrAddress matches, from the left, a quoted name, a comment, an
	// encoded word or an address; only the last fills the group.
	asideOrAddress = lazy.Regexp(`("[^"\s@]+"@[\pL\pN.-]+)|"(?:[^"\\]|\\.)*"|\((?:[^()\\]|\\.)*\)|=\?[^?\s]+\?[bBqQ]\?[^?\s]*\?=|([^\s<>()\[\],;:"@]+@[\pL\pN._-]*[\pL\pN])`)
	anAddress      = lazy.Regexp(`[\pL\pN]@[\pL\pN]`)
)

// findAddresses reads an address list however it is punctuated. Like a mail
// program, it takes nothing from a quoted name or a comment.
func findAddresses(value string) []string {
	var list []string
	for _, m := range asideOrAddress().FindAllStringSubmatch(words.PlainText([]byte(value)), -1) {
		if a := strings.ToLower(m[1] + m[2]); a != "" && a == clean(a) {
			list = append(list, a)
		}
	}
	return list
}

// sender reads a From field, which must name one address and no other.
func sender(value string) mail.Address {
	parser := mail.AddressParser{WordDecoder: wordDecoder()}
	found := slices.Compact(findAddresses(value))
	if len(found) != 1 {
		return mail.Address{}
	}
	name, angle, bracket := strings.Cut(value, "<")
	if strict, err := parser.Parse(value); err == nil {
		if !strings.EqualFold(strict.Address, strings.ReplaceAll(found[0], `"`, "")) {
			return mail.Address{}
		}
		return mail.Address{Name: decodeWords(strict.Name), Address: strings.ToLower(strict.Address)}
	}
	if !bracket {
		name = ""
	} else if !strings.Contains(strings.ToLower(words.PlainText([]byte(angle))), found[0]) {
		return mail.Address{}
	}
	if strings.Contains(value, found[0]+"@") {
		return mail.Address{}
	}
	return mail.Address{Name: strings.Trim(decodeWords(name), `" `), Address: found[0]}
}
