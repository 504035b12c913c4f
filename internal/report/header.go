package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"time"
)

// These limits, in bytes, keep every line within the 998 of RFC 5322, 2.1.1.
const (
	longestSubject = 400
	longestName    = 120
	longestAddress = 254 // RFC 5321, 4.5.3.1.3
	longestID      = 900
	foldAt         = 76 // RFC 2047, 2
)

const mostReferences = 20

func (m Mail) writeHeader(out *bytes.Buffer) error {
	from, err := mailbox(m.From)
	if err != nil {
		return err
	}
	to, err := mailbox(m.To)
	if err != nil {
		return err
	}
	if !usableID(m.MessageID) {
		return fmt.Errorf("%q cannot be a Message-ID", m.MessageID)
	}
	writeField(out, "From", from)
	writeField(out, "To", to)
	if m.ReplyTo != "" {
		replyTo, err := mailbox(mail.Address{Name: m.From.Name, Address: m.ReplyTo})
		if err != nil {
			return err
		}
		writeField(out, "Reply-To", replyTo)
	}
	writeField(out, "Subject", headerText(clip(Line(m.Subject), longestSubject)))
	writeField(out, "Date", m.Date.Format(time.RFC1123Z))
	writeField(out, "Message-ID", "<"+m.MessageID+">")
	if usableID(m.InReplyTo) {
		writeField(out, "In-Reply-To", "<"+m.InReplyTo+">")
	}
	if ids := m.thread(); len(ids) > 0 {
		writeField(out, "References", "<"+strings.Join(ids, "> <")+">")
	}
	if m.Answer {
		writeField(out, "Auto-Submitted", "auto-replied")
	} else {
		writeField(out, "Auto-Submitted", "auto-generated")
	}
	writeField(out, "X-Auto-Response-Suppress", "OOF, AutoReply, DR, RN, NRN") // "All" would hide bounces
	writeField(out, "X-Loop", m.From.Address)
	writeField(out, "MIME-Version", "1.0")
	return nil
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

// mailbox writes a name and exactly one address.
func mailbox(a mail.Address) (string, error) {
	address := (&mail.Address{Address: a.Address}).String()
	parsed, err := mail.ParseAddress(address)
	if err != nil || parsed.Address != a.Address || len(a.Address) > longestAddress || oneLine(a.Address) != a.Address {
		return "", fmt.Errorf("%q is not a mail address", a.Address)
	}
	name := clip(Line(a.Name), longestName)
	if needsEncoding(name) {
		return headerText(name) + " " + address, nil
	}
	return (&mail.Address{Name: name, Address: a.Address}).String(), nil
}

// needsEncoding also holds for text that would pass for an encoded word, which
// the standard library's encoder lets through.
func needsEncoding(text string) bool {
	return !printableASCII(text) || strings.Contains(text, "=?")
}

// headerText writes text as encoded words (RFC 2047), if it needs them.
func headerText(text string) string {
	const bytesInWord = 39 // fits a line after "Subject: "
	if !needsEncoding(text) {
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

// writeField folds a field at its spaces, but never before the first word.
func writeField(out *bytes.Buffer, name, value string) {
	out.WriteString(name + ":")
	used := len(name) + 1
	for i, word := range strings.Split(value, " ") {
		if i > 0 && word != "" && used+1+len(word) > foldAt {
			out.WriteString(crlf)
			used = 0
		}
		out.WriteByte(' ')
		out.WriteString(word)
		used += 1 + len(word)
	}
	out.WriteString(crlf)
}
