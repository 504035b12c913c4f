package doctor_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/doctor"
	"example.org/umpire/internal/postoffice"
)

const games = "games@example.org"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open starts an office with a certificate of its own, which spoil may alter,
// and returns settings that trust it and log in to both servers.
func open(t *testing.T, security config.Security, spoil func(*x509.Certificate)) (*postoffice.Office, *config.Config) {
	t.Helper()
	form := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	if spoil != nil {
		spoil(form)
	}
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	der, err := x509.CreateCertificate(rand.Reader, form, form, public, private)
	must(t, err)
	caFile := filepath.Join(t.TempDir(), "ca.pem")
	must(t, os.WriteFile(caFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600))

	var certificate *tls.Config
	if security != config.None {
		certificate = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}}}
	}
	office, err := postoffice.OpenSecure(security, certificate)
	must(t, err)
	t.Cleanup(func() { must(t, office.Close()) })
	cfg := office.Config(games)
	cfg.SMTP.User, cfg.SMTP.Password = games, postoffice.Password
	cfg.IMAP.CAFile, cfg.SMTP.CAFile = caFile, caFile
	return office, cfg
}

func TestSoundSettingsPass(t *testing.T) {
	for _, security := range []config.Security{config.None, config.StartTLS, config.TLS} {
		t.Run(string(security), func(t *testing.T) {
			_, cfg := open(t, security, nil)
			var out strings.Builder
			if err := doctor.Run(t.Context(), cfg, &out); err != nil || !strings.Contains(out.String(), "Read it back") {
				t.Errorf("%v\n%s", err, &out)
			}
		})
	}
}

func TestTheTestMailIsMarkedAutomatic(t *testing.T) {
	office, cfg := open(t, config.None, nil)
	must(t, doctor.Run(t.Context(), cfg, new(strings.Builder)))
	mails, err := office.Client(games).Fetch(t.Context())
	must(t, err)
	if len(mails) != 1 || !strings.Contains(string(mails[0]), "\r\nAuto-Submitted: auto-generated\r\n") {
		t.Errorf("got %q", mails)
	}
}

func TestEachFaultOfAServerGetsItsAdvice(t *testing.T) {
	for _, c := range []struct {
		name   string
		office config.Security
		spoil  func(*x509.Certificate)
		change func(*config.Server)
		want   string // KEY stands for both "imap" and "smtp"
	}{
		{"not set up", config.None, nil, func(s *config.Server) { *s = config.Server{} }, `fill in its "KEY" section`},
		{"tls on a plain port", config.StartTLS, nil, func(s *config.Server) { s.Security = config.TLS }, "Set KEY.security to starttls"},
		{"starttls on a tls port", config.TLS, nil, func(s *config.Server) { s.Security, s.Timeout = config.StartTLS, 300*time.Millisecond }, "Set KEY.security to tls"},
		{"starttls not offered", config.None, nil, func(s *config.Server) { s.Security = config.StartTLS }, "set KEY.security to none"},
		{"login needs encryption", config.StartTLS, nil, func(s *config.Server) { s.Security = config.None }, "set KEY.security to starttls"},
		{"unknown issuer, tls", config.TLS, nil, func(s *config.Server) { s.CAFile = "" }, "set KEY.ca_file"},
		{"unknown issuer, starttls", config.StartTLS, nil, func(s *config.Server) { s.CAFile = "" }, "set KEY.ca_file"},
		{"another name", config.TLS, func(c *x509.Certificate) { c.IPAddresses, c.DNSNames = nil, []string{"mx.example.org"} }, nil, "In KEY.server, write a name"},
		{"expired", config.StartTLS, func(c *x509.Certificate) { c.NotAfter = time.Now().Add(-time.Hour) }, nil, "out of date"},
		{"no ca_file", config.TLS, nil, func(s *config.Server) { s.CAFile += ".gone" }, "cannot read the ca_file"},
		{"wrong password", config.TLS, nil, func(s *config.Server) { s.Password = "hunter2" }, "the password in KEY.password"},
		{"variable not set", config.TLS, nil, func(s *config.Server) { s.PasswordEnv = "UMPIRE_TEST_UNSET" }, "UMPIRE_TEST_UNSET, named by password_env, is not set"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, cfg := open(t, c.office, c.spoil)
			if c.change != nil {
				c.change(&cfg.IMAP)
				c.change(&cfg.SMTP)
			}
			unwell(t, cfg, strings.ReplaceAll(c.want, "KEY", "imap"), strings.ReplaceAll(c.want, "KEY", "smtp"))
		})
	}
}

func TestFaultsOfTheWholeGetTheirAdvice(t *testing.T) {
	t.Run("server down", func(t *testing.T) {
		office, cfg := open(t, config.None, nil)
		must(t, office.Close())
		unwell(t, cfg, "Nothing listens there", "port 993", "port 587")
	})
	t.Run("ports swapped", func(t *testing.T) {
		_, cfg := open(t, config.None, nil)
		cfg.IMAP.Addr, cfg.SMTP.Addr = cfg.SMTP.Addr, cfg.IMAP.Addr
		unwell(t, cfg, "does not speak IMAP", "does not speak SMTP")
	})
	t.Run("no such folder", func(t *testing.T) {
		_, cfg := open(t, config.None, nil)
		cfg.IMAP.Folder = "Orders"
		unwell(t, cfg, "Set imap.folder")
	})
	t.Run("somebody else's mailbox", func(t *testing.T) {
		_, cfg := open(t, config.None, nil)
		cfg.IMAP.User, cfg.IMAP.Timeout = "ann@example.org", 300*time.Millisecond
		unwell(t, cfg, "did not arrive", "reaches the account ann@example.org")
	})
}

func unwell(t *testing.T, cfg *config.Config, wants ...string) {
	t.Helper()
	var out strings.Builder
	if err := doctor.Run(t.Context(), cfg, &out); !errors.Is(err, doctor.ErrUnwell) {
		t.Errorf("got %v, want ErrUnwell", err)
	}
	t.Log("\n" + out.String())
	for _, want := range wants {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not said", want)
		}
	}
	if strings.Contains(out.String(), string(cfg.IMAP.Password)) && cfg.IMAP.Password != "" {
		t.Error("the password is printed")
	}
}
