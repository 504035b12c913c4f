package referee

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.org/umpire/internal/bounce"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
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
		if s.undelivered(strings.ToLower(token), notice.Reason) {
			return
		}
	}
}

// ReportGivenUp treats the mail that the outbox has given up as bounced.
func (r *Referee) ReportGivenUp(ctx context.Context) error {
	mails, err := r.store.Unreported(ctx)
	for _, m := range mails {
		err = errors.Join(err, r.do(ctx, func(s *sitting) {
			s.undelivered(m.Token, m.Trouble)
			s.change.MarkReported(m.ID)
		}))
	}
	return err
}

// undelivered tells whoever can mend it that a mail was lost. It reports
// whether there was such a mail.
func (s *sitting) undelivered(token, reason string) bool {
	ref, err := s.store.Ref(s.ctx, token)
	if errors.Is(err, store.ErrNotFound) || s.fail(err) {
		return false
	}
	if known, err := s.store.Bounced(s.ctx, token); s.fail(err) || known {
		return true
	}
	s.change.AddBounce(token)
	reason = shorten(secret.Scrub(reason), 300)
	s.log.Info("a mail did not arrive", "to", ref.To, "game", ref.Game, "cause", reason)
	switch {
	case ref.Game != "":
		if t := s.openBooks(ref.Game, byMail); t != nil {
			t.markBouncing(ref.To, reason)
		}
	// Answers to forged senders bounce in numbers.
	case ref.Purpose != forBounce && s.ration("bounce "+ref.To, 1, 7*24*time.Hour) && s.ration("bounces", 10, 24*time.Hour):
		s.warnStaff(ref.To, bounceNews(ref.To, reason, "It belonged to no game."))
	}
	return true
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
	whose := fmt.Sprintf("That is the address of %s in game %s.", rules.And(seatsOf(chairs)), t.ID)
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
	if reason != "" {
		doc.Quote("The mail server said:", reason)
	}
	return doc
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
