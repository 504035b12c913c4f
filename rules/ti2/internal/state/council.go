package state

import (
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/words"
)

// Council is the business of the Political Phase.
type Council struct {
	Offers []Offer `json:"offers,omitempty"`
	// Discarders lists the races that have paid to discard an agenda this turn.
	Discarders []rules.Seat `json:"spurned,omitempty"`
	// AnotherRound means that the vote just counted calls for another round.
	AnotherRound bool `json:"sitting,omitempty"`
}

// An Offer is one party's half of a transaction. Only the two parties know of it.
type Offer struct {
	From rules.Seat `json:"from"`
	To   rules.Seat `json:"to"`
	Give Goods      `json:"give,omitzero"`
	Get  Goods      `json:"get,omitzero"`
	// Closed marks one that was withdrawn or declined.
	Closed bool `json:"closed,omitempty"`
	// Revised marks one that took another's place. A bare ACCEPT may have been
	// written for the old terms, so it is not enough.
	Revised bool `json:"revised,omitempty"`
}

// OpenOffers returns the offers that can still be accepted.
func OpenOffers(g *Game) []Offer {
	return find.All(g.Council.Offers, func(o Offer) bool { return !o.Closed })
}

// Goods are one side of a deal.
type Goods struct {
	Credits int      `json:"credits,omitempty"`
	Cards   []string `json:"cards,omitempty"` // sorted, a copy an entry
}

// Empty reports whether there are neither credits nor cards.
func (s Goods) Empty() bool { return s.Credits == 0 && len(s.Cards) == 0 }

// Equal reports whether two sides hold the same.
func (s Goods) Equal(other Goods) bool {
	return s.Credits == other.Credits && slices.Equal(s.Cards, other.Cards)
}

// String spells the goods as an order would.
func (s Goods) String() string { return s.spell(s.Cards) }

// FaceDown spells the goods for those who may not see the cards.
func (s Goods) FaceDown() string {
	if len(s.Cards) == 0 {
		return s.String()
	}
	return s.spell([]string{words.Count(len(s.Cards), "action card")})
}

func (s Goods) spell(items []string) string {
	if s.Credits > 0 {
		items = append([]string{words.Count(s.Credits, "credit")}, items...)
	}
	if len(items) == 0 {
		return "nothing"
	}
	return words.And(items)
}

// HeldBy says, to the race itself, what it lacks of the goods.
func (s Goods) HeldBy(r *Race) error {
	if s.Credits > r.Credits {
		return words.Refuse("That takes %s, and you have %d.", words.Count(s.Credits, "credit"), r.Credits)
	}
	card, lacks := Lacking(r.Hand, s.Cards)
	switch {
	case lacks && slices.Contains(r.Hand, card):
		return words.Refuse("You do not hold that many copies of %s.", card)
	case lacks:
		return words.Refuse("You do not hold %s.", card)
	}
	return nil
}

// Lacking returns the first of the cards that a hand has too few of, if any.
func Lacking(hand, cards []string) (card string, lacks bool) {
	left := slices.Clone(hand)
	for _, card := range cards {
		i := slices.Index(left, card)
		if i < 0 {
			return card, true
		}
		left = slices.Delete(left, i, i+1)
	}
	return "", false
}
