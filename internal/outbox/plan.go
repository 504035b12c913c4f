package outbox

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/store"
)

// A plan is the order in which waiting mail will go: answers, urgent mail, the
// rest. It lasts from one Flush to the next, so that a backlog is read once and
// not for every mail or pause.
type plan struct {
	lines           map[string][]store.Mail // by recipient, in queue order
	answers         []turn                  // which are in one of the other two as well
	urgent, routine []turn
	last            int64 // the newest mail read

	tried int       // what store.Tried says, unless another process has been at work
	made  time.Time // a clock that says less has been put back
	wake  time.Time // when the first mail that was passed over is due
}

// A turn is a claim to send a recipient's mail up to an ID. So an urgent mail
// takes those ahead of it along.
type turn struct {
	to   string
	upTo int64
}

func recipient(mail store.Mail) string { return strings.ToLower(mail.To) }

// stale reports whether the plan may be leaving out mail that is due.
func (p *plan) stale(now time.Time, tried int) bool {
	return tried != p.tried || now.Before(p.made) || !p.wake.IsZero() && !now.Before(p.wake)
}

// extend adds the mail that has been queued since it last looked.
func (p *plan) extend(ctx context.Context, st *store.Store) error {
	for page, err := range waiting(ctx, st, p.last) {
		if err != nil {
			return err
		}
		for _, mail := range page {
			to := recipient(mail)
			p.lines[to], p.last = append(p.lines[to], mail), mail.ID
			p.book(mail)
		}
	}
	return nil
}

func (p *plan) book(mail store.Mail) {
	t := turn{recipient(mail), mail.ID}
	if mail.Answer {
		p.answers = append(p.answers, t)
	}
	if mail.Urgent {
		p.urgent = append(p.urgent, t)
	} else {
		p.routine = append(p.routine, t)
	}
}

// next returns the mail to try now, passing over the recipients in doubt.
// While sending is rationed, an answer must not take a report's place.
func (p *plan) next(now time.Time, doubts []string, rationed bool) (store.Mail, bool) {
	if rationed {
		p.answers = nil
	}
	for _, turns := range []*[]turn{&p.answers, &p.urgent, &p.routine} {
		for ; len(*turns) > 0; *turns = (*turns)[1:] {
			t := (*turns)[0]
			switch line := p.lines[t.to]; {
			case len(line) == 0 || line[0].ID > t.upTo || slices.Contains(doubts, t.to):
			case due(line[0], now):
				return line[0], true
			case p.wake.IsZero() || line[0].NotBefore.Before(p.wake):
				p.wake = line[0].NotBefore
			}
		}
	}
	return store.Mail{}, false
}

// drop forgets a mail that next returned.
func (p *plan) drop(mail store.Mail) {
	to := recipient(mail)
	if p.lines[to] = p.lines[to][1:]; len(p.lines[to]) == 0 {
		delete(p.lines, to)
	}
}

// due does not believe in a wait longer than any that backOff sets: that
// comes of a clock that was wrong.
func due(mail store.Mail, now time.Time) bool {
	wait := mail.NotBefore.Sub(now)
	return wait <= 0 || wait > longestBackOff
}
