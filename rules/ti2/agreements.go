package ti2

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/words"
)

func (v *view) agreementForms() []rules.Form {
	forms := []rules.Form{{
		Pattern: "BREAK [TRADE] AGREEMENT WITH <race>",
		Help:    "End a trade agreement at once.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			partner, err := v.findRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return one(breakOrder{partner.Seat, partner.String()})
		},
	}}
	if v.Phase != phaseMovement {
		return forms // ACCEPT answers a TRADE in the Political Phase
	}
	return append(forms, rules.Form{
		Pattern: "{ACCEPT|DECLINE} [[TRADE] AGREEMENT {WITH|FROM}] <race>",
		Help:    "Answer a race's offer of a trade agreement.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			from, err := v.findRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return one(consentOrder{from.Seat, from.String(), l.Has("ACCEPT")})
		},
	})
}

func needNoAgreement(g *game, r *race, t target) error {
	if g.trading(r, g.race(t.Race)) {
		return words.Refuse("%s and %s already have a trade agreement.", r, t.Words)
	}
	return nil
}

func needNoCounterOffer(g *game, r *race, t target) error {
	if slices.ContainsFunc(g.offersTo(r), func(p *play) bool { return p.By == t.Race }) {
		return words.Refuse("%s has already offered you an agreement. Write ACCEPT %[1]s, and keep your card.", t.Words)
	}
	return nil
}

// offerAgreement is the card's effect: the agreement opens if it has consent.
func offerAgreement(g *game, c casting) []string {
	if c.Accepted || g.effects(c.player).ForcesTrade {
		return []string{g.openAgreement(c.play)}
	}
	c.Stage = playOffered
	return nil
}

// takeBack takes a played card off the discards, which are not reshuffled
// before the next Economy Phase.
func (g *game) takeBack(p *play) {
	pullCard(p.Card, &g.ActionDiscards)
}

func (g *game) openAgreement(p *play) (news string) {
	g.takeBack(p)
	p.Stage = playDone
	g.Agreements = append(g.Agreements, agreement{p.By, p.Target.Race})
	return fmt.Sprintf("%s and %s now have a trade agreement. It pays from the next turn.", g.nameOf(p.By), p.Target.Words)
}

func (g *game) withdrawOffer(p *play, because string) (news string) {
	p.Stage, p.Unheard = playCancelled, nil
	r := g.race(p.By)
	if !r.Out {
		g.takeBack(p)
		g.giveCard(r, p.Card, "an offer that was not taken up")
	}
	return fmt.Sprintf("%s %s the trade agreement, so the card goes back to %s.", p.Target.Words, because, r)
}

// offersTo returns the offers that a race has yet to accept or decline.
func (g *game) offersTo(r *race) []*play {
	return filter(g.playsAt(playWaiting, playOffered), func(p *play) bool {
		_, rule := g.cardRule(p.Card)
		return rule.consent && p.Target.Race == r.Seat && !p.Accepted && !g.race(p.By).Out
	})
}

func (g *game) offerFrom(from rules.Seat, to *race) (*play, error) {
	if p := first(g.offersTo(to), func(p *play) bool { return p.By == from }); p != nil {
		return p, nil
	}
	return nil, words.Refuse("No offer of a trade agreement from %s waits for your answer. "+
		"Credits and cards change hands only in the Political Phase.", g.nameOf(from))
}

// A consentOrder answers the offer of a trade agreement.
type consentOrder struct {
	From    rules.Seat
	Name    string
	Accepts bool
}

func (consentOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o consentOrder) String() string {
	if o.Accepts {
		return "ACCEPT " + o.Name
	}
	return "DECLINE " + o.Name
}

func (o consentOrder) do(g *game, r *race) (string, error) {
	p, err := g.offerFrom(o.From, r)
	if err != nil {
		return "", err
	}
	var news string
	switch {
	case !o.Accepts && g.effects(g.race(o.From)).ForcesTrade:
		return "", words.Refuse("An offer from %s cannot be refused.", o.Name)
	case !o.Accepts:
		news = g.withdrawOffer(p, "declined")
	case p.Stage == playOffered:
		news = g.openAgreement(p)
	default:
		p.Accepted = true
		if g.letPass(r, []*play{p}); p.Stage == playWaiting {
			return "Accepted. " + g.whenItActs(p), nil
		}
		return "The agreement is open.", nil
	}
	g.announce("a trade agreement is answered", "%s", news)
	g.letPass(r, nil) // later cards may have waited only for this one
	return news, nil
}

// A breakOrder ends a trade agreement.
type breakOrder struct {
	With rules.Seat
	Name string
}

func (breakOrder) Slot() rules.Slot { return rules.AtOnce() }
func (o breakOrder) String() string { return "BREAK AGREEMENT WITH " + o.Name }

func (g *game) checkBreak(r, partner *race) error {
	switch {
	case !g.trading(r, partner):
		return words.Refuse("You have no trade agreement with %s.", partner)
	case g.effects(partner).ForcesTrade && !g.effects(r).ForcesTrade:
		return words.Refuse("Only %s can end its trade agreements.", partner)
	}
	return nil
}

func (o breakOrder) do(g *game, r *race) (string, error) {
	partner := g.race(o.With)
	if err := g.checkBreak(r, partner); err != nil {
		return "", err
	}
	g.endAgreement(r, partner)
	g.notify(g.living(), r.String()+" breaks a trade agreement", "%s has ended its trade agreement with %s.", r, partner)
	return "The agreement is over, and everyone has been told.", nil
}
