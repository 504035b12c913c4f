package letter

import (
	"bytes"
	"io"
	"mime"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/rules/words"
)

// maxHeader is the most that is read of one header.
const maxHeader = 1 << 20

// A header maps lower-case field names to their unfolded values.
type header map[string][]string

func (h header) get(name string) string {
	if values := h[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

// parseMail is parsePart for a whole mail, which may have been saved to a file.
func parseMail(raw []byte) part {
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte(bom)), "\r\n")
	if !bytes.Contains(raw, []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	return parsePart(raw)
}

// parsePart splits a header from its body. Stray lines among the fields, such
// as an mbox "From " line, are skipped. More than a scrap after the last field
// is the start of a body that lacks its blank line.
func parsePart(raw []byte) part {
	h := header{}
	var name string
	var value []byte
	endField := func() {
		if name != "" {
			h[name] = append(h[name], strings.TrimSpace(string(value)))
		}
		name = ""
	}
	at, body := 0, 0
	for text := range bytes.Lines(raw) {
		if at += len(text); at > maxHeader {
			endField()
			return part{header: h, body: raw[body:], overlong: body == at-len(text) && body > 0}
		}
		text = trimLineEnds(text)
		if len(text) == 0 {
			stray := bytes.TrimSpace(raw[body:at])
			if len(stray) == 0 || body > 0 && !bytes.ContainsAny(stray, ":\n") && len(bytes.TrimSpace(raw[at:])) > 0 {
				body = at
			}
			break
		}
		indented := text[0] == ' ' || text[0] == '\t'
		unindentedFold := strings.HasPrefix(name, "content-") && bytes.HasSuffix(value, []byte(";")) && bytes.Contains(text, []byte("="))
		if field, rest, ok := cutField(text); ok {
			endField()
			name, value, body = field, append(value[:0], rest...), at
		} else if name != "" && (indented || unindentedFold) {
			value, body = append(value, text...), at
		} else {
			endField()
		}
	}
	endField()
	return part{header: h, body: raw[body:]}
}

// cutField splits "Name: value" (RFC 5322 3.6.8; 4.5 allows space before the colon).
func cutField(text []byte) (name string, value []byte, ok bool) {
	field, value, ok := bytes.Cut(text, []byte(":"))
	field = bytes.TrimRight(field, " \t")
	if !ok || len(field) == 0 || bytes.ContainsFunc(field, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", nil, false
	}
	return strings.ToLower(string(field)), value, true
}

func trimLineEnds(b []byte) []byte { return bytes.TrimRight(b, "\r\n") }

// letter fills in all that the header tells.
func (h header) letter() *Letter {
	l := &Letter{
		header:     h,
		From:       h.onlySender("from"),
		Recipients: h.addresses("to", "cc"),
		Envelope:   h.addresses("delivered-to", "x-original-to", "envelope-to", "x-envelope-to", "x-delivered-to", "x-forwarded-to", "original-recipient"),
		Subject:    decodeWords(h.get("subject")),
		Date:       parseDate(h.get("date")),
		InReplyTo:  messageIDs(h["in-reply-to"]...),
		References: messageIDs(h["references"]...),
	}
	if ids := messageIDs(h.get("message-id")); len(ids) > 0 {
		l.MessageID = ids[0]
	}
	l.judgeAutomatic()
	return l
}

var wordDecoder = &mime.WordDecoder{CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
	data, err := io.ReadAll(r)
	return toUTF8(data, label), err
}}

// decodeWords makes one clean line of a field that may hold raw bytes or
// RFC 2047 words.
func decodeWords(value string) string {
	value = words.PlainText([]byte(value))
	// The standard decoder takes Latin-1 at its word, where senders mean windows-1252.
	if decoded, err := wordDecoder.DecodeHeader(latin1Word.ReplaceAllString(value, "=?windows-1252?")); err == nil {
		value = words.PlainText([]byte(decoded))
	}
	return strings.Join(strings.Fields(clean(value)), " ")
}

var (
	latin1Word = regexp.MustCompile(`(?i)=\?(iso-8859-1|us-ascii)\?`)
	bracketed  = regexp.MustCompile(`<([^<>]*)>`)
)

// messageIDs lists the IDs in some fields, with or without their brackets.
func messageIDs(values ...string) []string {
	var ids []string
	for _, value := range values {
		value = decodeWords(value)
		if !strings.Contains(value, "<") {
			ids = append(ids, strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(" ,>", r) })...)
		}
		for _, m := range bracketed.FindAllStringSubmatch(value, -1) {
			if id := strings.ReplaceAll(m[1], " ", ""); id != "" { // relays fold long IDs
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func parseDate(value string) time.Time {
	// Package mail comes to the usual layout only after dozens of others.
	if t, err := time.Parse("Mon, 2 Jan 2006 15:04:05 -0700", value); err == nil {
		return t
	}
	if t, err := mail.ParseDate(value); err == nil {
		return t
	}
	for _, layout := range []string{time.RFC3339, time.RubyDate, "Mon, 2 Jan 2006 15:04:05 -07:00", "Monday, 2 January 2006 15:04:05 -0700"} {
		if t, err := time.Parse(layout, value); err == nil {
			return t
		}
	}
	return time.Time{}
}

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
	asideOrAddress = regexp.MustCompile(`("[^"\s@]+"@[\pL\pN.-]+)|"(?:[^"\\]|\\.)*"|\((?:[^()\\]|\\.)*\)|=\?[^?\s]+\?[bBqQ]\?[^?\s]*\?=|([^\s<>()\[\],;:"@]+@[\pL\pN._-]*[\pL\pN])`)
	anAddress      = regexp.MustCompile(`[\pL\pN]@[\pL\pN]`)
)

// findAddresses reads an address list however it is punctuated. Like a mail
// program, it takes nothing from a quoted name or a comment.
func findAddresses(value string) []string {
	var list []string
	for _, m := range asideOrAddress.FindAllStringSubmatch(words.PlainText([]byte(value)), -1) {
		if a := strings.ToLower(m[1] + m[2]); a != "" && a == clean(a) {
			list = append(list, a)
		}
	}
	return list
}

// sender reads a From field, which must name one address and no other.
func sender(value string) mail.Address {
	parser := mail.AddressParser{WordDecoder: wordDecoder}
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
