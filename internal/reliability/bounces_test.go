package reliability

import (
	"fmt"
	"strings"
	"testing"
)

// Each takes a number and the bounced mail's Message-ID.
const (
	gmailLimit = "From: Mail Delivery Subsystem <mailer-daemon@googlemail.com>\r\nSubject: Re: g1\r\nMessage-ID: <%d@example.net>\r\nIn-Reply-To: %s\r\n\r\n" +
		"You have reached a limit for sending mail. Your message was not sent.\r\n"
	microsoftBar = "From: Microsoft Outlook <MicrosoftExchange329e@example.net>\r\nSubject: Undeliverable: g1\r\nMessage-ID: <%d@example.net>\r\nIn-Reply-To: %s\r\n\r\n" +
		"Remote Server returned '550 5.1.8 Access denied'\r\n"
	// sameAgain differs from one time to the next only in a trace field.
	sameAgain = "Received: by hop %d\r\nFrom: mailer-daemon@example.net\r\nMessage-ID: <1@example.net>\r\nIn-Reply-To: %s\r\n\r\nYou have reached a limit for sending mail.\r\n"
)

func statusReport(reply string) string {
	return "From: MAILER-DAEMON@example.net\r\nMessage-ID: <%d@example.net>\r\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\r\n\r\n" +
		"--b\r\n\r\nSorry.\r\n--b\r\nContent-Type: message/delivery-status\r\n\r\nFinal-Recipient: rfc822; eve@example.org\r\nAction: failed\r\nDiagnostic-Code: smtp; " + reply +
		"\r\n--b\r\nContent-Type: message/rfc822\r\n\r\nMessage-ID: %s\r\n\r\nYou have reached a limit for sending mail.\r\n--b--\r\n"
}

// bounce has someone's mail come back, and the daemon run.
func (s *sale) bounce(form string, n int, m received) {
	s.Helper()
	s.must(s.referee.Deliver(s.Context(), fmt.Appendf(nil, form, n, m.id)))
	s.must(s.once())
}

// newsOf returns the subjects of the moderator's mail that name an address.
func (s *sale) newsOf(address string) (subjects string) {
	for _, m := range s.collect("gm").mails {
		if strings.Contains(m.subject, address) {
			subjects += m.subject
		}
	}
	return subjects
}

func TestMailThatBouncesForOurAccountGoesAgainAndDelaysNoOther(t *testing.T) {
	blank := blankDatabase(t)
	for _, form := range []string{gmailLimit, microsoftBar, sameAgain, statusReport("550 5.1.8 Access denied"), statusReport("550 5.4.5 Quota exceeded")} {
		s := newSale(t, blank, func(*sale) {})
		s.serve()
		first := s.collect("ann").mails[0]
		for n := range 3 {
			s.bounce(form, 2*n, first)
			s.bounce(form, 2*n+1, first)
			s.send("ann", "g1", "BID")
			s.must(s.once())
			if s.audit(); s.people["ann"].again != n {
				t.Fatalf("it went again within the hour after %q", form)
			}
			s.ahead.Add(1)
			if s.serve(); s.collect("ann").again != n+1 {
				t.Fatalf("it went again %d times after %d of %q", s.people["ann"].again, n+1, form)
			}
		}
		if news := s.newsOf("ann@"); news != "" || len(s.collect("eve").mails) > 0 {
			t.Errorf("the moderator was told %q, or the mail went elsewhere", news)
		}
	}
}

func TestBouncesCannotHaveAMailSentForEver(t *testing.T) {
	s := newSale(t, blankDatabase(t), func(*sale) {})
	s.serve()
	first := s.collect("ann").mails[0]
	for n := range 130 {
		s.ahead.Add(1)
		s.must(s.once())
		s.bounce(gmailLimit, n, first)
	}
	if again, news := s.collect("ann").again, s.newsOf("ann@"); again != 124 || !strings.Contains(news, "was refused") {
		t.Errorf("it went again %d times, and the moderator was told %q", again, news)
	}
}

func TestOnlyABounceAboutTheAddressMarksIt(t *testing.T) {
	blank := blankDatabase(t)
	for reply, want := range map[string]string{"550 5.1.1 No such user": "is bouncing", "550 No": "is bouncing", "552 5.7.0 Blocked": "was refused"} {
		s := newSale(t, blank, func(*sale) {})
		s.serve()
		s.bounce(statusReport(reply), 1, s.collect("ann").mails[0])
		if news := s.newsOf("ann@"); !strings.HasSuffix(news, want) || s.busy() {
			t.Errorf("after %q the moderator was told %q, or the mail waits to go again", reply, news)
		}
	}
}

func TestMailThatBouncesForAFileGoesAtOnceWithoutIt(t *testing.T) {
	blank := blankDatabase(t)
	for _, reply := range []string{"552 5.3.4 Message too big", "552-5.7.0 This message was blocked\r\n 552 5.7.0 for its content"} {
		s := newSale(t, blank, func(*sale) {})
		s.serve()
		s.must(s.referee.Deliver(t.Context(), fmt.Appendf(nil, "From: gm@example.org\r\nIn-Reply-To: %s\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n"+
			"--b\r\n\r\nANNOUNCE\r\napricot\r\nEND\r\n--b\r\nContent-Type: application/pdf; name=chart.pdf\r\n\r\nchart\r\n--b--\r\n", s.collect("gm").mails[0].id)))
		s.serve()
		ann := s.collect("ann")
		announcement := ann.mails[1]
		ann.mails = nil // it never arrived
		s.bounce(statusReport(reply), 1, announcement)
		if s.collect("ann"); len(ann.mails) != 1 || ann.mails[0].id != announcement.id || s.newsOf("ann@") != "" {
			t.Fatalf("ann got %+v, and the moderator was told %q", ann.mails, s.newsOf("ann@"))
		}
		if text := ann.mails[0].text; strings.Count(text, "[chart.pdf]") != 2 || strings.Contains(text, "filename=") || !strings.Contains(text, "apricot") {
			t.Errorf("ann got %s", text)
		}
	}
}
