package postoffice_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/postoffice"
)

func open(t *testing.T) *postoffice.Office {
	t.Helper()
	office, err := postoffice.Open()
	must(t, err)
	t.Cleanup(func() { must(t, office.Close()) })
	return office
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMailArrivesOnceAndUnchanged(t *testing.T) {
	office := open(t)
	ann, games := office.Client("ann@example.org"), office.Client("games@example.org")
	for _, c := range []struct{ name, to, sent, want string }{
		{name: "plain", to: "games@example.org", sent: "Subject: one\r\n\r\nPASS\r\n"},
		{name: "tag and capitals", to: "Games+g12@Example.org", sent: "Subject: two\r\n\r\nPASS\r\n"},
		{name: "dots and a long line", to: "games@example.org", sent: "Subject: x\r\n\r\n.\r\n..\r\n" + strings.Repeat("é", 5000) + "\r\n"},
		{name: "bare line feeds", to: "games@example.org", sent: "Subject: x\n\nPASS\n", want: "Subject: x\r\n\r\nPASS\r\n"},
		{name: "no blank line", to: "games@example.org", sent: "Subject: x\r\nPASS\r\n", want: "Subject: x\r\n\r\nPASS\r\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.want == "" {
				c.want = c.sent
			}
			must(t, ann.Send(t.Context(), []byte(c.sent), c.to))
			got, err := games.Fetch(t.Context())
			must(t, err)
			want := "Return-Path: <ann@example.org>\r\nDelivered-To: " + c.to + "\r\n" + c.want
			if len(got) != 1 || string(got[0]) != want {
				t.Errorf("got %q, want only %q", got, want)
			}
		})
	}
	for _, client := range []*postoffice.Client{ann, games} {
		if got, err := client.Fetch(t.Context()); err != nil || len(got) != 0 {
			t.Errorf("%s has %q, %v; want nothing new", client.Address, got, err)
		}
	}
}

func TestWrongPasswordIsRefused(t *testing.T) {
	ann := open(t).Client("ann@example.org")
	ann.Password = "guess"
	if _, err := ann.Fetch(t.Context()); err == nil {
		t.Error("the mailbox opened")
	}
}

func TestIdleHearsOfMailThatCameJustBefore(t *testing.T) {
	office := open(t)
	games := office.Client("games@example.org")
	server, err := mailserver.DialIMAP(t.Context(), games.Config().IMAP)
	must(t, err)
	defer server.Close()
	for range 20 {
		_, err = server.Open(t.Context(), "INBOX")
		must(t, err)
		must(t, games.Send(t.Context(), []byte("Subject: x\r\n\r\n"), games.Address))
		must(t, server.Wait(t.Context(), time.Hour))
	}
}

func TestCloseHangsUp(t *testing.T) {
	office := open(t)
	server, err := mailserver.DialIMAP(t.Context(), office.Config("games@example.org").IMAP)
	must(t, err)
	defer server.Close()
	must(t, office.Close())
	if _, err := server.Open(t.Context(), "INBOX"); err == nil {
		t.Error("the connection outlived the office")
	}
}
