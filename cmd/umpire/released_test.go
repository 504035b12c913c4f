package main

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message/textproto"
	"github.com/rogpeppe/go-internal/testscript"

	"example.org/umpire/cmd/internal/systems"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/store"
)

// Each folder in released holds a club as one release stored it.
const (
	released    = transcripts + "/released"
	frozenClub  = "club.zip"
	frozenSum   = "club.sha256"
	frozenClock = "now.txt"
)

func TestReleasedClubsPlayOn(t *testing.T) {
	for _, folder := range releases(t) {
		t.Run(filepath.Base(folder), func(t *testing.T) { tellIn(t, folder, "play.txtar") })
	}
}

func releases(t *testing.T) []string {
	folders, err := filepath.Glob(released + "/[0-9]*")
	if err != nil || len(folders) == 0 {
		t.Fatalf("no released club: %v", err)
	}
	return folders
}

// tellIn plays one of a release's stories, which knows its folder as $RELEASE.
func tellIn(t *testing.T, folder, name string) {
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join(folder, name)},
		Cmds: storyCommands(storyVerbs{
			"freeze": (*story).freeze, "thaw": (*story).thaw, "replays": (*story).replays, "browse": (*story).browse, "submit": (*story).submit,
		}),
		Setup: func(env *testscript.Env) error {
			whole, err := filepath.Abs(folder)
			env.Setenv("RELEASE", whole)
			return errors.Join(err, openStory(env))
		},
		RequireExplicitExec: true,
	})
}

func checksum(archive []byte) string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), frozenClub)
}

// freeze stores a last letter unread, and packs the club with its clock and the
// plain text of its players' mail.
func (s *story) freeze(negated bool, args []string) {
	if negated || len(args) != 1 {
		s.Fatalf("usage: freeze LETTER")
	}
	s.atClub(func(c *club) {
		_, err := c.store.Receive(context.Background(), store.Arrival{Raw: []byte(s.ReadFile(args[0])), Arrived: s.now})
		s.Check(err)
	})
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name, content string) {
		w, err := archive.Create(name)
		s.Check(err)
		_, err = w.Write([]byte(content))
		s.Check(err)
	}
	add(frozenClock, s.now.Format(time.RFC3339))
	files, err := os.ReadDir(s.MkAbs("data"))
	s.Check(err)
	for _, file := range files {
		add("data/"+file.Name(), s.ReadFile("data/"+file.Name()))
	}
	for address, box := range s.boxes {
		for i, m := range box.mails {
			header := m.header.Copy()
			header.Set("Content-Type", "text/plain; charset=utf-8")
			var raw strings.Builder
			s.Check(textproto.WriteHeader(&raw, header.Header.Header))
			add(fmt.Sprintf("mail/%s/%03d.eml", address, i), raw.String()+m.plain)
		}
	}
	s.Check(archive.Close())
	s.Check(os.WriteFile(filepath.Join(s.Getenv("RELEASE"), frozenClub), packed.Bytes(), 0o600))
	s.Check(os.WriteFile(filepath.Join(s.Getenv("RELEASE"), frozenSum), []byte(checksum(packed.Bytes())), 0o600))
}

// thaw takes up the story where freeze left it.
func (s *story) thaw(negated bool, args []string) {
	if negated || len(args) > 0 {
		s.Fatalf("usage: thaw")
	}
	packed := []byte(s.ReadFile(filepath.Join(s.Getenv("RELEASE"), frozenClub)))
	if checksum(packed) != s.ReadFile(filepath.Join(s.Getenv("RELEASE"), frozenSum)) {
		s.Fatalf("%s is not as it was released. Put it back, and add a new folder instead.", frozenClub)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	s.Check(err)
	s.Check(os.RemoveAll(s.MkAbs("data")))
	s.Check(os.CopyFS(s.MkAbs("."), archive))
	s.Check(s.now.UnmarshalText([]byte(s.ReadFile(frozenClock))))
	names, err := fs.Glob(archive, "mail/*/*.eml")
	s.Check(err)
	for _, name := range names {
		address := filepath.Base(filepath.Dir(name))
		s.receive(address, s.open(s.ReadFile(name)))
		s.box(address).read++
	}
	s.sent = len(names) // past every Message-ID that the players have used
}

// replays verifies a finished game. Rules revised since it was played are the one excuse.
func (s *story) replays(negated bool, args []string) {
	if negated || len(args) != 1 {
		s.Fatalf("usage: replays ID")
	}
	var exported bytes.Buffer
	if code := s.call(nil, &exported, s.Stderr(), "game", "export", args[0]); code != 0 {
		s.Fatalf("exit %d", code)
	}
	finding, err := record.Verify(exported.Bytes(), systems.All)
	if !errors.Is(err, record.ErrRulesChanged) && !strings.Contains(finding, "replays exactly") {
		s.Fatalf("%s (%v)", finding, err)
	}
}
