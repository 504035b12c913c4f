package inbox_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"

	"example.org/umpire/internal/store"
)

// folderStories, too, must go the same way on every server.
var folderStories = map[string]func(*testing.T, *rig){
	"spam is read and marked": func(t *testing.T, r *rig) {
		r.scan(0)
		person := r.person()
		must(t, person.Create("Junk", nil).Wait())
		put(t, person, "Junk", "one", time.Now().Add(-time.Minute))
		r.send("two")
		r.scan(2)
		put(t, person, "INBOX", "one", time.Time{}) // rescued by hand
		r.scan(0)
		r.holds("one", "two")
		if letters, _ := r.letters(); !letters[0].Spam || letters[1].Spam {
			t.Errorf("spam: %v and %v", letters[0].Spam, letters[1].Spam)
		}
	},

	"every spam folder is read": func(t *testing.T, r *rig) {
		person := r.person()
		for _, name := range []string{"Junk", "Spam"} { // the second appears while connected
			must(t, person.Create(name, nil).Wait())
			put(t, person, name, name, time.Time{})
			r.scan(1)
		}
	},

	"a folder named like a game is read": func(t *testing.T, r *rig) {
		r.createGame("big-war", store.Playing)
		r.createGame("g1", store.Finished)
		person := r.person()
		for _, name := range []string{"Big War", "g1", "Private"} {
			must(t, person.Create(name, nil).Wait())
			put(t, person, name, name, time.Time{})
		}
		r.scan(1)
		r.holds("Big War")
		if letters, _ := r.letters(); letters[0].Spam {
			t.Error("it counts as spam")
		}
		put(t, person, "Big War", "one", time.Time{})
		r.send("two")
		r.fetchAnnounced(false)
		r.scan(2)
	},

	"a scan changes no flag and expunges nothing": func(t *testing.T, r *rig) {
		person, folders := r.person(), []string{"Junk", "INBOX"}
		must(t, person.Create("Junk", nil).Wait())
		for _, name := range folders {
			put(t, person, name, "deleted from "+name, time.Time{})
			put(t, person, name, "unread in "+name, time.Time{})
			_, err := person.Select(name, nil).Wait()
			must(t, err)
			must(t, person.Store(imap.SeqSetNum(1), &imap.StoreFlags{Op: imap.StoreFlagsAdd, Flags: []imap.Flag{imap.FlagDeleted}}, nil).Close())
		}
		r.scan(4)
		r.scan(0)
		r.Close()
		for _, name := range folders {
			_, err := person.Select(name, nil).Wait()
			must(t, err)
			mails, err := person.Fetch(imap.SeqSet{{Start: 1, Stop: 0}}, &imap.FetchOptions{Flags: true}).Collect()
			must(t, err)
			var flags []string
			for _, mail := range mails {
				flags = append(flags, strings.ToLower(fmt.Sprint(mail.Flags)))
			}
			if want := []string{`[\deleted]`, "[]"}; !slices.Equal(flags, want) {
				t.Errorf("%s has the flags %v, want %v", name, flags, want)
			}
		}
	},

	"new mail is read though stamped in the wrong zone": func(t *testing.T, r *rig) {
		r.scan(0)
		put(t, r.person(), "INBOX", "one", time.Now().Add(-12*time.Hour))
		r.restart()
		r.scan(1)
	},

	"a limit on each command loses nothing": func(t *testing.T, r *rig) {
		r.cfg.IMAP.Folder = "Orders"
		var fetched atomic.Int32
		r.relay().set(func(line string) (string, bool) {
			switch {
			case strings.Contains(line, " FETCH ("):
				fetched.Add(1)
			case strings.HasPrefix(line, "* SEARCH") && len(strings.Fields(line)) > 2+3, strings.HasPrefix(line, "T") && fetched.Swap(0) > 3:
				t.Errorf("a command covered more than three mails: %q", line)
			}
			return strings.Replace(line, "CAPABILITY ", "CAPABILITY MESSAGELIMIT=3 ", 1), false
		})
		person := r.person()
		for _, count := range []int{4, 8} { // a used folder, and then one that is renumbered
			must(t, person.Create("Orders", nil).Wait())
			for _, body := range numbered(count) {
				put(t, person, "Orders", "old "+body, time.Now().AddDate(-1, 0, 0))
				put(t, person, "Orders", body, time.Time{})
			}
			r.scan(4)
			r.Close()
			must(t, person.Delete("Orders").Wait())
		}
		r.holds(numbered(8)...)
	},

	"a mail delivered twice is stored once": func(t *testing.T, r *rig) {
		person := r.person()
		put(t, person, "INBOX", "one", time.Time{})
		put(t, person, "INBOX", "one", time.Time{})
		r.scan(1)
		put(t, person, "INBOX", "one", time.Time{})
		r.scan(0)
	},

	"old mail stays unread after a renumbering": func(t *testing.T, r *rig) {
		r.cfg.IMAP.Folder = "Orders"
		r.restart()
		person, old := r.person(), time.Now().Add(-2*time.Hour)
		must(t, person.Create("Orders", nil).Wait())
		put(t, person, "Orders", "old", old)
		put(t, person, "Orders", "one", time.Time{})
		r.scan(1)
		must(t, person.Delete("Orders").Wait())
		must(t, person.Create("Orders", nil).Wait())
		put(t, person, "Orders", "two", time.Time{})
		put(t, person, "Orders", "old", old)
		put(t, person, "Orders", "one", time.Time{})
		r.now = func() time.Time { return time.Now().AddDate(0, 1, 0) }
		r.scan(1)
		r.holds("one", "two")
	},
}

