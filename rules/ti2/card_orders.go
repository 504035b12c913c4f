package ti2

import (
	"slices"
	"strings"

	"example.org/umpire/rules"
	"example.org/umpire/rules/ti2/internal/box"
	"example.org/umpire/rules/words"
)

// cardsPart has the orders for action cards, in every phase.
func cardsPart() part {
	return part{
		orders:   map[string]rules.Order{"transit": transitOrder{}},
		forms:    (*view).cardForms,
		admit:    (*view).admitCardOrder,
		receipt:  (*view).cardsReceipt,
		template: (*view).cardsTemplate,
		guide:    (*view).cardsGuide,
	}
}

func (v *view) cardForms() []rules.Form {
	return append([]rules.Form{
		{Pattern: "PLAY <card> {ON|AT|WITH} <target...>", Read: v.readPlay},
		{Pattern: "PLAY <card> [ON <target>]", Read: v.readPlay,
			Help: "Play an action card. Everyone is told at once, and has 24 hours to answer."},
		{Pattern: "ALLOW [<card>]", Read: v.readAllow,
			Help: "Let the waiting cards, or one of them, act without delay. This does not make you ready."},
		{Pattern: "USE Transit Diodes <route...>", Read: func(l *rules.Line) ([]rules.Order, error) { return v.readTransit(l.Get("route")) },
			Help: "Before ships move, send Ground Forces between two of your planets: USE Transit Diodes 3 GF, Jord->Arnor."},
	}, v.agreementForms()...)
}

// A playOrder plays an action card.
type playOrder struct {
	Card   string
	Target target
}

func (playOrder) Slot() rules.Slot { return rules.AtOnce() }

func (o playOrder) String() string {
	if o.Target.Words == "" {
		return "PLAY " + o.Card
	}
	return "PLAY " + o.Card + " ON " + o.Target.Words
}

func (o playOrder) do(g *game, r *race) (string, error) {
	if err := g.checkPlay(r, o); err != nil {
		return "", err
	}
	said := g.layDown(r, o)
	g.Plays.Played[len(g.Plays.Played)-1].Round = g.Round
	return said, nil
}

func (v *view) readPlay(l *rules.Line) ([]rules.Order, error) {
	card, err := v.findCard(l.Get("card"))
	if err != nil {
		return nil, err
	}
	_, rule := v.cardRule(card.Name)
	order, typed := playOrder{Card: card.Name}, strings.TrimRight(strings.TrimSpace(l.Get("target")), ".")
	switch {
	case typed == "" && (rule.aim.read == nil || rule.aim.optional):
		return one(order)
	case typed == "":
		return nil, words.Refuse("%s needs a target. Write PLAY %[1]s ON %s.", card.Name, rule.aim.hint)
	case rule.mark == markDiodes:
		use, err := v.readTransit(typed)
		if err != nil {
			return nil, err
		}
		return append([]rules.Order{order}, use...), nil
	case rule.aim.read == nil:
		return nil, words.Refuse("%s takes no target. Write just PLAY %[1]s.", card.Name)
	}
	if order.Target, err = rule.aim.read(v.game, typed); err != nil {
		return nil, words.Refuse("%v Write PLAY %s ON %s.", err, card.Name, rule.aim.hint)
	}
	return one(order)
}

// cardPhases gives the phase of each timing that has one (Card Adjustments 1).
func cardPhases() map[box.Timing]phase {
	return map[box.Timing]phase{
		box.InPolitical: phasePolitical, box.OnAgenda: phasePolitical, box.InEconomy: phaseEconomy, box.InMovement: phaseMovement,
		box.InBattle: phaseBattle, box.InInvasion: phaseInvasion, box.InTechnology: phaseTechnology,
	}
}

