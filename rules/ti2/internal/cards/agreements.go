package cards

import (
	"fmt"
	"slices"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/find"
	"example.org/umpire/rules/ti2/internal/state"
	"example.org/umpire/rules/words"
)

func agreementForms(v *state.View) []rules.Form {
	forms := []rules.Form{{
		Pattern: "BREAK [TRADE] AGREEMENT WITH <race>",
		Help:    "End a trade agreement at once.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			partner, err := v.FindRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return state.One(breakOrder{partner.Seat, partner.String()})
		},
	}}
	if v.Phase != state.PhaseMovement {
		return forms // ACCEPT answers a TRADE in the Political Phase
	}
	return append(forms, rules.Form{
		Pattern: "{ACCEPT|DECLINE} [[TRADE] AGREEMENT {WITH|FROM}] <race>",
		Help:    "Answer a race's offer of a trade agreement.",
		Read: func(l *rules.Line) ([]rules.Order, error) {
			from, err := v.FindRace(l.Get("race"))
			if err != nil {
				return nil, err
			}
			return state.One(consentOrder{from.Seat, from.String(), l.Has("ACCEPT")})
		},
	})
}

func needNoAgreement(g *state.Game, r *state.Race, t state.Target) error {
	if g.Trading(r, g.Race(t.Race)) {
		return words.Refuse("%s and %s already have a trade agreement.", r, t.Words)
	}
	return nil
}

func needNoCounterOffer(g *state.Game, r *state.Race, t state.Target) error {
	if slices.ContainsFunc(OffersTo(g, r), func(p *state.Play) bool { return p.By == t.Race }) {
		return words.Refuse("%s has already offered you an agreement. Write ACCEPT %[1]s, and keep your card.", t.Words)
	}
	return nil
}

// offerAgreement is the card's effect: the agreement opens if it has consent.
func offerAgreement(g *state.Game, c activePlay) []string {
	if c.Accepted || g.Effects(c.player).ForcesTrade {
		return []string{openAgreement(g, c.Play)}
	}
	c.Stage = state.PlayOffered
	return nil
}

// takeBack takes a played card off the discards, which are not reshuffled
// before the next Economy Phase.
func takeBack(g *state.Game, p *state.Play) {
	state.PullCard(p.Card, &g.ActionDiscards)
}

func openAgreement(g *state.Game, p *state.Play) (news string) {
	takeBack(g, p)
	p.Stage = state.PlayDone
	g.Agreements = append(g.Agreements, state.Agreement{From: p.By, To: p.Target.Race})
	return fmt.Sprintf("%s and %s now have a trade agreement. It pays from the next turn.", g.NameOf(p.By), p.Target.Words)
}

func withdrawOffer(g *state.Game, p *state.Play, because string) (news string) {
	p.Stage, p.Unheard = state.PlayCancelled, nil
	r := g.Race(p.By)
	if !r.Out {
		takeBack(g, p)
		g.GiveCard(r, p.Card, "an offer that was not taken up")
	}
	return fmt.Sprintf("%s %s the trade agreement, so the card goes back to %s.", p.Target.Words, because, r)
}

// OffersTo returns the offers that a race has yet to accept or decline.
func OffersTo(g *state.Game, r *state.Race) []*state.Play {
	return find.All(g.PlaysAt(state.PlayWaiting, state.PlayOffered), func(p *state.Play) bool {
		_, rule := lookUp(g, p.Card)
		return rule.consent && p.Target.Race == r.Seat && !p.Accepted && !g.Race(p.By).Out
	})
}

// IsOffered reports whether a race has an offer of a trade agreement to answer.
func IsOffered(g *state.Game, r *state.Race) bool {
	return slices.ContainsFunc(OffersTo(g, r), func(p *state.Play) bool { return !g.Effects(g.Race(p.By)).ForcesTrade })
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

// offer returns the play that the order answers, if it may be answered so.
func (o consentOrder) offer(g *state.Game, r *state.Race) (*state.Play, error) {
	p := find.First(OffersTo(g, r), func(p *state.Play) bool { return p.By == o.From })
	switch {
	case p == nil:
		return nil, words.Refuse("No offer of a trade agreement from %s waits for your answer. "+
			"Credits and cards change hands only in the Political Phase.", o.Name)
	case !o.Accepts && g.Effects(g.Race(o.From)).ForcesTrade:
		return nil, words.Refuse("An offer from %s cannot be refused.", o.Name)
	}
	return p, nil
}

func (o consentOrder) Do(g *state.Game, r *state.Race) (string, error) {
	p, err := o.offer(g, r)
	if err != nil {
		return "", err
	}
	var news string
	switch {
	case !o.Accepts:
		news = withdrawOffer(g, p, "declined")
	case p.Stage == state.PlayOffered:
		news = openAgreement(g, p)
	default:
		p.Accepted = true
		return "Accepted. " + WhenItActs(g, p), nil
	}
	g.Announce("a trade agreement is answered", "%s", news)
	ActIfAllowed(g) // later cards may have waited only for this one
	return news, nil
}

// A breakOrder ends a trade agreement.
type breakOrder struct {
	With rules.Seat
	Name string
}

func (breakOrder) Slot() rules.Slot { return rules.AtOnce() }
func (o breakOrder) String() string { return "BREAK AGREEMENT WITH " + o.Name }

func checkBreak(g *state.Game, r, partner *state.Race) error {
	switch {
	case !g.Trading(r, partner):
		return words.Refuse("You have no trade agreement with %s.", partner)
	case g.Effects(partner).ForcesTrade && !g.Effects(r).ForcesTrade:
		return words.Refuse("Only %s can end its trade agreements.", partner)
	}
	return nil
}

func (o breakOrder) Do(g *state.Game, r *state.Race) (string, error) {
	partner := g.Race(o.With)
	if err := checkBreak(g, r, partner); err != nil {
		return "", err
	}
	state.EndAgreement(g, r, partner)
	g.Notify(g.Living(), r.String()+" breaks a trade agreement", "%s has ended its trade agreement with %s.", r, partner)
	return "The agreement is over, and everyone has been told.", nil
}
