//go:build servers

package realpost_test

import (
	"bytes"
	"testing"

	"example.org/umpire/internal/realpost"
)

func TestMailGoesRoundAndStaysOnTheMachine(t *testing.T) {
	post := realpost.Start(t)
	ann, games := post.Client("ann@example.org"), post.Client("games@example.org")
	mail := []byte("From: ann@example.org\r\nSubject: orders\r\n\r\nPASS\r\n")
	if err := ann.Send(t.Context(), mail, "Games+g12@example.org"); err != nil {
		t.Fatal(err)
	}
	post.Settle()
	if got, err := games.Fetch(t.Context()); err != nil || len(got) != 1 || !bytes.HasSuffix(got[0], []byte("\r\n\r\nPASS\r\n")) {
		t.Errorf("first fetch: %q, %v", got, err)
	}
	if got, err := games.Fetch(t.Context()); err != nil || len(got) != 0 {
		t.Errorf("second fetch: %q, %v", got, err)
	}
	if err := ann.Send(t.Context(), mail, "bob@elsewhere.invalid"); err == nil {
		t.Error("Postfix took mail for another domain")
	}
}
