package referee

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"example.org/umpire/internal/letter"
	"example.org/umpire/internal/scenario"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// halt stops the clock of a game that breaks the code. It runs none of the
// game's rules, so it cannot break in the same way.
func (r *Referee) halt(ctx context.Context, f *fault) error {
	r.log.Error("game halted", "game", f.game, "cause", secret.Scrub(f.cause), "stack", string(f.stack))
	err := r.do(ctx, func(s *sitting) {
		s.pauseBroken(f.game, "Umpire met a fault of its own in this game.")
		s.tellStaff(f.game+": halted by a fault", "Game %s is paused: %s. The log has more. Nothing is lost, and other games go on.", f.game, secret.Scrub(f.cause))
	})
	if _, again := errors.AsType[*fault](err); again {
		// Not even its books can be read.
		return r.store.StopClock(ctx, f.game)
	}
	return err
}

func (s *sitting) pauseBroken(id, why string) {
	t := s.openBooks(id, byClock)
	if t == nil || !t.underWay() {
		return
	}
	t.Status, t.Due, t.Deadline = store.Paused, time.Time{}, time.Time{}
	t.Clock.CloseAsked = time.Time{} // or it would meet the fault again
	t.note("Paused after a fault.")
	for _, c := range t.moderators() {
		doc := rules.Document{Subject: "paused by a fault"}
		doc.Text("%s So that nobody loses a turn, the game is paused with all orders kept, and the staff have been told. Reply RESUME to go on.", why)
		t.send(c, doc, postmark{})
	}
}

// setAside gives up on a letter that breaks the code, and says so to all who
// might otherwise wait for it.
func (r *Referee) setAside(ctx context.Context, l store.Letter, f *fault) error {
	r.log.Error("letter set aside", "letter", l.ID, "game", f.game, "cause", secret.Scrub(f.cause), "stack", string(f.stack))
	l.Status, l.Note, l.Game = store.LetterSetAside, secret.Scrub(f.cause), f.game
	err := r.do(ctx, func(s *sitting) {
		if l := l; s.stillWaiting(l.ID) {
			s.apologise(&l)
			s.shelve(l)
		}
	})
	if _, again := errors.AsType[*fault](err); again {
		return r.do(ctx, func(s *sitting) {
			if s.stillWaiting(l.ID) {
				s.shelve(l)
			}
		})
	}
	return err
}

func (s *sitting) stillWaiting(id int64) bool {
	l, err := s.store.Letter(s.ctx, id)
	return !s.fail(err) && l.Status == store.LetterWaiting
}

func (s *sitting) shelve(l store.Letter) {
	s.change.CloseLetter(l)
	s.tellStaff("a mail was set aside", "Mail %d could not be dealt with, and is kept: %s. The log has more. To have it read again, run: umpire mail retry %[1]d", l.ID, l.Note)
}

// provenChair finds the seat whose live reference or key a mail holds, without
// running any rules.
func (s *sitting) provenChair(m *incoming) (game string, c *chair) {
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	s.fail(err)
	for _, h := range holdings {
		look := s.aside()
		if t := look.openBooks(h.Game, byMail); t != nil {
			c = t.chairWhere(func(c *chair) bool {
				return m.ref.Game == t.ID && m.ref.Epoch == c.Epoch && c.Address == m.From.Address
			})
			if c = cmp.Or(c, t.keyedChair(m)); c != nil {
				return t.ID, c
			}
		}
	}
	return "", nil
}

// apologise tells a letter's sender, going by its header alone.
func (s *sitting) apologise(l *store.Letter) {
	head, err := s.store.RawLetter(s.ctx, *l, headerRoom)
	if s.fail(err) {
		return
	}
	m := &incoming{Letter: letter.ReadHeader(head), stored: *l}
	s.acceptGroup(m)
	if l.Sender = m.From.Address; l.Sender == "" || m.Automatic != "" {
		return
	}
	// Only a seat's own mail may stop its game.
	s.findRef(m)
	m.Text = string(head) // undecoded, but a key shows in it as a rule
	s.identify(m)
	game, c := s.provenChair(m)
	proven := c != nil
	if proven {
		l.Game = game
		s.pauseBroken(game, fmt.Sprintf("A mail from %s met a fault in Umpire, and was set aside unread.", c.Seat))
	}
	var doc rules.Document
	doc.Alert("Your mail met a fault in Umpire, so none of it was carried out.")
	doc.Text("It has been kept, and the staff have been told. Your earlier orders stand.")
	if s.mayAnswer(m.From.Address, m, proven) {
		s.post(scenario.Person{Address: m.From.Address}, doc, postmark{answers: m})
	}
}
