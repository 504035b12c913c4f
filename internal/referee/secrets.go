package referee

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/record"
	"example.org/umpire/internal/secret"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

// newKey gives a chair the key of its epoch. Only its hash is kept.
func (t *table) newKey(c *chair) string {
	issuer := t.issuer()
	if issuer == nil {
		return ""
	}
	key := issuer.Key(t.ID, c.holderName())
	c.KeyHash = hashKey(key)
	t.change.AddKey(c.KeyHash, t.ID)
	return key
}

// gamesOfKeys returns the games that some keys were made for.
func (s *sitting) gamesOfKeys(keys []string) (games []string) {
	for _, key := range keys {
		if id, err := s.store.GameOfKey(s.ctx, hashKey(key)); !errors.Is(err, store.ErrNotFound) && !s.fail(err) {
			games = append(games, id)
		}
	}
	return games
}

func hashKey(key string) string { return record.Hash([]byte(strings.ToLower(key))) }

// hasKey reports whether the chair's key is among some.
func (c *chair) hasKey(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return hashKey(key) == c.KeyHash })
}

// keyAdvice issues a new key, in words for a mail that is not kept as a report.
func (t *table) keyAdvice(c *chair) rules.Document {
	var doc rules.Document
	doc.Text("A reply proves by itself that it is yours. If you ever write a fresh mail instead, put this line in it, and show it to nobody:")
	doc.Code("KEY " + t.newKey(c))
	return doc
}

// revoke makes a chair's references, links, key and aliases worthless.
func (t *table) revoke(c *chair) {
	t.Epochs++
	c.Epoch, c.KeyHash, c.Aliases = t.Epochs, "", nil
}

// rekey is revoke, with a mail that brings new ones.
func (t *table) rekey(c *chair, why string) {
	t.revoke(c)
	doc := rules.Document{Subject: "your new key"}
	doc.Text("%s Your old key and replies to older mails no longer prove who you are. From now on, answer this mail or a later one.", why)
	doc.Append(t.keyAdvice(c))
	doc.Append(t.standing(c))
	t.send(c, doc, postmark{})
}

// guardSecrets replaces each live reference and key that a mail has shown to
// other people, whoever sent it and whatever became of it.
func (s *sitting) guardSecrets(m *incoming) {
	others := slices.DeleteFunc(slices.Clone(m.Recipients), func(to string) bool { return s.isOurs(to) || to == m.From.Address || to == m.sentFrom })
	if len(others) == 0 {
		return
	}
	if len(m.Recipients) > 1 {
		s.spendShown(m)
	}
	refs, keys := append(s.refsIn(m), s.linksIn(m)...), secret.Key.In(m.Text, m.Signature, m.Subject, m.Quoted)
	for _, t := range s.tablesOf(refs, keys) {
		// A lone recipient is Umpire by another name, unless it is someone at the table.
		if len(m.Recipients) == 1 && t.chairWhere(func(c *chair) bool { return c.Address == others[0] }) == nil {
			continue
		}
		for _, c := range t.Chairs {
			shown := c.hasKey(keys) || slices.ContainsFunc(refs, func(ref store.Ref) bool { return ref.Game == t.ID && ref.Epoch == c.Epoch })
			if shown && slices.ContainsFunc(others, func(to string) bool { return !t.standsFor(to, c) }) {
				t.rekey(c, "A mail with your key or reference in it also went to other people, who could use it to give orders in your name.")
			}
		}
	}
}

// isLive reports whether a reference still proves its seat. A replaced one may
// be in anyone's hands.
func (s *sitting) isLive(ref store.Ref) bool {
	if ref.Seat == "" {
		return false
	}
	t := s.tableInHand(ref.Game)
	return t != nil && t.chairWhere(func(c *chair) bool { return c.Epoch == ref.Epoch }) != nil
}

// refsIn returns every reference to a seat that a mail carries.
func (s *sitting) refsIn(m *incoming) (refs []store.Ref) {
	for _, token := range m.tokens() {
		if ref := s.follow(m, token).ref; ref.Seat != "" {
			refs = append(refs, ref)
		}
	}
	return refs
}

// tablesOf opens the games that some secrets belong to.
func (s *sitting) tablesOf(refs []store.Ref, keys []string) (tables []*table) {
	ids := s.gamesOfKeys(keys)
	for _, ref := range refs {
		ids = append(ids, ref.Game)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if t := s.tableInHand(id); t != nil {
			tables = append(tables, t)
		}
	}
	return tables
}
