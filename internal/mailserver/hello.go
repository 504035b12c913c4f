package mailserver

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/textproto"
	"strings"

	"github.com/emersion/go-smtp"
	"golang.org/x/net/idna"
)

// longestGreeting is in bytes, and far above any real one.
const longestGreeting = 64 << 10

// greet does STARTTLS by hand (RFC 3207). go-smtp would say "EHLO localhost"
// before it, on which Google's relay hangs up.
func (s *SMTP) greet(conn net.Conn, startTLS *tls.Config) error {
	if err := awaitReady(conn); err != nil {
		return err
	}
	if err := s.hello(conn); err != nil || startTLS == nil {
		return err
	}
	if offered, _ := s.client.Extension("STARTTLS"); !offered {
		return ErrNoStartTLS
	}
	if _, err := io.WriteString(conn, "STARTTLS\r\n"); err != nil {
		return err
	}
	if err := awaitReady(conn); err != nil {
		return fmt.Errorf("starting TLS: %w", err)
	}
	secure := tls.Client(conn, startTLS)
	if err := secure.Handshake(); err != nil {
		return err
	}
	return s.hello(secure) // a new client, which knows nothing that was said in the clear (RFC 3207, 4.2)
}

// awaitReady reads a reply of 220. Whatever came along behind it is dropped
// with the reader, and so cannot pass for words spoken under TLS.
func awaitReady(conn net.Conn) error {
	_, _, err := textproto.NewReader(bufio.NewReader(io.LimitReader(conn, longestGreeting))).ReadResponse(220)
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return &smtp.SMTPError{Code: reply.Code, Message: reply.Msg}
	}
	return err
}

// hello names the sender's domain: strict servers refuse "localhost", and the
// machine's own name is nobody's business.
func (s *SMTP) hello(conn net.Conn) (err error) {
	domain := s.from[strings.LastIndexByte(s.from, '@')+1:]
	if beyondASCII(domain) { // RFC 6531, 3.7.1
		if domain, err = idna.Lookup.ToASCII(domain); err != nil {
			return fmt.Errorf("spelling the domain of %s in ASCII: %w", s.from, err)
		}
	}
	s.client = smtp.NewClient(greeted{conn, io.MultiReader(strings.NewReader("220 Ready\r\n"), conn)})
	if err := s.client.Hello(domain); err != nil {
		return fmt.Errorf("%w %s: %w", ErrHello, domain, err)
	}
	return nil
}

// greeted is a connection that is past its greeting. It reads as if it were
// not, because a new client of go-smtp waits for one.
type greeted struct {
	net.Conn
	replies io.Reader
}

func (g greeted) Read(p []byte) (int, error) { return g.replies.Read(p) }
