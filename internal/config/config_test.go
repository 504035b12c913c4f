package config_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, text string) (*config.Config, error) {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, config.FileName), []byte(text), 0o600))
	return config.Load(dir)
}

func TestInitWritesAPrivateFileThatLoads(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "club", "data")
	if _, err := config.Load(dir); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "umpire init") {
		t.Errorf("before Init: %v", err)
	}
	if err := config.Init(dir, "games"); err == nil {
		t.Error("took an address with no domain")
	}
	must(t, config.Init(dir, "Club <*games@example.org>"))
	if err := config.Init(dir, "other@example.org"); err == nil {
		t.Error("overwrote the file")
	}
	path := filepath.Join(dir, config.FileName)
	for name, want := range map[string]fs.FileMode{dir: 0o700, path: 0o600} {
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode().Perm() != want {
			t.Errorf("%s has mode %v, want %v", name, info.Mode().Perm(), want)
		}
	}
	cfg, err := config.Load(dir)
	must(t, err)
	if want := (&config.Config{Address: "*games@example.org", Limits: config.DefaultLimits()}); !reflect.DeepEqual(cfg, want) {
		t.Errorf("got %+v", cfg)
	}

	// The examples in the comments must be right, and show the true defaults.
	text, err := os.ReadFile(path)
	must(t, err)
	cfg, err = load(t, regexp.MustCompile(`(?m)^#(\w|  \w)`).ReplaceAllString(string(text), "$1"))
	must(t, err)
	if cfg.Limits != config.DefaultLimits() || cfg.IMAP.Security != config.TLS || cfg.SMTP.User != cfg.Address || cfg.Web.Listen == "" {
		t.Errorf("with the comments taken off: %+v", cfg)
	}
}

