package outbox_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.org/umpire/internal/store"
)

var errUnexplained = reply(554, "6.6.0 Error sending message for delivery.")

// dislikes refuses the content of each mail with "bad" in its subject.
func (s *fakeServer) dislikes() {
	s.scans(func(raw string) error {
		if strings.Contains(raw, "bad") {
			return errUnexplained
		}
		return nil
	})
}

func TestALoneRefusedMailIsNotGivenUpUntilOtherMailGoes(t *testing.T) {
	server := newFakeServer(t)
	server.dislikes()
	r := newRig(t, server.account)
	r.queue("bob 1", "ann bad")
	for range 200 {
		r.runAfter(time.Hour)
	}
	r.left("ann bad")
	r.queue("bob 2")
	r.flush(1)
	r.left("ann bad")
	r.runAfter(time.Hour)
	r.left("ann bad!")
	if mails, err := r.store.Outbox(t.Context()); err != nil || !mails[0].Refused {
		t.Errorf("the address is blamed: %+v, %v", mails, err)
	}
}

func TestAReportInDoubtIsHeldUpThroughNoFaultOfItsReader(t *testing.T) {
	server := newFakeServer(t)
	server.dislikes()
	r := newRig(t, server.account)
	var c store.Change
	c.Queue(store.Mail{To: "ann@example.org", Game: "g1", Urgent: true, Queued: r.now}, []byte(raw("ann bad")))
	must(t, r.store.Commit(t.Context(), &c))
	r.runAfter(time.Minute)
	must(t, r.store.BeginSendDelays(t.Context(), r.now))
	if delays, err := r.store.SendDelays(t.Context(), "g1", r.now); err != nil || len(delays) != 1 {
		t.Errorf("the delays are %v, %v", delays, err)
	}
}

func TestRefusedMailHoldsUpNoOther(t *testing.T) {
	var many []string
	for i := range 50 {
		many = append(many, fmt.Sprintf("far%d bad", i))
	}
	for _, bad := range [][]string{{"ann bad"}, {"ann bad", "ann bad too"}, {"bob bad", "cy bad"}, many} {
		server := newFakeServer(t)
		server.dislikes()
		r := newRig(t, server.account)
		r.queue(append(bad, "ann 1", "ann 2")...)
		for range 3 {
			r.runAfter(time.Second)
		}
		if got, _ := server.got(); !slices.Equal(got, []string{"ann 1", "ann 2"}) {
			t.Errorf("behind %d refused mails the server took %q", len(bad), got)
		}
		r.left(bad...)
		for range 10 {
			r.queue("di 1")
			r.runAfter(time.Hour)
		}
		for i := range bad {
			bad[i] += "!"
		}
		r.left(bad...)
	}
}

func TestAThrottleThatLiftsBetweenTwoTriesKeepsTheOrder(t *testing.T) {
	for _, subjects := range [][]string{{"ann 1"}, {"ann 1", "ann 2"}, {"ann 1", "ann 2", "bob 1"}} {
		server := newFakeServer(t)
		r := newRig(t, server.account)
		tries := 0
		server.scans(func(string) error {
			if tries++; tries == 1 {
				return errUnexplained
			}
			return nil
		})
		r.queue(subjects...)
		r.runAfter(0)
		r.runAfter(time.Minute)
		r.left()
		if got, _ := server.got(); len(got) > 1 && slices.Index(got, "ann 1") > slices.Index(got, "ann 2") {
			t.Errorf("the server took %q", got)
		}
	}
}

// The server takes a few mails in each run, or none, and refuses the rest.
func TestBurstsOfAnUnexplainedThrottleLoseNothing(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	rapid.Check(t, func(rt *rapid.T) {
		before, _ := server.got()
		var subjects []string
		for i, to := range rapid.SliceOfN(rapid.SampledFrom([]string{"ann", "bob", "cy", "di", "eve"}), 1, 8).Draw(rt, "recipients") {
			subjects = append(subjects, fmt.Sprint(to, " ", i))
		}
		r.queue(subjects...)
		for _, allowed := range append(rapid.SliceOfN(rapid.IntRange(0, 3), 1, 5).Draw(rt, "bursts"), len(subjects)) {
			server.scans(func(string) error {
				if allowed--; allowed < 0 {
					return errUnexplained
				}
				return nil
			})
			r.runAfter(2 * time.Hour)
		}
		got, _ := server.got()
		byRecipient := func(a, b string) int { return strings.Compare(a[:2], b[:2]) }
		if got = got[len(before):]; !slices.Equal(slices.SortedStableFunc(slices.Values(got), byRecipient), slices.SortedStableFunc(slices.Values(subjects), byRecipient)) {
			rt.Fatalf("the server took %q", got)
		}
	})
}

func TestAThrottleThatLetsOneMailSlipThroughLosesNothing(t *testing.T) {
	server := newFakeServer(t)
	r := newRig(t, server.account)
	server.scans(func(raw string) error {
		if !strings.Contains(raw, "eve") {
			return errUnexplained
		}
		return nil
	})
	r.queue("ann 1", "bob 1", "cy 1", "di 1", "eve 1")
	for range 30 {
		r.runAfter(time.Hour)
	}
	server.scans(nil)
	r.runAfter(time.Hour)
	r.left()
}
