package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

// An offer is one party's half of a transaction. Only the two parties know of it.
type offer struct {
	From rules.Seat `json:"from"`
	To   rules.Seat `json:"to"`
	Give goods      `json:"give,omitzero"`
	Get  goods      `json:"get,omitzero"`
	// Closed marks one that was withdrawn or declined.
	Closed bool `json:"closed,omitempty"`
	// Revised marks one that took another's place. A bare ACCEPT may have been
	// written for the old terms, so it is not enough.
	Revised bool `json:"revised,omitempty"`
}

func (g *game) orderOf(o offer) tradeOrder { return tradeOrder{o.To, g.nameOf(o.To), o.Give, o.Get} }
func (g *game) mirrorOf(o offer) tradeOrder {
	return tradeOrder{o.From, g.nameOf(o.From), o.Get, o.Give}
}

func (g *game) describeOffer(o offer) string {
	return fmt.Sprintf("%s offers %s %s in return for %s.", g.nameOf(o.From), g.nameOf(o.To), o.Give, o.Get)
}

// answerTo returns the shortest order that closes the deal.
func (g *game) answerTo(o offer) string {
	if o.Revised {
		return g.mirrorOf(o).String()
	}
	return "ACCEPT " + g.nameOf(o.From)
}

// offer returns the latest offer from one seat to another, or nil.
func (g *game) offer(from, to rules.Seat) *offer {
	if i := slices.IndexFunc(g.Council.Offers, func(o offer) bool { return o.From == from && o.To == to }); i >= 0 {
		return &g.Council.Offers[i]
	}
	return nil
}

func (g *game) openOffers() []offer {
	return filter(g.Council.Offers, func(o offer) bool { return !o.Closed })
}

// closeOffers closes what two seats have offered each other, and reports
// whether anything was open.
func (g *game) closeOffers(a, b rules.Seat) (closed bool) {
	for _, o := range []*offer{g.offer(a, b), g.offer(b, a)} {
		if o != nil && !o.Closed {
			o.Closed, closed = true, true
		}
	}
	return closed
}

func (g *game) dropOffer(from, to rules.Seat) {
	g.Council.Offers = filter(g.Council.Offers, func(o offer) bool { return o.From != from || o.To != to })
}

func (g *game) cardNames() words.Names[string] {
	var names words.Names[string]
	for _, c := range g.Box.Actions {
		names.Add(c.Name, append([]string{c.Name}, c.Spellings...)...)
	}
	return names
}

// heldBy says, to the race itself, what it lacks of the goods.
func (s goods) heldBy(r *race) error {
	if s.Credits > r.Credits {
		return words.Refuse("That takes %s, and you have %d.", words.Count(s.Credits, "credit"), r.Credits)
	}
	card, lacks := lacking(r.Hand, s.Cards)
	switch {
	case lacks && slices.Contains(r.Hand, card):
		return words.Refuse("You do not hold that many copies of %s.", card)
	case lacks:
		return words.Refuse("You do not hold %s.", card)
	}
	return nil
}

func (v *view) dealForms() []rules.Form {
	return []rules.Form{
		{Pattern: "TRADE WITH <race> GIVE <yours> [GET <theirs>]", Help: "Offer credits or action cards, or confirm an offer by its mirror image.", Read: v.readTrade},
		{Pattern: "TRADE WITH <race> GET <theirs> [GIVE <yours>]", Read: v.readTrade},
		{Pattern: "TRADE WITH <text...>", Read: func(*rules.Line) ([]rules.Order, error) {
			return nil, words.Doubt("State the terms, as in TRADE WITH Hacan GIVE 5 credits GET Sabotage.")
		}},
		{Pattern: "ACCEPT <race>", Help: "Close the deal that a race has offered you.", Read: v.readAccept},
		{Pattern: "NO TRADE WITH <race>", Help: "Withdraw your offer to a race, and decline its offer to you.", Read: func(l *rules.Line) ([]rules.Order, error) {
			other, err := v.findRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return one(noTradeOrder{other.Seat, other.String()})
		}},
	}
}

// A tradeOrder is one party's word on a transaction (Political Phase 3 to 5).
type tradeOrder struct {
	with      rules.Seat
	name      string
	give, get goods
}

func (tradeOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o tradeOrder) String() string {
	return fmt.Sprintf("TRADE WITH %s GIVE %s GET %s", o.name, o.give, o.get)
}

func (v *view) readTrade(l *rules.Line) ([]rules.Order, error) {
	other, err := v.findRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	o := tradeOrder{with: other.Seat, name: other.String()}
	if o.give, err = readGoods(l.Get("yours"), v.cardNames()); err != nil {
		return nil, words.Refuse("%v", err)
	}
	if o.get, err = readGoods(l.Get("theirs"), v.cardNames()); err != nil {
		return nil, words.Refuse("%v", err)
	}
	return one(o)
}

