//go:build servers

package reliability

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/umpire/internal/config"
)

func (s *site) run(args ...string) string {
	s.Helper()
	s.post.Settle()
	out, err := s.umpire(args...).CombinedOutput()
	if err != nil {
		s.Fatalf("umpire %v: %v\n%s", args, err, out)
	}
	s.post.Settle()
	return string(out)
}

func TestARestoreFromTheMailboxAlone(t *testing.T) {
	s, backup := newSite(t, t.TempDir()), filepath.Join(t.TempDir(), "monday.db")
	s.begin("g1", skirmish)
	s.run("serve", "--once")
	s.run("backup", backup)
	for range 3 {
		s.radio("g1")
		s.run("serve", "--once")
	}
	s.send("ann", "g1", "TO Xerxes:")
	s.run("serve", "--once")

	settings, err := os.ReadFile(filepath.Join(s.dir, config.FileName))
	s.must(err)
	s.dir = t.TempDir()
	s.must(os.WriteFile(filepath.Join(s.dir, config.FileName), settings, 0o600))
	for _, line := range []string{"restore " + backup, "serve --once", "game resume --all", "outbox retry", "serve --once"} {
		s.run(strings.Fields(line)...)
	}
	s.store = s.open()
	if closed := s.closed("g1"); closed != 3 {
		t.Errorf("%d steps have closed again, want 3", closed)
	}
	record := s.run("game", "export", "g1")
	for _, o := range s.orders {
		if n := strings.Count(record, o.word); n != 1 {
			t.Errorf("%s is in the record %d times", o.word, n)
		}
	}
}

func TestAnUnreadOrderFromAnotherSpellingBeatsResolve(t *testing.T) {
	s := newSite(t, t.TempDir())
	s.begin("g1", skirmish)
	s.run("serve", "--once")
	order := bytes.Replace(s.write("ann", "g1", "TO Xerxes:"), []byte("From: ann@"), []byte("From: ann+phone@"), 1)
	s.must(s.people["ann"].Send(t.Context(), order, games))
	if said := s.run("game", "resolve", "g1"); !strings.Contains(said, "has read the mailbox") || s.closed("g1") > 0 {
		t.Fatalf("the step did not wait: %s", said)
	}
	s.run("serve", "--once")
	s.collect("cy")
	s.auditBattles()
}
