package letter

import (
	"cmp"
	"net/mail"
	"slices"
	"strings"
)

// Unwrap makes a mail that came through the group or redirect at an address
// into what its author sent, and reports whether it did come that way.
func (l *Letter) Unwrap(address string) bool {
	h := l.header
	address = strings.ToLower(address)
	lists := slices.Concat(h["list-id"], h["list-post"])
	// A list's ID is its address with a dot for the @ (RFC 2919, 2).
	group := slices.ContainsFunc(messageIDs(lists...), func(id string) bool {
		id, _, _ = strings.Cut(strings.ToLower(id), "?")
		return id == "mailto:"+address || id == strings.Replace(address, "@", ".", 1)
	})
	redirect := slices.Contains(h.addresses("x-ms-exchange-inbox-rules-loop"), address)
	if !group && !redirect {
		return false
	}
	if group && l.From.Address == address {
		l.From = cmp.Or(h.onlySender("x-original-from"), h.onlySender("x-original-sender"), l.From)
	}
	l.judgeAutomatic()
	// A newsletter is still one after our redirect.
	if otherList := !group && (len(lists) > 0 || h.precedence("bulk", "list") != ""); l.Relayed && !otherList && h.precedence("bulk") == "" {
		l.Automatic, l.Relayed = "", false
	}
	return true
}

// onlySender reads a field that must stand once, and name one address.
func (h header) onlySender(field string) mail.Address {
	if values := h[field]; len(values) == 1 {
		return sender(values[0])
	}
	return mail.Address{}
}
