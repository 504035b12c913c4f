package txn

import (
	"time"

	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/rules"
)

// Day is the window of most limits.
const Day = 24 * time.Hour

// A RateLimit allows at most so many events of one name in any window of time.
type RateLimit struct {
	Name   string
	Most   int
	Window time.Duration
}

// Allow counts one event against a limit, if it has room for one.
func (tx *Tx) Allow(limit RateLimit) (bool, error) {
	left, err := tx.take(limit, tx.Now)
	return left >= 0, err
}

// take is Allow at a time, and returns how many events remain, or -1 if there was no room.
func (tx *Tx) take(limit RateLimit, at time.Time) (int, error) {
	used, err := tx.Store.Tallied(tx.Ctx, limit.Name, at, limit.Window)
	if err != nil || used >= limit.Most {
		return -1, err
	}
	tx.Change.Tally(limit.Name, at, limit.Window)
	return limit.Most - used - 1, nil
}

// ProvenLimit is that on answers to an address's proven mail and forms.
func (tx *Tx) ProvenLimit(address string) RateLimit {
	return RateLimit{"proven " + address, tx.Config.Limits.ProvenPerHour, time.Hour}
}

// MayAnswer limits answers, so that neither a robot nor a forger can make
// Umpire flood an address. An address's mails count as of their arrival, so
// that a backlog is answered as it would have been at the time.
func (tx *Tx) MayAnswer(address string, m *Incoming, proven bool) (bool, error) {
	switch {
	case m.vainAnswers() >= mostVainAnswers:
		return false, nil
	case proven:
		left, err := tx.take(tx.ProvenLimit(address), m.Stored.Arrived)
		return left >= 0, err
	case m.Stored.Spam:
		return false, nil
	}
	// Spam is counted apart, or it would use up the notices of orders and of JOIN.
	kind := "unproven"
	if m.Idle {
		kind = "idle"
	}
	left, err := tx.take(RateLimit{kind + " " + mailaddr.Mailbox(address), tx.Config.Limits.UnprovenPerDay, Day}, m.Stored.Arrived)
	m.lastAnswer = left == 0
	quota := tx.Config.SMTP.Quota.PerDay // of which strangers must leave most for the games
	if left < 0 || quota == 0 {
		return left >= 0, err
	}
	return tx.Allow(RateLimit{kind, max(quota/10, 1), Day})
}

// Answer posts the answer to a letter, if the limits allow one.
func (tx *Tx) Answer(to scenario.Person, doc rules.Document, info MailInfo, proven bool) error {
	allowed, err := tx.MayAnswer(to.Address, info.Answers, proven)
	if allowed {
		tx.Post(to, doc, info)
	}
	return err
}

// mostVainAnswers is how many answers in a row go to mail that achieves nothing.
// A rate limit stops only a quick robot; this stops one of any speed, whatever it writes.
const mostVainAnswers = 8

// vainAnswers counts those that led to this mail.
func (m *Incoming) vainAnswers() int {
	if m.Ref.Purpose == ForPress || m.Understood {
		return 0
	}
	return m.Ref.Hops
}

// warnOfLimits counts an answer, and has it say so if it is the last.
func warnOfLimits(doc *rules.Document, info *MailInfo) {
	if !info.Answers.Understood {
		if info.Hops = info.Answers.vainAnswers() + 1; info.Hops == mostVainAnswers {
			doc.Text("Many mails in a row have come to nothing, as if a robot were answering. " +
				"A reply to this one will be read, but answered only if it has an order that stands, or HELP.")
		}
	}
	if info.Answers.lastAnswer {
		var warning rules.Document // it goes first, as the answer may be a whole guide
		warning.Alert("Umpire answers only a few fresh mails a day from one address, and you have now had them all. To go on, reply to this mail.")
		doc.Blocks = append(warning.Blocks, doc.Blocks...)
	}
}
