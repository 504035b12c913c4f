package referee

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// A backup knows nothing of the mail sent after it, yet replies to that mail
// must count. So a reference says whose it is, and for which step. And a letter
// that is read again gets answers with the same references as before, which
// brings back what a CONFIRM or a YES was for.

// issuer returns nil if the sitting has failed.
func (s *sitting) issuer() *secret.Issuer {
	key, err := s.store.Secret(s.ctx)
	if s.fail(err) {
		return nil
	}
	issuer, err := secret.NewIssuer(key)
	if s.fail(err) {
		return nil
	}
	return issuer
}

// holderName stands for one person's time in a seat, under one key.
func holderName(seat rules.Seat, address string, epoch int) string {
	return fmt.Sprintf("%q %q %d", seat, address, epoch)
}

func (c *chair) holderName() string { return holderName(c.Seat, c.Address, c.Epoch) }

// addSecrets gives each mail its reference and its link.
func (s *sitting) addSecrets() {
	if len(s.mailbag) == 0 {
		return
	}
	issuer := s.issuer()
	if issuer == nil {
		return
	}
	_, domain, _ := strings.Cut(s.cfg.Address, "@")
	given := map[string]bool{}
	for i := range s.mailbag {
		o := &s.mailbag[i]
		token := s.newReference(issuer, o.mark, given)
		o.mark.Token, o.Ref, given[token] = token, token, true
		// Mail programs hide a second mail with the same ID, and one written again may differ.
		o.MessageID = token + "." + strconv.FormatInt(s.now.UnixMilli(), 36) + "@" + domain
		// Some providers replace the Message-ID, but none touches References.
		o.References = slices.Insert(o.References, 0, o.MessageID)
		if o.mark.linked {
			o.Link = s.pageAddress(o.mark)
		}
	}
}

// newReference returns the first for a mail that is neither given nor stored.
func (s *sitting) newReference(issuer *secret.Issuer, p postmark, given map[string]bool) string {
	cause := s.cause
	if cause == "" {
		cause = rand.Text()
	}
	for n := 0; ; n++ {
		label := secret.NewLabel(p.Game, holderName(p.Seat, p.To, p.Epoch), p.step, p.Serial, fmt.Sprintf("%s %q %d", cause, p.Purpose, n))
		if token := issuer.Ref(label); !given[token] {
			if taken, err := s.store.HasRef(s.ctx, token); s.fail(err) || !taken {
				return token
			}
		}
	}
}

// A trace is what a token in a letter leads to.
type trace struct {
	ref store.Ref // the zero Ref if it is nobody's here
	// ahead names the game, if the token is of a step that it has not reached.
	ahead string
}

// follow looks a token up or, if it was never stored, reads it.
func (s *sitting) follow(m *incoming, token string) trace {
	ref, err := s.store.Ref(s.ctx, token)
	if !errors.Is(err, store.ErrNotFound) {
		s.fail(err)
		return trace{ref: ref}
	}
	issuer := s.issuer()
	if issuer == nil {
		return trace{}
	}
	label, ok := issuer.Label(token)
	if !ok {
		return trace{}
	}
	games := s.gamesInQuestion(m)
	i := slices.IndexFunc(games, label.IsOfGame)
	if i < 0 {
		return trace{}
	}
	if exists, err := s.store.HasGame(s.ctx, games[i]); s.fail(err) || !exists {
		return trace{ahead: games[i]}
	}
	look := s.aside()
	t := look.openBooks(games[i], byMail)
	if s.fail(look.err) || t.IsForgotten(s.now) {
		return trace{}
	}
	return t.trace(token, label)
}

// gamesInQuestion lists the names of all the games that a letter could be for.
func (s *sitting) gamesInQuestion(m *incoming) []string {
	names := subjectWord.FindAllString(m.Subject, 100)
	holdings, err := s.store.Holdings(s.ctx, m.From.Address)
	s.fail(err)
	for _, h := range holdings {
		names = append(names, h.Game)
	}
	return append(names, s.gamesNamed(m, nil)...)
}

// trace rebuilds the reference of a mail that the store has lost.
func (t *table) trace(token string, label secret.Label) (found trace) {
	serial := int(label.Serial)
	if serial > t.Serial && t.Status != store.Finished {
		found.ahead = t.ID
	}
	if serial == t.Serial && !label.IsOfStep(t.Step) {
		serial = noStep // the game has taken another course this time
	}
	if c := t.chairWhere(func(c *chair) bool { return label.IsOfHolder(c.holderName()) }); c != nil {
		found.ref = store.Ref{Token: token, To: c.Address, Game: t.ID, Seat: c.Seat, Epoch: c.Epoch, Serial: serial}
	}
	return found
}

// noStep is a serial that no step has, nor a game that has not begun.
const noStep = -1
