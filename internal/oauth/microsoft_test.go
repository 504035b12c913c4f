package oauth_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"example.org/umpire/internal/oauth"
)

// asked returns the parameters of the link in a prompt.
func asked(t *testing.T, prompt string) url.Values {
	link, err := url.Parse(regexp.MustCompile(`http://\S+`).FindString(prompt))
	must(t, err)
	return link.Query()
}

func TestLoginByBrowserComesBackToLocalhost(t *testing.T) {
	for _, host := range []string{"127.0.0.1", "[::1]"} {
		t.Run(host, func(t *testing.T) {
			door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", host+":0")
			if err != nil {
				t.Skip(err)
			}
			must(t, door.Close())
			i := newIssuer(t)
			i.app.DeviceURL = strings.Replace(i.app.AuthURL, "/auth", "/device", 1)
			must(t, oauth.Login(t.Context(), i.app, games, oauth.Browser, func(prompt string) {
				query := asked(t, prompt)
				port := regexp.MustCompile(`^http://localhost(:\d+)$`).FindStringSubmatch(query.Get("redirect_uri"))
				if port == nil {
					t.Fatalf("the prompt is %q", prompt)
				}
				query.Set("redirect_uri", "http://"+host+port[1]) // as the browser resolves it
				browse(t, i.app.AuthURL+"?"+query.Encode(), http.StatusOK)
			}))
			i.saved(t, "refresh-1")
		})
	}
}

func TestLoginByBrowserNeedsItsEndpoint(t *testing.T) {
	i := newIssuer(t)
	i.app.DeviceURL, i.app.AuthURL = i.app.AuthURL, ""
	if err := oauth.Login(t.Context(), i.app, games, oauth.Browser, nil); err == nil || !strings.Contains(err.Error(), "auth_url") {
		t.Errorf("got %v", err)
	}
}

func TestARefusedSignInNamesItsCure(t *testing.T) {
	for code, cure := range map[string]string{"AADSTS50059": "oauth2.tenant", "AADSTS50194": "oauth2.tenant", "AADSTS53003": "--browser"} {
		i := newIssuer(t)
		i.app.DeviceURL = strings.Replace(i.app.AuthURL, "/auth", "/device", 1)
		i.refusal = fmt.Sprintf(`{"error":"invalid_request","error_description":"%s: No."}`, code)
		comeBack := func(answer string) func(string) {
			return func(prompt string) {
				query := asked(t, prompt)
				browse(t, query.Get("redirect_uri")+"?state="+query.Get("state")+"&"+answer, http.StatusOK)
			}
		}
		for where, err := range map[string]error{
			"for a device code": oauth.Login(t.Context(), i.app, games, oauth.Usual, nil),
			"in the redirect":   oauth.Login(t.Context(), i.app, games, oauth.Browser, comeBack("error=invalid_request&error_description="+code)),
			"for a token":       oauth.Login(t.Context(), i.app, games, oauth.Browser, comeBack("code=granted")),
		} {
			if err == nil || !strings.Contains(err.Error(), cure) {
				t.Errorf("%s %s: %v", code, where, err)
			}
		}
	}
}

func TestWhichRefusalsToRenewCallForALogin(t *testing.T) {
	for code, want := range map[string]bool{"interaction_required": true, "consent_required": true, "login_required": true, "temporarily_unavailable": false} {
		i := newIssuer(t)
		i.keep(t, `{"refresh_token":"refresh-0"}`)
		i.refusal = fmt.Sprintf(`{"error":%q}`, code)
		if _, err := oauth.Token(t.Context(), i.app); err == nil || errors.Is(err, oauth.ErrLogin) != want {
			t.Errorf("%s: %v", code, err)
		}
		i.saved(t, "refresh-0")
	}
}
