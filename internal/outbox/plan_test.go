package outbox_test

import (
	"strings"
	"testing"

	"example.org/umpire/internal/store"
)

func TestAnswersOvertakeReportsUnlessSendingIsRationed(t *testing.T) {
	for perDay, want := range map[int][]string{
		0:   {"bob report", "bob receipt", "di receipt", "ann report", "cy report", "eve press"},
		100: {"ann report", "bob report", "cy report", "eve press", "bob receipt", "di receipt"},
	} {
		server := newFakeServer(t)
		server.account.Quota.PerDay = perDay
		r := newRig(t, server.account)
		var c store.Change
		for _, subject := range []string{"eve press", "ann report", "bob report", "cy report", "bob receipt", "di receipt"} {
			to, kind, _ := strings.Cut(subject, " ")
			c.Queue(store.Mail{To: to + "@example.org", Urgent: kind == "report", Answer: kind == "receipt", Queued: r.now}, []byte(raw(subject)))
		}
		must(t, r.store.Commit(t.Context(), &c))
		r.flush(len(want))
		server.took(t, 1, want...)
	}
}

func TestACrashRepeatsFewMails(t *testing.T) {
	const mails = 100
	for perDay, most := range map[int]int{0: 32, mails: 1} {
		server := newFakeServer(t)
		server.account.Quota.PerDay = perDay
		r := newRig(t, server.account)
		r.queue(numbered(mails)...)
		taken := 0
		server.answers(func(command, _ string) error {
			if command == "DATA" {
				taken++
				left, err := r.store.Outbox(t.Context())
				if repeats := taken + len(left) - mails; err != nil || repeats > most {
					t.Errorf("a crash now would repeat %d mails: %v", repeats, err)
				}
			}
			return nil
		})
		r.flush(mails)
		r.left()
	}
}
