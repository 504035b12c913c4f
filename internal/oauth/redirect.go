package oauth

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"golang.org/x/oauth2"
)

// byRedirect has the browser bring a code to a loopback port (RFC 8252, 7.3),
// which is worthless without the verifier (RFC 7636). It adds the port to back.
func byRedirect(ctx context.Context, c *oauth2.Config, back url.URL, user string, say func(string)) (*oauth2.Token, error) {
	door, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	port := strconv.Itoa(door.Addr().(*net.TCPAddr).Port)
	back.Host = net.JoinHostPort(back.Host, port)
	c.RedirectURL = back.String()
	state, verifier := rand.Text(), oauth2.GenerateVerifier()
	answers := make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: callback(state, answers)}
	go func() { _ = server.Serve(door) }() // until closed
	// A browser may take "localhost" for ::1, on a machine that has that address.
	if door6, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort("::1", port)); err == nil {
		go func() { _ = server.Serve(door6) }()
	}
	defer func() {
		parting, cancel := context.WithTimeout(ctx, time.Second) // lets the browser have its page
		defer cancel()
		_, _ = server.Shutdown(parting), server.Close()
	}()

	// Google gives a refresh token only for offline access, on fresh consent.
	link := c.AuthCodeURL(state, oauth2.S256ChallengeOption(verifier), oauth2.AccessTypeOffline, oauth2.ApprovalForce, oauth2.SetAuthURLParam("login_hint", user))
	say(fmt.Sprintf("Open this link and sign in as %s:\n\n%s\n\nIf the browser is on another machine, first run there: ssh -L %s:%s THIS-MACHINE", user, link, port, door.Addr()))
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case answer := <-answers:
		if answer.Get("code") == "" {
			return nil, &oauth2.RetrieveError{ErrorCode: cmp.Or(answer.Get("error"), "access_denied"), ErrorDescription: answer.Get("error_description")} // RFC 6749, 4.1.2.1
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
