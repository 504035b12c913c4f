package mailserver_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"net"
	"net/textproto"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/mailserver"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// certificateFile writes a key and its certificate for 127.0.0.1.
func certificateFile(t *testing.T) string {
	form := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	certificate, err := x509.CreateCertificate(rand.Reader, form, form, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	path := filepath.Join(t.TempDir(), "server.pem")
	must(t, os.WriteFile(path, slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})), 0o600))
	return path
}

// dialScripted dials a server that gives the replies in turn, the greeting
// first, and then hangs up. It returns the commands that the server heard.
func dialScripted(t *testing.T, from string, replies ...string) ([]string, error) {
	file := certificateFile(t)
	certificate, err := tls.LoadX509KeyPair(file, file)
	must(t, err)
	door, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer door.Close()
	script := make(chan []string, 1)
	go func() {
		var heard []string
		defer func() { script <- heard }()
		conn, err := door.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		for i, reply := range replies {
			_, _ = io.WriteString(conn, reply+"\r\n") // a failure shows in the next read
			if i > 0 && heard[i-1] == "STARTTLS" && reply[0] == '2' {
				conn = tls.Server(conn, &tls.Config{Certificates: []tls.Certificate{certificate}})
			}
			command, err := textproto.NewConn(conn).ReadLine()
			if err != nil {
				return
			}
			heard = append(heard, command)
		}
	}()
	server, err := mailserver.DialSMTP(t.Context(), config.Server{Addr: door.Addr().String(), Security: config.StartTLS, CAFile: file}, from)
	if err == nil {
		server.Close()
	}
	return <-script, err
}

const offersTLS = "250-mx.example.org\r\n250 STARTTLS"

func TestEveryEHLONamesTheSendersDomain(t *testing.T) {
	for from, domain := range map[string]string{"games@example.org": "example.org", "games@bücher.example": "xn--bcher-kva.example"} {
		heard, err := dialScripted(t, from, "220-Two\r\n220 lines", offersTLS, "220 Go on", "250 mx.example.org")
		if want := []string{"EHLO " + domain, "STARTTLS", "EHLO " + domain, "QUIT"}; err != nil || !slices.Equal(heard, want) {
			t.Errorf("heard %q, want %q; %v", heard, want, err)
		}
	}
}

func TestNothingGoesOnWithoutTLS(t *testing.T) {
	heard, err := dialScripted(t, "games@example.org", "220 Ready", "250-mx.example.org\r\n250 AUTH PLAIN")
	if !errors.Is(err, mailserver.ErrNoStartTLS) || len(heard) != 1 {
		t.Errorf("not offered: heard %q; %v", heard, err)
	}
	heard, err = dialScripted(t, "games@example.org", "220 Ready", offersTLS, "454 4.7.0 Not now")
	if err == nil || len(heard) != 2 {
		t.Errorf("refused: heard %q; %v", heard, err)
	}
}

func TestWordsInTheClearAreNotReadUnderTLS(t *testing.T) {
	heard, err := dialScripted(t, "games@example.org", "220 Ready", offersTLS, "220 Go on\r\n250 Slipped in", "550 The true answer")
	if !errors.Is(err, mailserver.ErrHello) {
		t.Errorf("heard %q; %v", heard, err)
	}
}
