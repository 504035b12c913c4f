package txn

import (
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/lazy"
)

// An Incoming is a stored letter, read.
type Incoming struct {
	*letter.Letter
	Stored     store.Letter
	Raw        []byte
	Unreadable error     // in words for the sender
	Ref        store.Ref // of the mail that it answers; the zero Ref if none
	// Ahead names a restored game, if the letter answers a step that it has not reached again.
	Ahead string
	// SentFrom is the address in the header, if From has been set to another that it stands for.
	SentFrom string
	FilledIn []string // lines typed inside the quote

	Understood  bool // it is proven, and something in it was understood
	Idle        bool // it has no order and no command in it
	ChangedClub bool // it did something outside any game
	lastAnswer  bool // it is unproven, and its answer is the last such for a while
}

// IsReadable reports whether there is more of it than its header.
func (m *Incoming) IsReadable() bool { return m.Unreadable == nil }

// Tokens lists what look like references, the nearest first: the mail replied
// to, its thread from the end, then the footer in the quote.
func (m *Incoming) Tokens() []string {
	thread := slices.Clone(m.References)
	slices.Reverse(thread)
	return secret.Ref.In(slices.Concat(m.InReplyTo, thread, []string{m.Quoted, m.Text, m.Signature})...)
}

// Keys lists the keys that the sender wrote.
func (m *Incoming) Keys() []string { return secret.Key.In(m.Text, m.Signature) }

// Dated is when the mail was written. A fast clock must not outrank later mail.
func (m *Incoming) Dated() time.Time {
	if m.Date.IsZero() || m.Date.After(m.Stored.Arrived) {
		return m.Stored.Arrived.Truncate(time.Second)
	}
	return m.Date.UTC()
}

// replyPrefixes also matches the warning in the subject of a receipt.
var replyPrefixes = lazy.Regexp(`(?i)^(\s*(re|aw|sv|antw)(\[\d+\])?\s*:)+|\s*\[\d+ [^][]*refused[^][]*\]`)

// ReplySubject is the subject of an answer to the letter.
func (m *Incoming) ReplySubject() string {
	subject := strings.TrimSpace(replyPrefixes().ReplaceAllString(secret.Scrub(m.Subject), ""))
	if subject == "" {
		subject = "your mail"
	}
	return "Re: " + Shorten(subject, 120)
}
