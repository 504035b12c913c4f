package postoffice

import (
	"context"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
)

// A Client is a player's mail program, for servers on loopback that use no
// encryption and take mail without a login. It holds no connection between
// calls. Fetch is for one goroutine at a time.
type Client struct {
	IMAP, SMTP        string // host and port
	Address, Password string

	validity, last uint32 // how far Fetch has read
}

// Config returns the settings with which Umpire would use this same account.
func (c *Client) Config() *config.Config {
	return &config.Config{
		Address: c.Address,
		IMAP:    config.Server{Addr: c.IMAP, Security: config.None, User: c.Address, Password: config.Secret(c.Password)},
		SMTP:    config.Server{Addr: c.SMTP, Security: config.None},
		Limits:  config.DefaultLimits(),
	}
}

// Send posts a raw mail to the given addresses.
func (c *Client) Send(ctx context.Context, raw []byte, to ...string) error {
	server, err := mailserver.DialSMTP(ctx, c.Config().SMTP, c.Address)
	if err != nil {
		return err
	}
	defer server.Close()
	return server.Send(ctx, raw, to...)
}

// Fetch returns the mail that has come since the last Fetch, oldest first.
func (c *Client) Fetch(ctx context.Context) ([][]byte, error) {
	server, err := mailserver.DialIMAP(ctx, c.Config().IMAP)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	folder, err := server.Open(ctx, "INBOX")
	if err != nil {
		return nil, err
	}
	if folder.Validity != c.validity {
		c.validity, c.last = folder.Validity, 0
	}
	entries, err := server.List(ctx, c.last)
	if err != nil {
		return nil, err
	}
	mails, err := server.Fetch(ctx, entries, largestMail)
	if err != nil {
		return nil, err
	}
	var raws [][]byte
	for _, mail := range mails {
		raws, c.last = append(raws, mail.Raw), mail.UID
	}
	return raws, nil
}
