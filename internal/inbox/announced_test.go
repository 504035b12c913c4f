package inbox_test

import (
	"strings"
	"testing"
	"time"
)

func (r *rig) fetchAnnounced(want bool) {
	r.t.Helper()
	must(r.t, r.Wait(r.t.Context()))
	if got := r.FetchAnnounced(r.t.Context()); got != want {
		r.t.Fatalf("a quick fetch was enough: %v", got)
	}
}

// announcedStories, too, must go the same way on every server.
var announcedStories = map[string]func(*testing.T, *rig){
	"a quick fetch takes announced mail": func(t *testing.T, r *rig) {
		person := r.person()
		must(t, person.Create("Junk", nil).Wait())
		r.scan(0)
		for _, body := range []string{"one", "two"} {
			put(t, person, "INBOX", body, time.Time{})
			r.fetchAnnounced(true)
		}
		r.holds("one", "two")
		if r.FetchAnnounced(t.Context()) {
			t.Error("a quick fetch was enough, though nothing was announced")
		}
		r.scan(0)
	},

	"a quick fetch lets nothing overtake spam": func(t *testing.T, r *rig) {
		person := r.person()
		must(t, person.Create("Junk", nil).Wait())
		r.scan(0)
		put(t, person, "Junk", "one", time.Time{})
		r.send("two")
		r.fetchAnnounced(false)
		r.holds()
		r.scan(2)
	},

	"a quick fetch leaves large and old mail to a scan": func(t *testing.T, r *rig) {
		person := r.person()
		r.scan(0)
		put(t, person, "INBOX", "old", time.Now().AddDate(0, 0, -2))
		r.fetchAnnounced(false)
		r.scan(0)
		large := strings.Repeat("A long line.\r\n", 20_000) + "The end."
		put(t, person, "INBOX", large, time.Time{})
		r.fetchAnnounced(false)
		r.scan(1)
		r.holds(large)
	},
}

func TestAnnouncedStories(t *testing.T) {
	for name, story := range announcedStories {
		t.Run(name, func(t *testing.T) { story(t, newRig(t, embedded(t))) })
	}
}

func TestAQuickFetchDoesNotPassAWithheldMail(t *testing.T) {
	r := newRig(t, embedded(t))
	relay := r.relay()
	r.scan(0)
	r.send("one", "two", "three")
	relay.set(func(line string) (string, bool) { return strings.Replace(line, "UID 2", "UID 4", 1), false })
	r.fetchAnnounced(false)
	r.holds("one")
	relay.set(sound)
	r.scan(2)
}

func TestQuickFetchesDoNotPutOffAScan(t *testing.T) {
	r := newRig(t, embedded(t))
	r.scan(0)
	r.send(numbered(33)...)
	r.fetchAnnounced(false)
	r.scan(1)
	r.send("late")
	r.now = func() time.Time { return time.Now().Add(5 * time.Minute) }
	r.fetchAnnounced(false)
	r.scan(1)
}
