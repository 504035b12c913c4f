package referee

import (
	"slices"
	"time"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules/words"
)

// An incoming is a stored mail, read.
type incoming struct {
	*letter.Letter
	stored     store.Letter
	raw        []byte
	unreadable error
	trace      // to the mail that it answers
	// sentFrom is the address in the header, if From has been set to another that it stands for.
	sentFrom    string
	filledIn    []string // lines typed inside the quote
	fruitful    bool     // it is proven, and something in it was understood
	idle        bool     // it has no order and no command in it
	changedClub bool     // it did something outside any game
	lastRation  bool     // it is unproven, and its answer is the last such for a while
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
		m.unreadable = words.Refuse("It is %s, and the limit is %s. Send it again with smaller attachments.", megabytes(stored.Size), megabytes(limits.Mail))
	} else {
		m.Letter, m.unreadable = s.readRaw(raw)
	}
	s.acceptGroup(m)
	s.findRef(m)
	if s.identify(m); m.unreadable == nil {
		m.filledIn = m.Unquote(m.ref.Plain, s.earlierMail(m)...)
	}
	return m
}

func (s *sitting) readRaw(raw []byte) (*letter.Letter, error) {
	limits := s.cfg.Limits
	return letter.Read(raw, letter.Limits{Mail: limits.Mail, Text: limits.Text, Nesting: limits.Nesting})
}

// earlierMail returns the sender's last few mails, the newest first, if this
// one may quote them. A plain reply to ours costs nothing.
func (s *sitting) earlierMail(m *incoming) (earlier []*letter.Letter) {
	const most = 8
	answersOther := len(m.InReplyTo) > 0 && len(secret.Ref.In(m.InReplyTo...)) == 0
	if m.From.Address == "" || m.Quoted == "" || !answersOther && !m.HasLooseQuotes() {
		return nil
	}
	letters, err := s.store.LettersBefore(s.ctx, m.stored.ID, m.From.Address, most)
	s.fail(err)
	for _, stored := range letters {
		raw, err := s.store.RawLetter(s.ctx, stored, headerRoom) // the text comes before the files
		if s.fail(err) {
			return nil
		}
		if l, err := s.readRaw(raw); err == nil {
			earlier = append(earlier, l)
		}
	}
	return earlier
}

// findRef looks for the nearest reference.
func (s *sitting) findRef(m *incoming) {
	for _, token := range m.tokens() {
		if found := s.follow(m, token); found != (trace{}) {
			m.trace = found
			return
		}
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

// dated is when the mail was written. A fast clock must not outrank later mail.
func (m *incoming) dated() time.Time {
	if m.Date.IsZero() || m.Date.After(m.stored.Arrived) {
		return m.stored.Arrived.Truncate(time.Second)
	}
	return m.Date.UTC()
}
