package inbox_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
)

// stories must go the same way on every server.
var stories = map[string]func(*testing.T, *rig){
	"each mail is stored once": func(_ *testing.T, r *rig) {
		r.scan(0)
		r.send("one", "two")
		r.scan(2)
		r.scan(0)
		r.send("three")
		r.restart()
		r.scan(1)
		r.holds("one", "two", "three")
	},

	"a person may read and delete mail": func(t *testing.T, r *rig) {
		r.send("one")
		r.scan(1)
		r.send("deleted", "read")
		person := r.person()
		if unread, err := person.Search(&imap.SearchCriteria{NotFlag: []imap.Flag{imap.FlagSeen}}, nil).Wait(); err != nil || len(unread.AllSeqNums()) != 3 {
			t.Errorf("scanning marked mail as read: %v, %v", unread, err)
		}
		for seq, flag := range []imap.Flag{imap.FlagDeleted, imap.FlagDeleted, imap.FlagSeen} {
			must(t, person.Store(imap.SeqSetNum(uint32(seq+1)), &imap.StoreFlags{Op: imap.StoreFlagsAdd, Flags: []imap.Flag{flag}}, nil).Close())
		}
		must(t, person.Expunge().Close())
		r.scan(1)
		r.holds("one", "read")
	},

	"a renumbered folder is read afresh": func(t *testing.T, r *rig) {
		r.cfg.IMAP.Folder = "Orders"
		r.restart()
		person := r.person()
		must(t, person.Create("Orders", nil).Wait())
		put(t, person, "Orders", "one", time.Time{})
		put(t, person, "Orders", "two", time.Time{})
		r.scan(2)
		must(t, person.Delete("Orders").Wait())
		must(t, person.Create("Orders", nil).Wait())
		for _, body := range []string{"three", "two", "one"} {
			put(t, person, "Orders", body, time.Time{})
		}
		r.scan(1)
		r.holds("one", "two", "three")
	},

	"the server's clock counts unless it is ahead": func(t *testing.T, r *rig) {
		now := time.Date(2020, 3, 1, 12, 0, 0, 0, time.UTC)
		r.now = func() time.Time { return now }
		person := r.person()
		put(t, person, "INBOX", "ahead", now.Add(time.Hour))
		put(t, person, "INBOX", "early", now.Add(-time.Hour).In(time.FixedZone("", 5*3600)))
		r.scan(2)
		r.holds("early", "ahead")
		if letters, _ := r.letters(); !letters[0].Arrived.Equal(now.Add(-time.Hour)) || !letters[1].Arrived.Equal(now) {
			t.Errorf("arrived at %v and %v", letters[0].Arrived, letters[1].Arrived)
		}
	},

	"mail past the limit keeps its start and its size": func(t *testing.T, r *rig) {
		r.cfg.Limits.Mail = 2 << 20
		r.restart()
		line := strings.Repeat("x", 510) + "\r\n"
		r.send(strings.Repeat(line, 3000), strings.Repeat(line, 5000), "small")
		r.scan(3)
		whole, err := r.client.Fetch(t.Context())
		must(t, err)
		letters, raws := r.letters()
		for i, kept := range []int{len(whole[0]), 1 << 20, len(whole[2])} {
			if raws[i] != string(whole[i][:kept]) || letters[i].Size != int64(len(whole[i])) {
				t.Errorf("mail %d: kept %d bytes of %d, want %d of %d", i, len(raws[i]), letters[i].Size, kept, len(whole[i]))
			}
		}
	},

	"waiting ends when mail comes": func(t *testing.T, r *rig) {
		r.scan(0)
		r.send("before the wait")
		must(t, r.Wait(soon(t, 20*time.Second)))
		r.scan(1)
		waited := make(chan error)
		go func() { waited <- r.Wait(soon(t, 20*time.Second)) }()
		r.send("during the wait")
		must(t, <-waited)
		r.scan(1)
	},

	"a cancelled wait keeps the connection": func(t *testing.T, r *rig) {
		relay := r.relay()
		r.scan(0)
		for _, after := range []time.Duration{0, time.Microsecond, 100 * time.Microsecond, 30 * time.Millisecond} {
			if err := r.Wait(soon(t, after)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("Wait: %v", err)
			}
			r.scan(0)
		}
		r.send("one")
		r.scan(1)
		if relay.dials.Load() != 1 {
			t.Errorf("dialled %d times", relay.dials.Load())
		}
	},
}

func TestStories(t *testing.T) {
	for name, story := range stories {
		t.Run(name, func(t *testing.T) { story(t, newRig(t, embedded(t))) })
	}
}

func soon(t *testing.T, after time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), after)
	t.Cleanup(cancel)
	return ctx
}

