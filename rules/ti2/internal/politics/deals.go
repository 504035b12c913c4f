package politics

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func orderOf(g *state.Game, o state.Offer) tradeOrder {
	return tradeOrder{o.To, g.NameOf(o.To), o.Give, o.Get}
}
func mirrorOf(g *state.Game, o state.Offer) tradeOrder {
	return tradeOrder{o.From, g.NameOf(o.From), o.Get, o.Give}
}

// DescribeOffer puts an offer into words, for its two parties.
func DescribeOffer(g *state.Game, o state.Offer) string {
	return fmt.Sprintf("%s offers %s %s in return for %s.", g.NameOf(o.From), g.NameOf(o.To), o.Give, o.Get)
}

// AnswerTo returns the shortest order that closes the deal.
func AnswerTo(g *state.Game, o state.Offer) string {
	if o.Revised {
		return mirrorOf(g, o).String()
	}
	return "ACCEPT " + g.NameOf(o.From)
}

// latestOffer returns the latest offer from one seat to another, or nil.
func latestOffer(g *state.Game, from, to rules.Seat) *state.Offer {
	if i := slices.IndexFunc(g.Council.Offers, func(o state.Offer) bool { return o.From == from && o.To == to }); i >= 0 {
		return &g.Council.Offers[i]
	}
	return nil
}

// closeOffers closes what two seats have offered each other, and reports
// whether anything was open.
func closeOffers(g *state.Game, a, b rules.Seat) (closed bool) {
	for _, o := range []*state.Offer{latestOffer(g, a, b), latestOffer(g, b, a)} {
		if o != nil && !o.Closed {
			o.Closed, closed = true, true
		}
	}
	return closed
}

func dropOffer(g *state.Game, from, to rules.Seat) {
	g.Council.Offers = find.All(g.Council.Offers, func(o state.Offer) bool { return o.From != from || o.To != to })
}

func dealForms(v *state.View) []rules.Form {
	return []rules.Form{
		{Pattern: "TRADE WITH <race> GIVE <yours> [GET <theirs>]", Help: "Offer credits or action cards, or confirm an offer by its mirror image.", Read: v.Bind(readTrade)},
		{Pattern: "TRADE WITH <race> GET <theirs> [GIVE <yours>]", Read: v.Bind(readTrade)},
		{Pattern: "TRADE WITH <text...>", Read: func(*rules.Line) ([]rules.Order, error) {
			return nil, words.Doubt("State the terms, as in TRADE WITH Hacan GIVE 5 credits GET Sabotage.")
		}},
		{Pattern: "ACCEPT <race>", Help: "Close the deal that a race has offered you.", Read: v.Bind(readAccept)},
		{Pattern: "NO TRADE WITH <race>", Help: "Withdraw your offer to a race, and decline its offer to you.", Read: func(l *rules.Line) ([]rules.Order, error) {
			other, err := v.FindRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return state.One(noTradeOrder{other.Seat, other.String()})
		}},
	}
}

// A tradeOrder is one party's word on a transaction (Political Phase 3 to 5).
type tradeOrder struct {
	with      rules.Seat
	name      string
	give, get state.Goods
}

func (tradeOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o tradeOrder) String() string {
	return fmt.Sprintf("TRADE WITH %s GIVE %s GET %s", o.name, o.give, o.get)
}

func readTrade(v *state.View, l *rules.Line) ([]rules.Order, error) {
	other, err := v.FindRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	o := tradeOrder{with: other.Seat, name: other.String()}
	if o.give, err = ReadGoods(l.Get("yours"), state.CardNames(v.Game)); err != nil {
		return nil, words.Refuse("%v", err)
	}
	if o.get, err = ReadGoods(l.Get("theirs"), state.CardNames(v.Game)); err != nil {
		return nil, words.Refuse("%v", err)
	}
	return state.One(o)
}

// check looks at the other party's public figures only, never at its cards.
func (o tradeOrder) check(g *state.Game, r *state.Race) error {
	switch other := g.Race(o.with); {
	case other == r:
		return words.Refuse("You are %s. Name the other party.", r)
	case other.Out:
		return words.Refuse("%s is out of the game.", other)
	case o.give.Empty() && o.get.Empty():
		return words.Refuse("Nothing would change hands. Name credits or action cards.")
	case o.get.Credits > other.Credits:
		return words.Refuse("%s has only %s.", other, words.Count(other.Credits, "credit"))
	case len(o.get.Cards) > len(other.Hand):
		return words.Refuse("%s holds %s.", other, words.Count(len(other.Hand), "card"))
	}
	return o.give.HeldBy(r)
}

