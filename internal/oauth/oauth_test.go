package oauth_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/oauth2"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/doctor"
	"example.org/umpire/internal/oauth"
	"example.org/umpire/internal/postoffice"
)

const games = "games@example.org"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An issuer is a provider's token service. Each refresh token works once.
type issuer struct {
	app *config.OAuth2

	mu        sync.Mutex
	issued    int
	challenge string
	refusal   string // if set, the answer to everything
}

func newIssuer(t *testing.T) *issuer {
	i := new(issuer)
	server := httptest.NewServer(i)
	t.Cleanup(server.Close)
	i.app = &config.OAuth2{ClientID: "club", AuthURL: server.URL + "/auth", TokenURL: server.URL + "/token", TokenFile: filepath.Join(t.TempDir(), "token.json")}
	return i
}

func (i *issuer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	i.mu.Lock()
	defer i.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	switch {
	case i.refusal != "":
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, i.refusal)
	case r.URL.Path == "/auth":
		i.challenge = r.FormValue("code_challenge")
		http.Redirect(w, r, r.FormValue("redirect_uri")+"?code=granted&state="+url.QueryEscape(r.FormValue("state")), http.StatusFound)
	case r.URL.Path == "/device":
		fmt.Fprint(w, `{"device_code":"granted","user_code":"WXYZ","verification_uri":"https://example.org/device","interval":1,"expires_in":60}`)
	case r.FormValue("device_code") == "granted",
		r.FormValue("code") == "granted" && oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) == i.challenge,
		r.FormValue("refresh_token") == fmt.Sprint("refresh-", i.issued):
		i.issued++
		fmt.Fprintf(w, `{"access_token":%q,"refresh_token":"refresh-%d","expires_in":3600}`, postoffice.Token, i.issued)
	default:
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"error":"invalid_grant","error_description":"%s is spent"}`, r.FormValue("refresh_token"))
	}
}

func (i *issuer) keep(t *testing.T, file string) {
	must(t, os.WriteFile(i.app.TokenFile, []byte(file), 0o600))
}

func (i *issuer) saved(t *testing.T, refresh string) {
	t.Helper()
	text, err := os.ReadFile(i.app.TokenFile)
	must(t, err)
	info, err := os.Stat(i.app.TokenFile)
	must(t, err)
	if !strings.Contains(string(text), `"`+refresh+`"`) || info.Mode().Perm() != 0o600 {
		t.Errorf("saved %s with mode %v, want %s", text, info.Mode(), refresh)
	}
}

func browse(t *testing.T, link string, want int) {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, link, nil)
	must(t, err)
	page, err := http.DefaultClient.Do(request)
	must(t, err)
	must(t, page.Body.Close())
	if page.StatusCode != want {
		t.Errorf("%s gave %s, want %d", link, page.Status, want)
	}
}

func TestLoginByRedirectIgnoresAnOldTab(t *testing.T) {
	i := newIssuer(t)
	must(t, oauth.Login(t.Context(), i.app, games, oauth.Usual, func(text string) {
		link, err := url.Parse(regexp.MustCompile(`http://\S+`).FindString(text))
		must(t, err)
		browse(t, link.Query().Get("redirect_uri")+"?code=old&state=old", http.StatusBadRequest)
		browse(t, link.String(), http.StatusOK)
	}))
	i.saved(t, "refresh-1")
}

func TestLoginByDeviceWhileTheDaemonRenews(t *testing.T) {
	i := newIssuer(t)
	i.app.DeviceURL = strings.Replace(i.app.AuthURL, "/auth", "/device", 1)
	i.keep(t, `{"refresh_token":"refresh-0"}`)
	must(t, oauth.Login(t.Context(), i.app, games, oauth.Usual, func(text string) {
		if _, err := oauth.Token(t.Context(), i.app); err != nil || !strings.Contains(text, "WXYZ") || !strings.Contains(text, "--browser") {
			t.Errorf("said %q; renewing meanwhile: %v", text, err)
		}
	}))
	must(t, oauth.Discard(t.Context(), i.app, "an-earlier-token"))
	_, err := oauth.Token(t.Context(), i.app)
	must(t, err)
	i.saved(t, "refresh-2")
}

func TestManyAtOnceRenewOnce(t *testing.T) {
	i := newIssuer(t)
	i.keep(t, `{"access_token":"stale","refresh_token":"refresh-0","expiry":"2020-01-01T00:00:00Z"}`)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if token, err := oauth.Token(t.Context(), i.app); err != nil || token != postoffice.Token {
				t.Errorf("got %q, %v", string(token), err)
			}
		})
	}
	all.Wait()
	i.saved(t, "refresh-1")
}

func TestWhatOnlyALoginMends(t *testing.T) {
	for _, file := range []string{"", "{", `{"refresh_token":"revoked"}`} {
		i := newIssuer(t)
		if file != "" {
			i.keep(t, file)
		}
		if _, err := oauth.Token(t.Context(), i.app); !errors.Is(err, oauth.ErrLogin) || strings.Contains(err.Error(), "revoked") {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestEachServerRefusesABadTokenWhichIsThenRenewed(t *testing.T) {
	office, err := postoffice.Open()
	must(t, err)
	defer office.Close()
	cfg := office.Config(games)
	for _, server := range []*config.Server{&cfg.IMAP, &cfg.SMTP} {
		i := newIssuer(t)
		i.keep(t, `{"access_token":"withdrawn","refresh_token":"refresh-0"}`)
		server.User, server.Password, server.OAuth2 = games, "", i.app
		var out strings.Builder
		if err := doctor.Run(t.Context(), cfg, &out); err == nil || !strings.Contains(out.String(), `The token was refused. Run "umpire login"`) {
			t.Errorf("%v\n%s", err, &out)
		}
		if err := doctor.Run(t.Context(), cfg, &out); err != nil {
			t.Errorf("%v\n%s", err, &out)
		}
	}
}
