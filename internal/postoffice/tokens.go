package postoffice

import (
	"errors"
	"strings"

	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-sasl"
)

// Token is the OAuth2 access token that opens every mailbox.
const Token = "bearer-of-good-news"

const xoauth2 = "XOAUTH2"

// A tokenCheck is the server's side of XOAUTH2. Like Google's, it reports a
// failure in a challenge, and refuses only when that is answered.
type tokenCheck struct {
	admit   func(user string) error
	refusal error
	failed  bool
}

func (c *tokenCheck) Next(response []byte) (challenge []byte, done bool, err error) {
	switch {
	case c.failed:
		return nil, true, c.refusal
	case response == nil:
		return []byte{}, false, nil
	}
	user, rest, _ := strings.Cut(string(response), "\x01")
	if user, ok := strings.CutPrefix(user, "user="); ok && rest == "auth=Bearer "+Token+"\x01\x01" {
		return nil, true, c.admit(user)
	}
	c.failed = true
	return []byte(`{"status":"401"}`), false, nil
}

func (*reader) AuthenticateMechanisms() []string { return []string{sasl.Plain, xoauth2} }

func (r *reader) Authenticate(mechanism string) (sasl.Server, error) {
	switch mechanism {
	case sasl.Plain:
		return sasl.NewPlainServer(func(_, user, password string) error { return r.Login(user, password) }), nil
	case xoauth2:
		return &tokenCheck{admit: func(user string) error { return r.Login(user, Password) }, refusal: imapserver.ErrAuthFailed}, nil
	}
	return nil, errors.New("no such mechanism")
}