func TestFolderStories(t *testing.T) {
	for name, story := range folderStories {
		t.Run(name, func(t *testing.T) { story(t, newRig(t, embedded(t))) })
	}
}

func TestWhichFolderIsSpam(t *testing.T) {
	for _, c := range []struct{ setting, marked, want string }{
		{"", "", "spam"}, {"", "Pourriel", "Pourriel spam"}, {"Other", "Pourriel", "Other"}, {"Off", "Pourriel", ""},
	} {
		r := newRig(t, embedded(t))
		person := r.person()
		for _, name := range []string{"Other", "Pourriel", "spam"} {
			must(t, person.Create(name, nil).Wait())
			put(t, person, name, name, time.Time{})
		}
		r.cfg.IMAP.Spam = c.setting
		r.relay().set(func(line string) (string, bool) {
			if c.marked != "" && strings.HasPrefix(line, "* LIST") && strings.Contains(line, c.marked) {
				line = strings.Replace(line, "()", `(\Junk)`, 1)
			}
			return line, false
		})
		want := strings.Fields(c.want)
		r.scan(len(want))
		r.holds(want...)
	}
}

func TestAScanWithoutTheSpamFolderIsNotFull(t *testing.T) {
	r := newRig(t, embedded(t))
	r.cfg.IMAP.Spam = "Misspelt"
	r.restart()
	r.send("one")
	if stored, err := r.Scan(t.Context()); stored != 1 || err == nil || !strings.Contains(err.Error(), "Misspelt") {
		t.Errorf("stored %d, %v", stored, err)
	}
}

func TestAFirstStartLongAfterTheFirstGame(t *testing.T) {
	r := newRig(t, embedded(t))
	r.createGame("g1", store.Playing)
	founded, err := r.store.Founded(t.Context(), time.Now().AddDate(0, 1, 0))
	if err != nil || time.Since(founded).Abs() > time.Minute {
		t.Fatalf("founded at %v, %v", founded, err)
	}
	person := r.person()
	put(t, person, "INBOX", "old", founded.AddDate(-1, 0, 0))
	put(t, person, "INBOX", "by a slow clock", founded.Add(-10*time.Minute))
	put(t, person, "INBOX", "order", time.Time{})
	put(t, person, "INBOX", "old too", founded.AddDate(0, 0, -1))
	r.now = func() time.Time { return time.Now().AddDate(0, 1, 0) }
	var bodies, listed atomic.Int32
	r.relay().set(func(line string) (string, bool) {
		bodies.Add(int32(strings.Count(line, "BODY[]")))
		listed.Add(int32(strings.Count(line, "RFC822.SIZE")))
		return line, false
	})
	r.scan(2)
	r.scan(0)
	r.holds("by a slow clock", "order")
	if bodies.Load() != 2 || listed.Load() != 4 {
		t.Errorf("downloaded %d mails and listed %d, want 2 and 4", bodies.Load(), listed.Load())
	}
}

func TestAClockThatWasAheadAtFirstHidesNoMail(t *testing.T) {
	r := newRig(t, embedded(t))
	_, err := r.store.Founded(t.Context(), time.Now().AddDate(1, 0, 0))
	must(t, err)
	r.send("one")
	r.scan(1)
}

func TestAWithheldMailIsPassedOverAndAskedForAgain(t *testing.T) {
	r := newRig(t, embedded(t))
	relay := r.relay()
	r.send("one", "two", "three")
	relay.set(func(line string) (string, bool) {
		return line, strings.Contains(line, "BODY[]") && strings.Contains(line, "UID 2 ")
	})
	for range 12 {
		r.restart()
		if _, err := r.Scan(t.Context()); err == nil {
			t.Fatal("passed over too soon")
		}
	}
	r.holds("one")
	r.now = func() time.Time { return time.Now().Add(time.Hour) }
	r.scan(2)
	r.holds("one", "", "three")
	if letters, _ := r.letters(); letters[1].Size != 0 || !strings.Contains(letters[1].Note, "UID 2") {
		t.Errorf("in its place: %+v", letters[1])
	}
	r.restart()
	r.scan(0)
	relay.set(sound)
	r.now = func() time.Time { return time.Now().Add(3 * time.Hour) }
	r.scan(1)
	r.restart()
	r.scan(0)
}

func TestThePauseGrowsWithEachFailure(t *testing.T) {
	r := newRig(t, embedded(t))
	relay := r.relay()
	relay.set(func(string) (string, bool) { return "", true })
	for range 3 {
		if _, err := r.Scan(t.Context()); err == nil {
			t.Fatal("scanned a server that hangs up")
		}
	}
	// The first pause is a second, and the third four.
	if err := r.Wait(soon(t, 1200*time.Millisecond)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Wait: %v", err)
	}
	relay.set(sound)
	r.send("one")
	r.scan(1)
}
