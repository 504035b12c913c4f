package mailserver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/config"
)

// SMTP is a connection that sends mail from one address. It is for one
// goroutine at a time.
type SMTP struct {
	timedConn
	client *smtp.Client
	from   string
	unfit  bool // a refusal left a transaction half made
}

// A Part is the part of a mail that a server was answering.
type Part string

// The parts, in the order in which they are sent.
const (
	Sender    Part = "sender"
	Recipient Part = "recipient"
	Content   Part = "content"
)

// A Refusal is a server's "no" to one mail. Any other error from Send means
// that the connection is lost.
type Refusal struct {
	Of     Part
	Code   int    // such as 550
	Status string // such as "5.1.1" (RFC 3463), or empty
	Text   string
}

func (r *Refusal) Error() string {
	reply := strings.Fields(fmt.Sprint(r.Code, " ", r.Status, " ", r.Text))
	return fmt.Sprintf("the server refused the %s: %s", r.Of, strings.Join(reply, " "))
}

// DialSMTP connects to a server, ready to send mail from the given address.
func DialSMTP(ctx context.Context, server config.Server, from string) (*SMTP, error) {
	s := &SMTP{from: from}
	if err := s.dial(ctx, "SMTP", server, s); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *SMTP) logIn(user, password string) error {
	switch {
	case s.client.SupportsAuth(sasl.Plain):
		return s.client.Auth(sasl.NewPlainClient("", user, password))
	case s.client.SupportsAuth(sasl.Login):
		return s.client.Auth(sasl.NewLoginClient(user, password))
	}
	return ErrNoLogin
}

// Send hands one mail to the server. After a *Refusal the connection can take
// the next. After any other error it is unknown whether the mail went.
func (s *SMTP) Send(ctx context.Context, raw []byte, to ...string) error {
	if err := s.do(ctx, func() error { return s.address(len(raw), to) }); err != nil {
		return err
	}
	// Giving up while the server checks the content would send the mail twice
	// (RFC 5321, 4.5.3.2.6), so the verdict gets ten times the usual patience.
	return s.within(ctx, 10*s.patience+transferTime(int64(len(raw))), func() error {
		data, err := s.client.Data()
		if err != nil {
			return s.refused(Content, err)
		}
		if _, err := data.Write(raw); err != nil {
			return err
		}
		return s.refused(Content, data.Close())
	})
}

// address writes the envelope.
func (s *SMTP) address(size int, to []string) error {
	if s.unfit {
		if err := s.client.Reset(); err != nil {
			return err
		}
		s.unfit = false
	}
	// The library fails these without asking the server, which would look like
	// a lost connection and hold up every mail behind this one.
	if slices.ContainsFunc(to, func(addr string) bool { return addr == "" || strings.ContainsFunc(addr, unicode.IsControl) }) {
		return &Refusal{Recipient, 553, "5.1.3", "not a mail address"}
	}
	foreign := slices.ContainsFunc(to, beyondASCII)
	if offered, _ := s.client.Extension("SMTPUTF8"); foreign && !offered {
		if err := s.client.Noop(); err != nil { // a dead line offers nothing either
			return err
		}
		return &Refusal{Recipient, 553, "5.6.7", "this server takes only addresses in ASCII"} // RFC 6531, 3.5
	}

	options := &smtp.MailOptions{Size: int64(size), UTF8: foreign || beyondASCII(s.from)}
	if err := s.client.Mail(s.from, options); err != nil {
		return s.refused(Sender, err)
	}
	for _, addr := range to {
		if err := s.client.Rcpt(addr, nil); err != nil {
			return s.refused(Recipient, err)
		}
	}
	return nil
}

// refused turns a server's reply into a *Refusal and leaves other errors be.
func (s *SMTP) refused(part Part, err error) error {
	reply, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok {
		return err
	}
	s.unfit = true
	refusal := &Refusal{Of: part, Code: reply.Code, Text: reply.Message}
	if status := reply.EnhancedCode; status[0] > 0 {
		refusal.Status = fmt.Sprintf("%d.%d.%d", status[0], status[1], status[2])
	}
	return refusal
}

// Close says goodbye and hangs up.
func (s *SMTP) Close() {
	_ = s.within(context.Background(), farewell, s.client.Quit) // every mail has had its verdict
	s.cut()
}

func beyondASCII(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}
