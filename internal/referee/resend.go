package referee

import (
	"errors"
	"time"

	"example.org/umpire/internal/bounce"
	"example.org/umpire/internal/refusal"
	"example.org/umpire/internal/report"
	"example.org/umpire/internal/store"
)

// mostPromptResends is how many bounces a day have a person's mail go again
// within the hour. Further ones take a day, so that forging them cannot use up
// the sending quota.
const mostPromptResends = 100

// resend queues a mail again that has bounced for our account, its size or a
// file. It goes only where it went before. The result is false if it is lost.
func (s *sitting) resend(ref store.Ref, notice bounce.Notice) bool {
	mail, sent, err := s.store.MailByToken(s.ctx, ref.Token)
	switch {
	case errors.Is(err, store.ErrNotFound), s.fail(err), mail.OnLastAttempt():
		return false
	case !sent && (mail.Resent || mail.Failed):
		return true // an earlier bounce has been dealt with
	}
	// Otherwise it has gone, if only a moment ago and before the outbox could record that.
	mail.Attempts, mail.Trouble, mail.NotBefore = mail.Attempts+1, "it bounced: "+quotable(notice.Reason), time.Time{}
	if notice.Kind == refusal.Throttle || notice.Kind == refusal.Account {
		mail.NotBefore = s.now.Add(s.resendWait(ref))
	} else if !s.reduce(&mail, notice.Kind) {
		return false
	}
	s.log.Warn("a mail bounced, and will go again", "to", ref.To, "game", ref.Game, "cause", quotable(notice.Reason))
	s.change.Resend(mail)
	return true
}

// resendWait is an hour, which is also the longest wait after a 4xx.
func (s *sitting) resendWait(ref store.Ref) time.Duration {
	who := "strangers"
	if ref.Seat != "" {
		who = ref.To
	}
	if s.ration("resent to "+who, mostPromptResends, 24*time.Hour) {
		return time.Hour
	}
	return 24 * time.Hour
}

// reduce has a mail go without more of its files, unless it has none left.
func (s *sitting) reduce(mail *store.Mail, why refusal.Kind) bool {
	raw, err := s.store.KeptMail(s.ctx, mail.ID)
	if errors.Is(err, store.ErrNotFound) || s.fail(err) {
		return false
	}
	omission, ok := report.NextOmission(raw, report.Omission(mail.Omission), why == refusal.Size)
	mail.Omission = int(omission)
	return ok
}