func TestEveryWayOfWritingItGivesTheSame(t *testing.T) {
	want := &config.Config{
		Address: "games@example.org",
		Staff:   []string{"staff@example.org"},
		IMAP:    config.Server{Addr: "imap.example.org:993", Security: config.TLS, User: "games@example.org", Password: "0101 ", Poll: 90 * time.Second},
		SMTP:    config.Server{Addr: "smtp.example.org:587", Security: config.StartTLS},
		Web:     config.Web{Listen: ":8080", URL: "https://games.example.org"},
		Limits:  config.DefaultLimits(),
	}
	want.Limits.Mail, want.Limits.UnprovenPerDay = 1536*1024, 0
	const plain = `address: games@example.org
staff: [staff@example.org]
imap: {server: "imap.example.org:993", security: tls, user: games@example.org, password: "0101 ", poll: 90s}
smtp: {server: "smtp.example.org:587", security: starttls}
web: {listen: ":8080", url: "https://games.example.org"}
limits: {mail: 1.5MB, unproven_per_day: 0}
`
	for name, text := range map[string]string{
		"plain":   plain,
		"Notepad": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"JSON": `{"address": "games@example.org", "staff": ["staff@example.org"], "smtp": {"server": "smtp.example.org:587"},
			"imap": {"server": "imap.example.org:993", "password": "0101 ", "poll": "1m30s"},
			"web": {"listen": ":8080", "url": "https://games.example.org"}, "limits": {"mail": 1572864, "unproven_per_day": 0}}`,
		"casual": `Address: Club <games@example.org>
staff: staff@example.org
imap: {server: imap.example.org, password: '0101 ', poll: 90 seconds}
smtp: {server: smtp.example.org, security: STARTTLS}
web: {listen: ":8080", url: "https://games.example.org/"}
limits: {mail: 1536 kb, unproven_per_day: 0}
`,
	} {
		if got, err := load(t, text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestCleartextIsForLoopbackUnlessInsistedOn(t *testing.T) {
	for keys, allowed := range map[string]bool{
		`server: "127.0.0.1:25"`: true,
		`server: "[::1]:25"`:     true,
		`server: localhost`:      true,
		`server: "smtp.example.org:25", allow_cleartext: true`:  true,
		`server: "smtp.example.org:25", allow_cleartext: false`: false,
		`server: "127.0.0.1.example.org:25"`:                    false,
	} {
		if _, err := load(t, "address: games@example.org\nsmtp: {security: none, "+keys+"}"); (err == nil) != allowed {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		`stafff: [a@example.org]`:                                        "Did you mean staff?",
		`staff: [a@example.org, bob]`:                                    `"bob" is not a mail address`,
		`smtp: {server: localhost, poll: 1m}`:                            `no key "poll"`,
		`smtp: {server: localhost, security: ssl}`:                       "Write tls (port 465)",
		`smtp: {server: "smtps://u:hunter2@localhost"}`:                  "needs a host and port",
		`smtp: {server: "localhost:99999"}`:                              "needs a host and port",
		`smtp: {security: tls}`:                                          "needs a host and port",
		`smtp: {server: localhost, password: hunter2}`:                   "no user",
		`imap: {server: localhost}`:                                      "needs a password",
		`imap: {server: localhost, password: hunter2, password_env: PW}`: "Keep only one",
		`imap: {server: localhost, password_env: "hunter2!"}`:            "name of an environment variable",
		`imap: {server: localhost, password:hunter2}`:                    "a colon and a space",
		`imap: {server: localhost, password: hunter2, poll: often}`:      "no length of time",
		`web: {listen: 8080}`:                                            "not a host and port",
		`web: {url: games.example.org}`:                                  "not the address of a site",
		`limits: {mail: "2,5MB"}`:                                        "not a size",
		`limits: {mail: 3GB}`:                                            "out of range",
		`limits: {seats: 0}`:                                             "at least 1",
	} {
		_, err := load(t, "address: games@example.org\n"+line)
		if said := fmt.Sprint(err); !strings.Contains(said, "line 2: ") || !strings.Contains(said, want) || strings.Contains(said, "hunter2") {
			t.Errorf("%s\ngot  %v\nwant %s", line, err, want)
		}
	}
	if _, err := load(t, "staff: a@example.org"); !strings.Contains(fmt.Sprint(err), "address: games@example.org") {
		t.Errorf("with no address: %v", err)
	}
	if _, err := load(t, "imap:\n  password: *hunter2"); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("with a password that looks like an alias: %v", err)
	}
}

func TestPasswordsAreReadOnlyWhenNeeded(t *testing.T) {
	cfg, err := load(t, `address: games@example.org
imap: {server: localhost, password_file: pw.txt}
smtp: {server: localhost, user: games, password_env: UMPIRE_TEST_PASSWORD}`)
	must(t, err)
	servers := []config.Server{cfg.IMAP, cfg.SMTP}
	for _, server := range servers {
		if _, err := server.ReadPassword(); err == nil {
			t.Error("found a password before there was one")
		}
	}
	if _, err := os.Stat(filepath.Join(filepath.Dir(cfg.IMAP.PasswordFile), config.FileName)); err != nil {
		t.Fatalf("%s is not in the data folder", cfg.IMAP.PasswordFile)
	}
	must(t, os.WriteFile(cfg.IMAP.PasswordFile, []byte("\ufeffopen sesame \r\n"), 0o600))
	t.Setenv("UMPIRE_TEST_PASSWORD", "open sesame ")
	for _, server := range servers {
		if got, err := server.ReadPassword(); got != "open sesame " || err != nil {
			t.Errorf("got %q, %v", string(got), err)
		}
	}
}

func TestSecretsNeverPrint(t *testing.T) {
	cfg := config.Config{IMAP: config.Server{Password: "hunter2"}}
	var out strings.Builder
	fmt.Fprintf(&out, "%v %+v %#v %q %v", cfg, cfg, cfg, cfg.IMAP.Password, cfg.IMAP.Password.Hide(errors.New("BAD LOGIN hunter2")))
	must(t, json.NewEncoder(&out).Encode(cfg))
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "all", cfg, "one", cfg.IMAP.Password)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "all", cfg, "one", cfg.IMAP.Password)
	if strings.Contains(out.String(), "hunter2") {
		t.Error(out.String())
	}
}
