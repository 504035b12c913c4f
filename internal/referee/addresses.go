package referee

import (
	"fmt"
	"strings"
)

// splitTag parts "games+g12@example.org" into "games@example.org" and "g12".
func splitTag(address string) (base, tag string) {
	local, domain, _ := strings.Cut(address, "@")
	local, tag, _ = strings.Cut(local, "+")
	return fmt.Sprintf("%s@%s", local, domain), tag
}

// isOurs reports whether mail to an address comes to Umpire.
func (r *Referee) isOurs(address string) bool {
	base, _ := splitTag(address)
	return strings.EqualFold(address, r.cfg.Address) || strings.EqualFold(base, r.cfg.Address)
}

// mailboxOf returns the one spelling of all that reach the same mailbox. Only
// Gmail ignores dots (https://support.google.com/mail/answer/10313).
func mailboxOf(address string) string {
	base, _ := splitTag(address)
	if local, domain, _ := strings.Cut(base, "@"); domain == "gmail.com" || domain == "googlemail.com" {
		return strings.ReplaceAll(local, ".", "") + "@gmail.com"
	}
	return base
}

func sameMailbox(a, b string) bool { return mailboxOf(a) == mailboxOf(b) }
