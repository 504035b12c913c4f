package game

import (
	"errors"
	"slices"
	"strings"

	"example.org/umpire/internal/mailaddr"
	"example.org/umpire/internal/record"
	"example.org/umpire/internal/referee/txn"
	"example.org/umpire/internal/store"
	"example.org/umpire/rules"
)

func hashKey(key string) string { return record.Hash([]byte(strings.ToLower(key))) }

// HolderName stands for the participant in references and keys.
func (p *Participant) HolderName() string { return txn.HolderName(p.Seat, p.Address, p.Epoch) }

// HasKey reports whether the participant's key is among some.
func (p *Participant) HasKey(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return hashKey(key) == p.KeyHash })
}

// GamesOfKeys returns the games that some keys were made for.
func (s *Set) GamesOfKeys(keys []string) (ids []string, _ error) {
	for _, key := range keys {
		id, err := s.Tx.Store.GameOfKey(s.Tx.Ctx, hashKey(key))
		if err == nil {
			ids = append(ids, id)
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	return ids, nil
}

// issueKey gives a participant the key of its epoch, in words for a mail that
// is not kept as a report. Only its hash is kept.
func issueKey(g *Game, p *Participant) (doc rules.Document, _ error) {
	issuer, err := g.Tx.Issuer()
	if err != nil {
		return doc, err
	}
	key := issuer.Key(g.ID, p.HolderName())
	p.KeyHash = hashKey(key)
	g.Tx.Change.AddKey(p.KeyHash, g.ID)
	doc.Text("A reply proves by itself that it is yours. If you ever write a fresh mail instead, put this line in it, and show it to nobody:")
	doc.Code("KEY " + key)
	return doc, nil
}

// Revoke makes a participant's references, links, key and aliases worthless.
func Revoke(g *Game, p *Participant) {
	g.Epochs++
	p.Epoch, p.KeyHash, p.Aliases = g.Epochs, "", nil
}

// ReplaceKey is Revoke, with a mail that brings new ones.
func ReplaceKey(g *Game, p *Participant, why string) error {
	Revoke(g, p)
	key, err := issueKey(g, p)
	if err != nil {
		return err
	}
	doc := rules.Document{Subject: "your new key"}
	doc.Text("%s Your old key and replies to older mails no longer prove who you are. From now on, answer this mail or a later one.", why)
	doc.Append(key)
	sendNotice(g, p, doc, txn.MailInfo{})
	return nil
}

// StandsFor reports whether an address is another spelling of a participant's, or its alias.
func (m *Metadata) StandsFor(address string, p *Participant) bool {
	isAlias := slices.ContainsFunc(p.Aliases, func(alias string) bool { return mailaddr.Same(alias, address) })
	return mailaddr.Same(address, p.Address) || isAlias && !m.IsSeated(address)
}

// IsSeated reports whether a mailbox holds a seat, which makes its mail its own.
func (m *Metadata) IsSeated(address string) bool {
	return m.Find(func(p *Participant) bool { return mailaddr.Same(p.Address, address) }) != nil
}

// ProvenSeat finds the participant whose live reference or key a letter holds,
// and their game, without running any rules. The participant is nil if there is none.
func (s *Set) ProvenSeat(m *txn.Incoming) (gameID string, _ *Participant, _ error) {
	keys := m.Keys()
	ids, err := s.GamesOfKeys(keys)
	if err != nil {
		return "", nil, err
	}
	if m.Ref.Seat != "" {
		ids = slices.Insert(ids, 0, m.Ref.Game)
	}
	for _, id := range ids {
		seats, err := s.PeekSeats(id)
		if err != nil {
			return "", nil, err
		}
		for _, p := range seats.At(m.From.Address) {
			if m.Ref.Game == id && m.Ref.Epoch == p.Epoch || p.HasKey(keys) {
				return id, p, nil
			}
		}
	}
	return "", nil, nil
}
