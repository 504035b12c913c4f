package politics

import (
	"slices"
	"strconv"
	"strings"

	"example.org/umpire/rules/lazy"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

// MostCreditsNamed is the largest sum that an order may name.
const MostCreditsNamed = 99999

const mostCardsNamed = 30

var (
	goodsBreak = lazy.Regexp(`(?i)\s*(?:[,;+&]|\band\b)\s*`)
	goodsCount = lazy.Regexp(`(?i)^(\d+)\s*(?:x\s)?\s*(.*)$`)
	cardFrills = lazy.Regexp(`(?i)^(?:an?|one|the|my|your)\s+|\s+(?:action\s+)?cards?$`)
	oddNumber  = lazy.Regexp(`\d[.,]\d|[-−–]\s*\d`)
)

// ReadGoods reads "5 credits, 2 Sabotage and Thugs". cards must hold every card
// in the box, so that no answer depends on anybody's hand.
func ReadGoods(text string, cards words.Names[string]) (state.Goods, error) {
	if oddNumber().MatchString(text) {
		return state.Goods{}, words.Refuse("Write amounts as plain whole numbers, such as 5 credits or 1000 credits.")
	}
	var all state.Goods
	for _, item := range goodsBreak().Split(strings.Trim(text, " .:!"), -1) {
		if err := readItem(&all, item, cards); err != nil {
			return state.Goods{}, err
		}
	}
	slices.Sort(all.Cards)
	return all, nil
}

func readItem(s *state.Goods, item string, cards words.Names[string]) error {
	n, name := 1, item
	counted := goodsCount().FindStringSubmatch(item)
	if counted != nil {
		var err error
		if n, err = strconv.Atoi(counted[1]); err != nil || n > MostCreditsNamed {
			return words.Refuse("An amount can be %d at most.", MostCreditsNamed)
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
