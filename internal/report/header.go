package report

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/emersion/go-message/mail"
)

// These limits, in bytes, keep every line within the 998 of RFC 5322, 2.1.1.
const (
	longestSubject = 400
	longestName    = 120
	longestAddress = 254 // RFC 5321, 4.5.3.1.3
	longestID      = 900
)

const mostReferences = 20

// setFields fills in the mail's own header, from the last field to the first,
// as each goes on top.
func (m Mail) setFields(h *mail.Header) error {
	if !usableID(m.MessageID) {
		return fmt.Errorf("%q cannot be a Message-ID", m.MessageID)
	}
	h.Set("MIME-Version", "1.0")
	h.Set("X-Loop", m.From.Address)
	h.Set("X-Auto-Response-Suppress", "OOF, AutoReply, DR, RN, NRN") // "All" would hide bounces
	if m.Answer {
		h.Set("Auto-Submitted", "auto-replied")
	} else {
		h.Set("Auto-Submitted", "auto-generated")
	}
	h.SetMsgIDList("References", m.thread())
	if usableID(m.InReplyTo) {
		h.SetMsgIDList("In-Reply-To", []string{m.InReplyTo})
	}
	h.SetMessageID(m.MessageID)
	h.SetDate(m.Date)
	h.SetSubject(protect(clip(Line(m.Subject), longestSubject)))
	if m.ReplyTo != "" {
		if err := setMailbox(h, "Reply-To", mail.Address{Name: m.From.Name, Address: m.ReplyTo}); err != nil {
			return err
		}
	}
	if err := setMailbox(h, "To", m.To); err != nil {
		return err
	}
	return setMailbox(h, "From", m.From)
}

// thread lists the references that can be written, with the mail answered
// among them. Of a long thread it keeps the first and the latest (RFC 5537, 3.4.4).
func (m Mail) thread() []string {
	ids := slices.Clone(m.References)
	if !slices.Contains(ids, m.InReplyTo) {
		ids = append(ids, m.InReplyTo)
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return !usableID(id) })
	if extra := len(ids) - mostReferences; extra > 0 {
		ids = slices.Delete(ids, 1, 1+extra)
	}
	return ids
}

func usableID(id string) bool {
	return id != "" && len(id) <= longestID && printableASCII(id) && !strings.ContainsAny(id, "<> ")
}

// setMailbox sets a field to a name and exactly one address.
func setMailbox(h *mail.Header, field string, a mail.Address) error {
	address := (&mail.Address{Address: a.Address}).String()
	parsed, err := mail.ParseAddress(address)
	if err != nil || parsed.Address != a.Address || len(a.Address) > longestAddress || oneLine(a.Address) != a.Address {
		return fmt.Errorf("%q is not a mail address", a.Address)
	}
	a.Name = clip(Line(a.Name), longestName)
	if protected := protect(a.Name); protected != a.Name {
		h.Set(field, protected+" "+address)
	} else {
		h.SetAddressList(field, []*mail.Address{&a})
	}
	return nil
}

// protect writes as encoded words (RFC 2047) the text that the library gets
// wrong. It lets through what would pass for such a word, and leaves a
// backslash bare in a name that it encodes.
func protect(text string) string {
	const bytesInWord = 39 // fits a line after "Subject: "
	if !strings.Contains(text, "=?") && !strings.Contains(text, `\`) {
		return text
	}
	var words []string
	for text != "" {
		piece := clip(text, bytesInWord)
		words = append(words, "=?utf-8?b?"+base64.StdEncoding.EncodeToString([]byte(piece))+"?=")
		text = text[len(piece):]
	}
	return strings.Join(words, " ")
}