// checkPlay says why a card cannot be played now, from what its player knows.
func (g *game) checkPlay(r *race, o playOrder) error {
	card, rule := g.cardRule(o.Card)
	if !slices.Contains(r.Hand, o.Card) {
		if len(r.Hand) == 0 {
			return words.Refuse("You do not hold %s. Your hand is empty.", o.Card)
		}
		return words.Refuse("You do not hold %s. Your hand is %s.", o.Card, words.And(r.Hand))
	}
	if !g.suits(card) {
		return words.Refuse("%s is played in %s, and the game is at %s. The card stays in your hand.",
			o.Card, cardPhases()[card.Timing].title(), g.Phase.title())
	}
	if rule.fill != nil {
		o.Target = rule.fill(g, r, o.Target)
	}
	if rule.allowed != nil {
		if err := rule.allowed(g, r, o.Target); err != nil {
			return err
		}
	}
	if err := g.checkTarget(r, rule, o.Target); err != nil {
		return err
	}
	for _, p := range g.playsAt(playWaiting, playOffered, playDone) {
		// A card about its player's own affairs has another target in each hand.
		own := rule.secret || rule.consent || rule.aim.read == nil && rule.fill == nil
		if p.Card == o.Card && p.Target.same(o.Target) && (p.By == r.Seat || !own) && !rule.instant {
			return words.Refuse("%s has already played %s this turn, and two copies cannot be used on one target. The card stays in your hand.",
				g.nameOf(p.By), strings.TrimPrefix(playOrder{p.Card, p.Target}.String(), "PLAY "))
		}
	}
	return nil
}

// checkTarget is asked as a card is played, and again as it acts.
func (g *game) checkTarget(r *race, rule cardRule, t target) error {
	if victim := g.race(t.Race); victim != nil && victim.Out {
		return words.Refuse("%s is out of the game.", victim)
	}
	for _, check := range rule.needs {
		if err := check(g, r, t); err != nil {
			return err
		}
	}
	return nil
}

// supposing returns the view with the marks of cards that a preview, or a mail
// for a later phase, has yet to play.
func (v *view) supposing(standing []rules.Order) *view {
	for _, o := range ordersOf[playOrder](standing) {
		if _, rule := v.cardRule(o.Card); rule.early {
			supposed := *v
			supposed.game = v.clone()
			supposed.me = supposed.race(v.seat)
			supposed.Marks = append(supposed.Marks, v.markOf(&play{By: v.seat, Card: o.Card, Target: o.Target}))
			v = &supposed
		}
	}
	return v
}

// inSeason reports whether any cards among some orders suit the open step.
func (g *game) inSeason(list []rules.Order) bool {
	return !slices.ContainsFunc(list, func(o rules.Order) bool {
		switch o := o.(type) {
		case playOrder:
			card, _ := g.cardRule(o.Card)
			return !g.suits(card)
		case transitOrder:
			return g.Phase != phaseMovement
		}
		return false
	})
}

func (g *game) suits(card box.ActionCard) bool {
	p, timed := cardPhases()[card.Timing]
	return !timed || p == g.Phase
}

func (v *view) admitCardOrder(standing []rules.Order, next rules.Order) error {
	switch o := next.(type) {
	case playOrder:
		me := *v.me
		me.Orders = standing // NO INVASION, higher in the mail, allows a Skilled Retreat
		return v.checkPlay(&me, o)
	case transitOrder:
		return v.admitTransit(standing, o)
	case consentOrder:
		_, err := v.offerFrom(o.From, v.me)
		return err
	case breakOrder:
		return v.checkBreak(v.me, v.race(o.With))
	}
	return nil
}

// An allowOrder waives the right to answer the waiting cards, or one of them.
type allowOrder struct{ Card string }

func (allowOrder) Slot() rules.Slot { return rules.Setting() }
func (o allowOrder) String() string { return strings.TrimSpace("ALLOW " + o.Card) }

func (v *view) readAllow(l *rules.Line) ([]rules.Order, error) {
	if l.Get("card") == "" {
		return one(allowOrder{})
	}
	card, err := v.findCard(l.Get("card"))
	if err != nil {
		return nil, err
	}
	return one(allowOrder{card.Name})
}

func (o allowOrder) do(g *game, r *race) (string, error) {
	answered := g.letPass(r, filter(g.playsAt(playWaiting), func(p *play) bool { return o.Card == "" || p.Card == o.Card }))
	if len(answered) == 0 {
		return "No such card was waiting for your answer.", nil
	}
	return "You let " + words.And(answered) + " pass.", nil
}

func (v *view) cardsReceipt() rules.Document {
	var d rules.Document
	for _, o := range ordersOf[transitOrder](v.me.Orders) {
		d.Text("Before ships move, Transit Diodes send %s from %s to %s.", lot{groundForce, o.Count}, o.From, o.To)
	}
	return d
}
