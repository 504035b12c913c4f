package referee

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/bounce"
	"example.org/umpire/internal/refusal"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// forBounce is the purpose of a notice to staff, whose own bounce is not news.
const forBounce = "bounce"

// heedBounce deals with an automatic mail if it is a bounce of one of ours.
// The reference, which only the lost mail held, tells it from a forgery.
func (s *sitting) heedBounce(m *incoming) {
	notice, ok := bounce.Read(m.raw)
	if !ok {
		return
	}
	for _, token := range secret.WholeRef.FindAllString(notice.Text, 20) {
		ref, known := s.sentMail(strings.ToLower(token))
		if !known {
			continue
		}
		switch notice.Kind {
		case refusal.Throttle, refusal.Account, refusal.Size, refusal.Attachment:
			if !s.resend(ref, notice) {
				s.reportRefused(ref, notice.Reason)
			}
		default:
			s.reportBouncing(ref, notice.Reason)
		}
		return
	}
}

// ReportGivenUp tells of the mail that the outbox has given up.
func (r *Referee) ReportGivenUp(ctx context.Context) error {
	mails, err := r.store.Unreported(ctx)
	for _, m := range mails {
		err = errors.Join(err, r.do(ctx, func(s *sitting) {
			if ref, known := s.sentMail(m.Token); known && m.Refused {
				s.reportRefused(ref, m.Trouble)
			} else if known {
				s.reportBouncing(ref, m.Trouble)
			}
			s.change.MarkReported(m.ID)
		}))
	}
	return err
}

func (s *sitting) sentMail(token string) (ref store.Ref, known bool) {
	ref, err := s.store.Ref(s.ctx, token)
	return ref, !errors.Is(err, store.ErrNotFound) && !s.fail(err)
}

// noteLost records that a mail will never arrive, and reports whether that is news.
func (s *sitting) noteLost(ref store.Ref, reason string) bool {
	if known, err := s.store.Bounced(s.ctx, ref.Token); s.fail(err) || known {
		return false
	}
	s.change.AddBounce(ref.Token)
	s.log.Info("a mail did not arrive", "to", ref.To, "game", ref.Game, "cause", quotable(reason))
	return true
}

// quotable makes a server's words fit to show to others.
func quotable(reason string) string { return shorten(secret.Scrub(reason), 300) }

// reportBouncing tells whoever can mend it that an address takes no mail.
func (s *sitting) reportBouncing(ref store.Ref, reason string) {
	switch {
	case !s.noteLost(ref, reason):
	case ref.Game != "":
		if t := s.openBooks(ref.Game, byMail); t != nil {
			t.markBouncing(ref.To, reason)
		}
	case s.mayWarnStaff(ref):
		s.warnStaff(ref.To, bounceNews(ref.To, reason, "It belonged to no game."))
	}
}

// mayWarnStaff limits the news of lost mail: answers to forged senders bounce in numbers.
func (s *sitting) mayWarnStaff(ref store.Ref) bool {
	return ref.Purpose != forBounce && s.ration("bounce "+ref.To, 1, 7*24*time.Hour) && s.ration("bounces", 10, 24*time.Hour)
}

// reportRefused tells of a mail that was lost through no fault of its address.
// It says nothing of what the mail held, which the reader may not know.
func (s *sitting) reportRefused(ref store.Ref, reason string) {
	if !s.noteLost(ref, reason) || ref.Purpose == forBounce {
		return
	}
	doc := rules.Document{Subject: "a mail to " + ref.To + " was refused"}
	doc.Text("A mail server refused one mail to %s. The address is not at fault, and other mail still goes to it.", ref.To)
	quoteServer(&doc, reason)
	var t *table
	if ref.Game != "" {
		t = s.openBooks(ref.Game, byMail)
	}
	var readers []*chair
	if t != nil {
		doc.Text("It belonged to game %s, and no deadline moves for it. A reply of STATUS to any other mail of the game fetches the report again.", t.ID)
		readers = slices.DeleteFunc(t.moderators(), func(c *chair) bool { return c.bouncing() || c.Address == ref.To })
	}
	if len(readers) == 0 && s.mayWarnStaff(ref) {
		s.warnStaff(ref.To, doc)
	} else if len(readers) > 0 && s.ration("refused "+ref.Game+" "+ref.To, 1, 24*time.Hour) {
		for _, c := range readers {
			t.send(c, doc, postmark{})
		}
	}
}

// markBouncing tells of an address once, until it is heard from again.
func (t *table) markBouncing(address, reason string) {
	chairs := t.chairsWhere(func(c *chair) bool { return c.Address == address })
	if len(chairs) == 0 {
		return
	}
	known := slices.ContainsFunc(chairs, (*chair).bouncing)
	for _, c := range chairs {
		c.Bouncing = address
	}
	if known {
		return
	}
	whose := fmt.Sprintf("That is the address of %s in game %s.", words.And(seatsOf(chairs)), t.ID)
	readers := slices.DeleteFunc(t.moderators(), (*chair).bouncing)
	if len(readers) == 0 || slices.ContainsFunc(chairs, (*chair).moderates) {
		t.warnStaff(address, bounceNews(address, reason, whose))
		return
	}
	doc := bounceNews(address, reason, whose)
	doc.Text("No deadline moves for this, and you will not be told again until the player has written. "+
		"To give more time, reply EXTEND 2d. To change the address, reply: REPLACE %s WITH ann@example.org", chairs[0].Seat)
	for _, c := range readers {
		t.send(c, doc, postmark{})
	}
}

func (c *chair) bouncing() bool { return c.Bouncing == c.Address }

// heardFrom notes that an address works.
func (t *table) heardFrom(address string) {
	for _, c := range t.chairsWhere(func(c *chair) bool { return c.Address == address }) {
		c.Bouncing = ""
	}
}

func bounceNews(address, reason, whose string) rules.Document {
	doc := rules.Document{Subject: "mail to " + address + " is bouncing"}
	doc.Text("A mail to %s could not be delivered. %s", address, whose)
	quoteServer(&doc, reason)
	return doc
}

func quoteServer(doc *rules.Document, reason string) {
	if reason != "" {
		doc.Quote("The mail server said:", quotable(reason))
	}
}

func (s *sitting) warnStaff(bouncing string, doc rules.Document) {
	var mark postmark
	mark.Purpose = forBounce
	for _, address := range s.cfg.Staff {
		if !strings.EqualFold(address, bouncing) {
			s.post(scenario.Person{Address: address}, doc, mark)
		}
	}
}
