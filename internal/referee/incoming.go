package referee

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// An incoming is a stored mail, read.
type incoming struct {
	*letter.Letter
	stored     store.Letter
	raw        []byte
	unreadable error
	ref        store.Ref // of the mail it answers; the zero Ref if none
	filledIn   []string  // lines typed inside the quote
	fruitful   bool      // it is proven, and something in it was understood
	lastRation bool      // it is unproven, and its answer is the last such for a while
}

const (
	// headerRoom is how much of a mail is read when only its header is wanted.
	headerRoom = 1 << 20
	// ourFiles starts the name of every file that Umpire made.
	ourFiles = "umpire-"
)

// unpack reads a stored mail, and finds the mail of ours that it answers.
func (s *sitting) unpack(stored store.Letter) *incoming {
	limits, room := s.cfg.Limits, stored.Size
	if room > limits.Mail {
		room = headerRoom
	}
	raw, err := s.store.RawLetter(s.ctx, stored, room)
	if s.fail(err) {
		return nil
	}
	m := &incoming{stored: stored, raw: raw}
	if stored.Size > limits.Mail || int64(len(raw)) < stored.Size {
		m.Letter = letter.ReadHeader(raw)
		m.unreadable = rules.Refuse("It is %s, and the limit is %s. Send it again with smaller attachments.", megabytes(stored.Size), megabytes(limits.Mail))
	} else {
		m.Letter, m.unreadable = letter.Read(raw, letter.Limits{Mail: limits.Mail, Text: limits.Text, Nesting: limits.Nesting})
	}
	if s.findRef(m); m.ref.Token != "" && m.unreadable == nil {
		m.filledIn = m.Unquote(m.ref.Plain)
	}
	return m
}

// findRef looks for the nearest reference.
func (s *sitting) findRef(m *incoming) {
	for _, token := range m.tokens() {
		ref, err := s.store.Ref(s.ctx, token)
		if errors.Is(err, store.ErrNotFound) {
			continue
		}
		if !s.fail(err) {
			m.ref = ref
		}
		return
	}
}

// tokens lists what look like references, the nearest first: the mail replied
// to, its thread from the end, then the footer in the quote.
func (m *incoming) tokens() []string {
	thread := slices.Clone(m.References)
	slices.Reverse(thread)
	return secret.Ref.In(slices.Concat(m.InReplyTo, thread, []string{m.Quoted, m.Text, m.Signature})...)
}

// keys lists the keys that the sender wrote.
func (m *incoming) keys() []string { return secret.Key.In(m.Text, m.Signature) }

// paper returns what the mail has to say, with no secret left in it.
func (m *incoming) paper() paper {
	p := paper{text: withoutCopiedLink(secret.Scrub(m.Text)), signature: withoutCopiedLink(secret.Scrub(m.Signature)), arrived: m.stored.Arrived, mail: m}
	if typed := slices.DeleteFunc(slices.Clone(m.filledIn), showsLink); len(typed) > 0 {
		p.filledIn = strings.Split(secret.Scrub(strings.Join(typed, "\n")), "\n")
	}
	for _, f := range m.Files {
		if !strings.HasPrefix(f.ContentID, ourFiles) && !strings.HasPrefix(f.Name, ourFiles) {
			p.attach(rules.File{Name: f.Name, Type: f.Type, Data: f.Data})
		}
	}
	return p
}

// attach adds a file with no secret left in it, or says why it cannot.
func (p *paper) attach(file rules.File) {
	switch file.Name = secret.Scrub(file.Name); {
	case isMail(file): // it may hold a reference in any encoding
		p.dropped = append(p.dropped, "Your attachment "+file.Name+" is itself a mail, so it was neither obeyed nor passed on. Copy the words that you mean into your own mail.")
	case !secret.InFile(file.Data):
		p.files = append(p.files, file)
	case strings.HasPrefix(file.Type, "text/"), hasExtension(file, ".txt"):
		file.Data = []byte(secret.Scrub(rules.PlainText(file.Data)))
		p.files = append(p.files, file)
	default:
		p.dropped = append(p.dropped, "Your attachment "+file.Name+" has a key or reference in it, so it was not passed on. Take that out and send it again.")
	}
}

func isMail(f rules.File) bool {
	return strings.HasPrefix(f.Type, "message/") || f.Type == "application/vnd.ms-outlook" || hasExtension(f, ".eml", ".msg", ".mbox")
}

func hasExtension(f rules.File, extensions ...string) bool {
	return containsFolded(extensions, path.Ext(f.Name))
}

// dated is when the mail was written. A fast clock must not outrank later mail.
func (m *incoming) dated() time.Time {
	if m.Date.IsZero() || m.Date.After(m.stored.Arrived) {
		return m.stored.Arrived.Truncate(time.Second)
	}
	return m.Date.UTC()
}

var replyPrefixes = regexp.MustCompile(`(?i)^(\s*(re|aw|sv|antw)(\[\d+\])?\s*:)+`)

func (m *incoming) replySubject() string {
	subject := strings.TrimSpace(replyPrefixes.ReplaceAllString(secret.Scrub(m.Subject), ""))
	if subject == "" {
		subject = "your mail"
	}
	return "Re: " + shorten(subject, 120)
}
