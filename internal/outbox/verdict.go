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
	halt     verdict = iota // the trouble is the server's or our account's: no mail is to blame
	taken                   // the server has the mail
	gone                    // another process has sent or exported it
	postpone                // this mail may go later
	giveUp                  // this mail will never go
)

// accountStatuses are about our account, whichever command they answer.
var accountStatuses = []string{
	"4.3.2",  // not accepting mail (RFC 3463); at Microsoft, too many connections
	"4.4.5",  // congestion
	"5.4.5",  // Gmail's daily quota
	"5.1.7",  // the sender's address is malformed
	"5.1.8",  // or its domain is unknown, or barred from sending
	"5.7.8",  // wrong credentials
	"5.7.30", // Microsoft takes no passwords
	"5.7.57", // Microsoft: not logged in
	"5.7.60", // Microsoft: may not send as this address
}

// accountWords give away trouble with our account where the codes are too
// general to. Postfix, for one, keeps all its objections until RCPT. A refusal
// to relay is not among them: one odd address earns that too, and would then
// hold up everybody.
var accountWords = []string{
	"sender address rejected", "client host rejected", "helo command rejected",
	"authentication required", "not authenticated", "sending limit", "sending quota",
}

// judge says who is to blame for what Send returned.
func judge(err error) verdict {
	if err == nil {
		return taken
	}
	refusal, ok := errors.AsType[*mailserver.Refusal](err)
	switch {
	case !ok:
		return halt
	case tooLarge(refusal):
		return giveUp
	case aboutAccount(refusal):
		return halt
	case refusal.Code < 500:
		return postpone
	}
	return giveUp
}

// tooLarge can be the answer even to MAIL, which announces the size (RFC 1870, 6.1).
func tooLarge(r *mailserver.Refusal) bool {
	return r.Status == "5.3.4" || r.Status == "5.2.3" || r.Code == 552 && r.Status == "" && says(r, "size")
}

func aboutAccount(r *mailserver.Refusal) bool {
	microsoftQuota := r.Of == mailserver.Content && r.Code == 554 && (r.Status == "5.2.0" || r.Status == "5.2.2")
	return r.Of == mailserver.Sender || // the same for every mail
		r.Code == 421 || // closing down (RFC 5321, 3.8)
		r.Code == 530 || r.Code == 535 || // not logged in (RFC 4954, 6)
		slices.Contains(accountStatuses, r.Status) || says(r, accountWords...) || microsoftQuota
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
