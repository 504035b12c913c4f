package letter

import (
	"bytes"
	"net/mail"
	"strings"
	"time"

	"github.com/emersion/go-message"

	"example.org/umpire/rules/lazy"
)

// A header maps lower-case field names to their unfolded values.
type header map[string][]string

func (h header) get(name string) string {
	if values := h[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func headerOf(entity *message.Entity) header {
	h := header{}
	for fields := entity.Header.Fields(); fields.Next(); {
		name := strings.ToLower(fields.Key())
		h[name] = append(h[name], strings.TrimSpace(fields.Value()))
	}
	return h
}

// readHeader reads as much of a mail's header as it can.
func readHeader(raw []byte) header {
	if entity, _ := message.Read(bytes.NewReader(raw)); entity != nil {
		return headerOf(entity)
	}
	return cutHeader(raw).header
}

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

var bracketed = lazy.Regexp(`<([^<>]*)>`)

// messageIDs lists the IDs in some fields, with or without their brackets.
func messageIDs(values ...string) []string {
	var ids []string
	for _, value := range values {
		value = decodeWords(value)
		if !strings.Contains(value, "<") {
			ids = append(ids, strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(" ,>", r) })...)
		}
		for _, m := range bracketed().FindAllStringSubmatch(value, -1) {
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
