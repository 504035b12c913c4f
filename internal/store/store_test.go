package store

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func creation(id string) *Change {
	g := Game{Listing: Listing{ID: id, Status: Playing}, Position: Position{Meta: []byte("{}"), State: []byte("first")}, Setup: []byte("{}")}
	c := new(Change)
	c.CreateGame(g, []byte("{}"))
	c.SaveGame(g)
	return c
}

func TestChangeIsAllOrNothing(t *testing.T) {
	s := open(t, t.TempDir())
	c := creation("g1")
	c.Queue(Mail{To: "ann@example.org", Queued: time.Now()}, []byte("hello"))
	c.Journal("no such game", 1, nil)
	if s.Commit(t.Context(), c) == nil {
		t.Fatal("an entry of no game was committed")
	}
	mails, err := s.Outbox(t.Context())
	must(t, err)
	if _, err := s.Game(t.Context(), "g1"); !errors.Is(err, ErrNotFound) || len(mails) > 0 {
		t.Errorf("left behind: %v, %v", mails, err)
	}
}

func TestSecondWriterConflicts(t *testing.T) {
	dir := t.TempDir()
	stores := []*Store{open(t, dir), open(t, dir)}
	must(t, stores[0].Commit(t.Context(), creation("g1")))
	if err := stores[1].Commit(t.Context(), creation("G1")); !errors.Is(err, ErrConflict) {
		t.Errorf("creating it again: %v", err)
	}
	g, err := stores[1].Game(t.Context(), "G1")
	must(t, err)
	for i, want := range []error{nil, ErrConflict} {
		var c Change
		g.State = []byte{byte(i)}
		c.Journal(g.ID, 1, g.State)
		c.SaveGame(g)
		if err := stores[i].Commit(t.Context(), &c); !errors.Is(err, want) {
			t.Errorf("writer %d: %v, want %v", i, err, want)
		}
	}
	if g, err = stores[1].Game(t.Context(), "g1"); err != nil || g.Version != 2 || g.State[0] != 0 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestLettersComeBackWholeOnceAndInOrder(t *testing.T) {
	s, now := open(t, t.TempDir()), time.Now()
	large, small := bytes.Repeat([]byte("0123456789\x00"), 25<<20/11), []byte("small")
	stored, err := s.Receive(t.Context(), Arrival{Raw: large, Arrived: now}, Arrival{Raw: small, Arrived: now.Add(-time.Hour)}, Arrival{Raw: small, Arrived: now})
	must(t, err)
	letters, err := s.Letters(t.Context(), LetterWaiting, Letter{}, 10)
	if err != nil || stored != 2 || len(letters) != 2 {
		t.Fatalf("stored %d: %v, %v", stored, letters, err)
	}
	for i, want := range [][]byte{small, large} {
		if got, err := s.RawLetter(t.Context(), letters[i], letters[i].Size); err != nil || !bytes.Equal(got, want) {
			t.Errorf("letter %d has %d bytes, want %d: %v", i, len(got), len(want), err)
		}
	}
	var c Change
	c.CloseLetter(Letter{ID: letters[0].ID, Status: LetterDone})
	must(t, s.Commit(t.Context(), &c))
	if err := s.Commit(t.Context(), &c); !errors.Is(err, ErrConflict) {
		t.Errorf("closing a letter twice: %v", err)
	}
}

func TestFilesAreTheOwnersAlone(t *testing.T) {
	dir := t.TempDir() + "/a club? #1 100%"
	must(t, os.Mkdir(dir, 0o700))
	release, err := open(t, dir).Claim(t.Context())
	must(t, err)
	must(t, release())
	files, err := os.ReadDir(dir)
	if err != nil || len(files) != 5 {
		t.Fatalf("want the database, its two side files and two locks: %v, %v", files, err)
	}
	for _, file := range files {
		if info, err := file.Info(); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%v: %v", info, err)
		}
	}
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	dir := t.TempDir()
	_, err := open(t, dir).write(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, err)
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "later release") {
		t.Errorf("got %v", err)
	}
}

func TestProcessesOpenANewDatabaseAtOnce(t *testing.T) {
	if dir := os.Getenv("STORE_TEST_DIR"); dir != "" {
		must(t, open(t, dir).Commit(t.Context(), creation(os.Getenv("STORE_TEST_GAME"))))
		return
	}
	dir := t.TempDir()
	var children []*exec.Cmd
	for _, id := range []string{"a", "b", "c", "d"} {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
		child.Env, child.Stdout = append(os.Environ(), "STORE_TEST_DIR="+dir, "STORE_TEST_GAME="+id), t.Output()
		must(t, child.Start())
		children = append(children, child)
	}
	for _, child := range children {
		must(t, child.Wait())
	}
	if games, err := open(t, dir).Games(t.Context()); err != nil || len(games) != len(children) {
		t.Errorf("got %v, %v", games, err)
	}
}
