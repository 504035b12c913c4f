package inbox_test

import (
	"strings"
	"testing"
	"time"
)

func (r *rig) glance(want bool) {
	r.t.Helper()
	must(r.t, r.Wait(r.t.Context()))
	if got := r.Glance(r.t.Context()); got != want {
		r.t.Fatalf("a glance was enough: %v", got)
	}
}

// glanceStories, too, must go the same way on every server.
var glanceStories = map[string]func(*testing.T, *rig){
	"a glance takes announced mail": func(t *testing.T, r *rig) {
		person := r.person()
		must(t, person.Create("Junk", nil).Wait())
		r.scan(0)
		for _, body := range []string{"one", "two"} {
			put(t, person, "INBOX", body, time.Time{})
			r.glance(true)
		}
		r.holds("one", "two")
		if r.Glance(t.Context()) {
			t.Error("a glance was enough, though nothing was announced")
		}
		r.scan(0)
	},

	"a glance lets nothing overtake spam": func(t *testing.T, r *rig) {
		person := r.person()
		must(t, person.Create("Junk", nil).Wait())
		r.scan(0)
		put(t, person, "Junk", "one", time.Time{})
		r.send("two")
		r.glance(false)
		r.holds()
		r.scan(2)
	},

	"a glance leaves large and old mail to a scan": func(t *testing.T, r *rig) {
		person := r.person()
		r.scan(0)
		put(t, person, "INBOX", "old", time.Now().AddDate(0, 0, -2))
		r.glance(false)
		r.scan(0)
		large := strings.Repeat("A long line.\r\n", 20_000) + "The end."
		put(t, person, "INBOX", large, time.Time{})
		r.glance(false)
		r.scan(1)
		r.holds(large)
	},
}

func TestGlanceStories(t *testing.T) {
	for name, story := range glanceStories {
		t.Run(name, func(t *testing.T) { story(t, newRig(t, embedded(t))) })
	}
}

func TestAGlanceDoesNotPassAWithheldMail(t *testing.T) {
	r := newRig(t, embedded(t))
	relay := r.relay()
	r.scan(0)
	r.send("one", "two", "three")
	relay.set(func(line string) (string, bool) { return strings.Replace(line, "UID 2", "UID 4", 1), false })
	r.glance(false)
	r.holds("one")
	relay.set(sound)
	r.scan(2)
}

func TestGlancesDoNotPutOffAScan(t *testing.T) {
	r := newRig(t, embedded(t))
	r.scan(0)
	r.send(numbered(33)...)
	r.glance(false)
	r.scan(1)
	r.send("late")
	r.now = func() time.Time { return time.Now().Add(5 * time.Minute) }
	r.glance(false)
	r.scan(1)
}
