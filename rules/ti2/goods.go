package ti2

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/words"
)

// goods are one side of a deal.
type goods struct {
	Credits int      `json:"credits,omitempty"`
	Cards   []string `json:"cards,omitempty"` // sorted, a copy an entry
}

// mostCreditsNamed is the largest sum that an order may name.
const mostCreditsNamed = 99999

const mostCardsNamed = 30

var (
	goodsBreak = lazy.Regexp(`(?i)\s*(?:[,;+&]|\band\b)\s*`)
	goodsCount = lazy.Regexp(`(?i)^(\d+)\s*(?:x\s)?\s*(.*)$`)
	cardFrills = lazy.Regexp(`(?i)^(?:an?|one|the|my|your)\s+|\s+(?:action\s+)?cards?$`)
	oddNumber  = lazy.Regexp(`\d[.,]\d|[-−–]\s*\d`)
)

// readGoods reads "5 credits, 2 Sabotage and Thugs". cards must hold every card
// in the box, so that no answer depends on anybody's hand.
func readGoods(text string, cards words.Names[string]) (goods, error) {
	if oddNumber().MatchString(text) {
		return goods{}, words.Refuse("Write amounts as plain whole numbers, such as 5 credits or 1000 credits.")
	}
	var all goods
	for _, item := range goodsBreak().Split(strings.Trim(text, " .:!"), -1) {
		if err := all.read(item, cards); err != nil {
			return goods{}, err
		}
	}
	slices.Sort(all.Cards)
	return all, nil
}

func (s *goods) read(item string, cards words.Names[string]) error {
	n, name := 1, item
	counted := goodsCount().FindStringSubmatch(item)
	if counted != nil {
		var err error
		if n, err = strconv.Atoi(counted[1]); err != nil || n > mostCreditsNamed {
			return words.Refuse("An amount can be %d at most.", mostCreditsNamed)
		}
		name = counted[2]
	}
	switch words.Fold(name) {
	case "", "nothing", "none":
		if counted != nil {
			return words.Refuse("Say %d of what: write %d credits, or name a card.", n, n)
		}
		return nil
	case "credits", "credit", "cr", "c":
		if counted == nil {
			return words.Refuse("Say how many credits, as in 5 credits.")
		}
		s.Credits += n
		return nil
	}
	name = cardFrills().ReplaceAllString(name, "")
	card, ok := cards.Exact(strings.TrimSuffix(strings.ToLower(name), "s"))
	if !ok {
		var err error
		if card, err = cards.Find("action card", name); err != nil {
			return err
		}
	}
	if len(s.Cards)+n > mostCardsNamed {
		return words.Refuse("One order can name %d cards at most.", mostCardsNamed)
	}
	s.Cards = append(s.Cards, slices.Repeat([]string{card}, n)...)
	return nil
}

func (s goods) empty() bool { return s.Credits == 0 && len(s.Cards) == 0 }

func (s goods) equal(other goods) bool {
	return s.Credits == other.Credits && slices.Equal(s.Cards, other.Cards)
}

// String spells the goods so that readGoods reads them back.
func (s goods) String() string { return s.spell(s.Cards) }

// faceDown spells the goods for those who may not see the cards.
func (s goods) faceDown() string {
	if len(s.Cards) == 0 {
		return s.String()
	}
	return s.spell([]string{words.Count(len(s.Cards), "action card")})
}

func (s goods) spell(items []string) string {
	if s.Credits > 0 {
		items = append([]string{words.Count(s.Credits, "credit")}, items...)
	}
	if len(items) == 0 {
		return "nothing"
	}
	return words.And(items)
}

// lacking returns the first of the cards that a hand has too few of, if any.
func lacking(hand, cards []string) (card string, lacks bool) {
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
