package intake

import (
	"errors"
	"time"

	"example.org/umpire/internal/bounce"
	"example.org/umpire/internal/referee/txn"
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
func resend(tx *txn.Tx, ref store.Ref, notice bounce.Notice) (bool, error) {
	mail, sent, err := tx.Store.MailByToken(tx.Ctx, ref.Token)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return false, nil
	case err != nil, mail.OnLastAttempt():
		return false, err
	case !sent && (mail.Resent || mail.Failed):
		return true, nil // an earlier bounce has been dealt with
	}
	// Otherwise it has gone, if only a moment ago and before the outbox could record that.
	mail.Attempts, mail.Trouble, mail.NotBefore = mail.Attempts+1, "it bounced: "+txn.Quotable(notice.Reason), time.Time{}
	goes := true
	if notice.Kind == refusal.Throttle || notice.Kind == refusal.Account {
		mail.NotBefore, err = resendTime(tx, ref)
	} else {
		goes, err = reduce(tx, &mail, notice.Kind)
	}
	if !goes || err != nil {
		return false, err
	}
	tx.Log.Warn("a mail bounced, and will go again", "to", ref.To, "game", ref.Game, "cause", txn.Quotable(notice.Reason))
	tx.Change.Resend(mail)
	return true, nil
}

// resendTime is in an hour, which is also the longest wait after a 4xx.
func resendTime(tx *txn.Tx, ref store.Ref) (time.Time, error) {
	who := "strangers"
	if ref.Seat != "" {
		who = ref.To
	}
	if prompt, err := tx.Allow(txn.RateLimit{Name: "resent to " + who, Most: mostPromptResends, Window: txn.Day}); !prompt {
		return tx.Now.Add(txn.Day), err
	}
	return tx.Now.Add(time.Hour), nil
}

// reduce has a mail go without more of its files, unless it has none left.
func reduce(tx *txn.Tx, mail *store.Mail, why refusal.Kind) (bool, error) {
	raw, err := tx.Store.KeptMail(tx.Ctx, mail.ID)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	omission, ok := report.NextOmission(raw, report.Omission(mail.Omission), why == refusal.Size)
	mail.Omission = int(omission)
	return ok, nil
}
