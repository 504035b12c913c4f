package outbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/config"
	"example.org/umpire/internal/outbox"
	"example.org/umpire/internal/store"
)

func (r *rig) pauses(want int, wait time.Duration) {
	r.t.Helper()
	sent, err := r.Flush(r.t.Context())
	if paused, ok := errors.AsType[*outbox.Paused](err); !ok || sent != want || paused.Until.Sub(r.now) != wait {
		r.t.Fatalf("sent %d, %v; want %d and a pause of %v", sent, err, want, wait)
	}
}

func TestQuotasRollAndSurviveARestart(t *testing.T) {
	server := newFakeServer(t)
	server.account.Quota = config.Quota{PerMinute: 2, PerDay: 3}
	r := newRig(t, server.account)
	r.queue(numbered(6)...)
	r.pauses(2, time.Minute)
	r.now = r.now.Add(time.Minute)
	r.pauses(1, 24*time.Hour-time.Minute)

	r.restart()
	r.pauses(0, 24*time.Hour-time.Minute)
	r.now = r.now.Add(24*time.Hour - time.Minute)
	r.pauses(2, time.Minute)
	r.now = r.now.Add(time.Minute)
	r.flush(1)
	server.took(t, 2, numbered(6)...)
}

func TestReportsGoFirstButKeepTheirPlaceInLine(t *testing.T) {
	server := newFakeServer(t)
	server.account.Quota.PerMinute = 2
	r := newRig(t, server.account)
	r.queue("bob 1", "bob 2", "bob 3", "ann 1")
	r.pauses(2, time.Minute)
	var c store.Change
	c.Queue(store.Mail{To: "Ann@example.org", Urgent: true, Queued: r.now}, []byte(raw("ann report")))
	must(t, r.store.Commit(t.Context(), &c))
	r.queue("ann 3")
	r.now = r.now.Add(time.Minute)
	r.pauses(2, time.Minute)
	r.now = r.now.Add(time.Minute)
	r.flush(2)
	server.took(t, 1, "bob 1", "bob 2", "ann 1", "ann report", "bob 3", "ann 3")
}

func TestTheProvidersQuotaPausesAndBlamesNobody(t *testing.T) {
	for _, text := range []string{"5.4.5 Daily user sending limit exceeded", "5.7.1 You have reached your sending limit"} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		r.queue("ann 1", "bob 1")
		server.refuses("DATA", reply(550, text))
		r.pauses(0, time.Minute)
		r.now = r.now.Add(time.Minute)
		r.pauses(0, 2*time.Minute)
		server.answers(nil)
		r.pauses(0, 2*time.Minute)
		r.left("ann 1", "bob 1")
		r.now = r.now.Add(2 * time.Minute)
		r.flush(2)
	}
}

func TestTroubleIsOursUntilSomeMailIsTaken(t *testing.T) {
	for _, trouble := range []error{errHangUp, reply(554, "5.7.1 Relay access denied")} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		server.answers(func(_, to string) error {
			if strings.HasPrefix(to, "far") {
				return trouble
			}
			return nil
		})
		var far, blamed []string
		for i := range 30 {
			far, blamed = append(far, fmt.Sprintf("far%d 1", i)), append(blamed, fmt.Sprintf("far%d 1?", i))
		}
		r.queue(far...)
		for range 3 {
			if _, err := r.Flush(t.Context()); !errors.Is(err, outbox.ErrNoneTaken) {
				t.Fatalf("Flush: %v", err)
			}
		}
		r.left(far...)

		r.queue("bob 1")
		r.flush(1)
		r.left(blamed...)
	}
}

func BenchmarkIdleFlushBehind10000(b *testing.B) {
	server := newFakeServer(b)
	r := newRig(b, server.account)
	server.refuses("RCPT", reply(450, "4.2.1 Try later"))
	r.queue(numbered(10000)...)
	r.flush(0)
	for b.Loop() {
		r.flush(0)
	}
}

func TestPracticeMailGoesLastAndTakesAFifthOfTheQuota(t *testing.T) {
	server := newFakeServer(t)
	server.account.Quota.PerDay = 10
	r := newRig(t, server.account)
	var c store.Change
	c.CreateGame(store.Game{Listing: store.Listing{ID: "p1", Practice: true}, Setup: []byte("{}")}, []byte("{}"))
	for _, subject := range []string{"ann turn 1", "ann turn 2", "ann turn 3"} {
		c.Queue(store.Mail{To: "ann@example.org", Game: "p1", Urgent: true, Answer: true, Queued: r.now}, []byte(raw(subject)))
	}
	must(t, r.store.Commit(t.Context(), &c))
	r.queue("ann 1")
	r.flush(3)
	r.queue("ann 2")
	r.flush(1)
	r.now = r.now.Add(24 * time.Hour)
	r.flush(1)
	server.took(t, 1, "ann 1", "ann turn 1", "ann turn 2", "ann 2", "ann turn 3")
}
