package mailserver

import (
	"context"
	"errors"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/oauth"
)

// ErrNoOAuth2 means that the account needs a password instead.
var ErrNoOAuth2 = errors.New("the server offers no login by OAuth2 on this connection")

const xoauth2Name = "XOAUTH2"

// xoauth2 is the SASL mechanism by which Google and Microsoft take a token.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return xoauth2Name, []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next answers a challenge, which is always a report of failure. The answer
// must be empty but not nil, which go-smtp would take for success.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }

func (m *IMAP) present(token xoauth2) error {
	if !m.client.Caps().Has(imap.AuthCap(xoauth2Name)) {
		return ErrNoOAuth2
	}
	return m.client.Authenticate(token)
}

func (s *SMTP) present(token xoauth2) error {
	if !s.client.SupportsAuth(xoauth2Name) {
		return ErrNoOAuth2
	}
	return s.client.Auth(token)
}

// credential returns the account's password or access token.
func credential(ctx context.Context, server config.Server) (config.Secret, error) {
	if server.OAuth2 == nil {
		return server.ReadPassword()
	}
	ctx, cancel := context.WithTimeout(ctx, server.Patience())
	defer cancel()
	return oauth.Token(ctx, server.OAuth2)
}

// authenticate logs in. A token that is refused is renewed at the next dial,
// however long it claims to last.
func (c *timedConn) authenticate(ctx context.Context, server config.Server, p protocol, secret config.Secret) error {
	if server.OAuth2 == nil {
		return c.do(ctx, func() error { return p.logIn(server.User, string(secret)) })
	}
	err := c.do(ctx, func() error { return p.present(xoauth2{server.User, string(secret)}) })
	_, byIMAP := errors.AsType[*imap.Error](err)
	if _, bySMTP := errors.AsType[*smtp.SMTPError](err); byIMAP || bySMTP {
		return errors.Join(err, oauth.Discard(ctx, server.OAuth2, secret))
	}
	return err
}