func (o tradeOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	other, theirs := g.Race(o.with), latestOffer(g, o.with, r.Seat)
	countered := theirs != nil && !theirs.Closed
	if countered && theirs.Give.Equal(o.get) && theirs.Get.Equal(o.give) {
		return o.settle(g, r, other)
	}
	made := state.Offer{From: r.Seat, To: o.with, Give: o.give, Get: o.get}
	if old := latestOffer(g, r.Seat, o.with); old != nil {
		made.Revised = old.Revised || !old.Give.Equal(o.give) || !old.Get.Equal(o.get)
	}
	dropOffer(g, r.Seat, o.with)
	g.Council.Offers = append(g.Council.Offers, made)
	g.Notify([]*state.Race{other}, "An offer from "+r.String(), "%s To agree, write in this Political Phase: %s",
		DescribeOffer(g, made), AnswerTo(g, made))
	g.Out.Reawait, other.Answered = append(g.Out.Reawait, other.Seat), false
	if countered {
		return "These are not the terms that " + o.name + " offered, so they are passed on as a new offer.", nil
	}
	return "The offer is passed on. Nothing changes hands until " + o.name + " confirms it.", nil
}

// settle makes the whole exchange, or none of it.
func (o tradeOrder) settle(g *state.Game, r, other *state.Race) (string, error) {
	if o.get.HeldBy(other) != nil {
		return "", words.Refuse("That offer no longer stands, and nothing has changed hands. Ask %s for a new one.", other)
	}
	passGoods(g, o.get, other, r)
	passGoods(g, o.give, r, other)
	dropOffer(g, other.Seat, r.Seat)
	closeOffers(g, other.Seat, r.Seat)

	const subject, terms = "A deal is done", "%s gives %s %s, and gets %s."
	outsiders := find.All(g.Living(), func(third *state.Race) bool { return third != r && third != other })
	g.News(terms, other, r, o.get.FaceDown(), o.give.FaceDown())
	g.Notify([]*state.Race{other, r}, subject, terms, other, r, o.get, o.give)
	if len(outsiders) > 0 {
		g.Notify(outsiders, subject, terms, other, r, o.get.FaceDown(), o.give.FaceDown())
	}
	return "The deal is done.", nil
}

func passGoods(g *state.Game, s state.Goods, from, to *state.Race) {
	g.Pay(from, s.Credits, "a deal with "+to.String())
	g.Gain(to, s.Credits, "a deal with "+from.String())
	for _, card := range s.Cards {
		g.TakeCard(from, card, "a deal with "+to.String())
		g.GiveCard(to, card, "a deal with "+from.String())
	}
}

// An acceptOrder is the mirror of an offer, filled in from that offer.
type acceptOrder struct{ tradeOrder }

func (acceptOrder) StepBound() {}

func readAccept(v *state.View, l *rules.Line) ([]rules.Order, error) {
	other, err := v.FindRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	switch o := latestOffer(v.Game, other.Seat, v.Seat); {
	case v.Phase != state.PhasePolitical:
		return nil, words.Refuse("Credits and cards change hands only in the Political Phase.")
	case o == nil || o.Closed:
		return nil, words.Refuse("%s has no offer open to you. To make one, write TRADE WITH %s GIVE ... GET ...", other, other)
	case o.Revised:
		return nil, words.Refuse("%s has changed its offer. To agree to the new terms, write: %s", other, AnswerTo(v.Game, *o))
	default:
		return state.One(acceptOrder{mirrorOf(v.Game, *o)})
	}
}

// A noTradeOrder withdraws or declines an offer.
type noTradeOrder struct {
	with rules.Seat
	name string
}

func (noTradeOrder) Slot() rules.Slot { return rules.Setting() }
func (o noTradeOrder) String() string { return "NO TRADE WITH " + o.name }

func (o noTradeOrder) Do(g *state.Game, r *state.Race) (string, error) {
	if !closeOffers(g, r.Seat, o.with) {
		return "No offer was open between you.", nil
	}
	g.Notify([]*state.Race{g.Race(o.with)}, "No deal with "+r.String(), "%s calls off the deal that was on offer between you.", r)
	return "The deal is off.", nil
}
