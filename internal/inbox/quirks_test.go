package inbox_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestCourierGivesNoUIDTwice(t *testing.T) {
	for _, folder := range []string{"INBOX", "Spam"} {
		s, r := newScripted(t, quirks{courier: true})
		r.scan(0)
		for i, body := range numbered(4) {
			s.add(folder, body)
			if i%2 == 1 {
				r.fetchAnnounced(false)
			}
			r.scan(1)
			s.empty(folder)
		}
		r.holds(numbered(4)...)
	}
}

func TestAReadOnlyFolderIsRead(t *testing.T) {
	s, r := newScripted(t, quirks{readOnly: true})
	s.add("Spam", "one")
	s.add("INBOX", "two")
	r.scan(2)
}

func TestAnEmptyFolderIsNotSearched(t *testing.T) {
	s, r := newScripted(t, quirks{proton: true})
	r.scan(0)
	s.add("INBOX", "one")
	r.scan(1)
	s.empty("INBOX")
	r.fetchAnnounced(false)
	r.scan(0)
	s.add("INBOX", "two")
	r.fetchAnnounced(true)
	r.holds("one", "two")
}

func TestNothingHidesBehindAMessageLimit(t *testing.T) {
	for _, q := range []quirks{{limit: 1}, {limit: 2, gap: 10_000_000}, {limit: 3, courier: true, proton: true}, {limit: 7}, {limit: 1000}} {
		t.Run(fmt.Sprint(q.limit), func(t *testing.T) {
			s, r := newScripted(t, q)
			bodies := numbered(45)
			r.scan(0)
			s.add("Spam", bodies[:14]...)
			s.add("INBOX", bodies[14:30]...)
			r.scan(30)
			r.scan(0)
			s.add("INBOX", bodies[30:]...)
			must(t, r.Wait(t.Context()))
			if !r.FetchAnnounced(t.Context()) {
				_, err := r.Scan(t.Context())
				must(t, err)
			}
			r.holds(bodies...)
		})
	}
}

func TestAnExpungeBetweenTwoSearchesHidesNothing(t *testing.T) {
	for gone := range 7 {
		s, r := newScripted(t, quirks{limit: 2})
		s.add("INBOX", numbered(7)...)
		s.change(func() {
			s.before = func(command string) {
				if f := s.folders["INBOX"]; strings.HasPrefix(command, "UID SEARCH") && len(f.mails) == 7 {
					f.mails = slices.Delete(f.mails, gone, gone+1)
				}
			}
		})
		r.scan(6)
		r.holds(slices.Delete(numbered(7), gone, gone+1)...)
	}
}

func TestOneWithheldMailKeepsNoOtherFromBeingAskedFor(t *testing.T) {
	s, r := newScripted(t, quirks{limit: 2, proton: true})
	s.add("INBOX", "one", "choked on", "withheld", "four", "five")
	s.change(func() { s.chokes, s.withheld = "choked on", "withheld" })
	clock := time.Now()
	r.now = func() time.Time { return clock }
	scanHourly := func(hours int) {
		for range hours {
			clock = clock.Add(time.Hour)
			_, _ = r.Scan(t.Context()) // some must fail
		}
	}
	scanHourly(20)
	r.scan(0)
	s.change(func() { s.withheld = "" })
	scanHourly(20)
	if _, raws := r.letters(); !strings.Contains(strings.Join(raws, ""), "withheld") || len(raws) != 6 {
		t.Errorf("stored %q, want four mails and two notes", raws)
	}
	s.empty("INBOX")
	scanHourly(1)
}

func TestATokenForAnotherAccountCallsForALogin(t *testing.T) {
	for _, command := range []string{"LOGIN", "LIST", "SELECT", "UID"} {
		s, r := newScripted(t, quirks{notConnected: command})
		s.add("Spam", "one")
		if _, err := r.Scan(t.Context()); err == nil || !strings.Contains(err.Error(), `"umpire login"`) {
			t.Errorf("at %s: %v", command, err)
		}
		s.change(func() {
			if s.logins > 1 {
				t.Errorf("at %s: logged in %d times", command, s.logins)
			}
		})
	}
}
