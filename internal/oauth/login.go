package oauth

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"golang.org/x/oauth2"

	"example.org/umpire/internal/config"
)

// A Flow is a way for a person to sign in.
type Flow int

const (
	// Usual is a code to enter on any device if the app has a device_url, or else a link.
	Usual Flow = iota
	// Browser is a link, for where the device flow is blocked.
	Browser
)

// Login has a person grant access to user's mailbox, and saves the token. What
// the person must do is passed to say. Until it succeeds the old token stands.
func Login(ctx context.Context, app *config.OAuth2, user string, flow Flow, say func(string)) (err error) {
	switch {
	case app.ClientID == "":
		return fmt.Errorf("oauth2.client_id is empty in %s; register an app with the provider, and write its ID there", config.FileName)
	case app.AuthURL == "" && flow == Browser:
		return errors.New("--browser needs oauth2.auth_url; add it beside token_url")
	case app.AuthURL == "" && app.DeviceURL == "":
		return errors.New("oauth2.token_url is set, so add auth_url or device_url beside it")
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Minute)
	defer cancel()
	var token *oauth2.Token
	switch {
	case flow == Browser: // Microsoft's portal takes a redirect to plain http only under this name
		token, err = byRedirect(ctx, client(app), url.URL{Scheme: "http", Host: "localhost"}, user, say)
	case app.DeviceURL == "":
		token, err = byRedirect(ctx, client(app), url.URL{Scheme: "http", Host: "127.0.0.1", Path: "/"}, user, say)
	default:
		token, err = byDevice(ctx, client(app), user, say)
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("nobody signed in in time: %w again", ErrLogin)
	case err != nil:
		return fmt.Errorf("signing in: %w", plain(app, err))
	case token.RefreshToken == "":
		return errors.New("the provider gave a token that cannot be renewed; add offline_access to oauth2.scopes")
	}
	return locked(ctx, app, func() error { return save(app, token) })
}

// byDevice is the device flow (RFC 8628).
func byDevice(ctx context.Context, c *oauth2.Config, user string, say func(string)) (*oauth2.Token, error) {
	device, err := c.DeviceAuth(ctx)
	if err != nil {
		return nil, err
	}
	say(fmt.Sprintf("On any device, open %s\nEnter the code %s and sign in as %s.\n"+
		`If signing in with a code is blocked, stop this and run "umpire login --browser".`, device.VerificationURI, device.UserCode, user))
	return c.DeviceAccessToken(ctx, device)
}
