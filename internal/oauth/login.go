package oauth

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/oauth2"

	"example.org/umpire/internal/config"
)

// Login has a person grant access to user's mailbox, and saves the token. What
// the person must do is passed to say. Until it succeeds the old token stands.
func Login(ctx context.Context, app *config.OAuth2, user string, say func(string)) error {
	flow := byDevice
	switch {
	case app.ClientID == "":
		return fmt.Errorf("oauth2.client_id is empty in %s; register an app with the provider, and write its ID there", config.FileName)
	case app.DeviceURL == "" && app.AuthURL == "":
		return errors.New("oauth2.token_url is set, so add auth_url or device_url beside it")
	case app.DeviceURL == "":
		flow = byRedirect
	}
	ctx, cancel := context.WithTimeout(ctx, 15*time.Minute)
	defer cancel()
	token, err := flow(ctx, client(app), user, say)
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
	say(fmt.Sprintf("On any device, open %s\nEnter the code %s and sign in as %s.", device.VerificationURI, device.UserCode, user))
	return c.DeviceAccessToken(ctx, device)
}

// byRedirect has the browser bring a code to a loopback port (RFC 8252, 7.3),
// which is worthless without the verifier (RFC 7636).
func byRedirect(ctx context.Context, c *oauth2.Config, user string, say func(string)) (*oauth2.Token, error) {
	door, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	c.RedirectURL = "http://" + door.Addr().String() + "/"
	state, verifier := rand.Text(), oauth2.GenerateVerifier()
	answers := make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: callback(state, answers)}
	go func() { _ = server.Serve(door) }() // until closed
	defer func() {
		parting, cancel := context.WithTimeout(ctx, time.Second) // lets the browser have its page
		defer cancel()
		_, _ = server.Shutdown(parting), server.Close()
	}()

	// Google gives a refresh token only for offline access, on fresh consent.
	link := c.AuthCodeURL(state, oauth2.S256ChallengeOption(verifier), oauth2.AccessTypeOffline, oauth2.ApprovalForce, oauth2.SetAuthURLParam("login_hint", user))
	say(fmt.Sprintf("Open this link and sign in as %s:\n\n%s\n\nIf the browser is on another machine, first run there: ssh -L %[3]s:%[3]s THIS-MACHINE", user, link, door.Addr()))
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case answer := <-answers:
		if answer.Get("code") == "" {
			return nil, fmt.Errorf("access was not granted (%q)", answer.Get("error"))
		}
		return c.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(verifier))
	}
}

// callback passes on the first answer that belongs to this login.
func callback(state string, answers chan<- url.Values) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("state") != state {
			http.Error(w, "This is not the login that Umpire is waiting for. Use the link that it printed last.", http.StatusBadRequest)
			return
		}
		_, _ = io.WriteString(w, "Umpire has the answer. Close this page and go back to the terminal.\n")
		select {
		case answers <- r.URL.Query():
		default:
		}
	}
}
