package refusal

import "testing"

func TestLook(t *testing.T) {
	const storedrv = "554 5.2.0 STOREDRV.Submission.Exception:"
	for _, c := range []struct {
		answered Command
		reply    string
		want     Kind
	}{
		{Data, storedrv + "SubmissionQuotaExceededException; Failed to process message", Throttle},
		{Data, storedrv + "OutboundSpamException; Failed to process message", Throttle},
		{Data, storedrv + "SendAsDeniedException.MapiExceptionSendAsDenied", Throttle},
		{Data, storedrv + "MessageSubmissionExceededException.MapiExceptionMaxSubmissionExceeded", Size},
		{Data, storedrv + "CorruptDataException", Unexplained},
		{Rcpt, "550 5.2.255 Sender throttled due to continuous message too large errors", Throttle},
		{Data, "554 6.6.0 Error sending message for delivery.", Unexplained},
		{Mail, "552 5.3.4 Message size exceeds fixed limit", Size},
		{Mail, "552 Message too big", Size},
		{Mail, "550 5.7.1 No", Account},
		{Data, "552-5.7.0 This message was blocked\r\n552 5.7.0 because of its content", Attachment},
		{Data, "554 5.2.2 mailbox full", Account},
		{Other, "554 5.2.2 mailbox full", Unexplained},
		{Other, "Remote Server returned '550 5.1.8 Access denied'", Account},
		{Other, "You have reached a limit\r\nfor sending mail.", Throttle},
		{Other, "550 5.1.1 <ann@example.org>: unknown to 10.5.1.8", Recipient},
		{Other, "host 5.1.8.20 said no", Unexplained},
		{Rcpt, "550 No user sendasdenied@example.org", Recipient},
		{Rcpt, `550 <"daily limit"@example.org> is unknown`, Recipient},
	} {
		if got := Look(c.answered, c.reply); got.Kind != c.want {
			t.Errorf("%q is %+v, want kind %d", c.reply, got, c.want)
		}
	}
}

func TestEveryRowHasACauseACureAndASource(t *testing.T) {
	for _, r := range table {
		if r.Cause == "" || r.Cure == "" || r.Source == "" {
			t.Errorf("%+v", r)
		}
	}
}
