//go:build servers

package outbox_test

import (
	"strings"
	"testing"
	"time"

	"example.org/umpire/internal/realpost"
)

func TestOnPostfix(t *testing.T) {
	post := realpost.Start(t)
	ann := post.Client("ann@example.org")
	r := newRig(t, ann.Config().SMTP)
	r.queue("ann 0", "bob@elsewhere.invalid 1", "ann 1", "ann 2")
	r.flush(3)
	r.left("bob@elsewhere.invalid 1?")
	post.Settle()
	mails, err := ann.Fetch(t.Context())
	if err != nil || len(mails) != 3 {
		t.Fatalf("ann got %q, %v", mails, err)
	}
	for i, subject := range numbered(3) {
		if mail := string(mails[i]); !strings.Contains(mail, "Subject: "+subject+"\r\n") || !strings.HasSuffix(mail, "\r\n\r\n.\r\nYour move.\r\n") {
			t.Errorf("mail %d is %q", i, mail)
		}
	}
}

func TestPostfixGetsTheWordsOfAMailThatItRefuses(t *testing.T) {
	post := realpost.Start(t)
	ann := post.Client("ann@example.org")
	for _, c := range []struct {
		setting string
		without []string
	}{
		{"mime_header_checks=regexp:{ {/name=.*[.]js/ REJECT message content rejected} }", []string{"plotter.js"}},
		{"message_size_limit=20000", []string{"plotter.js", "umpire-map.png"}},
	} {
		post.SetPostfix(c.setting)
		r := newRig(t, ann.Config().SMTP)
		r.queueReport()
		r.queue("bob 1")
		r.runAfter(0)
		r.runAfter(time.Hour)
		r.left()
		post.Settle()
		mails, err := ann.Fetch(t.Context())
		if err != nil || len(mails) != 1 {
			t.Fatalf("with %s ann got %d mails, %v", c.setting, len(mails), err)
		}
		arrivedWithout(t, string(mails[0]), c.without...)
	}
}