// check looks at the other party's public figures only, never at its cards.
func (o tradeOrder) check(g *game, r *race) error {
	switch other := g.race(o.with); {
	case other == r:
		return words.Refuse("You are %s. Name the other party.", r)
	case other.Out:
		return words.Refuse("%s is out of the game.", other)
	case o.give.empty() && o.get.empty():
		return words.Refuse("Nothing would change hands. Name credits or action cards.")
	case o.get.Credits > other.Credits:
		return words.Refuse("%s has only %s.", other, words.Count(other.Credits, "credit"))
	case len(o.get.Cards) > len(other.Hand):
		return words.Refuse("%s holds %s.", other, words.Count(len(other.Hand), "card"))
	}
	return o.give.heldBy(r)
}

func (o tradeOrder) do(g *game, r *race) (string, error) {
	if err := o.check(g, r); err != nil {
		return "", err
	}
	other, theirs := g.race(o.with), g.offer(o.with, r.Seat)
	countered := theirs != nil && !theirs.Closed
	if countered && theirs.Give.equal(o.get) && theirs.Get.equal(o.give) {
		return o.settle(g, r, other)
	}
	made := offer{From: r.Seat, To: o.with, Give: o.give, Get: o.get}
	if old := g.offer(r.Seat, o.with); old != nil {
		made.Revised = old.Revised || !old.Give.equal(o.give) || !old.Get.equal(o.get)
	}
	g.dropOffer(r.Seat, o.with)
	g.Council.Offers = append(g.Council.Offers, made)
	g.notify([]*race{other}, "An offer from "+r.String(), "%s To agree, write in this Political Phase: %s", g.describeOffer(made), g.answerTo(made))
	g.out.Reawait, other.Answered = append(g.out.Reawait, other.Seat), false
	if countered {
		return "These are not the terms that " + o.name + " offered, so they are passed on as a new offer.", nil
	}
	return "The offer is passed on. Nothing changes hands until " + o.name + " confirms it.", nil
}

// settle makes the whole exchange, or none of it.
func (o tradeOrder) settle(g *game, r, other *race) (string, error) {
	if o.get.heldBy(other) != nil {
		return "", words.Refuse("That offer no longer stands, and nothing has changed hands. Ask %s for a new one.", other)
	}
	g.passGoods(o.get, other, r)
	g.passGoods(o.give, r, other)
	g.dropOffer(other.Seat, r.Seat)
	g.closeOffers(other.Seat, r.Seat)

	const subject, terms = "A deal is done", "%s gives %s %s, and gets %s."
	outsiders := filter(g.living(), func(third *race) bool { return third != r && third != other })
	g.news(terms, other, r, o.get.faceDown(), o.give.faceDown())
	g.notify([]*race{other, r}, subject, terms, other, r, o.get, o.give)
	if len(outsiders) > 0 {
		g.notify(outsiders, subject, terms, other, r, o.get.faceDown(), o.give.faceDown())
	}
	return "The deal is done.", nil
}

func (g *game) passGoods(s goods, from, to *race) {
	g.pay(from, s.Credits, "a deal with "+to.String())
	g.gain(to, s.Credits, "a deal with "+from.String())
	for _, card := range s.Cards {
		g.takeCard(from, card, "a deal with "+to.String())
		g.giveCard(to, card, "a deal with "+from.String())
	}
}

// An acceptOrder is the mirror of an offer, filled in from that offer.
type acceptOrder struct{ tradeOrder }

func (acceptOrder) StepBound() {}

func (v *view) readAccept(l *rules.Line) ([]rules.Order, error) {
	other, err := v.findRace(l.Get("race"))
	if err != nil {
		return nil, err
	}
	switch o := v.offer(other.Seat, v.seat); {
	case v.Phase != phasePolitical:
		return nil, words.Refuse("Credits and cards change hands only in the Political Phase.")
	case o == nil || o.Closed:
		return nil, words.Refuse("%s has no offer open to you. To make one, write TRADE WITH %s GIVE ... GET ...", other, other)
	case o.Revised:
		return nil, words.Refuse("%s has changed its offer. To agree to the new terms, write: %s", other, v.answerTo(*o))
	default:
		return one(acceptOrder{v.mirrorOf(*o)})
	}
}

// A noTradeOrder withdraws or declines an offer.
type noTradeOrder struct {
	with rules.Seat
	name string
}

func (noTradeOrder) Slot() rules.Slot { return rules.Setting() }
func (o noTradeOrder) String() string { return "NO TRADE WITH " + o.name }

func (o noTradeOrder) do(g *game, r *race) (string, error) {
	if !g.closeOffers(r.Seat, o.with) {
		return "No offer was open between you.", nil
	}
	g.notify([]*race{g.race(o.with)}, "No deal with "+r.String(), "%s calls off the deal that was on offer between you.", r)
	return "The deal is off.", nil
}
