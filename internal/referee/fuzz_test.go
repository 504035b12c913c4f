package referee

import (
	"strings"
	"testing"

	"example.org/umpire/internal/referee/standin"
	"example.org/umpire/internal/store"
)

// FuzzLetter takes a raw mail all the way to its answers. ANN and GM in it stand for live references.
func FuzzLetter(f *testing.F) {
	const ann = "From: ann@example.org\nIn-Reply-To: <ANN@example.org>\n"
	for _, line := range commonLines {
		f.Add("From: gm@example.org\nIn-Reply-To: <GM@example.org>\n\n" + line)
	}
	f.Add(ann + "Cc: bob@example.org\n\nBID one\n\nOn Monday, Umpire wrote:\n> BID two\n")
	f.Add(ann + "Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/html\n\n<p>BID one</p>\n--b--\n")
	f.Add("From: bob@example.org\nSubject: g1\n\nGAME g1\nBID two\n")
	f.Fuzz(func(t *testing.T, text string) {
		c := openClub(t, t.TempDir(), standin.System{})
		c.begin("g1", standin.Scenario)
		raw := strings.NewReplacer("<ANN@", "<"+c.last["ann"]+"@", "<GM@", "<"+c.last["gm"]+"@").Replace(text)
		c.must(c.Deliver(t.Context(), []byte(raw)))
		if waiting := c.letters(store.LetterWaiting); len(waiting) > 0 {
			t.Error("the mail is left unread")
		}
		for who, got := range c.collect() {
			if strings.Contains(got, "could not be dealt with") || strings.Contains(got, "halted by a fault") {
				t.Errorf("%s is told: %s", who, got)
			}
			if !strings.Contains(text, "<GM@") && !strings.Contains(text, standin.Truth) && who != "gm" && strings.Contains(got, standin.Truth) {
				t.Errorf("%s learns the secret: %s", who, got)
			}
		}
	})
}
