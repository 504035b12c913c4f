package config

import (
	"cmp"
	"net/url"
	"reflect"
	"strings"

	"example.org/umpire/rules/yamlfile"
)

// OAuth2 is an app that is registered with a provider, and where its token is kept.
type OAuth2 struct {
	Provider     string   `yaml:"provider"`
	Tenant       string   `yaml:"tenant"`
	ClientID     string   `yaml:"client_id"` // may be empty until the first login
	ClientSecret Secret   `yaml:"client_secret"`
	DeviceURL    string   `yaml:"device_url"` // if set, login is by the device flow unless told otherwise
	AuthURL      string   `yaml:"auth_url"`
	TokenURL     string   `yaml:"token_url"`
	Scopes       []string `yaml:"scopes"`
	TokenFile    string   `yaml:"token_file"`
}

// checked fills in the provider's endpoints. It returns nil if the file has no such key.
func (o OAuth2) checked(y *yamlfile.YAML, path, dir string) *OAuth2 {
	if !y.Has(path) {
		return nil
	}
	var usual OAuth2
	switch strings.ToLower(o.Provider) {
	case "google", "gmail": // whose device flow does not grant mail
		usual = OAuth2{ //nolint:gosec // public addresses, not credentials
			AuthURL: "https://accounts.google.com/o/oauth2/auth", TokenURL: "https://oauth2.googleapis.com/token",
			Scopes: []string{"https://mail.google.com/"},
		}
	case "microsoft", "outlook":
		site := "https://login.microsoftonline.com/" + url.PathEscape(cmp.Or(o.Tenant, "common")) + "/oauth2/v2.0/"
		usual = OAuth2{
			DeviceURL: site + "devicecode", AuthURL: site + "authorize", TokenURL: site + "token",
			Scopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "https://outlook.office.com/SMTP.Send", "offline_access"},
		}
	default:
		if o.Provider != "" || o.TokenURL == "" {
			y.Fault(path+".provider", `Write "provider: google" or "provider: microsoft". For any other, leave it out and give token_url, scopes, and auth_url or device_url.`)
		}
	}
	// A file that names an endpoint has chosen its flow, so it gets no device flow unasked.
	if o.DeviceURL == "" && o.AuthURL == "" && o.TokenURL == "" {
		o.DeviceURL = usual.DeviceURL
	}
	o.AuthURL, o.TokenURL = cmp.Or(o.AuthURL, usual.AuthURL), cmp.Or(o.TokenURL, usual.TokenURL)
	if len(o.Scopes) == 0 {
		o.Scopes = usual.Scopes
	}
	for _, endpoint := range []string{o.DeviceURL, o.AuthURL, o.TokenURL} {
		if u, err := url.Parse(endpoint); endpoint != "" && (err != nil || u.Scheme != "https" && (u.Scheme != "http" || !isLoopback(u.Hostname()))) {
			y.Fault(path, "%q must begin with https://, or tokens would travel unencrypted.", endpoint)
		}
	}
	o.TokenFile = beside(dir, cmp.Or(o.TokenFile, "token.json"))
	return &o
}

// Logins returns a server for each OAuth2 token that is needed.
func (c *Config) Logins() (servers []Server) {
	for _, s := range []Server{c.IMAP, c.SMTP} {
		if s.OAuth2 != nil && (len(servers) == 0 || !reflect.DeepEqual(servers[0].OAuth2, s.OAuth2)) {
			servers = append(servers, s)
		}
	}
	return servers
}
