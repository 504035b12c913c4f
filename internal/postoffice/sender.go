package postoffice

import (
	"bytes"
	"io"
	"slices"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"example.org/umpire/rules/lazy"
)

// A sender is one SMTP connection.
type sender struct {
	boxes *boxes
	from  string
	to    []string
}

func (*sender) AuthMechanisms() []string { return []string{sasl.Plain, xoauth2} }

func (*sender) Auth(mechanism string) (sasl.Server, error) {
	if mechanism == xoauth2 {
		return &tokenCheck{admit: func(string) error { return nil }, refusal: smtp.ErrAuthFailed}, nil
	}
	if mechanism != sasl.Plain {
		return nil, smtp.ErrAuthUnknownMechanism
	}
	return sasl.NewPlainServer(func(_, _, password string) error {
		if password != Password {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *sender) Mail(from string, _ *smtp.MailOptions) error {
	s.from = from
	return nil
}

func (s *sender) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to = append(s.to, to)
	return nil
}

func (s *sender) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	raw = endHeader(raw)
	for _, to := range s.to {
		// The last server records the envelope (RFC 5321, 4.4; RFC 9228).
		trace := "Return-Path: <" + s.from + ">\r\nDelivered-To: " + to + "\r\n"
		if err := s.boxes.deliver(to, append([]byte(trace), raw...)); err != nil {
			return err
		}
	}
	return nil
}

func (s *sender) Reset() { s.from, s.to = "", nil }

func (*sender) Logout() error { return nil }

// headerLine matches the start of a field or of its continuation (RFC 5322, 2.2).
var headerLine = lazy.Regexp(`^([!-9;-~]+[ \t]*:|[ \t])`)

// endHeader starts the body at the first line that cannot belong to the
// header, as Postfix does. imapmemserver would serve such a mail as empty.
func endHeader(raw []byte) []byte {
	end := 0
	for line := range bytes.Lines(raw) {
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			return raw
		}
		if !headerLine().Match(line) {
			break
		}
		end += len(line)
	}
	return slices.Insert(raw, end, '\r', '\n')
}
