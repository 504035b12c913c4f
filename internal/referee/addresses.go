package referee

import (
	"fmt"
	"slices"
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

// standsFor reports whether an address is another spelling of a chair's, or its alias.
func (b *books) standsFor(address string, c *chair) bool {
	isAlias := slices.ContainsFunc(c.Aliases, func(alias string) bool { return sameMailbox(alias, address) })
	return sameMailbox(address, c.Address) || isAlias && !b.isSeated(address)
}

// isSeated reports whether a mailbox holds a seat, which makes its mail its own.
func (b *books) isSeated(address string) bool {
	return b.chairWhere(func(c *chair) bool { return sameMailbox(c.Address, address) }) != nil
}

// identify sets a letter's sender to the registered address that it stands
// for. That takes the reference or the key of that address.
func (s *sitting) identify(m *incoming) {
	if registered := s.registeredAddress(m); registered != "" && registered != m.From.Address {
		m.sentFrom, m.From.Address = m.From.Address, registered
	}
}

func (s *sitting) registeredAddress(m *incoming) string {
	from, ref := m.From.Address, m.ref
	if from == "" || ref.Seat != "" && ref.To == from {
		return from
	}
	if ref.Seat != "" {
		// A replaced reference still finds the mailbox that it went to, where the mail is held.
		answered := func(c *chair) bool { return c.Epoch == ref.Epoch || c.Address == ref.To && sameMailbox(from, ref.To) }
		if address := s.addressOfChair(ref.Game, from, answered); address != "" {
			return address
		}
	}
	keys := m.keys()
	for _, id := range s.gamesOfKeys(keys) {
		if address := s.addressOfChair(id, from, func(c *chair) bool { return c.hasKey(keys) }); address != "" {
			return address
		}
	}
	if ref.Seat == "" && sameMailbox(ref.To, from) {
		return ref.To
	}
	return ""
}

// addressOfChair returns the address of a chair that fits, and that a sender stands for.
func (s *sitting) addressOfChair(game, sender string, fits func(*chair) bool) string {
	t := s.aside().openBooks(game, byMail)
	if t == nil { // the letter meets the same trouble when it is routed
		return ""
	}
	if c := t.chairWhere(func(c *chair) bool { return fits(c) && t.standsFor(sender, c) }); c != nil {
		return c.Address
	}
	return ""
}

// acceptGroup takes the marks off a letter that came through the game's own group or redirect.
func (s *sitting) acceptGroup(m *incoming) {
	if from := m.From.Address; m.Unwrap(s.cfg.Address) && m.From.Address != from {
		m.sentFrom = from
	}
}

// confirmsAlias reports whether a mail from an unknown address is the CONFIRM
// that makes it an alias. Only the registered address was sent the notice, and
// the held mail must have come from this one.
func (e *errand) confirmsAlias() bool {
	m := e.mail
	if m.From.Address == e.chair.Address || !e.has(confirm) || e.has(check) || e.isSeated(m.From.Address) || e.whyNotConfirmed() != nil {
		return false
	}
	held, err := e.store.Letter(e.ctx, m.ref.Letter)
	return !e.fail(err) && sameMailbox(held.Sender, m.From.Address)
}

// addAlias lets the sender of a mail write for its chair.
func (e *errand) addAlias() string {
	m := e.mail
	e.chair.Aliases = append(e.chair.Aliases, m.From.Address)
	m.sentFrom, m.From.Address = m.From.Address, e.chair.Address
	return fmt.Sprintf("From now on you can also reply, or use your key, from %s. All mail still goes to %s. NEW KEY undoes that.", m.sentFrom, m.From.Address)
}
