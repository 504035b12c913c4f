package outbox

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/store"
)

// A plan is the order in which waiting mail will go: answers, urgent mail, the
// rest, what has bounced, and last that of practice games. It lasts from one Flush
// to the next, so that a backlog is read once and not for every mail or pause.
type plan struct {
	lines                   map[lineKey][]*store.Mail // in queue order
	answers                 []turn                    // which are in urgent or routine as well
	urgent, routine, resent []turn
	practice                []turn
	doubted                 []*store.Mail // whose lines get no turn: see doubt.go
	last                    int64         // the newest mail read

	tried int       // what store.Tried says, unless another process has been at work
	made  time.Time // a clock that says less has been put back
	wake  time.Time // when the first mail that was passed over is due
}

// A lineKey names mail that keeps its order: that to one recipient. Anyone can
// forge a bounce, so a mail that has had one waits in a line of its own.
// Practice mail may wait long, and must hold up no other game's.
type lineKey struct {
	to       string
	resent   int64
	practice bool
}

func lineOf(mail *store.Mail) lineKey {
	if mail.Resent {
		return lineKey{resent: mail.ID}
	}
	return lineKey{to: strings.ToLower(mail.To), practice: mail.Practice}
}

// A turn is a claim to send a line's mail up to an ID. So an urgent mail takes
// those ahead of it along.
type turn struct {
	line lineKey
	upTo int64
}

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
			line := lineOf(&mail)
			p.lines[line], p.last = append(p.lines[line], &mail), mail.ID
			if p.add(&mail); mail.Doubts > 0 {
				p.doubted = append(p.doubted, &mail)
			}
		}
	}
	return nil
}

func (p *plan) add(mail *store.Mail) {
	t := turn{lineOf(mail), mail.ID}
	if mail.Answer && !mail.Practice {
		p.answers = append(p.answers, t)
	}
	switch {
	case mail.Practice:
		p.practice = append(p.practice, t)
	case mail.Resent:
		p.resent = append(p.resent, t)
	case mail.Urgent:
		p.urgent = append(p.urgent, t)
	default:
		p.routine = append(p.routine, t)
	}
}

// next returns the mail whose turn it is, or nil. While sending has a quota, an
// answer must not take a report's place.
func (p *plan) next(now time.Time, hasQuota bool) *store.Mail {
	if hasQuota {
		p.answers = nil
	}
	for _, turns := range []*[]turn{&p.answers, &p.urgent, &p.routine, &p.resent, &p.practice} {
		for ; len(*turns) > 0; *turns = (*turns)[1:] {
			t := (*turns)[0]
			switch line := p.lines[t.line]; {
			case len(line) == 0 || line[0].ID > t.upTo || line[0].Doubts > 0:
			case due(line[0], now):
				return line[0]
			case p.wake.IsZero() || line[0].NotBefore.Before(p.wake):
				p.wake = line[0].NotBefore
			}
		}
	}
	return nil
}

// update replaces what the plan knows of a mail that stays in the outbox.
func (p *plan) update(mail *store.Mail, to store.Mail) {
	p.tried += failures(&to) - failures(mail)
	was := mail.Doubts
	switch *mail = to; {
	case was == 0 && mail.Doubts > 0:
		p.doubted = append(p.doubted, mail)
	case was > 0 && mail.Doubts == 0:
		p.endDoubt(mail)
	}
	if mail.Failed {
		p.leaveLine(mail)
	}
}

// drop forgets a mail that has left the outbox.
func (p *plan) drop(mail *store.Mail) {
	p.tried -= failures(mail)
	if p.leaveLine(mail); mail.Doubts > 0 {
		p.endDoubt(mail)
	}
}

func (p *plan) leaveLine(mail *store.Mail) {
	key := lineOf(mail)
	switch line := p.lines[key]; {
	case len(line) == 1:
		delete(p.lines, key)
	case line[0] == mail:
		p.lines[key] = line[1:]
	default:
		p.lines[key] = without(line, mail)
	}
}

// endDoubt gives a mail's line the turns that it has missed.
func (p *plan) endDoubt(mail *store.Mail) {
	p.doubted = without(p.doubted, mail)
	for _, behind := range p.lines[lineOf(mail)] {
		p.add(behind)
	}
}

func without(mails []*store.Mail, mail *store.Mail) []*store.Mail {
	return slices.DeleteFunc(mails, func(m *store.Mail) bool { return m == mail })
}

// failures is 1 for a mail that store.Tried counts, or else 0.
func failures(mail *store.Mail) int { return min(mail.Attempts+mail.Doubts, 1) }

// due does not believe in a wait longer than any that is ever set: that comes
// of a clock that was wrong.
func due(mail *store.Mail, now time.Time) bool {
	longest := longestBackOff
	if mail.Resent {
		longest = day
	}
	wait := mail.NotBefore.Sub(now)
	return wait <= 0 || wait > longest
}
