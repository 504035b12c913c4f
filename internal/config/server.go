package config

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"os"
	"strings"
	"time"
)

// Security is how a connection is encrypted.
type Security string

// The values of the key "security".
const (
	TLS      Security = "tls"
	StartTLS Security = "starttls"
	None     Security = "none"
)

// A Server is a mail server and the account to use there.
type Server struct {
	Addr     string // host and port; empty if none is set up
	Security Security
	CAFile   string        // certificates to trust in place of the system's
	Timeout  time.Duration // see Patience

	User string // empty for no login
	// One of these three has the password; see ReadPassword.
	Password     Secret
	PasswordEnv  string
	PasswordFile string
	OAuth2       *OAuth2 // in place of a password

	Quota Quota // SMTP only

	Folder string        // IMAP only; see Mailbox
	Spam   string        // IMAP only: see SpamFolder
	Poll   time.Duration // IMAP only: the longest time between two looks; 0 to let the inbox choose
}

// A Quota is the most mail that may be sent in any minute and in any 24 hours.
// Zero is no limit.
type Quota struct {
	PerMinute int `yaml:"per_minute"`
	PerDay    int `yaml:"per_day"`
}

// Patience is how long the server may take over one command.
func (s Server) Patience() time.Duration { return cmp.Or(s.Timeout, time.Minute) }

// Mailbox is the IMAP folder in which orders arrive.
func (s Server) Mailbox() string { return cmp.Or(s.Folder, "INBOX") }

// SpamFolder is the spam folder that the settings name, if any. If they neither
// name one nor turn it off, it is to be guessed.
func (s Server) SpamFolder() (name string, guess bool) {
	switch strings.ToLower(s.Spam) {
	case "off", "no", "none", "false":
		return "", false
	case "", "on", "yes", "true":
		return "", true
	}
	return s.Spam, false
}

// ReadPassword fetches the password from wherever it is kept. It does so
// afresh each time, so that a changed password file needs no restart.
func (s Server) ReadPassword() (Secret, error) {
	switch {
	case s.PasswordEnv != "":
		password := os.Getenv(s.PasswordEnv)
		if password == "" {
			return "", fmt.Errorf("the environment variable %s, named by password_env, is not set; set it to the password of %s", s.PasswordEnv, s.User)
		}
		return Secret(password), nil
	case s.PasswordFile != "":
		text, err := os.ReadFile(s.PasswordFile)
		if err != nil {
			return "", fmt.Errorf("cannot read the password_file: %w; it must hold the password of %s, on one line", err, s.User)
		}
		// Editors add a line end, and some a byte order mark. Spaces may be meant.
		password := strings.TrimRight(strings.TrimPrefix(string(text), "\ufeff"), "\r\n")
		if password == "" || strings.ContainsAny(password, "\r\n") {
			return "", fmt.Errorf("the password_file %s must hold one line: the password of %s", s.PasswordFile, s.User)
		}
		return Secret(password), nil
	}
	return s.Password, nil
}

// TLS returns the settings under which the server's certificate is verified.
// There is no way to turn that off: a private server gets a ca_file.
func (s Server) TLS() (*tls.Config, error) {
	host, _, err := net.SplitHostPort(s.Addr)
	if err != nil {
		return nil, err
	}
	settings := &tls.Config{ServerName: host, MinVersion: tls.VersionTLS12}
	if s.CAFile == "" {
		return settings, nil
	}
	pem, err := os.ReadFile(s.CAFile)
	if err != nil {
		return nil, fmt.Errorf("cannot read the ca_file: %w", err)
	}
	settings.RootCAs = x509.NewCertPool()
	if !settings.RootCAs.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("the ca_file %s holds no certificate; it should have a line -----BEGIN CERTIFICATE-----", s.CAFile)
	}
	return settings, nil
}
