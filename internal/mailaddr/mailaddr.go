// Package mailaddr tells which spellings of an address reach the same mailbox.
// It takes addresses in lower case, and cannot fail.
package mailaddr

import "strings"

// SplitTag parts "games+g12@example.org" into "games@example.org" and "g12".
func SplitTag(address string) (base, tag string) {
	local, domain, _ := strings.Cut(address, "@")
	local, tag, _ = strings.Cut(local, "+")
	return local + "@" + domain, tag
}

// Mailbox returns the one spelling of all that reach the same mailbox. Only
// Gmail ignores dots (https://support.google.com/mail/answer/10313).
func Mailbox(address string) string {
	base, _ := SplitTag(address)
	if local, domain, _ := strings.Cut(base, "@"); domain == "gmail.com" || domain == "googlemail.com" {
		return strings.ReplaceAll(local, ".", "") + "@gmail.com"
	}
	return base
}

// Same reports whether two addresses reach the same mailbox.
func Same(a, b string) bool { return Mailbox(a) == Mailbox(b) }
