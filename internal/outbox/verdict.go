package outbox

import (
	"errors"
	"fmt"
	"net/textproto"
	"time"

	"github.com/emersion/go-smtp"

	"example.org/umpire/internal/mailserver"
	"example.org/umpire/internal/refusal"
)

// A verdict is what an attempt to send means for the queue.
type verdict int

const (
	halt        verdict = iota // the trouble is the server's or our account's: no mail is to blame
	taken                      // the server has the mail
	gone                       // another process has sent or exported it
	throttled                  // the account may send nothing for now
	postpone                   // this mail may go later
	badAddress                 // no mail will go to this recipient
	tooLarge                   // this mail may go with less in it
	blockedFile                // so may this
	unreachable                // a hang-up or a refusal to relay: the recipient's trouble only if others' mail goes
	unexplained                // a refusal of the content: this mail's fault only if other mail goes
)

// judge says who is to blame for what Send returned.
func judge(err error) verdict {
	if err == nil {
		return taken
	}
	refused, ok := errors.AsType[*mailserver.Refusal](err)
	_, undialled := errors.AsType[*mailserver.DialError](err)
	switch kind := Explain(err).Kind; {
	case kind == refusal.Throttle:
		return throttled
	case kind == refusal.Account, undialled:
		return halt
	case kind == refusal.Relay, !ok, hungUp(err):
		return unreachable
	case refused.Code < 500:
		return postpone
	case kind == refusal.Recipient:
		return badAddress
	case kind == refusal.Size:
		return tooLarge
	case kind == refusal.Attachment:
		return blockedFile
	}
	return unexplained
}

var commands = map[mailserver.Part]refusal.Command{
	mailserver.Sender: refusal.Mail, mailserver.Recipient: refusal.Rcpt, mailserver.Content: refusal.Data,
}

// Explain looks up the reply in an error from dialling an SMTP server or sending to it.
func Explain(err error) refusal.Meaning {
	if r, ok := errors.AsType[*mailserver.Refusal](err); ok {
		return refusal.Look(commands[r.Of], fmt.Sprintf("%d %s %s", r.Code, r.Status, r.Text))
	}
	if r, ok := errors.AsType[*smtp.SMTPError](err); ok {
		status := r.EnhancedCode
		return refusal.Look(refusal.Other, fmt.Sprintf("%d %d.%d.%d %s", r.Code, status[0], status[1], status[2], r.Message))
	}
	if r, ok := errors.AsType[*textproto.Error](err); ok {
		return refusal.Look(refusal.Other, fmt.Sprintf("%d %s", r.Code, r.Msg))
	}
	return refusal.Meaning{}
}

// hungUp reports whether the line is lost, or the server is closing it (RFC 5321, 3.8).
func hungUp(err error) bool {
	refused, ok := errors.AsType[*mailserver.Refusal](err)
	return err != nil && (!ok || refused.Code == 421)
}

const longestBackOff = time.Hour

// backOff is the wait after a mail's nth failure: a minute, doubling up to an hour.
func backOff(n int) time.Duration {
	return min(time.Minute<<min(max(n-1, 0), 6), longestBackOff)
}
