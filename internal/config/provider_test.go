package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/umpire/internal/config"
)

func TestPresetsLoad(t *testing.T) {
	for _, c := range []struct {
		provider, address, smtp string
		perDay                  int
		oauth2                  bool
	}{
		{"Gmail", "a@example.org", "smtp.gmail.com:587", 500, false},
		{"microsoft", "a@example.org", "smtp.office365.com:587", 10000, true},
		{"microsoft", "a@Outlook.com", "smtp-mail.outlook.com:587", 300, true},
		{"fastmail", "a@example.org", "smtp.fastmail.com:587", 8000, false},
		{"yahoo", "a@example.org", "smtp.mail.yahoo.com:587", 500, false},
		{"icloud", "a@example.org", "smtp.mail.me.com:587", 1000, false},
	} {
		dir := t.TempDir()
		how, err := config.InitAt(c.provider, dir, c.address)
		must(t, err)
		cfg, err := config.Load(dir)
		must(t, err)
		if cfg.SMTP.Addr != c.smtp || cfg.SMTP.Quota.PerDay != c.perDay || cfg.IMAP.Security != config.TLS ||
			(cfg.SMTP.OAuth2 != nil) != c.oauth2 || strings.Contains(how, "umpire login") != c.oauth2 {
			t.Errorf("%s: %+v\n%s", c.provider, cfg, how)
		}
	}
	if _, err := config.InitAt("gmial", t.TempDir(), "a@example.org"); err == nil || !strings.Contains(err.Error(), "gmail") {
		t.Errorf("an unknown provider: %v", err)
	}
}

func TestInitNamesTheTenant(t *testing.T) {
	for _, c := range []struct{ provider, address, tenant string }{
		{"microsoft", "a@Example.org", "example.org"},
		{"microsoft", "a@live.example.org", "live.example.org"},
		{"microsoft", "a@olive.com", "olive.com"},
		{"microsoft", "a@MSN.com", "consumers"},
		{"microsoft", "a@hotmail.co.jp", "consumers"},
		{"microsoft", "a@live.com.au", "consumers"},
		{"office365", "a@outlook.it", "consumers"},
		{"outlook", "a@example.org", "consumers"},
	} {
		dir := t.TempDir()
		_, err := config.InitAt(c.provider, dir, c.address)
		must(t, err)
		cfg, err := config.Load(dir)
		must(t, err)
		if app := cfg.IMAP.OAuth2; app.Tenant != c.tenant || app.AuthURL != "https://login.microsoftonline.com/"+c.tenant+"/oauth2/v2.0/authorize" {
			t.Errorf("%s at %s: %+v", c.address, c.provider, app)
		}
	}
}

func TestNamingAnEndpointChoosesTheFlow(t *testing.T) {
	for keys, device := range map[string]bool{"": true, "auth_url: 'https://example.org/'": false, "device_url: 'https://example.org/'": true} {
		cfg, err := load(t, "address: a@example.org\nimap: {server: imap.example.org}\noauth2: {provider: microsoft, "+keys+"}")
		must(t, err)
		if app := cfg.IMAP.OAuth2; (app.DeviceURL != "") != device || app.AuthURL == "" {
			t.Errorf("%s: %+v", keys, app)
		}
	}
}

func TestOAuth2Settings(t *testing.T) {
	const head = "address: a@example.org\nimap: {server: imap.example.org, "
	for _, text := range []string{"oauth2: {provider: google}}", "}\noauth2: {provider: microsoft}\nsmtp: {server: smtp.example.org, user: a}"} {
		if cfg, err := load(t, head+text); err != nil || len(cfg.Logins()) != 1 || cfg.IMAP.OAuth2.TokenURL == "" {
			t.Errorf("%s: %+v, %v", text, cfg, err)
		}
	}
	for text, want := range map[string]string{
		"oauth2: {provider: aol}}":                                      "provider: google",
		"oauth2: {provider: google}, password: x}":                      "only one",
		"oauth2: {token_url: 'http://example.org/'}}":                   "https://",
		"password: x}\nsmtp: {server: a.example, quota: {per_day: -1}}": "negative",
	} {
		if _, err := load(t, head+text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestSecretsThatOthersCanReadAreNamed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o700))
	cfg := &config.Config{SMTP: config.Server{PasswordFile: filepath.Join(dir, "password")}}
	for _, name := range []string{config.FileName, "password", "umpire.db"} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	for i, name := range []string{config.FileName, "password", "umpire.db"} {
		must(t, os.Chmod(filepath.Join(dir, name), 0o644))
		if got := cfg.Exposed(dir); len(got) != i { // umpire.yaml has no password yet
			t.Errorf("with %s open: %q", name, got)
		}
	}
	cfg.IMAP.Password = "hunter2"
	if got := cfg.Exposed(dir); len(got) != 3 || !strings.Contains(got[2], "umpire.yaml") {
		t.Errorf("with a password: %q", got)
	}
}