// person opens the game's mailbox in another mail program.
func (r *rig) person() *imapclient.Client {
	person, err := imapclient.DialInsecure(r.client.IMAP, nil)
	must(r.t, err)
	r.t.Cleanup(func() { person.Close() })
	must(r.t, person.Login(r.client.Address, r.client.Password).Wait())
	_, err = person.Select("INBOX", nil).Wait()
	must(r.t, err)
	return person
}

func put(t *testing.T, person *imapclient.Client, folder, body string, arrived time.Time) {
	t.Helper()
	raw := "From: ann@example.org\r\n\r\n" + body + "\r\n"
	command := person.Append(folder, int64(len(raw)), &imap.AppendOptions{Time: arrived})
	_, err := command.Write([]byte(raw))
	must(t, errors.Join(err, command.Close()))
	_, err = command.Wait()
	must(t, err)
}

func TestMoreMailThanOneBatch(t *testing.T) {
	r := newRig(t, embedded(t))
	r.send(numbered(600)...)
	r.scan(600)
	r.holds(numbered(600)...)
}

func TestAnotherAccountWithTheSameValidity(t *testing.T) {
	r := newRig(t, embedded(t))
	r.send("one", "two")
	r.scan(2)
	r.client = embedded(t)
	r.cfg = r.client.Config()
	r.restart()
	r.scan(0)
	r.send("three", "four", "five")
	r.scan(3)
}

// The line is cut in the middle of the nth line that the server sends, for every n.
func TestNoCutLosesOrTruncatesMail(t *testing.T) {
	client := embedded(t)
	newRig(t, client).send(numbered(3)...)
	for n, reached := 1, true; reached; n++ {
		r := newRig(t, client)
		relay := r.relay()
		lines := make(chan struct{}, 1000)
		relay.set(func(line string) (string, bool) {
			if lines <- struct{}{}; len(lines) >= n {
				return line[:len(line)/2], true
			}
			return line, false
		})
		stored, err := r.Scan(t.Context())
		if err == nil && stored != 3 {
			t.Fatalf("cut at line %d: no error, yet only %d stored", n, stored)
		}
		reached = len(lines) >= n
		relay.set(sound)
		r.scan(3 - stored)
		r.holds(numbered(3)...)
	}
}

func TestAMailThatIsSlowToComeIsNotSkipped(t *testing.T) {
	r := newRig(t, embedded(t))
	relay := r.relay()
	r.send(numbered(7)...)
	relay.set(func(line string) (string, bool) {
		if strings.Contains(line, "BODY[]") {
			line = strings.Replace(line, "UID 6 ", "UID 99 ", 1)
		}
		return line, false
	})
	if stored, err := r.Scan(t.Context()); stored != 5 || err == nil || !strings.Contains(err.Error(), "UID 6") {
		t.Errorf("stored %d, %v", stored, err)
	}
	relay.set(sound)
	r.scan(2)
	r.holds(numbered(7)...)
}

func TestASilentServerTimesOut(t *testing.T) {
	r := newRig(t, embedded(t))
	r.cfg.IMAP.Timeout = 500 * time.Millisecond
	relay := r.relay()
	r.scan(0)
	relay.set(func(string) (string, bool) { return "", false })
	if _, err := r.Scan(t.Context()); err == nil || !strings.Contains(err.Error(), "did not answer") {
		t.Errorf("Scan: %v", err)
	}
	relay.set(sound)
	r.send("one")
	r.scan(1)
}

func TestServersThatIdleBadlyArePolled(t *testing.T) {
	for name, f := range map[string]fault{
		"not offered": func(line string) (string, bool) { return strings.ReplaceAll(line, " IDLE", ""), false },
		"hangs up":    func(line string) (string, bool) { return line, strings.HasPrefix(line, "+ ") },
		"says nothing": func(line string) (string, bool) {
			if strings.HasPrefix(line, "+ ") {
				return "", false
			}
			return line, false
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, embedded(t))
			r.cfg.IMAP.Poll, r.cfg.IMAP.Timeout = 10*time.Millisecond, 500*time.Millisecond
			r.relay().set(f)
			r.scan(0)
			must(t, r.Wait(soon(t, 20*time.Second)))
			r.send("one")
			r.scan(1)
		})
	}
}

func TestARefusedLoginIsNotHammered(t *testing.T) {
	r := newRig(t, embedded(t))
	r.cfg.IMAP.Password = "hunter2"
	relay := r.relay()
	_, scanned := r.Scan(t.Context())
	waited := r.Wait(soon(t, 50*time.Millisecond))
	if slices.Contains([]error{scanned, waited}, nil) || relay.dials.Load() != 1 {
		t.Errorf("Scan: %v; Wait: %v; dialled %d times", scanned, waited, relay.dials.Load())
	}
}

func BenchmarkScan1000(b *testing.B) {
	client := embedded(b)
	newRig(b, client).send(numbered(1000)...)
	for b.Loop() {
		b.StopTimer()
		r := newRig(b, client)
		b.StartTimer()
		r.scan(1000)
	}
}
