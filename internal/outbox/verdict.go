package outbox

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/mailserver"
)

// A verdict is what an attempt to send means for the queue.
type verdict int

const (
	halt      verdict = iota // the trouble is the server's or our account's: no mail is to blame
	taken                    // the server has the mail
	gone                     // another process has sent or exported it
	postpone                 // this mail may go later
	giveUp                   // this mail will never go
	overQuota                // the account has sent too much for now
	doubtful                 // the trouble is this mail's only if others go
)

// accountStatuses are about our account, whichever command they answer.
var accountStatuses = []string{
	"4.3.2",  // not accepting mail (RFC 3463); at Microsoft, too many connections
	"4.4.5",  // congestion
	"5.1.7",  // the sender's address is malformed
	"5.1.8",  // or its domain is unknown, or barred from sending
	"5.7.8",  // wrong credentials
	"5.7.30", // Microsoft takes no passwords
	"5.7.57", // Microsoft: not logged in
	"5.7.60", // Microsoft: may not send as this address
}

// accountWords give away trouble with our account where the codes are too
// general to. Postfix, for one, keeps all its objections until RCPT.
var accountWords = []string{
	"sender address rejected", "client host rejected", "helo command rejected",
	"authentication required", "not authenticated",
}

var quotaWords = []string{
	"sending limit", "sending quota", "submission rate", "submissionquotaexceeded", "message rate limit", "sending rate", "relay limit", "relay quota",
	"daily limit", "too much mail from",
}

// judge says who is to blame for what Send returned.
func judge(err error) verdict {
	if err == nil {
		return taken
	}
	refusal, ok := errors.AsType[*mailserver.Refusal](err)
	_, unreached := errors.AsType[*mailserver.DialError](err)
	switch {
	case unreached:
		return halt
	case !ok:
		return doubtful
	case aboutQuota(refusal):
		return overQuota
	case tooLarge(refusal):
		return giveUp
	case aboutAccount(refusal):
		return halt
	case hungUp(err) || says(refusal, "relay access denied", "relaying denied", "relay not permitted", "unable to relay", "relaying not allowed"):
		return doubtful
	case refusal.Code < 500:
		return postpone
	}
	return giveUp
}

// tooLarge can be the answer even to MAIL, which announces the size (RFC 1870, 6.1).
func tooLarge(r *mailserver.Refusal) bool {
	return r.Status == "5.3.4" || r.Status == "5.2.3" || r.Code == 552 && r.Status == "" && says(r, "size")
}

// hungUp reports whether the line is lost, or the server is closing it (RFC 5321, 3.8).
func hungUp(err error) bool {
	refusal, ok := errors.AsType[*mailserver.Refusal](err)
	return err != nil && (!ok || refusal.Code == 421)
}

// aboutQuota is not fooled by a recipient's mailbox that is "over quota".
func aboutQuota(r *mailserver.Refusal) bool {
	gmail := r.Status == "5.4.5"
	microsoft := r.Of == mailserver.Content && r.Code == 554 && r.Status == "5.2.0"
	return gmail || microsoft || says(r, quotaWords...)
}

func aboutAccount(r *mailserver.Refusal) bool {
	ourMailboxFull := r.Of == mailserver.Content && r.Code == 554 && r.Status == "5.2.2" // at Microsoft
	return r.Of == mailserver.Sender ||                                                  // the same for every mail
		r.Code == 530 || r.Code == 535 || // not logged in (RFC 4954, 6)
		slices.Contains(accountStatuses, r.Status) || says(r, accountWords...) || ourMailboxFull
}

func says(r *mailserver.Refusal, phrases ...string) bool {
	text := strings.ToLower(quotedAddress.ReplaceAllString(r.Text, ""))
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// quotedAddress matches the recipient in a reply, whose words are a stranger's and not the server's.
var quotedAddress = regexp.MustCompile(`<.*>`)

const (
	longestBackOff = time.Hour
	// mostAttempts come to five days of trying (RFC 5321, 4.5.4.1). They are
	// counted rather than timed, so that our own time away is not held against a mail.
	mostAttempts = 125
)

// backOff is the wait after a mail's nth failure: a minute, doubling up to an hour.
func backOff(n int) time.Duration {
	return min(time.Minute<<min(max(n-1, 0), 6), longestBackOff)
}
